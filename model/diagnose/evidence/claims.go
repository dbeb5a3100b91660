package evidence

import (
	"cmp"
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

// Claim is a pod's volume claim with the objects that it names. One that does not exist is nil.
type Claim struct {
	Name      string
	Ephemeral bool
	Object    *v1.PersistentVolumeClaim
	Volume    *v1.PersistentVolume
	Class     *storagev1.StorageClass
}

// ClaimsOf lists a pod's volume claims, generic ephemeral ones too.
func (in *CycleInput) ClaimsOf(pod *v1.Pod) []Claim { return ClaimsOf(in.Objects, pod) }

// ClaimsOf is the same outside a cycle.
func ClaimsOf(objects model.Objects, pod *v1.Pod) []Claim {
	var claims []Claim
	for i := range pod.Spec.Volumes {
		var c Claim
		switch volume := &pod.Spec.Volumes[i]; {
		case volume.PersistentVolumeClaim != nil:
			c.Name = volume.PersistentVolumeClaim.ClaimName
		case volume.Ephemeral != nil:
			c.Name = ephemeral.VolumeClaimName(pod, volume)
			c.Ephemeral = true
		default:
			continue
		}
		c.Object = model.As[*v1.PersistentVolumeClaim](objects.Get(model.VolumeClaims, pod.Namespace, c.Name))
		if c.VolumeName() != "" {
			c.Volume = model.As[*v1.PersistentVolume](objects.Get(model.Volumes, "", c.VolumeName()))
		}
		if c.ClassName() != "" {
			c.Class = model.As[*storagev1.StorageClass](objects.Get(model.StorageClasses, "", c.ClassName()))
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

// VolumeName is empty for a claim that is missing or unbound.
func (c Claim) VolumeName() string {
	if c.Object == nil {
		return ""
	}
	return c.Object.Spec.VolumeName
}

// ClassName is empty for a claim that is missing or has no class.
func (c Claim) ClassName() string {
	if c.Object == nil {
		return ""
	}
	return volumehelper.GetPersistentVolumeClaimClass(c.Object)
}

// WaitsForNode reports whether the claim gets its volume only once the pod has a node.
func (c Claim) WaitsForNode() bool {
	return c.VolumeName() == "" && c.Class != nil &&
		ptr.Deref(c.Class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}

// The codes of what can be wrong with a volume or device claim.
const (
	ClaimMissing       model.Code = "claim-missing"
	ClaimUnbound       model.Code = "claim-unbound"
	ClaimUnusable      model.Code = "claim-unusable"
	NoVolume           model.Code = "no-volume"
	VolumeInUse        model.Code = "volume-in-use"
	NoDevice           model.Code = "no-free-device"
	DeviceElsewhere    model.Code = "device-elsewhere"
	DeviceClaimMissing model.Code = "device-claim-missing"
	DeviceClassMissing model.Code = "device-class-missing"
)

var claimTopics = map[model.Code]string{
	ClaimMissing: "claim missing", ClaimUnbound: "claim not bound", ClaimUnusable: "claim unusable", NoVolume: "no volume to bind", VolumeInUse: "volume in use",
	NoDevice: "no free device", DeviceElsewhere: "device elsewhere", DeviceClaimMissing: "device claim missing", DeviceClassMissing: "device class missing",
}

// ClaimProblem is a reason from the storage and device rules.
type ClaimProblem struct {
	Code model.Code
	// Claim names the volume claim, if it is about one.
	Claim         string
	brief, detail string
	distance      float64
}

func (p ClaimProblem) Topic() string     { return claimTopics[p.Code] }
func (p ClaimProblem) Brief() string     { return cmp.Or(p.brief, p.Topic()) }
func (p ClaimProblem) Detail() string    { return p.detail }
func (p ClaimProblem) Distance() float64 { return p.distance }

// explainClaims finds the volume claims that no node could use.
func explainClaims(in *CycleInput) []model.Reason {
	var reasons []model.Reason
	for _, c := range in.ClaimsOf(in.Pod) {
		if code, detail := c.Problem(in.Pod); code != "" {
			reasons = append(reasons, ClaimProblem{code, c.Name, "", "claim " + c.Name + " " + detail, elsewhere})
		}
	}
	return reasons
}

// Problem gives the code of what keeps the claim from any use, and the rest of a sentence about it. Both are empty if nothing does.
func (c Claim) Problem(pod *v1.Pod) (code model.Code, detail string) {
	switch {
	case c.Object == nil && c.Ephemeral:
		return ClaimMissing, "has not been created yet by the ephemeral volume controller"
	case c.Object == nil:
		return ClaimMissing, "does not exist in namespace " + pod.Namespace
	case c.Object.DeletionTimestamp != nil:
		return ClaimUnusable, "is being deleted"
	case c.Ephemeral && ephemeral.VolumeIsForPod(pod, c.Object) != nil:
		return ClaimUnusable, "has the name that an ephemeral volume needs, but was not created for this pod"
	case c.Object.Status.Phase == v1.ClaimLost || c.VolumeName() != "" && c.Volume == nil:
		return ClaimUnusable, fmt.Sprintf("is bound to volume %s, which does not exist", c.VolumeName())
	case c.VolumeName() != "" && !metav1.HasAnnotation(c.Object.ObjectMeta, volumehelper.AnnBindCompleted):
		return ClaimUnbound, fmt.Sprintf("names volume %s, but has not been bound to it", c.VolumeName())
	case c.VolumeName() != "" || c.WaitsForNode():
		return "", ""
	case c.ClassName() == "":
		return ClaimUnbound, "is not bound, and names no storage class that could provision a volume"
	case c.Class == nil:
		return ClaimUnbound, fmt.Sprintf("is not bound, and its storage class %s does not exist", c.ClassName())
	default:
		return ClaimUnbound, fmt.Sprintf("is not bound, and its storage class %s (%s) has not provisioned a volume for it", c.ClassName(), c.Class.Provisioner)
	}
}
