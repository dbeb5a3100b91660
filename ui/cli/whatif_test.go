package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/kube/lab"
)

func saved(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cluster.yaml")
	lab.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (r result) says(t *testing.T, code int, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(r.out+r.err, phrase) {
			t.Errorf("%q is missing from:\n%s%s", phrase, r.out, r.err)
		}
	}
	if r.code != code {
		t.Errorf("exit code %d, want %d:\n%s%s", r.code, code, r.out, r.err)
	}
}

func TestWhatIf(t *testing.T) {
	web := lab.PodOf("ReplicaSet", "web", "web-a", "n1", "")
	sameZone := lab.Node("a1", lab.Zone+": a", "") + lab.Node("a2", lab.Zone+": a", "") + lab.Node("a3", lab.Zone+": a", "")
	for name, c := range map[string]struct {
		cluster, phrases string
		code             int
		says             []string
	}{
		"nothing moves":   {web, "cordon n1", 0, []string{"No pod moves."}},
		"who stays":       {lab.PodOf("DaemonSet", "agent", "agent-a", "n1", "") + lab.PodOf("Node", "n1", "etcd", "n1", ""), "drain n1", 0, []string{"agent-a on n1: it belongs to a DaemonSet", "etcd on n1: it is a static pod"}},
		"a bare pod":      {lab.Pod("bare", "nodeName: n1"), "drain n1", 1, []string{"bare on n1 → lost for good", "only with --force"}},
		"deleted by name": {lab.Pod("bare", "nodeName: n1"), "delete pod/bare", 0, []string{"bare on n1: deleted"}},
		"when": {lab.PodOf("ReplicaSet", "web", "web-a", "n1", "tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 90}]"),
			"taint n1 k:NoExecute k:NoSchedule", 0, []string{"evicted after 1m30s"}},
		"back into the trap": {lab.PodOf("ReplicaSet", "web", "web-a", "n1", prefersN1+", tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 9}]"),
			"taint n1 k:NoExecute", 1, []string{"→ n1", "evicted from there in turn"}},
		"moved twice":           {web, "drain n1;drain n2", 0, []string{"1 pod leaves. 1 new pod gets a node.", "web-a on n1 → n3"}},
		"a drain stays blocked": {web + lab.Budget("web", "minAvailable: 1"), "drain n1;scale rs/web 2", 1, []string{"The drain is blocked"}},
		"room is made first":    {web + lab.Budget("web", "minAvailable: 1"), "scale rs/web 2;drain n1", 0, []string{"web-a on n1 → n"}},
		"two budgets":           {web + lab.Budget("web", "maxUnavailable: 1") + strings.Replace(lab.Budget("web", "maxUnavailable: 1"), "name: web", "name: twin", 1), "drain n1", 1, []string{"evicts no pod that has several"}},
		"a Job gives up":        {lab.PodOf("Job", "once", "once-a", "n1", "") + job("backoffLimit: 0", ""), "drain n1", 1, []string{"past backoffLimit 0"}},
		"a Job fails on a disruption": {lab.PodOf("Job", "once", "once-a", "n1", "") +
			job("podFailurePolicy: {rules: [{action: FailJob, onPodConditions: [{type: DisruptionTarget}]}]}", ""), "drain n1", 1, []string{"fails the Job"}},
		"out of service":              {lab.PodOf("StatefulSet", "db", "db-0", "n1", ""), "fail n1;taint n1 node.kubernetes.io/out-of-service:NoExecute", 0, []string{"db-0 on n1 → n2"}},
		"forced out":                  {lab.PodOf("StatefulSet", "db", "db-0", "n1", ""), "fail n1;delete pod db-0 --force --grace-period=0", 0, []string{"db-0 on n1 → n2"}},
		"a patch of a dropped field":  {lab.Deployment("api", 1, ""), `patch deploy/api {"spec":{"template":{"spec":{"containers":[{"name":"main","readinessProbe":{"periodSeconds":5}}]}}}}`, 0, []string{"1 of 1 pod"}},
		"a patch beside the template": {lab.Deployment("web", 1, "") + lab.PodOf("Deployment", "web", "web-a", "n1", ""), `patch deploy/web {"metadata":{"labels":{"a":"b"}}}`, 0, []string{"No pod moves."}},
		"a patch that erases a dropped field": {lab.Deployment("web", 1, "") + lab.PodOf("Deployment", "web", "web-a", "n1", ""),
			`patch deploy/web {"spec":{"template":{"metadata":{"annotations":null}}}}`, 0, []string{"the rollout would complete"}},
		"a foreign owner":     {lab.PodOf("Herd", "cows", "cow", "n1", ""), "drain n1", 0, []string{"does not know the controller of a Herd"}},
		"a foreign scheduler": {lab.PodOf("ReplicaSet", "web", "web-a", "n1", "schedulerName: other"), "drain n1", 2, []string{"1 pod cannot be decided"}},
		"a claim that was not saved": {lab.PodOf("StatefulSet", "db", "db-0", "n1", "volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]"),
			"drain n1", 2, []string{"kubectl get persistentvolumeclaims"}},
		"most of a zone":        {sameZone + lab.PodOf("ReplicaSet", "web", "web-a", "a1", ""), "fail a1 a2 a3", 1, []string{"With 3 of a zone's 4 nodes down", "1 pod stays on a failed node."}},
		"new nodes":             {lab.PodOf("DaemonSet", "agent", "agent-a", "n1", ""), "add-node n1 2", 0, []string{"agent-new-1 → n-1", "agent-new-2 → n-2"}},
		"a node is deleted":     {web, "delete node/n1", 0, []string{"its node is deleted"}},
		"a gate is removed":     {lab.Pod("held", "schedulingGates: [{name: g}]"), `patch pod/held {"spec":{"schedulingGates":null}}`, 0, []string{"1 Pending pod now fits."}},
		"a patch is invalid":    {lab.Deployment("api", 0, ""), `patch deploy/api {"spec":{"replicas":-1}}`, 2, []string{"spec.replicas"}},
		"a misspelt node":       {web, "drain n11", 2, []string{"drain n11: there is no node", "Did you mean n1?"}},
		"a great many":          {web, "scale rs/web 20000", 1, []string{"19,880 pods are left without a node. 119 new pods get a node."}},
		"more than any cluster": {web, "scale rs/web 2000000", 2, []string{"from 0 to 150000"}},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, lab.ThreeNodes+c.cluster, append([]string{"whatif", "--pods", "--from", "-"}, strings.Split(c.phrases, ";")...)...).says(t, c.code, c.says...)
		})
	}
	run(t, lab.ThreeNodes+web, "whatif", "--from", "-", "drain", "n1").says(t, 0, "What if: drain n1")
	run(t, lab.ThreeNodes+web+lab.Object("v1", "Namespace", "name: shop", ""), "whatif", "--from", "-", "drain n1", "-n", "shop").says(t, 0, "Other namespaces are affected too")
}

