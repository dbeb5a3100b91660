package rules_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestTheFailuresAfterTheFirstAreExplainedToo(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		c.Node("n1").Label("disk=hdd").Spec.Unschedulable = true
		c.Pod.Requests("cpu=4500m", "example.com/gpu=1").Selects("disk=ssd", "pool=big")
	}, details{
		"NodeUnschedulable": {"the node is cordoned (spec.unschedulable is set)"},
		"NodeAffinity":      {"nodeSelector needs disk=ssd, and the node has disk=hdd", "nodeSelector needs pool=big, and the node has no pool label"},
		"NodeResourcesFit":  {"the pod requests 4.5 cpu, and the node is 500m cpu short (4 free of 4 allocatable)", "the pod requests 1 example.com/gpu, and the node has none"},
	})
}

func TestARejectionOfTheWholePodHidesNothing(t *testing.T) {
	const unbound = "claim data is not bound, and names no storage class that could provision a volume"
	wantDetails(t, func(c *table.Cluster) {
		c.Node("n1").Spec.Unschedulable = true
		c.Claim("data").Spec.StorageClassName = nil
		c.Pod.Mounts("data")
	}, details{
		"NodeUnschedulable": {"the node is cordoned (spec.unschedulable is set)"},
		"VolumeBinding":     {unbound},
		"VolumeZone":        {unbound},
	})
}
