package report

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/rootcause"
)

func driverTrouble(c rootcause.DriverTrouble) explanation {
	claim, component := c.Claim, c.Component
	e := explanation{label: "storage driver", headline: firstThatFits(blame(component), "Its storage driver "+briefState(component))}
	waits := fmt.Sprintf("Its claim %s has waited%s for %s to make a volume", claim.Name, forSpan(c.Waited), c.Driver)
	switch c.Code {
	case rootcause.DriverNotOnNode:
		e.because = fmt.Sprintf("Its claim %s needs the driver %s, which is not registered on %s: its node plugin %s", claim.Name, c.Driver, component.Node, stateOfComponent(component))
		e.evidence = []Evidence{about(claim.Volume, Seen, "its driver is %s", c.Driver), {"csinode/" + component.Node, "it does not list that driver", Seen}}
		if c.KubeletDirectory != "" {
			e.headline = firstThatFits("The driver "+c.Driver+" runs, but has not registered", "Its storage driver runs, but has not registered")
			e.because = fmt.Sprintf("Its claim %s needs the driver %s, which runs there but has not registered. It looks for the kubelet in %s, which is likely not this kubelet's directory", claim.Name, c.Driver, c.KubeletDirectory)
		}
	case rootcause.SharingUnsupported:
		e.label = "cannot be shared"
		e.headline = firstThatFits("The class "+claim.Class.Name+" cannot make a ReadWriteMany volume", "Its class cannot make a ReadWriteMany volume")
		e.because = fmt.Sprintf("Its claim %s asks for the access mode ReadWriteMany, which %s refuses", claim.Name, c.Driver)
		e.evidence = []Evidence{about(claim.Object, Seen, "its event ProvisioningFailed says: %s", quoted(c.Message))}
	case rootcause.CapacityUnpublished:
		e.headline = "No capacity is published for the class " + claim.Class.Name
		e.because = fmt.Sprintf("The driver %s has storageCapacity on, but has published no CSIStorageCapacity for the class %s, which the scheduler takes as no room anywhere", c.Driver, claim.Class.Name)
		e.evidence = []Evidence{{"csidriver/" + c.Driver, "it has storageCapacity: true", Seen}, {"csistoragecapacities", "none is for the class " + claim.Class.Name, Seen}}
		if !component.IsBroken() {
			return e
		}
		e.because += ". Its provisioner " + stateOfComponent(component)
	case rootcause.DriverNotInstalled:
		e.because = waits + ", and that driver does not seem to be installed"
		e.evidence = []Evidence{about(claim.Class, Seen, "its provisioner is %s", claim.Class.Provisioner)}
		if !strings.Contains(c.Driver, "/") {
			e.evidence = append(e.evidence, Evidence{"csidrivers,csinodes", "none has " + c.Driver, Seen})
		}
		if claim.Class.Provisioner != c.Driver {
			e.because += "; Kubernetes hands " + claim.Class.Provisioner + " to it"
		}
	default:
		e.because = waits + ". Its provisioner " + stateOfComponent(component)
		e.evidence = []Evidence{about(claim.Object, Seen, "it has had no volume%s", forSpan(c.Waited))}
	}
	e.evidence = slices.Concat(e.evidence, evidenceOfComponent(component))
	return e
}

func volumes(c rootcause.Volumes) explanation {
	claim := c.Claims[0]
	switch c.Code {
	case rootcause.ClaimsApart, rootcause.VolumeOutsideRules:
		return claimsApart(c)
	case rootcause.VolumeTaken:
		ref := c.Volume.Spec.ClaimRef
		e := explanation{label: "volume is another's", headline: "Its volume belongs to another claim"}
		e.because = fmt.Sprintf("Its claim %s names the volume %s, which belongs to the claim %s/%s", claim.Name, c.Volume.Name, ref.Namespace, ref.Name)
		if c.Volume.Status.Phase == v1.VolumeReleased {
			e.headline = "The volume that would suit it is kept for a deleted claim"
			e.because = fmt.Sprintf("The volume %s is Released: it is kept for an earlier claim %s/%s, with its data, and is given to no other", c.Volume.Name, ref.Namespace, ref.Name)
		}
		e.evidence = []Evidence{about(c.Volume, Seen, "it is %s, and its claimRef is %s/%s", c.Volume.Status.Phase, ref.Namespace, ref.Name)}
		return e
	}
	node := c.Places[0]
	e := explanation{label: "volume's node is gone", headline: "Its volume is on " + node + ", which is not in the cluster"}
	if claim.Volume == nil {
		e.headline = "Its claim waits for " + node + ", which is not in the cluster"
		e.because = fmt.Sprintf("The scheduler once chose %s for the claim %s, and that node is no longer in the cluster", node, claim.Name)
		e.evidence = []Evidence{about(claim.Object, Seen, "its selected-node annotation is %s", node)}
	} else {
		e.because = fmt.Sprintf("That claim is bound to the volume %s on the disk of %s, which is no longer in the cluster, and a bound claim never moves", claim.VolumeName(), node)
		e.evidence = []Evidence{about(claim.Volume, Seen, "its node affinity names %s", node)}
	}
	e.evidence = append(e.evidence, Evidence{"nodes", "none has that name", Seen})
	return e
}

