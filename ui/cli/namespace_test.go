package cli

import (
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestAMistypedNamespaceIsNoAllClear(t *testing.T) {
	cluster := twoNodes + lab.Pod("p", "nodeName: n1") + lab.Object("v1", "Namespace", "name: empty", "")
	for _, command := range [][]string{{"explain"}, {"lint"}, {"history"}, {"survive"}, {"whatif", "cordon n1"}} {
		run(t, cluster, append(command, "--from", "-", "-n", "shpo")...).says(t, 2, `there is no namespace "shpo". There are default and empty`)
	}
	run(t, cluster, "explain", "--from", "-", "-n", "empty").says(t, 0, "No pod is Pending")
	run(t, cluster, "whatif", "create deployment web --image=nginx", "--from", "-", "-n", "new").says(t, 0, "1 new pod gets a node")
}
