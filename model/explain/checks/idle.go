package checks

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// idleShare is a workload's requests and usage of one resource, on some nodes.
type idleShare struct {
	workload        model.Workload
	requested, used int64
}

// IdleNeighbours names the workloads that request far more than they use, on the nodes where a pod lacks room. It is empty if there are none.
func (p *Pass) IdleNeighbours() string {
	const most, timesTheUse = 3, 3
	blocked, shortage := p.Blocked, p.Blocked.Shortfall
	resource, usage := shortage.Resource, p.Cluster.Usage.Pods
	if !blocked.ForLackOfRoom || len(usage) == 0 || resource != v1.ResourceCPU && resource != v1.ResourceMemory {
		return ""
	}
	byWorkload := map[model.Workload]idleShare{}
	for _, node := range blocked.Nodes {
		for _, pod := range node.Pods {
			if used, isMeasured := usage[model.KeyOf(pod)]; isMeasured {
				sum := byWorkload[model.WorkloadOf(pod)]
				byWorkload[model.WorkloadOf(pod)] = idleShare{model.WorkloadOf(pod), sum.requested + model.RequestsOf(pod)[resource], sum.used + used[resource]}
			}
		}
	}
	var idle []idleShare
	for _, share := range byWorkload {
		if share.requested > timesTheUse*share.used && share.requested-share.used >= shortage.Amount/4 {
			idle = append(idle, share)
		}
	}
	if idle == nil {
		return ""
	}
	slices.SortFunc(idle, func(a, b idleShare) int {
		return cmp.Or(cmp.Compare(b.requested-b.used, a.requested-a.used), a.workload.Compare(b.workload))
	})
	names := model.Map(idle[:min(len(idle), most)], func(share idleShare) string {
		return fmt.Sprintf("%s (uses %s of %s)", share.workload, model.FormatAmount(resource, share.used), model.FormatAmount(resource, share.requested))
	})
	return fmt.Sprintf("Some neighbours request far more %s than they use right now: %s. Check their peaks before you lower a request.", resource, prose.List(names, most))
}
