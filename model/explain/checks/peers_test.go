package checks_test

import (
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestANodeUnlikeItsPeers(t *testing.T) {
	// Only n2 has room, and the pod needs a label that n1 has.
	needsLabel := func(c *table.Cluster) {
		fillN1(c)
		c.Pod.Selects("acme.example/ready=true")
		c.Node("n1").Label("acme.example/ready=true")
		c.Node("n2")
	}
	run(t, table.Row{
		Name: "the DaemonSet that labels nodes crashes there",
		Given: func(c *table.Cluster) {
			needsLabel(c)
			c.Agent("acme-labeller", "labeller", "n1")
			c.Agent("acme-labeller", "labeller", "n2").CrashesOn("n2")
		},
		Code:      "label-not-published",
		Says:      "The DaemonSet acme-labeller, which likely supplies that, keeps crashing there",
		Root:      "kube-system/ds/acme-labeller",
		IsProven:  true,
		FirstStep: "logs acme-labeller-n2",
		NearMiss:  func(c *table.Cluster) { c.Agent("acme-labeller", "labeller", "n2").RunsOn("n2") },
	}, table.Row{
		Name: "a pod that needs the label was once placed there",
		Given: func(c *table.Cluster) {
			needsLabel(c)
			c.OtherPod("earlier").Selects("acme.example/ready=true").RunsOn("n2")
		},
		Code:      "not-enough-room",
		Says:      "n2 has lost the label acme.example/ready",
		Root:      "node/n2",
		IsProven:  true,
		FirstStep: "describe node/n2",
		NearMiss:  func(c *table.Cluster) { c.Remove("Pod", "earlier") },
	}, table.Row{
		Name: "it has the taint of a pool, and not its label",
		Given: func(c *table.Cluster) {
			fillN1(c)
			c.Pod.Selects("pool=db").Tolerates("dedicated=db:NoSchedule")
			c.Node("n1").Label("pool=db").Taint("dedicated=db:NoSchedule")
			c.Node("n2").Taint("dedicated=db:NoSchedule")
		},
		Code:     "not-enough-room",
		Says:     "n2 lacks the label pool, which the other nodes with its taint have",
		Root:     "node/n2",
		IsProven: true,
		NearMiss: func(c *table.Cluster) { c.Node("n3").Label("pool=cache").Taint("dedicated=db:NoSchedule") },
	}, table.Row{
		Name: "it was moved to another pool, and has lost what the first one's agent gives",
		Given: func(c *table.Cluster) {
			needsLabel(c)
			c.Pod.Selects("pool=db")
			c.Node("n1").Label("pool=db")
			c.Agent("acme-labeller", "labeller", "n1")
			c.Workload("DaemonSet", "kube-system/acme-labeller").Template.Selects("pool=db")
			table.WrittenBy(c.Node("n2").Label("pool=old").Aged(weeks).Node, "kubectl-label", time.Minute, "metadata", "labels", "pool")
		},
		Code:     "not-enough-room",
		Says:     "n2 was relabelled pool=old by kubectl-label",
		Root:     "node/n2",
		IsProven: true,
		NearMiss: func(c *table.Cluster) {
			table.WrittenBy(c.Node("n2").Node, "kubelet", weeks, "metadata", "labels", "pool")
		},
	}, table.Row{
		Name: "a new taint has evicted its device plugin, and keeps the pod off too",
		Given: func(c *table.Cluster) {
			fillN1(c)
			c.Pod.Requests("cpu=1", "acme.example/unit=1")
			c.Node("n1").Offers("acme.example/unit=4")
			c.Workload("DaemonSet", "kube-system/acme-device-plugin").Pod("plugin-n1").RunsOn("n1")
			c.Node("n2").Offers("acme.example/unit=0").Aged(weeks).Taint("retired=true:NoExecute").Spec.Taints[0].TimeAdded = new(table.Ago(time.Minute))
		},
		Code:     "not-enough-room",
		Says:     "n2 was tainted retired=true:NoExecute",
		Root:     "node/n2",
		IsProven: true,
		NearMiss: func(c *table.Cluster) { c.Node("n2").Spec.Taints[0].TimeAdded = new(table.Ago(weeks)) },
	})
}
