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
	}, table.Row{
		Name: "hostNetwork makes it a host port, and another protocol does not take it",
		Given: func(c *table.Cluster) {
			c.OtherPod("dns").HostPort(443).RunsOn("n1").Main().Ports[0].Protocol = "UDP"
			c.OtherPod("proxy").HostPort(443).RunsOn("n1").Main().Ports[0].HostIP = "127.0.0.1"
			c.Pod.Spec.HostNetwork = true
			c.Pod.HostPort(443).Main().Ports[0].HostPort = 0
		},
		Code:     "host-port-taken",
		Says:     "host port 443/TCP, which the pod needs because of hostNetwork, is held by default/proxy",
		Never:    []string{"default/dns"},
		NearMiss: func(c *table.Cluster) { c.Pod.Spec.HostNetwork = false },
	})
}
