package checks_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestAComponentIsNotTakenForItsLike(t *testing.T) {
	needsGPU := func(c *table.Cluster, resource string) {
		c.Node("n1").Label("pool=gpu")
		c.Pod.Requests(resource + "=1")
	}
	run(t, table.Row{
		Name: "a healthy pod has a name like the crashing one's",
		Given: func(c *table.Cluster) {
			needsGPU(c, "nvidia.com/gpu")
			c.Agent("nvidia-device-plugin-exporter", "exporter", "n1")
			c.Agent("gpus", "nvcr.io/nvidia/k8s-device-plugin:v0.20.0", "n1").CrashesOn("n1")
		},
		Code:      "resource-not-published",
		Says:      "keeps crashing",
		FirstStep: "logs gpus-n1",
		NearMiss: func(c *table.Cluster) {
			c.OtherPod("kube-system/gpus-n1").RunsOn("n1")
			c.OtherPod("kube-system/nvidia-device-plugin-exporter-n1").CrashesOn("n1")
		},
	}, table.Row{
		Name: "the labeller has the plugin's image",
		Given: func(c *table.Cluster) {
			needsGPU(c, "amd.com/gpu")
			c.Agent("amdgpu-labeller-daemonset", "rocm/k8s-device-plugin:labeller-latest", "n1").CrashesOn("n1")
			c.Agent("amdgpu-device-plugin-daemonset", "rocm/k8s-device-plugin", "n1").CrashesOn("n1")
		},
		Code:      "resource-not-published",
		Says:      "keeps crashing",
		FirstStep: "logs amdgpu-device-plugin-daemonset-n1",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("kube-system/amdgpu-device-plugin-daemonset-n1").RunsOn("n1") },
	}, table.Row{
		Name: "a healthy network plugin runs beside the crashing one",
		Given: func(c *table.Cluster) {
			c.Agent("aws-node", "amazon-k8s-cni:v1.23.1", "n1")
			c.Agent("policy", "quay.io/calico/node:v3.29.0", "n1").CrashesOn("n1")
			sandboxFails(c, `plugin type="calico" failed (add)`)
		},
		Code:      "network-plugin-down",
		Says:      "keeps crashing",
		FirstStep: "logs policy-n1",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("kube-system/policy-n1").RunsOn("n1") },
	})
}
