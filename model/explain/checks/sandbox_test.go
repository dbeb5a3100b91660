package checks_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func sandboxFails(c *table.Cluster, message string) {
	c.Pod.StartsOn("n1")
	c.Event("kubelet", "FailedCreatePodSandBox", message)
}

func TestSandbox(t *testing.T) {
	const noAddress = "failed to allocate for range 0: no IP addresses available in range set: 10.0.0.1-10.0.0.254"
	run(t, table.Row{
		Name: "the range is empty with hardly any pods",
		Given: func(c *table.Cluster) {
			c.Node("n1").Spec.PodCIDR = "10.0.0.0/24"
			sandboxFails(c, noAddress)
		},
		Code:      "no-pod-addresses",
		Says:      "addresses have leaked",
		FirstStep: "describe node n1",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Spec.PodCIDR = "10.0.0.0/30" },
	}, table.Row{
		Name: "the range is smaller than the pod limit",
		Given: func(c *table.Cluster) {
			c.Node("n1").Spec.PodCIDR = "10.0.0.0/30"
			c.OtherPod("web").RunsOn("n1")
			sandboxFails(c, noAddress)
		},
		Code:      "no-pod-addresses",
		Says:      "while it tells the scheduler that it takes 110",
		Never:     []string{"leaked", "/var/lib/cni", "kubectl delete"},
		FirstStep: "Lower maxPods to fit the range",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Spec.PodCIDR = "10.0.0.0/24" },
	}, table.Row{
		Name: "the cloud's plugin has fewer addresses than the pod limit",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("pods=17")
			c.Agent("aws-node", "amazon-k8s-cni:v1.19.0", "n1").Spec.HostNetwork = true
			c.OtherPod("web").RunsOn("n1")
			sandboxFails(c, `plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container`)
		},
		Code:      "no-pod-addresses",
		Says:      "beside 1 pod, while the scheduler goes by the node's pod limit of 17",
		Never:     []string{"Raise", "tolerat"},
		FirstStep: "logs aws-node-n1",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("aws-node-n1").CrashesOn("n1") },
	}, table.Row{
		Name: "the network plugin crashes",
		Given: func(c *table.Cluster) {
			c.Agent("calico-node", "docker.io/calico/node:v3.29.0", "n1").CrashesOn("n1")
			sandboxFails(c, `plugin type="calico" failed (add): stat /var/lib/calico/nodename: no such file or directory`)
		},
		Code:      "network-plugin-down",
		Says:      "keeps crashing",
		Never:     []string{"add 1 node", "tolerat"},
		FirstStep: "logs calico-node-n1",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("kube-system/calico-node-n1").RunsOn("n1") },
	}, table.Row{
		Name:      "the runtime has no such handler",
		Given:     func(c *table.Cluster) { sandboxFails(c, `no runtime for "runsc" is configured`) },
		Code:      "runtime-not-on-node",
		Says:      "no handler",
		FirstStep: "get runtimeclasses",
		NearMiss:  func(c *table.Cluster) { sandboxFails(c, "failed to create a cgroup") },
	})
}
