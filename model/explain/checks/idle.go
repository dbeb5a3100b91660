package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// IdleNeighbours names the workloads that request far more than they use, on the nodes where a pod lacks room. It is empty if there are none.
func (p *Pass) IdleNeighbours() string {
	const most, timesTheUse = 3, 3
	blocked, shortage := p.Blocked, p.Blocked.Shortfall
	resource, usage := shortage.Resource, p.Cluster.Usage.Pods
	if !blocked.ForLackOfRoom || len(usage) == 0 || resource != v1.ResourceCPU && resource != v1.ResourceMemory {
		return ""
	}
	requested, used := map[model.Workload]int64{}, map[model.Workload]int64{}
	for _, node := range blocked.Nodes {
		for _, pod := range node.Pods {
			if amounts, isMeasured := usage[model.KeyOf(pod)]; isMeasured {
				requested[model.WorkloadOf(pod)] += model.RequestsOf(pod)[resource]
				used[model.WorkloadOf(pod)] += amounts[resource]
			}
		}
	}
	unused := func(w model.Workload) int64 { return requested[w] - used[w] }
	idle := model.Filter(slices.Collect(maps.Keys(used)), func(w model.Workload) bool {
		return requested[w] > timesTheUse*used[w] && unused(w) >= shortage.Amount/4
	})
	if idle == nil {
		return ""
	}
	slices.SortFunc(idle, func(a, b model.Workload) int { return cmp.Or(cmp.Compare(unused(b), unused(a)), a.Compare(b)) })
	names := model.Map(idle[:min(len(idle), most)], func(w model.Workload) string {
		return fmt.Sprintf("%s (uses %s of %s)", w, model.FormatAmount(resource, used[w]), model.FormatAmount(resource, requested[w]))
	})
	return fmt.Sprintf("Some neighbours request far more %s than they use right now: %s. Check their peaks before you lower a request.", resource, prose.List(names, most))
}
