package rules_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestUnits(t *testing.T) {
	table.Run(t, table.Row{
		Name: "cores for millicores",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=500")
			web(c)
		},
		Code:      "request-too-large",
		Says:      "the unit is likely a slip for 500m",
		FirstStep: "Correct the unit, to 500m cpu",
		Never:     []string{"Add"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("cpu=96") },
	}, table.Row{
		Name: "Gi for Mi",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("memory=512Gi")
			web(c)
		},
		Code:      "request-too-large",
		Says:      "the unit is likely a slip for 512Mi",
		FirstStep: "Correct the unit, to 512Mi memory",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("memory=64Gi") },
	}, table.Row{
		Name: "a pod that is large throughout means it",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=100", "memory=512Gi")
			web(c)
		},
		Code:      "request-too-large",
		Says:      "it would also need",
		FirstStep: "Provide a larger node",
		Never:     []string{"slip", "Correct"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("cpu=100") },
	})
}
