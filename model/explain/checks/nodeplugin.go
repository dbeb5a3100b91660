package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var driverNotOnNode = finding.Declare(finding.RootCauses, "storage-driver-not-on-node", "the driver of its volume is not registered on the node")

var driverNotOnOwnNode = &Check{When: Starting, Stage: Storage, YieldsTo: []*Check{attachedElsewhere}, Run: perClaim(func(p *Pass, c rules.Claim) *model.Finding {
	// On a new node the driver registers a little after the first pods arrive.
	if f, plugin := p.driverMissingOn(p.node(), c); f != nil && plugin.state != booting && (p.Advice == model.Act || plugin.isBroken()) {
		return f
	}
	return nil
})}

// driverNotOnNodes is for a volume that asks for a label which its driver puts on the nodes that it runs on.
var driverNotOnNodes = &Check{When: Blocked, Stage: Storage, YieldsTo: []*Check{claimsApart}, Run: func(p *Pass) *model.Finding {
	for _, v := range p.onlyFailing(is[rules.VolumeElsewhere]) {
		elsewhere := v.Failures[0].Reason.(rules.VolumeElsewhere)
		unmet := slices.Concat(elsewhere.Terms...)
		if len(unmet) != 1 || strings.Contains(unmet[0].Key, "kubernetes.io/") {
			continue
		}
		own := v.Node.Name
		if strings.HasSuffix(unmet[0].Key, "zone") {
			own = cmp.Or(v.Node.Zone, own)
		}
		if !slices.Contains(unmet[0].Values, own) {
			continue
		}
		if f, _ := p.driverMissingOn(v.Node, *elsewhere.Claim); f != nil {
			return f
		}
	}
	return nil
}}

// driverMissingOn finds nothing unless the node's CSINode shows that the driver of a bound claim is not there.
func (p *Pass) driverMissingOn(node *model.Node, c rules.Claim) (*model.Finding, health) {
	const registry = "/plugins_registry"
	csiNode := model.Find[*storagev1.CSINode](p, "", node.Name)
	if csiNode == nil || c.Volume == nil || c.Volume.Spec.CSI == nil || isRegistered(c.Volume.Spec.CSI.Driver, csiNode) {
		return nil, health{}
	}
	driver := c.Volume.Spec.CSI.Driver
	plugin, needs := p.nodePlugin(driver, node), fmt.Sprintf("Its claim %s needs the driver %s", c.Name, driver)
	f := ofDriver(driverNotOnNode, plugin, fmt.Sprintf("%s, which is not registered on %s: its node plugin %s", needs, plugin.host, plugin.predicate()),
		finding.Seen(c.Volume, "its driver is %s", driver), finding.Seen(csiNode, "it does not list that driver"))
	if plugin.state != running {
		return f, plugin
	}
	if directory, looksThere := strings.CutSuffix(components.HostPathIn(&plugin.pod.Spec, registry), registry); looksThere {
		f.Headline = finding.FirstFitting("The driver "+driver+" runs, but has not registered", "Its storage driver runs, but has not registered")
		f.Because = fmt.Sprintf("%s, which runs there but has not registered. It looks for the kubelet in %s, which is likely not this kubelet's directory", needs, directory)
		f.Remedies = []model.Remedy{finding.Logs("check that the kubelet's directory on "+plugin.host+" is "+directory+", and read the plugin's log", plugin.pod)}
	}
	return f, plugin
}

func (p *Pass) nodePlugin(driver string, node *model.Node) health {
	hasIt := func(other *model.Node) bool {
		csiNode := model.Find[*storagev1.CSINode](p, "", other.Name)
		return csiNode != nil && isRegistered(driver, csiNode)
	}
	plugin := p.orLostDaemon(p.healthOf(components.NodePluginOf(driver), node), node, driver, hasIt)
	if plugin.state == absent && p.isRegisteredAnywhere(driver) {
		plugin.state = unseen
	}
	return plugin
}

func isRegistered(driver string, node *storagev1.CSINode) bool {
	return slices.ContainsFunc(node.Spec.Drivers, func(d storagev1.CSINodeDriver) bool { return d.Name == driver })
}

