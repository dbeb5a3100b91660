package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func TestMain(m *testing.M) {
	// No test may find the machine's own cluster, or its rules for plugins.
	for name, value := range map[string]string{"KUBECONFIG": os.DevNull, "KUBERC": "off", "KUBERNETES_SERVICE_HOST": ""} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

type result struct {
	code     int
	out, err string
}

func run(t *testing.T, stdin string, args ...string) result {
	t.Helper()
	var out, err strings.Builder
	code := Main(t.Context(), lab.Patiently(args), Streams{In: strings.NewReader(stdin), Out: &out, Err: &err})
	checkRelease(t, args)
	return result{code, out.String(), err.String()}
}

func (r result) pods(t *testing.T) []jsonPod {
	t.Helper()
	var report jsonReport
	if err := json.Unmarshal([]byte(r.out), &report); err != nil {
		t.Fatalf("%v in %+v", err, r)
	}
	return report.Pods
}

var twoNodes = lab.Node("n1", "", "") + lab.Node("n2", "", "taints: [{key: k, effect: NoSchedule}]")

// The names here are spelt out, not shared with the code, because they are a promise.
func TestJSONKeepsItsFields(t *testing.T) {
	got := run(t, twoNodes+lab.Pod("p", ""), "explain", "p", "--from", "-", "-o", "json")
	var report struct {
		APIVersion string `json:"apiVersion"`
		Pods       []map[string]json.RawMessage
	}
	lab.Must(t, json.Unmarshal([]byte(got.out), &report))
	var nodes []map[string]json.RawMessage
	lab.Must(t, json.Unmarshal(report.Pods[0]["nodes"], &nodes))
	compact := func(raw json.RawMessage) string { return strings.Join(strings.Fields(string(raw)), "") }
	for _, c := range [][2]string{
		{report.APIVersion, "whynode/v1"},
		{compact(report.Pods[0]["pod"]), `"default/p"`}, {compact(report.Pods[0]["outcome"]), `"schedulable"`},
		{compact(report.Pods[0]["message"]), `""`}, {compact(report.Pods[0]["cause"]), "n1"},
		{compact(report.Pods[0]["weights"]), `"TaintToleration":3`},
		{compact(nodes[0]["name"]), `"n1"`}, {compact(nodes[0]["feasible"]), "true"}, {compact(nodes[0]["rank"]), "1"},
		{compact(nodes[0]["scores"]), `"TaintToleration":300`}, {compact(nodes[0]["total"]), "471"},
		{compact(nodes[0]["filters"]), `{"plugin":"TaintToleration","status":"pass","detail":""},{"plugin":"NodeAffinity","status":"skipped"`},
		{compact(nodes[1]["feasible"]), "false"}, {compact(nodes[1]["filters"]), `{"plugin":"TaintToleration","status":"fail","detail":"taintk:NoSchedule`},
		{fmt.Sprint(len(nodes[1])), "3"},
	} {
		if !strings.Contains(c[0], c[1]) {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestOutcomesAndExitCodes(t *testing.T) {
	cluster := twoNodes + lab.Pod("fits, namespace: a", "") + lab.Pod("placed, namespace: a", "nodeName: n1") +
		lab.Pod("big, namespace: b", lab.Requesting("cpu: 9")) + lab.Pod("gated, namespace: c", "schedulingGates: [{name: g}]") +
		lab.Pod("foreign, namespace: d", "schedulerName: other")
	for args, want := range map[string]string{
		"-n a":          "0 a/fits schedulable 0",
		"placed fits":   "0 a/placed bound 2 a/fits schedulable 2",
		"big b/big":     "1 b/big unschedulable 2",
		"-n c":          "1 c/gated gated 0",
		"foreign big":   "2 d/foreign unknown 2 b/big unschedulable 2",
		"-n default":    "0",
		"-n absent -A":  "2 a/fits schedulable 0 b/big unschedulable 0 c/gated gated 0 d/foreign unknown 0",
		"-n b pods/big": "1 b/big unschedulable 2",
	} {
		result := run(t, cluster, append([]string{"explain", "--from", "-", "-o", "json"}, strings.Fields(args)...)...)
		got := fmt.Sprint(result.code)
		for _, pod := range result.pods(t) {
			got += fmt.Sprint(" ", pod.Pod, " ", pod.Outcome, " ", len(pod.Nodes))
		}
		if got != want || strings.Contains(result.out, "null") {
			t.Errorf("%s gives %q, want %q, and no null", args, got, want)
		}
	}
}

func TestTextFoldsReplicasAndStaysShort(t *testing.T) {
	cluster := ""
	for i := range 300 {
		cluster += lab.Node(fmt.Sprint("node-", i), fmt.Sprint("pool: p", i), fmt.Sprintf("taints: [{key: k%d, effect: NoSchedule}]", i%40))
	}
	for i := range 3 {
		cluster += lab.Pod(fmt.Sprintf("web-%d, ownerReferences: [{kind: Job, name: web, controller: true}]", i), "nodeSelector: {pool: absent}")
	}
	got := run(t, cluster, "explain", "--from", "-")
	if lines := strings.Count(got.out, "\n"); lines > 45 || !strings.Contains(got.out, "The same goes for web-1 and web-2.") {
		t.Errorf("%d lines:\n%s", lines, got.out)
	}
	if got := run(t, cluster, "explain", "web-0", "--from", "-", "--node", "node-299"); !strings.Contains(got.out, "pool=p299") {
		t.Errorf("--node does not give that node:\n%s", got.out)
	}
}

func TestTextFromAFileStaysText(t *testing.T) {
	const hostile = `"x\e]0;title\a\e[2J\n\u202e\u009b"`
	cluster := lab.Node(hostile, "", "taints: [{key: "+hostile+", effect: NoSchedule}]") + lab.Pod(hostile, "")
	fuller := cluster + lab.Workload("Deployment", hostile, "", "nodeSelector: {"+hostile+": b}") + lab.Pod("placed", "nodeName: "+hostile) + lab.Object("example.com/v1", hostile, "", "")
	manifest := saved(t, lab.Workload("StatefulSet", hostile, "", ""))
	for _, args := range [][]string{
		{"explain"}, {"explain", "x"}, {"explain", "placed"}, {"explain", "-f", manifest}, {"lint"}, {"whatif", "drain --all --force"},
	} {
		for _, format := range []string{"text", "json"} {
			got := run(t, fuller, append(args, "--from", "-", "-o", format)...)
			if all := got.out + got.err; strings.ContainsAny(all, "\x1b\a\u202e\u009b") || !strings.Contains(all, `\u202e`) {
				t.Errorf("%s as %s prints %q", args, format, all)
			}
		}
	}
	if got := run(t, fuller, "snapshot", "--from", "-", "-"); strings.ContainsAny(got.out, "\x1b\a\u202e\u009b") || !strings.Contains(got.out, `\u202e`) {
		t.Errorf("a snapshot prints %q", got.out)
	}
	if got := run(t, "", "__complete", "--from", saved(t, fuller), ""); !strings.HasPrefix(got.out, "placed\nnode/\n") {
		t.Errorf("a shell is offered %q", got.out)
	}
	want := "default/x\x1b]0;title\a\x1b[2J\n\u202e\u009b"
	if diff := cmp.Diff(want, run(t, cluster, "explain", "--from", "-", "-o", "json").pods(t)[0].Pod); diff != "" {
		t.Errorf("JSON changed the name:\n%s", diff)
	}
}

func TestBadInputGetsOneMessageThatSaysWhatToDo(t *testing.T) {
	serve := func(handler http.HandlerFunc) string {
		server := httptest.NewTLSServer(handler)
		t.Cleanup(server.Close)
		return server.URL
	}
	answering := func(code int) string {
		return serve(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) })
	}
	write := func(content string) string {
		path := filepath.Join(t.TempDir(), "file")
		lab.Must(t, os.WriteFile(path, []byte(content), 0o600))
		return path
	}
	using := func(server, trust, user string) string {
		return "explain --kubeconfig " + write(fmt.Sprintf(`{current-context: prod, contexts: [{name: prod, context: {cluster: c, user: u}}],
			clusters: [{name: c, cluster: {server: %q, insecure-skip-tls-verify: %s}}], users: [{name: u, user: {%s}}]}`, server, trust, user))
	}
	cases := []struct{ args, want string }{
		{"explain", "no kubeconfig names a cluster. Point --kubeconfig"},
		{"explain --kubeconfig " + write("{contexts: [{name: a, context: {cluster: absent}}]}"), "no kubeconfig names a cluster"},
		{"explain --kubeconfig absent", "no such file or directory. Check it with"},
		{"explain --kubeconfig " + write("[}"), "cannot use the kubeconfig"},
		{"explain --context absent", `"absent" does not exist`},
		{using("https://127.0.0.1:"+lab.ReservePorts(t)[0], "true", "token: t"), "connection refused. Check your network"},
		{using(serve(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }), "true", "token: t") + " --request-timeout 100ms", "no answer within 100ms"},
		{using(answering(http.StatusOK), "false", "token: t"), "Check the certificate authority"},
		{using(answering(http.StatusUnauthorized), "true", "token: t"), "prod refused your credentials. Log in again"},
		{using(answering(http.StatusForbidden), "true", "token: t"), "Ask for list and watch on nodes and pods"},
		{using(answering(http.StatusBadGateway), "true", "token: t"), "is a healthy API server"},
		{using(answering(http.StatusOK), "true", "token: t"), "is a healthy API server"},
		{using(answering(http.StatusOK), "true", "exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: /absent}"), "the credential plugin for prod failed"},
		{"explain --from absent.yaml", "cannot read absent.yaml: no such file"},
		{"explain --from " + write("a: ["), "file: line 1"},
		{"explain --from - absent", `no pod matches "absent"`},
		{"explain --from - --node absent", `there is no node "absent"`},
		{"explain -o yaml", "-o must be text, json or markdown"},
		{"explain --bogus", "See: whynode explain --help"},
		{"explian web", "Did you mean explain?"},
		{"survve -o json", "Did you mean survive?"},
		{"a b", `unexpected argument "b"`},
		{"--from -", "needs a terminal. For text or JSON, use: whynode explain"},
		{"demo", "needs a terminal"},
	}
	for _, c := range cases {
		got := run(t, twoNodes+lab.Pod("p", ""), strings.Fields(c.args)...)
		if got.code != 2 || got.out != "" || strings.Count(got.err, "\n") != 1 || !strings.Contains(got.err, c.want) {
			t.Errorf("%s gives %+v, want exit 2 and one line with %q", c.args, got, c.want)
		}
	}
}

func TestANamespaceThatASnapshotLacksIsNotCalledFine(t *testing.T) {
	const snapshot = `{"apiVersion": "whynode/v1", "kind": "Snapshot", "items": [],
		"resources": {"nodes": {"state": "complete"}, "pods": {"state": "one namespace", "namespace": "shop"}}}`
	run(t, snapshot, "explain", "--from", "-", "-n", "shop").says(t, 0, "No pod is Pending in namespace shop")
	run(t, snapshot, "explain", "--from", "-", "-n", "other").says(t, 2, "only in shop")
}

func TestAFixKeepsWhoTheUserActsAs(t *testing.T) {
	cluster := lab.Node("n1", "", "unschedulable: true") + lab.Pod("p", "")
	run(t, cluster, "explain", "--from", "-", "--context", "prod", "--as", "ann", "--as-group", "ops", "--token", "secret").says(t, 1, "--context=prod --as=ann --as-group=ops uncordon")
}

func TestADaemonSetWithOneCauseOnManyNodesGetsOneReport(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Workload("DaemonSet", "agent", "", "")
	for _, node := range []string{"n1", "n2", "n3"} {
		cluster += lab.Pod("busy-"+node, "nodeName: "+node+", "+cpu("4")) + lab.PodOf("DaemonSet", "agent", "agent-"+node, "",
			"affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: ["+node+"]}]}]}}}")
	}
	got := run(t, cluster, "explain", "--from", "-")
	got.says(t, 1, "The same cause holds for default/agent-n2 and default/agent-n3")
	if reports := strings.Count(got.out, "fits 0 of 3 nodes"); reports != 1 {
		t.Errorf("%d reports:\n%s", reports, got.out)
	}
}

func TestAClassThatIsMissingIsNotBlamedOnItsProvisioner(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Object("storage.k8s.io/v1", "StorageClass", "name: gp3", "provisioner: disks.example.com") +
		lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {storageClassName: gp2}") + lab.Pod("p", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]") +
		lab.Object("v1", "Event", "name: e", "involvedObject: {kind: PersistentVolumeClaim, namespace: default, name: data}\nreason: ProvisioningFailed\nmessage: gp2 not found")
	run(t, cluster, "explain", "--from", "-").says(t, 1, "gp2 not found", "Provide a storage class for the claim data")
}

