package rules_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestTheCauseIsSoughtAmongTheNodesThatThePodWasMeantFor(t *testing.T) {
	table.Run(t, table.Row{
		Name: "a small node matters more than another pool's taint",
		Given: func(c *table.Cluster) {
			c.Node("n2").Offers("cpu=16").Taint("team=data:NoSchedule")
			c.Pod.Requests("cpu=9")
			web(c)
		},
		Code:      "request-too-large",
		Says:      "n1 has only 4 allocatable",
		FirstStep: "Provide a larger node",
		Never:     []string{"olerate"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates("team=data:NoSchedule") },
	}, table.Row{
		Name: "a request that no node could hold leads",
		Given: func(c *table.Cluster) {
			c.OtherPod("q").Requests("memory=7Gi").RunsOn("n1")
			c.Pod.Requests("cpu=5", "memory=4Gi")
		},
		Code:     "request-too-large",
		Says:     "It needs 5 cpu",
		NearMiss: func(c *table.Cluster) { c.Node("n1").Offers("cpu=8") },
	}, table.Row{
		Name: "a device leads over cpu",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("nvidia.com/gpu=1")
			c.OtherPod("trainer").Requests("cpu=4", "nvidia.com/gpu=1").RunsOn("n1")
			c.Pod.Requests("cpu=1", "nvidia.com/gpu=1")
		},
		Code:     "not-enough-room",
		Says:     "The only GPU on n1 is taken, by default/trainer",
		NearMiss: func(c *table.Cluster) { c.Node("n1").Offers("nvidia.com/gpu=2") },
	})
}
