package replay

import (
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// overlay is a set of edits, at most one for each object, that holds only while a question is answered.
type overlay []edit

// identity names an object.
type identity struct {
	kind model.Kind
	name cache.ObjectName
}

// world is the state, with a viewer that is in step with it.
type world struct {
	*state
	viewer *viewer
}

func (w world) cluster() *model.Cluster { return w.viewer.cluster(w.state) }

// imagine is under, for an overlay that the answer's view of the cluster must show too. That view gets the generation.
func (w world) imagine(o overlay, generation model.Generation, ask func(world) error) error {
	w.cluster() // Whatever is stale must be viewed before the state is touched.
	imagined := world{w.state, w.viewer.fork()}
	for _, e := range o {
		if before := w.informers[e.kind].get(e.name); before != e.object {
			imagined.viewer.note(e.kind, before, e.object)
		}
	}
	imagined.viewer.edit().Generation = generation
	return w.under(o, func() error { return ask(imagined) })
}

// under runs ask with the overlay laid over the state, and leaves the state as it was.
func (s *state) under(o overlay, ask func() error) (err error) {
	var undos []edit
	defer func() {
		for _, undo := range slices.Backward(undos) {
			_, undoErr := s.apply(undo)
			err = errors.Join(err, undoErr)
		}
	}()
	for _, e := range o {
		undo, err := s.apply(e)
		undos = append(undos, undo)
		if err != nil {
			return err
		}
	}
	if err := s.refresh(); err != nil {
		return err
	}
	return ask()
}

// takeOut turns a placed pod back into a Pending one, and frees what only it
// holds: its room, its devices and its volumes' attachments. Its volumes stay
// bound, as they would for a replacement.
func (s *state) takeOut(placed *v1.Pod) (*v1.Pod, overlay) {
	pod := *placed
	pod.Spec.NodeName = ""
	pod.Status = v1.PodStatus{Phase: v1.PodPending, ResourceClaimStatuses: placed.Status.ResourceClaimStatuses}
	o := overlay{{model.Pods, cache.MetaObjectToName(placed), &pod}}

	input := diagnose.CycleInput{Pod: placed, Informers: s.factory, Devices: s.devices}
	for _, claim := range input.OwnDeviceClaims() {
		if !slices.ContainsFunc(claim.Status.ReservedFor, func(user resourcev1.ResourceClaimConsumerReference) bool { return user.UID != placed.UID }) {
			released := *claim
			released.Status = resourcev1.ResourceClaimStatus{}
			o = append(o, edit{model.DeviceClaims, cache.MetaObjectToName(claim), &released})
		}
	}
	if extended := placed.Status.ExtendedResourceClaimStatus; extended != nil { // The scheduler made this claim itself.
		o = append(o, edit{model.DeviceClaims, cache.NewObjectName(placed.Namespace, extended.ResourceClaimName), nil})
	}
	if volumes := input.OwnVolumes(); len(volumes) > 0 {
		attachments, _ := s.factory.Storage().V1().VolumeAttachments().Lister().List(labels.Everything())
		for _, a := range attachments {
			if a.Spec.NodeName == placed.Spec.NodeName && slices.Contains(volumes, ptr.Deref(a.Spec.Source.PersistentVolumeName, "")) {
				o = append(o, edit{model.VolumeAttachments, cache.MetaObjectToName(a), nil})
			}
		}
	}
	return &pod, o
}
