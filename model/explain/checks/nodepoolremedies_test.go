package checks_test

import (
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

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

// A retired pool changes only the steps, so these rows are not table.Rows, whose near miss has to change the cause.
func TestRetiredPool(t *testing.T) {
	const (
		key     = "eks.amazonaws.com/nodegroup"
		retired = "Give pool general-v1 a node; only if it is retired, select pool general in its place"
		provide = "Provide a node"
	)
	selectsOldPool := func(c *table.Cluster) {
		c.Node("n1").Label(key + "=general")
		c.Node("n2").Label(key + "=db").Taint("dedicated:NoSchedule")
		c.Pod.Selects(key + "=general-v1")
	}
	for _, row := range []struct {
		name      string
		change    func(*table.Cluster)
		firstStep string
	}{{
		name:      "a nodeSelector names it",
		change:    func(*table.Cluster) {},
		firstStep: retired,
	}, {
		name:      "a node affinity names it",
		change:    func(c *table.Cluster) { c.Pod.Selects().Requires(key, v1.NodeSelectorOpIn, "general-v1") },
		firstStep: retired,
	}, {
		name:      "the other pool is kept for others",
		change:    func(c *table.Cluster) { c.Remove("Node", "n1") },
		firstStep: provide,
	}, {
		name:      "the other pool is too small",
		change:    func(c *table.Cluster) { c.Pod.Requests("cpu=9") },
		firstStep: provide,
	}, {
		name: "its data is on the old nodes",
		change: func(c *table.Cluster) {
			c.Pod.Spec.Volumes = []v1.Volume{{Name: "data", VolumeSource: v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: "/data"}}}}
		},
		firstStep: provide,
	}, {
		name:      "an autoscaler may serve it",
		change:    func(c *table.Cluster) { noNodeGroupGrows(c, "") },
		firstStep: provide,
	}, {
		name: "it may be a NodePool that cannot be read",
		change: func(c *table.Cluster) {
			c.Remove("Node", "n1")
			c.Node("n1").Label("karpenter.sh/nodepool=general")
			c.Pod.Selects("karpenter.sh/nodepool=batch")
			c.Unreadable = []model.Kind{model.NodePools}
		},
		firstStep: provide,
	}} {
		t.Run(row.name, func(t *testing.T) {
			answer := table.Ask(t, selectsOldPool, row.change)
			if !strings.HasPrefix(answer.FirstStep, row.firstStep) {
				t.Errorf("want the step %q, got %s", row.firstStep, answer)
			}
			if slices.ContainsFunc(answer.Steps, func(step model.Remedy) bool { return strings.Contains(step.Command, "label node") }) {
				t.Errorf("a node is given another pool's label: %+v", answer.Steps)
			}
		})
	}
}
