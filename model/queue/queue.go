// Package queue follows a pod to the queue or the gang that holds it back: Kueue's, Volcano's, or Kubernetes' own.
//
// Nothing here is replayed. Each answer rests on what the queue's controller has written on its objects.
package queue

import (
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// The codes.
const (
	Missing         model.Code = "queue-missing"
	Inactive        model.Code = "queue-inactive"
	TooSmall        model.Code = "queue-too-small"
	Refuses         model.Code = "queue-refuses"
	HeldByLeftovers model.Code = "queue-held-by-leftovers"
	WaitsForTurn    model.Code = "waits-in-queue"
	WaitsForCheck   model.Code = "waits-for-admission-check"
	Unreadable      model.Code = "queue-unreadable"
)

// The systems, by the names that people know.
const (
	Kueue   = "Kueue"
	Volcano = "Volcano"
)

// Hold is a pod that a queue has not let in.
type Hold struct {
	model.Code
	System string
	// Group is the pod's Workload or PodGroup. It may be nil.
	Group model.Object
	// Queue is the object to blame, which need not exist.
	Queue model.ObjectKey
	// Elsewhere has the namespaces that have a queue of the missing one's name.
	Elsewhere []string
	// Message is the controller's own, or for Unreadable the problem. It may be empty.
	Message string
	// Resource is the one that is short, and Flavor Kueue's flavor of it. Quota is 0 if it is not known.
	Resource v1.ResourceName
	Flavor   string
	Quota    int64
	// Holders have some of the resource, the largest first. Needed is what the pod's group asks of it, or 0.
	Holders []Holder
	Needed  int64
	// Taken is what they have together, where that is more than their own objects show.
	Taken int64
}

// Holder is a Workload or a PodGroup that has some of a queue's quota.
type Holder struct {
	Object model.Object
	Amount int64
}

// Waits reports whether the pod only has to wait its turn.
func (h Hold) Waits() bool { return h.Code == WaitsForTurn || h.Code == WaitsForCheck }

// Input is the cluster that a question is about.
type Input struct {
	model.Objects
	Cluster *model.Cluster
	Now     time.Time
}

// unreadable is nil unless rights or an error keep one of the kinds from whynode.
func (in Input) unreadable(system string, kinds ...model.Kind) *Hold {
	for _, kind := range kinds {
		if access := in.Cluster.Access; access.Withholds(kind) || access[kind].State == model.NotSaved {
			return &Hold{Code: Unreadable, System: system, Queue: model.ObjectKey{Kind: kind}, Message: access.Problem(kind)}
		}
	}
	return nil
}

// lacks reports whether an object is known not to exist.
func (in Input) lacks(key model.ObjectKey) bool {
	return in.Cluster.Access.Covers(key.Kind, key.Namespace) && in.Get(key.Kind, key.Namespace, key.Name) == nil
}

// reader decodes the objects of one system for one answer.
type reader struct {
	Input
	system string
	// failure is about the first object that could not be decoded, or nil. It replaces the answer, which may rest on that object.
	failure *Hold
}

// decode gives the zero value for nil.
func decode[Fields any](r *reader, object model.Object) (fields Fields) {
	if object == nil {
		return fields
	}
	fields, err := model.Decode[Fields](object)
	if err != nil && r.failure == nil {
		problem := fmt.Sprintf("whynode cannot read the %s %s: %v", model.RefOf(object).Kind, object.GetName(), err)
		r.failure = &Hold{Code: Unreadable, System: r.system, Queue: model.ObjectKeyOf(object), Message: problem}
	}
	return fields
}