func job(spec, status string) string {
	return lab.Object("batch/v1", "Job", "name: once", "spec: {template: {spec: {"+cpu("1")+"}}, "+spec+"}\nstatus: {"+status+"}")
}

func podQuota(pods string) string {
	return lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {pods: "+pods+"}}")
}

func TestARefusalLastsOnlyAsLongAsItsCause(t *testing.T) {
	cluster := lab.ThreeNodes + lab.PodOf("ReplicaSet", "web", "web-a", "n1", "") + podQuota("2")
	for next, summary := range map[string]string{
		"cordon n1":              "1 workload has its pods refused. 1 new pod gets a node.",
		"scale rs/web 2":         "1 new pod gets a node.",
		"delete resourcequota/q": "3 new pods get a node.",
		`patch resourcequota/q {"spec":{"hard":{"pods":"3"}}}`: "1 workload has its pods refused. 2 new pods get a node.",
	} {
		if got := forecastOf(t, cluster, "scale rs/web 4", next).Summary; got != summary {
			t.Errorf("%s: %s\nwant: %s", next, got, summary)
		}
	}
}

func TestLiftingAQuotaLetsInThePodsThatTheClusterRefuses(t *testing.T) {
	cluster := lab.ThreeNodes + lab.PodOf("ReplicaSet", "web", "web-a", "n1", "") + podQuota("1") +
		withStatus(lab.Workload("ReplicaSet", "web", "replicas: 3", ""), `replicas: 1, conditions: [{type: ReplicaFailure, status: "True", message: "exceeded quota: q"}]`)
	run(t, cluster, "whatif", "--from", "-", "cordon n1").says(t, 0, "No pod moves.")
	run(t, cluster, "whatif", "--from", "-", "delete resourcequota/q").says(t, 0, "2 new pods get a node.")
}

