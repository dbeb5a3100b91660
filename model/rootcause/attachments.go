package rootcause

import (
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of a volume that one node can attach, and another node has. diagnose.VolumeHeldByOld is a third.
const (
	AttachedElsewhere model.Code = "volume-attached-elsewhere"
	WaitsForDetach    model.Code = "waits-for-detach"
)

// ForcedDetach is how long Kubernetes waits for a node to let go of a volume whose pod is gone.
const ForcedDetach = 6 * time.Minute

// HeldVolume is such a volume.
type HeldVolume struct {
	model.Code
	Claim evidence.Claim
	// Node has the volume. IsDown means that it is not ready, or gone.
	Node   string
	IsDown bool
	// Holder is the pod that uses it there, and Attachment the object that says so. One of them may be nil.
	Holder     *v1.Pod
	Attachment *storagev1.VolumeAttachment
	Pod        *v1.Pod
	// Deployment is the pod's, or nil.
	Deployment *appsv1.Deployment
}

// Waits is true while the other node is expected to detach the volume.
func (h HeldVolume) Waits() bool { return h.Code == WaitsForDetach }

func (s *search) attachedElsewhere() model.Cause {
	isReported := slices.ContainsFunc(s.events(), func(event model.Event) bool { return strings.Contains(event.Message, "Multi-Attach") }) &&
		slices.Contains([]model.Code{diagnose.VolumeNotMounting, diagnose.VolumeHeldByOld}, s.Cause.CauseCode())
	for _, c := range s.claims() {
		if c.Volume == nil || slices.Contains(c.Volume.Spec.AccessModes, v1.ReadWriteMany) || slices.Contains(c.Volume.Spec.AccessModes, v1.ReadOnlyMany) {
			continue
		}
		held := HeldVolume{Code: AttachedElsewhere, Claim: c, Pod: s.Pod, Holder: s.userElsewhere(c, "")}
		attachments := model.Filter(model.ListOf[*storagev1.VolumeAttachment](s, ""), func(a *storagev1.VolumeAttachment) bool {
			return a.Status.Attached && ptr.Deref(a.Spec.Source.PersistentVolumeName, "") == c.VolumeName()
		})
		switch {
		case slices.ContainsFunc(attachments, func(a *storagev1.VolumeAttachment) bool { return a.Spec.NodeName == s.Pod.Spec.NodeName }):
			continue
		case attachments != nil:
			held.Attachment = attachments[0]
			held.Node = attachments[0].Spec.NodeName
			held.Holder = s.userElsewhere(c, held.Node)
		case isReported && held.Holder != nil:
			held.Node = held.Holder.Spec.NodeName
		default:
			continue
		}
		return s.classifyHeldVolume(held)
	}
	return nil
}

// userElsewhere finds a pod that has the claim on a node, or returns nil. Without a name it takes any other node on which such a pod has started.
func (s *search) userElsewhere(c evidence.Claim, node string) *v1.Pod {
	var users []*v1.Pod
	for pod := range s.Cluster.Pods() {
		if pod.Namespace != s.Pod.Namespace || pod.Spec.NodeName == "" || pod.Spec.NodeName == s.Pod.Spec.NodeName {
			continue
		}
		if (pod.Spec.NodeName == node || node == "" && model.StageOf(pod) != model.Starting) &&
			slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return model.ClaimName(pod, &v) == c.Name }) {
			users = append(users, pod)
		}
	}
	if users == nil {
		return nil
	}
	return slices.MinFunc(users, model.ByStageThenAge)
}

// classifyHeldVolume tells a detach that is under way, and a rollout that waits for itself, from any other held volume.
func (s *search) classifyHeldVolume(held HeldVolume) HeldVolume {
	node := s.Cluster.Node(held.Node)
	held.IsDown = node == nil || node.Readiness() == model.NotReady
	if !s.owner.Inferred {
		held.Deployment = model.As[*appsv1.Deployment](s.owner.Object)
	}
	age := s.age(s.Pod.CreationTimestamp.Time)
	isLeaving := held.Holder == nil || held.Holder.DeletionTimestamp != nil && !held.IsDown
	willDetach := isLeaving && (held.Holder != nil || held.IsDown || held.Attachment.DeletionTimestamp != nil)
	detachFails := held.Attachment != nil && held.Attachment.Status.DetachError != nil
	switch {
	case willDetach && !detachFails && age > 0 && age < ForcedDetach:
		held.Code = WaitsForDetach
	case !isLeaving && !held.IsDown && s.owner.Kind == "Deployment" && s.owner.Owns(held.Holder) && model.RevisionOf(held.Holder) != model.RevisionOf(s.Pod):
		held.Code = diagnose.VolumeHeldByOld
	}
	return held
}

func (h HeldVolume) steps() []Step {
	const recreate = "set the strategy to Recreate, so that the old pod lets go first"
	const hasDowntime = "stops the old pod before the new one starts, in this rollout and in each later one"
	switch {
	case h.Code == diagnose.VolumeHeldByOld && h.Deployment != nil:
		return []Step{{
			Summary: recreate, Cost: hasDowntime, Target: h.Deployment,
			Edit: func(object model.Object) {
				object.(*appsv1.Deployment).Spec.Strategy = appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}
			},
		}}
	case h.Code == diagnose.VolumeHeldByOld:
		return []Step{{Summary: recreate, Cost: hasDowntime, Kubectl: []string{"edit", model.WorkloadOf(h.Pod).Ref(), "-n", h.Pod.Namespace}}}
	case h.IsDown && h.Holder != nil:
		return []Step{look("find out whether the machine of "+h.Node+" is off, or bring it back", "describe", "node", h.Node), {
			Summary: "only once it is off, mark " + h.Node + " out of service", Cost: "detaches all of that node's volumes by force, which corrupts them if it still runs",
			Kubectl: []string{"taint", "node", h.Node, v1.TaintNodeOutOfService + "=nodeshutdown:NoExecute"},
		}}
	case h.Holder == nil:
		return []Step{describe("find out why the driver does not detach the volume from "+h.Node, h.Attachment)}
	case h.Holder.DeletionTimestamp != nil:
		return []Step{describe("find out why "+h.Holder.Name+" does not finish terminating", h.Holder)}
	default:
		return []Step{byHand("give each pod a claim of its own, use a ReadWriteMany volume, or keep them on one node", "needs a new volume, or ties the pods to one node",
			"describe", "pvc", h.Claim.Name, "-n", h.Pod.Namespace)}
	}
}
