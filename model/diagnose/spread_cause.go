package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// anchors lists the nodes of the domains that hold the minimum down.
func (s skewed) anchors(in *causeSearch) []*model.Verdict {
	return slices.DeleteFunc(model.Pointers(in.d.Verdicts), func(v *model.Verdict) bool {
		domain, labelled := v.Node.Labels[s.key]
		count, counted := s.counts[domain]
		return !labelled || !counted || count != s.minimum() || v.Status != model.Fail
	})
}

func (s skewed) root(in *causeSearch, held []*model.Verdict) []string {
	own := reasonOf(held[0], s).(skewed)
	place := "on " + own.domain
	if own.domain != held[0].Node.Name {
		place = "in " + model.ShortKey(s.key) + " " + own.domain
	}
	effect := fmt.Sprintf("one more pod %s would make the skew %d, above maxSkew %d", place, own.skew(own.domain), s.maxSkew)
	anchors := s.anchors(in)
	switch {
	case s.tooFewDomains():
		return []string{fmt.Sprintf("its spread by %s has minDomains %d, but finds only %s, so the minimum counts as 0", s.key, s.minDomains, model.Count(len(s.counts), "domain")), effect}
	case len(anchors) == 0 || own.withNominees:
		return plainRoot(s, held)
	}
	anchor := anchors[0]
	where, domains := anchor.Node.Labels[s.key], map[string]bool{}
	for _, v := range anchors {
		domains[v.Node.Labels[s.key]] = true
	}
	subject := "that node"
	if where != anchor.Node.Name {
		where, subject = "the "+model.ShortKey(s.key)+" "+where, "its node "+anchor.Node.Name
	}
	clause := fmt.Sprintf("its spread by %s counts %s as a domain with %s, though %s %s", s.key, where, model.Count(s.minimum(), "matching pod"), subject, standing(anchor))
	if len(domains) > 1 {
		clause += fmt.Sprintf("; %d domains in all hold the minimum down", len(domains))
	}
	return []string{clause, effect}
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

func (s skewed) remedies(in *causeSearch, _ *model.Verdict, _ Demand) (remedies []Candidate) {
	if s.tooFewDomains() {
		remedies = append(remedies, Candidate{
			Summary: "remove minDomains from the spread by " + s.key, Cost: fmt.Sprintf("accepts %s in place of %d", model.Count(len(s.counts), "domain"), s.minDomains),
			Impact: dropsMinDomains, Spec: eachConstraint(s.key, func(c *v1.TopologySpreadConstraint) { c.MinDomains = nil }),
		})
	}
	if slices.ContainsFunc(s.anchors(in), func(v *model.Verdict) bool { return FirstUntolerated(v) != nil }) {
		remedies = append(remedies, Candidate{
			Summary: "set nodeTaintsPolicy: Honor in the spread by " + s.key, Cost: "stops counting nodes whose taints the pod does not tolerate, cordoned and failed ones too",
			Impact: honoursTaints, Spec: eachConstraint(s.key, func(c *v1.TopologySpreadConstraint) { c.NodeTaintsPolicy = new(v1.NodeInclusionPolicyHonor) }),
		})
	}
	return append(remedies, scheduleAnyway(s.key))
}

func (n noDomain) remedies(in *causeSearch, _ *model.Verdict, _ Demand) (remedies []Candidate) {
	if meant := in.offerFor(wish{key: n.key}).key; meant != "" {
		remedies = append(remedies, Candidate{
			Summary: "use the topologyKey " + meant, Cost: harmlessIfMeant, Impact: correctsTypo,
			Spec: func(spec *v1.PodSpec) bool {
				found := eachConstraint(n.key, func(c *v1.TopologySpreadConstraint) { c.TopologyKey = meant })(spec)
				terms := attractions(spec)
				for i := range terms {
					if terms[i].TopologyKey == n.key {
						terms[i].TopologyKey, found = meant, true
					}
				}
				return found
			},
		})
	}
	return append(remedies, scheduleAnyway(n.key), preferCompany())
}