func TestAPodThatWasNeverPlacedGivesBackOnlyItsOwnQuota(t *testing.T) {
	// The fourth pod gets no node, and is the one that is scaled away.
	cluster := lab.ThreeNodes + lab.PodOf("ReplicaSet", "web", "web-a", "n1", cpu("3")) + podQuota("4")
	if got, want := forecastOf(t, cluster, "scale rs/web 4", "scale rs/web 3", "scale rs/web 5").Summary,
		"1 pod is left without a node. 1 workload has its pods refused. 2 new pods get a node."; got != want {
		t.Errorf("%s\nwant: %s", got, want)
	}
}

func forecastOf(t *testing.T, cluster string, phrases ...string) jsonForecast {
	t.Helper()
	return decoded[jsonForecast](t, run(t, cluster, append([]string{"whatif", "--from", "-", "-o", "json"}, phrases...)...))
}

func TestAQuotaHoldsForTheWholeOfItsManifest(t *testing.T) {
	cluster := saved(t, lab.ThreeNodes+lab.Workload("DaemonSet", "agent", "", ""))
	run(t, lab.Node("n4", "", "")+podQuota("0")+lab.Deployment("web", 1, ""), "explain", "-f", "-", "--from", cluster).says(t, 1, "would exceed the quota q")
}

func TestControllersThatWantNoMorePodsMakeNone(t *testing.T) {
	ofJob := lab.PodOf("Job", "once", "once-a", "n1", "")
	const leaving = `, deletionTimestamp: "2026-01-01T00:00:00Z"`
	for name, c := range map[string]struct{ cluster, phrases, summary string }{
		"a work queue after its first success": {ofJob + job("parallelism: 3", "succeeded: 2"), "drain n1", "1 pod leaves."},
		"a Job past its deadline": {lab.PodOf("Job", "once", "once-a"+leaving, "n1", "") + job("", `conditions: [{type: FailureTarget, status: "True"}]`),
			"drain n1 n2 n3", "No pod moves."},
		"a workload that is being deleted": {lab.PodOf("ReplicaSet", "web", "web-a"+leaving, "n1", "") +
			strings.Replace(lab.Workload("ReplicaSet", "web", "", ""), "name: web", "name: web"+leaving, 1), "drain n1 n2 n3", "No pod moves."},
		"a deleted workload whose pod is then forced out": {lab.PodOf("StatefulSet", "db", "db-0", "n1", "tolerations: [{operator: Exists}]"),
			"fail n1;delete sts/db;delete pod/db-0 --force", "1 pod leaves."},
		"the Job of a deleted CronJob": {ofJob + lab.Object("batch/v1", "CronJob", "name: night", "") +
			strings.Replace(job("", ""), "name: once", "name: once, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: night, uid: u, controller: true}]", 1),
			"delete cronjob/night", "1 pod leaves."},
	} {
		if got := forecastOf(t, lab.ThreeNodes+c.cluster, strings.Split(c.phrases, ";")...).Summary; got != c.summary {
			t.Errorf("%s: %s\nwant: %s", name, got, c.summary)
		}
	}
}

func TestAPreemptionThatComesAnyway(t *testing.T) {
	preemptor := lab.Pod("urgent", cpu("4")+", priority: 9, nodeSelector: {"+lab.Zone+": a}")
	// The Job's controller counts it like any other failure, so the drain is one too many.
	run(t, lab.ThreeNodes+preemptor+lab.PodOf("Job", "once", "once-a", "n1", "")+job("backoffLimit: 1", ""), "whatif", "--from", "-", "drain n2 n3").says(t, 1, "past backoffLimit 1")

	// It is not put down to the change that lets its victim finish.
	down := strings.Replace(lab.Node("n1", lab.Zone+": a", ""), `"True"`, `"False"`, 1)
	if f := forecastOf(t, down+preemptor+lab.Pod("low", "nodeName: n1"), "recover n1"); len(f.Placed) != 1 || len(f.Placed[0].Victims) > 0 {
		t.Errorf("%+v", f)
	}
}

