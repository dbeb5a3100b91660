package cli

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestLintOfAManifest(t *testing.T) {
	cluster, flawed := saved(t, lab.ThreeNodes+lab.Deployment("other", 1, "nodeSelector: {a: b}")), lab.Deployment("web", 4, lab.Apart("web", lab.Zone))
	run(t, flawed, "lint", "-f", "-", "--from", cluster).says(t, 1, "anti-affinity-exceeds-domains", "Checked 1 workload")
	run(t, strings.Replace(flawed, "name: web", "name: web, annotations: {whynode/ignore: anti-affinity-exceeds-domains}", 1), "lint", "-f", "-", "--from", cluster).says(t, 0, "1 ignored")
	run(t, flawed, "lint", "-f", "-", "--from", cluster, "--ignore", "anti-affinity-exceeds-domains").says(t, 0, "1 ignored")
	run(t, "", "lint", "--from", cluster, "--ignore", "everything").says(t, 2, `no rule has the id "everything"`)
}

func TestLintOfANewBudgetFindsItsOverlapWithAnOldOne(t *testing.T) {
	budget := lab.Budget("web", "maxUnavailable: 1")
	cluster := saved(t, lab.ThreeNodes+lab.PodOf("ReplicaSet", "web", "web-a", "n1", "")+budget)
	for _, name := range []string{"before", "zone-wide"} {
		run(t, strings.Replace(budget, "name: web", "name: "+name, 1), "lint", "-f", "-", "--from", cluster).says(t, 1, "no pod that has two")
	}
}

func TestLintSaysWhatItCouldNotCheck(t *testing.T) {
	const snapshot = `{"apiVersion": "whynode/v1", "kind": "Snapshot", "items": [{"apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": "shop", "name": "p"}}],
		"resources": {"nodes": {"state": "complete"}, "pods": {"state": "complete"}, "poddisruptionbudgets": {"state": "forbidden"}}}`
	rollout := lab.Object("argoproj.io/v1alpha1", "Rollout", "name: web", "spec: {template: {spec: {containers: []}}}")
	run(t, snapshot, "lint", "--from", "-").says(t, 2, "no findings in what could be checked")
	for _, format := range []string{"text", "json"} {
		run(t, snapshot, "lint", "--from", "-", "-o", format).says(t, 2, "budget-allows-no-disruption is not checked")
		run(t, lab.ThreeNodes, "lint", "--from", "-", "-o", format).says(t, 0, "The files hold no pods")
		run(t, rollout, "lint", "-f", "-", "--from", saved(t, lab.ThreeNodes), "-o", format).says(t, 2, "The Rollout web is not checked")
	}
}
