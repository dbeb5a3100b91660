package replay

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model/workload"
)

// selectorIndex finds the objects whose selectors may match a pod, without a walk over all of them.
// It files each selector under one label that it requires, so it may also find some that do not match.
type selectorIndex[T comparable] map[podLabel]sets.Set[T]

// podLabel is a label of the pods in a namespace. An empty namespace stands for all, and an empty key for every pod.
type podLabel struct{ namespace, key, value string }

// add takes the labels that one of an object's selectors requires, and files it under the rarest.
func (x selectorIndex[T]) add(object T, namespace string, required map[string]string) {
	rarest := podLabel{namespace: namespace}
	for key, value := range required {
		if label := (podLabel{namespace, key, value}); rarest.key == "" || len(x[label]) < len(x[rarest]) {
			rarest = label
		}
	}
	if x[rarest] == nil {
		x[rarest] = sets.New[T]()
	}
	x[rarest].Insert(object)
}

func (x selectorIndex[T]) remove(object T, namespace string, required map[string]string) {
	delete(x[podLabel{namespace: namespace}], object)
	for key, value := range required {
		delete(x[podLabel{namespace, key, value}], object)
	}
}

// labelsOf has those of a pod's labels under which something has been filed.
func (x selectorIndex[T]) labelsOf(pod *v1.Pod) sets.Set[podLabel] {
	used := sets.New[podLabel]()
	try := func(label podLabel) {
		if x[label] != nil {
			used.Insert(label)
		}
	}
	for _, namespace := range []string{pod.Namespace, metav1.NamespaceAll} {
		try(podLabel{namespace: namespace})
		for key, value := range pod.Labels {
			try(podLabel{namespace, key, value})
		}
	}
	return used
}

// under lists what has been filed under each of some labels.
func (x selectorIndex[T]) under(labels sets.Set[podLabel]) (filed []sets.Set[T]) {
	for label := range labels {
		filed = append(filed, x[label])
	}
	return filed
}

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
func (s *Scheduler) placedPodsByTerm() selectorIndex[*v1.Pod] {
	if s.podsByTerm == nil {
		s.podsByTerm = selectorIndex[*v1.Pod]{}
		for pod := range s.allPlacedPods {
			eachTerm(pod, s.podsByTerm.add)
		}
	}
	return s.podsByTerm
}