func TestAStatefulSetsMaxUnavailableCountsFromItsRelease(t *testing.T) {
	cluster := lab.ThreeNodes + database("replicas: 2, "+updating("2"), "") + lab.PodOf("StatefulSet", "db", "db-0", "n1", "") + lab.PodOf("StatefulSet", "db", "db-1", "n2", "")
	const tooLarge = `patch sts/db {"spec":{"template":{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"9"}}}]}}}}`
	run(t, cluster, "whatif", "--from", "-", tooLarge, "--kubernetes-version", "1.36").says(t, 1, "1 pod leaves", "maxUnavailable of the StatefulSet default/db is not played")
	run(t, cluster, "whatif", "--from", "-", tooLarge, "--kubernetes-version", "1.37").says(t, 1, "2 pods leave")
}

func TestManifests(t *testing.T) {
	cluster := saved(t, lab.ThreeNodes+lab.Workload("StatefulSet", "db", "", "")+lab.PodOf("StatefulSet", "db", "db-0", "n1", "")+
		lab.Object("batch/v1", "Job", "name: once", "spec: {template: {spec: {restartPolicy: Never, "+cpu("1")+"}}}"))
	class := func(provisioner, mode string) string {
		return lab.Object("storage.k8s.io/v1", "StorageClass", "name: local", "provisioner: "+provisioner+"\nvolumeBindingMode: "+mode)
	}
	for name, c := range map[string]struct {
		manifest string
		code     int
		says     []string
	}{
		"all fit":               {lab.Deployment("web", 3, lab.Apart("web", lab.Hostname)) + lab.Object("v1", "Secret", "name: s", ""), 0, []string{"3 of 3 pods would be placed", "on n1, n2 and n3", "webhooks are not run", "1 Secret"}},
		"not all":               {lab.Deployment("web", 4, lab.Apart("web", lab.Hostname)), 1, []string{"3 of 4 pods", "(anti-affinity)"}},
		"a DaemonSet":           {lab.Workload("DaemonSet", "agent", "", cpu("3950m")), 1, []string{"2 of 3 pods"}},
		"a CronJob":             {lab.Object("batch/v1", "CronJob", "name: night", "spec: {schedule: '@daily', jobTemplate: {spec: {parallelism: 2, template: {spec: {restartPolicy: Never, "+cpu("1")+"}}}}}"), 0, []string{"2 of 2 pods", "one run"}},
		"a ReplicaSet":          {lab.Workload("ReplicaSet", "web", "replicas: 2", ""), 0, []string{"rs/web in default: 2 of 2"}},
		"a Job that exists":     {lab.Object("batch/v1", "Job", "name: once", "spec: {template: {spec: {restartPolicy: Never, "+cpu("2")+"}}}"), 1, []string{"it would be refused", "template cannot change"}},
		"an immutable field":    {lab.Workload("StatefulSet", "db", withData, ""), 2, []string{"would refuse sts/db"}},
		"paused from the start": {lab.Workload("Deployment", "web", "paused: true", ""), 0, []string{"on hold"}},
		"an existing kind":      {lab.Workload("StatefulSet", "db", "", cpu("5")), 1, []string{"the rollout would stall", "5 cpu"}},
		"provisioned":           {class("csi.example.com", "WaitForFirstConsumer") + lab.Workload("StatefulSet", "kv", "replicas: 2, "+withData, ""), 0, []string{"2 of 2 pods"}},
		"provisioned first":     {class("csi.example.com", "Immediate") + lab.Workload("StatefulSet", "kv", withData, "nodeSelector: {"+lab.Zone+": b}"), 2, []string{"may choose a zone that sts/kv cannot use"}},
		"a class not saved":     {lab.Workload("StatefulSet", "kv", withData, ""), 2, []string{"kubectl get storageclasses"}},
		"a priority not saved":  {lab.Deployment("web", 1, "priorityClassName: high"), 2, []string{"cannot be decided", "kubectl get priorityclasses"}},
		"assigned by hand":      {lab.Pod("p", cpu("5")+", nodeName: n2"), 1, []string{"the kubelet of n2 would reject it"}},
		"misspelt":              {lab.Deployment("web", 1, "nodeSelecter: {a: b}"), 2, []string{`"spec.template.spec.nodeSelecter" (did you mean nodeSelector?)`}},
		"misplaced":             {lab.Workload("Deployment", "web", "tolerations: []", ""), 2, []string{`"spec.tolerations" (it belongs at spec.template.spec.tolerations)`}},
		"a misspelt kind":       {lab.Workload("Deploymnet", "web", "", ""), 2, []string{"Did you mean Deployment?"}},
		"another's kind":        {lab.Object("serving.knative.dev/v1", "Service", "name: s", "spec: {template: {}}"), 0, []string{"1 Service", "no workload that whynode knows"}},
		"invalid":               {lab.Deployment("web", 1, "tolerations: [{key: k, effect: Never}]"), 2, []string{"would refuse deploy/web", "tolerations[0].effect"}},
		"too many":              {lab.Deployment("web", 2_000_000_000, ""), 2, []string{"limit is 150,000"}},
		"unrendered":            {"kind: Deployment\nmetadata:\n  name: {{ .Release.Name }}", 2, []string{"stdin: line 3: {{ .Release.Name }} is part of a template"}},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, c.manifest, "explain", "-f", "-", "--from", cluster).says(t, c.code, c.says...)
		})
	}
	run(t, lab.Deployment("web", 1, ""), "explain", "-f", "-", "--from", cluster, "-n", "shop").says(t, 0, "deploy/web in shop")
	run(t, "", "explain", "-f", "-", "--from", "-").says(t, 2, "stdin cannot hold both")
}

