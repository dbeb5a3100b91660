package ui

import (
	"context"
	"image"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/demo"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/presenter"
	"github.com/whynode-tui/whynode/ui/state"
)

// nameOnGrid matches a node's name after its mark, in the top of a card or at the start of a row.
var nameOnGrid = regexp.MustCompile(`(?:[╭┏] |^.)[^ ▾▸] ([\w.-]+) `)

// places reads off the screen where each node is.
func (u *user) places() map[string]image.Point {
	places, area := map[string]image.Point{}, u.layout.main
	for y, line := range strings.Split(u.screen(), "\n")[area.Min.Y:area.Max.Y] {
		line = ansi.Cut(line, area.Min.X, area.Max.X)
		for _, match := range nameOnGrid.FindAllStringSubmatchIndex(line, -1) {
			if name := line[match[2]:match[3]]; u.hasNode(name) {
				places[name] = area.Min.Add(image.Pt(ansi.StringWidth(line[:match[2]]), y))
			}
		}
	}
	return places
}

func (u *user) hasNode(shortName string) bool {
	_, err := u.Cluster.NodeCalled(shortName)
	return err == nil
}

// stillness remembers where each node was first seen.
type stillness map[string]image.Point

// check fails the test if a node is elsewhere, or is in the cluster and no longer on the screen.
func (first stillness) check(u *user) {
	u.t.Helper()
	places := u.places()
	if len(places) == 0 {
		u.t.Fatalf("no node is on the screen:\n%s", u.screen())
	}
	for name, was := range first {
		if is := places[name]; is != was && u.hasNode(name) {
			u.t.Fatalf("%s has moved from %v to %v:\n%s", name, was, is, u.screen())
		}
	}
	for name, is := range places {
		first[name] = is
	}
}

func TestNoNodeChangesItsPlaceBetweenPodsOrSteps(t *testing.T) {
	for _, size := range goldenSizes {
		u, first := newUser(t, sampleEngine(t), size.X, size.Y, Options{}), stillness{}
		for keys := range strings.FieldsSeq("down f f f f f f f down down down down down down down down down esc esc / esc : esc") {
			first.check(u)
			u.press(keys)
		}
		first.check(u.say("cordon worker-1").sees("WHAT IF"))
	}
}

func TestNoNodeChangesItsPlaceThroughAnyScenario(t *testing.T) {
	kube.SilenceLogs()
	// The scheduler listens for a signal, and the runtime must set that up outside a fake clock's bubble.
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt)
	stop()
	scenarios, err := demo.BuiltIn()
	lab.Must(t, err)
	for _, s := range scenarios {
		t.Run(s.Name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, stop := context.WithCancel(t.Context())
				defer time.Sleep(time.Hour) // The clock stops with the test, and some goroutines end only on a timer.
				defer stop()
				playAndWatchPlaces(ctx, t, s)
			})
		})
	}
}

// playAndWatchPlaces has a small and a large screen on one cluster. It looks at both after each key, and as each step plays out.
func playAndWatchPlaces(ctx context.Context, t *testing.T, s *scenario.Scenario) {
	cluster, err := demo.Start(ctx, s)
	lab.Must(t, err)
	e, err := engine.Start(ctx, cluster.Origin(), engine.Options{})
	lab.Must(t, err)
	go cluster.Feed(ctx, e)
	for !(<-e.Views()).Access.Settled() {
		continue
	}
	screens := map[*user]stillness{}
	for _, size := range goldenSizes[:2] {
		u := &user{t: t, engine: e, explorer: newExplorer(ctx, e, Options{Options: state.Options{Clock: time.Now, Demo: true}})}
		u.presenter = &presenter.Presenter{Env: u.Env, Player: onlooker{cluster}, Scenario: s}
		u.presenter.Begin()
		u.TakeCommands() // It would wait for the player's progress.
		screens[u.resize(size.X, size.Y)] = stillness{}
	}
	look := func(keys string) {
		for u, first := range screens {
			first.check(u.refresh().press(keys))
			if !u.IsBrowsing() { // What a step shows is whole.
				u.doesNotSee("enter for the rest")
			}
		}
	}
	look("")
	for _, step := range s.Steps {
		look("n")
		lab.Must(t, cluster.Play(step))
		for _, seconds := range []time.Duration{0, 1, 1, 1, 2, 3, 4, 6, 12} {
			time.Sleep(seconds * time.Second)
			synctest.Wait()
			look("")
		}
	}
	for range s.Steps {
		look("pgup")
	}
	look(") down")
	look("down")
}

// onlooker leaves it to the test to play each step, once for all the screens.
type onlooker struct{ *demo.Cluster }

func (onlooker) Play(scenario.Step) error { return nil }

func TestANodeThatJoinsGoesLastUntilTheUserSorts(t *testing.T) {
	u, first := watch(t, lab.ThreeNodes, 120, 36).press("d"), stillness{}
	first.check(u)
	joined := u.Cluster.Nodes[0].DeepCopy()
	joined.Name, joined.UID, joined.Labels = "a", "a", nil
	u.engine.Put(joined)
	first.check(u.refresh().sees("by name, new ones last"))
	if u.press("s s s s s s s").sees("by name · table").places()["a"] != first["n1"] {
		t.Errorf("sorted by name, it does not come first:\n%s", u.screen())
	}
}
