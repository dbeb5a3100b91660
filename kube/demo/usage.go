package demo

import (
	"context"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/demo/memapi"
	"github.com/whynode-tui/whynode/kube/metrics"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/scenario"
)

// Usage implements kube.Source. It stands in for metrics-server, with what the running pods say of themselves.
func (c *Cluster) Usage(context.Context) model.Usage {
	usage := metrics.NewUsage()
	for _, pod := range memapi.List[*v1.Pod](c.api, admit.Pod) {
		used, _ := scenario.UsageOf(pod) // A manifest with a mistake in it has been refused.
		if len(used) == 0 || pod.Status.Phase != v1.PodRunning {
			continue
		}
		if usage.Nodes[pod.Spec.NodeName] == nil {
			usage.Nodes[pod.Spec.NodeName] = model.Amounts{}
		}
		usage.Pods[model.KeyOf(pod)] = model.AmountsIn(used)
		usage.Nodes[pod.Spec.NodeName].Add(model.AmountsIn(used))
	}
	if len(usage.Pods) == 0 {
		return model.Usage{Problem: "the built-in cluster runs no containers"}
	}
	return usage
}
