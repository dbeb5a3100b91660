package forecast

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
	member *member
	after  time.Duration
	detail string
}

// startTimer takes the fate that the pod had before.
func (p *play) startTimer(m *member, node *v1.Node, earlier model.Fate) {
	fate, left := eviction.Notice(node, m.pod)
	switch {
	case !m.active() || fate.Kind == model.Undisturbed:
	case model.IsStatic(m.pod):
		p.holdouts[m] = model.Holdout{Detail: "it is a static pod, which its kubelet runs whatever the taints"}
	case fate.Kind == model.ToleratedForGood:
		p.holdouts[m] = model.Holdout{Detail: fate.Grounds()}
	case fate.Kind == model.CountingDown && earlier.Kind == model.CountingDown && !earlier.Due.IsZero(): // The controller never moves a timer.
		p.timers = append(p.timers, timer{m, max(0, earlier.Due.Sub(p.now)), earlier.Grounds()})
	default:
		p.timers = append(p.timers, timer{m, left, fate.Grounds()})
	}
	p.evictDue(0)
}

// fireTimers lets time pass up to the next eviction.
func (p *play) fireTimers() {
	p.moves++
	p.evictDue(slices.MinFunc(p.timers, func(a, b timer) int { return cmp.Compare(a.after, b.after) }).after)
}

func (p *play) evictDue(elapsed time.Duration) {
	p.timers = slices.DeleteFunc(p.timers, func(t timer) bool {
		if t.after > elapsed {
			return false
		}
		if d := p.leave(t.member, model.ExitTaint, t.detail); d != nil {
			d.After = t.after
		}
		return true
	})
}
