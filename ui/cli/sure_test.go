package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// fromServer makes objects look as kubectl prints them, and not as if written by hand.
func fromServer(objects string) string {
	return strings.ReplaceAll(objects, "\nmetadata: {", "\nmetadata: {resourceVersion: '1', ")
}

var (
	// Every cluster has these, so they show which command has saved a cluster.
	namespaceAndService = lab.Object("v1", "Namespace", "name: default", "") + lab.Object("v1", "Service", "name: kubernetes", "")
	priorityClass       = lab.Object("scheduling.k8s.io/v1", "PriorityClass", "name: system-node-critical", "value: 2000001000")
)

func TestNothingPassesOnFilesThatPlainlyLackWhatItNeeds(t *testing.T) {
	few := lab.ThreeNodes + running("web", "", "n1", "n2", "n3")
	manifest := saved(t, lab.Deployment("api", 1, ""))
	for command, want := range map[string]struct{ few, withBudgets, whole int }{
		"whatif,drain n1":             {2, 0, 0},
		"whatif,upgrade n1":           {2, 0, 0},
		"survive,--drain":             {2, 0, 0},
		"lint":                        {2, 0, 0},
		"whatif,scale deploy/web 4":   {2, 2, 0},
		"whatif,apply " + manifest:    {2, 2, 0},
		"headroom,deploy/web":         {2, 2, 0},
		"whatif,taint n1 k:NoExecute": {0, 0, 0},
		"explain":                     {0, 0, 0},
	} {
		exit := func(cluster string) int {
			direct := run(t, cluster, append(strings.Split(command, ","), "--from", "-")...)
			snapshot := run(t, cluster, "snapshot", "-", "--from", "-").out
			if again := run(t, snapshot, append(strings.Split(command, ","), "--from", "-")...); again.code != direct.code {
				t.Errorf("%s exits %d, and %d on a snapshot of the same files", command, direct.code, again.code)
			}
			if direct.code == 2 && (strings.Contains(direct.out, "✓") || !strings.Contains(direct.out, model.SaveClusterCommand())) {
				t.Errorf("%s has a tick, or does not say how to save the cluster:\n%s", command, direct.out)
			}
			return direct.code
		}
		got := want
		got.few, got.withBudgets, got.whole = exit(fromServer(few)), exit(fromServer(few+namespaceAndService)), exit(fromServer(few+namespaceAndService+priorityClass))
		if got != want {
			t.Errorf("%s exits %+v, want %+v", command, got, want)
		}
	}
}

func TestNothingPassesOnAPartOfACluster(t *testing.T) {
	partial := lab.ThreeNodes + running("web", "", "n1", "n2") + lab.Workload("StatefulSet", "db, namespace: data", "", "") + "status: {readyReplicas: 3}\n"
	partial = strings.ReplaceAll(partial, "app: db, namespace: data", "app: db")
	for _, command := range [][]string{{"explain"}, {"whatif", "cordon n1"}, {"survive"}, {"lint"}, {"nodes"}, {"headroom", "deploy/web"}, {"explain", "node/n1"}} {
		run(t, partial, append(command, "--from", "-")...).says(t, 2, "The files lack pods")
	}
	explain := func(pod string) result { return run(t, partial+pod, "explain", "p", "--from", "-", "-o", "json") }
	explain(lab.Pod("p", "")).holds(t, `.unsure and .pods[0].outcome == "unknown"`)
	// More pods would make no room, and a pod that runs does so whatever else there is.
	explain(lab.Pod("p", cpu("9"))).says(t, 1)
	explain(lab.Pod("p", "nodeName: n1")).says(t, 0)
	run(t, lab.ThreeNodes, "whatif", "drain n1", "--from", "-").says(t, 2, "found no pods")
}

func TestTheSuggestedCommandSavesAllThatIsNeeded(t *testing.T) {
	s := newSite(t)
	s.Kubectl(lab.ThreeNodes+lab.Deployment("web", 2, "")+lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {pods: 3}}"), "apply", "-f", "-")
	s.settle()
	whole := s.Kubectl("", strings.Fields(model.SaveClusterCommand())[1:]...)
	for command, want := range map[string]int{"whatif,drain n1": 0, "whatif,scale deploy/web 3": 0, "whatif,scale deploy/web 4": 1, "lint": 0, "survive,--drain": 0} {
		run(t, whole, append(strings.Split(command, ","), "--from", "-")...).says(t, want)
	}
	run(t, s.Kubectl("", "get", "nodes,pods", "-A", "-o", "yaml"), "whatif", "drain n1", "--from", "-").says(t, 2, "saved without poddisruptionbudgets")
}