func TestACountdownInJSONGoesByTheServersClock(t *testing.T) {
	serverTime := time.Now().Add(time.Hour)
	node := lab.Node("n1", "", "taints: [{key: k, effect: NoExecute, timeAdded: '"+serverTime.Format(time.RFC3339)+"'}]")
	pod := lab.Pod("p", "nodeName: n1, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 590}]")
	d := lab.Explain(t, lab.LoadLive(t, node+pod, func() time.Time { return serverTime }), "p")
	cluster := *d.Cluster
	cluster.Origin.ClockOffset = time.Hour
	d.Cluster = &cluster
	if got := podToJSON(d, model.FixSearch{}, false).Eviction; !strings.Contains(got, " 9m") {
		t.Errorf("got %q, want 9 minutes and some seconds", got)
	}
}

func TestARefusalIsFoundBehindManyOtherWorkloadsThatLackPods(t *testing.T) {
	lacking := func(name string) string { return lab.Object("batch/v1", "Job", "name: "+name+", generation: 1", "") }
	cluster := twoNodes + lab.Pod("placed", "nodeName: n1") + lacking("last") +
		lab.Object("v1", "Event", "name: e", "involvedObject: {kind: Job, namespace: default, name: last}\nreason: FailedCreate\ntype: Warning\nmessage: 'exceeded quota: q'")
	for i := range maxEventRequests {
		cluster += lacking(fmt.Sprint("etl-", i))
	}
	run(t, cluster, "explain", "job/last", "--from", "-").says(t, 1, "exceeded quota")
}
