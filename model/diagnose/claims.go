package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// claim is a pod's volume claim with the objects that it names. One that does not exist is nil.
type claim struct {
	name      string
	ephemeral bool
	object    *v1.PersistentVolumeClaim
	volume    *v1.PersistentVolume
	class     *storagev1.StorageClass
}

func (s *CycleInput) claimsOf(pod *v1.Pod) []claim {
	var claims []claim
	for i := range pod.Spec.Volumes {
		var c claim
		switch volume := &pod.Spec.Volumes[i]; {
		case volume.PersistentVolumeClaim != nil:
			c.name = volume.PersistentVolumeClaim.ClaimName
		case volume.Ephemeral != nil:
			c.name, c.ephemeral = ephemeral.VolumeClaimName(pod, volume), true
		default:
			continue
		}
		c.object, _ = s.Informers.Core().V1().PersistentVolumeClaims().Lister().PersistentVolumeClaims(pod.Namespace).Get(c.name)
		if c.volumeName() != "" {
			c.volume, _ = s.Informers.Core().V1().PersistentVolumes().Lister().Get(c.volumeName())
		}
		if c.className() != "" {
			c.class, _ = s.Informers.Storage().V1().StorageClasses().Lister().Get(c.className())
		}
		claims = append(claims, c)
	}
	return claims
}

// OwnVolumes names the volumes that are bound to the pod's claims.
func (s *CycleInput) OwnVolumes() []string {
	return slices.DeleteFunc(model.Map(s.claimsOf(s.Pod), claim.volumeName), func(name string) bool { return name == "" })
}

// UnboundClaims names the pod's claims that exist, and have no volume.
func (s *CycleInput) UnboundClaims() (names []string) {
	for _, c := range s.claimsOf(s.Pod) {
		if c.object != nil && c.volumeName() == "" {
			names = append(names, c.name)
		}
	}
	return names
}

func (c claim) volumeName() string {
	if c.object == nil {
		return ""
	}
	return c.object.Spec.VolumeName
}

func (c claim) className() string {
	if c.object == nil {
		return ""
	}
	return volumehelper.GetPersistentVolumeClaimClass(c.object)
}

// waitsForNode reports whether the claim gets its volume only once the pod has a node.
func (c claim) waitsForNode() bool {
	return c.volumeName() == "" && c.class != nil &&
		ptr.Deref(c.class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}

// explainClaims finds the claims that no node could use.
func explainClaims(s *CycleInput) []model.Reason {
	var reasons []model.Reason
	for _, c := range s.claimsOf(s.Pod) {
		if state, detail := c.trouble(s.Pod); state != "" {
			reasons = append(reasons, fact{"claim " + state, "claim " + state, "claim " + c.name + " " + detail, elsewhere})
		}
	}
	return reasons
}

const unbound = "not bound"

// trouble gives a word and a predicate for what keeps the claim from any use, or nothing.
func (c claim) trouble(pod *v1.Pod) (state, detail string) {
	switch {
	case c.object == nil && c.ephemeral:
		return "missing", "has not been created yet by the ephemeral volume controller"
	case c.object == nil:
		return "missing", "does not exist in namespace " + pod.Namespace
	case c.object.DeletionTimestamp != nil:
		return "being deleted", "is being deleted"
	case c.ephemeral && ephemeral.VolumeIsForPod(pod, c.object) != nil:
		return "not the pod's", "has the name that an ephemeral volume needs, but was not created for this pod"
	case c.object.Status.Phase == v1.ClaimLost || c.volumeName() != "" && c.volume == nil:
		return "lost its volume", fmt.Sprintf("is bound to volume %s, which does not exist", c.volumeName())
	case c.volumeName() != "" && !metav1.HasAnnotation(c.object.ObjectMeta, volumehelper.AnnBindCompleted):
		return unbound, fmt.Sprintf("names volume %s, but has not been bound to it", c.volumeName())
	case c.volumeName() != "" || c.waitsForNode():
		return "", ""
	case c.className() == "":
		return unbound, "is not bound, and names no storage class that could provision a volume"
	case c.class == nil:
		return unbound, fmt.Sprintf("is not bound, and its storage class %s does not exist", c.className())
	default:
		return unbound, fmt.Sprintf("is not bound, and its storage class %s (%s) has not provisioned a volume for it", c.className(), c.class.Provisioner)
	}
}
