package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestLabels(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the value is misspelt",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label("disk=ssd")
			c.Pod.Selects("disk=sssd")
			web(c)
		},
		Code:      "node-selector-unmatched",
		Says:      "some have disk=ssd",
		FirstStep: "Ask for disk=ssd",
		NearMiss:  func(c *table.Cluster) { c.Pod.Selects("disk=magnetic") },
	}, table.Row{
		Name: "the key lacks its prefix",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			c.Pod.Selects("zone=a")
			web(c)
		},
		Code:      "node-selector-unmatched",
		Says:      "but some have topology.kubernetes.io/zone",
		FirstStep: "Ask for topology.kubernetes.io/zone=a",
		NearMiss:  func(c *table.Cluster) { c.Pod.Selects("rack=a") },
	}, table.Row{
		Name: "a chart selects and tolerates the retired master role",
		Given: func(c *table.Cluster) {
			controlPlane(c, "cp")
			c.Pod.Selects("node-role.kubernetes.io/master=").Tolerates("node-role.kubernetes.io/master:NoSchedule")
			web(c)
		},
		Code:      "node-selector-unmatched",
		Says:      "Nodes no longer get that label, but node-role.kubernetes.io/control-plane instead",
		FirstStep: "Ask for node-role.kubernetes.io/control-plane",
		Never:     []string{"Add", "label node", "kubectl taint"},
		NearMiss:  func(c *table.Cluster) { c.Remove("Node", "cp") },
	}, table.Row{
		Name: "a label that a person has to set",
		Given: func(c *table.Cluster) {
			c.Pod.Selects("ingress-ready=true")
			web(c)
		},
		Code:      "node-selector-unmatched",
		Says:      "No node has the label ingress-ready",
		FirstStep: "label node n1 ingress-ready=true",
		Never:     []string{"Add", "taint"},
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Label("ingress-ready=true") },
	}, table.Row{
		Name: "a node that is kept for others is not the first to be labelled",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label("disk=ssd").Offers("cpu=50m")
			c.Node("n2").Taint("dedicated=batch:NoSchedule")
			c.Pod.Requires("disk", v1.NodeSelectorOpIn, "nvme")
			web(c)
		},
		Code:      "node-affinity-unmatched",
		Says:      "No node has that, only ssd",
		FirstStep: "Provide a node with disk=nvme",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Label("disk=nvme") },
	}, table.Row{
		Name: "a node is not labelled with a zone that it is not in",
		Given: func(c *table.Cluster) {
			zones(c, "east", "west")
			c.Pod.Selects(v1.LabelTopologyZone + "=north")
			web(c)
		},
		Code:      "node-selector-unmatched",
		Says:      "No node has that, only east and west",
		FirstStep: "Provide a node with topology.kubernetes.io/zone=north",
		Never:     []string{"label node", "preference"},
		NearMiss:  func(c *table.Cluster) { zones(c, "north") },
	}, table.Row{
		Name: "a node's name with a domain is not shortened inside a label's value",
		Given: func(c *table.Cluster) {
			c.Remove("Node", "n1")
			c.Node("ip-10-0-0-1.ec2.internal").Label("primary=ip-10-0-0-1.ec2.internal")
			c.Node("ip-10-0-0-2.ec2.internal")
			c.Pod.Selects("primary=ip-10-0-0-1.ec2.internal").Requests("cpu=6")
		},
		Code:     "request-too-large",
		Says:     "primary=ip-10-0-0-1.ec2.internal and 6 cpu. ip-10-0-0-1 has only 4",
		NearMiss: func(c *table.Cluster) { c.Pod.Selects() },
	}, table.Row{
		Name: "a step shortens the node's name, and not the value that it sets",
		Given: func(c *table.Cluster) {
			c.Remove("Node", "n1")
			c.Node("ip-10-0-0-1.ec2.internal")
			c.Pod.Selects("primary=ip-10-0-0-1.ec2.internal")
		},
		Code:      "node-selector-unmatched",
		Says:      "It needs primary=ip-10-0-0-1.ec2.internal.",
		FirstStep: "Label ip-10-0-0-1 primary=ip-10-0-0-1.ec2.internal",
		NearMiss:  func(c *table.Cluster) { c.Pod.Selects() },
	})
}

func TestAPlatformThatDoesNotExistIsATypo(t *testing.T) {
	for value, isTypo := range map[string]bool{"amd46": true, "x86_64": true, "AMD64": true, "arm64": false, "arm46": false, "amr64": false, "wasm32-wasi": false} {
		for _, asks := range []func(*table.Pod){
			func(pod *table.Pod) { pod.Selects(v1.LabelArchStable + "=" + value) },
			func(pod *table.Pod) { pod.Requires(v1.LabelArchStable, v1.NodeSelectorOpIn, value) },
		} {
			got := table.Ask(t, func(c *table.Cluster) {
				c.Node("n1").Label(v1.LabelArchStable + "=amd64")
				asks(c.Pod)
				web(c)
			})
			if len(got.Steps) != 1 || (got.Steps[0].Summary == "Ask for kubernetes.io/arch=amd64") != isTypo {
				t.Errorf("%s: %s, among %d steps", value, got, len(got.Steps))
			}
		}
	}
}
