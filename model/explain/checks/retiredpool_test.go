package checks_test

import (
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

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
