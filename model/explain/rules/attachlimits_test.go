package rules_test

import (
	"testing"

	storagev1 "k8s.io/api/storage/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func attachesAtMost(c *table.Cluster, count int32) {
	c.CSINode("n1", table.Driver).Spec.Drivers[0].Allocatable = &storagev1.VolumeNodeResources{Count: &count}
}

func TestAttachLimits(t *testing.T) {
	table.Run(t, table.Row{
		Name: "another pod's volume takes the last place",
		Given: func(c *table.Cluster) {
			attachesAtMost(c, 1)
			c.Bound("data")
			c.Bound("logs")
			c.OtherPod("logger").Mounts("logs").RunsOn("n1")
			c.Pod.Mounts("data")
		},
		Code:      "volume-attach-limit",
		Says:      "can attach 1 volume to the node, which has 1, and the pod brings 1 more",
		FirstStep: "Add 1 node like n1",
		NearMiss:  func(c *table.Cluster) { attachesAtMost(c, 2) },
	}, table.Row{
		Name: "an attachment that has outlasted its pod counts",
		Given: func(c *table.Cluster) {
			attachesAtMost(c, 1)
			c.Bound("data")
			c.Attachment(c.Bound("logs").Name, "n1")
			c.Pod.Mounts("data")
		},
		Code:     "room-held-unseen",
		Says:     "which has 1",
		NearMiss: func(c *table.Cluster) { c.Remove("VolumeAttachment", "pv-logs-on-n1") },
	})
}