// The names here are spelt out, not shared with the code, because they are a promise.
func TestForecastsAndFindingsKeepTheirFields(t *testing.T) {
	cluster := saved(t, lab.ThreeNodes+lab.PodOf("ReplicaSet", "web", "web-a", "n1", "")+lab.PodOf("ReplicaSet", "api", "api-a", "n1", "")+lab.Budget("api", "minAvailable: 1")+lab.Pod("big", cpu("9")))
	for command, fields := range map[string]string{
		"whatif;drain n1;scale rs/web 2": "apiVersion changes summary leaving pod node reason afterSeconds detail replacedBy lost staying budgets placed replaces wasPending tied pending outcome message cause workloads kind workload replicas nodes notes",
		"explain;-f;-":                   "apiVersion pods pod outcome placedOn cause nodes manifests kind workload replicas placed notes",
		"lint":                           "apiVersion findings id severity kind workload evidence fix checked ignored",
	} {
		got := run(t, lab.Deployment("shop", 1, ""), append(strings.Split(command, ";"), "--from", cluster, "-o", "json")...)
		for field := range strings.FieldsSeq(fields) {
			if !strings.Contains(got.out, `"`+field+`": `) {
				t.Errorf("%s has no %s: %+v", command, field, got)
			}
		}
	}
}

func TestASnapshotOfTheFirstFormatStillOpens(t *testing.T) {
	from := []string{"--from", "testdata/formats/snapshot-v1.json"}
	run(t, "", append(from, "explain", "big")...).says(t, 1, "no pool is large enough")
	run(t, "", append(from, "explain", "stored")...).says(t, 2, "you may not read persistentvolumeclaims")
	run(t, "", append(from, "explain", "custom")...).says(t, 0, "fits 1 of 2 nodes")
	run(t, "", append(from, "explain", "big", "-o", "json")...).says(t, 1, "had untolerated taint {k: }") // As 1.33 words it.
	run(t, `{"apiVersion": "whynode/v2", "kind": "Snapshot", "items": []}`, "explain", "--from", "-").says(t, 2, "Use a later release")
}

