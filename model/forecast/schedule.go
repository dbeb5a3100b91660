package forecast

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/workload"
)

// likeness is the same for pods that the scheduler cannot tell apart.
type likeness struct {
	group         *group
	edition, name string
}

func (m *member) likeness() likeness {
	alike := slices.Contains([]string{"Deployment", "ReplicaSet", "Job", "CronJob"}, m.group.Kind)
	if !alike || m.pod.Generation > 1 || m.pod.Status.NominatedNodeName != "" {
		return likeness{group: m.group, name: m.pod.Name}
	}
	return likeness{group: m.group, edition: model.EditionOf(m.pod)}
}

// setback is a failed attempt. Like the scheduler's queue, it tells whether anything has happened since that could help.
type setback struct {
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

func (p *play) setbackFrom(d *model.Decision) *setback {
	s := &setback{moves: p.moves, freed: len(p.freed), nodes: sets.New[string]()}
	for _, v := range model.Refs(d.Verdicts) {
		failsOne := func(plugins []model.Plugin) bool {
			return slices.ContainsFunc(v.Findings, func(f model.Finding) bool { return slices.Contains(plugins, d.Filters[f.Filter]) })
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

func (p *play) worthRetrying(s *setback) bool {
	if s == nil || s.byOthers && s.moves != p.moves || s.nodes.HasAny(p.freed[s.freed:]...) {
		return true
	}
	s.freed = len(p.freed)
	return false
}

// schedule tries each pod of the queue once: the highest priority first, and then the oldest.
func (p *play) schedule() {
	p.queue = slices.DeleteFunc(p.queue, func(m *member) bool { return !m.active() || m.pod.Spec.NodeName != "" })
	slices.SortStableFunc(p.queue, func(a, b *member) int {
		return cmp.Or(cmp.Compare(corev1helpers.PodPriority(b.pod), corev1helpers.PodPriority(a.pod)), model.ByAge(a.pod, b.pod))
	})
	p.checkWork()
	for _, m := range p.queue {
		if like := m.likeness(); p.err == nil && m.active() && p.worthRetrying(p.setbacks[like]) {
			delete(p.setbacks, like)
			p.attempt(m)
		}
	}
}

// checkWork refuses a queue that would take too long, before it has. Only the pods for which there is a slot count, since like pods fail as one.
func (p *play) checkWork() {
	nodes := p.Cluster().Nodes
	if p.visits+len(p.queue)*len(nodes) <= mostVisits {
		return
	}
	slots := 0
	for _, node := range nodes {
		slots += max(0, int(node.Allocatable[v1.ResourcePods])-len(node.Pods))
	}
	if p.visits+min(slots, len(p.queue))*len(nodes) > mostVisits {
		p.fail(fmt.Errorf("it takes over %s placements, which is whynode's limit on %s. Try it on fewer nodes or replicas",
			model.Number(mostVisits/len(nodes)), model.Count(len(nodes), "node")))
	}
}

func (p *play) attempt(m *member) {
	var whole *model.Decision
	if g := m.group; g.applied && !g.explained && !m.real {
		var err error
		whole, err = p.Explain(m.pod)
		p.fail(err)
	}
	placed, d, err := p.Place(m.pod, workload.Effort{Preemption: true})
	if p.fail(err); p.err != nil {
		return
	}
	p.visits += len(d.Verdicts)
	switch {
	case placed != nil:
		m.prospect.Tied = m.prospect.Tied || d.Verdicts[0].Tied && placed.Spec.NodeName != m.pod.Status.NominatedNodeName
		m.pod, m.stored, m.prospect.Decision = placed, true, whole
		m.group.explained = m.group.explained || whole != nil
		if len(d.Verdicts) < len(d.Cluster.Nodes) || d.Feasible > diagnose.FullScoringLimit {
			m.prospect.Tied = true
			p.note("With this many nodes the real scheduler scores only a sample of them, so it will choose other nodes than these.")
		}
		p.placed(m)
	case d.Preemption.Helps() && !d.Preemption.Underway && p.preempt(m, d.Preemption):
	default:
		p.setbacks[m.likeness()] = p.setbackFrom(d)
	}
}

// preempt reports false if there is nobody left to evict.
func (p *play) preempt(m *member, plan *model.Preemption) bool {
	victims := slices.DeleteFunc(model.Map(plan.Victims, p.track), func(victim *member) bool { return !victim.active() })
	for _, victim := range victims {
		m.prospect.Victims = append(m.prospect.Victims, victim.pod)
		if d := p.leave(victim, model.ExitPreemption, "preempted by "+model.KeyOf(m.pod).String()); d != nil {
			d.After = m.since
		}
	}
	if len(plan.Budgets) > 0 {
		p.note("The preemption for %s breaks the disruption budget %s.", model.KeyOf(m.pod), model.List(plan.Budgets, 3))
	}
	m.prospect.Tied = plan.Open
	if len(victims) > 0 {
		p.store(m) // As a nominee it holds the room.
		p.update(m, func(pod *v1.Pod) { pod.Status.NominatedNodeName = plan.Node })
	}
	return len(victims) > 0
}

func (p *play) placed(m *member) {
	p.moves++
	p.placements, p.dirty[m.group] = append(p.placements, m), true
	node := p.Cluster().Node(m.pod.Spec.NodeName)
	if node.Readiness() == model.NotReady {
		m.prospect.Caveat = "it cannot start there, since the node is down"
		p.update(m, func(pod *v1.Pod) { pod.Status.Phase = v1.PodPending })
	} else if fate, _ := eviction.Notice(node.Node, m.pod); fate.Kind.Leaving() {
		m.prospect.Caveat = "it is evicted from there in turn, since " + fate.Grounds()
	}
}
