package rootcause

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the other ways in which a pod's own node does not get its volume.
const (
	AttachLimitOverstated model.Code = "attach-limit-overstated"
	AttachFails           model.Code = "volume-attach-fails"
	ClaimNeedsScheduler   model.Code = "claim-needs-scheduler"
)

// UnattachedVolume is one of those.
type UnattachedVolume struct {
	model.Code
	Claim evidence.Claim
	Pod   *v1.Pod
	// Event is the failure to attach it.
	Event model.Event
	// Controller is the driver's. It is set only if it is broken.
	Controller Component
}

var attachLimit = regexp.MustCompile(`(?i)ResourceExhausted|max(imum)? (number of )?(data )?(volumes|disks)|(attachment|volume) ?limit ?(exceeded|reached)|too many (volumes|disks)|no (more )?device names`)

func (s *search) attachFailure() model.Cause {
	for _, event := range slices.Backward(s.events()) {
		for _, c := range s.claims() {
			switch isAbout := c.Volume != nil && strings.Contains(event.Message, strconv.Quote(c.VolumeName())); {
			case !isAbout:
			case event.Reason == "SuccessfulAttachVolume":
				return nil
			case event.Reason == "FailedAttachVolume" && s.Cause.CauseCode() == diagnose.VolumeNotMounting:
				return s.explainAttachFailure(c, event)
			}
		}
	}
	return nil
}

func (s *search) explainAttachFailure(c evidence.Claim, event model.Event) UnattachedVolume {
	u := UnattachedVolume{Code: AttachFails, Claim: c, Pod: s.Pod, Event: event}
	if attachLimit.MatchString(event.Message) {
		u.Code = AttachLimitOverstated
	} else if c.Volume.Spec.CSI != nil {
		if controller := s.controllerOf(c.Volume.Spec.CSI.Driver); controller.IsBroken() {
			u.Controller = controller
		}
	}
	return u
}

// claimNeverProvisioned needs no sign that nodeName was set by hand: the scheduler would not have bound the pod before its claims.
func (s *search) claimNeverProvisioned() model.Cause {
	for _, c := range s.claims() {
		if c.WaitsForNode() && c.Object.Annotations[volumehelper.AnnSelectedNode] == "" && (s.Advice == model.Act || model.BypassedScheduler(s.Pod)) {
			return UnattachedVolume{Code: ClaimNeedsScheduler, Claim: c, Pod: s.Pod}
		}
	}
	return nil
}

func (u UnattachedVolume) steps() []Step {
	node, owner := u.Pod.Spec.NodeName, model.WorkloadOf(u.Pod)
	switch {
	case u.Code == ClaimNeedsScheduler:
		return []Step{byHand("replace nodeName with a nodeSelector for "+v1.LabelHostname+"="+node, "recreates the workload's pods", "get", owner.Ref(), "-n", owner.Namespace, "-o", "yaml")}
	case u.Code == AttachLimitOverstated:
		return []Step{byHand("have the driver report the true limit of "+node+"; until then, cordon that node and recreate the pod", "takes that node out of use meanwhile", "get", "csinode", node, "-o", "yaml")}
	case u.Controller.Role != "":
		return u.Controller.steps()
	default:
		return []Step{describe("mend what the driver reports for the volume "+u.Claim.VolumeName(), u.Claim.Volume)}
	}
}
