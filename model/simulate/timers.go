package simulate

import (
	"cmp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
)

// taintInterval is the time between the node lifecycle controller's taints on two failed nodes of a zone, at its default rate.
// So the first node's pods are replaced while those of the next still count for a spread.
const taintInterval = 10 * time.Second

// timer is an eviction that a taint will bring about.
type timer struct {
	leaver *trackedPod
	// after counts from when the node is tainted, and delay is the time until then.
	after, delay time.Duration
	detail       string
}

func (t timer) due() time.Duration { return t.delay + t.after }

// startTimer takes the eviction status that the pod had before.
func (sim *simulation) startTimer(tracked *trackedPod, node *v1.Node, earlier model.EvictionStatus, delay time.Duration) {
	status, left := eviction.Predict(node, tracked.pod)
	switch {
	case !tracked.active() || status.State == model.NoEviction:
	case model.IsStatic(tracked.pod):
		sim.staying[tracked] = model.StayingPod{Detail: "it is a static pod, which its kubelet runs whatever the taints"}
	case status.State == model.ToleratedForever:
		sim.staying[tracked] = model.StayingPod{Detail: status.Reason()}
	case status.State == model.CountingDown && earlier.State == model.CountingDown && !earlier.Due.IsZero(): // The controller never moves a timer.
		sim.timers = append(sim.timers, timer{leaver: tracked, after: max(0, earlier.Due.Sub(sim.now)), detail: earlier.Reason()})
	default:
		sim.timers = append(sim.timers, timer{leaver: tracked, after: left, delay: delay, detail: status.Reason()})
	}
}

// fireTimers lets time pass up to the next eviction.
func (sim *simulation) fireTimers() {
	sim.moves++
	sim.evictDue(slices.MinFunc(sim.timers, func(a, b timer) int { return cmp.Compare(a.due(), b.due()) }).due())
}

func (sim *simulation) evictDue(elapsed time.Duration) {
	sim.timers = slices.DeleteFunc(sim.timers, func(t timer) bool {
		if t.due() > elapsed {
			return false
		}
		if d := sim.leave(t.leaver, model.LeavesByTaint, t.detail); d != nil {
			d.After = t.after
		}
		return true
	})
}
