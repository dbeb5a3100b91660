package replay

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/view"
)

// Sandbox is the copy of the cluster on which one question runs. Whatever is done to it is undone afterwards.
type Sandbox struct {
	*Scheduler
	ctx  context.Context
	view *view.Builder
	// originals has each edited object as it was. releases free the devices that only the plugin's memory holds.
	originals model.Edits
	releases  []func()
	sampler   sampler
	// placesGang means that the members of a gang are being tried, each by itself.
	placesGang bool
	// Chance, if set, breaks the ties of Place. Otherwise the first node by name wins.
	Chance *rand.Rand
}

// WithSandbox runs a question. The view must show the scheduler's state, and is the question's to change.
func (s *Scheduler) WithSandbox(ctx context.Context, view *view.Builder, question func(*Sandbox) error) error {
	defer s.emptyPodIndexes()
	return s.withSandbox(ctx, view, question)
}

func (s *Scheduler) withSandbox(ctx context.Context, view *view.Builder, question func(*Sandbox) error) error {
	if s.storeErr != nil {
		return s.storeErr
	}
	box := &Sandbox{Scheduler: s, ctx: ctx, view: view, originals: model.Edits{}, sampler: sampler{scheduler: s}}
	defer func() {
		for _, release := range box.releases {
			release()
		}
		s.Update(box.originals)
	}()
	return recoverPanic(func() error { return question(box) })
}

// Try runs a trial on a sandbox of its own, which starts as this one is.
func (box *Sandbox) Try(trial func(*Sandbox) error) error {
	return box.withSandbox(box.ctx, box.view.Fork(), trial)
}

// Context ends when the question is withdrawn, or has run out of time.
func (box *Sandbox) Context() context.Context { return box.ctx }

// Cluster is the sandbox as it is now.
func (box *Sandbox) Cluster() *model.Cluster { return box.view.Cluster() }

// Nodes is like Cluster, but only its nodes and their pods are up to date. It spares the sorting of all Pending pods after each change to one.
func (box *Sandbox) Nodes() *model.Cluster { return box.view.Nodes() }

// SetGeneration says which past or simulated generation the sandbox has been edited into.
func (box *Sandbox) SetGeneration(generation model.Generation) {
	box.view.Edit().Generation = generation
}

// Now stands still for saved files.
func (box *Sandbox) Now() time.Time { return box.view.Next().Origin.Now(box.now()) }

// Events is what has been fetched about a pod or a workload.
func (box *Sandbox) Events(subject model.ObjectRef) model.Events { return box.view.Events(subject) }

// Put adds or replaces an object.
func (box *Sandbox) Put(object model.Object) error {
	return box.Apply(model.Edits{model.ObjectKeyOf(object): object})
}

// Remove deletes an object. For a pod, it also frees its devices and attachments.
func (box *Sandbox) Remove(object model.Object) error {
	edits := model.Edits{}
	if pod, is := object.(*v1.Pod); is {
		_, edits = box.unplace(pod)
	}
	edits[model.ObjectKeyOf(object)] = nil
	return box.Apply(edits)
}

// Apply makes some edits.
func (box *Sandbox) Apply(edits model.Edits) error {
	for key, after := range edits {
		before := box.Get(key.Kind, key.Namespace, key.Name)
		if before == after {
			continue
		}
		if _, edited := box.originals[key]; !edited {
			box.originals[key] = before
		}
		box.view.Replace(before, after)
		if key.Kind == model.DeviceClasses { // NodeResourcesFit leaves a resource that a class provides to DynamicResources.
			box.sampler.last = nil
		}
	}
	return box.setAll(edits)
}

// Edits is all that has been done to the sandbox.
func (box *Sandbox) Edits() model.Edits {
	edits := model.Edits{}
	for key := range box.originals {
		edits[key] = box.Get(key.Kind, key.Namespace, key.Name)
	}
	return edits
}

// withEdits runs work with some edits laid over the scheduler's state, and then undoes them. No view shows them.
func (s *Scheduler) withEdits(edits model.Edits, work func() error) (err error) {
	undo := model.Edits{}
	for key := range edits {
		undo[key] = s.Get(key.Kind, key.Namespace, key.Name)
	}
	defer func() { err = errors.Join(err, s.setAll(undo)) }()
	if err := s.setAll(edits); err != nil {
		return err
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

	input := rules.CycleInput{Pod: placed, Objects: s, Devices: s.devices}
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
		attachments, _ := s.informers[model.VolumeAttachments].GetIndexer().ByIndex(nodeIndex, placed.Spec.NodeName) // The index exists.
		for _, item := range attachments {
			if a := item.(*storagev1.VolumeAttachment); slices.Contains(volumes, ptr.Deref(a.Spec.Source.PersistentVolumeName, "")) {
				edits[model.ObjectKeyOf(a)] = nil
			}
		}
	}
	return &pod, edits
}
