package rules_test

import (
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestASmallerRequest(t *testing.T) {
	for _, row := range []struct {
		Name  string
		Given func(*table.Cluster)
		// Step is empty if no smaller request may be offered.
		Step string
	}{{
		Name:  "it is the most that fits",
		Given: func(c *table.Cluster) { c.Pod.Requests("cpu=5") },
		Step:  "Request 4 cpu in place of 5",
	}, {
		Name: "memory is cut to whole mebibytes",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("memory=1000M")
			c.Pod.Requests("memory=1Gi")
		},
		Step: "Request 953Mi memory in place of 1Gi",
	}, {
		Name: "it leaves room for every replica",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=5")
			web(c).Pod("web-a")
		},
		Step: "Request 2 cpu in place of 5",
	}, {
		Name: "an init container is cut too",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=5").Spec.InitContainers = []v1.Container{container("migrate", "cpu=6")}
		},
		Step: "Request 4 cpu in place of 6",
	}, {
		Name:  "under a quarter is not offered",
		Given: func(c *table.Cluster) { c.Pod.Requests("cpu=17") },
	}} {
		t.Run(row.Name, func(t *testing.T) {
			steps := table.Ask(t, row.Given, func(c *table.Cluster) { web(c) }).Steps
			i := slices.IndexFunc(steps, func(step model.Remedy) bool { return strings.HasPrefix(step.Summary, "Request") })
			switch {
			case i == 0:
				t.Errorf("%q is the first step", steps[i].Summary)
			case i < 0 && row.Step != "":
				t.Errorf("%q is not offered", row.Step)
			case i > 0 && steps[i].Summary != row.Step:
				t.Errorf("got %q, want %q", steps[i].Summary, row.Step)
			}
		})
	}
}
