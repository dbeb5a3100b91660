package simulate

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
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

func (m *trackedPod) class() podClass {
	pod := m.pod
	hasOwnClaims := len(pod.Spec.ResourceClaims) > 0 || slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.Ephemeral != nil })
	switch kind := m.controller.Kind; {
	case pod.Generation > 1 || pod.Status.NominatedNodeName != "":
	case slices.Contains([]string{"Deployment", "ReplicaSet", "Job", "CronJob"}, kind):
		return podClass{workload: m.controller.Workload, revision: m.revision}
	case (kind == "Pod" || m.controller.Object == nil) && !hasOwnClaims:
		spec, _ := pod.Spec.Marshal() // API types always can be.
		return podClass{spec: fmt.Sprint(pod.Namespace, pod.Labels) + string(spec)}
	}
	return podClass{uid: pod.UID, generation: pod.Generation, revision: pod.Status.NominatedNodeName}
}

// failedAttempt is a failed attempt. Like the scheduler's queue, it tells whether anything has happened since that could help.
type failedAttempt struct {
	moves, freed int
	// nodes are those where a pod's going could make room. byOthers means that any pod's coming or going might help.
	nodes    sets.Set[string]
	byOthers bool
}

// Only a change, and no pod's coming or going, alters what the fixed filters say. The local ones look only at a node's own pods.
var (
	fixedFilters = []model.Plugin{names.SchedulingGates, names.NodeName, names.NodeUnschedulable, names.TaintToleration, names.NodeAffinity, names.VolumeZone, names.NodeDeclaredFeatures}
	localFilters = []model.Plugin{names.NodeResourcesFit, names.NodePorts, names.NodeVolumeLimits}
)

func (p *simulation) failureOf(d *model.Decision) failedAttempt {
	s := failedAttempt{moves: p.moves, freed: len(p.freed), nodes: sets.New[string]()}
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

func (p *simulation) worthTrying(class podClass) bool {
	last, failed := p.failures[class]
	if !failed || last.byOthers && last.moves != p.moves || last.nodes.HasAny(p.freed[last.freed:]...) {
		delete(p.failures, class)
		return true
	}
	last.freed = len(p.freed)
	p.failures[class] = last
	return false
}

// schedule tries each pod of the queue once: the highest priority first, and then the oldest.
func (p *simulation) schedule() {
	p.queue = slices.DeleteFunc(p.queue, func(m *trackedPod) bool { return !m.active() || m.pod.Spec.NodeName != "" })
	slices.SortStableFunc(p.queue, func(a, b *trackedPod) int {
		return cmp.Or(cmp.Compare(corev1helpers.PodPriority(b.pod), corev1helpers.PodPriority(a.pod)), model.ByAge(a.pod, b.pod))
	})
	p.checkWork()
	for _, m := range p.queue {
		if p.err == nil && m.active() && p.worthTrying(m.class()) {
			p.attempt(m)
		}
	}
}

// checkWork refuses a queue that would take too long, before it has. Only the pods for which there is a slot count, since like pods fail as one.
func (p *simulation) checkWork() {
	nodes := p.Cluster().Nodes
	if p.visits+len(p.queue)*len(nodes) <= maxVisits {
		return
	}
	slots := 0
	for _, node := range nodes {
		slots += max(0, int(node.Allocatable[v1.ResourcePods])-len(node.Pods))
	}
	if p.visits+min(slots, len(p.queue))*len(nodes) > maxVisits {
		p.fail(LimitError{fmt.Errorf("it takes over %s placements, which is whynode's limit on %s. Try it on fewer nodes or replicas",
			model.Number(maxVisits/len(nodes)), model.Count(len(nodes), "node"))})
	}
}

func (p *simulation) attempt(m *trackedPod) {
	var whole *model.Decision
	if g := m.controller; !g.explained && (g.applied && !m.real || g.Workload == p.Focus) {
		var err error
		whole, err = p.Explain(m.pod)
		p.fail(err)
	}
	placed, d, err := p.Place(m.pod)
	p.fail(err)
	if p.err != nil {
		return
	}
	p.visits += len(d.Verdicts)
	switch {
	case placed != nil:
		m.placement.Tied = m.placement.Tied || d.Verdicts[0].Tied && placed.Spec.NodeName != m.pod.Status.NominatedNodeName
		m.pod, m.stored, m.placement.Decision = placed, true, whole
		m.controller.explained = m.controller.explained || whole != nil
		if len(d.Verdicts) < len(d.Cluster.Nodes) || d.Feasible > diagnose.FullScoringLimit {
			m.placement.Tied = true
			p.note("With this many nodes the real scheduler scores only a sample of them, so it will choose other nodes than these.")
		}
		p.placed(m)
	case d.Preemption.Helps() && !d.Preemption.Underway && p.preempt(m, d.Preemption):
	default:
		p.failures[m.class()] = p.failureOf(d)
	}
}

// preempt reports false if there is nobody left to evict.
func (p *simulation) preempt(m *trackedPod, plan *model.Preemption) bool {
	victims := slices.DeleteFunc(model.Map(plan.Victims, p.track), func(victim *trackedPod) bool { return !victim.active() })
	for _, victim := range victims {
		m.placement.Victims = append(m.placement.Victims, victim.pod)
		if d := p.leave(victim, model.LeavesByPreemption, "preempted by "+model.KeyOf(m.pod).String()); d != nil {
			d.After = m.since
		}
	}
	if len(plan.Budgets) > 0 {
		p.note("The preemption for %s breaks the disruption budget %s.", model.KeyOf(m.pod), model.List(plan.Budgets, 3))
	}
	m.placement.Tied = plan.OtherNodesPossible
	if len(victims) > 0 {
		p.store(m) // As a nominee it holds the room.
		p.update(m, func(pod *v1.Pod) { pod.Status.NominatedNodeName = plan.Node })
	}
	return len(victims) > 0
}

func (p *simulation) placed(m *trackedPod) {
	p.moves++
	p.placements, p.dirty[m.controller] = append(p.placements, m), true
	node := p.Cluster().Node(m.pod.Spec.NodeName)
	if node.Readiness() == model.NotReady {
		m.placement.Caveat = "it cannot start there, since the node is down"
		p.update(m, func(pod *v1.Pod) { pod.Status.Phase = v1.PodPending })
	} else if evictionStatus, _ := eviction.Predict(node.Node, m.pod); evictionStatus.State.Leaving() {
		m.placement.Caveat = "it is evicted from there in turn, since " + evictionStatus.Reason()
	}
}
