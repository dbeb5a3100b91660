package evidence

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// Claim is a pod's volume claim with the objects that it names. One that does not exist is nil.
type Claim struct {
	Name      string
	Ephemeral bool
	Object    *v1.PersistentVolumeClaim
	Volume    *v1.PersistentVolume
	Class     *storagev1.StorageClass
}

func (in *CycleInput) ClaimsOf(pod *v1.Pod) []Claim {
	var claims []Claim
	for i := range pod.Spec.Volumes {
		var c Claim
		switch volume := &pod.Spec.Volumes[i]; {
		case volume.PersistentVolumeClaim != nil:
			c.Name = volume.PersistentVolumeClaim.ClaimName
		case volume.Ephemeral != nil:
			c.Name, c.Ephemeral = ephemeral.VolumeClaimName(pod, volume), true
		default:
			continue
		}
		c.Object, _ = in.Informers.Core().V1().PersistentVolumeClaims().Lister().PersistentVolumeClaims(pod.Namespace).Get(c.Name)
		if c.VolumeName() != "" {
			c.Volume, _ = in.Informers.Core().V1().PersistentVolumes().Lister().Get(c.VolumeName())
		}
		if c.ClassName() != "" {
			c.Class, _ = in.Informers.Storage().V1().StorageClasses().Lister().Get(c.ClassName())
		}
		claims = append(claims, c)
	}
	return claims
}

// OwnVolumes names the volumes that are bound to the pod's claims.
func (in *CycleInput) OwnVolumes() []string {
	return slices.DeleteFunc(model.Map(in.ClaimsOf(in.Pod), Claim.VolumeName), func(name string) bool { return name == "" })
}

// UnboundClaims names the pod's claims that exist, and have no volume.
func (in *CycleInput) UnboundClaims() (names []string) {
	for _, c := range in.ClaimsOf(in.Pod) {
		if c.Object != nil && c.VolumeName() == "" {
			names = append(names, c.Name)
		}
	}
	return names
}

func (c Claim) VolumeName() string {
	if c.Object == nil {
		return ""
	}
	return c.Object.Spec.VolumeName
}

func (c Claim) ClassName() string {
	if c.Object == nil {
		return ""
	}
	return volumehelper.GetPersistentVolumeClaimClass(c.Object)
}

// waitsForNode reports whether the claim gets its volume only once the pod has a node.
func (c Claim) waitsForNode() bool {
	return c.VolumeName() == "" && c.Class != nil &&
		ptr.Deref(c.Class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}
