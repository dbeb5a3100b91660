package replay

import (
	"cmp"
	"context"
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/client-go/tools/cache"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/fix"
	"github.com/whynode-tui/whynode/model/workload"
)

// Fixes finds the changes that would get a node for a Pending pod and its Pending replicas, least invasive first.
// Each trial is a question of its own, so other questions get their turn in between. progress is as for fix.Search.
func (e *Engine) Fixes(ctx context.Context, pod model.PodKey, asOf model.Generation, progress func([]model.Fix)) ([]model.Fix, error) {
	return fix.Search(pod, e.options.Kubectl, func(trial func(fix.Sandbox) error) error {
		_, err := askAbout(ctx, e, asOf, func(w world) (struct{}, error) {
			return struct{}{}, w.experiment(ctx, func(b *sandbox) error { return trial(b) })
		})
		return err
	}, progress)
}

// sandbox implements fix.Sandbox and forecast.Sandbox. It is an overlay that grows as pods are placed.
type sandbox struct {
	ctx context.Context
	world
	undos []func() error
	// touched has each object that was edited.
	touched map[identity]bool
	sampler sampler
}

func (w world) experiment(ctx context.Context, trial func(*sandbox) error) (err error) {
	w.cluster() // Whatever is stale must be viewed before the state is touched.
	b := &sandbox{ctx: ctx, world: world{w.state, w.viewer.fork()}, touched: map[identity]bool{}, sampler: sampler{lister: w.lister}}
	defer func() {
		for _, undo := range slices.Backward(b.undos) {
			err = errors.Join(err, undo())
		}
	}()
	return trial(b)
}

func (b *sandbox) Cluster() *model.Cluster { return b.cluster() }

func (b *sandbox) Put(object model.Object) error { return b.set(object, object) }

func (b *sandbox) Remove(object model.Object) error { return b.set(object, nil) }

func (b *sandbox) set(subject, replacement model.Object) error {
	kind, _ := model.KindOf(subject)
	undo, err := b.apply(edit{kind, cache.MetaObjectToName(subject), replacement})
	if b.touched[identity{kind, undo.name}] = true; undo.object != replacement {
		b.viewer.note(kind, undo.object, replacement)
	}
	b.undos = append(b.undos, func() error {
		_, err := b.apply(undo)
		return err
	})
	return err
}

func (b *sandbox) TakeOut(pod *v1.Pod) (err error) {
	_, edits := b.takeOut(pod)
	for _, e := range edits {
		if stored := b.informers[e.kind].get(e.name); stored != nil {
			err = errors.Join(err, b.set(stored, e.object))
		}
	}
	return errors.Join(err, b.Remove(pod))
}

func (b *sandbox) replay(pod *v1.Pod, sampler *sampler) (*cycle, error) {
	if err := b.refresh(); err != nil {
		return nil, err
	}
	return b.decide(b.ctx, b.cluster(), pod, pod, sampler)
}

func (b *sandbox) Place(pod *v1.Pod, effort workload.PlaceOptions) (placed *v1.Pod, decision *model.Decision, err error) {
	sampler := &b.sampler
	if effort.AllNodes {
		sampler = nil
	}
	c, err := b.replay(pod, sampler)
	if err != nil {
		return nil, nil, err
	}
	d := c.decision
	if d.Outcome == model.Unschedulable && effort.Preemption {
		d.Preemption, err = c.preempt(b.ctx, b.placedByPriority)
	}
	if d.Outcome != model.Schedulable {
		return nil, d, err
	}
	bound := *pod
	bound.Spec.NodeName = d.Verdicts[0].Node.Name
	if name := pod.Status.NominatedNodeName; name != "" {
		if nominated := d.Verdict(name); nominated != nil && nominated.Status == model.Pass { // The scheduler looks no further.
			bound.Spec.NodeName = name
		}
	}
	bound.Status.Phase, bound.Status.NominatedNodeName = v1.PodRunning, ""
	bound.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionTrue}}
	return &bound, d, errors.Join(b.allocateDevices(c, &bound), workload.BindClaims(b, &bound, c.input.UnboundClaims()), b.Put(&bound))
}

// allocateDevices has the plugin choose them, and writes its choice into the claims.
func (b *sandbox) allocateDevices(c *cycle, bound *v1.Pod) (err error) {
	plugin, enabled := c.profile.plugins[names.DynamicResources].(fwk.ReservePlugin)
	if !enabled || c.input.State.GetSkipFilterPlugins().Has(names.DynamicResources) {
		return nil
	}
	release := func() error {
		plugin.Unreserve(context.WithoutCancel(b.ctx), c.input.State, c.input.Pod, bound.Spec.NodeName)
		return nil
	}
	status := plugin.Reserve(b.ctx, c.input.State, c.input.Pod, bound.Spec.NodeName)
	claims := model.Map(c.input.OwnDeviceClaims(), (*resourcev1.ResourceClaim).DeepCopy)
	for _, claim := range claims {
		claim.Status.Allocation = cmp.Or(claim.Status.Allocation, b.devices.ResourceClaims().GetPendingAllocation(claim.UID))
		claim.Status.ReservedFor = append(claim.Status.ReservedFor, resourcev1.ResourceClaimConsumerReference{Resource: "pods", Name: bound.Name, UID: bound.UID})
	}
	if len(claims) == 0 { // The claim for an extended resource is only in the plugin's memory, so it is held there.
		b.undos = append(b.undos, release)
	} else {
		err = release()
	}
	for _, claim := range claims {
		err = errors.Join(err, b.Put(claim))
	}
	return errors.Join(err, status.AsError())
}

func (b *sandbox) Explain(pod *v1.Pod) (*model.Decision, error) {
	d, err := b.explainPod(b.ctx, pod)
	if err == nil {
		d.Agreement = nil
	}
	return d, err
}

func (b *sandbox) Examine(pod *v1.Pod, demand diagnose.Demand) (diagnose.Prescription, error) {
	c, err := b.replay(pod, nil)
	if err != nil {
		return diagnose.Prescription{}, err
	}
	blockers, err := b.blockers(b.ctx, c.decision, b.clock(c.decision.Cluster.Origin))
	return c.input.Prescribe(c.decision, demand, blockers), err
}
