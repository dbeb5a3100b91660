package checks_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestForeignRules(t *testing.T) {
	run(t, table.Row{
		Name: "a plugin that is not built in turns it down",
		Given: func(c *table.Cluster) {
			c.Pod.TurnedDown("0/1 nodes are available: 1 node(s) cannot align NUMA zones.")
		},
		Code:     "foreign-rule",
		Says:     "a rule that whynode does not have",
		NearMiss: func(c *table.Cluster) { c.Node("n2") },
	})
}

func TestAgreement(t *testing.T) {
	given := func(c *table.Cluster) {
		c.Node("n1").Label("pool=a")
		c.Node("n2")
		c.Pod.Selects("pool=a").Requests("cpu=9").TurnedDown("0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match Pod's node affinity/selector.")
	}
	for _, row := range []struct {
		name   string
		since  func(*table.Cluster)
		agrees bool
		// differs is a part of the reason for a disagreement. It is empty if none may be told.
		differs string
	}{
		{name: "nothing has changed", since: func(*table.Cluster) {}, agrees: true},
		{name: "a node that it does not select has been cordoned", since: func(c *table.Cluster) { c.Node("n2").Cordon() }},
		{name: "its own node has been cordoned", since: func(c *table.Cluster) { c.Node("n1").Cordon() }, differs: "the message is older than the last change"},
		{name: "a node has joined", since: func(c *table.Cluster) { c.Node("n3") }, differs: "That was with 2 nodes and there are 3 now"},
	} {
		t.Run(row.name, func(t *testing.T) {
			got := table.Ask(t, given, row.since).Agreement
			if got == nil {
				got = &model.Agreement{}
			}
			if got.Agrees != row.agrees || (got.Detail == "") != (row.differs == "") || !strings.Contains(got.Detail, row.differs) {
				t.Errorf("got %+v", got)
			}
		})
	}
}
