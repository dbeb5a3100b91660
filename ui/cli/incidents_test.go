package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

// downSince is the node n2, which stopped on a day of 2026. A Lease makes the 20th of January the files' time.
func downSince(day string) string {
	node := lab.Node("n2", "", "taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}]")
	return strings.Replace(node, `status: "True"`, `status: Unknown, lastTransitionTime: "2026-`+day+`T11:00:00Z"`, 1) +
		lab.Object("coordination.k8s.io/v1", "Lease", "name: clock, namespace: default", `spec: {renewTime: "2026-01-20T12:00:00.000000Z"}`)
}

type incidentsReport struct {
	Incidents []struct {
		Root string
		Pods []string
	}
}

func TestPodsWithOneRootAreOneIncidentAndTheLargestIsFirst(t *testing.T) {
	cluster := lab.Node("n1", "", "") + downSince("01-20") + lab.Pod("full", lab.Requesting("cpu: 4")+", nodeName: n1") +
		lab.PodOf("Job", "a-typo", "typo", "", "nodeSelector: {disk: sdd}") +
		lab.PodOf("Job", "etl", "etl-1", "", "") + lab.PodOf("Job", "mail", "mail-1", "", lab.Requesting("cpu: 2"))
	got := run(t, cluster, "explain", "--from", "-", "-o", "json")
	if incidents := fmt.Sprint(decoded[incidentsReport](t, got).Incidents); incidents != "[{node/n2 [default/etl-1 default/mail-1]} {default/job/a-typo [default/typo]}]" {
		t.Errorf("the incidents are %s", incidents)
	}
	text := run(t, cluster, "explain", "--from", "-").out
	if rows := strings.Split(text, "\n"); !strings.Contains(rows[1], "2  default/etl +1") || !strings.Contains(rows[1], "n2 is not ready") || !strings.Contains(text, "holds for default/mail-1") {
		t.Errorf("the table is:\n%s", text)
	}
}

func TestANodeThatIsDownIsAnIncidentUnlessItHasBeenForWeeks(t *testing.T) {
	healthy := lab.Node("n1", "", "") + lab.Pod("p", "nodeName: n1")
	run(t, healthy+downSince("01-20"), "explain", "--from", "-").says(t, 1, "No pod is Pending.", "n2 is not ready (for 60 minutes now)", "describe node/n2")
	run(t, healthy+downSince("01-20"), "explain", "--from", "-", "-o", "json").says(t, 1, `"root": "node/n2"`)
	run(t, healthy+downSince("01-20"), "explain", "--from", "-", "--fail-on", "pending").says(t, 0, "n2 is not ready")
	run(t, healthy+downSince("01-01"), "explain", "--from", "-").says(t, 0, "No pod is Pending.")
}

func TestAnOwnersStatusIsReadWhereTheUserMayAndIsSaved(t *testing.T) {
	inParallel(t)
	l := lab.Start(t)
	l.Define(lab.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "name: herden.example.com", `spec:
  group: example.com
  scope: Namespaced
  names: {kind: Herd, plural: herden}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]`))
	l.Kubectl(lab.Node("n1", "", "")+lab.PodOf("Herd", "cows", "cow-1", "", "schedulingGates: [{name: example.com/fed}]")+
		lab.Object("example.com/v1", "Herd", "name: cows", `spec: {password: hunter2}
status: {conditions: [{type: Ready, status: "False", message: there is no hay}]}`), "create", "-f", "-")
	operator := l.Kubeconfig(lab.Operator)
	run(t, "", "explain", "cow-1", "--kubeconfig", operator).says(t, 1, "there is no hay", "describe herd.example.com/cows")

	saved := filepath.Join(t.TempDir(), "saved.json")
	run(t, "", "snapshot", saved, "--kubeconfig", operator).says(t, 0)
	run(t, "", "explain", "cow-1", "--from", saved).says(t, 1, "there is no hay")
	if written := run(t, "", "snapshot", "-", "--kubeconfig", operator).out; strings.Contains(written, "hunter2") {
		t.Error("the snapshot has the owner's spec")
	}

	role, err := os.ReadFile("../../assets/clusterrole.yaml")
	lab.Must(t, err)
	l.Kubectl(string(role), "apply", "-f", "-")
	l.GrantViewer("whynode")
	if got := run(t, "", "explain", "cow-1", "--kubeconfig", l.Kubeconfig(lab.Viewer)); got.code != 1 || strings.Contains(got.out, "hay") {
		t.Errorf("without the right to read it: %+v", got)
	}
}
