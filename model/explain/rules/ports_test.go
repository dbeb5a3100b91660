package rules_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestPorts(t *testing.T) {
	table.Run(t, table.Row{
		Name: "another pod has the host port",
		Given: func(c *table.Cluster) {
			c.OtherPod("ingress").HostPort(443).RunsOn("n1")
			c.Workload("Deployment", "web").Owns(c.Pod.HostPort(443))
		},
		Code:      "host-port-taken",
		Says:      "default/ingress",
		FirstStep: "Add 1 node like n1",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("ingress").HostPort(8443) },
	})
}