func claimsApart(c rootcause.Volumes) explanation {
	e := explanation{label: "claims far apart", headline: firstThatFits("Its volumes are in "+model.List(c.Places, 3), "Its volumes are in different places"), because: "No node is in both places"}
	if c.Code == rootcause.VolumeOutsideRules {
		e.label = "volume ruled out"
		e.headline = firstThatFits("Its volume is in "+c.Places[0]+", which its own rules exclude", "Its own rules keep it away from its volume")
		e.because = "Its nodeSelector or affinity allows no node there"
	}
	for i, claim := range c.Claims {
		e.evidence = append(e.evidence, about(claim.Volume, Seen, "it is the volume of %s, and is in %s", claim.Name, c.Places[i]))
	}
	if class := c.Claims[len(c.Claims)-1].Class; class != nil && ptr.Deref(class.VolumeBindingMode, storagev1.VolumeBindingImmediate) == storagev1.VolumeBindingImmediate {
		e.because += ": the class " + class.Name + " makes a volume at once, without regard to the pod"
		e.evidence = append(e.evidence, about(class, Seen, "its volumeBindingMode is Immediate"))
	}
	return e
}

func heldVolume(c rootcause.HeldVolume) explanation {
	e := explanation{label: "volume attached elsewhere", headline: "Its volume is still attached to " + c.Node}
	e.because = fmt.Sprintf("Its claim %s can be attached to one node at a time, and is attached to %s", c.Claim.Name, c.Node)
	e.evidence = []Evidence{about(c.Claim.Volume, Seen, "its access modes are %v", c.Claim.Volume.Spec.AccessModes)}
	if c.Attachment != nil {
		e.evidence = append(e.evidence, about(c.Attachment, Seen, "it is attached to %s", c.Node))
	}
	if c.Holder != nil {
		e.because += " for " + c.Holder.Name
		e.evidence = append(e.evidence, about(c.Holder, Seen, "it has the claim, and is %s on %s", model.StageOf(c.Holder), c.Holder.Spec.NodeName))
	}
	switch {
	case c.Code == rootcause.WaitsForDetach:
		e.label = "waits for its volume"
		e.advice = "Wait for the volume to be detached there; act if that takes over " + span(rootcause.ForcedDetach) + " from the pod's creation."
	case c.Code == diagnose.VolumeHeldByOld:
		e.label, e.headline = "old pod has its volume", "An old pod holds its volume, and the rollout keeps that pod"
		e.because += ". The rolling update keeps that old pod until this one is ready"
	case c.IsDown:
		e.headline = "Its volume is still attached to " + c.Node + ", which is down"
		e.because += ". That node is down, so it cannot let go"
	case c.Holder == nil && c.Attachment.Status.DetachError != nil:
		e.because += ", where detaching it fails (" + quoted(c.Attachment.Status.DetachError.Message) + ")"
	case c.Holder == nil:
		e.because += ", though no pod there uses it"
	case c.Holder.DeletionTimestamp != nil:
		e.because += ", which is stuck terminating"
	}
	return e
}

func unattachedVolume(c rootcause.UnattachedVolume) explanation {
	node, message := c.Pod.Spec.NodeName, quoted(c.Event.Message)
	e := explanation{label: "volume does not attach", headline: "Its volume does not attach to " + node, evidence: []Evidence{about(c.Pod, Seen, "its event %s says: %s", c.Event.Reason, message)}}
	e.because = fmt.Sprintf("The volume of its claim %s does not attach there (%s)", c.Claim.Name, message)
	switch {
	case c.Code == rootcause.ClaimNeedsScheduler:
		e.label, e.headline = "claim never bound", "Its nodeName bypasses the scheduler, so its claim gets no volume"
		e.because = fmt.Sprintf("Its nodeName bypasses the scheduler, and its claim %s gets a volume only when the scheduler picks a node (WaitForFirstConsumer)", c.Claim.Name)
		e.evidence = []Evidence{about(c.Claim.Class, Seen, "it is WaitForFirstConsumer"), about(c.Claim.Object, Seen, "it has no volume, and no selected-node annotation")}
	case c.Code == rootcause.AttachLimitOverstated:
		e.headline = node + " can attach no more volumes"
		e.because = fmt.Sprintf("That machine can attach no more volumes (%s), though its driver told the scheduler that it could", message)
	case c.Controller.Role != "":
		e.because += ", since the driver's controller " + stateOfComponent(c.Controller)
		e.evidence = append(e.evidence, evidenceOfComponent(c.Controller)...)
	}
	return e
}

func unreadySource(c rootcause.UnreadySource) explanation {
	state := "is not ready"
	if !c.Exists {
		state = "does not exist"
	}
	e := explanation{label: "claim's source", headline: firstThatFits("Its claim is a copy of "+c.Source.Name+", which "+state, "The source of its claim "+state)}
	if c.Class != "" {
		state += " (its VolumeSnapshotClass is " + c.Class + ")"
	}
	if c.Error != "" {
		state += ": " + quoted(c.Error)
	}
	e.because = fmt.Sprintf("Its claim %s is to be a copy of the %s %s, which %s", c.Claim.Name, c.Source.Kind, c.Source.Name, state)
	e.evidence = []Evidence{about(c.Claim.Object, Seen, "its dataSource is %s", c.Source.Ref()), {c.Source.Namespace + "/" + c.Source.Ref(), "it " + state, Seen}}
	return e
}
