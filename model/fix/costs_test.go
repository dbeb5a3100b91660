package fix_test

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestTheCostOfAnotherWorkloadsRolloutNamesThatWorkload(t *testing.T) {
	got := table.Ask(t, func(c *table.Cluster) {
		c.Node("n2").Label("pool=b").Cordon()
		c.Pod.Selects("pool=b")
		web := c.Workload("Deployment", "web")
		web.Template.Avoids("app=web", v1.LabelHostname)
		web.Pod("old").RunsOn("n1").Label("pod-template-hash=g").OwnerReferences[0].Name = "web-g"
		web.Template.Image("app:2")
		web.Pod("new").Aged(time.Minute)
		web.Replicas = 1
	}).Steps[0]
	if want := "undoes whatever n2 was cordoned for; it lets default/web roll out, which restarts 1 running pod and ships the image app:2"; got.Cost != want {
		t.Errorf("%+v", got)
	}
}

func TestAnUncordonGoesWithAHigherMaxUnavailable(t *testing.T) {
	for isCordoned, want := range map[bool]string{true: "Uncordon n2 and set maxUnavailable to 1", false: "Set maxUnavailable to 1"} {
		got := table.Ask(t, func(c *table.Cluster) {
			c.Node("n2").Spec.Unschedulable = isCordoned
			web := c.Workload("Deployment", "web")
			web.Template.Avoids("app=web", v1.LabelHostname)
			for _, node := range []string{"n1", "n2"} {
				web.Pod("old-" + node).RunsOn(node).Label("pod-template-hash=g").OwnerReferences[0].Name = "web-g"
			}
			web.Template.Image("app:2")
			web.Pod("p").Aged(time.Minute)
			web.Replicas = 2
		})
		if got.Steps[0].Summary != want || !got.Steps[0].Proven {
			t.Errorf("want %s, got %s", want, got)
		}
	}
}
