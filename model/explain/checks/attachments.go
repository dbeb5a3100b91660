package checks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

var (
	heldElsewhere       = finding.Declare(finding.OnItsNode, "volume-attached-elsewhere", "another node has its volume, and will not let go")
	waitsForDetach      = finding.Declare(finding.OnItsNode, "waits-for-detach", "another node is letting go of its volume")
	limitOverstated     = finding.Declare(finding.OnItsNode, "attach-limit-overstated", "the machine can attach fewer volumes than its driver says")
	attachFails         = finding.Declare(finding.OnItsNode, "volume-attach-fails", "the driver reports an error when it attaches the volume")
	claimNeedsScheduler = finding.Declare(finding.OnItsNode, "claim-needs-scheduler", "its `nodeName` bypasses the scheduler, which its claim waits for")
)

// forcedDetach is how long Kubernetes waits for a node to let go of a volume whose pod is gone.
const forcedDetach = 6 * time.Minute

// attachedElsewhere finds a volume that one node can attach, and another node has.
var attachedElsewhere = &Check{When: Starting, Stage: Storage, Run: perClaim(func(p *Pass, c rules.Claim) *model.Finding {
	isReported := slices.ContainsFunc(p.events(), func(event model.Event) bool { return components.AttachedElsewhere.In(event.Message) }) && (p.Code == volumeNotMounting || p.Code == volumeHeldByOld)
	if c.Volume == nil || slices.Contains(c.Volume.Spec.AccessModes, v1.ReadWriteMany) || slices.Contains(c.Volume.Spec.AccessModes, v1.ReadOnlyMany) {
		return nil
	}
	attachments := model.Filter(model.ListOf[*storagev1.VolumeAttachment](p, ""), func(a *storagev1.VolumeAttachment) bool {
		return a.Status.Attached && ptr.Deref(a.Spec.Source.PersistentVolumeName, "") == c.VolumeName()
	})
	switch user := p.userElsewhere(c, ""); {
	case slices.ContainsFunc(attachments, func(a *storagev1.VolumeAttachment) bool { return a.Spec.NodeName == p.Pod.Spec.NodeName }):
	case attachments != nil:
		node := attachments[0].Spec.NodeName
		return p.heldVolume(c, node, p.userElsewhere(c, node), attachments[0])
	case isReported && user != nil:
		return p.heldVolume(c, user.Spec.NodeName, user, nil)
	}
	return nil
})}

// userElsewhere finds a pod that has the claim on a node, or returns nil. Without a name it takes any other node on which such a pod has started.
func (p *Pass) userElsewhere(c rules.Claim, node string) (user *v1.Pod) {
	for pod := range p.Cluster.Pods() {
		if pod.Namespace != p.Pod.Namespace || pod.Spec.NodeName == "" || pod.Spec.NodeName == p.Pod.Spec.NodeName {
			continue
		}
		isThere := pod.Spec.NodeName == node || node == "" && model.StageOf(pod) != model.Starting
		mounts := func(v v1.Volume) bool { return model.ClaimName(pod, &v) == c.Name }
		if isThere && slices.ContainsFunc(pod.Spec.Volumes, mounts) && (user == nil || model.ByStageThenAge(pod, user) < 0) {
			user = pod
		}
	}
	return user
}

