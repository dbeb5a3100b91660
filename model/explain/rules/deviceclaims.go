package rules

import (
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/dynamic-resource-allocation/resourceclaim"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

// The codes of what can be wrong with a device claim.
var (
	NoDevice           = finding.Declare(finding.NoNodeFits, "no-free-device", "no node has the devices that it claims")
	deviceElsewhere    = finding.Declare(finding.NoNodeFits, "device-elsewhere", "its devices are allocated where it cannot run")
	deviceClaimMissing = finding.Declare(finding.NoNodeFits, "device-claim-missing", "its ResourceClaim does not exist")
	deviceClassMissing = finding.Declare(finding.NoNodeFits, "device-class-missing", "the DeviceClass of its ResourceClaim does not exist")
)

// deviceRequest is one way to satisfy a request of a claim.
type deviceRequest struct {
	// owner words who asks: "claim trainer-device".
	owner string
	resourcev1.ExactDeviceRequest
}

// OwnDeviceClaims returns those of the pod's ResourceClaims that exist.
func (in *CycleInput) OwnDeviceClaims() []*resourcev1.ResourceClaim {
	var claims []*resourcev1.ResourceClaim
	for name := range resourceclaim.PodClaims(in.Pod) {
		if claim, err := in.Devices.ResourceClaims().Get(in.Pod.Namespace, name); err == nil {
			claims = append(claims, claim)
		}
	}
	return claims
}

// requestsOf lists a claim's requests, each with its alternatives.
func requestsOf(claim *resourcev1.ResourceClaim) [][]deviceRequest {
	owner := "claim " + claim.Name
	return model.Map(claim.Spec.Devices.Requests, func(request resourcev1.DeviceRequest) []deviceRequest {
		if request.Exactly != nil {
			return []deviceRequest{{owner, *request.Exactly}}
		}
		return model.Map(request.FirstAvailable, func(choice resourcev1.DeviceSubRequest) deviceRequest {
			return deviceRequest{owner + ", as choice " + choice.Name + ",", resourcev1.ExactDeviceRequest{
				DeviceClassName: choice.DeviceClassName, Selectors: choice.Selectors, AllocationMode: choice.AllocationMode,
				Count: choice.Count, Tolerations: choice.Tolerations,
			}}
		})
	})
}

// extendedRequests finds the pod's extended resources that a DeviceClass can provide.
func (in *CycleInput) extendedRequests() map[v1.ResourceName]deviceRequest {
	if !in.Features.EnableDRAExtendedResource {
		return nil
	}
	requests := map[v1.ResourceName]deviceRequest{}
	for name, amount := range in.Requests() {
		if class := in.Devices.DeviceClassResolver().GetDeviceClass(name); class != nil {
			requests[name] = deviceRequest{"the request for " + string(name), resourcev1.ExactDeviceRequest{DeviceClassName: class.Name, Count: amount}}
		}
	}
	return requests
}

// requestsOn lists what would have to be allocated on a node.
func requestsOn(node *v1.Node, claims []*resourcev1.ResourceClaim, extended map[v1.ResourceName]deviceRequest) [][]deviceRequest {
	var requests [][]deviceRequest
	for _, claim := range claims {
		if claim.Status.Allocation == nil {
			requests = append(requests, requestsOf(claim)...)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(extended)) {
		if fromPlugin := node.Status.Allocatable[name]; fromPlugin.IsZero() {
			requests = append(requests, []deviceRequest{extended[name]})
		}
	}
	return requests
}

// ExplainDeviceClaims finds the ResourceClaims that no node could use.
func ExplainDeviceClaims(in *CycleInput) []Reason {
	var reasons []Reason
	add := func(code model.Code, detail string) {
		reasons = append(reasons, claimProblem(code, "", "", detail, elsewhere))
	}
	for _, written := range in.Pod.Spec.ResourceClaims {
		name, _, err := resourceclaim.Name(in.Pod, &written)
		if err != nil {
			add(deviceClaimMissing, "the ResourceClaim for "+written.Name+" has not been created from its template yet")
		} else if name != nil {
			if _, err := in.Devices.ResourceClaims().Get(in.Pod.Namespace, *name); err != nil {
				add(deviceClaimMissing, "ResourceClaim "+in.Pod.Namespace+"/"+*name+" does not exist")
			}
		}
	}
	for _, claim := range in.OwnDeviceClaims() {
		if claim.Status.Allocation != nil {
			continue
		}
		for _, request := range slices.Concat(requestsOf(claim)...) {
			if _, err := in.Devices.DeviceClasses().Get(request.DeviceClassName); err != nil {
				add(deviceClassMissing, request.owner+" needs device class "+request.DeviceClassName+", which does not exist")
			}
		}
	}
	return reasons
}
