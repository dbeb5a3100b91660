package workload

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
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

// Selects reports whether a selector matches some labels. One that is nil, or not valid, matches none.
func Selects(selector *metav1.LabelSelector, set labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(set)
}

// Tolerates reports whether one of a pod's tolerations covers a taint.
func Tolerates(pod *v1.Pod, taint v1.Taint) bool {
	return corev1helpers.TolerationsTolerateTaint(klog.Logger{}, pod.Spec.Tolerations, &taint, true)
}
