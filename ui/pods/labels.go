package pods

import (
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// labels gives each Pending workload in sight its cause in a few words, one replay at a time.
type labels struct {
	known map[model.GroupKey]label
	busy  bool
}

type label struct {
	brief
	epoch int
	// cause is the root, or else the whole story. Workloads for which it is the same are listed together.
	cause string
	// isRoot means that the cause is a root that lies outside the workload.
	isRoot           bool
	generation, asOf model.Generation
	// due is when it may be replayed again.
	due time.Time
}

// brief is a cause in a few words.
type brief struct {
	mark, words text.Line
	// node names the root, if that is a node.
	node text.Line
}

func briefOf(d *model.Decision) brief {
	status, _ := report.FitStatus(d)
	mark, tone := report.Mark(status), report.Tone(status)
	if d.Advice == model.Wait && (status == model.Fail || d.Outcome == model.Bound) {
		mark, tone = text.Warn.Of("…"), text.Warn
	}
	b := brief{mark: mark, words: tone.Of(d.Label)}
	if node, isNode := strings.CutPrefix(d.Root, "node/"); isNode {
		b.node = tone.F(": %s", d.Cluster.Names.Host(node))
	}
	return b
}

func (b brief) marked() text.Line { return text.JoinWith(text.Space(1), b.mark, b.words) }

// within drops the node first, and then the mark.
func (b brief) within(width int) text.Line {
	return text.FirstFitting(width, text.Join(b.marked(), b.node), b.marked(), b.words)
}

// hasLabel is false for pods that have only just got their nodes.
func (l *List) hasLabel(group *model.PendingGroup) bool {
	return !group.Placed || group.Failed || l.env.IsSlowToStart(group.Pods[0])
}

// Sync replays the workload whose label is the most out of date.
func (l *List) Sync() {
	env := l.env
	known := l.labels.known
	// The first few are labelled even out of sight, so that the list does not regroup as it scrolls.
	const first = 24
	visible := slices.Concat(l.visible(), l.rows[:min(len(l.rows), first)])
	outdated := model.Filter(visible, func(row podRow) bool {
		if row.group == nil || !l.hasLabel(row.group) {
			return false
		}
		old, asked := known[row.group.GroupKey]
		return !asked || old.asOf != env.AsOf() || old.epoch != env.Epoch() || old.generation < env.Cluster.Generation && !env.Wall.Before(old.due) || env.HasAged(old.due, 0)
	})
	if l.labels.busy || outdated == nil || !env.Cluster.Access.Settled() {
		return
	}
	group := slices.MinFunc(outdated, func(a, b podRow) int { return known[a.group.GroupKey].due.Compare(known[b.group.GroupKey].due) }).group
	found := label{generation: env.Cluster.Generation, asOf: env.AsOf(), epoch: env.Epoch()}
	clock, count := env.Clock, max(len(l.visible()), min(len(env.Cluster.Pending), first))
	l.labels.busy = true
	env.Async(func() func() {
		start := clock()
		if group.Placed { // Its cause is mostly in its events.
			_, _ = env.Backend.FetchEvents(env.Context, model.RefOf(group.Pods[0])) // The answer notes a failure.
		}
		if d, err := env.Backend.Explain(env.Context, model.KeyOf(group.Pods[0]), found.asOf); err == nil {
			found.brief = briefOf(d)
			found.cause = d.Story()
			if d.Root != "" && d.Root != group.Workload.Path() {
				found.cause, found.isRoot = d.Root, true
			}
			found.generation = d.Cluster.Generation
		}
		// All the labels together get about a tenth of the time.
		end := clock()
		found.due = end.Add(max(2*time.Second, 10*time.Duration(count)*end.Sub(start)))
		if group.Placed {
			found.due = found.due.Add(model.PollInterval)
		}
		return func() { l.receiveLabel(group.GroupKey, found) }
	})
}

func (l *List) receiveLabel(key model.GroupKey, found label) {
	l.labels.busy = false
	if l.labels.known[key].cause != found.cause {
		l.env.NeedsArrange = true
		if l.env.Selection.Changes == 0 { // The user has not scrolled, and the incidents are at the top.
			l.top = 0
		}
	}
	l.labels.known[key] = found
	listed := sets.New(model.Map(slices.Concat(l.env.Cluster.Pending, l.env.Cluster.Rejected), func(group model.PendingGroup) model.GroupKey { return group.GroupKey })...)
	maps.DeleteFunc(l.labels.known, func(key model.GroupKey, _ label) bool { return !listed.Has(key) })
}
