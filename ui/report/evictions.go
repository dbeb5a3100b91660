package report

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Eviction is a pod with what its node's taints and labels do to it.
type Eviction struct {
	Pod *v1.Pod
	model.EvictionStatus
}

// EvictionsOn lists those of a node, the most urgent first. The empty namespace means all.
func EvictionsOn(node *model.Node, namespace string) (all []Eviction) {
	if len(node.Evictions) == 0 {
		return nil
	}
	for _, pod := range node.Pods {
		if namespace != "" && pod.Namespace != namespace {
			continue
		}
		if eviction, has := node.Evictions[pod.UID]; has {
			all = append(all, Eviction{pod, eviction})
		}
	}
	slices.SortStableFunc(all, ByUrgency)
	return all
}

// ByUrgency puts first the next pod to go, then those that have gone, and then those that stay.
func ByUrgency(a, b Eviction) int {
	order := []model.EvictionState{model.EvictedNow, model.CountingDown, model.Evicted, model.ToleratedForever, model.NoEviction}
	return cmp.Or(slices.Index(order, a.State)-slices.Index(order, b.State), a.Due.Compare(b.Due))
}

// ByNode groups evictions that are sorted by urgency. The node of the next one comes first.
func ByNode(evictions []Eviction) [][]Eviction {
	return model.GroupBy(evictions, func(e Eviction) string { return e.Pod.Spec.NodeName })
}

// EvictionsHeading names a node and the taint that its most urgent pod is up against.
func EvictionsHeading(cluster *model.Cluster, first Eviction) text.Line {
	node := cluster.Node(first.Pod.Spec.NodeName)
	host := cluster.Names.Host(node.Name)
	switch {
	case node.Down:
		return text.Bad.F("%s %s is down", DownMark, host)
	case first.State == model.NoEviction:
		return text.Join(text.Strong.Of(host), text.Plain.Of(" evicts nothing"))
	default:
		return text.Join(text.Strong.Of(host), text.Plain.Of(" is tainted "), text.Warn.Of(first.Taint.ToString()))
	}
}

// Evictions gives each pod of one node a line, with its countdown and its toleration. Pods in a row that have one reason share it.
func Evictions(evictions []Eviction, nameOf func(*v1.Pod) string, now time.Time, width int) (lines []text.Line) {
	nameWidth := min(width*2/5, widget.Most(evictions, func(e Eviction) int { return len(nameOf(e.Pod)) }))
	statusWidth := widget.Most(evictions, func(e Eviction) int {
		if e.State == model.CountingDown { // The column keeps still as the time runs out.
			return widget.Clamp(width/3, len("evicted now"), longestCountdown)
		}
		return len(e.Brief(now))
	})
	said := ""
	for _, e := range evictions {
		mark, tone := EvictionMark(e.EvictionStatus)
		name := text.Strong.Of(text.Elide(nameOf(e.Pod), nameWidth))
		line := text.Join(tone.F("%s ", mark), name.Fit(nameWidth+2), Countdown(e.EvictionStatus, now, statusWidth).Fit(statusWidth+2))
		if reason := e.reasonUnder(evictions[0].Taint); reason != said {
			said = reason
			lines = append(lines, text.Hang(line, text.Muted.Of(reason), width)...)
		} else {
			lines = append(lines, text.FirstFitting(width, text.Join(line, text.Muted.Of("↑ same")), line))
		}
	}
	return lines
}

// reasonUnder is brief about a taint that a heading has given.
func (f Eviction) reasonUnder(named v1.Taint) string {
	switch {
	case f.State == model.NoEviction:
		return "but it could not land there again: " + f.Mismatch
	case !f.Taint.MatchTaint(&named):
		return f.Reason()
	case f.Toleration == nil:
		return "does not tolerate " + model.ShortKey(f.Taint.Key) + ":" + string(f.Taint.Effect)
	case f.Toleration.TolerationSeconds == nil && f.Toleration.Key == "":
		return "tolerates any taint, for good"
	case f.Toleration.TolerationSeconds == nil:
		return "tolerates " + model.ShortKey(f.Taint.Key) + " for good"
	case f.State == model.Evicted:
		return fmt.Sprintf("tolerated %s for %ds", model.ShortKey(f.Taint.Key), max(0, *f.Toleration.TolerationSeconds))
	default:
		return fmt.Sprintf("tolerates %s for %ds", model.ShortKey(f.Taint.Key), max(0, *f.Toleration.TolerationSeconds))
	}
}

// OutageHeading names the nodes that are down, in as many words as fit.
func OutageHeading(cluster *model.Cluster, outage *model.Finding, width int) text.Line {
	if len(outage.Nodes) > 1 {
		count := prose.Count(len(outage.Nodes), "node")
		return text.FirstFitting(width, text.Bad.F("%s %s are down", DownMark, count), text.Bad.F("%s %s down", DownMark, count))
	}
	host := cluster.Names.Host(outage.Nodes[0])
	return text.FirstFitting(width, text.Bad.F("%s %s is down", DownMark, host), text.Bad.F("%s %s down", DownMark, NodeName(cluster, host, width-len("!  down"))))
}

// EvictionsInFull has each node's pods under its heading, and then each caveat once.
func EvictionsInFull(cluster *model.Cluster, evictions []Eviction, now time.Time, width int) (lines []text.Line) {
	for i, ofNode := range ByNode(evictions) {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, EvictionsHeading(cluster, ofNode[0]).Wrap(width)...)
		lines = append(lines, Evictions(ofNode, func(pod *v1.Pod) string { return model.KeyOf(pod).String() }, now, width)...)
	}
	caveats := sets.New(model.Map(evictions, func(e Eviction) string { return e.Caveat(now) })...).Delete("")
	return append(lines, setOff(NoteLines(width, model.Map(sets.List(caveats), prose.Sentence)...))...)
}

const countdownWords, longestCountdown = len(" ~4m12s"), len(" ~4m12s") + 20

// Countdown is a bar that runs out, and the time that is left, in at most width. Any other status is a word or two.
func Countdown(eviction model.EvictionStatus, now time.Time, width int) text.Line {
	const shortestBar = 3
	_, tone := EvictionMark(eviction)
	words := tone.Of(eviction.Brief(now))
	if eviction.State != model.CountingDown || !eviction.Due.After(now) || eviction.Toleration == nil || width < countdownWords+shortestBar {
		return words
	}
	left := eviction.Due.Sub(now).Seconds() / float64(max(1, ptr.Deref(eviction.Toleration.TolerationSeconds, 0)))
	bar := text.Stack(min(width, longestCountdown)-countdownWords, text.Segment{Share: left, Fill: "█", Tone: tone}, text.Segment{Share: 1 - left, Fill: "░", Tone: text.Faint})
	return text.Join(bar, text.Space(1), words)
}
