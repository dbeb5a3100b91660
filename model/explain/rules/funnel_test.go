package rules_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// funnelStep is a rules.FunnelStep with the name of its filter.
type funnelStep struct {
	Filter        model.Plugin
	Removed, Left int
}

func TestFunnel(t *testing.T) {
	pools := func(c *table.Cluster) {
		c.Node("n2").Label("pool=data").Taint("k:NoSchedule")
		c.Node("n3").Taint("k:NoSchedule")
	}
	for _, row := range []struct {
		Name  string
		Given func(*table.Cluster)
		Want  []funnelStep
	}{{
		Name:  "what the pod asks for comes first",
		Given: func(c *table.Cluster) { c.Pod.Selects("pool=data") },
		Want:  []funnelStep{{Filter: "NodeAffinity", Removed: 2, Left: 1}, {Filter: "TaintToleration", Removed: 1}},
	}, {
		Name:  "it is too large",
		Given: func(c *table.Cluster) { c.Pod.Requests("cpu=9") },
		Want:  []funnelStep{{Filter: "TaintToleration", Removed: 2, Left: 1}, {Filter: "NodeResourcesFit", Removed: 1}},
	}, {
		Name:  "it fits everywhere",
		Given: func(c *table.Cluster) { c.Pod.Tolerates("k:NoSchedule") },
	}, {
		Name: "the cause comes last, though its filter runs early",
		Given: func(c *table.Cluster) {
			c.Node("n2").Cordon()
			c.Node("n3").Offers("cpu=1")
			c.OtherPod("q").HostPort(80).RunsOn("n1")
			c.Pod.Tolerates("k:NoSchedule").HostPort(80).Requests("cpu=2")
		},
		Want: []funnelStep{{Filter: "NodeUnschedulable", Removed: 1, Left: 2}, {Filter: "NodeResourcesFit", Removed: 1, Left: 1}, {Filter: "NodePorts", Removed: 1}},
	}} {
		t.Run(row.Name, func(t *testing.T) {
			d := table.Ask(t, pools, row.Given).Decision
			funnel := rules.FunnelOf(d)
			var got []funnelStep
			for _, step := range funnel.Steps {
				got = append(got, funnelStep{d.Filters[step.Filter], step.Removed, step.Left})
			}
			if diff := cmp.Diff(row.Want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			for i, step := range funnel.RemovedBy {
				v := d.Verdicts[i]
				isLeft := step == len(funnel.Steps)
				if isLeft != (v.Status == model.Pass) || !isLeft && v.Filters[funnel.Steps[step].Filter] != model.Fail {
					t.Errorf("step %d is said to remove %s", step, v.Node.Name)
				}
			}
		})
	}
}

func TestTheFunnelCountsTwoVendorsTaintsApart(t *testing.T) {
	got := rules.FunnelOf(table.Ask(t, twoVendors).Decision).Steps[0].NodesByTopic
	want := map[string]int{"taint gpu (nvidia.com/gpu)": 1, "taint gpu (amd.com/gpu)": 1}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
