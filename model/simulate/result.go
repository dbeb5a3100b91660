package simulate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/whynode-tui/whynode/model"
)

func (p *simulation) result() *model.Forecast {
	f := &model.Forecast{}
	for _, d := range p.departures {
		f.Leaving = append(f.Leaving, p.finalDeparture(d))
	}
	slices.SortStableFunc(f.Leaving, func(a, b model.LeavingPod) int {
		return cmp.Or(cmp.Compare(a.After, b.After), model.ByName(a.Pod, b.Pod))
	})
	for m, stayingPod := range p.staying {
		stayingPod.Pod = m.pod
		f.Staying = append(f.Staying, stayingPod)
	}
	slices.SortFunc(f.Staying, func(a, b model.StayingPod) int { return model.ByName(a.Pod, b.Pod) })
	for _, m := range p.placements {
		if m.active() {
			f.Placed = append(f.Placed, m.finalPlacement())
		}
	}
	f.Unplaced = p.unplaced()
	for _, w := range slices.SortedFunc(maps.Keys(p.controllers), model.Workload.Compare) {
		if g := p.controllers[w]; !g.deleted && (g.named || g.refusal != nil) {
			f.Workloads = append(f.Workloads, p.progressOf(g))
		}
	}
	if access := p.Cluster().Access; access[model.Pods].State == model.Partial {
		f.Partial = true
		p.note("%s", model.Sentence("what happens to other namespaces is not known, since "+access.Problem(model.Pods)))
	}
	if caveat := p.Cluster().Origin.Caveat; caveat != "" {
		p.note("%s", caveat)
	}
	f.Notes = p.notes
	return f
}

func (m *trackedPod) finalPlacement() model.Placement {
	placement := m.placement
	placement.Pod, placement.WasPending = m.pod, m.real
	if m.replaces != nil && m.replaces.member.real {
		placement.Replaces = m.replaces.Pod
	}
	return placement
}

func (p *simulation) finalDeparture(d *departure) model.LeavingPod {
	g := d.member.controller
	switch {
	case d.successor != nil:
		d.Successor = d.successor.pod
	case d.Reason == model.LeavesByScaling || d.Reason == model.LeavesByRollout || g.deleted:
	case g.Kind == "Pod":
		d.Unreplaced, d.Lost = "it has no controller", true
	case g.halted != "":
		d.Unreplaced, d.Lost = g.halted, true
	case g.refusal != nil:
		d.Unreplaced, d.Lost = "a new pod is refused, since "+g.refusal.Error(), true
	case g.Kind == "DaemonSet":
		d.Unreplaced = "its DaemonSet makes no pod there"
	case !d.member.gone:
		d.Unreplaced, d.Lost = fmt.Sprintf("it cannot finish terminating while its node is down, and its %s waits for that", g.Kind), true
	case g.Kind == "StatefulSet" && len(g.activePods(anyPod)) < g.replicas():
		d.Unreplaced, d.Lost = "its StatefulSet waits for an earlier pod to be ready", true
	default:
		d.Unreplaced = "its controller wants no more pods"
	}
	return d.LeavingPod
}

// unplaced gives each pod that is left without a node its decision. Like pods of one workload share theirs.
func (p *simulation) unplaced() (placements []model.Placement) {
	type alike struct {
		controller *controller
		class      podClass
	}
	decisions := map[alike]*model.Decision{}
	for _, m := range p.queue {
		if !m.active() || m.pod.Spec.NodeName != "" || p.err != nil {
			continue
		}
		if p.Focus == (model.Workload{}) {
			key := alike{m.controller, m.class()}
			if decisions[key] == nil {
				decisions[key] = p.explainUnplaced(m)
			}
			m.placement.Decision = decisions[key]
		}
		placements = append(placements, m.finalPlacement())
	}
	return placements
}

func (p *simulation) explainUnplaced(m *trackedPod) *model.Decision {
	d, err := p.Explain(m.pod)
	p.fail(err)
	if err == nil && m.real && !m.controller.applied && d.Feasible == 0 { // There may be thousands, each with every node's verdict.
		d.Verdicts = nil
	}
	return d
}
