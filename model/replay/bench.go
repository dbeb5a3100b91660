package replay

import (
	"context"
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/fix"
)

// Fixes finds the changes that would get a node for a Pending pod and its Pending replicas, least invasive first.
// Each trial is a question of its own, so other questions get their turn in between.
func (e *Engine) Fixes(ctx context.Context, pod model.PodKey, asOf model.Revision) ([]model.Fix, error) {
	return fix.Search(pod, e.options.Kubectl, func(trial func(fix.Bench) error) error {
		_, err := askAbout(ctx, e, asOf, func(w world) (struct{}, error) { return struct{}{}, w.experiment(ctx, trial) })
		return err
	})
}

// bench implements fix.Bench. It is an overlay that grows as pods are placed.
type bench struct {
	ctx context.Context
	world
	undos []func() error
}

func (w world) experiment(ctx context.Context, trial func(fix.Bench) error) (err error) {
	w.cluster() // Whatever is stale must be viewed before the state is touched.
	b := &bench{ctx: ctx, world: world{w.state, w.viewer.fork()}}
	defer func() {
		for _, undo := range slices.Backward(b.undos) {
			err = errors.Join(err, undo())
		}
	}()
	return trial(b)
}

func (b *bench) Cluster() *model.Cluster { return b.cluster() }

func (b *bench) Get(kind model.Kind, namespace, name string) model.Object {
	return b.shelves[kind].get(cache.NewObjectName(namespace, name))
}

func (b *bench) Put(object model.Object) error { return b.set(object, object) }

func (b *bench) Remove(object model.Object) error { return b.set(object, nil) }

func (b *bench) set(subject, replacement model.Object) error {
	kind, _ := model.KindOf(subject)
	undo, err := b.apply(edit{kind, cache.MetaObjectToName(subject), replacement})
	if undo.object != replacement {
		b.viewer.note(kind, undo.object, replacement)
	}
	b.undos = append(b.undos, func() error {
		_, err := b.apply(undo)
		return err
	})
	return err
}

func (b *bench) TakeOut(pod *v1.Pod) (err error) {
	_, edits := b.takeOut(pod)
	for _, e := range edits {
		if stored := b.shelves[e.kind].get(e.name); stored != nil {
			err = errors.Join(err, b.set(stored, e.object))
		}
	}
	return errors.Join(err, b.Remove(pod))
}

func (b *bench) replay(pod *v1.Pod) (*cycle, error) {
	if err := b.refresh(); err != nil {
		return nil, err
	}
	return b.decide(b.ctx, b.cluster(), pod, pod)
}

func (b *bench) Place(pod *v1.Pod) (placed *v1.Pod, feasible []string, err error) {
	c, err := b.replay(pod)
	if err != nil || c.decision.Outcome != model.Schedulable {
		return nil, nil, err
	}
	feasible = model.NodeNames(model.Refs(c.decision.Verdicts[:c.decision.Feasible]))
	// Reserving keeps the next pod from being given the same volume or device.
	b.undos = append(b.undos, func() error {
		c.profile.RunReservePluginsUnreserve(context.WithoutCancel(b.ctx), c.scene.State, pod, feasible[0])
		return nil
	})
	if status := c.profile.RunReservePluginsReserve(b.ctx, c.scene.State, pod, feasible[0]); !status.IsSuccess() {
		return nil, nil, status.AsError()
	}
	bound := *pod
	bound.Spec.NodeName, bound.Status.Phase, bound.Status.NominatedNodeName = feasible[0], v1.PodRunning, ""
	return &bound, feasible, b.Put(&bound)
}

func (b *bench) Examine(pod *v1.Pod, demand diagnose.Demand) (diagnose.Prescription, error) {
	c, err := b.replay(pod)
	if err != nil {
		return diagnose.Prescription{}, err
	}
	blockers, err := b.blockers(b.ctx, c.decision, b.clock(c.decision.Cluster.Origin))
	return c.scene.Prescribe(c.decision, demand, blockers), err
}