func TestAPlacedPodIsCheckedBeforeItGetsATick(t *testing.T) {
	const now, earlier = "'2026-01-09T12:00:00Z'", "'2026-01-09T11:00:00Z'"
	cluster := lab.Node("n1", "", "") + strings.Replace(lab.Node("dead", "", ""), `status: "True"`, `status: "Unknown"`, 1) + lab.Pod("clock, creationTimestamp: "+now, "nodeName: n1")
	unready := func(since string) string {
		return withStatus(lab.Pod("p", "nodeName: n1"), `phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: `+since+"}]")
	}
	for pod, want := range map[string]struct {
		code model.Code
		exit int
	}{
		lab.Pod("p", "nodeName: dead"):                                                  {"node-down", 1},
		lab.Pod("p, deletionTimestamp: "+earlier, "nodeName: dead"):                     {"node-down", 1},
		lab.Pod("p, finalizers: [a.io/b], deletionTimestamp: "+earlier, "nodeName: n1"): {"stuck-terminating", 1},
		lab.Pod("p, deletionTimestamp: "+now, "nodeName: n1"):                           {"being-deleted", 0},
		unready(earlier): {"not-ready", 1},
		unready(now):     {"not-ready", 0},
		withStatus(lab.Pod("p", "nodeName: n1"), "phase: Running, containerStatuses: [{name: main, state: {waiting: {reason: CrashLoopBackOff}}}]"): {"container-waiting", 1},
	} {
		got := run(t, cluster+pod, "explain", "p", "--from", "-", "-o", "json")
		if code := got.pods(t)[0].Code; code != want.code || got.code != want.exit {
			t.Errorf("%s and exit code %d, want %+v, for%s", code, got.code, want, pod)
		}
		if text := run(t, cluster+pod, "explain", "p", "--from", "-").out; strings.Contains(text, "✓") {
			t.Errorf("a tick for%s\n%s", pod, text)
		}
	}
	held := lab.PodOf("StatefulSet", "db", "db-0, deletionTimestamp: "+earlier, "dead", "") + database("", "")
	run(t, cluster+held, "explain", "--from", "-").says(t, 1, "its StatefulSet makes no other")
	run(t, cluster+held, "survive", "--from", "-", "-o", "json").holds(t, `any(.losses[]; .lost == "dead" and (.survives | not))`)
}

