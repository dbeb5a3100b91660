package rules_test

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestDependencies(t *testing.T) {
	readsAll := func(c *table.Cluster) { c.Unreadable = nil }
	table.Run(t, table.Row{
		Name: "the attach limits cannot be read",
		Given: func(c *table.Cluster) {
			c.Bound("data")
			c.Pod.Mounts("data")
			c.Unreadable = []model.Kind{model.CSINodes}
		},
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "csinodes",
		NearMiss: func(c *table.Cluster) { c.Pod.Mounts() },
	}, table.Row{
		Name: "a claim that cannot be read is not called missing",
		Given: func(c *table.Cluster) {
			c.Pod.Mounts("data")
			c.Unreadable = []model.Kind{model.VolumeClaims}
		},
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "persistentvolumeclaims",
		Never:    []string{"does not exist"},
		NearMiss: readsAll,
	}, table.Row{
		Name: "a device class might provide the resource",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("example.com/gpu=1")
			c.Unreadable = []model.Kind{model.DeviceClasses}
		},
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "deviceclasses",
		NearMiss: readsAll,
	}, table.Row{
		Name: "another pod's anti-affinity selects namespaces",
		Given: func(c *table.Cluster) {
			other := c.OtherPod("other").Avoids("app=web", v1.LabelHostname).RunsOn("n1")
			other.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0].NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"team": "a"}}
			c.Pod.Label("app=web")
			c.Unreadable = []model.Kind{model.Namespaces}
		},
		Code:     "unknown",
		Advice:   table.NoAdvice,
		Says:     "namespaces",
		NearMiss: func(c *table.Cluster) { c.OtherPod("other").Avoids("app=web", v1.LabelHostname) },
	}, table.Row{
		Name: "a sure failure stands beside a doubt",
		Given: func(c *table.Cluster) {
			c.Node("n1").Cordon()
			c.Bound("data")
			c.Pod.Mounts("data")
			c.Unreadable = []model.Kind{model.Volumes}
		},
		Code:     "nodes-out-of-service",
		Says:     "is cordoned",
		NearMiss: func(c *table.Cluster) { c.Node("n2") },
	})
}

func TestScoresAreInDoubtWithoutServices(t *testing.T) {
	answer := table.Ask(t, func(c *table.Cluster) {
		c.Node("n2")
		c.Unreadable = []model.Kind{model.Services}
	})
	if answer.Outcome != model.Schedulable || !strings.Contains(strings.Join(answer.Notes, "\n"), "Scores may be off") {
		t.Errorf("got %s, with the notes %q", answer, answer.Notes)
	}
}

func TestFilesWithoutAnyClaimDoNotShowThatOneIsMissing(t *testing.T) {
	d := lab.Explain(t, lab.Load(t, `
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Pod
metadata: {name: p}
spec:
  containers: [{name: main, image: app}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
`), "p")
	if d.Outcome != model.Undecided || d.Feasible > 0 || !strings.Contains(d.Story(), "kubectl get persistentvolumeclaims -A -o yaml") {
		t.Errorf("got %s: %s", d.Outcome, d.Story())
	}
}
