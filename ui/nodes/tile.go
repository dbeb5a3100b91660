package nodes

import (
	"image"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// tile is all that is needed to draw one node, at any density.
type tile struct {
	node    *model.Node
	cluster *model.Cluster
	// answer and verdict are nil while no pod is selected.
	answer  *state.Answer
	verdict *model.Verdict
	// standing and step are for a decision that is stepped through.
	standing standing
	step     int
	session  *state.Session
	moves    *state.Moves
	// rollout is the one that is followed, and event what has just happened on the node. Either may be nil.
	rollout *model.Rollout
	event   *model.TimelineEntry
	// evictions is nil in a reconstruction, since countdowns are not kept for the past.
	evictions map[types.UID]model.EvictionStatus
	// arrivals has the pods that a forecast places.
	arrivals sets.Set[types.UID]
	now      time.Time
	// podsKnown is false unless all pods have been read, since an empty node would be a lie. unknown says so.
	podsKnown, focused bool
	unknown            string
}

func tileOf(env *screen.Env, node *model.Node, focused bool) tile {
	a := env.Selection.Answer
	t := tile{
		node: node, answer: a, verdict: a.VerdictOn(node), cluster: env.Cluster,
		podsKnown: env.Cluster.Access[model.Pods].State == model.Complete, focused: focused, arrivals: env.WhatIf.Arrivals,
	}
	t.session, t.moves = env.Session, &env.Moves
	t.standing, t.step = standingOf(&env.Selection, node)
	if env.Selection.Placement != nil {
		t.moves = &state.Moves{}
	}
	t.unknown = "can't see all pods"
	if env.Cluster.Access[model.Pods].State == model.Loading {
		t.unknown = "waiting for pods"
	}
	if env.Cluster == env.Present {
		t.rollout = env.Rollout.Progress
		t.event = env.Recent[node.Name]
		t.evictions = node.Evictions
		t.now = env.Now
	}
	return t
}

func (t tile) draw(d density, size image.Point) []text.Line {
	var line text.Line
	switch d {
	case heatMap:
		line = t.heat()
	case compact:
		mark, figure := t.mark(), t.figure()
		room := size.X - 2
		name := t.nameTone(text.Plain).Of(report.NodeName(t.cluster, t.node.Name, room-3-figure.Width()))
		line = text.Apart(text.Join(mark, text.Space(1), name), figure, room)
	default:
		if size.Y <= tallestLane {
			return t.lane(size)
		}
		return t.card(size)
	}
	return []text.Line{text.Join(gutter(t.focused, t.event != nil), underCursor(t.fade(line), t.focused)).Fit(size.X)}
}

// gutter is the cell before a row, for the cursor or for what has just happened.
func gutter(focused, changed bool) text.Line {
	switch {
	case focused:
		return text.Accent.Of("▌")
	case changed:
		return text.Change.Of(report.RecentMark)
	default:
		return blank
	}
}

func underCursor(line text.Line, focused bool) text.Line {
	if focused {
		return line.In(text.Cursor)
	}
	return line
}

// fade dims a node that an earlier step has removed.
func (t tile) fade(line text.Line) text.Line {
	if t.standing == removedEarlier {
		return line.In(text.Faint)
	}
	return line
}

// figure is the one number that a compact tile has room for.
func (t tile) figure() text.Line {
	switch leaving := t.countLeaving(); {
	case t.isDown():
		return text.Bad.Of("down")
	case t.verdict != nil || !t.podsKnown:
		return t.score()
	case t.countArrivals() > 0:
		return report.NewTone.F("+%d", t.countArrivals())
	case leaving > 0:
		return text.Warn.F("◔%d", leaving)
	case t.rollout != nil:
		fresh, old := t.revisionCounts()
		count := func(n int, mark string, tone text.Tone) text.Line {
			if n == 0 {
				return nil
			}
			return tone.F("%s%d", mark, n)
		}
		return text.JoinWith(text.Space(1), count(fresh, report.NewMark, report.NewTone), count(old, report.OldMark, report.OldTone))
	default:
		return report.LoadTone(loadOf(t.node)).F("%.0f%%", 100*loadOf(t.node))
	}
}

// hosts reports whether the selected pod is on this node.
func (t tile) hosts() bool { return t.answer != nil && t.answer.Pod.Spec.NodeName == t.node.Name }

// isDown is false while a decision is stepped through, and for a pod that tolerates the node's state, since the verdict is then the news.
func (t tile) isDown() bool {
	return t.node.Down && t.standing == decided && (t.verdict == nil || t.verdict.Status != model.Pass || t.hosts())
}

func (t tile) nameTone(usual text.Tone) text.Tone {
	if t.node.Down {
		return text.Bad
	}
	return usual
}

// A map has thousands of these.
var downMark = text.Alarm.Of(report.DownMark)
var stillInMark, outMark, excludedMark = text.Accent.Of("○"), text.Faint.Of("–"), report.Mark(model.Fail).In(text.Faint)

// mark is the node's verdict, or else what is most amiss with it.
func (t tile) mark() text.Line {
	switch {
	case t.standing == stillIn:
		return stillInMark
	case t.standing == removedEarlier:
		return outMark
	case t.isDown():
		return downMark
	case t.standing == decided && t.verdict != nil && t.verdict.Excluded():
		return excludedMark
	case t.verdict != nil:
		return report.Mark(t.verdict.Status)
	case t.node.Spec.Unschedulable:
		return text.Warn.Of("‖")
	case len(t.node.Spec.Taints) > 0:
		mark, tone, _ := taintSign(t.node.Spec.Taints[0], nil)
		return tone.Of(mark)
	default:
		return text.Faint.Of("·")
	}
}

func (t tile) score() text.Line {
	if t.verdict == nil || t.verdict.Status != model.Pass || t.standing != decided || t.isDown() {
		return nil
	}
	if t.verdict.Rank == 1 {
		return text.Good.F("%s %d", report.Rank(t.verdict), t.verdict.Total)
	}
	return text.Join(text.Muted.Of(report.Rank(t.verdict)), text.Plain.F(" %d", t.verdict.Total))
}

// loadOf is the requested share of whichever is scarcer, CPU or memory.
func loadOf(node *model.Node) float64 { return max(node.Totals.CPU.Load(), node.Totals.Memory.Load()) }

// health is "Ready" or what the node is instead, in kubectl's words.
func (t tile) health() text.Line {
	node, readiness := t.node, t.node.Readiness()
	words := map[model.Readiness]text.Tone{model.Ready: text.Muted, model.NotReady: text.Bad, model.ReadyUnknown: text.Warn}[readiness].Of(string(readiness))
	if since := node.DownSince(); !since.IsZero() && !t.session.Simulating() {
		words = text.Join(words, text.Bad.F(" %s", t.session.Since(since)))
	}
	switch {
	case !node.Spec.Unschedulable:
		return words
	case readiness == model.Ready:
		return text.Warn.Of("cordoned")
	default:
		return text.Join(words, text.Warn.Of(", cordoned"))
	}
}

// describeNode is what the pane above the nodes says of the one under the cursor. folded are the others in its row of the matrix.
func describeNode(env *screen.Env, name string, folded []*model.Verdict, width int) []text.Line {
	node := env.Cluster.Node(name)
	if env.OnPods || node == nil {
		return nil
	}
	t := tileOf(env, node, false)
	title := text.Join(t.mark(), text.Strong.F(" %s", env.Cluster.Names.Host(node.Name)))
	if len(folded) > 0 {
		title = text.Join(title, text.Muted.F(" (folded with %s)", report.ListNodes(env.Cluster, folded, 3)))
	}
	switch {
	case t.verdict == nil:
		return []text.Line{widget.Dotted(title, t.health(), text.Muted.Of(prose.Count(len(node.Pods), "pod")), t.taintsInLine(width))}
	case t.verdict.Status == model.Pass:
		return []text.Line{text.Join(title, text.Space(2), report.RankInWords(t.answer.Decision, t.verdict))}
	default:
		return slices.Concat([]text.Line{title}, report.Reasons(t.verdict, width))
	}
}
