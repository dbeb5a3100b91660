package simulate

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// budgets is what is known of the disruption budgets during one change. A drain asks about the same pods again in every round.
type budgets struct {
	index    *workload.BudgetIndex
	covering map[*trackedPod][]*workload.Budget
	// controllers may have pods that the budget covers.
	controllers map[*workload.Budget]sets.Set[*controller]
	// allowances hold for one round of evictions.
	allowances map[*workload.Budget]*workload.Allowance
}

func newBudgets(objects model.Objects) budgets {
	return budgets{
		index: workload.NewBudgetIndex(objects), covering: map[*trackedPod][]*workload.Budget{},
		controllers: map[*workload.Budget]sets.Set[*controller]{}, allowances: map[*workload.Budget]*workload.Allowance{},
	}
}

func (b budgets) of(tracked *trackedPod) []*workload.Budget {
	covering, known := b.covering[tracked]
	if !known {
		covering = b.index.Covering(tracked.pod)
		b.covering[tracked] = covering
	}
	return covering
}

// admitEviction is the eviction API. If it lets the pod go, that counts against its budget.
func (sim *simulation) admitEviction(tracked *trackedPod) bool {
	covering := sim.budgets.of(tracked)
	if len(covering) == 0 || tracked.pod.Status.Phase == v1.PodPending {
		return true
	}
	if len(covering) > 1 {
		return false
	}
	a := sim.allowanceOf(covering[0])
	if !tracked.ready() {
		return a.Disruptions() > 0 || a.Healthy >= a.Needed && a.Needed > 0 || ptr.Deref(covering[0].Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow
	}
	if a.Disruptions() == 0 {
		return false
	}
	a.Healthy--
	return true
}

// evictionRefusal says why admitEviction does not let a pod go.
func (sim *simulation) evictionRefusal(tracked *trackedPod) model.StayingPod {
	covering := sim.budgets.of(tracked)
	names := model.Map(covering, func(budget *workload.Budget) string { return budget.Namespace + "/" + budget.Name })
	refusal := model.StayingPod{Pod: tracked.pod, BlocksDrain: true, Budgets: names}
	limit := workload.DescribeBudget(covering[0].PodDisruptionBudget)
	switch a := sim.allowanceOf(covering[0]); {
	case len(covering) > 1:
		refusal.Detail = fmt.Sprintf("the disruption budgets %s all cover it, and the API server evicts no pod that has several", prose.List(names, 3))
	case a.Unscalable != "":
		refusal.Detail = fmt.Sprintf("the disruption budget %s allows nothing, since %s needs a number of replicas, which a %s does not have", names[0], limit, a.Unscalable)
	default:
		refusal.Detail = fmt.Sprintf("the disruption budget %s (%s) needs %s ready and has %s, so it allows no eviction", names[0], limit, prose.Count(a.Needed, "pod"), prose.Number(a.Healthy))
	}
	return refusal
}

func (sim *simulation) allowanceOf(budget *workload.Budget) *workload.Allowance {
	if known := sim.budgets.allowances[budget]; known != nil {
		return known
	}
	var pods []*v1.Pod
	for ctrl := range sim.controllersUnder(budget) {
		for _, tracked := range ctrl.pods {
			if !tracked.gone && budget.Covers(tracked.pod) {
				pods = append(pods, tracked.pod)
			}
		}
	}
	a := workload.AllowanceOf(budget.PodDisruptionBudget, pods, func(w model.Workload) (int, bool) {
		ctrl := sim.controllerOf(w)
		return ctrl.replicas(), ctrl.named || ctrl.IsRead()
	})
	sim.budgets.allowances[budget] = &a
	return &a
}

// controllersUnder are those that had a covered pod at the start, and those that a change has given one.
func (sim *simulation) controllersUnder(budget *workload.Budget) sets.Set[*controller] {
	controllers := sim.budgets.controllers[budget]
	if controllers == nil {
		controllers = sets.New[*controller]()
		for _, pod := range sim.podsByLabel.Matching(budget.Namespace, budget.Selector) {
			controllers.Insert(sim.controllerOf(model.WorkloadOf(pod)))
		}
		sim.budgets.controllers[budget] = controllers
	}
	for _, pod := range sim.relabelledByLabel.Matching(budget.Namespace, budget.Selector) {
		controllers.Insert(sim.tracked[pod.UID].controller)
	}
	return controllers
}

func (sim *simulation) noteRelabelled(pod *v1.Pod) {
	sim.relabelled = append(sim.relabelled, pod)
	sim.relabelledByLabel.Add(pod)
}
