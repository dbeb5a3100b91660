package simulate

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/explain"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// schedule tries each pod of the queue once: the highest priority first, and then the oldest.
func (sim *simulation) schedule() {
	sim.queue = slices.DeleteFunc(sim.queue, func(tracked *trackedPod) bool { return !tracked.active() || tracked.pod.Spec.NodeName != "" })
	slices.SortStableFunc(sim.queue, func(a, b *trackedPod) int { return cmp.Or(byPriority(a, b), model.ByAge(a.pod, b.pod)) })
	if sim.Chance != nil {
		sim.shuffleNewPods()
	}
	if sim.FocusGoesLast || sim.FocusGoesFirst {
		sim.moveFocus()
	}
	sim.checkWork()
	for _, tracked := range sim.queue {
		if sim.err == nil && tracked.active() && sim.worthTrying(tracked.class()) {
			sim.attempt(tracked)
		}
	}
}

func byPriority(a, b *trackedPod) int {
	return cmp.Compare(corev1helpers.PodPriority(b.pod), corev1helpers.PodPriority(a.pod))
}

// checkWork refuses a queue that would take too long, before it has. Only the pods for which there is a slot count, since identical pods fail as one.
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
			prose.Number(maxVisits/len(nodes)), prose.Count(len(nodes), "node"))})
	}
}

func (sim *simulation) attempt(tracked *trackedPod) {
	var whole *model.Decision
	if ctrl := tracked.controller; !ctrl.explained && !sim.onlyCounts && (ctrl.applied && !tracked.real || ctrl.Workload == sim.Focus) {
		var err error
		whole, err = explain.Verdicts(sim.Sandbox, tracked.pod)
		sim.fail(err)
	}
	placed, d, err := sim.Place(tracked.pod)
	sim.fail(err)
	if sim.err != nil {
		return
	}
	sim.visits += len(d.Verdicts)
	if placed != nil {
		sim.bind(tracked, placed, d)
		tracked.placement.Decision = whole
		tracked.controller.explained = tracked.controller.explained || whole != nil
		return
	}
	if d.Preemption.Helps() && !d.Preemption.Underway && sim.preempt(tracked, d.Preemption) {
		return
	}
	sim.failures[tracked.class()] = sim.failureOf(d)
}

// bind takes the version of a pod that Place has stored, and the decision that led to it.
func (sim *simulation) bind(tracked *trackedPod, placed *v1.Pod, d *model.Decision) {
	if d.Verdicts[0].Tied && placed.Spec.NodeName != tracked.pod.Status.NominatedNodeName {
		tracked.placement.Tied = true
	}
	if len(d.Cluster.Nodes) > replay.FullScoringLimit && d.Feasible >= replay.FullScoringLimit {
		tracked.placement.Tied = true
		sim.note("With this many nodes the real scheduler scores only a sample of them, so it will choose other nodes than these.")
	}
	sim.endNomination(tracked)
	tracked.pod = placed
	tracked.stored = true
	sim.placed(tracked)
}

// endNomination lets the pods that wait know that a nominee no longer holds its room.
func (sim *simulation) endNomination(tracked *trackedPod) {
	if tracked.pod.Status.NominatedNodeName != "" {
		sim.record(podEvent{pod: tracked.pod, isGone: true})
	}
}

// maxPreemptions ends a loop that the real scheduler can get into too: a victim's replacement lands on
// another node, from where its anti-affinity or spread keeps the nominee off the node that was cleared.
const maxPreemptions = 20

// preempt reports false if there is nobody left to evict, or the pod has preempted too often.
func (sim *simulation) preempt(tracked *trackedPod, plan *model.Preemption) bool {
	if tracked.preemptions == maxPreemptions {
		sim.note("%s preempts again and again, and is kept out each time by the pods that come next. The forecast leaves it Pending, but timing may let it in.", model.KeyOf(tracked.pod))
		return false
	}
	victims := slices.DeleteFunc(model.Map(plan.Victims, sim.track), func(victim *trackedPod) bool { return !victim.active() })
	for _, victim := range victims {
		tracked.placement.Victims = append(tracked.placement.Victims, victim.pod)
		if d := sim.leave(victim, model.LeavesByPreemption, "preempted by "+model.KeyOf(tracked.pod).String()); d != nil {
			d.After = tracked.since
		}
	}
	if len(plan.Budgets) > 0 {
		sim.note("The preemption for %s breaks the disruption budget %s.", model.KeyOf(tracked.pod), prose.List(plan.Budgets, 3))
	}
	if plan.OtherVictimsPossible {
		sim.note("A tie decides which pods %s preempts on %s.", model.KeyOf(tracked.pod), plan.Node)
	}
	tracked.placement.Tied = plan.OtherNodesPossible
	if len(victims) > 0 {
		tracked.preemptions++
		sim.endNomination(tracked)
		sim.store(tracked) // As a nominee it holds the room.
		sim.update(tracked, func(pod *v1.Pod) { pod.Status.NominatedNodeName = plan.Node })
	}
	return len(victims) > 0
}

func (sim *simulation) placed(tracked *trackedPod) {
	sim.record(podEvent{pod: tracked.pod})
	sim.placements = append(sim.placements, tracked)
	sim.dirty[tracked.controller] = true
	node := sim.Nodes().Node(tracked.pod.Spec.NodeName)
	if node.Readiness() == model.NotReady {
		tracked.placement.Caveat = "it cannot start there, since the node is down"
		sim.update(tracked, func(pod *v1.Pod) { pod.Status.Phase = v1.PodPending })
	} else if status, _ := eviction.Predict(node.Node, tracked.pod); status.State.Leaving() {
		tracked.placement.Caveat = "it is evicted from there in turn, since " + status.Reason()
	} else {
		sim.attach(tracked)
	}
}
