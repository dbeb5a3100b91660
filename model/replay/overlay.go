package replay

import (
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// withEdits runs work with some edits laid over the scheduler's state, and then undoes them. No view shows them.
func (s *Scheduler) withEdits(edits model.Edits, work func() error) (err error) {
	undo := model.Edits{}
	defer func() {
		for key, object := range undo {
			err = errors.Join(err, s.set(key, object))
		}
	}()
	for key, object := range edits {
		undo[key] = s.Get(key.Kind, key.Namespace, key.Name)
		if err := s.set(key, object); err != nil {
			return err
		}
	}
	if err := s.refresh(); err != nil {
		return err
	}
	return work()
}

// unplace turns a placed pod back into a Pending one. The edits free what only it holds: its room,
// its devices and its volumes' attachments. Its volumes stay bound, as they would for a replacement.
func (s *Scheduler) unplace(placed *v1.Pod) (*v1.Pod, model.Edits) {
	pod := *placed
	pod.Spec.NodeName = ""
	pod.Status = v1.PodStatus{Phase: v1.PodPending, ResourceClaimStatuses: placed.Status.ResourceClaimStatuses}
	edits := model.Edits{model.ObjectKeyOf(placed): &pod}

	input := evidence.CycleInput{Pod: placed, Informers: s.factory, Devices: s.devices}
	for _, claim := range input.OwnDeviceClaims() {
		if !slices.ContainsFunc(claim.Status.ReservedFor, func(user resourcev1.ResourceClaimConsumerReference) bool { return user.UID != placed.UID }) {
			released := *claim
			released.Status = resourcev1.ResourceClaimStatus{}
			edits[model.ObjectKeyOf(claim)] = &released
		}
	}
	if extended := placed.Status.ExtendedResourceClaimStatus; extended != nil { // The scheduler made this claim itself.
		edits[model.ObjectKey{Kind: model.DeviceClaims, Namespace: placed.Namespace, Name: extended.ResourceClaimName}] = nil
	}
	if volumes := input.OwnVolumes(); len(volumes) > 0 {
		attachments, _ := s.factory.Storage().V1().VolumeAttachments().Lister().List(labels.Everything())
		for _, a := range attachments {
			if a.Spec.NodeName == placed.Spec.NodeName && slices.Contains(volumes, ptr.Deref(a.Spec.Source.PersistentVolumeName, "")) {
				edits[model.ObjectKeyOf(a)] = nil
			}
		}
	}
	return &pod, edits
}
