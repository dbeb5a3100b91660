package finding_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

func pool(name string, nodes int, spec string) (yaml string) {
	for i := range nodes {
		yaml += lab.Node(fmt.Sprint(name, "-", i+1), "pool: "+name, spec)
	}
	return yaml
}

func TestNodesAreNamedByWhatTheyShare(t *testing.T) {
	cluster := lab.View(t, lab.Load(t, pool("general", 5, "")+lab.Node("a1", lab.Zone+": a", "")+lab.Node("a2", lab.Zone+": a, disk: ssd", "")+lab.Node("b1", "disk: ssd", "")))
	for names, want := range map[string]string{
		"a1":    "a1",
		"a1 a2": "the 2 nodes in zone a",
		"a2 b1": "the 2 nodes with disk=ssd",
		"b1 a1": "a1 and b1",
		"general-1 general-2 general-3 general-4 general-5": "the 5 general nodes",
		"general-1 general-2 general-3 general-4":           "4 nodes",
	} {
		if got := finding.Nodes(cluster, model.Map(strings.Fields(names), cluster.Node), "%s nodes"); got != want {
			t.Errorf("%s: %q, want %q", names, got, want)
		}
	}
}
