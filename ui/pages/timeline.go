package pages

import (
	"cmp"
	"image"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func eventTone(kind model.TimelineKind) text.Tone {
	switch kind {
	case model.PodPlaced, model.PodAssigned, model.NodeJoined, model.NodeBack, model.Uncordoned, model.Untainted:
		return text.Good
	case model.PodEvicted, model.PodPreempted, model.NodeFailed, model.NodeRemoved, model.PodsRefused:
		return text.Bad
	case model.PodPending, model.Tainted, model.Cordoned, model.NodePressured, model.NodeRetiring:
		return text.Warn
	case model.PodDeleted, model.PodEnded:
		return text.Muted
	default:
		return text.Change
	}
}

// leastKindWidth keeps the column still for all but the few long words.
const leastKindWidth = len(model.Uncordoned)

// eventLine goes on from the event's time, as it is to be written.
func eventLine(env *screen.Env, event *model.TimelineEntry, when string, kindWidth int) text.Line {
	mark := text.Space(1)
	subject := text.Plain
	words := text.Muted
	if event.Number > 0 && env.IsRecent(event) {
		mark = text.Change.Of(report.RecentMark)
		subject = text.Strong
		words = text.Plain
	}
	return text.Join(mark, text.Muted.F("%s ", when), eventTone(event.Kind).Of(string(event.Kind)).Fit(max(kindWidth, leastKindWidth)+1),
		subject.Of(shortSubject(env.Present, event)), words.F(" %s", event.Words))
}

// shortSubject leaves out the default namespace, and a node's domain.
func shortSubject(cluster *model.Cluster, event *model.TimelineEntry) string {
	switch {
	case event.Object.Namespace == v1.NamespaceDefault:
		return event.Object.Name
	case event.Object.Kind == "Node":
		return cluster.Names.Host(event.Node)
	default:
		return event.Subject
	}
}

// canReplay reports whether an event is a placement that was watched.
func canReplay(event *model.TimelineEntry) bool {
	return event.Kind == model.PodPlaced && event.Number > 0
}

// openEvent goes to what an event is about. For a placement that was watched, that is the moment before.
func openEvent(env *screen.Env, event model.TimelineEntry) {
	if event.Kind == model.QuotaChanged {
		return
	}
	env.CloseAll()
	switch {
	case canReplay(&event):
		env.SelectPlacement(event)
	case event.Pod != nil:
		env.Select(event.Pod)
	case event.Object.Kind == "Pod": // Only Events tell of it.
		env.Select(&v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: event.Object.Namespace, Name: event.Object.Name}})
	case event.Node != "":
		nodes.Open(env, event.Node)
	default:
		env.SelectWorkload(event.Workload)
	}
}

var (
	timelineKey = widget.Binding("t", "the timeline", "t")
	pauseKey    = widget.Binding("p", "pause or play; [ goes back", "p")
)

func timelineCommand(env *screen.Env) screen.Command {
	return screen.Command{Key: timelineKey, Section: screen.Watch, Hint: "timeline", RealOnly: true, Run: func() { env.Toggle(Timeline(env, 0)) }}
}

func pauseCommand(env *screen.Env) screen.Command {
	if playing := env.Playback.Playing; env.InPast() {
		hint := cmp.Or(screen.If(playing, "pause"), "play")
		return screen.Command{Key: pauseKey, Section: screen.Watch, Hint: hint, Urgent: true, RealOnly: true, Run: func() { env.SetPlaying(!playing) }}
	}
	hint := screen.If(env.Paused(), "resume")
	return screen.Command{Key: pauseKey, Section: screen.Watch, Hint: hint, Urgent: env.Paused(), RealOnly: true, Run: func() { env.SetPaused(!env.Paused()) }}
}

// Ticker is the latest events, under the grid.
type Ticker struct {
	Env  *screen.Env
	Size image.Point
}

func (t Ticker) events() (latest []*model.TimelineEntry) {
	all := t.Env.Present.Timeline
	for i := len(all) - 1; i >= 0 && len(latest) < t.Size.Y; i-- {
		if t.Env.Shows(all[i].Object.Namespace) {
			latest = append(latest, &all[i])
		}
	}
	slices.Reverse(latest)
	return latest
}

// Draw has the newest event last.
func (t Ticker) Draw() []text.Line {
	events := t.events()
	kindWidth := widget.Most(events, func(event *model.TimelineEntry) int { return len(event.Kind) })
	return model.Map(events, func(event *model.TimelineEntry) text.Line {
		when, short := " "+t.Env.TimeOfDay(event.At), withShortNames(*event)
		return text.FirstFitting(t.Size.X, eventLine(t.Env, event, when, kindWidth), eventLine(t.Env, &short, when, kindWidth), eventLine(t.Env, &short, "", kindWidth))
	})
}

// withShortNames names an event's pods and its taint as the nodes' cards do.
func withShortNames(event model.TimelineEntry) model.TimelineEntry {
	var pairs []string
	for _, pod := range []*v1.Pod{event.Pod, event.Replaces} {
		if pod != nil {
			pairs = append(pairs, pod.Name, model.ShortPodName(pod))
		}
	}
	if event.Taint != nil {
		pairs = append(pairs, event.Taint.Key, model.ShortKey(event.Taint.Key))
	}
	shorten := strings.NewReplacer(pairs...).Replace
	event.Object.Name, event.Subject, event.Words = shorten(event.Object.Name), shorten(event.Subject), shorten(event.Words)
	return event
}

// Click opens the event on a line.
func (t Ticker) Click(line int) {
	if events := t.events(); line < len(events) {
		openEvent(t.Env, *events[line])
	}
}
