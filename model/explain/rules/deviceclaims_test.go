package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

// claimsDevices gives the pod the ResourceClaim mine, for some devices of the class gpu. It does not make that class.
func claimsDevices(c *table.Cluster, count int64) *resourcev1.ExactDeviceRequest {
	request := &resourcev1.ExactDeviceRequest{DeviceClassName: "gpu", AllocationMode: resourcev1.DeviceAllocationModeExactCount, Count: count}
	table.Object[resourcev1.ResourceClaim](c, "default/mine").Spec.Devices.Requests = []resourcev1.DeviceRequest{{Name: "r", Exactly: request}}
	c.Pod.Spec.ResourceClaims = []v1.PodResourceClaim{{Name: "device", ResourceClaimName: new("mine")}}
	return request
}

func TestDeviceClaims(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the claim does not exist",
		Given: func(c *table.Cluster) {
			publishes(c, "d0")
			claimsDevices(c, 1)
			c.Remove("ResourceClaim", "mine")
		},
		Code:      "device-claim-missing",
		Says:      "ResourceClaim default/mine does not exist",
		FirstStep: "get resourceclaims",
		NearMiss:  func(c *table.Cluster) { claimsDevices(c, 1) },
	}, table.Row{
		Name: "the claim has not been made from its template",
		Given: func(c *table.Cluster) {
			publishes(c, "d0")
			c.Pod.Spec.ResourceClaims = []v1.PodResourceClaim{{Name: "device", ResourceClaimTemplateName: new("one-gpu")}}
		},
		Code:     "device-claim-missing",
		Says:     "has not been created from its template",
		NearMiss: func(c *table.Cluster) { claimsDevices(c, 1) },
	}, table.Row{
		Name: "the class does not exist",
		Given: func(c *table.Cluster) {
			publishes(c, "d0")
			claimsDevices(c, 1).DeviceClassName = "tpu"
		},
		Code:      "device-class-missing",
		Says:      "claim mine needs device class tpu, which does not exist",
		FirstStep: "deviceclasses",
		NearMiss:  func(c *table.Cluster) { claimsDevices(c, 1) },
	})
}