func (p *Pass) isRegisteredAnywhere(driver string) bool {
	return slices.ContainsFunc(model.ListOf[*storagev1.CSINode](p, ""), func(node *storagev1.CSINode) bool { return isRegistered(driver, node) })
}

// mountFailure leads to the log of the driver that reports the error.
var mountFailure = &Check{When: Starting, Stage: Remarks, Run: perClaim(func(p *Pass, c rules.Claim) *model.Finding {
	event := p.kubeletsEvent()
	if p.Code != volumeNotMounting || c.Volume == nil || !strings.Contains(event.Message, strconv.Quote(c.VolumeName())) {
		return nil
	}
	f := &model.Finding{
		Because:  fmt.Sprintf("The volume of its claim %s does not mount there (%s)", c.Name, prose.Quoted(event.Message)),
		Outlook:  unlessItClears,
		Evidence: []model.Evidence{finding.SeenInEvent(p.Pod, event)}, Root: finding.PathOf(c.Object),
		Remedies: []model.Remedy{finding.Describe("mend what that message names, for the volume "+c.VolumeName()+" or on "+p.ownHost(), c.Volume)},
	}
	if client := clientFor(c.Volume); client != "" && components.MountHelperMissing.In(event.Message) {
		f.Headline, f.Root = finding.FirstFitting(p.ownHost()+" lacks a program that the volume needs", "Its node lacks a program that the volume needs"), finding.PathOf(p.node().Node)
		f.Because += ". So the node lacks " + client
		f.Evidence = append(f.Evidence, finding.Inferred(p.node().Node, "it lacks %s", client))
		f.Remedies = []model.Remedy{finding.Run("install "+client+" on every node that is to mount such volumes", "changes the nodes, or their image", "get", "nodes", "-o", "wide")}
		return f
	}
	if c.Volume.Spec.CSI == nil {
		return f
	}
	if strings.Contains(event.Message, "WaitForAttach") && p.lacksAttachment(c) {
		f.Headline = "The kubelet waits for an attachment that does not exist"
		f.Because = fmt.Sprintf("The kubelet waits for the volume of its claim %s to be attached, but no VolumeAttachment asks for that, so the attach controller likely takes it for attached already", c.Name)
		f.Remedies = []model.Remedy{finding.Run("have the pod recreated on another node, or restart kube-controller-manager, so that the volume is attached afresh", "leaves the volume's data alone", "get", "volumeattachments")}
		return f
	}
	if plugin := p.nodePlugin(c.Volume.Spec.CSI.Driver, p.node()); plugin.isBroken() {
		plugin.isWhy(f, ", since the driver's node plugin ")
	} else if !p.blameServer(f, c.VolumeName()) && plugin.pod != nil {
		f.Remedies = append(f.Remedies, finding.Logs("read what the driver's node plugin says of that volume", plugin.pod))
	}
	return f
})}

func (p *Pass) lacksAttachment(c rules.Claim) bool {
	isOwn := func(a *storagev1.VolumeAttachment) bool {
		return a.Spec.NodeName == p.Pod.Spec.NodeName && ptr.Deref(a.Spec.Source.PersistentVolumeName, "") == c.VolumeName()
	}
	isRefused := strings.Contains(p.kubeletsEvent().Message, "no relationship found between node") // The node authorizer's words for one that does not exist.
	return (isRefused || p.Cluster.Access[model.VolumeAttachments].State == model.Complete) && !slices.ContainsFunc(model.ListOf[*storagev1.VolumeAttachment](p, ""), isOwn)
}

// clientFor names what a node needs to mount a volume over the network. It is empty for other volumes.
func clientFor(volume *v1.PersistentVolume) string {
	switch source := volume.Spec.PersistentVolumeSource; {
	case source.ISCSI != nil:
		return "the iSCSI client (iscsiadm, from open-iscsi)"
	case source.NFS != nil:
		return "the NFS client (mount.nfs, from nfs-common or nfs-utils)"
	case source.RBD != nil, source.CephFS != nil:
		return "the Ceph client (from ceph-common)"
	case source.Glusterfs != nil:
		return "the GlusterFS client"
	case source.CSI != nil:
		return "a program that the driver " + source.CSI.Driver + " runs"
	default:
		return ""
	}
}
