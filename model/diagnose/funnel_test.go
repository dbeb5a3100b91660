package diagnose_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

func TestTheFunnelStartsWithWhatThePodAsksForAndEndsWithTheCause(t *testing.T) {
	const tainted = "taints: [{key: k, effect: NoSchedule}]"
	pools := lab.Node("a", "", "") + lab.Node("b", "pool: data", tainted) + lab.Node("c", "", tainted)
	for name, c := range map[string]struct{ cluster, spec, want string }{
		"its own pool is tainted": {pools, "nodeSelector: {pool: data}", "NodeAffinity -2 =1, TaintToleration -1 =0"},
		"it is too big":           {pools, cpu("9"), "TaintToleration -2 =1, NodeResourcesFit -1 =0"},
		"it fits":                 {pools, "", "TaintToleration -2 =1"},
		"it fits everywhere":      {lab.ThreeNodes, "", ""},
		"the cause is an early filter": {
			lab.Node("a", "", "") + lab.Node("b", "", "unschedulable: true") + lab.Pod("q", "nodeName: a, containers: [{name: c, image: i, ports: [{containerPort: 80, hostPort: 80}]}]") +
				strings.Replace(lab.Node("small", "", tainted), `cpu: "4"`, `cpu: "1"`, 1),
			"tolerations: [{key: k, operator: Exists}], containers: [{name: c, image: i, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: 2}}}]",
			"NodeUnschedulable -1 =2, NodeResourcesFit -1 =1, NodePorts -1 =0",
		},
	} {
		d := lab.Explain(t, lab.Load(t, c.cluster+lab.Pod("p", c.spec)), "p")
		funnel := diagnose.FunnelOf(d)
		steps := model.Map(funnel.Steps, func(s diagnose.FunnelStep) string {
			return fmt.Sprintf("%s -%d =%d", d.Filters[s.Filter], s.Removed, s.Left)
		})
		if got := strings.Join(steps, ", "); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
		for i, step := range funnel.RemovedBy {
			if v := d.Verdicts[i]; (step == len(funnel.Steps)) != (v.Status == model.Pass) || v.Status == model.Fail && v.Filters[funnel.Steps[step].Filter] != model.Fail {
				t.Errorf("%s: step %d is said to remove %s", name, step, v.Node.Name)
			}
		}
	}
}
