package presenter

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/demo"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/pages"
	"github.com/whynode-tui/whynode/ui/screen/screentest"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// recorder is a Player that notes the captions of the steps that it is given.
type recorder struct {
	Player
	played []string
}

func (*recorder) Now() time.Time { return lab.Noon }

func (r *recorder) Play(step scenario.Step) error {
	r.played = append(r.played, step.Caption)
	return nil
}

func TestEachStepIsPlayedOnceAndTurnsTheScreenToItsPod(t *testing.T) {
	h, player := screentest.New(t, lab.Load(t, lab.ThreeNodes+lab.Pod("a", "")+lab.Pod("b", ""))), &recorder{}
	h.Open(pages.Timeline(h.Env, 0))
	p := &Presenter{Env: h.Env, Player: player, Scenario: &scenario.Scenario{Steps: []scenario.Step{{Caption: "One"}, {Caption: "Two", Select: "b", Namespace: "default"}}}}
	for range 3 {
		h.Press(p.Commands(), "n")
	}
	h.SelectAutomatically()
	h.Sees(append(p.DrawCaption(image.Pt(80, 1)), p.Position(), h.Notice.Words), " Two ", "step 2 of 2", "There is no further step")
	if !slices.Equal(player.played, []string{"One", "Two"}) || h.Selection.Key().Name != "b" {
		t.Errorf("played %v, and selected %s", player.played, h.Selection.Key())
	}
}

func TestAScenarioThatPlaysByItselfLeavesTimeToReadAndWaitsForTheCluster(t *testing.T) {
	now := lab.Noon
	e := lab.LoadLive(t, lab.ThreeNodes, func() time.Time { return now })
	h, player := screentest.New(t, e), &recorder{}
	h.Open(nodes.NewGrid(h.Env))
	show := &scenario.Scenario{Setup: scenario.Step{Caption: "five words take two seconds"}, Steps: []scenario.Step{{Caption: "One"}}}
	started := 0
	p := &Presenter{Env: h.Env, Player: player, Scenario: show, Auto: true, Next: show, Start: func(*scenario.Scenario) { started++ }}
	after := func(seconds time.Duration, wantPlayed, wantStarted int) {
		t.Helper()
		now = now.Add(seconds * time.Second)
		h.Now = now
		p.Sync()
		h.Settle()
		if len(player.played) != wantPlayed || started != wantStarted {
			t.Fatalf("at %s it has played %d steps and started %d scenarios", now.Sub(lab.Noon), len(player.played), started)
		}
	}
	after(0, 0, 0)
	after(4, 0, 0)
	after(1, 1, 0)
	after(0, 1, 0)
	after(3, 1, 0)
	e.Delete(h.Cluster.Node("n1").Node)
	h.ReceiveCluster(lab.View(t, e))
	after(4, 1, 0)
	after(1, 1, 1)
	after(60, 1, 1)
}

func TestAPressWhileAStepPlaysIsNotLost(t *testing.T) {
	for keys, want := range map[string]string{"nn": "One Two", "nnnnn": "One Two Three", "nnnb": "One Two"} {
		h, player := screentest.New(t, lab.Load(t, lab.ThreeNodes)), &recorder{}
		h.Open(nodes.NewGrid(h.Env))
		p := &Presenter{Env: h.Env, Player: player, Scenario: &scenario.Scenario{Steps: []scenario.Step{{Caption: "One"}, {Caption: "Two"}, {Caption: "Three"}}}}
		for _, key := range keys { // The first step does not end before Settle.
			map[rune]func(){'n': p.forward, 'b': p.back}[key]()
		}
		h.Settle()
		if got := strings.Join(player.played, " "); got != want || p.presses != 0 {
			t.Errorf("%s plays %q, want %q; %d presses are left", keys, got, want, p.presses)
		}
	}
}

func TestEachBuiltInSlideFitsEightyColumns(t *testing.T) {
	scenarios, err := demo.BuiltIn()
	lab.Must(t, err)
	for _, s := range scenarios {
		p := &Presenter{Scenario: s}
		for number := range len(s.Steps) + 1 {
			caption, commands, rules := p.slide(number, 80)
			if width := widget.Most(arrange(commands, rules, 80), text.Line.Width); len(caption) > 2 || width > 80 {
				t.Errorf("step %d of %s has a caption of %d lines, and a line of %d columns", number, s.Name, len(caption), width)
			}
		}
	}
}
