package workload

import "github.com/whynode-tui/whynode/model"

// Sandbox is a copy of the cluster that can be changed.
type Sandbox interface {
	model.Objects
	Cluster() *model.Cluster
	Put(model.Object) error
}
