package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// web makes the pod, as it is now, a replica of the Deployment web.
func web(c *table.Cluster) *table.Workload { return c.Workload("Deployment", "web").Owns(c.Pod) }

// zones puts n1 in the first zone, n2 in the second, and so on.
func zones(c *table.Cluster, names ...string) {
	for i, name := range names {
		c.Node(fmt.Sprint("n", i+1)).InZone(name)
	}
}

// details has what each failing plugin holds against a node.
type details map[model.Plugin][]string

// wantDetails checks all that stands against n1.
func wantDetails(t *testing.T, given func(*table.Cluster), want details) {
	t.Helper()
	answer := table.Ask(t, given)
	verdict := answer.Verdict("n1")
	got := details{}
	for i, plugin := range answer.Filters {
		if verdict.Filters[i] == model.Fail {
			got[plugin] = verdict.Details(i)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// wantStep checks that a step is offered, if not as the first.
func wantStep(t *testing.T, given func(*table.Cluster), summary string) model.Remedy {
	t.Helper()
	steps := table.Ask(t, given).Steps
	i := slices.IndexFunc(steps, func(step model.Remedy) bool { return strings.Contains(step.Summary, summary) })
	if i < 0 {
		t.Fatalf("%q is not in %q", summary, model.Map(steps, func(step model.Remedy) string { return step.Summary }))
	}
	return steps[i]
}

func TestReasons(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "a rejection that no rule explains is quoted",
		Given:     func(c *table.Cluster) { c.Pod.Joins("app=not valid", v1.LabelHostname) },
		Code:      "rejected-by-filter",
		Says:      "No node can take it: parsing pod",
		FirstStep: "another node would not help",
		Never:     []string{"provide a node"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Joins("app=valid", v1.LabelHostname) },
	}, table.Row{
		Name: "a pod in the way is said to be nominated",
		Given: func(c *table.Cluster) {
			c.OtherPod("urgent").HostPort(443).Priority(10).Status.NominatedNodeName = "n1"
			c.Pod.HostPort(443)
		},
		Code:     "host-port-taken",
		Says:     "default/urgent (nominated for this node)",
		NearMiss: func(c *table.Cluster) { c.OtherPod("urgent").RunsOn("n1") },
	})
}
