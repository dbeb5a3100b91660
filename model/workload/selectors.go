package workload

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
)

// PodSelector matches at least the pods that a spread constraint or an affinity term counts.
type PodSelector struct {
	// Namespaces is nil for a term that chooses namespaces by their labels. It then matches in all.
	Namespaces []string
	Labels     labels.Selector
}

// SpreadSelectors has one for each of a pod's own spread constraints.
func SpreadSelectors(pod *v1.Pod) (selectors []PodSelector) {
	for _, constraint := range pod.Spec.TopologySpreadConstraints {
		selectors = append(selectors, PodSelector{[]string{pod.Namespace}, orEverything(constraint.LabelSelector)})
	}
	return selectors
}

// TermSelectors has one for each of some of a pod's affinity terms.
func TermSelectors(pod *v1.Pod, terms []v1.PodAffinityTerm) (selectors []PodSelector) {
	for _, term := range terms {
		selector := PodSelector{term.Namespaces, orEverything(term.LabelSelector)}
		if term.NamespaceSelector != nil {
			selector.Namespaces = nil
		} else if len(term.Namespaces) == 0 {
			selector.Namespaces = []string{pod.Namespace}
		}
		selectors = append(selectors, selector)
	}
	return selectors
}

// orEverything takes a selector that is not valid to match all pods, so that none is overlooked.
func orEverything(written *metav1.LabelSelector) labels.Selector {
	selector, err := metav1.LabelSelectorAsSelector(written)
	if err != nil {
		return labels.Everything()
	}
	return selector
}

// AnyMatches reports whether one of the selectors matches a pod.
func AnyMatches(selectors []PodSelector, pod *v1.Pod) bool {
	return slices.ContainsFunc(selectors, func(s PodSelector) bool {
		return (s.Namespaces == nil || slices.Contains(s.Namespaces, pod.Namespace)) && s.Labels.Matches(labels.Set(pod.Labels))
	})
}

// Repels reports whether a pod's required anti-affinity may be against another.
func Repels(pod, other *v1.Pod) bool {
	return AnyMatches(TermSelectors(pod, fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity)), other)
}
