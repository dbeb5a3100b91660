package checks_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestNodePoolRemedies(t *testing.T) {
	const gpuTaint = "{key: gpu, effect: NoSchedule}"
	run(t, table.Row{
		Name: "a limit is raised by a whole node",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodePool{limits: "cpu: 7", used: "cpu: 4"}.add(c)
		},
		Code:      "nodepool-at-limit",
		Says:      "no room for another m.large",
		FirstStep: `"value":"8"`,
		NearMiss:  nodePool{limits: "cpu: 8", used: "cpu: 4"}.add,
	}, table.Row{
		Name: "a limit is raised for all Pending replicas",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Workload("Deployment", "web").Pod("q")
			c.Workload("Deployment", "web").Pod("r")
			nodePool{limits: "cpu: 4", used: "cpu: 4"}.add(c)
		},
		Code:      "nodepool-at-limit",
		Says:      "4 of its limit",
		FirstStep: `"value":"12"`,
		NearMiss:  nodePool{}.add,
	}, table.Row{
		Name: "a limit on nodes is raised by one",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodePool{limits: "nodes: 1", used: "nodes: 1"}.add(c)
		},
		Code:      "nodepool-at-limit",
		Says:      "limit of 1 node",
		FirstStep: `"value":"2"`,
		NearMiss:  nodePool{limits: "nodes: 2", used: "nodes: 1"}.add,
	}, table.Row{
		Name: "a pod that names the pool is told to tolerate its taint",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Node("n1").Taint("gpu:NoSchedule")
			c.Workload("Deployment", "web").Owns(c.Pod.Selects("karpenter.sh/nodepool=general"))
			nodePool{taints: gpuTaint}.add(c)
		},
		Code:      "no-nodepool-fits",
		Says:      "does not tolerate its taint",
		FirstStep: "tolerations",
		NearMiss:  nodePool{}.add,
	}, table.Row{
		Name: "a pool's label with an empty value is not one that the pod selects",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Workload("Deployment", "web").Owns(c.Pod.Requests("nvidia.com/gpu=1"))
			nodePool{limits: "cpu: 4", used: "cpu: 4"}.add(c)
			nodePool{name: "gpu", labels: "gpu: ''", taints: gpuTaint}.add(c)
		},
		Code:      "no-nodepool-fits",
		Says:      "does not tolerate its taint",
		FirstStep: "get nodepool gpu",
		NearMiss:  nodePool{name: "gpu", labels: "gpu: ''"}.add,
	})
}

func TestWideningANodePoolIsALaterStep(t *testing.T) {
	for want, pool := range map[string]nodePool{
		"Give NodePool general the label purpose=ingest": {},
		"Let NodePool general use purpose=ingest too":    {requirements: "{key: purpose, operator: In, values: [web]}"},
	} {
		answer := table.Ask(t, fillPool, pool.add, func(c *table.Cluster) { c.Workload("Deployment", "web").Owns(c.Pod.Selects("purpose=ingest")) })
		if slices.IndexFunc(answer.Steps, func(step model.Remedy) bool { return strings.HasPrefix(step.Summary, want) }) < 1 {
			t.Errorf("want %q after the first step, got %+v", want, answer.Steps)
		}
	}
}
