package workload

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Bench is a copy of the cluster with a scheduler. Nothing that is done to it lasts.
type Bench interface {
	model.Objects
	Cluster() *model.Cluster
	Put(model.Object) error
	Remove(model.Object) error
	// TakeOut removes a placed pod, and frees its devices and attachments.
	TakeOut(*v1.Pod) error
	// Place binds a pod to its best node, and gives it its volumes and devices. placed is nil if there is no such node.
	// The decision has no cause, and has a Preemption only if that is asked for.
	Place(pod *v1.Pod, withPreemption bool) (placed *v1.Pod, decision *model.Decision, err error)
}
