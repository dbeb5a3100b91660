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
