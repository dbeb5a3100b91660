package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

func requiredPodAffinity(spec *v1.PodSpec) []v1.PodAffinityTerm {
	return fwk.GetPodAffinityTerms(spec.Affinity)
}

func weighted(terms []v1.PodAffinityTerm) []v1.WeightedPodAffinityTerm {
	return model.Map(terms, func(term v1.PodAffinityTerm) v1.WeightedPodAffinityTerm {
		return v1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: term}
	})
}

func preferPodAffinity() Candidate {
	return Candidate{Summary: "make the pod affinity a preference", Cost: "lets the pod run away from the pods that it wants to be near", Impact: prefersInstead, Spec: func(spec *v1.PodSpec) bool {
		terms := requiredPodAffinity(spec)
		if len(terms) > 0 {
			a := spec.Affinity.PodAffinity
			a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution, weighted(terms)...)
			a.RequiredDuringSchedulingIgnoredDuringExecution = nil
		}
		return len(terms) > 0
	}}
}

func (in *causeSearch) podAffinityCandidates(n evidence.NoMatchingPod) (candidates []Candidate) {
	for i, term := range n.Terms {
		checked := in.checkTerm(term)
		if !checked.WrongNamespace {
			continue
		}
		candidates = append(candidates, Candidate{
			Summary: "have the pod affinity look in namespace " + checked.Similar.Namespace, Cost: "gives up nothing, if those are the pods that were meant", Impact: correctsTypo,
			Spec: func(spec *v1.PodSpec) bool {
				terms := requiredPodAffinity(spec)
				if len(terms) == len(n.Terms) {
					terms[i].Namespaces = append(terms[i].Namespaces, checked.Similar.Namespace)
				}
				return len(terms) == len(n.Terms)
			},
		})
	}
	return append(candidates, preferPodAffinity())
}

func (in *causeSearch) antiAffinityCandidates(r evidence.AntiAffinity) []Candidate {
	if r.ByOther {
		return nil
	}
	key := r.Term.TopologyKey
	// take removes the terms on this key from the required ones, and returns them.
	take := func(spec *v1.PodSpec) (taken []v1.PodAffinityTerm) {
		required := fwk.GetPodAntiAffinityTerms(spec.Affinity)
		taken = slices.DeleteFunc(slices.Clone(required), func(t v1.PodAffinityTerm) bool { return t.TopologyKey != key })
		if len(taken) > 0 {
			spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution = slices.DeleteFunc(required, func(t v1.PodAffinityTerm) bool { return t.TopologyKey == key })
		}
		return taken
	}
	candidates := []Candidate{{
		Summary: fmt.Sprintf("make the anti-affinity by %s a preference", key), Cost: "lets the pod run beside those that it avoids", Impact: prefersInstead,
		Spec: func(spec *v1.PodSpec) bool {
			taken := take(spec)
			if len(taken) > 0 {
				a := spec.Affinity.PodAntiAffinity
				a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution, weighted(taken)...)
			}
			return len(taken) > 0
		},
	}}
	if !r.Term.Matches(in.Pod, nil) {
		return candidates
	}
	return append(candidates, Candidate{
		Summary: fmt.Sprintf("replace the anti-affinity with a spread by %s", key), Cost: "lets replicas double up, but only evenly", Impact: spreadsInstead,
		Spec: func(spec *v1.PodSpec) bool {
			taken := take(spec)
			if len(taken) != 1 || eachConstraint(key, func(*v1.TopologySpreadConstraint) {})(spec) {
				return false
			}
			spec.TopologySpreadConstraints = append(spec.TopologySpreadConstraints, v1.TopologySpreadConstraint{
				MaxSkew: 1, TopologyKey: key, WhenUnsatisfiable: v1.DoNotSchedule, LabelSelector: taken[0].LabelSelector, NodeTaintsPolicy: new(v1.NodeInclusionPolicyHonor),
			})
			return true
		},
	})
}
