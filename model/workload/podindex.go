package workload

import (
	"iter"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/sets"
)

// PodIndex finds the pods that a selector matches, without a walk over all pods. It indexes a label when a selector first uses it.
type PodIndex struct {
	all iter.Seq[*v1.Pod]
	// byLabel is by the label's key. The empty key, whose value is empty on every pod, gives all the pods of a namespace.
	byLabel map[string]map[labelValue]sets.Set[*v1.Pod]
}

type labelValue struct{ namespace, value string }

// NewPodIndex costs nothing until it is used. all must give the pods as they are whenever it is called.
func NewPodIndex(all iter.Seq[*v1.Pod]) *PodIndex {
	return &PodIndex{all, map[string]map[labelValue]sets.Set[*v1.Pod]{}}
}

// Add records a new pod.
func (x *PodIndex) Add(pod *v1.Pod) {
	for key := range x.byLabel {
		x.addUnder(key, pod)
	}
}

func (x *PodIndex) addUnder(key string, pod *v1.Pod) {
	value, has := pod.Labels[key]
	if !has && key != "" {
		return
	}
	at := labelValue{pod.Namespace, value}
	if x.byLabel[key][at] == nil {
		x.byLabel[key][at] = sets.New[*v1.Pod]()
	}
	x.byLabel[key][at].Insert(pod)
}

// Remove records that a pod has gone.
func (x *PodIndex) Remove(pod *v1.Pod) {
	for key, pods := range x.byLabel {
		pods[labelValue{pod.Namespace, pod.Labels[key]}].Delete(pod)
	}
}

func (x *PodIndex) having(namespace, key, value string) sets.Set[*v1.Pod] {
	if x.byLabel[key] == nil {
		x.byLabel[key] = map[labelValue]sets.Set[*v1.Pod]{}
		for pod := range x.all {
			x.addUnder(key, pod)
		}
	}
	return x.byLabel[key][labelValue{namespace, value}]
}

// Candidates lists the pods of a namespace that meet the selector's narrowest requirement, in no order. They include all that it matches.
func (x *PodIndex) Candidates(namespace string, selector labels.Selector) []*v1.Pod {
	requirements, matchesAny := selector.Requirements()
	if !matchesAny {
		return nil
	}
	var narrowest []sets.Set[*v1.Pod]
	fewest := 0
	for _, r := range requirements {
		if op := r.Operator(); op != selection.Equals && op != selection.In {
			continue
		}
		var byValue []sets.Set[*v1.Pod]
		count := 0
		for value := range r.Values() {
			pods := x.having(namespace, r.Key(), value)
			byValue = append(byValue, pods)
			count += len(pods)
		}
		if narrowest == nil || count < fewest {
			narrowest, fewest = byValue, count
		}
	}
	if narrowest == nil {
		return x.having(namespace, "", "").UnsortedList()
	}
	candidates := make([]*v1.Pod, 0, fewest)
	for _, pods := range narrowest {
		candidates = slices.AppendSeq(candidates, maps.Keys(pods))
	}
	return candidates
}

// Matching lists the pods of a namespace that a selector matches, in no order.
func (x *PodIndex) Matching(namespace string, selector labels.Selector) []*v1.Pod {
	return slices.DeleteFunc(x.Candidates(namespace, selector), func(pod *v1.Pod) bool { return !selector.Matches(labels.Set(pod.Labels)) })
}