// heldVolume takes the node that has the volume, the pod that uses it there and the attachment that says so. One of the last two may be nil.
func (p *Pass) heldVolume(c rules.Claim, node string, holder *v1.Pod, attachment *storagev1.VolumeAttachment) *model.Finding {
	host, isDown := p.Cluster.ShortName(node), p.isDown(node)
	f := &model.Finding{
		Code: heldElsewhere, Label: "volume attached elsewhere", Headline: "Its volume is still attached to " + host,
		Because:  fmt.Sprintf("Its claim %s can be attached to one node at a time, and is attached to %s", c.Name, host),
		Evidence: []model.Evidence{finding.Seen(c.Volume, "its access modes are %v", c.Volume.Spec.AccessModes)},
	}
	var detachError *storagev1.VolumeError
	if attachment != nil {
		detachError = attachment.Status.DetachError
		f.Evidence = append(f.Evidence, finding.Seen(attachment, "it is attached to %s", node))
		f.Remedies = []model.Remedy{finding.Describe("find out why the driver does not detach the volume from "+host, attachment)}
	}
	if holder != nil {
		f.Because += " for " + holder.Name
		f.Evidence = append(f.Evidence, finding.Seen(holder, "it has the claim, and is %s on %s", model.StageOf(holder), node))
	}
	isLeaving := holder == nil || holder.DeletionTimestamp != nil && !isDown
	willDetach := isLeaving && (holder != nil || isDown || attachment.DeletionTimestamp != nil)
	switch age := p.ageOf(p.Pod); {
	case willDetach && detachError == nil && age > 0 && age < forcedDetach:
		awaitDetach(f, "the pod's creation")
	case willDetach && detachError == nil && holder != nil && p.within(replay.Overdue, holder.DeletionTimestamp.Time):
		awaitDetach(f, "the end of "+holder.Name)
	case isDown:
		f.Headline += ", which is down"
		f.Root = model.ObjectRef{Kind: "Node", Name: node}.Path()
		f.Because += ". That node is down, so it cannot let go"
		if holder != nil {
			f.Remedies = []model.Remedy{p.isMachineOff(node), finding.Run("only once it is off, mark "+host+" out of service",
				"detaches all of that node's volumes by force, which corrupts them if it still runs", "taint", "node", node, v1.TaintNodeOutOfService+"=nodeshutdown:NoExecute")}
		}
	case holder == nil && detachError != nil:
		f.Because += ", where detaching it fails (" + prose.Quoted(detachError.Message) + ")"
	case holder == nil:
		f.Because += ", though no pod there uses it"
	case holder.DeletionTimestamp != nil:
		f.Because += ", which is stuck terminating"
		f.Remedies = []model.Remedy{finding.Describe("find out why "+holder.Name+" does not finish terminating", holder)}
	case p.owner.Kind == "Deployment" && p.owner.Owns(holder) && model.RevisionOf(holder) != model.RevisionOf(p.Pod):
		f.Code = volumeHeldByOld
		f.Label = "old pod has its volume"
		f.Headline = "An old pod holds its volume, and the rollout keeps that pod"
		f.Because += ". The rolling update keeps that old pod until this one is ready"
		f.Remedies = []model.Remedy{p.useRecreate()}
	default:
		f.Remedies = []model.Remedy{finding.Run("give each pod a claim of its own, use a ReadWriteMany volume, or keep them on one node", "needs a new volume, or ties the pods to one node",
			"describe", "pvc", c.Name, "-n", p.Pod.Namespace)}
	}
	return f
}

// awaitDetach turns a finding into the advice to wait. since is what the time limit counts from.
func awaitDetach(f *model.Finding, since string) {
	f.Code = waitsForDetach
	f.Advice = model.Wait
	f.Label = "waits for its volume"
	f.Outlook = model.Outlook{Words: "Wait for the volume to be detached there; act if that takes over " + prose.Span(forcedDetach) + " from " + since + "."}
}

func (p *Pass) useRecreate() model.Remedy {
	remedy := finding.Run("set the strategy to Recreate, so that the old pod lets go first", "stops the old pod before the new one starts, in this rollout and in each later one",
		"edit", p.owner.Ref(), "-n", p.Pod.Namespace)
	if p.owner.IsRead() {
		remedy.Target = p.owner.Object
		remedy.Edit = func(object model.Object) {
			object.(*appsv1.Deployment).Spec.Strategy = appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}
		}
	}
	return remedy
}

// claimNeverProvisioned needs no sign that nodeName was set by hand: the scheduler would not have bound the pod before its claims.
var claimNeverProvisioned = &Check{When: Starting, Stage: Storage, YieldsTo: []*Check{attachedElsewhere, driverNotOnOwnNode}, Run: perClaim(whyNeverProvisioned)}

