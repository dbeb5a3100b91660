package pages

import (
	"image"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

var evictionsKey = widget.Binding("e", "evictions by taint", "e")

func evictionsCommand(env *screen.Env) screen.Command {
	return screen.Command{
		Key: evictionsKey, Section: screen.Watch, Hint: screen.If(env.Cluster.Evicting > 0, "evictions"), Urgent: true, RealOnly: true,
		Run: func() { env.Toggle(&evictionPage{Page: screen.NewPage(env)}) },
	}
}

// maxEvictions bounds the pods that the list names.
const maxEvictions = 300

// evictions is what the cluster's taints and labels do to its running pods, the most urgent first.
type evictions struct {
	listed         []report.Eviction
	leaving, total int
	// cluster and namespace are what they were listed from.
	cluster   *model.Cluster
	namespace string
}

func (list *evictions) refresh(env *screen.Env) {
	if list.cluster == env.Present && list.namespace == env.Namespace {
		return
	}
	*list = evictions{cluster: env.Present, namespace: env.Namespace}
	for _, node := range env.Present.Nodes {
		gone := evictedFrom(env, node)
		list.listed, list.total = append(list.listed, gone...), list.total+len(gone)
		if list.namespace == "" && node.Leaving == 0 && list.total-list.leaving >= maxEvictions { // They are only counted.
			list.total += len(node.Evictions)
			continue
		}
		for _, one := range report.EvictionsOn(node, list.namespace) {
			list.total++
			if one.State.Leaving() {
				list.leaving++
			}
			if one.State.Leaving() || list.total-list.leaving <= maxEvictions {
				list.listed = append(list.listed, one)
			}
		}
	}
	slices.SortStableFunc(list.listed, report.ByUrgency)
	list.listed = list.listed[:min(len(list.listed), maxEvictions)]
}

// evictedFrom has the pods that a taint which is still on a node has evicted, and that are gone.
func evictedFrom(env *screen.Env, node *model.Node) (gone []report.Eviction) {
	for _, move := range env.Moves.From[node.Name] {
		_, isThere := node.Evictions[move.Pod.UID]
		if isThere || model.DisruptionOf(move.Pod) != model.ByTaint || !env.Shows(move.Pod.Namespace) {
			continue
		}
		if status, _ := eviction.Predict(node.Node, move.Pod); status.State.Leaving() {
			status.State = model.Evicted
			gone = append(gone, report.Eviction{Pod: move.Pod, EvictionStatus: status})
		}
	}
	return gone
}

// brief lists the pods node by node, as far as there are rows. The first node's heading is left to the pane's title.
func (list *evictions) brief(listed []report.Eviction, now time.Time, width, rows int) (lines []text.Line) {
	for i, ofNode := range report.ByNode(listed) {
		if i > 0 {
			lines = append(lines, report.EvictionsHeading(list.cluster, ofNode[0]))
		}
		lines = append(lines, report.Evictions(ofNode[:min(len(ofNode), max(0, rows))], model.ShortPodName, now, width)...)
		if len(lines) >= rows {
			return lines[:max(0, rows)]
		}
	}
	return lines
}

type evictionPage struct {
	screen.Page
	evictions
}

func (p *evictionPage) Arrange(size image.Point) { p.Write(size, p.write) }

func (p *evictionPage) write(width int) (title text.Line, lines []text.Line) {
	env, list := p.Env, &p.evictions
	list.refresh(env)
	if !env.Present.Access.Settled() {
		return text.Strong.Of("Loading"), nil
	}
	title = text.Strong.Of("Evictions by taint")
	lines = unseenEvictions(env.Present.Access, env.Namespace, width)
	if lines == nil && list.leaving == 0 {
		title = text.Strong.Of("No taint is evicting a pod")
	}
	if lines == nil && list.total == 0 {
		where := screen.If(env.Namespace != "", " in "+env.Namespace)
		lines = text.Plain.F("No pod%s is on a node with a NoExecute taint, and none has a taint or a label against it on its node.", where).Wrap(width)
	}
	lines = append(lines, report.EvictionsInFull(list.cluster, list.listed, env.Now, width)...)
	if hidden := list.total - len(list.listed); hidden > 0 {
		lines = append(lines, text.Muted.F("and %s more; a node's page has all of its own", prose.Number(hidden)))
	}
	return title, lines
}

// unseenEvictions is nil if the nodes and the namespace's pods are all known. Otherwise an empty list would prove nothing.
func unseenEvictions(access model.Access, namespace string, width int) (lines []text.Line) {
	for _, kind := range []model.Kind{model.Nodes, model.Pods} {
		if !access.Covers(kind, namespace) {
			lines = append(lines, report.NoteLines(width, prose.Sentence("this list may be incomplete, since "+access.Problem(kind)))...)
		}
	}
	return lines
}
