package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func mountsTarget(pod *table.Pod, readOnly bool) *table.Pod {
	target := &v1.ISCSIVolumeSource{TargetPortal: "portal", IQN: "iqn.2026-01.com.example:data", ReadOnly: readOnly}
	pod.Spec.Volumes = []v1.Volume{{Name: "disk", VolumeSource: v1.VolumeSource{ISCSI: target}}}
	return pod
}

func TestSharedVolumes(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the claim is for one pod only",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.Bound("data")
			c.Claim("data").Spec.AccessModes[0] = v1.ReadWriteOncePod
			c.OtherPod("owner").Mounts("data").RunsOn("n2")
			c.Pod.Mounts("data")
		},
		Code:      "volume-in-use",
		Says:      "claim data is ReadWriteOncePod, and default/owner uses it",
		FirstStep: "give this one a claim of its own",
		Never:     []string{"Add"},
		NearMiss:  func(c *table.Cluster) { c.Claim("data").Spec.AccessModes[0] = v1.ReadWriteMany },
	}, table.Row{
		Name: "an inline disk is shared only by readers",
		Given: func(c *table.Cluster) {
			mountsTarget(c.OtherPod("reader"), true).RunsOn("n1")
			mountsTarget(c.Pod, false)
		},
		Code:     "volume-in-use",
		Says:     "is mounted on the node by default/reader",
		NearMiss: func(c *table.Cluster) { mountsTarget(c.Pod, true) },
	})
}