func whyNeverProvisioned(p *Pass, c rules.Claim) *model.Finding {
	if !c.WaitsForNode() || selectedNodeOf(c) != "" || p.Advice != model.Act && !model.BypassedScheduler(p.Pod) {
		return nil
	}
	return &model.Finding{
		Code: claimNeedsScheduler, Label: "claim never bound", Headline: "Its nodeName bypasses the scheduler, so its claim gets no volume",
		Because:  fmt.Sprintf("Its nodeName bypasses the scheduler, and its claim %s gets a volume only when the scheduler picks a node (WaitForFirstConsumer)", c.Name),
		Evidence: []model.Evidence{finding.Seen(c.Class, "it is WaitForFirstConsumer"), finding.Seen(c.Object, "it has no volume, and no selected-node annotation")},
		Remedies: []model.Remedy{finding.EditOwner("replace nodeName with a nodeSelector for "+v1.LabelHostname+"="+p.Pod.Spec.NodeName, "recreates the workload's pods", p.Pod)},
	}
}

// attachFailure goes by the last word of the attach controller on each volume.
var attachFailure = &Check{When: Starting, Stage: Storage, YieldsTo: []*Check{attachedElsewhere, claimNeverProvisioned, driverNotOnOwnNode}, Run: perClaim(whyNotAttached)}

func whyNotAttached(p *Pass, c rules.Claim) *model.Finding {
	event := model.LastEvent(p.events(), func(event model.Event) bool {
		return strings.HasSuffix(event.Reason, "AttachVolume") && strings.Contains(event.Message, strconv.Quote(c.VolumeName()))
	})
	if c.Volume == nil || event == nil || event.Reason != "FailedAttachVolume" || p.Code != volumeNotMounting {
		return nil
	}
	host, message := p.ownHost(), prose.Quoted(event.Message)
	f := &model.Finding{
		Code: attachFails, Label: "volume does not attach", Headline: "Its volume does not attach to " + host,
		Because:  fmt.Sprintf("The volume of its claim %s does not attach there (%s)", c.Name, message),
		Evidence: []model.Evidence{finding.SeenInEvent(p.Pod, *event)},
		Remedies: []model.Remedy{finding.Describe("mend what the driver reports for the volume "+c.VolumeName(), c.Volume)}, Root: finding.PathOf(c.Object),
	}
	switch {
	case components.AttachedElsewhere.In(event.Message): // No object that can be read shows which node has it.
		f.Code = heldElsewhere
		f.Headline = "Its volume is still attached to another node"
		f.Because = fmt.Sprintf("Its claim %s can be attached to one node at a time, and is attached to another (%s)", c.Name, message)
		f.Remedies = []model.Remedy{finding.Look("find out which node has the volume "+c.VolumeName()+", and what uses it there", "get", "volumeattachments")}
		if age := p.ageOf(p.Pod); age > 0 && age < forcedDetach {
			awaitDetach(f, "the pod's creation")
		}
	case components.AttachLimit.In(event.Message):
		f.Code = limitOverstated
		f.Headline = host + " can attach no more volumes"
		f.Because = fmt.Sprintf("That machine can attach no more volumes (%s), though its driver told the scheduler that it could", message)
		f.Remedies = []model.Remedy{finding.Run("have the driver report the true limit of "+host+"; until then, cordon that node and recreate the pod", "takes that node out of use meanwhile",
			"get", "csinode", p.Pod.Spec.NodeName, "-o", "yaml")}
	case c.Volume.Spec.CSI != nil:
		if controller := p.provisionerOf(c.Volume.Spec.CSI.Driver); controller.isBroken() {
			controller.isWhy(f, ", since the driver's controller ")
		} else if !p.blameServer(f, c.VolumeName()) && controller.pod != nil {
			f.Remedies = append(f.Remedies, finding.Logs("read what the driver's controller says of that volume", controller.pod))
		}
	}
	return f
}
