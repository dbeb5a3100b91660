package simulate

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/eviction"
)

// schedule tries each pod of the queue once: the highest priority first, and then the oldest.
func (sim *simulation) schedule() {
	sim.queue = slices.DeleteFunc(sim.queue, func(tracked *trackedPod) bool { return !tracked.active() || tracked.pod.Spec.NodeName != "" })
	slices.SortStableFunc(sim.queue, func(a, b *trackedPod) int {
		return cmp.Or(cmp.Compare(corev1helpers.PodPriority(b.pod), corev1helpers.PodPriority(a.pod)), model.ByAge(a.pod, b.pod))
	})
	if sim.Chance != nil {
		sim.shuffleNewPods()
	}
	sim.checkWork()
	for _, tracked := range sim.queue {
		if sim.err == nil && tracked.active() && sim.worthTrying(tracked.class()) {
			sim.attempt(tracked)
		}
	}
}

// checkWork refuses a queue that would take too long, before it has. Only the pods for which there is a slot count, since like pods fail as one.
func (sim *simulation) checkWork() {
	nodes := sim.Nodes().Nodes
	if sim.visits+len(sim.queue)*len(nodes) <= maxVisits {
		return
	}
	slots := 0
	for _, node := range nodes {
		slots += max(0, int(node.Allocatable[v1.ResourcePods])-len(node.Pods))
	}
	if sim.visits+min(slots, len(sim.queue))*len(nodes) > maxVisits {
		sim.fail(LimitError{fmt.Errorf("it takes over %s placements, which is whynode's limit on %s. Try it on fewer nodes or replicas",
			model.Number(maxVisits/len(nodes)), model.Count(len(nodes), "node"))})
	}
}

func (sim *simulation) attempt(tracked *trackedPod) {
	var whole *model.Decision
	if ctrl := tracked.controller; !ctrl.explained && !sim.onlyCounts && (ctrl.applied && !tracked.real || ctrl.Workload == sim.Focus) {
		var err error
		whole, err = sim.Explain(tracked.pod)
		sim.fail(err)
	}
	placed, d, err := sim.Place(tracked.pod)
	sim.fail(err)
	if sim.err != nil {
		return
	}
	sim.visits += len(d.Verdicts)
	switch {
	case placed != nil:
		tracked.placement.Tied = tracked.placement.Tied || d.Verdicts[0].Tied && placed.Spec.NodeName != tracked.pod.Status.NominatedNodeName
		tracked.pod, tracked.stored, tracked.placement.Decision = placed, true, whole
		tracked.controller.explained = tracked.controller.explained || whole != nil
		if len(d.Cluster.Nodes) > diagnose.FullScoringLimit && d.Feasible >= diagnose.FullScoringLimit {
			tracked.placement.Tied = true
			sim.note("With this many nodes the real scheduler scores only a sample of them, so it will choose other nodes than these.")
		}
		sim.placed(tracked)
	case d.Preemption.Helps() && !d.Preemption.Underway && sim.preempt(tracked, d.Preemption):
	default:
		sim.failures[tracked.class()] = sim.failureOf(d)
	}
}

// preempt reports false if there is nobody left to evict.
func (sim *simulation) preempt(tracked *trackedPod, plan *model.Preemption) bool {
	victims := slices.DeleteFunc(model.Map(plan.Victims, sim.track), func(victim *trackedPod) bool { return !victim.active() })
	for _, victim := range victims {
		tracked.placement.Victims = append(tracked.placement.Victims, victim.pod)
		if d := sim.leave(victim, model.LeavesByPreemption, "preempted by "+model.KeyOf(tracked.pod).String()); d != nil {
			d.After = tracked.since
		}
	}
	if len(plan.Budgets) > 0 {
		sim.note("The preemption for %s breaks the disruption budget %s.", model.KeyOf(tracked.pod), model.List(plan.Budgets, 3))
	}
	tracked.placement.Tied = plan.OtherNodesPossible
	if len(victims) > 0 {
		sim.store(tracked) // As a nominee it holds the room.
		sim.update(tracked, func(pod *v1.Pod) { pod.Status.NominatedNodeName = plan.Node })
	}
	return len(victims) > 0
}

func (sim *simulation) placed(tracked *trackedPod) {
	sim.record(podEvent{pod: tracked.pod})
	sim.placements, sim.dirty[tracked.controller] = append(sim.placements, tracked), true
	node := sim.Nodes().Node(tracked.pod.Spec.NodeName)
	if node.Readiness() == model.NotReady {
		tracked.placement.Caveat = "it cannot start there, since the node is down"
		sim.update(tracked, func(pod *v1.Pod) { pod.Status.Phase = v1.PodPending })
	} else if status, _ := eviction.Predict(node.Node, tracked.pod); status.State.Leaving() {
		tracked.placement.Caveat = "it is evicted from there in turn, since " + status.Reason()
	}
}
