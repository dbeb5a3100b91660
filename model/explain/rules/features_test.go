package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestFeatures(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the kubelet does not declare a feature that the pod uses",
		Given: func(c *table.Cluster) {
			c.Pod.Main().VolumeMounts = []v1.VolumeMount{{Name: "v", MountPath: "/v", BindMountOptions: []string{"noexec"}}}
		},
		Code:      "kubelet-feature-missing",
		Says:      "VolumeBindMountOptions, which the node's kubelet does not declare",
		FirstStep: "Upgrade a kubelet",
		Never:     []string{"Add"},
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Status.DeclaredFeatures = []string{"VolumeBindMountOptions"} },
	})
}
