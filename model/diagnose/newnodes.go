package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// WorthCopying lists the nodes that a pod does not fit, and would if they were empty. Another node like one of those would help.
func WorthCopying(d *model.Decision) []*model.Verdict {
	return model.Filter(model.Pointers(d.Verdicts), func(v *model.Verdict) bool {
		if v.Status != model.Fail || slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return !isByOtherPods(f) }) {
			return false
		}
		for name, amount := range d.Needs.Requests {
			if amount > v.Node.Allocatable[name] {
				return false
			}
		}
		return true
	})
}

func isByOtherPods(failure model.FilterFailure) bool {
	switch reason := failure.Reason.(type) {
	case evidence.AntiAffinity:
		return reason.Term.TopologyKey == v1.LabelHostname
	case *evidence.Shortage, evidence.PortTaken:
		return true
	default:
		return false
	}
}
