package rules_test

import (
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

func TestARuleThatKeepsAPodWithItsDataIsNotLoosenedFirst(t *testing.T) {
	for _, row := range []struct{ HostPath, FirstStep string }{
		{HostPath: "/data", FirstStep: "Start the pods that it has to run beside"},
		{HostPath: "/var/log", FirstStep: "Make the pod affinity a preference"},
	} {
		answer := table.Ask(t, func(c *table.Cluster) {
			c.Pod.Joins("app=cache", v1.LabelHostname)
			c.Pod.Spec.Volumes = []v1.Volume{{Name: "v", VolumeSource: v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: row.HostPath}}}}
			web(c)
		})
		if !strings.HasPrefix(answer.FirstStep, row.FirstStep) {
			t.Errorf("with %s, want %q, got %s", row.HostPath, row.FirstStep, answer)
		}
	}
}

func TestSuggest(t *testing.T) {
	table.Run(t, table.Row{
		Name: "a control-plane node is not copied",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label("node-role.kubernetes.io/control-plane=")
			c.OtherPod("big").Requests("cpu=4").RunsOn("n1")
		},
		Code:      "not-enough-room",
		Says:      "n1 has none free",
		FirstStep: "See what is requested on n1",
		Never:     []string{"Add"},
		NearMiss:  func(c *table.Cluster) { c.Node("n2") },
	})
}

func TestOnlyANodeThatWouldFitIfEmptyIsWorthCopying(t *testing.T) {
	d := table.Ask(t, func(c *table.Cluster) {
		c.OtherPod("big").Requests("cpu=3").RunsOn("n1")
		c.Node("small").Offers("cpu=1")
		c.Node("tainted").Taint("team=data:NoSchedule")
		c.Pod.Requests("cpu=2")
	}).Decision
	if got := model.Map(model.NodesOf(rules.WorthCopying(d)), (*model.Node).GetName); !slices.Equal(got, []string{"n1"}) {
		t.Errorf("got %q, want only n1", got)
	}
}
