package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes of a resource that a node should offer, and does not.
var (
	notPublished        = finding.Declare(finding.RootCauses, "resource-not-published", "the device plugin is absent, kept off the node or failing, or finds the devices unhealthy")
	resourceRenamed     = finding.Declare(finding.RootCauses, "resource-has-another-name", "the node offers its GPUs under another name, as with MIG")
	instanceUnsupported = finding.Declare(finding.RootCauses, "instance-type-unsupported", "the pod's security group needs trunk interfaces, which the nodes lack")
	hugePagesUnreserved = finding.Declare(finding.RootCauses, "hugepages-not-reserved", "no node has huge pages of that size")
)

// lack is a resource that a node which the pod could use does not offer, with what the node's own object says of it.
type lack struct {
	resource v1.ResourceName
	node     *model.Node
	// label shows that the node has the device. capacity is how many it once reported, or -1 if it never has.
	label    string
	capacity int64
	// offered is what the node has of the same vendor's GPUs.
	offered []string
}

func lackOn(node *model.Node, resource v1.ResourceName) lack {
	l := lack{resource: resource, node: node, capacity: -1}
	if capacity, isReported := node.Status.Capacity[resource]; isReported && v1helper.IsExtendedResourceName(resource) {
		l.capacity = capacity.Value()
	}
	vendor, _, _ := strings.Cut(string(resource), "/")
	if !model.IsGPU(resource) && vendor != "nvidia.com" {
		return l
	}
	for key, value := range node.Labels {
		if label := key + "=" + value; components.ShowsGPU(key, value) {
			l.label = min(cmp.Or(l.label, label), label)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(node.Allocatable)) {
		if node.Allocatable[name] > 0 && strings.HasPrefix(string(name), vendor+"/") {
			l.offered = append(l.offered, string(name))
		}
	}
	return l
}

// hasHardware reports whether anything on the node's object shows the device.
func (l lack) hasHardware() bool { return l.label != "" || l.capacity >= 0 || l.offered != nil }

func (l lack) instanceType() string { return l.node.Labels[v1.LabelInstanceTypeStable] }

func isResourceAbsent(reason rules.Reason) bool {
	shortage, is := reason.(*rules.Shortage)
	return is && shortage.Allocatable == 0 && (v1helper.IsExtendedResourceName(shortage.Resource) || v1helper.IsHugePageResourceName(shortage.Resource))
}

// isDedicatedTaint is true of a taint that keeps a node for some pods, other than the control plane's.
func isDedicatedTaint(reason rules.Reason) bool {
	taint, is := reason.(rules.UntoleratedTaint)
	return is && !components.IsConditionTaint(taint.Taint.Key) && !strings.HasPrefix(taint.Taint.Key, "node-role.kubernetes.io/")
}

// lacks lists the nodes that would fit if they offered a resource. One that is kept for others counts only if it has the device.
func (p *Pass) lacks() (found []lack) {
	for _, v := range p.onlyFailing(func(reason rules.Reason) bool { return isResourceAbsent(reason) || isDedicatedTaint(reason) }) {
		reasons := model.Map(v.Failures, rules.ReasonOf)
		if i := slices.IndexFunc(reasons, isResourceAbsent); i >= 0 {
			if l := lackOn(v.Node, reasons[i].(*rules.Shortage).Resource); l.hasHardware() || !slices.ContainsFunc(reasons, isDedicatedTaint) {
				found = append(found, l)
			}
		}
	}
	return found
}

// resourceUnpublished finds why a node that the pod could use does not offer a device or huge pages.
var resourceUnpublished = &Check{When: Blocked, Stage: Nodes, YieldsTo: []*Check{addedRule, namedNodeGone}, Run: findUnpublished}

func findUnpublished(p *Pass) (f *model.Finding) {
	lacks := p.lacks()
	if lacks == nil {
		return nil
	}
	l := lacks[max(0, slices.IndexFunc(lacks, lack.hasHardware))]
	name, publisher := string(l.resource), components.PublisherOf(l.resource)
	withTrunking := model.Filter(lacks, func(l lack) bool { return !components.LacksTrunking(l.instanceType()) })
	offers := func(node *model.Node) bool { return node.Allocatable[l.resource] > 0 }
	isOfferedElsewhere := slices.ContainsFunc(p.Cluster.Nodes, offers)
	switch host := p.host(l.node); {
	case isOfferedElsewhere && !l.hasHardware(): // It is an ordinary node, beside those that have the device.
		return nil
	case v1helper.IsHugePageResourceName(l.resource):
		f = &model.Finding{
			Code: hugePagesUnreserved, Headline: "No node has reserved " + name, Because: "No node offers any: a kubelet offers only the huge pages that were reserved before it started",
			Remedies: []model.Remedy{finding.Run("reserve "+name+" on "+host+", and restart its kubelet", "takes that memory from the node's other pods", "describe", "node", l.node.Name)},
		}
	case l.resource == components.PodENI && withTrunking == nil:
		f = &model.Finding{
			Code: instanceUnsupported, Headline: "Its security group needs a node that is not of the type " + l.instanceType(),
			Because:  "EKS adds that to the pods that a SecurityGroupPolicy selects, and only instance types with trunk interfaces offer it, which " + l.instanceType() + " never has",
			Evidence: []model.Evidence{finding.Seen(l.node.Node, "its instance type is %s", l.instanceType())},
			Remedies: []model.Remedy{finding.Look("add a node group of an instance type that has trunk interfaces, such as m6i.large", "get", "nodes", "-L", v1.LabelInstanceTypeStable)},
		}
	case publisher == components.VPCController:
		l = append(withTrunking, l)[0]
		f = p.notPublishedBy(p.healthOf(publisher, nil), l)
		order := "check that the ConfigMap amazon-vpc-cni has enable-windows-ipam, and that the subnet has addresses left"
		if l.resource == components.PodENI {
			order = "check that aws-node has ENABLE_POD_ENI=true, and that the cluster's role may manage interfaces"
		}
		f.Remedies = []model.Remedy{finding.Look(order, "describe", "node", l.node.Name)}
	case l.offered != nil:
		f = &model.Finding{
			Code: resourceRenamed, Headline: fmt.Sprintf("%s offers its devices as %s", host, l.offered[0]),
			Because:  fmt.Sprintf("%s offers no %s, since its plugin publishes the devices as %s", host, name, prose.List(l.offered, 3)),
			Evidence: []model.Evidence{finding.Seen(l.node.Node, "it offers %s", prose.List(l.offered, 3))},
			Remedies: []model.Remedy{finding.Run("request "+l.offered[0]+" if that will do, or have the plugin offer "+name, "may give the pod only a share of a device", "describe", "node", l.node.Name)},
		}
	default:
		plugin := p.orLostDaemon(p.healthOf(publisher, l.node), l.node, name, offers)
		// Without a sign of the device, a plugin that keeps off the node is doing as it should.
		keepsOff := plugin.state == excluded && !isDedicatedTaint(plugin.obstacle)
		if !l.hasHardware() && (p.Blocked.Shortfall.LooksMistyped || model.IsGPU(l.resource) && !p.selectsNodes() && plugin.pod == nil || keepsOff) {
			return nil
		}
		if young := p.nodeStillSettingUp(l.node, name, plugin); young != nil && l.capacity < 0 && l.hasHardware() {
			return young
		}
		f = p.notPublishedBy(plugin, l)
	}
	f.Root = cmp.Or(f.Root, finding.PathOf(l.node.Node))
	f.Label, f.Continues, f.NeedsNoSearch = "no "+model.ShortKey(name)+" offered", isOfferedElsewhere, !isOfferedElsewhere
	f.Evidence = slices.Insert(f.Evidence, 0, finding.Seen(l.node.Node, "it has no %s allocatable", name))
	return f
}

func (p *Pass) selectsNodes() bool {
	return slices.ContainsFunc(p.Needs.LabelKeys, func(key string) bool { return key != v1.LabelOSStable && key != v1.LabelArchStable })
}

func (p *Pass) notPublishedBy(plugin health, l lack) *model.Finding {
	host, role := p.host(l.node), prose.Capitalize(plugin.role)
	f := &model.Finding{Code: notPublished, Headline: finding.FirstFitting(fmt.Sprintf("No %s is offered: %s %s", l.resource, plugin.role, plugin.brief()), plugin.blame())}
	some, none := "some", "none"
	if short := p.Blocked.Shortfall.Resource; short != "" && short != l.resource { // The sentence before is about that other resource.
		some, none = string(l.resource), "no "+string(l.resource)
	}
	lacks := host + " offers " + none
	switch {
	case l.capacity > 0:
		lacks = fmt.Sprintf("%s has %d, but offers %s as healthy", host, l.capacity, none)
		f.Evidence = []model.Evidence{finding.Seen(l.node.Node, "its capacity has %d", l.capacity)}
	case l.capacity == 0:
		lacks = host + " once offered " + some + ", and no longer does"
	case l.label != "":
		lacks = host + " looks like a node that has " + some + ", but offers none"
		f.Evidence = []model.Evidence{finding.Inferred(l.node.Node, "by its label %s, it has the device", l.label)}
	}
	plugin.hasFailedAt(f, fmt.Sprintf("%s. %s should publish %s", lacks, role, l.resource))
	switch {
	case plugin.state == running && l.capacity > 0:
		f.Headline = finding.FirstFitting(fmt.Sprintf("The %s devices of %s are unhealthy", l.resource, host), "The devices that it needs are unhealthy")
		f.Because = fmt.Sprintf("%s. %s runs there (%s), so the devices themselves are missing or failing", lacks, role, finding.Name(plugin.pod))
		f.Root = finding.PathOf(l.node.Node)
		f.Remedies = []model.Remedy{finding.Logs("read why the plugin finds the devices of "+host+" unhealthy, and mend their driver or the machine", plugin.pod)}
	case plugin.state == running && !l.hasHardware():
		f.Because += ", unless the node has no such device"
	}
	return f
}
