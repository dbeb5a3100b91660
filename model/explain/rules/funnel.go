package rules

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// Funnel is a decision filter by filter.
type Funnel struct {
	// Steps has the filters that remove a node which the earlier ones have left, or are not sure of one.
	Steps []FunnelStep
	// RemovedBy has, for each of the decision's verdicts, the index of the step that removes the node. It is len(Steps) if none does.
	RemovedBy []int
}

// FunnelStep is what one filter does to the nodes that the steps before it have left.
type FunnelStep struct {
	// Filter is an index into Decision.Filters.
	Filter  int
	Removed int
	// Unsure counts the nodes that it could not check. They are among those that are Left.
	Unsure, Left int
	// Topics are its reasons, the most common first.
	Topics       []string
	NodesByTopic map[string]int
}

// FunnelOf puts the nodes through the filters one at a time.
func FunnelOf(d *model.Decision) Funnel {
	funnel := Funnel{RemovedBy: make([]int, len(d.Verdicts))}
	left := make([]int, len(d.Verdicts))
	for i := range left {
		left[i] = i
	}
	for _, filter := range funnelOrder(d) {
		step := FunnelStep{Filter: filter}
		var failed []model.Reason
		left = slices.DeleteFunc(left, func(i int) bool {
			v := &d.Verdicts[i]
			if j := slices.IndexFunc(v.Failures, func(f model.FilterFailure) bool { return f.Filter == filter }); j >= 0 {
				failed = append(failed, v.Failures[j].Reason)
			}
			switch v.Filters[filter] {
			case model.Fail:
				step.Removed++
				funnel.RemovedBy[i] = len(funnel.Steps)
			case model.Unknown:
				step.Unsure++
			default:
			}
			return v.Filters[filter] == model.Fail
		})
		step.Left = len(left)
		nodesByTopic := countByTopic(failed)
		step.NodesByTopic = nodesByTopic
		step.Topics = slices.SortedFunc(maps.Keys(nodesByTopic), func(a, b string) int { return cmp.Or(nodesByTopic[b]-nodesByTopic[a], cmp.Compare(a, b)) })
		if step.Removed+step.Unsure > 0 {
			funnel.Steps = append(funnel.Steps, step)
		}
	}
	for _, i := range left {
		funnel.RemovedBy[i] = len(funnel.Steps)
	}
	return funnel
}

// funnelOrder starts with the nodes that the pod asks for, and ends with the cause. The filters between keep the scheduler's order.
// A node has to pass them all, so the order changes no verdict. In the scheduler's own, a pool that the pod was never meant for could come last.
func funnelOrder(d *model.Decision) []int {
	var first, middle, last []int
	cause := leadFilter(d)
	for filter, name := range d.Filters {
		switch {
		case name == names.NodeName || name == names.NodeAffinity:
			first = append(first, filter)
		case filter == cause:
			last = append(last, filter)
		default:
			middle = append(middle, filter)
		}
	}
	return slices.Concat(first, middle, last)
}

// leadFilter is the filter behind the cause of a pod that fits nowhere, or -1.
func leadFilter(d *model.Decision) int {
	for _, v := range model.Pointers(d.Verdicts) {
		if i := slices.IndexFunc(v.Failures, func(f model.FilterFailure) bool { return f.Reason.Key() == d.Deciding }); i >= 0 && d.Outcome == model.Unschedulable {
			return v.Failures[i].Filter
		}
	}
	return -1
}

// countByTopic names the rule in full where two have one topic, as two vendors' GPU taints do.
func countByTopic(reasons []model.Reason) map[string]int {
	byRule := model.GroupBy(reasons, model.Reason.Key)
	counts := map[string]int{}
	for _, namesakes := range model.GroupBy(byRule, func(alike []model.Reason) string { return alike[0].Topic() }) {
		for _, alike := range namesakes {
			topic := alike[0].Topic()
			if len(namesakes) > 1 {
				topic += " (" + alike[0].Key().Name + ")"
			}
			counts[topic] += len(alike)
		}
	}
	return counts
}
