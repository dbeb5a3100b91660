package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

func (r repelled) root(_ *causeSearch, held []*model.Verdict) []string {
	const maxExamined = 3
	var others []*v1.Pod
	for _, v := range held[:min(len(held), maxExamined)] {
		if other := reasonOf(v, r).(repelled).pod(); !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	everywhere := fmt.Sprintf("each of the %s that it could use", model.Count(len(held), "node"))
	if len(held) == 1 {
		everywhere = held[0].Node.Name
	}
	verb := " has"
	if r.term.TopologyKey != v1.LabelHostname {
		verb = " shares its " + model.ShortKey(r.term.TopologyKey) + " with"
	}
	names := model.Map(others, func(pod *v1.Pod) string {
		if pod.Spec.NodeName == "" {
			return namePod(pod)
		}
		return namePod(pod) + " on " + pod.Spec.NodeName
	})
	examples := ": " + model.List(names, 2)
	if len(held) > maxExamined { // The other nodes may have other pods.
		examples = ", such as " + model.Either(names[:min(len(names), 2)])
	}
	if r.byOther {
		return []string{
			fmt.Sprintf("the required anti-affinity of %s keeps pods matching %s, as this one does, out of its %s", namePod(r.other), describeTerm(*r.term), r.term.TopologyKey),
			fmt.Sprintf("%s such a pod%s", everywhere+verb, examples),
		}
	}
	return []string{
		fmt.Sprintf("its required anti-affinity keeps it out of any %s with a pod matching %s", r.term.TopologyKey, describeTerm(*r.term)),
		fmt.Sprintf("%s one%s", everywhere+verb, examples),
	}
}

// stray finds a pod that has the labels that a term asks for, whatever its namespace.
func (in *causeSearch) stray(term fwk.AffinityTerm) (found *v1.Pod) {
	for pod := range in.d.Cluster.Pods() {
		if pod.UID != in.Pod.UID && term.Selector.Matches(labels.Set(pod.Labels)) && (found == nil || model.ByName(pod, found) < 0) {
			found = pod
		}
	}
	return found
}

func (n noCompany) root(in *causeSearch, held []*model.Verdict) []string {
	for _, term := range n.terms {
		if firstPodAmong(in.Nodes, in.matcher(term)) != nil {
			continue
		}
		need := fmt.Sprintf("its required pod affinity needs a pod matching %s in the same %s", describeTerm(term), term.TopologyKey)
		switch stray := in.stray(term); {
		case stray == nil:
			return []string{need, "there is no pod with those labels, in any namespace"}
		case in.matcher(term)(stray):
			return []string{need, fmt.Sprintf("%s would do, but has no node itself", model.KeyOf(stray))}
		default:
			return []string{need, fmt.Sprintf("%s has those labels, but the term does not look in its namespace", model.KeyOf(stray))}
		}
	}
	if len(n.terms) > 1 {
		return []string{"its pod affinity terms can each be met, but not together: a pod counts only if it matches " + model.List(model.Map(n.terms, describeTerm), 3)}
	}
	return plainRoot(n, held)
}

func attractions(spec *v1.PodSpec) []v1.PodAffinityTerm {
	return fwk.GetPodAffinityTerms(spec.Affinity)
}

func weighted(terms []v1.PodAffinityTerm) []v1.WeightedPodAffinityTerm {
	return model.Map(terms, func(term v1.PodAffinityTerm) v1.WeightedPodAffinityTerm {
		return v1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: term}
	})
}

func preferCompany() Candidate {
	return Candidate{Summary: "make the pod affinity a preference", Cost: "lets the pod run away from the pods that it wants to be near", Impact: prefersInstead, Spec: func(spec *v1.PodSpec) bool {
		terms := attractions(spec)
		if len(terms) > 0 {
			a := spec.Affinity.PodAffinity
			a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution, weighted(terms)...)
			a.RequiredDuringSchedulingIgnoredDuringExecution = nil
		}
		return len(terms) > 0
	}}
}

func (n noCompany) remedies(in *causeSearch, _ *model.Verdict, _ Demand) (remedies []Candidate) {
	for i, term := range n.terms {
		stray := in.stray(term)
		if stray == nil || firstPodAmong(in.Nodes, in.matcher(term)) != nil || in.matcher(term)(stray) {
			continue
		}
		remedies = append(remedies, Candidate{
			Summary: "have the pod affinity look in namespace " + stray.Namespace, Cost: "gives up nothing, if those are the pods that were meant", Impact: correctsTypo,
			Spec: func(spec *v1.PodSpec) bool {
				terms := attractions(spec)
				if len(terms) == len(n.terms) {
					terms[i].Namespaces = append(terms[i].Namespaces, stray.Namespace)
				}
				return len(terms) == len(n.terms)
			},
		})
	}
	return append(remedies, preferCompany())
}

func (r repelled) remedies(in *causeSearch, _ *model.Verdict, _ Demand) []Candidate {
	if r.byOther {
		return nil
	}
	key := r.term.TopologyKey
	// take removes the terms on this key from the required ones, and returns them.
	take := func(spec *v1.PodSpec) (taken []v1.PodAffinityTerm) {
		required := fwk.GetPodAntiAffinityTerms(spec.Affinity)
		if taken = slices.DeleteFunc(slices.Clone(required), func(t v1.PodAffinityTerm) bool { return t.TopologyKey != key }); len(taken) > 0 {
			spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution = slices.DeleteFunc(required, func(t v1.PodAffinityTerm) bool { return t.TopologyKey == key })
		}
		return taken
	}
	remedies := []Candidate{{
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
	if !r.term.Matches(in.Pod, nil) {
		return remedies
	}
	return append(remedies, Candidate{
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
