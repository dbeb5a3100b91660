package workload

import (
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// SelectorIndex finds the objects whose selectors may match a pod, without a walk over all of them.
// It files each selector under one label that it requires, so it may also find some that do not match.
type SelectorIndex[T comparable] map[PodLabel]sets.Set[T]

// PodLabel is a label of the pods in a namespace. An empty namespace stands for all, and an empty key for every pod.
type PodLabel struct{ namespace, key, value string }

// Add takes the labels that one of an object's selectors requires, and files it under the rarest.
func (x SelectorIndex[T]) Add(object T, namespace string, required map[string]string) {
	rarest := PodLabel{namespace: namespace}
	for key, value := range required {
		if label := (PodLabel{namespace, key, value}); rarest.key == "" || len(x[label]) < len(x[rarest]) {
			rarest = label
		}
	}
	if x[rarest] == nil {
		x[rarest] = sets.New[T]()
	}
	x[rarest].Insert(object)
}

// Remove takes what Add was given.
func (x SelectorIndex[T]) Remove(object T, namespace string, required map[string]string) {
	delete(x[PodLabel{namespace: namespace}], object)
	for key, value := range required {
		delete(x[PodLabel{namespace, key, value}], object)
	}
}

// LabelsOf has those of a pod's labels under which something has been filed.
func (x SelectorIndex[T]) LabelsOf(pod *v1.Pod) sets.Set[PodLabel] {
	used := sets.New[PodLabel]()
	try := func(label PodLabel) {
		if x[label] != nil {
			used.Insert(label)
		}
	}
	for _, namespace := range []string{pod.Namespace, metav1.NamespaceAll} {
		try(PodLabel{namespace: namespace})
		for key, value := range pod.Labels {
			try(PodLabel{namespace, key, value})
		}
	}
	return used
}

// Under lists what has been filed under each of some labels.
func (x SelectorIndex[T]) Under(labels sets.Set[PodLabel]) (filed []sets.Set[T]) {
	for label := range labels {
		filed = append(filed, x[label])
	}
	return filed
}
