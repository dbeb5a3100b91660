package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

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

func eachConstraint(key string, edit func(*v1.TopologySpreadConstraint)) func(*v1.PodSpec) bool {
	return func(spec *v1.PodSpec) (found bool) {
		for i := range spec.TopologySpreadConstraints {
			if c := &spec.TopologySpreadConstraints[i]; c.TopologyKey == key && c.WhenUnsatisfiable == v1.DoNotSchedule {
				edit(c)
				found = true
			}
		}
		return found
	}
}

func scheduleAnyway(key string) Candidate {
	return Candidate{
		Summary: fmt.Sprintf("make the spread by %s ScheduleAnyway", key), Cost: "lets the pods bunch up where they have to", Impact: spreadsIfPossible,
		Spec: func(spec *v1.PodSpec) bool {
			// The API server allows only one constraint of each key and action.
			twin := slices.ContainsFunc(spec.TopologySpreadConstraints, func(c v1.TopologySpreadConstraint) bool {
				return c.TopologyKey == key && c.WhenUnsatisfiable == v1.ScheduleAnyway
			})
			return !twin && eachConstraint(key, func(c *v1.TopologySpreadConstraint) { c.WhenUnsatisfiable, c.MinDomains = v1.ScheduleAnyway, nil })(spec)
		},
	}
}

func (in *causeSearch) spreadCandidates(s evidence.Skew) (candidates []Candidate) {
	if s.TooFewDomains() {
		candidates = append(candidates, Candidate{
			Summary: "remove minDomains from the spread by " + s.Key, Cost: fmt.Sprintf("accepts %s in place of %d", model.Count(len(s.Counts), "domain"), s.MinDomains),
			Impact: dropsMinDomains, Spec: eachConstraint(s.Key, func(c *v1.TopologySpreadConstraint) { c.MinDomains = nil }),
		})
	}
	if slices.ContainsFunc(in.nodesAtMinimum(s), func(v *model.Verdict) bool { return evidence.FirstUntolerated(v) != nil }) {
		candidates = append(candidates, Candidate{
			Summary: "set nodeTaintsPolicy: Honor in the spread by " + s.Key, Cost: "stops counting nodes whose taints the pod does not tolerate, cordoned and failed ones too",
			Impact: honoursTaints, Spec: eachConstraint(s.Key, func(c *v1.TopologySpreadConstraint) { c.NodeTaintsPolicy = new(v1.NodeInclusionPolicyHonor) }),
		})
	}
	return append(candidates, scheduleAnyway(s.Key))
}

func (in *causeSearch) topologyKeyCandidates(n evidence.MissingTopologyLabel) (candidates []Candidate) {
	if meant := in.missingLabel(TopologyKeyMissing, n.Key).SimilarKey; meant != "" {
		candidates = append(candidates, Candidate{
			Summary: "use the topologyKey " + meant, Cost: harmlessIfMeant, Impact: correctsTypo,
			Spec: func(spec *v1.PodSpec) bool {
				found := eachConstraint(n.Key, func(c *v1.TopologySpreadConstraint) { c.TopologyKey = meant })(spec)
				terms := requiredPodAffinity(spec)
				for i := range terms {
					if terms[i].TopologyKey == n.Key {
						terms[i].TopologyKey, found = meant, true
					}
				}
				return found
			},
		})
	}
	return append(candidates, scheduleAnyway(n.Key), preferPodAffinity())
}
