package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of affinity between pods.
const (
	OwnAntiAffinity    model.Code = "anti-affinity"
	OthersAntiAffinity model.Code = "anti-affinity-of-others"
	PodAffinityUnmet   model.Code = "pod-affinity-unmet"
)

// KeptApart is an anti-affinity that rules out every node that the pod could use.
type KeptApart struct {
	model.Code
	Term *fwk.AffinityTerm
	// Pods are those in the way on the first few nodes.
	Pods []*v1.Pod
}

// NoPodToJoin is a required pod affinity that no placed pod meets.
type NoPodToJoin struct {
	model.Code
	// Terms is the one that no placed pod matches, or else all: a pod counts only if it matches every one.
	Terms []fwk.AffinityTerm
	// Unmatched means that no placed pod matches. Similar is then a pod with the right labels, or nil.
	Unmatched bool
	Similar   *v1.Pod
	// WrongNamespace means that the term does not look in the namespace of Similar.
	WrongNamespace bool
}

func antiAffinityCause(r evidence.AntiAffinity, nodes []*model.Verdict) KeptApart {
	const maxExamined = 3
	c := KeptApart{Code: OwnAntiAffinity, Term: r.Term}
	if r.ByOther {
		c.Code = OthersAntiAffinity
	}
	for _, v := range nodes[:min(len(nodes), maxExamined)] {
		if other := matchingReason(v, r).(evidence.AntiAffinity).OtherPod(); !slices.Contains(c.Pods, other) {
			c.Pods = append(c.Pods, other)
		}
	}
	return c
}

func (in *causeSearch) podAffinityCause(r evidence.NoMatchingPod) NoPodToJoin {
	for _, term := range r.Terms {
		if c := in.checkTerm(term); c.Unmatched {
			return c
		}
	}
	return NoPodToJoin{Code: PodAffinityUnmet, Terms: r.Terms}
}

func (in *causeSearch) checkTerm(term fwk.AffinityTerm) NoPodToJoin {
	matches := in.Matcher(term)
	c := NoPodToJoin{Code: PodAffinityUnmet, Terms: []fwk.AffinityTerm{term}, Unmatched: evidence.FirstPodAmong(in.Nodes, matches) == nil}
	for pod := range in.d.Cluster.Pods() {
		if c.Unmatched && pod.UID != in.Pod.UID && term.Selector.Matches(labels.Set(pod.Labels)) && (c.Similar == nil || model.ByName(pod, c.Similar) < 0) {
			c.Similar = pod
			c.WrongNamespace = !matches(pod)
		}
	}
	return c
}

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
