package diagnose

import (
	"cmp"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

const (
	noVolume = "no volume to bind"
	// provisioning is how long a new claim may take before that is worth a look.
	provisioning = 2 * time.Minute
)

func (f fact) root(in *causeSearch, held []*model.Verdict) []string {
	if offer := in.volumesOnOffer(); f.topic == noVolume && offer != nil {
		return append(plainRoot(f, held)[:1], offer...)
	}
	return plainRoot(f, held)
}

func (p pinned) root(*causeSearch, []*model.Verdict) []string { return strandedRoot(p) }

func (o outOfZone) root(*causeSearch, []*model.Verdict) []string { return strandedRoot(o) }

// strandedRoot is for a volume that rules out every node. One that rules out only some is the scope of another cause.
func strandedRoot(reason model.Reason) []string {
	return []string{ruleName(reason) + " can be used on no node", "the node or zone that holds the volume is gone from the cluster, so bring a node up there, or give the pod a new claim"}
}

// volumesOnOffer is a clause on what an unbound claim could have had, if there is such a claim and anything to say.
func (in *causeSearch) volumesOnOffer() []string {
	for _, c := range in.claimsOf(in.Pod) {
		if c.object == nil || c.volumeName() != "" || model.Provisions(c.class) {
			continue
		}
		var findings []string
		for _, volume := range model.ListOf[*v1.PersistentVolume](in.Objects, "") {
			if volumehelper.GetPersistentVolumeClass(volume) == c.className() {
				findings = append(findings, volume.Name+" "+c.findingOf(volume))
			}
		}
		switch classes := model.Map(model.ListOf[*storagev1.StorageClass](in.Objects, ""), (*storagev1.StorageClass).GetName); {
		case findings != nil:
			return []string{"the volumes of its class do not suit it: " + model.List(findings, 4)}
		case c.class != nil:
			return []string{"there is no volume of that class"}
		case len(classes) > 0 && c.className() == "":
			return []string{"it got no default class; the classes are " + model.List(classes, 4)}
		case len(classes) > 0:
			return []string{"the classes are " + model.List(classes, 4)}
		}
	}
	return nil
}

// findingOf is a predicate on why a volume of the claim's class is of no use to it.
func (c claim) findingOf(volume *v1.PersistentVolume) string {
	spec := &c.object.Spec
	selector, err := metav1.LabelSelectorAsSelector(spec.Selector)
	switch holder := volume.Spec.ClaimRef; {
	case volume.Status.Phase == v1.VolumeReleased:
		return "is Released, and must be reclaimed first"
	case holder != nil && !volumehelper.IsVolumeBoundToClaim(volume, c.object):
		return "belongs to claim " + holder.Namespace + "/" + holder.Name
	case volume.DeletionTimestamp != nil:
		return "is being deleted"
	case new(volume.Spec.Capacity[v1.ResourceStorage]).Cmp(*c.size()) < 0:
		return "has only " + volume.Spec.Capacity.Storage().String()
	case !volumehelper.CheckAccessModes(c.object, volume):
		return fmt.Sprintf("offers only %v", volume.Spec.AccessModes)
	case volumehelper.CheckVolumeModeMismatches(spec, &volume.Spec):
		return "has the volumeMode " + string(ptr.Deref(volume.Spec.VolumeMode, v1.PersistentVolumeFilesystem))
	case spec.Selector != nil && (err != nil || !selector.Matches(labels.Set(volume.Labels))):
		return "does not match the claim's selector"
	case volume.Spec.NodeAffinity != nil && volume.Spec.NodeAffinity.Required != nil:
		return "needs " + parseTerms(volume.Spec.NodeAffinity.Required).brief()
	default:
		return "is " + string(cmp.Or(volume.Status.Phase, v1.VolumePending))
	}
}

// isBeingProvided reports whether every claim that is in the way is only just being made.
func (in *causeSearch) isBeingProvided() bool {
	if in.isSaved() || !in.within(provisioning, in.Pod.CreationTimestamp.Time) || len(explainDeviceClaims(in.CycleInput)) > 0 {
		return false
	}
	coming := false
	for _, c := range in.claimsOf(in.Pod) {
		switch state, _ := c.trouble(in.Pod); {
		case state == "":
		case c.object == nil && c.ephemeral, state == unbound && model.Provisions(c.class) && in.within(provisioning, c.object.CreationTimestamp.Time):
			coming = true
		default:
			return false
		}
	}
	return coming
}

// remedies offers a class to a claim that has none. Only one that binds after scheduling can be proven.
func (f fact) remedies(in *causeSearch, _ *model.Verdict, _ Demand) (remedies []Candidate) {
	for _, c := range in.claimsOf(in.Pod) {
		if c.object == nil || c.volumeName() != "" || c.object.Spec.StorageClassName != nil {
			continue
		}
		for _, class := range model.ListOf[*storagev1.StorageClass](in.Objects, "") {
			remedies = append(remedies, Candidate{
				Summary: fmt.Sprintf("give claim %s the class %s", c.name, class.Name), Cost: "cannot be changed again", Impact: setsClass,
				Kubectl: []string{"patch", "pvc/" + c.name, "-n", in.Pod.Namespace, "-p", fmt.Sprintf(`{"spec":{"storageClassName":%q}}`, class.Name)},
			})
		}
	}
	return remedies
}
