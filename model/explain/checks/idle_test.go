package checks_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestIdleNeighbours(t *testing.T) {
	measured := func(c *table.Cluster, name, requests, uses string) {
		c.OtherPod(name).Requests("cpu=" + requests).RunsOn("n1")
		metrics := c.Custom(`{apiVersion: metrics.k8s.io/v1beta1, kind: PodMetrics, metadata: {namespace: default}}`)
		metrics.SetName(name)
		metrics.Object["containers"] = []any{map[string]any{"name": "main", "usage": map[string]any{"cpu": uses}}}
	}
	for _, row := range []struct {
		name, requests, uses string
		// want is a part of the note. It is empty if there must be none.
		want string
	}{
		{name: "a neighbour uses a twentieth of its request", requests: "2", uses: "100m", want: "right now: default/web (uses 100m of 2)."},
		{name: "it uses half", requests: "2", uses: "1"},
		{name: "what it leaves idle is too little to matter", requests: "500m", uses: "100m"},
	} {
		t.Run(row.name, func(t *testing.T) {
			notes := table.Ask(t, func(c *table.Cluster) {
				c.Pod.Requests("cpu=3")
				measured(c, "busy", "1500m", "1400m")
				measured(c, "web", row.requests, row.uses)
			}).Notes
			got := strings.Join(notes, "\n")
			if strings.Contains(got, "neighbours") != (row.want != "") || !strings.Contains(got, row.want) {
				t.Errorf("want %q, got %q", row.want, got)
			}
		})
	}
}
