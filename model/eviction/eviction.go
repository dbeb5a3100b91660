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
type Timers map[types.UID]model.EvictionStatus

// Update starts or cancels a pod's countdown. It must be called when the pod or its node's NoExecute taints change.
func (t Timers) Update(node *v1.Node, pod *v1.Pod, moment Moment) {
	taints := NoExecute(node)
	evictionStatus := matchTolerations(taints, pod)
	running, has := t[pod.UID]
	switch {
	case evictionStatus.Toleration == nil || evictionStatus.State == model.ToleratedForever:
		delete(t, pod.UID)
	case has:
		// The controller never moves a timer, not even for a toleration that is shorter.
		running.ChangedSinceStart = running.ChangedSinceStart || *evictionStatus.Toleration.TolerationSeconds != *running.Toleration.TolerationSeconds
		t[pod.UID] = running
	case evictionStatus.State == model.CountingDown:
		t[pod.UID] = startCountdown(evictionStatus, taints, pod, moment)
	}
}

// EvictionStatus is what is to become of a pod that has been reviewed.
func (t Timers) EvictionStatus(node *v1.Node, pod *v1.Pod) model.EvictionStatus {
	evictionStatus := matchTolerations(NoExecute(node), pod)
	if running, has := t[pod.UID]; has && evictionStatus.Toleration != nil {
		evictionStatus = running
	}
	switch {
	case pod.DeletionTimestamp == nil:
		evictionStatus.Mismatch = describeMismatch(node, pod)
	case evictionStatus.State.Leaving() && model.DisruptionOf(pod) == model.ByTaint:
		evictionStatus.State = model.Evicted
	default:
		evictionStatus = model.EvictionStatus{} // It is on its way out for some other reason.
	}
	return evictionStatus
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

// Predict is what a node's taints would do to a pod that meets them now, and how long it would have.
func Predict(node *v1.Node, pod *v1.Pod) (evictionStatus model.EvictionStatus, left time.Duration) {
	evictionStatus = matchTolerations(NoExecute(node), pod)
	if evictionStatus.State == model.CountingDown {
		left = toleratedFor(evictionStatus.Toleration)
	}
	return evictionStatus, left
}

// matchTolerations goes by the first toleration that matches each taint, and then by the shortest of those.
func matchTolerations(taints []v1.Taint, pod *v1.Pod) (evictionStatus model.EvictionStatus) {
	for i, taint := range taints {
		tolerated, used := v1helper.GetMatchingTolerations(klog.Logger{}, taints[i:i+1], pod.Spec.Tolerations)
		if !tolerated {
			return model.EvictionStatus{State: model.EvictedNow, Taint: taint}
		}
		if evictionStatus.Toleration == nil || toleratedFor(&used[0]) < toleratedFor(evictionStatus.Toleration) {
			evictionStatus = model.EvictionStatus{Taint: taint, Toleration: &used[0]}
		}
	}
	switch {
	case evictionStatus.Toleration == nil:
	case toleratedFor(evictionStatus.Toleration) == forever:
		evictionStatus.State = model.ToleratedForever
	case toleratedFor(evictionStatus.Toleration) == 0:
		evictionStatus.State = model.EvictedNow
	default:
		evictionStatus.State = model.CountingDown
	}
	return evictionStatus
}

const forever = time.Duration(math.MaxInt64)

func toleratedFor(toleration *v1.Toleration) time.Duration {
	if seconds := toleration.TolerationSeconds; seconds != nil && *seconds < int64(forever/time.Second) {
		return time.Duration(max(0, *seconds)) * time.Second
	}
	return forever
}

func startCountdown(evictionStatus model.EvictionStatus, taints []v1.Taint, pod *v1.Pod, moment Moment) model.EvictionStatus {
	switch {
	case moment.At.IsZero():
		return evictionStatus
	case moment.Fresh:
		evictionStatus.Start, evictionStatus.Due = model.StartObserved, moment.At.Add(toleratedFor(evictionStatus.Toleration))
		return evictionStatus
	}
	timed := slices.DeleteFunc(slices.Clone(taints), func(taint v1.Taint) bool {
		return matchTolerations([]v1.Taint{taint}, pod).State != model.CountingDown
	})
	if slices.ContainsFunc(timed, func(taint v1.Taint) bool { return taint.TimeAdded == nil }) {
		// Any of them may have come first, and set the timer.
		var longest time.Duration
		for i := range timed {
			if alone := matchTolerations(timed[i:i+1], pod); toleratedFor(alone.Toleration) > longest {
				evictionStatus, longest = alone, toleratedFor(alone.Toleration)
			}
		}
		evictionStatus.Start, evictionStatus.Due = model.StartUnknown, moment.At.Add(longest)
		return evictionStatus
	}
	start := slices.MinFunc(timed, func(a, b v1.Taint) int { return a.TimeAdded.Compare(b.TimeAdded.Time) }).TimeAdded.Time
	if placed := placedAt(pod); placed.After(start) {
		start = placed
	}
	evictionStatus = matchTolerations(slices.DeleteFunc(timed, func(taint v1.Taint) bool { return taint.TimeAdded.After(start) }), pod)
	evictionStatus.Start, evictionStatus.Due = model.StartEstimated, start.Add(toleratedFor(evictionStatus.Toleration))
	return evictionStatus
}

func placedAt(pod *v1.Pod) time.Time {
	if scheduled := model.ConditionOf(pod, v1.PodScheduled); scheduled.Status == v1.ConditionTrue {
		return scheduled.LastTransitionTime.Time
	}
	return pod.CreationTimestamp.Time
}
