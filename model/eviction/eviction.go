// Package eviction follows the taint eviction controller, to say what becomes of each placed pod.
//
// The controller keeps its timers in memory and publishes nothing, so this
// package keeps the same timers by the same rules, from the same changes.
package eviction

import (
	"math"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
)

// Moment is when a change came to our notice. It is zero for saved files.
type Moment struct {
	At time.Time
	// Fresh means that the change has only just happened, so the controller is seeing it too.
	Fresh bool
}

// Timers holds the countdown of each pod that has one.
type Timers map[types.UID]model.Fate

// Review starts or cancels a pod's countdown. It must be called when the pod or its node's NoExecute taints change.
func (t Timers) Review(node *v1.Node, pod *v1.Pod, moment Moment) {
	taints := NoExecute(node)
	fate := judge(taints, pod)
	running, has := t[pod.UID]
	switch {
	case fate.Toleration == nil || fate.Kind == model.ToleratedForGood:
		delete(t, pod.UID)
	case has:
		// The controller never moves a timer, not even for a toleration that is shorter.
		running.Overtaken = running.Overtaken || *fate.Toleration.TolerationSeconds != *running.Toleration.TolerationSeconds
		t[pod.UID] = running
	case fate.Kind == model.CountingDown:
		t[pod.UID] = begin(fate, taints, pod, moment)
	}
}

// Fate is what is to become of a pod that has been reviewed.
func (t Timers) Fate(node *v1.Node, pod *v1.Pod) model.Fate {
	fate := judge(NoExecute(node), pod)
	if running, has := t[pod.UID]; has && fate.Toleration != nil {
		fate = running
	}
	switch {
	case pod.DeletionTimestamp == nil:
		fate.Misfit = misfit(node, pod)
	case fate.Kind.Leaving() && model.DisruptionOf(pod) == model.ByTaint:
		fate.Kind = model.Evicted
	default:
		fate = model.Fate{} // It is on its way out for some other reason.
	}
	return fate
}

// NoExecute lists the taints of a node that evict.
func NoExecute(node *v1.Node) (taints []v1.Taint) {
	for _, taint := range node.Spec.Taints {
		if taint.Effect == v1.TaintEffectNoExecute {
			taints = append(taints, taint)
		}
	}
	return taints
}

// Notice is what a node's taints would do to a pod that meets them now, and how long it would have.
func Notice(node *v1.Node, pod *v1.Pod) (fate model.Fate, left time.Duration) {
	if fate = judge(NoExecute(node), pod); fate.Kind == model.CountingDown {
		left = patience(fate.Toleration)
	}
	return fate, left
}

// judge goes by the first toleration that matches each taint, and then by the shortest of those.
func judge(taints []v1.Taint, pod *v1.Pod) (fate model.Fate) {
	for i, taint := range taints {
		tolerated, used := v1helper.GetMatchingTolerations(klog.Logger{}, taints[i:i+1], pod.Spec.Tolerations)
		if !tolerated {
			return model.Fate{Kind: model.EvictedNow, Taint: taint}
		}
		if fate.Toleration == nil || patience(&used[0]) < patience(fate.Toleration) {
			fate = model.Fate{Taint: taint, Toleration: &used[0]}
		}
	}
	switch {
	case fate.Toleration == nil:
	case patience(fate.Toleration) == forever:
		fate.Kind = model.ToleratedForGood
	case patience(fate.Toleration) == 0:
		fate.Kind = model.EvictedNow
	default:
		fate.Kind = model.CountingDown
	}
	return fate
}

const forever = time.Duration(math.MaxInt64)

func patience(toleration *v1.Toleration) time.Duration {
	if seconds := toleration.TolerationSeconds; seconds != nil && *seconds < int64(forever/time.Second) {
		return time.Duration(max(0, *seconds)) * time.Second
	}
	return forever
}

func begin(fate model.Fate, taints []v1.Taint, pod *v1.Pod, moment Moment) model.Fate {
	switch {
	case moment.At.IsZero():
		return fate
	case moment.Fresh:
		fate.Start, fate.Due = model.Seen, moment.At.Add(patience(fate.Toleration))
		return fate
	}
	timed := slices.DeleteFunc(slices.Clone(taints), func(taint v1.Taint) bool {
		return judge([]v1.Taint{taint}, pod).Kind != model.CountingDown
	})
	if slices.ContainsFunc(timed, func(taint v1.Taint) bool { return taint.TimeAdded == nil }) {
		// Any of them may have come first, and set the timer.
		var longest time.Duration
		for i := range timed {
			if alone := judge(timed[i:i+1], pod); patience(alone.Toleration) > longest {
				fate, longest = alone, patience(alone.Toleration)
			}
		}
		fate.Start, fate.Due = model.Unseen, moment.At.Add(longest)
		return fate
	}
	start := slices.MinFunc(timed, func(a, b v1.Taint) int { return a.TimeAdded.Compare(b.TimeAdded.Time) }).TimeAdded.Time
	if placed := placedAt(pod); placed.After(start) {
		start = placed
	}
	fate = judge(slices.DeleteFunc(timed, func(taint v1.Taint) bool { return taint.TimeAdded.After(start) }), pod)
	fate.Start, fate.Due = model.Estimated, start.Add(patience(fate.Toleration))
	return fate
}

func placedAt(pod *v1.Pod) time.Time {
	if scheduled := model.ConditionOf(pod, v1.PodScheduled); scheduled.Status == v1.ConditionTrue {
		return scheduled.LastTransitionTime.Time
	}
	return pod.CreationTimestamp.Time
}
