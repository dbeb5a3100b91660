package rules

import (
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// PodNeeds gathers what the pod looks at in a node, requirements before preferences.
func (in *CycleInput) PodNeeds() model.PodNeeds {
	var keys []string
	add := func(key string) {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	addTerms := func(terms ...v1.NodeSelectorTerm) {
		for _, term := range terms {
			for _, requirement := range term.MatchExpressions {
				add(requirement.Key)
			}
		}
	}
	spec := &in.Pod.Spec
	for _, key := range slices.Sorted(maps.Keys(spec.NodeSelector)) {
		add(key)
	}
	if required := RequiredNodeAffinity(in.Pod); required != nil {
		addTerms(required.NodeSelectorTerms...)
	}
	for _, c := range in.ClaimsOf(in.Pod) {
		if c.Volume != nil && c.Volume.Spec.NodeAffinity != nil && c.Volume.Spec.NodeAffinity.Required != nil {
			addTerms(c.Volume.Spec.NodeAffinity.Required.NodeSelectorTerms...)
		} else if c.WaitsForNode() {
			addTerms(model.AsNodeSelector(c.Class.AllowedTopologies).NodeSelectorTerms...)
		}
	}
	for _, constraint := range spec.TopologySpreadConstraints {
		add(constraint.TopologyKey)
	}
	for _, term := range slices.Concat(fwk.GetPodAffinityTerms(spec.Affinity), fwk.GetPodAntiAffinityTerms(spec.Affinity), PreferredPodTerms(in.Pod)) {
		add(term.TopologyKey)
	}
	if spec.Affinity != nil && spec.Affinity.NodeAffinity != nil {
		for _, preferred := range spec.Affinity.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution {
			addTerms(preferred.Preference)
		}
	}
	return model.PodNeeds{LabelKeys: keys, Requests: in.Requests(), Tolerates: in.Tolerates(), Topology: in.topologyRules()}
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

// PreferredPodTerms lists the preferred terms of a pod's affinity and anti-affinity.
func PreferredPodTerms(pod *v1.Pod) []v1.PodAffinityTerm {
	var weighted []v1.WeightedPodAffinityTerm
	if affinity := pod.Spec.Affinity; affinity != nil {
		if affinity.PodAffinity != nil {
			weighted = append(weighted, affinity.PodAffinity.PreferredDuringSchedulingIgnoredDuringExecution...)
		}
		if affinity.PodAntiAffinity != nil {
			weighted = append(weighted, affinity.PodAntiAffinity.PreferredDuringSchedulingIgnoredDuringExecution...)
		}
	}
	return model.Map(weighted, func(term v1.WeightedPodAffinityTerm) v1.PodAffinityTerm { return term.PodAffinityTerm })
}

// isCausedBy reports whether a reason is a rejection by a rule of this kind and key.
func isCausedBy(reason model.Reason, rule model.TopologyRule) bool {
	switch r := reason.(type) {
	case skew:
		return rule.Kind == model.SpreadRule && r.topologyKey == rule.Key
	case antiAffinity:
		return rule.Kind == model.AntiAffinityRule && r.term.TopologyKey == rule.Key && !r.byOther && describeSelector(r.term.Selector) == rule.Pods
	case noMatchingPod:
		return rule.Kind == model.AffinityRule && r.key == rule.Key
	default:
		return false
	}
}
