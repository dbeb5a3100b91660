package checks_test

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestRoomHeldByPods(t *testing.T) {
	neighbour := func(c *table.Cluster, asks, has string) *table.Pod {
		c.Pod.Requests("cpu=2")
		db := c.OtherPod("db").Requests(asks).RunsOn("n1")
		db.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", Resources: &v1.ResourceRequirements{Requests: table.Amounts(has)}}}
		return db
	}
	initAsks := func(c *table.Cluster, amount string) {
		neighbour(c, "cpu=1", "cpu=1").Spec.InitContainers = []v1.Container{{Name: "unpack", Resources: v1.ResourceRequirements{Requests: table.Amounts(amount)}}}
	}
	harmful := []string{"kubectl delete", "--force"}
	run(t, table.Row{
		Name:      "a neighbour has yet to shrink",
		Given:     func(c *table.Cluster) { neighbour(c, "cpu=1", "cpu=3") },
		Code:      "room-held-unseen",
		Says:      "its resize has not finished",
		FirstStep: "describe pod/db",
		NearMiss:  func(c *table.Cluster) { neighbour(c, "cpu=3", "cpu=3") },
	}, table.Row{
		Name: "a neighbour's growth is deferred",
		Given: func(c *table.Cluster) {
			db := neighbour(c, "cpu=3", "cpu=1")
			db.Status.Conditions = append(db.Status.Conditions, v1.PodCondition{Type: v1.PodResizePending, Status: v1.ConditionTrue, Reason: v1.PodReasonDeferred})
		},
		Code:      "room-held-unseen",
		Says:      "default/db holds 2 cpu more than it has been given, since a resize counts even while the kubelet defers it",
		Never:     harmful,
		FirstStep: "Take back the resize",
		NearMiss:  func(c *table.Cluster) { neighbour(c, "cpu=3", "cpu=3") },
	}, table.Row{
		Name:      "a neighbour's init container asked for more than the rest",
		Given:     func(c *table.Cluster) { initAsks(c, "cpu=3") },
		Code:      "room-held-unseen",
		Says:      "an init container's request counts for as long as the pod lives",
		Never:     harmful,
		FirstStep: "Check whether the init containers",
		NearMiss: func(c *table.Cluster) {
			c.OtherPod("db").Spec.InitContainers[0].RestartPolicy = new(v1.ContainerRestartPolicyAlways)
		},
	}, table.Row{
		Name:     "a neighbour has overhead",
		Given:    func(c *table.Cluster) { neighbour(c, "cpu=2", "cpu=2").Spec.Overhead = table.Amounts("cpu=1") },
		Code:     "room-held-unseen",
		Says:     "as the overhead of its RuntimeClass",
		NearMiss: func(c *table.Cluster) { c.OtherPod("db").Spec.Overhead = table.Amounts("cpu=100m") },
	})
}

func TestRoomHeldByNoPod(t *testing.T) {
	run(t, table.Row{
		Name: "huge pages that nothing uses",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("hugepages-1Gi=6Gi")
			c.Pod.Requests("memory=10Gi")
		},
		Code:      "room-held-unseen",
		Says:      "reserved from the memory",
		FirstStep: "describe node/n1",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("memory=20Gi") },
	}, table.Row{
		Name: "an attachment that was left behind",
		Given: func(c *table.Cluster) {
			c.CSINode("n1", table.Driver).Spec.Drivers[0].Allocatable = &storagev1.VolumeNodeResources{Count: new(int32(1))}
			c.Attachment(c.Bound("left").Name, "n1")
			c.Bound("data")
			c.Pod.Mounts("data")
		},
		Code:      "room-held-unseen",
		Says:      "no pod there uses its volume",
		FirstStep: "describe volumeattachment/pv-left-on-n1",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("user").Mounts("left").RunsOn("n1") },
	}, table.Row{
		Name: "a device claim whose pod is gone",
		Given: func(c *table.Cluster) {
			const driver = "gpu.example.com"
			table.Object[resourcev1.DeviceClass](c, "gpu")
			table.Object[resourcev1.ResourceSlice](c, "n1").Spec = resourcev1.ResourceSliceSpec{
				Driver: driver, NodeName: new("n1"), Pool: resourcev1.ResourcePool{Name: "n1", ResourceSliceCount: 1}, Devices: []resourcev1.Device{{Name: "g"}},
			}
			left := table.Object[resourcev1.ResourceClaim](c, "default/left")
			left.Status.ReservedFor = []resourcev1.ResourceClaimConsumerReference{{Resource: "pods", Name: "user", UID: "pod-user"}}
			left.Status.Allocation = &resourcev1.AllocationResult{NodeSelector: table.NodeSelector(v1.LabelHostname, v1.NodeSelectorOpIn, "n1")}
			left.Status.Allocation.Devices.Results = []resourcev1.DeviceRequestAllocationResult{{Request: "r", Driver: driver, Pool: "n1", Device: "g"}}
			own := table.Object[resourcev1.ResourceClaim](c, "default/gpu")
			own.Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "r", Exactly: &resourcev1.ExactDeviceRequest{DeviceClassName: "gpu"}}}
			c.Pod.Spec.ResourceClaims = []v1.PodResourceClaim{{Name: "gpu", ResourceClaimName: &own.Name}}
		},
		Code:      "room-held-unseen",
		Says:      "no pod that exists has it",
		FirstStep: "describe resourceclaim/left",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("user").RunsOn("n1") },
	})
}

func TestIdleNeighbours(t *testing.T) {
	measured := func(c *table.Cluster, name, requests, uses string) {
		c.OtherPod(name).Requests("cpu=" + requests).RunsOn("n1")
		metrics := c.Custom(`{apiVersion: metrics.k8s.io/v1beta1, kind: PodMetrics, metadata: {namespace: default}}`)
		metrics.SetName(name)
		metrics.Object["containers"] = []any{map[string]any{"name": "main", "usage": map[string]any{"cpu": uses}}}
	}
	for _, row := range []struct {
		name, requests, uses string
		// want is a part of the note. It is empty if there must be none.
		want string
	}{
		{name: "a neighbour uses a twentieth of its request", requests: "2", uses: "100m", want: "right now: default/web (uses 100m of 2)."},
		{name: "it uses half", requests: "2", uses: "1"},
		{name: "what it leaves idle is too little to matter", requests: "500m", uses: "100m"},
	} {
		t.Run(row.name, func(t *testing.T) {
			notes := table.Ask(t, func(c *table.Cluster) {
				c.Pod.Requests("cpu=3")
				measured(c, "busy", "1500m", "1400m")
				measured(c, "web", row.requests, row.uses)
			}).Notes
			got := strings.Join(notes, "\n")
			if strings.Contains(got, "neighbours") != (row.want != "") || !strings.Contains(got, row.want) {
				t.Errorf("want %q, got %q", row.want, got)
			}
		})
	}
}
