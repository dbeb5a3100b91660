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
	member *trackedPod
	after  time.Duration
	detail string
}

// startTimer takes the eviction status that the pod had before.
func (p *simulation) startTimer(m *trackedPod, node *v1.Node, earlier model.EvictionStatus) {
	evictionStatus, left := eviction.Predict(node, m.pod)
	switch {
	case !m.active() || evictionStatus.State == model.NoEviction:
	case model.IsStatic(m.pod):
		p.staying[m] = model.StayingPod{Detail: "it is a static pod, which its kubelet runs whatever the taints"}
	case evictionStatus.State == model.ToleratedForever:
		p.staying[m] = model.StayingPod{Detail: evictionStatus.Reason()}
	case evictionStatus.State == model.CountingDown && earlier.State == model.CountingDown && !earlier.Due.IsZero(): // The controller never moves a timer.
		p.timers = append(p.timers, timer{m, max(0, earlier.Due.Sub(p.now)), earlier.Reason()})
	default:
		p.timers = append(p.timers, timer{m, left, evictionStatus.Reason()})
	}
	p.evictDue(0)
}

// fireTimers lets time pass up to the next eviction.
func (p *simulation) fireTimers() {
	p.moves++
	p.evictDue(slices.MinFunc(p.timers, func(a, b timer) int { return cmp.Compare(a.after, b.after) }).after)
}

func (p *simulation) evictDue(elapsed time.Duration) {
	p.timers = slices.DeleteFunc(p.timers, func(t timer) bool {
		if t.after > elapsed {
			return false
		}
		if d := p.leave(t.member, model.LeavesByTaint, t.detail); d != nil {
			d.After = t.after
		}
		return true
	})
}
