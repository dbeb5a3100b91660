package replay

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model/workload"
)

// For a pod's default spread, the plugin holds every Service of the namespace against the pod.
// A simulation would do that for each pod that it places, so it shows the plugin only the Services that may select the pod.

// serviceIndexer is the store of Services, as the plugin reads it.
type serviceIndexer struct {
	cache.Indexer
	// shownTo, unless it is nil, is the pod whose Services are listed in place of its namespace's.
	shownTo *v1.Pod
	// bySelector is nil after a change.
	bySelector workload.SelectorIndex[*v1.Service]
}

func (x *serviceIndexer) Update(service any) error {
	x.bySelector = nil
	return x.Indexer.Update(service)
}

func (x *serviceIndexer) Delete(service any) error {
	x.bySelector = nil
	return x.Indexer.Delete(service)
}

// Index is how a lister asks for the objects of a namespace.
func (x *serviceIndexer) Index(index string, like any) (items []any, err error) {
	if index != cache.NamespaceIndex || x.shownTo == nil {
		return x.Indexer.Index(index, like)
	}
	if x.bySelector == nil {
		x.bySelector = workload.SelectorIndex[*v1.Service]{}
		for _, item := range x.List() {
			if service := item.(*v1.Service); len(service.Spec.Selector) > 0 { // The others add nothing to the spread's selector.
				x.bySelector.Add(service, service.Namespace, service.Spec.Selector)
			}
		}
	}
	for _, services := range x.bySelector.Under(x.bySelector.LabelsOf(x.shownTo)) {
		for service := range services {
			items = append(items, service)
		}
	}
	return items, nil
}
