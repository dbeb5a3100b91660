package report

import (
	"cmp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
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

// ByUrgency puts first the pods that go soonest.
func ByUrgency(a, b Eviction) int { return cmp.Or(cmp.Compare(b.State, a.State), a.Due.Compare(b.Due)) }

// InFull names the pod, and gives all the reasons below it.
func (f Eviction) InFull(now time.Time, width int) []text.Line {
	mark, tone := EvictionMark(f.EvictionStatus)
	lines := text.Hang(tone.F("%s ", mark), text.Join(text.Strong.Of(model.KeyOf(f.Pod).String()), text.Muted.F(" on %s", f.Pod.Spec.NodeName)), width)
	if f.State != model.NoEviction {
		lines = append(lines, text.Hang(text.Space(2), text.Plain.Of(prose.Sentence(f.Detail(now))), width)...)
	}
	if f.Mismatch != "" && !f.State.Leaving() {
		sentences := "It would no longer be placed there, since " + f.Mismatch + "."
		if model.WorkloadOf(f.Pod).Kind != "DaemonSet" {
			sentences += " That alone evicts nothing."
		}
		lines = append(lines, text.Hang(text.Space(2), text.Plain.Of(sentences), width)...)
	}
	return lines
}

// Countdown is a bar that runs out, and the time that is left, in at most width. Any other status is a word or two.
func Countdown(eviction model.EvictionStatus, now time.Time, width int) text.Line {
	const wordsWidth, shortestBar, longestBar = len(" ~4m12s"), 3, 20
	_, tone := EvictionMark(eviction)
	words := tone.Of(eviction.Brief(now))
	if eviction.State != model.CountingDown || !eviction.Due.After(now) || eviction.Toleration == nil || width < wordsWidth+shortestBar {
		return words
	}
	left := eviction.Due.Sub(now).Seconds() / float64(max(1, ptr.Deref(eviction.Toleration.TolerationSeconds, 0)))
	bar := text.Stack(min(width-wordsWidth, longestBar), text.Segment{Share: left, Fill: "█", Tone: tone}, text.Segment{Share: 1 - left, Fill: "░", Tone: text.Faint})
	return text.Join(bar, text.Space(1), words)
}
