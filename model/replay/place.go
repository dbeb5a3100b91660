package replay

import (
	"cmp"
	"context"
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/workload"
)

func (box *Sandbox) runCycle(cluster *model.Cluster, pod *v1.Pod, sampler *sampler) (*cycle, error) {
	if err := box.refresh(); err != nil {
		return nil, err
	}
	return box.decide(box.ctx, cluster, pod, pod, sampler)
}

// Place binds a pod to its best node, and gives it its volumes and devices. placed is nil if there is no such node.
// Like the scheduler in a large cluster, it stops looking once enough nodes fit. The decision has no cause, and may have no evidence.
func (box *Sandbox) Place(pod *v1.Pod) (placed *v1.Pod, decision *model.Decision, err error) {
	c, err := box.runCycle(box.Nodes(), pod, &box.sampler)
	if err != nil {
		return nil, nil, err
	}
	d := c.decision
	if d.Outcome == model.Unschedulable {
		d.Preemption, err = c.preempt(box.ctx, box.placedByPriority, box.Chance)
	}
	if err == nil {
		_, err = box.holdForGang(d)
	}
	if d.Outcome != model.Schedulable || err != nil {
		return nil, d, err
	}
	bound := *pod
	best := model.Filter(model.Pointers(d.Verdicts[:d.Feasible]), func(v *model.Verdict) bool { return v.Rank == 1 })
	bound.Spec.NodeName = best[0].Node.Name
	if box.Chance != nil {
		bound.Spec.NodeName = best[box.Chance.IntN(len(best))].Node.Name
	}
	if name := pod.Status.NominatedNodeName; name != "" {
		if nominated := d.Verdict(name); nominated != nil && nominated.Status == model.Pass { // The scheduler looks no further.
			bound.Spec.NodeName = name
		}
	}
	bound.Status.Phase, bound.Status.NominatedNodeName = v1.PodRunning, ""
	bound.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionTrue}}
	return &bound, d, errors.Join(box.allocateDevices(c, &bound), workload.BindClaims(box, &bound, c.input.UnboundClaims()), box.Put(&bound))
}

// FillsInAnyOrder reports whether as many replicas of a pod fit on each node, whichever nodes they take first.
func (box *Sandbox) FillsInAnyOrder(pod *v1.Pod) bool {
	spreads := slices.ContainsFunc(pod.Spec.TopologySpreadConstraints, func(c v1.TopologySpreadConstraint) bool { return c.WhenUnsatisfiable == v1.DoNotSchedule })
	terms := len(workload.RequiredPodTerms(pod))
	claims := len(pod.Spec.ResourceClaims) + len(rules.ClaimsOf(box, pod))
	return !box.configured && !spreads && terms == 0 && claims == 0 && len(box.List(model.DeviceSlices, "")) == 0
}

// PlaceAnywhere is Place on the next node that fits, in place of the best. That spares the scoring, which counts all of a pod's replicas again for each.
func (box *Sandbox) PlaceAnywhere(pod *v1.Pod) (placed *v1.Pod, decision *model.Decision, err error) {
	box.sampler.takesFirst = true
	defer func() { box.sampler.takesFirst = false }()
	return box.Place(pod)
}

// allocateDevices has the plugin choose them, and writes its choice into the claims.
func (box *Sandbox) allocateDevices(c *cycle, bound *v1.Pod) (err error) {
	plugin, enabled := c.profile.plugins[names.DynamicResources].(fwk.ReservePlugin)
	if !enabled || c.input.State.GetSkipFilterPlugins().Has(names.DynamicResources) {
		return nil
	}
	release := func() {
		plugin.Unreserve(context.WithoutCancel(box.ctx), c.input.State, c.input.Pod, bound.Spec.NodeName)
	}
	status := plugin.Reserve(box.ctx, c.input.State, c.input.Pod, bound.Spec.NodeName)
	claims := model.Map(c.input.OwnDeviceClaims(), (*resourcev1.ResourceClaim).DeepCopy)
	for _, claim := range claims {
		claim.Status.Allocation = cmp.Or(claim.Status.Allocation, box.devices.ResourceClaims().GetPendingAllocation(claim.UID))
		claim.Status.ReservedFor = append(claim.Status.ReservedFor, resourcev1.ResourceClaimConsumerReference{Resource: "pods", Name: bound.Name, UID: bound.UID})
	}
	if len(claims) == 0 { // The claim for an extended resource is only in the plugin's memory, so it is held there.
		box.releases = append(box.releases, release)
	} else {
		release()
	}
	for _, claim := range claims {
		err = errors.Join(err, box.Put(claim))
	}
	return errors.Join(err, status.AsError())
}
