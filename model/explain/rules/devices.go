package rules

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/dynamic-resource-allocation/cel"
	"k8s.io/dynamic-resource-allocation/resourceclaim"
	"k8s.io/dynamic-resource-allocation/structured"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/dynamicresources"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

func explainDevices(in *CycleInput) Explainer {
	claims, extended := in.OwnDeviceClaims(), in.extendedRequests()
	inventory := sync.OnceValue(in.listDevices)
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		node := onNode.Node()
		for _, claim := range claims {
			if allocation := claim.Status.Allocation; allocation != nil && allocation.NodeSelector != nil {
				if terms := ParseTerms(allocation.NodeSelector); !terms.Match(node) {
					detail := fmt.Sprintf("claim %s is already allocated, and its allocation %s", claim.Name, terms.describeMiss(node))
					reasons = append(reasons, claimProblem(deviceElsewhere, "", "device is elsewhere", detail, elsewhere))
				}
			}
		}
		requests := requestsOn(node, claims, extended)
		for _, choices := range requests {
			if reason := inventory().explain(choices, node); reason != nil {
				reasons = append(reasons, reason)
			}
		}
		if reasons == nil && requests != nil {
			owners := slices.Compact(model.Map(slices.Concat(requests...), func(r deviceRequest) string { return r.owner }))
			detail := fmt.Sprintf("the node has devices for each request of %s alone, but not under all their constraints and shared capacity (%s)",
				prose.List(owners, 3), onNode.Status.Message())
			return []Reason{claimProblem(NoDevice, "", "devices don't add up", detail, Crowded)}
		}
		return reasons
	}
}

// deviceInventory is the cluster's devices and who has them.
type deviceInventory struct {
	input *CycleInput
	// slices is by node; those that several nodes can reach are under "".
	slices    map[string][]*resourcev1.ResourceSlice
	holders   map[structured.DeviceID]string
	selectors *cel.Cache
}

func (in *CycleInput) listDevices() *deviceInventory {
	inv := &deviceInventory{
		input: in, slices: map[string][]*resourcev1.ResourceSlice{}, holders: map[structured.DeviceID]string{},
		selectors: cel.NewCache(32, cel.Features{
			EnableConsumableCapacity: in.Features.EnableDRAConsumableCapacity,
			EnableListTypeAttributes: in.Features.EnableDRAListTypeAttributes,
		}),
	}
	all, _ := in.Devices.ResourceSlices().ListWithDeviceTaintRules()
	type pool struct{ driver, name string }
	newest := map[pool]int64{}
	for _, slice := range all {
		key := pool{slice.Spec.Driver, slice.Spec.Pool.Name}
		newest[key] = max(newest[key], slice.Spec.Pool.Generation)
	}
	for _, slice := range all {
		if slice.Spec.Pool.Generation == newest[pool{slice.Spec.Driver, slice.Spec.Pool.Name}] {
			node := ptr.Deref(slice.Spec.NodeName, "")
			inv.slices[node] = append(inv.slices[node], slice)
		}
	}
	claims, _ := in.Devices.ResourceClaims().List()
	for _, claim := range claims {
		if claim.Status.Allocation == nil {
			continue
		}
		for _, result := range claim.Status.Allocation.Devices.Results {
			if !ptr.Deref(result.AdminAccess, false) && result.ShareID == nil {
				inv.holders[structured.MakeDeviceID(result.Driver, result.Pool, result.Device)] = claim.Namespace + "/" + claim.Name
			}
		}
	}
	return inv
}

// explain returns nil if the node has the devices for one of the choices, taken alone.
func (inv *deviceInventory) explain(choices []deviceRequest, node *v1.Node) Reason {
	brief, distance := "has no such device", reserved
	var clauses []string
	for _, request := range choices {
		t := inv.count(request, node)
		wanted := prose.Count(int(request.Count), "device")
		enough := t.free >= int(request.Count)
		if request.AllocationMode == resourcev1.DeviceAllocationModeAll {
			wanted = "all devices"
			enough = t.free > 0 && t.free == t.selected
		}
		if enough {
			return nil
		}
		if t.selected > 0 {
			brief = fmt.Sprintf("%d of %s free", t.free, prose.Count(t.selected, "device"))
			distance = Crowded
		}
		clauses = append(clauses, fmt.Sprintf("%s needs %s of class %s, and %s", request.owner, wanted, request.DeviceClassName, t))
	}
	return claimProblem(NoDevice, "", brief, strings.Join(clauses, "; "), distance)
}

