package rules

import (
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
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
	for _, c := range in.ClaimsOf(in.Pod) {
		addKeysOf(ParseTerms(reachOf(c.Volume)))
		if c.WaitsForNode() {
			addKeysOf(ParseTerms(model.AsNodeSelector(c.Class.AllowedTopologies)))
		}
	}
	for _, constraint := range spec.TopologySpreadConstraints {
		keys = append(keys, constraint.TopologyKey)
	}
	for _, term := range slices.Concat(RequiredPodTerms(in.Pod), PreferredPodTerms(in.Pod)) {
		keys = append(keys, term.TopologyKey)
	}
	for _, preferred := range nodeAffinityOf(spec).PreferredDuringSchedulingIgnoredDuringExecution {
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

// RequiredPodTerms lists the required terms of a pod's affinity and anti-affinity.
func RequiredPodTerms(pod *v1.Pod) []v1.PodAffinityTerm {
	return slices.Concat(fwk.GetPodAffinityTerms(pod.Spec.Affinity), fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity))
}

// PreferredPodTerms lists the preferred ones.
func PreferredPodTerms(pod *v1.Pod) []v1.PodAffinityTerm {
	affinity := ptr.Deref(pod.Spec.Affinity, v1.Affinity{})
	near := ptr.Deref(affinity.PodAffinity, v1.PodAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution
	apart := ptr.Deref(affinity.PodAntiAffinity, v1.PodAntiAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution
	return model.Map(slices.Concat(near, apart), func(term v1.WeightedPodAffinityTerm) v1.PodAffinityTerm { return term.PodAffinityTerm })
}
