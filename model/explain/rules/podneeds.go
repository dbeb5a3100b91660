package rules

import (
	"maps"
	"slices"

	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// PodNeeds gathers what the pod looks at in a node, requirements before preferences.
func (in *CycleInput) PodNeeds() model.PodNeeds {
	spec := &in.Pod.Spec
	keys := slices.Sorted(maps.Keys(spec.NodeSelector))
	addKeysOf := func(terms NodeTerms) {
		for _, e := range slices.Concat(terms...) {
			if !e.OnName {
				keys = append(keys, e.Key)
			}
		}
	}
	addKeysOf(ParseTerms(RequiredAffinity(spec)))
	for _, c := range ClaimsOf(in.Objects, in.Pod) {
		addKeysOf(ParseTerms(reachOf(c.Volume)))
		if c.WaitsForNode() {
			addKeysOf(ParseTerms(model.AsNodeSelector(c.Class.AllowedTopologies)))
		}
	}
	for _, constraint := range spec.TopologySpreadConstraints {
		keys = append(keys, constraint.TopologyKey)
	}
	for _, term := range slices.Concat(workload.RequiredPodTerms(in.Pod), workload.PreferredPodTerms(in.Pod)) {
		keys = append(keys, term.TopologyKey)
	}
	for _, preferred := range NodeAffinityOf(spec).PreferredDuringSchedulingIgnoredDuringExecution {
		addKeysOf(ParseTerms(selectorOf(preferred.Preference)))
	}
	return model.PodNeeds{LabelKeys: distinct(keys), Requests: in.Requests(), Tolerates: in.Tolerates(), Topology: in.topologyRules()}
}

// distinct keeps the first of each item.
func distinct[T comparable](items []T) (kept []T) {
	for _, item := range items {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func (in *CycleInput) topologyRules() []model.TopologyRule {
	rules := model.Map(readSpreads(in.State, in.Pod), func(c *spreadCounts) model.TopologyRule {
		return model.TopologyRule{Kind: model.SpreadRule, Key: c.topologyKey, Pods: describeSelector(c.selector), Counts: c.counts, Minimum: c.minimum(), MaxSkew: c.MaxSkew, Adds: c.self}
	})
	own, _ := framework.NewPodInfo(in.Pod) // Terms that are not valid are left out.
	for _, term := range own.RequiredAntiAffinityTerms {
		rules = append(rules, model.TopologyRule{Kind: model.AntiAffinityRule, Key: term.TopologyKey, Pods: describeSelector(term.Selector), Matches: in.matcher(term)})
	}
	for _, term := range own.RequiredAffinityTerms {
		rules = append(rules, model.TopologyRule{Kind: model.AffinityRule, Key: term.TopologyKey, Pods: describeSelector(term.Selector), Matches: in.matcherOfAll(own.RequiredAffinityTerms)})
	}
	return rules
}
