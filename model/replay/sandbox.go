package replay

import (
	"context"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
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
}

// WithSandbox runs a question. The view must show the scheduler's state, and is the question's to change.
func (s *Scheduler) WithSandbox(ctx context.Context, view *view.Builder, question func(*Sandbox) error) error {
	if s.damage != nil {
		return s.damage
	}
	b := &Sandbox{Scheduler: s, ctx: ctx, view: view, originals: model.Edits{}, sampler: sampler{lister: s.lister}}
	defer func() {
		for _, release := range b.releases {
			release()
		}
		s.Update(b.originals)
	}()
	return recoverPanic(func() error { return question(b) })
}

// Try runs a trial on a sandbox of its own, which starts as this one is.
func (b *Sandbox) Try(trial func(*Sandbox) error) error {
	return b.WithSandbox(b.ctx, b.view.Fork(), trial)
}

// Context ends when the question is withdrawn, or has run out of time.
func (b *Sandbox) Context() context.Context { return b.ctx }

// Cluster is the sandbox as it is now.
func (b *Sandbox) Cluster() *model.Cluster { return b.view.Cluster() }

// SetGeneration says which past or simulated generation the sandbox has been edited into.
func (b *Sandbox) SetGeneration(generation model.Generation) { b.view.Edit().Generation = generation }

// Now stands still for saved files.
func (b *Sandbox) Now() time.Time {
	if origin := b.view.Next().Origin; origin.Source == model.Files {
		return origin.Latest
	}
	return b.now()
}

// Put adds or replaces an object.
func (b *Sandbox) Put(object model.Object) error {
	return b.Apply(model.Edits{model.ObjectKeyOf(object): object})
}

// Remove deletes an object. For a pod, it also frees its devices and attachments.
func (b *Sandbox) Remove(object model.Object) error {
	edits := model.Edits{}
	if pod, is := object.(*v1.Pod); is {
		_, edits = b.unplace(pod)
	}
	edits[model.ObjectKeyOf(object)] = nil
	return b.Apply(edits)
}

// Apply makes some edits.
func (b *Sandbox) Apply(edits model.Edits) error {
	for key, after := range edits {
		before := b.Get(key.Kind, key.Namespace, key.Name)
		if before == after {
			continue
		}
		if _, edited := b.originals[key]; !edited {
			b.originals[key] = before
		}
		b.view.Replace(before, after)
		if err := b.set(key, after); err != nil {
			return err
		}
	}
	return nil
}

// Edits is all that has been done to the sandbox.
func (b *Sandbox) Edits() model.Edits {
	edits := model.Edits{}
	for key := range b.originals {
		edits[key] = b.Get(key.Kind, key.Namespace, key.Name)
	}
	return edits
}
