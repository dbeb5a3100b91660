package rootcause

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of a resource that a node should offer, and does not.
const (
	ResourceUnpublished model.Code = "resource-not-published"
	ResourceRenamed     model.Code = "resource-has-another-name"
	InstanceUnsupported model.Code = "instance-type-unsupported"
	HugePagesUnreserved model.Code = "hugepages-not-reserved"
)

// Unpublished is a resource that a node which the pod could use does not offer.
type Unpublished struct {
	model.Code
	Resource v1.ResourceName
	Node     *model.Node
	// Hardware is the label that shows that the node has the device. Capacity is how many it once reported, or -1 if it never has.
	Hardware string
	Capacity int64
	// Publisher is what should offer the resource.
	Publisher Component
	// Offered is, for ResourceRenamed, what the node has of the same vendor.
	Offered []v1.ResourceName
	// IsAll means that no other node has any for the pod.
	IsAll bool
}

// PodENI is the resource that EKS adds to the pods which a SecurityGroupPolicy selects.
const PodENI v1.ResourceName = "vpc.amazonaws.com/pod-eni"

var (
	// gpuLabel matches the labels by which clouds and feature discovery mark a GPU, and the names of such instance types on AWS, Azure and Google Cloud.
	gpuLabel = regexp.MustCompile(`(?i)gpu|nvidia|accelerator|pci-(03\d\d_)?(10de|1002)|instance-type=([gp]\d[a-z0-9-]*\.|standard_n[cdv]|(a[234]|g2)-)`)
	// lacksTrunking matches the burstable instance types, none of which has trunk interfaces.
	lacksTrunking = regexp.MustCompile(`^t\d`)
)

// isFromVPCController reports whether EKS's control plane publishes a resource. EFA has a device plugin of its own.
func isFromVPCController(resource v1.ResourceName) bool {
	return strings.HasPrefix(string(resource), "vpc.amazonaws.com/") && resource != "vpc.amazonaws.com/efa"
}

// mayHaveTrunking is false for a node whose instance type is known to have no trunk interfaces.
func (u Unpublished) mayHaveTrunking() bool {
	return !lacksTrunking.MatchString(InstanceTypeOf(u.Node))
}

// publisherOf knows the publishers whose names do not follow from their resources'.
func publisherOf(resource v1.ResourceName) signature {
	role := "the device plugin for " + string(resource)
	switch name := string(resource); {
	case strings.HasPrefix(name, "nvidia.com/"):
		return signature{"NVIDIA's device plugin", regexp.MustCompile(`^(nvidia|nvdp|hami|gpu).*device-plugin(-|$)|-nvidia-device-plugin$`)}
	case strings.HasPrefix(name, "devices.kubevirt.io/"):
		return signature{"KubeVirt's virt-handler", regexp.MustCompile(`virt-handler`)}
	case strings.Contains(name, "sriov") || strings.HasPrefix(name, "openshift.io/"):
		return signature{role, regexp.MustCompile(`sriov.*(device-plugin|dp)`)}
	case strings.Contains(name, "amazon"):
		return namedAfter(role, strings.TrimSuffix(strings.TrimSuffix(model.ShortKey(name), "core"), "device"), "plugin")
	default:
		vendor := namedAfter(role, name, "plugin|device")
		own := namedAfter(role, model.ShortKey(name), "plugin")
		if model.IsGPU(resource) { // Every vendor's has that word.
			return vendor
		}
		return signature{role, regexp.MustCompile(vendor.names.String() + "|" + own.names.String())}
	}
}

func isResourceAbsent(reason model.Reason) bool {
	shortage, is := reason.(*evidence.Shortage)
	return is && shortage.Allocatable == 0 && (v1helper.IsExtendedResourceName(shortage.Resource) || v1helper.IsHugePageResourceName(shortage.Resource))
}

