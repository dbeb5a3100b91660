package simulate

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/eviction"
)

// podClass is the same for pods that the scheduler cannot tell apart.
type podClass struct {
	// Replicas go by their workload and revision.
	workload model.Workload
	revision string
	// Pods of no known controller go by all that a filter reads.
	spec string
	// Any other is in a class of its own.
	uid        types.UID
	generation int64
}

func (tracked *trackedPod) class() podClass {
	pod := tracked.pod
	hasOwnClaims := len(pod.Spec.ResourceClaims) > 0 || slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.Ephemeral != nil })
	switch kind := tracked.controller.Kind; {
	case pod.Generation > 1 || pod.Status.NominatedNodeName != "":
	case slices.Contains([]string{"Deployment", "ReplicaSet", "Job", "CronJob"}, kind):
		return podClass{workload: tracked.controller.Workload, revision: tracked.revision}
	case (kind == "Pod" || tracked.controller.Object == nil) && !hasOwnClaims:
		spec, _ := pod.Spec.Marshal() // API types always can be.
		return podClass{spec: fmt.Sprint(pod.Namespace, pod.Labels) + string(spec)}
	}
	return podClass{uid: pod.UID, generation: pod.Generation, revision: pod.Status.NominatedNodeName}
}

// failedAttempt is a try at scheduling that found no node. Like the scheduler's queue, it tells whether anything has happened since that could help.
type failedAttempt struct {
	moves, freed int
	// nodes are those where a pod's going could make room. byOthers means that any pod's coming or going might help.
	nodes    sets.Set[string]
	byOthers bool
	// tolerations are the pod's. Room on a node that it may not use is no help.
	tolerations []v1.Toleration
}

// Only a change, and no pod's coming or going, alters what the fixed filters say. The local ones look only at a node's own pods.
var (
	fixedFilters = []model.Plugin{names.SchedulingGates, names.NodeName, names.NodeUnschedulable, names.TaintToleration, names.NodeAffinity, names.VolumeZone, names.NodeDeclaredFeatures}
	localFilters = []model.Plugin{names.NodeResourcesFit, names.NodePorts, names.NodeVolumeLimits}
)

func (sim *simulation) failureOf(d *model.Decision) failedAttempt {
	s := failedAttempt{moves: sim.moves, freed: len(sim.freed), nodes: sets.New[string](), tolerations: d.Pod.Spec.Tolerations}
	for _, v := range model.Pointers(d.Verdicts) {
		failsOne := func(plugins []model.Plugin) bool {
			return slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return slices.Contains(plugins, d.Filters[f.Filter]) })
		}
		switch {
		case v.Status == model.Unknown || failsOne(fixedFilters):
		case failsOne(localFilters):
			s.nodes.Insert(v.Node.Name)
		default:
			s.byOthers = true
		}
	}
	return s
}

func (sim *simulation) worthTrying(class podClass) bool {
	last, failed := sim.failures[class]
	if !failed || last.byOthers && last.moves != sim.moves || sim.hasFreedRoomFor(last) {
		delete(sim.failures, class)
		return true
	}
	last.freed = len(sim.freed)
	sim.failures[class] = last
	return false
}

func (sim *simulation) hasFreedRoomFor(last failedAttempt) bool {
	return slices.ContainsFunc(sim.freed[last.freed:], func(name string) bool {
		node := sim.Cluster().Node(name)
		if !last.nodes.Has(name) || node == nil {
			return false
		}
		_, isKeptOff := corev1helpers.FindMatchingUntoleratedTaint(klog.Logger{}, node.Spec.Taints, last.tolerations, func(taint *v1.Taint) bool {
			return taint.Effect == v1.TaintEffectNoSchedule && model.IsConditionTaint(taint.Key)
		}, true)
		return !isKeptOff
	})
}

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
	nodes := sim.Cluster().Nodes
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
		if len(d.Verdicts) < len(d.Cluster.Nodes) || d.Feasible > diagnose.FullScoringLimit {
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
	sim.moves++
	sim.placements, sim.dirty[tracked.controller] = append(sim.placements, tracked), true
	node := sim.Cluster().Node(tracked.pod.Spec.NodeName)
	if node.Readiness() == model.NotReady {
		tracked.placement.Caveat = "it cannot start there, since the node is down"
		sim.update(tracked, func(pod *v1.Pod) { pod.Status.Phase = v1.PodPending })
	} else if status, _ := eviction.Predict(node.Node, tracked.pod); status.State.Leaving() {
		tracked.placement.Caveat = "it is evicted from there in turn, since " + status.Reason()
	}
}
