package diagnose_test

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestALaterCordonIsADisagreementOnlyOnANodeThatMattered(t *testing.T) {
	pod := lab.Pod("p", "nodeSelector: {pool: a}, "+lab.Requesting("cpu: 9")) + `status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, ` +
		`message: "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match Pod's node affinity/selector."}]}`
	const cordoned = "unschedulable: true"
	for nodes, want := range map[string]bool{
		lab.Node("own", "pool: a", "") + lab.Node("other", "", cordoned): false,
		lab.Node("own", "pool: a", cordoned) + lab.Node("other", "", ""): true,
	} {
		if a := lab.Explain(t, lab.Load(t, nodes+pod), "p").Agreement; (a != nil && !a.Agrees) != want {
			t.Errorf("%+v for %s", a, nodes)
		}
	}
}
