package simulate

import (
	"cmp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
)

// timer is an eviction that a taint will bring about.
type timer struct {
	leaver *trackedPod
	after  time.Duration
	detail string
}

// startTimer takes the eviction status that the pod had before.
func (sim *simulation) startTimer(tracked *trackedPod, node *v1.Node, earlier model.EvictionStatus) {
	status, left := eviction.Predict(node, tracked.pod)
	switch {
	case !tracked.active() || status.State == model.NoEviction:
	case model.IsStatic(tracked.pod):
		sim.staying[tracked] = model.StayingPod{Detail: "it is a static pod, which its kubelet runs whatever the taints"}
	case status.State == model.ToleratedForever:
		sim.staying[tracked] = model.StayingPod{Detail: status.Reason()}
	case status.State == model.CountingDown && earlier.State == model.CountingDown && !earlier.Due.IsZero(): // The controller never moves a timer.
		sim.timers = append(sim.timers, timer{tracked, max(0, earlier.Due.Sub(sim.now)), earlier.Reason()})
	default:
		sim.timers = append(sim.timers, timer{tracked, left, status.Reason()})
	}
	sim.evictDue(0)
}

// fireTimers lets time pass up to the next eviction.
func (sim *simulation) fireTimers() {
	sim.moves++
	sim.evictDue(slices.MinFunc(sim.timers, func(a, b timer) int { return cmp.Compare(a.after, b.after) }).after)
}

func (sim *simulation) evictDue(elapsed time.Duration) {
	sim.timers = slices.DeleteFunc(sim.timers, func(t timer) bool {
		if t.after > elapsed {
			return false
		}
		if d := sim.leave(t.leaver, model.LeavesByTaint, t.detail); d != nil {
			d.After = t.after
		}
		return true
	})
}
