package diagnose

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of a topology spread constraint.
const (
	SpreadSkew    model.Code = "spread-skew"
	TooFewDomains model.Code = "spread-min-domains"
)

// UnevenSpread is a constraint that no domain with room can meet.
type UnevenSpread struct {
	model.Code
	Skew evidence.Skew
	// Emptiest is a node that the pod cannot use, in a domain that holds the minimum down. It may be nil.
	Emptiest *Rejection
}

func (in *causeSearch) spreadCause(r evidence.Skew) UnevenSpread {
	if r.TooFewDomains() {
		return UnevenSpread{Code: TooFewDomains, Skew: r}
	}
	c := UnevenSpread{Code: SpreadSkew, Skew: r}
	if nodes := in.nodesAtMinimum(r); nodes != nil && !r.WithNominees {
		c.Emptiest = RejectionOf(nodes[0])
	}
	return c
}

func (in *causeSearch) nodesAtMinimum(s evidence.Skew) []*model.Verdict {
	return model.Filter(model.Pointers(in.d.Verdicts), func(v *model.Verdict) bool {
		domain, labelled := v.Node.Labels[s.Key]
		count, counted := s.Counts[domain]
		return labelled && counted && count == s.Minimum() && v.Status == model.Fail
	})
}
