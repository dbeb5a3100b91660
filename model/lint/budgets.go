package lint

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// allowsNothing asks whether a budget would allow an eviction with every pod ready. One that is only used up for now is doing its job.
func (index *clusterIndex) allowsNothing(budget *policyv1.PodDisruptionBudget) []problem {
	covers := workload.Covers(budget)
	var pods []*v1.Pod
	var owners []string
	healthy := 0
	for w, members := range index.members {
		if w.Namespace != budget.Namespace || w.Kind == "DaemonSet" { // A drain leaves those alone.
			continue
		}
		if covered := slices.DeleteFunc(slices.Clone(members), func(pod *v1.Pod) bool { return !covers(pod) }); len(covered) > 0 {
			pods, owners = append(pods, covered...), append(owners, w.Ref())
			if len(covered) < len(members) {
				healthy += len(covered)
			} else {
				healthy += index.replicasOf(w)
			}
		}
	}
	for _, other := range model.ListOf[*policyv1.PodDisruptionBudget](index.objects, budget.Namespace) {
		if other.Name > budget.Name && slices.ContainsFunc(pods, workload.Covers(other)) {
			return warn(fmt.Sprintf("the budget %s covers some of the same pods, and the API server evicts no pod that has two", other.Name), "narrow the selector of one of them")
		}
	}
	a := workload.AllowanceOf(budget, pods, index.replicasOf)
	a.Healthy = healthy
	if healthy == 0 || a.Disruptions() > 0 {
		return nil
	}
	slices.Sort(owners)
	if a.Unscalable != "" {
		return warn(fmt.Sprintf("it allows no eviction, since %s needs a number of replicas, which a %s does not have", workload.DescribeBudget(budget), a.Unscalable), "use minAvailable, with a whole number")
	}
	return warn(fmt.Sprintf("with %s it allows no eviction even when %s has all of its %s ready, so a drain of any node with one never ends", workload.DescribeBudget(budget), model.List(owners, 3), model.Count(healthy, "pod")),
		"set maxUnavailable: 1, or add a replica")
}

func lacksBudget(s *target) []problem {
	state := s.Access[model.DisruptionBudgets].State
	if s.Kind != "Deployment" && s.Kind != "StatefulSet" || s.replicas < 2 || s.isSystem() || !s.Access.Covers(model.DisruptionBudgets, s.Namespace) && state != model.NotSaved {
		return nil
	}
	for _, budget := range model.ListOf[*policyv1.PodDisruptionBudget](s.objects, s.Namespace) {
		if workload.Covers(budget)(s.pod) {
			return nil
		}
	}
	where := ""
	if state == model.NotSaved {
		where = " in the files"
	}
	return note(fmt.Sprintf("it has %s and no disruption budget%s, so drains may evict them all at once", model.Count(s.replicas, "replica"), where), "add a PodDisruptionBudget with maxUnavailable: 1")
}
