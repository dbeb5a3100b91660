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
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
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
type Timers map[types.UID]model.EvictionStatus

// Update starts or cancels a pod's countdown. It must be called when the pod or its node's NoExecute taints change.
func (t Timers) Update(node *v1.Node, pod *v1.Pod, moment Moment) {
	taints := NoExecute(node)
	status := matchTolerations(taints, pod)
	running, has := t[pod.UID]
	switch {
	case status.Toleration == nil || status.State == model.ToleratedForever:
		delete(t, pod.UID)
	case has:
		// The controller never moves a timer, not even for a toleration that is shorter.
		running.ChangedSinceStart = running.ChangedSinceStart || *status.Toleration.TolerationSeconds != *running.Toleration.TolerationSeconds
		t[pod.UID] = running
	case status.State == model.CountingDown:
		t[pod.UID] = startCountdown(status, taints, pod, moment)
	}
}

// EvictionStatus is what is to become of a pod that Update has seen.
func (t Timers) EvictionStatus(node *v1.Node, pod *v1.Pod) model.EvictionStatus {
	status := matchTolerations(NoExecute(node), pod)
	if running, has := t[pod.UID]; has && status.Toleration != nil {
		status = running
	}
	switch {
	case pod.DeletionTimestamp == nil:
		status.Mismatch = describeMismatch(node, pod)
	case status.State.Leaving() && model.DisruptionOf(pod) == model.ByTaint:
		status.State = model.Evicted
	default:
		status = model.EvictionStatus{} // It is on its way out for some other reason.
	}
	return status
}

// NoExecute lists the taints of a node that evict.
func NoExecute(node *v1.Node) []v1.Taint {
	return model.Filter(node.Spec.Taints, func(taint v1.Taint) bool { return taint.Effect == v1.TaintEffectNoExecute })
}

// Predict is what a node's taints would do to a pod that meets them now, and how long it would have.
func Predict(node *v1.Node, pod *v1.Pod) (status model.EvictionStatus, left time.Duration) {
	status = matchTolerations(NoExecute(node), pod)
	if status.State == model.CountingDown {
		left = toleratedFor(status.Toleration)
	}
	return status, left
}

// matchTolerations goes by the first toleration that matches each taint, and then by the shortest of those.
func matchTolerations(taints []v1.Taint, pod *v1.Pod) (status model.EvictionStatus) {
	for i, taint := range taints {
		tolerated, used := v1helper.GetMatchingTolerations(klog.Logger{}, taints[i:i+1], pod.Spec.Tolerations)
		if !tolerated {
			return model.EvictionStatus{State: model.EvictedNow, Taint: taint}
		}
		if status.Toleration == nil || toleratedFor(&used[0]) < toleratedFor(status.Toleration) {
			status = model.EvictionStatus{Taint: taint, Toleration: &used[0]}
		}
	}
	switch {
	case status.Toleration == nil:
	case toleratedFor(status.Toleration) == forever:
		status.State = model.ToleratedForever
	case toleratedFor(status.Toleration) == 0:
		status.State = model.EvictedNow
	default:
		status.State = model.CountingDown
	}
	return status
}

const forever = time.Duration(math.MaxInt64)

func toleratedFor(toleration *v1.Toleration) time.Duration {
	if seconds := toleration.TolerationSeconds; seconds != nil && *seconds < int64(forever/time.Second) {
		return time.Duration(max(0, *seconds)) * time.Second
	}
	return forever
}

func startCountdown(status model.EvictionStatus, taints []v1.Taint, pod *v1.Pod, moment Moment) model.EvictionStatus {
	switch {
	case moment.At.IsZero():
		return status
	case moment.Fresh:
		status.Start = model.StartObserved
		status.Due = moment.At.Add(toleratedFor(status.Toleration))
		return status
	}
	timed := slices.DeleteFunc(slices.Clone(taints), func(taint v1.Taint) bool {
		return matchTolerations([]v1.Taint{taint}, pod).State != model.CountingDown
	})
	if slices.ContainsFunc(timed, func(taint v1.Taint) bool { return taint.TimeAdded == nil }) {
		// Any of them may have come first, and set the timer.
		var longest time.Duration
		for i := range timed {
			if alone := matchTolerations(timed[i:i+1], pod); toleratedFor(alone.Toleration) > longest {
				status = alone
				longest = toleratedFor(alone.Toleration)
			}
		}
		status.Start = model.StartUnknown
		status.Due = moment.At.Add(longest)
		return status
	}
	start := slices.MinFunc(timed, func(a, b v1.Taint) int { return a.TimeAdded.Compare(b.TimeAdded.Time) }).TimeAdded.Time
	if placed := placedAt(pod); placed.After(start) {
		start = placed
	}
	status = matchTolerations(slices.DeleteFunc(timed, func(taint v1.Taint) bool { return taint.TimeAdded.After(start) }), pod)
	status.Start = model.StartEstimated
	status.Due = start.Add(toleratedFor(status.Toleration))
	return status
}

func placedAt(pod *v1.Pod) time.Time {
	if scheduled := model.ConditionOf(pod, v1.PodScheduled); scheduled.Status == v1.ConditionTrue {
		return scheduled.LastTransitionTime.Time
	}
	return pod.CreationTimestamp.Time
}

// describeMismatch says why a pod would no longer be placed on its node, going by the node's
// NoSchedule taints and labels alone. It asks the helpers that the scheduler's plugins ask.
func describeMismatch(node *v1.Node, pod *v1.Pod) string {
	if model.IsStatic(pod) {
		return "" // A static pod never met the scheduler.
	}
	keepsOut := func(taint v1.Taint) bool {
		tolerated, _ := v1helper.GetMatchingTolerations(klog.Logger{}, []v1.Taint{taint}, pod.Spec.Tolerations)
		return taint.Effect == v1.TaintEffectNoSchedule && !tolerated
	}
	if node.Spec.Unschedulable && keepsOut(v1.Taint{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule}) {
		return "the node is cordoned"
	}
	for _, taint := range node.Spec.Taints {
		if keepsOut(taint) {
			return "it does not tolerate " + taint.ToString()
		}
	}
	if !LabelsSuit(node, pod) {
		return "the node's labels do not match its node selector or affinity"
	}
	return ""
}

// LabelsSuit reports whether a node meets a pod's node selector and required node affinity.
func LabelsSuit(node *v1.Node, pod *v1.Pod) bool {
	if pod.Spec.NodeSelector == nil && pod.Spec.Affinity == nil {
		return true
	}
	matches, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node)
	return matches
}