func (s *search) resourceUnpublished() model.Cause {
	var candidates []Unpublished
	for _, v := range s.onlyFailing(func(reason model.Reason) bool { return isResourceAbsent(reason) || isDedicatedTaint(reason) }) {
		if i := slices.IndexFunc(v.Failures, func(f model.FilterFailure) bool { return isResourceAbsent(f.Reason) }); i >= 0 {
			u := unpublishedOn(v.Node, v.Failures[i].Reason.(*evidence.Shortage).Resource)
			if u.HasHardware() || len(model.Filter(v.Failures, func(f model.FilterFailure) bool { return isDedicatedTaint(f.Reason) })) == 0 {
				candidates = append(candidates, u)
			}
		}
	}
	if candidates == nil {
		return nil
	}
	u := candidates[max(0, slices.IndexFunc(candidates, Unpublished.HasHardware))]
	u.IsAll = !slices.ContainsFunc(s.Cluster.Nodes, func(node *model.Node) bool { return node.Allocatable[u.Resource] > 0 })
	if !u.IsAll && !u.HasHardware() { // It is an ordinary node, beside those that have the device.
		return nil
	}
	switch shortage, _ := s.blocked.Cause.(diagnose.Shortage); {
	case v1helper.IsHugePageResourceName(u.Resource):
		u.Code = HugePagesUnreserved
		if !u.IsAll {
			return nil
		}
	case u.Resource == PodENI && !slices.ContainsFunc(candidates, Unpublished.mayHaveTrunking):
		u.Code = InstanceUnsupported
	case isFromVPCController(u.Resource):
		u.Node = candidates[max(0, slices.IndexFunc(candidates, Unpublished.mayHaveTrunking))].Node
		u.Publisher = Component{Role: "EKS's VPC resource controller"}
	case len(u.Offered) > 0:
		u.Code = ResourceRenamed
	case shortage.Similar != "" && !u.HasHardware():
		return nil
	default:
		u.Publisher = s.onNode(publisherOf(u.Resource), u.Node)
		// Without a sign of the device, a plugin that keeps off the node is doing as it should.
		if model.IsGPU(u.Resource) && !u.HasHardware() && !s.selectsNodes() || !u.HasHardware() && u.Publisher.State == Excluded && !isDedicatedTaint(u.Publisher.Obstacle) {
			return nil
		}
	}
	return u
}

func (s *search) selectsNodes() bool {
	return slices.ContainsFunc(s.Needs.LabelKeys, func(key string) bool { return key != v1.LabelOSStable && key != v1.LabelArchStable })
}

// isDedicatedTaint is true of a taint that keeps a node for some pods, other than the control plane's.
func isDedicatedTaint(reason model.Reason) bool {
	taint, is := reason.(evidence.UntoleratedTaint)
	return is && !model.IsConditionTaint(taint.Taint.Key) && !strings.HasPrefix(taint.Taint.Key, "node-role.kubernetes.io/")
}

// unpublishedOn gathers what a node's own object says of a resource.
func unpublishedOn(node *model.Node, resource v1.ResourceName) Unpublished {
	u := Unpublished{Code: ResourceUnpublished, Resource: resource, Node: node, Capacity: -1}
	if capacity, reported := node.Status.Capacity[resource]; reported && v1helper.IsExtendedResourceName(resource) {
		u.Capacity = capacity.Value()
	}
	vendor, _, _ := strings.Cut(string(resource), "/")
	isGPU := model.IsGPU(resource) || vendor == "nvidia.com"
	for key, value := range node.Labels {
		label := key + "=" + value
		if isGPU && value != "false" && key != v1.LabelHostname && gpuLabel.MatchString(label) {
			u.Hardware = min(cmp.Or(u.Hardware, label), label)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(node.Allocatable)) {
		if node.Allocatable[name] > 0 && isGPU && strings.HasPrefix(string(name), vendor+"/") {
			u.Offered = append(u.Offered, name)
		}
	}
	return u
}

// HasHardware reports whether anything on the node's object shows the device.
func (u Unpublished) HasHardware() bool {
	return u.Hardware != "" || u.Capacity >= 0 || len(u.Offered) > 0
}

// InstanceTypeOf is empty for a node without the label.
func InstanceTypeOf(node *model.Node) string { return node.Labels[v1.LabelInstanceTypeStable] }

func (u Unpublished) steps() []Step {
	switch name := u.Node.Name; {
	case u.Code == HugePagesUnreserved:
		return []Step{byHand("reserve "+string(u.Resource)+" on "+name+", and restart its kubelet", "takes that memory from the node's other pods", "describe", "node", name)}
	case u.Code == InstanceUnsupported:
		return []Step{byHand("add a node group of an instance type that has trunk interfaces, such as m6i.large", addsToTheBill, "get", "nodes", "-L", v1.LabelInstanceTypeStable)}
	case u.Code == ResourceRenamed:
		return []Step{byHand("request "+string(u.Offered[0])+" if that will do, or have the plugin offer "+string(u.Resource), "may give the pod only a share of a device", "describe", "node", name)}
	case u.Resource == PodENI:
		return []Step{look("check that aws-node has ENABLE_POD_ENI=true, and that the cluster's role may manage interfaces", "describe", "node", name)}
	case isFromVPCController(u.Resource):
		return []Step{look("check that the ConfigMap amazon-vpc-cni has enable-windows-ipam, and that the subnet has addresses left", "describe", "node", name)}
	case u.Capacity > 0 && u.Publisher.State == Running:
		return []Step{logsOf("read why the plugin finds the devices of "+name+" unhealthy, and mend their driver or the machine", u.Publisher.Pod)}
	default:
		return u.Publisher.steps()
	}
}

func (u Unpublished) suffices() bool { return u.IsAll }
