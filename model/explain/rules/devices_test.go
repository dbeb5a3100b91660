package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

const deviceDriver = "gpu.example.com"

// publishes gives n1 some devices of the class gpu.
func publishes(c *table.Cluster, names ...string) []resourcev1.Device {
	table.Object[resourcev1.DeviceClass](c, "gpu")
	devices := model.Map(names, func(name string) resourcev1.Device { return resourcev1.Device{Name: name} })
	table.Object[resourcev1.ResourceSlice](c, "n1-gpus").Spec = resourcev1.ResourceSliceSpec{
		Driver: deviceDriver, NodeName: new("n1"), Pool: resourcev1.ResourcePool{Name: "n1", ResourceSliceCount: 1}, Devices: devices,
	}
	return devices
}

// allocate gives a claim a device of a node.
func allocate(c *table.Cluster, name, node, device string) *resourcev1.ResourceClaim {
	claim := table.Object[resourcev1.ResourceClaim](c, "default/"+name)
	claim.Status.Allocation = &resourcev1.AllocationResult{
		Devices:      resourcev1.DeviceAllocationResult{Results: []resourcev1.DeviceRequestAllocationResult{{Request: "r", Driver: deviceDriver, Pool: node, Device: device}}},
		NodeSelector: table.NodeSelector(v1.LabelHostname, v1.NodeSelectorOpIn, node),
	}
	return claim
}

func deviceSelector(expression string) []resourcev1.DeviceSelector {
	return []resourcev1.DeviceSelector{{CEL: &resourcev1.CELDeviceSelector{Expression: expression}}}
}

func TestDevices(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the devices are taken or tainted",
		Given: func(c *table.Cluster) {
			publishes(c, "d0", "d1", "d2")[1].Taints = []resourcev1.DeviceTaint{{Key: "broken", Effect: resourcev1.DeviceTaintEffectNoSchedule}}
			user := c.OtherPod("trainer").RunsOn("n1")
			allocate(c, "theirs", "n1", "d0").Status.ReservedFor = []resourcev1.ResourceClaimConsumerReference{{Resource: "pods", Name: user.Name, UID: user.UID}}
			claimsDevices(c, 2)
		},
		Code:      "no-free-device",
		Says:      "the node has 1 free of 3 (d0 is allocated to default/theirs and d1 is tainted broken:NoSchedule)",
		FirstStep: "Check the device claims",
		NearMiss:  func(c *table.Cluster) { claimsDevices(c, 1) },
	}, table.Row{
		Name: "the selector matches no device",
		Given: func(c *table.Cluster) {
			publishes(c, "d0")
			claimsDevices(c, 1).Selectors = deviceSelector(`device.driver == "other"`)
		},
		Code:     "no-free-device",
		Says:     "the request's selectors match none of the node's 1 (d0)",
		NearMiss: func(c *table.Cluster) { claimsDevices(c, 1).Selectors = deviceSelector(`device.driver != "other"`) },
	}, table.Row{
		Name: "a selector that cannot be evaluated gives no sure answer",
		Given: func(c *table.Cluster) {
			publishes(c, "d0")
			claimsDevices(c, 1).Selectors = deviceSelector(`device.attributes["x"].absent`)
		},
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "DynamicResources plugin fails",
		NearMiss: func(c *table.Cluster) { claimsDevices(c, 1) },
	}, table.Row{
		Name: "the claim is allocated on another node",
		Given: func(c *table.Cluster) {
			publishes(c, "d0")
			claimsDevices(c, 1)
			allocate(c, "mine", "gone", "d0")
		},
		Code:      "device-elsewhere",
		Says:      "claim mine is already allocated",
		FirstStep: "get resourceclaims",
		NearMiss:  func(c *table.Cluster) { allocate(c, "mine", "n1", "d0") },
	})
}
