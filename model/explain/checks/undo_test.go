package checks_test

import (
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// fillN1 leaves the pod no room on n1.
func fillN1(c *table.Cluster) { c.OtherPod("big").Requests("cpu=4").RunsOn("n1") }

const weeks = 30 * 24 * time.Hour

func TestUndoingWhatIsOutOfTheOrdinary(t *testing.T) {
	run(t, table.Row{
		Name: "a dead node looks full of its own terminating pods",
		Given: func(c *table.Cluster) {
			fillN1(c)
			c.Node("n2").Down()
			c.OtherPod("old").Requests("cpu=4").RunsOn("n2").Terminating(10 * time.Minute)
		},
		Code:      "node-down",
		Says:      "With n2 back in service, the pod fits",
		Root:      "node/n2",
		IsProven:  true,
		FirstStep: "describe node/n2",
		NearMiss:  func(c *table.Cluster) { c.Node("n2").Status.Conditions[0].LastTransitionTime = table.Ago(weeks) },
	}, table.Row{
		Name: "the dead node would not have had the pod either",
		Given: func(c *table.Cluster) {
			fillN1(c)
			c.Node("n2").Offers("cpu=50m").Down()
		},
		Code:     "not-enough-room",
		Says:     "nothing under way will make room",
		Never:    []string{"not ready"},
		Root:     "default/pod/p",
		NearMiss: func(c *table.Cluster) { c.Node("n2").Offers("cpu=4") },
	}, table.Row{
		Name: "a zone is down, and it takes both its nodes to hold the pods",
		Given: func(c *table.Cluster) {
			fillN1(c)
			c.Node("n2").Down()
			c.Node("n3").Down()
			c.Pod.Requests("cpu=3")
			c.OtherPod("q").Requests("cpu=3")
		},
		Code:     "node-down",
		Says:     "With those 2 nodes back in service, this pod and 1 other fit",
		Root:     "node/n2",
		IsProven: true,
		NearMiss: func(c *table.Cluster) { c.Remove("Pod", "q") },
	}, table.Row{
		Name: "one of two cordoned nodes would do",
		Given: func(c *table.Cluster) {
			fillN1(c)
			c.Node("n2").Cordon().Offers("cpu=50m")
			table.WrittenBy(c.Node("n3").Cordon().Node, "kubectl-cordon", 5*time.Minute, "spec", "unschedulable")
		},
		Code:      "not-enough-room",
		Says:      "n3 is cordoned by kubectl-cordon (for 5 minutes now). With n3 uncordoned",
		Root:      "node/n3",
		IsProven:  true,
		FirstStep: "uncordon n3",
		NearMiss: func(c *table.Cluster) {
			table.WrittenBy(c.Node("n3").Node, "kubectl-cordon", weeks, "spec", "unschedulable")
		},
	}, table.Row{
		Name: "it takes a pair: the node is cordoned and down",
		Given: func(c *table.Cluster) {
			fillN1(c)
			n2 := c.Node("n2").Down()
			n2.Spec.Unschedulable = true
		},
		Code:      "node-down",
		Says:      "With n2 back in service and n2 uncordoned",
		Root:      "node/n2",
		IsProven:  true,
		FirstStep: "describe node/n2",
		NearMiss:  func(c *table.Cluster) { c.Node("n2").Spec.Unschedulable = false },
	}, table.Row{
		Name: "a taint came after the workload",
		Given: func(c *table.Cluster) {
			c.Workload("Deployment", "web").Owns(c.Pod)
			table.WrittenBy(c.Node("n1").Aged(weeks).Taint("team=ml:NoSchedule").Node, "kubectl-taint", 10*time.Minute, "spec", "taints")
		},
		Code:      "taint-not-tolerated",
		Says:      "n1 was given that taint by kubectl-taint 10 minutes ago",
		Root:      "node/n1",
		IsProven:  true,
		FirstStep: "Find out why n1 was tainted",
		NearMiss: func(c *table.Cluster) {
			table.WrittenBy(c.Node("n1").Node, "kubectl-taint", 2*time.Hour, "spec", "taints")
		},
	}, table.Row{
		Name: "a control plane that has always been cordoned",
		Given: func(c *table.Cluster) {
			head := c.Node("head").Label("node-role.kubernetes.io/control-plane=").Cordon()
			head.Spec.Taints[0].TimeAdded = new(table.Ago(weeks))
			c.Node("n1").Taint("team=shop:NoSchedule")
		},
		Code:      "taint-not-tolerated",
		Says:      "does not tolerate the taint team=shop",
		Never:     []string{"cordon"},
		Root:      "default/pod/p",
		FirstStep: "Tolerate team=shop",
		NearMiss:  func(c *table.Cluster) { c.Node("head").Spec.Taints[0].TimeAdded = new(table.Ago(time.Hour)) },
	})
}

func TestTheTriggerNamesTheChangeAndItsProgram(t *testing.T) {
	got := table.Ask(t, func(c *table.Cluster) {
		table.WrittenBy(c.Node("n1").Cordon().Node, "kubectl-cordon", 5*time.Minute, "spec", "unschedulable")
	}).Trigger
	want := model.Trigger{Time: table.Ago(5 * time.Minute).Time, What: "cordoned", Object: "node/n1", By: "kubectl-cordon", Detail: "it was cordoned"}
	if got == nil || *got != want {
		t.Errorf("want %+v, got %+v", want, got)
	}
}

func TestACordonIsNamedThoughAnotherPodMayGetItsRoom(t *testing.T) {
	given := func(c *table.Cluster) {
		fillN1(c)
		table.WrittenBy(c.Node("n2").Cordon().Node, "kubectl", time.Minute, "spec", "unschedulable")
		c.Node("n2").Spec.Taints[0].TimeAdded = new(table.Ago(time.Minute))
		c.Pod.Requests("cpu=3").Aged(time.Minute)
		c.OtherPod("older").Requests("cpu=3").Aged(time.Hour)
	}
	run(t, table.Row{
		Name:      "an older pod competes",
		Given:     given,
		Code:      "not-enough-room",
		Says:      "competes for that room with 1 other Pending pod",
		Root:      "node/n2",
		FirstStep: "uncordon n2",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("older").Priority(9) },
	})
	if got := table.Ask(t, given); got.Steps[0].Proven || !strings.Contains(got.Steps[0].Cost, "compete") || !got.Steps[1].Proven {
		t.Errorf("%+v", got.Steps)
	}
}
