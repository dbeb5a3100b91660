package history

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/prose"
)

func (r *Recorder) recordNode(before, after *v1.Node) {
	switch {
	case before == nil:
		r.add(aboutNode(model.NodeJoined, after.Name, zoneOf(after)))
	case after == nil:
		delete(r.unexplained, before.Name)
		r.add(aboutNode(model.NodeRemoved, before.Name, ""))
	default:
		r.recordReadinessAndCordon(before, after)
		r.recordTaints(before, after)
		r.recordLabels(before, after)
	}
}

func (r *Recorder) recordReadinessAndCordon(before, after *v1.Node) {
	switch was, is := model.ReadinessOf(before), model.ReadinessOf(after); {
	case was == is:
	case is == model.Ready:
		r.add(aboutNode(model.NodeBack, after.Name, ""))
	default:
		r.add(aboutNode(model.NodeFailed, after.Name, whyDown(after)))
	}
	switch {
	case after.Spec.Unschedulable && !before.Spec.Unschedulable:
		entry := aboutNode(model.Cordoned, after.Name, "takes no new pods; only a drain would evict the others")
		entry.By = r.writerOf(after, model.CordonField)
		r.add(entry)
	case before.Spec.Unschedulable && !after.Spec.Unschedulable:
		r.add(aboutNode(model.Uncordoned, after.Name, ""))
	}
}

func (r *Recorder) recordTaints(before, after *v1.Node) {
	for _, taint := range taintsOnlyOn(before, after) {
		words := "loses " + taint.ToString()
		if taint.Effect == v1.TaintEffectNoExecute && r.countEvictionStatuses(after)[model.CountingDown] == 0 && r.hadCountdowns(before) {
			words += ", which cancels the countdowns"
		}
		entry := aboutNode(model.Untainted, after.Name, words)
		entry.Taint = &taint
		r.add(entry)
	}
	for _, taint := range taintsOnlyOn(after, before) {
		consequence := "evicts nothing"
		if taint.Effect == v1.TaintEffectNoExecute {
			r.explainEvictions(after.Name, taint)
			consequence = describeEvictionStatuses(r.countEvictionStatuses(after))
		}
		entry := aboutNode(model.Tainted, after.Name, taint.ToString()+" "+consequence)
		entry.Taint = &taint
		entry.By = r.writerOf(after, model.TaintsField)
		r.add(entry)
	}
}

// taintsOnlyOn leaves out the taint that only repeats a cordon.
func taintsOnlyOn(node, other *v1.Node) []v1.Taint {
	return slices.DeleteFunc(slices.Clone(node.Spec.Taints), func(taint v1.Taint) bool {
		return taint.Key == v1.TaintNodeUnschedulable ||
			slices.ContainsFunc(other.Spec.Taints, func(t v1.Taint) bool { return t.MatchTaint(&taint) && t.Value == taint.Value })
	})
}

func (r *Recorder) hadCountdowns(node *v1.Node) bool {
	return slices.ContainsFunc(r.cluster.PodsOn(node.Name), func(pod *v1.Pod) bool {
		return eviction.Timers(nil).EvictionStatus(node, pod).State == model.CountingDown
	})
}

func (r *Recorder) countEvictionStatuses(node *v1.Node) map[model.EvictionState]int {
	counts := map[model.EvictionState]int{}
	for _, pod := range r.cluster.PodsOn(node.Name) {
		counts[r.cluster.EvictionStatus(pod).State]++
	}
	return counts
}

func describeEvictionStatuses(counts map[model.EvictionState]int) string {
	var parts []string
	if now := counts[model.EvictedNow] + counts[model.Evicted]; now > 0 {
		parts = append(parts, prose.Count(now, "pod")+" now")
	}
	if later := counts[model.CountingDown]; later > 0 {
		parts = append(parts, prose.Count(later, "pod")+" after a countdown")
	}
	if parts == nil {
		return "finds no pod to evict"
	}
	return "evicts " + strings.Join(parts, " and ")
}

func (r *Recorder) recordLabels(before, after *v1.Node) {
	if maps.Equal(before.Labels, after.Labels) {
		return
	}
	var changes []string
	written := ""
	for key, value := range after.Labels {
		if old, had := before.Labels[key]; !had || old != value {
			changes = append(changes, "gets "+key+"="+value)
			written = max(written, key)
		}
	}
	for key, value := range before.Labels {
		if _, has := after.Labels[key]; !has {
			changes = append(changes, "loses "+key+"="+value)
		}
	}
	slices.Sort(changes)
	words, mismatched := prose.List(changes, 3), 0
	for _, pod := range r.cluster.PodsOn(after.Name) {
		if eviction.LabelsSuit(before, pod) && !eviction.LabelsSuit(after, pod) {
			mismatched++
		}
	}
	if mismatched > 0 {
		words += fmt.Sprintf("; that evicts nothing, though %s would no longer be placed there", prose.Count(mismatched, "pod"))
	}
	entry := aboutNode(model.Labelled, after.Name, words)
	entry.By = r.writerOf(after, model.LabelField(written))
	r.add(entry)
}
