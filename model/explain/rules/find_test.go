package rules_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// runOnOwnEngine is for what table.Run cannot load: a scheduler configuration, or a cluster without nodes.
// It takes only the pod and the nodes, and leaves out those with the label absent.
func runOnOwnEngine(t *testing.T, row table.Row, options engine.Options) {
	t.Helper()
	explain := func(build ...func(*table.Cluster)) *model.Decision {
		built := table.Ask(t, build...)
		e, err := engine.Start(t.Context(), built.Cluster.Origin, options)
		lab.Must(t, err)
		e.Put(built.Pod.DeepCopy())
		for _, node := range built.Cluster.Nodes {
			if _, isAbsent := node.Labels["absent"]; !isAbsent {
				e.Put(node.DeepCopy())
			}
		}
		for kind := range model.Kinds() {
			e.SetAccess(kind, model.ResourceAccess{State: model.Complete})
		}
		return lab.Explain(t, e, "p")
	}
	d := explain(row.Given)
	step := d.Fixes(nil, true)[0].Summary
	if d.Code != row.Code || !strings.Contains(d.Story(), row.Says) || !strings.Contains(step, row.FirstStep) {
		t.Errorf("want %s, %q and the step %q, got %s: %s\n%s", row.Code, row.Says, row.FirstStep, d.Code, d.Story(), step)
	}
	if missed := explain(row.Given, row.NearMiss); strings.Contains(missed.Story(), row.Says) {
		t.Errorf("the near miss is told the same: %s", missed.Story())
	}
}

func TestAClusterWithoutNodes(t *testing.T) {
	runOnOwnEngine(t, table.Row{
		Given:     func(c *table.Cluster) { c.Node("n1").Label("absent=") },
		Code:      "no-nodes",
		Says:      "The cluster has no nodes",
		FirstStep: "why those that were made have not registered",
		NearMiss:  func(c *table.Cluster) { c.Node("n2") },
	}, engine.Options{})
}