func TestPendingPodsAreJudgedTogether(t *testing.T) {
	three := func(spec string) string { return lab.Pod("a", spec) + lab.Pod("b", spec) + lab.Pod("c", spec) }
	one := lab.Node("n1", "", "")
	for name, c := range map[string]struct{ cluster, want string }{
		"one free place":          {one + three(cpu("3")), "wait act act"},
		"room for all":            {one + three(cpu("1")), "wait wait wait"},
		"the priority goes first": {one + lab.Pod("a", cpu("3")+", preemptionPolicy: Never") + lab.Pod("b", cpu("3")+", priority: 5"), "act wait"},
		"one terminating pod":     {one + lab.Pod("old, deletionTimestamp: '2026-01-01T00:00:00Z'", "nodeName: n1, "+cpu("3")) + three(cpu("3")), "wait act act"},
		"one victim":              {one + lab.Pod("low", "nodeName: n1, "+cpu("3")) + three(cpu("3")+", priority: 5"), "wait act act"},
		"a Job that takes turns":  {one + jobOf("name: j", "parallelism: 2", cpu("3")) + "status: {succeeded: 1}\n" + lab.PodOf("Job", "j", "a", "n1", cpu("3")) + lab.PodOf("Job", "j", "b", "", cpu("3")), "wait"},
		"one zone for many nodes": {lab.Node("n1", lab.Zone+": a", "") + lab.Node("n2", lab.Zone+": a", "") + running("web", lab.Apart("web", lab.Zone), "", ""), "wait act"},
	} {
		pods := run(t, c.cluster, "explain", "--from", "-", "-o", "json", "--no-fixes").pods(t)
		if got := strings.Join(model.Map(pods, func(pod jsonPod) string { return string(pod.Advice) }), " "); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestAControlPlaneSurvivesOnlyWithItsQuorum(t *testing.T) {
	heads := func(count int) (cluster string) {
		for i := range count {
			name := fmt.Sprint("head", i)
			cluster += lab.Node(name, "", "") + lab.PodOf("Node", name, "etcd-"+name, name, "") + lab.PodOf("Node", name, "kube-apiserver-"+name, name, "")
		}
		return cluster + lab.Node("worker", "", "")
	}
	run(t, heads(1), "survive", "--from", "-").says(t, 1, "no etcd or kube-apiserver is left")
	run(t, heads(2), "survive", "--from", "-").says(t, 1, "etcd has no quorum")
	run(t, heads(3), "survive", "--from", "-").says(t, 0)
	run(t, heads(1), "survive", "--drain", "--from", "-").says(t, 0)
	k3s := lab.Node("server", "node-role.kubernetes.io/control-plane: 'true'", "") + lab.Node("agent", "", "") + running("web", "", "server")
	run(t, k3s, "whatif", "fail server", "--from", "-").says(t, 1, "The control plane stops", "nothing is evicted without a control plane")
}

func TestATieThatDecidesIsNoPassAndTheAnswerNeverVaries(t *testing.T) {
	const cluster = "testdata/faults/preemption-tie/cluster.yaml"
	first := run(t, "", "whatif", "scale deploy/urgent 1", "--from", cluster, "-o", "json")
	if first.code == 0 {
		t.Errorf("it passes: %s", first.out)
	}
	for range 15 {
		if again := run(t, "", "whatif", "scale deploy/urgent 1", "--from", cluster, "-o", "json"); again != first {
			t.Fatalf("%+v\nand then\n%+v", first, again)
		}
	}
}

func TestAWorkloadIsExplainedThoughOneOfItsPodsHasGone(t *testing.T) {
	flags := explainFlags{clusterFlags: addClusterFlags(&cobra.Command{}), noFixes: true}
	flags.from = []string{saved(t, lab.ThreeNodes+running("web", cpu("9"), "", ""))}
	var out strings.Builder
	streams := Streams{Out: &out, Err: io.Discard}
	session, cluster, err := flags.load(t.Context(), streams)
	lab.Must(t, err)
	explain := func() error {
		return flags.explainPods(t.Context(), streams, session, cluster, []string{"deploy/web"}, &jsonPrinter{out: &out})
	}
	session.engine.Delete(cluster.Nodeless[0])
	if err := explain(); !errors.Is(err, exitStatus(exitUnplaced)) || len((result{out: out.String()}).pods(t)) != 1 {
		t.Errorf("%v: %s", err, &out)
	}
	session.engine.Delete(cluster.Nodeless[1])
	if err := explain(); !errors.Is(err, model.ErrPodGone) {
		t.Errorf("with all of them gone: %v", err)
	}
}

// withoutBudgets is a snapshot by a user who may not read disruption budgets.
func withoutBudgets(t *testing.T, cluster string) string {
	snapshot := decoded[map[string]any](t, run(t, cluster, "snapshot", "-", "--from", "-"))
	snapshot["resources"].(map[string]any)["poddisruptionbudgets"] = map[string]string{"state": "forbidden"}
	written, err := json.Marshal(snapshot)
	lab.Must(t, err)
	return string(written)
}

func TestANodesReportIsAsSureAsItsDrain(t *testing.T) {
	nodes := lab.Node("n1", "", "") + lab.Node("n2", "", "")
	cluster := nodes + lab.PodOf("ReplicaSet", "web", "web-a", "n1", "")
	run(t, cluster, "explain", "node/n1", "--from", "-").says(t, 0)
	run(t, withoutBudgets(t, cluster), "explain", "node/n1", "--from", "-").says(t, 2, "A disruption budget may block the drain")
	if got := run(t, withoutBudgets(t, cluster), "explain", "node/n1", "--from", "-", "-o", "json"); !decoded[jsonReport](t, got).Unsure {
		t.Error(got.out)
	}
	run(t, nodes, "explain", "node/n1", "--from", "-").says(t, 2, "There is no sure answer", "The node may not be empty")
}

func TestHarmInAnUnsureForecastGivesOneWhicheverNamespaceIsListed(t *testing.T) {
	cluster := withoutBudgets(t, lab.Node("n1", "", "")+lab.PodOf("ReplicaSet", "web", "web-a", "n1", "")+lab.Object("v1", "Namespace", "name: empty", ""))
	for _, namespace := range []string{"", "default", "empty"} {
		run(t, cluster, "whatif", "drain n1", "--from", "-", "-n", namespace).says(t, 1, "left without a node")
	}
}
