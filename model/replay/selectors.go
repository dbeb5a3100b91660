package replay

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model/workload"
)

// eachTerm visits a pod's affinity and anti-affinity terms, once for each namespace of a term.
func eachTerm(pod *v1.Pod, visit func(pod *v1.Pod, namespace string, required map[string]string)) {
	if pod.Spec.Affinity == nil {
		return
	}
	for _, term := range slices.Concat(workload.RequiredPodTerms(pod), workload.PreferredPodTerms(pod)) {
		namespaces := term.Namespaces
		if term.NamespaceSelector != nil {
			namespaces = []string{metav1.NamespaceAll}
		} else if len(namespaces) == 0 {
			namespaces = []string{pod.Namespace}
		}
		required, _ := metav1.LabelSelectorAsMap(term.LabelSelector) // With an error, it gives only some of the labels that are required.
		for _, namespace := range namespaces {
			visit(pod, namespace, required)
		}
	}
}

// placedPodsByTerm has the placed pods by the selectors of their affinity and anti-affinity. It is built on first use.
func (s *Scheduler) placedPodsByTerm() workload.SelectorIndex[*v1.Pod] {
	if s.podsByTerm == nil {
		s.podsByTerm = workload.SelectorIndex[*v1.Pod]{}
		for pod := range s.allPlacedPods {
			eachTerm(pod, s.podsByTerm.Add)
		}
	}
	return s.podsByTerm
}