func TestASnapshotIsPrivateAndReplacesAFileOnlyWhenItIsWhole(t *testing.T) {
	const earlier = `{"kind":"Snapshot","apiVersion":"whynode/v1","items":[]}`
	path := saved(t, earlier)
	lab.Must(t, os.Chmod(path, 0o644))
	run(t, "NAME  STATUS", "snapshot", path, "--force", "--from", "-").says(t, 2, "table")
	if content, _ := os.ReadFile(path); string(content) != earlier {
		t.Errorf("a failure left %q", content)
	}
	config := saved(t, "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, extenders: [{urlPrefix: 'https://me:hunter2@127.0.0.1/x', tlsConfig: {keyData: aHVudGVyMg==}}]}")
	run(t, lab.ThreeNodes+lab.Pod("p", ""), "snapshot", path, "--force", "--from", "-", "--scheduler-config", config).says(t, 0, "Saved 3 nodes and 1 pod")
	info, err := os.Stat(path)
	lab.Must(t, err)
	content, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); info.Mode().Perm() != 0o600 || len(files) != 1 || bytes.Contains(content, []byte("hunter2")) || bytes.Contains(content, []byte("aHVudGVyMg")) {
		t.Errorf("mode %s, files %v:\n%s", info.Mode(), files, content)
	}
	run(t, "", "snapshot", path+".gz", "--from", path).says(t, 0)
	run(t, "", "explain", "p", "--from", path+".gz").says(t, 0, "The extender at 127.0.0.1/x")
	run(t, "", "snapshot", filepath.Join(path+".d", "s.json"), "--from", path).says(t, 2, "cannot write", "no such file or directory")
}

func TestAReportStaysNearOneScreenWhenItIsWrapped(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*/cluster.yaml")
	lab.Must(t, err)
	for _, path := range paths {
		var out strings.Builder
		flags := explainFlags{clusterFlags: addClusterFlags(&cobra.Command{})}
		flags.from = []string{path}
		_ = flags.explain(t.Context(), Streams{Out: &out, Err: io.Discard}, []string{readExpectation(t, filepath.Dir(path)).Pod}, &textPrinter{out: &out, width: 80})
		if rows := strings.Count(ansi.Hardwrap(out.String(), 80, true), "\n"); rows > 42 || rows < 3 {
			t.Errorf("%s takes %d rows:\n%s", path, rows, &out)
		}
	}
}

func TestAResizeThatAnOlderReleaseSumsAnotherWayIsNoted(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Pod("p", "") + lab.Pod("resized", "nodeName: n1, containers: [{name: a, image: a, resources: {requests: {cpu: 1}}}, {name: b, image: b}]") +
		"status: {containerStatuses: [{name: a, resources: {requests: {cpu: 2}}}]}"
	for release, noted := range map[string]bool{"1.36": true, "1.37": false} {
		if got := run(t, cluster, "explain", "p", "--from", "-", "--kubernetes-version", release); strings.Contains(got.out, "midst of a resize") != noted {
			t.Errorf("%s: %s", release, got.out)
		}
	}
}

func TestHarmInAnotherNamespaceCountsButItsOldPendingPodsDoNot(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Pod("bare, namespace: shop", "nodeName: n1") + lab.Pod("huge, namespace: shop", cpu("99"))
	run(t, cluster, "whatif", "--from", "-", "-n", "default", "drain n1").says(t, 1, "✗ What if", "Other namespaces are affected too", "1 pod is lost")
	run(t, cluster, "whatif", "--from", "-", "-n", "default", "drain n2").says(t, 0, "✓ What if")
}

func TestAForecastScoresAsManyNodesAsTheConfigurationSays(t *testing.T) {
	var cluster strings.Builder
	for i := range 150 {
		cluster.WriteString(lab.Node(fmt.Sprintf("n%03d", i), fmt.Sprintf("fast: '%t'", i == 149), ""))
	}
	cluster.WriteString(lab.Deployment("web", 0, "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: "+
		"[{weight: 100, preference: {matchExpressions: [{key: fast, operator: In, values: ['true']}]}}]}}"))
	for percentage, want := range map[int]string{0: "goes to n000", 100: "goes to n149"} {
		config := saved(t, fmt.Sprint("apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\npercentageOfNodesToScore: ", percentage))
		run(t, cluster.String(), "whatif", "scale deploy/web 1", "--from", "-", "--scheduler-config", config).says(t, 0, want)
	}
}
