package rules_test

import (
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestPlaced(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "a new pod fits one node",
		Given:     func(c *table.Cluster) { c.Pod.Aged(time.Second) },
		Code:      "fits",
		Advice:    model.Wait,
		Says:      "n1 is the only node that fits",
		FirstStep: "",
		NearMiss:  func(c *table.Cluster) { c.Node("n2") },
	}, table.Row{
		Name: "a new pod fits, while a standby scheduler crashes",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.OtherPod("kube-system/kube-scheduler-n1").Label("component=kube-scheduler").Image("registry.k8s.io/kube-scheduler").CrashesOn("n1")
			c.OtherPod("kube-system/kube-scheduler-n2").Label("component=kube-scheduler").Image("registry.k8s.io/kube-scheduler").RunsOn("n2")
			c.Pod.Aged(time.Second)
		},
		Code:   "fits",
		Advice: model.Wait,
		Says:   "Wait for the scheduler to place it",
		Never:  []string{"kube-scheduler-n1", "kubectl"},
		NearMiss: func(c *table.Cluster) {
			c.OtherPod("kube-system/kube-scheduler-n2").CrashesOn("n2")
			c.Pod.Aged(time.Hour)
		},
	}, table.Row{
		Name: "a nominated node is taken without scoring",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.Pod.Aged(time.Second).Status.NominatedNodeName = "n2"
		},
		Code:     "fits",
		Advice:   model.Wait,
		Says:     "It is nominated for n2 and fits there",
		NearMiss: func(c *table.Cluster) { c.Node("n2").Cordon() },
	}, table.Row{
		Name: "it runs on one of two equal nodes",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.Pod.RunsOn("n1")
		},
		Code:      "placed",
		Advice:    table.NoAdvice,
		Says:      "It is a tie",
		FirstStep: "",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("big").Requests("cpu=3").RunsOn("n2") },
	}, table.Row{
		Name: "a toleration does not draw the pod",
		Given: func(c *table.Cluster) {
			c.Node("n2").Taint("team=data:NoSchedule")
			c.Pod.Tolerates("team=data:NoSchedule").RunsOn("n1")
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "lets it onto n2, but does not draw it there",
		NearMiss: func(c *table.Cluster) { c.Node("n1").Taint("team=data:NoSchedule") },
	}, table.Row{
		Name: "a preference matches only a node that does not fit",
		Given: func(c *table.Cluster) {
			c.Node("n2").Label("disk=ssd").Cordon()
			prefersSSD(c.Pod.RunsOn("n1"))
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "matches no node that fits: n2 is cordoned",
		NearMiss: func(c *table.Cluster) { c.Node("n1").Label("disk=ssd") },
	}, table.Row{
		Name:      "its node has lost the label",
		Given:     func(c *table.Cluster) { c.Pod.Selects("disk=ssd").RunsOn("n1") },
		Code:      "no-longer-fits",
		Advice:    table.NoAdvice,
		Says:      "the node has no disk label. That evicts nothing",
		FirstStep: "",
		NearMiss:  func(c *table.Cluster) { c.Workload("DaemonSet", "agent").Owns(c.Pod) },
	})
}
