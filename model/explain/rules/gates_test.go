package rules_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestGates(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "removing the gate is not the first step",
		Given:     func(c *table.Cluster) { c.Pod.Gated("example.com/approval") },
		Code:      "scheduling-gate",
		Says:      "the scheduling gate example.com/approval removed",
		FirstStep: "Find the controller that set the gate",
		Never:     []string{"Remove the gate"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Gated() },
	}, table.Row{
		Name:     "it would fit no node without its gates either",
		Given:    func(c *table.Cluster) { c.Pod.Gated("a", "b").Selects("disk=ssd") },
		Code:     "scheduling-gate",
		Says:     "After that it would fit 0 of 1 node",
		NearMiss: func(c *table.Cluster) { c.Node("n1").Label("disk=ssd") },
	})
}

func TestRemovingAGateIsALaterStep(t *testing.T) {
	wantStep(t, func(c *table.Cluster) { c.Pod.Gated("example.com/approval") }, "Remove the gate example.com/approval")
}
