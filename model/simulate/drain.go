package simulate

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// drain does what kubectl does once it has cordoned a node.
func (p *simulation) drain(node *model.Node, force bool) {
	var bare, scratch []string
	for _, pod := range node.Pods {
		m := p.track(pod)
		switch {
		case !m.active():
		case model.IsStatic(pod):
			p.staying[m] = model.StayingPod{Detail: "it is a static pod, which a drain leaves alone"}
		case m.controller.Kind == "DaemonSet":
			p.staying[m] = model.StayingPod{Detail: "it belongs to a DaemonSet, which a drain leaves alone"}
		default:
			p.drains = append(p.drains, m)
			if m.controller.Kind == "Pod" && !force {
				bare = append(bare, model.KeyOf(pod).String())
			}
			if slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.EmptyDir != nil }) {
				scratch = append(scratch, model.KeyOf(pod).String())
			}
		}
	}
	if bare != nil {
		p.note("kubectl drains %s only with --force, since nothing would replace %s. The forecast assumes it.", node.Name, model.List(bare, 3))
	}
	if scratch != nil {
		p.note("kubectl drains %s only with --delete-emptydir-data, for the emptyDir of %s. The forecast assumes it.", node.Name, model.List(scratch, 3))
	}
	p.assumeNone("a disruption budget may block the drain", model.DisruptionBudgets)
}

// evictDrained tries each eviction once more, as kubectl does for as long as it runs.
func (p *simulation) evictDrained() {
	cluster := p.Cluster()
	p.drains = slices.DeleteFunc(p.drains, func(m *trackedPod) bool {
		if node := cluster.Node(m.pod.Spec.NodeName); !m.active() || node == nil || !node.Spec.Unschedulable {
			delete(p.staying, m)
			return true
		}
		if refusal := p.evictionRefusal(m); refusal.Budgets != nil {
			p.staying[m] = refusal
			return false
		}
		p.leave(m, model.LeavesByDrain, "evicted by the drain")
		return true
	})
}

// evictionRefusal is the eviction API's. It names no budget if the pod may go.
func (p *simulation) evictionRefusal(m *trackedPod) (none model.StayingPod) {
	budgets := slices.DeleteFunc(model.ListOf[*policyv1.PodDisruptionBudget](p, m.pod.Namespace), func(budget *policyv1.PodDisruptionBudget) bool {
		return !workload.Covers(budget)(m.pod)
	})
	if len(budgets) == 0 || m.pod.Status.Phase == v1.PodPending {
		return none
	}
	names := model.Map(budgets, func(budget *policyv1.PodDisruptionBudget) string { return budget.Namespace + "/" + budget.Name })
	if len(budgets) > 1 {
		return model.StayingPod{Budgets: names, Detail: fmt.Sprintf("the disruption budgets %s all cover it, and the API server evicts no pod that has several", model.List(names, 3))}
	}
	a := p.allowanceOf(budgets[0])
	lenient := ptr.Deref(budgets[0].Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow || a.Healthy >= a.Needed && a.Needed > 0
	if a.Disruptions() > 0 || !m.ready() && lenient {
		return none
	} else if a.Unscalable != "" {
		return model.StayingPod{Budgets: names, Detail: fmt.Sprintf("the disruption budget %s allows nothing, since %s needs a number of replicas, which a %s does not have", names[0], workload.DescribeBudget(budgets[0]), a.Unscalable)}
	}
	return model.StayingPod{Budgets: names, Detail: fmt.Sprintf("the disruption budget %s (%s) needs %s ready, and has %s",
		names[0], workload.DescribeBudget(budgets[0]), model.Count(a.Needed, "pod"), model.Number(a.Healthy))}
}

func (p *simulation) allowanceOf(budget *policyv1.PodDisruptionBudget) workload.Allowance {
	covers := workload.Covers(budget)
	for w, pods := range p.podsByWorkload {
		if w.Namespace == budget.Namespace && slices.ContainsFunc(pods, covers) {
			p.controllerOf(w)
		}
	}
	var pods []*v1.Pod
	for w, g := range p.controllers {
		for _, m := range g.pods {
			if w.Namespace == budget.Namespace && !m.gone && covers(m.pod) {
				pods = append(pods, m.pod)
			}
		}
	}
	return workload.AllowanceOf(budget, pods, func(w model.Workload) int { return p.controllerOf(w).replicas() })
}
