package workload

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Sandbox is a copy of the cluster with a scheduler. Nothing that is done to it lasts.
type Sandbox interface {
	model.Objects
	Cluster() *model.Cluster
	Put(model.Object) error
	Remove(model.Object) error
	// TakeOut removes a placed pod, and frees its devices and attachments.
	TakeOut(*v1.Pod) error
	// Place binds a pod to its best node, and gives it its volumes and devices. placed is nil if there is no such node.
	// The decision has no cause.
	Place(pod *v1.Pod, effort PlaceOptions) (placed *v1.Pod, decision *model.Decision, err error)
}

// PlaceOptions is what a placement does beyond finding a node.
type PlaceOptions struct {
	// AllNodes looks at every node. Otherwise it stops, as the scheduler does in a large cluster, once enough fit.
	AllNodes bool
	// Preemption does the dry run for a pod that fits nowhere.
	Preemption bool
}
