package diagnose

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// VolumeUnreachable is a bound volume that no node can use. The evidence has the other codes of claims.
const VolumeUnreachable model.Code = "volume-unreachable"

// UnusableClaim is a volume or device claim that cannot be met.
type UnusableClaim struct {
	model.Code
	Problem evidence.ClaimProblem
	// Unbound is the claim, if it has no volume and nothing provisions one. The rest is what the cluster has to offer it.
	Unbound *evidence.Claim
	Volumes []UnsuitableVolume
	Classes []string
}

// UnsuitableVolume is a volume of a claim's class, with the first of its fields that keeps the two apart.
type UnsuitableVolume struct {
	Volume *v1.PersistentVolume
	Field  VolumeField
}

// VolumeField is a part of a PersistentVolume.
type VolumeField uint8

// The fields that binding looks at.
const (
	VolumePhase VolumeField = iota
	VolumeClaimRef
	VolumeDeletion
	VolumeCapacity
	VolumeAccessModes
	VolumeMode
	VolumeLabels
	VolumeNodeAffinity
)

func (in *causeSearch) claimCause(r evidence.ClaimProblem) UnusableClaim {
	cause := UnusableClaim{Code: r.Code, Problem: r}
	for _, c := range in.ClaimsOf(in.Pod) {
		if c.Name != r.Claim || c.Object == nil || c.VolumeName() != "" || model.Provisions(c.Class) {
			continue
		}
		cause.Unbound = &c
		cause.Classes = model.Map(model.ListOf[*storagev1.StorageClass](in.Objects, ""), (*storagev1.StorageClass).GetName)
		for _, volume := range model.ListOf[*v1.PersistentVolume](in.Objects, "") {
			if volumehelper.GetPersistentVolumeClass(volume) == c.ClassName() {
				cause.Volumes = append(cause.Volumes, UnsuitableVolume{volume, mismatchOf(c, volume)})
			}
		}
	}
	return cause
}

func mismatchOf(c evidence.Claim, volume *v1.PersistentVolume) VolumeField {
	spec := &c.Object.Spec
	selector, err := metav1.LabelSelectorAsSelector(spec.Selector)
	switch {
	case volume.Status.Phase == v1.VolumeReleased:
		return VolumePhase
	case volume.Spec.ClaimRef != nil && !volumehelper.IsVolumeBoundToClaim(volume, c.Object):
		return VolumeClaimRef
	case volume.DeletionTimestamp != nil:
		return VolumeDeletion
	case new(volume.Spec.Capacity[v1.ResourceStorage]).Cmp(*c.Size()) < 0:
		return VolumeCapacity
	case !volumehelper.CheckAccessModes(c.Object, volume):
		return VolumeAccessModes
	case volumehelper.CheckVolumeModeMismatches(spec, &volume.Spec):
		return VolumeMode
	case spec.Selector != nil && (err != nil || !selector.Matches(labels.Set(volume.Labels))):
		return VolumeLabels
	case volume.Spec.NodeAffinity != nil && volume.Spec.NodeAffinity.Required != nil:
		return VolumeNodeAffinity
	default:
		return VolumePhase
	}
}

// claimsAreComing reports whether every claim that is in the way is only just being made.
func (in *causeSearch) claimsAreComing() bool {
	if in.isSaved() || !in.within(Provisioning, in.Pod.CreationTimestamp.Time) || len(evidence.ExplainDeviceClaims(in.CycleInput)) > 0 {
		return false
	}
	coming := false
	for _, c := range in.ClaimsOf(in.Pod) {
		switch code, _ := c.Problem(in.Pod); {
		case code == "":
		case c.Object == nil && c.Ephemeral, code == evidence.ClaimUnbound && model.Provisions(c.Class) && in.within(Provisioning, c.Object.CreationTimestamp.Time):
			coming = true
		default:
			return false
		}
	}
	return coming
}

// volumeCause is a claim whose volume none of the nodes can use. If each claim suits some node, the claims conflict.
func volumeCause(nodes []*model.Verdict) model.Cause {
	var rejections []Rejection
	for _, v := range nodes {
		for _, failure := range v.Failures {
			if evidence.BoundClaimOf(failure.Reason) != "" {
				rejections = append(rejections, Rejection{v.Node, failure.Reason})
			}
		}
	}
	conflict := Conflict{Code: RulesConflict}
	for _, ofClaim := range model.GroupBy(rejections, func(r Rejection) string { return evidence.BoundClaimOf(r.Reason) }) {
		if len(model.GroupBy(ofClaim, func(r Rejection) *model.Node { return r.Node })) == len(nodes) {
			return Rejected{VolumeUnreachable, ofClaim[0].Reason}
		}
		conflict.Rules = append(conflict.Rules, ofClaim[0])
	}
	return conflict
}

// claimCandidates offers a class to a claim that has none. Only one that binds after scheduling can be proven.
func (in *causeSearch) claimCandidates() (candidates []Candidate) {
	for _, c := range in.ClaimsOf(in.Pod) {
		if c.Object == nil || c.VolumeName() != "" || c.Object.Spec.StorageClassName != nil {
			continue
		}
		for _, class := range model.ListOf[*storagev1.StorageClass](in.Objects, "") {
			candidates = append(candidates, Candidate{
				Summary: fmt.Sprintf("give claim %s the class %s", c.Name, class.Name), Cost: "cannot be changed again", Impact: setsClass,
				Kubectl: []string{"patch", "pvc/" + c.Name, "-n", in.Pod.Namespace, "-p", fmt.Sprintf(`{"spec":{"storageClassName":%q}}`, class.Name)},
			})
		}
	}
	return candidates
}