// deviceCount narrows a node's devices down to those that a request could have.
type deviceCount struct {
	ofClass, selected, free int
	// unmatched names the devices that the selectors rule out, and taken says of each selected one that is not free why.
	unmatched, taken []string
}

func (inv *deviceInventory) count(request deviceRequest, node *v1.Node) deviceCount {
	var t deviceCount
	class, err := inv.input.Devices.DeviceClasses().Get(request.DeviceClassName)
	if err != nil {
		return t
	}
	for _, slice := range slices.Concat(inv.slices[node.Name], inv.slices[""]) {
		for _, device := range slice.Spec.Devices {
			if !inv.reaches(node, slice, device) || !inv.selects(class.Spec.Selectors, slice, device) {
				continue
			}
			t.ofClass++
			if !inv.selects(request.Selectors, slice, device) {
				t.unmatched = append(t.unmatched, device.Name)
				continue
			}
			t.selected++
			holder, held := inv.holders[structured.MakeDeviceID(slice.Spec.Driver, slice.Spec.Pool.Name, device.Name)]
			switch taint := inv.blockingTaint(device, request); {
			case held && !ptr.Deref(request.AdminAccess, false):
				t.taken = append(t.taken, device.Name+" is allocated to "+holder)
			case taint != "":
				t.taken = append(t.taken, device.Name+" is tainted "+taint)
			default:
				t.free++
			}
		}
	}
	slices.Sort(t.unmatched)
	slices.Sort(t.taken)
	return t
}

func (inv *deviceInventory) reaches(node *v1.Node, slice *resourcev1.ResourceSlice, device resourcev1.Device) bool {
	name := slice.Spec.NodeName
	all := slice.Spec.AllNodes
	selector := slice.Spec.NodeSelector
	if ptr.Deref(slice.Spec.PerDeviceNodeSelection, false) {
		name = device.NodeName
		all = device.AllNodes
		selector = device.NodeSelector
	}
	matches, _ := structured.NodeMatches(dynamicresources.AllocatorFeatures(inv.input.Features), node, ptr.Deref(name, ""), ptr.Deref(all, false), selector)
	return matches
}

func (inv *deviceInventory) selects(selectors []resourcev1.DeviceSelector, slice *resourcev1.ResourceSlice, device resourcev1.Device) bool {
	input := cel.Device{Driver: slice.Spec.Driver, AllowMultipleAllocations: device.AllowMultipleAllocations, Attributes: device.Attributes, Capacity: device.Capacity}
	for _, selector := range selectors {
		if selector.CEL == nil {
			continue
		}
		program := inv.selectors.GetOrCompile(selector.CEL.Expression)
		if program.Error != nil {
			return false
		}
		if matches, _, _ := program.DeviceMatches(inv.input.Context, input); !matches {
			return false
		}
	}
	return true
}

func (inv *deviceInventory) blockingTaint(device resourcev1.Device, request deviceRequest) string {
	for _, taint := range device.Taints {
		blocks := taint.Effect == resourcev1.DeviceTaintEffectNoSchedule || taint.Effect == resourcev1.DeviceTaintEffectNoExecute
		tolerated := slices.ContainsFunc(request.Tolerations, func(t resourcev1.DeviceToleration) bool { return resourceclaim.ToleratesTaint(t, taint) })
		if blocks && !tolerated && inv.input.Features.EnableDRADeviceTaints {
			return taint.String()
		}
	}
	return ""
}

func (t deviceCount) String() string {
	const maxNamed = 4
	unusable := slices.Concat(t.taken, model.Map(t.unmatched, func(name string) string { return name + " does not match the selectors" }))
	switch {
	case t.ofClass == 0:
		return "the node has none"
	case t.selected == 0:
		return fmt.Sprintf("the request's selectors match none of the node's %d (%s)", t.ofClass, prose.List(t.unmatched, maxNamed))
	case t.free == t.ofClass:
		return fmt.Sprintf("the node has only %d", t.free)
	default:
		return fmt.Sprintf("the node has %d free of %d (%s)", t.free, t.ofClass, prose.List(unusable, maxNamed))
	}
}
