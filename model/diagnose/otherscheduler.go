package diagnose

import "github.com/whynode-tui/whynode/model"

// OtherScheduler is the cause for a pod whose scheduler cannot be replayed. What the default filters say is only a guide.
type OtherScheduler struct {
	model.Code
	// Passing counts the nodes that no default filter rejects. If there is none, Blocked says why.
	Passing int
	Blocked Blocked
	// LastEvent is the pod's latest event that is not an autoscaler's, or nil.
	LastEvent *model.Event
}

func (in *causeSearch) otherScheduler() OtherScheduler {
	c := OtherScheduler{Code: NoSureAnswer, LastEvent: model.LastEvent(in.events(), func(event model.Event) bool { return !isFromAutoscaler(event) })}
	c.Passing = len(model.Filter(model.Pointers(in.d.Verdicts), func(v *model.Verdict) bool { return v.Status != model.Fail }))
	if c.Passing == 0 && len(in.d.Verdicts) > 0 {
		c.Blocked = in.blocked(narrowNodes(in.d))
	}
	return c
}
