package lint

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// allowsNothing asks whether a budget would allow an eviction with every pod ready. One that is only used up for now is doing its job.
func (index *clusterIndex) allowsNothing(budget *policyv1.PodDisruptionBudget, isChecked func(*policyv1.PodDisruptionBudget) bool) []problem {
	var pods []*v1.Pod
	var owners, others []string
	healthy := 0
	for _, covered := range model.GroupBy(index.pods.Matching(budget.Namespace, workload.ParseBudget(budget).Selector), model.WorkloadOf) {
		w := model.WorkloadOf(covered[0])
		if w.Kind == "DaemonSet" { // A drain leaves those alone.
			continue
		}
		pods = append(pods, covered...)
		owners = append(owners, w.Ref())
		if len(covered) < len(index.members[w]) {
			healthy += len(covered)
		} else {
			healthy += index.replicasOf(w)
		}
	}
	for _, pod := range pods {
		for _, other := range index.budgets.Covering(pod) {
			if other.Name > budget.Name || !isChecked(other.PodDisruptionBudget) { // Of two that are checked, only the first reports the overlap.
				others = append(others, other.Name)
			}
		}
	}
	if others != nil {
		return warn(fmt.Sprintf("the budget %s covers some of the same pods, and the API server evicts no pod that has two", slices.Min(others)), "narrow the selector of one of them")
	}
	a := workload.AllowanceOf(budget, pods, func(w model.Workload) (int, bool) { return index.replicasOf(w), true })
	a.Healthy = healthy
	if healthy == 0 || a.Disruptions() > 0 {
		return nil
	}
	slices.Sort(owners)
	if a.Unscalable != "" {
		return warn(fmt.Sprintf("it allows no eviction, since %s needs a number of replicas, which a %s does not have", workload.DescribeBudget(budget), a.Unscalable), "use minAvailable, with a whole number")
	}
	advice := "set maxUnavailable: 1"
	if least := budget.Spec.MinAvailable; least != nil {
		advice += " in place of minAvailable"
		if least.Type == intstr.Int && a.Needed == healthy { // Against any other budget, one more replica may not be enough.
			advice += ", or add a replica"
		}
	}
	return warn(fmt.Sprintf("with %s it allows no eviction even when %s has all of its %s ready, so a drain of any node with one never ends", workload.DescribeBudget(budget), prose.List(owners, 3), prose.Count(healthy, "pod")),
		advice)
}

func lacksBudget(s *target) []problem {
	state := s.Access[model.DisruptionBudgets].State
	if s.Kind != "Deployment" && s.Kind != "StatefulSet" || s.replicas < 2 || s.isSystem() || !s.Access.Covers(model.DisruptionBudgets, s.Namespace) && state != model.NotSaved {
		return nil
	}
	if s.budgets.Covering(s.pod) != nil {
		return nil
	}
	where := ""
	if state == model.NotSaved {
		where = " in the files"
	}
	return note(fmt.Sprintf("it has %s and no disruption budget%s, so drains may evict them all at once", prose.Count(s.replicas, "replica"), where), "add a PodDisruptionBudget with maxUnavailable: 1")
}
