package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestVolumeZones(t *testing.T) {
	table.Run(t, table.Row{
		Name: "a regional volume has the old zone label",
		Given: func(c *table.Cluster) {
			zones(c, "a")
			c.Bound("data").Labels = map[string]string{v1.LabelFailureDomainBetaZone: "b__c"}
			c.Pod.Mounts("data")
		},
		Code:      "volume-unreachable",
		Says:      "It needs zone=b|c (for its claim data)",
		FirstStep: "where its volume is (b or c)",
		NearMiss:  func(c *table.Cluster) { zones(c, "c") },
	}, table.Row{
		Name: "the volume is in another region",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label(v1.LabelTopologyRegion + "=east")
			c.Bound("data").Labels = map[string]string{v1.LabelTopologyRegion: "west"}
			c.Pod.Mounts("data")
		},
		Code:      "volume-unreachable",
		Says:      "It needs region=west (for its claim data)",
		FirstStep: "where its volume is (west)",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Label(v1.LabelTopologyRegion + "=west") },
	})
}
