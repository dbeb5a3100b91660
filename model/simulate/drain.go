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
func (sim *simulation) drain(node *model.Node, force bool) {
	var bare, scratch []string
	for _, pod := range node.Pods {
		tracked := sim.track(pod)
		switch {
		case !tracked.active():
		case model.IsStatic(pod):
			sim.staying[tracked] = model.StayingPod{Detail: "it is a static pod, which a drain leaves alone"}
		case tracked.controller.Kind == "DaemonSet":
			sim.staying[tracked] = model.StayingPod{Detail: "it belongs to a DaemonSet, which a drain leaves alone"}
		default:
			sim.drains = append(sim.drains, tracked)
			sim.assumeNone("a disruption budget may block the drain", pod.Namespace, model.DisruptionBudgets)
			if tracked.controller.Kind == "Pod" && !force {
				bare = append(bare, model.KeyOf(pod).String())
			}
			if slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.EmptyDir != nil }) {
				scratch = append(scratch, model.KeyOf(pod).String())
			}
		}
	}
	if bare != nil {
		sim.note("kubectl drains %s only with --force, since nothing would replace %s. The forecast assumes it.", node.Name, model.List(bare, 3))
	}
	if scratch != nil {
		sim.note("kubectl drains %s only with --delete-emptydir-data, for the emptyDir of %s. The forecast assumes it.", node.Name, model.List(scratch, 3))
	}
}

// giveUpDrains ends the drains that are still blocked when a step has settled. No later step undoes that: the user would never have got to it safely.
func (sim *simulation) giveUpDrains() {
	for _, tracked := range sim.drains {
		if refusal := sim.staying[tracked]; refusal.Budgets != nil {
			refusal.Pod = tracked.pod
			sim.blocked = append(slices.DeleteFunc(sim.blocked, func(earlier model.StayingPod) bool { return earlier.Pod.UID == tracked.pod.UID }), refusal)
			delete(sim.staying, tracked)
		}
	}
	sim.drains = nil
}

// evictDrained tries each eviction once more, as kubectl does for as long as it runs.
func (sim *simulation) evictDrained() {
	cluster := sim.Cluster()
	sim.drains = slices.DeleteFunc(sim.drains, func(tracked *trackedPod) bool {
		if node := cluster.Node(tracked.pod.Spec.NodeName); !tracked.active() || node == nil || !node.Spec.Unschedulable {
			delete(sim.staying, tracked)
			return true
		}
		if refusal := sim.evictionRefusal(tracked); refusal.Budgets != nil {
			sim.staying[tracked] = refusal
			return false
		}
		sim.leave(tracked, model.LeavesByDrain, "evicted by the drain")
		return true
	})
}

// evictionRefusal is the eviction API's. It names no budget if the pod may go.
func (sim *simulation) evictionRefusal(tracked *trackedPod) (none model.StayingPod) {
	budgets := slices.DeleteFunc(model.ListOf[*policyv1.PodDisruptionBudget](sim, tracked.pod.Namespace), func(budget *policyv1.PodDisruptionBudget) bool {
		return !workload.Covers(budget)(tracked.pod)
	})
	if len(budgets) == 0 || tracked.pod.Status.Phase == v1.PodPending {
		return none
	}
	names := model.Map(budgets, func(budget *policyv1.PodDisruptionBudget) string { return budget.Namespace + "/" + budget.Name })
	if len(budgets) > 1 {
		return model.StayingPod{Budgets: names, Detail: fmt.Sprintf("the disruption budgets %s all cover it, and the API server evicts no pod that has several", model.List(names, 3))}
	}
	a := sim.allowanceOf(budgets[0])
	lenient := ptr.Deref(budgets[0].Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow || a.Healthy >= a.Needed && a.Needed > 0
	if a.Disruptions() > 0 || !tracked.ready() && lenient {
		return none
	} else if a.Unscalable != "" {
		return model.StayingPod{Budgets: names, Detail: fmt.Sprintf("the disruption budget %s allows nothing, since %s needs a number of replicas, which a %s does not have", names[0], workload.DescribeBudget(budgets[0]), a.Unscalable)}
	}
	return model.StayingPod{Budgets: names, Detail: fmt.Sprintf("the disruption budget %s (%s) needs %s ready, and has %s",
		names[0], workload.DescribeBudget(budgets[0]), model.Count(a.Needed, "pod"), model.Number(a.Healthy))}
}

func (sim *simulation) allowanceOf(budget *policyv1.PodDisruptionBudget) workload.Allowance {
	covers := workload.Covers(budget)
	for w, pods := range sim.podsByWorkload {
		if w.Namespace == budget.Namespace && slices.ContainsFunc(pods, covers) {
			sim.controllerOf(w)
		}
	}
	var pods []*v1.Pod
	for w, ctrl := range sim.controllers {
		for _, tracked := range ctrl.pods {
			if w.Namespace == budget.Namespace && !tracked.gone && covers(tracked.pod) {
				pods = append(pods, tracked.pod)
			}
		}
	}
	return workload.AllowanceOf(budget, pods, func(w model.Workload) int { return sim.controllerOf(w).replicas() })
}
