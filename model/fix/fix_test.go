package fix_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

// replicas is a Deployment with a pod on each node that is named. "" stands for a Pending one, of which the last is p.
func replicas(spec string, nodes ...string) string {
	yaml := lab.Deployment("web", len(nodes), spec)
	for i, node := range nodes[:len(nodes)-1] {
		yaml += lab.PodOf("Deployment", "web", fmt.Sprint("web-", i), node, spec)
	}
	return yaml + lab.PodOf("Deployment", "web", "p", nodes[len(nodes)-1], spec)
}

func search(t *testing.T, e *engine.Engine) model.FixSearch {
	t.Helper()
	found, err := e.Fixes(t.Context(), model.PodKey{Namespace: "default", Name: "p"}, model.Current, nil)
	lab.Must(t, err)
	return found
}

var (
	one     = lab.Node("n1", "", "")
	tainted = lab.Node("n1", "pool: a", "taints: [{key: k, effect: NoSchedule}]")
)

func TestTheFixesAndTheirOrder(t *testing.T) {
	quota := lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {pods: 2}}")
	for name, c := range map[string]struct {
		cluster string
		want    []string
	}{
		"a toleration":         {tainted + replicas("nodeSelector: {pool: a}", ""), []string{"Tolerate k:NoSchedule"}},
		"two steps":            {tainted + replicas(cpu("5"), ""), []string{"Tolerate k:NoSchedule and request 4 cpu in place of 5"}},
		"a cordon":             {lab.Node("n1", "", "unschedulable: true") + lab.Pod("p", ""), []string{"Uncordon n1", "Add 1 node like n1"}},
		"the fewest new nodes": {one + lab.Pod("db", "nodeName: n1, "+cpu("4")) + replicas(cpu("2"), "", "", "", "", ""), []string{"Add 3 nodes like n1"}},
		"a gate":               {one + lab.Pod("p", "schedulingGates: [{name: g}]"), []string{"Remove the gate g"}},
		"the platform is kept": {one + lab.Pod("p", "nodeSelector: {kubernetes.io/arch: arm64}"), nil},
		// With both pods there, the quota leaves no room for a surge pod, so a fix to the template works only if old pods go first.
		"a quota that stalls the rollout": {one + quota + replicas(lab.Apart("web", lab.Hostname), "n1", ""), []string{
			"Replace the anti-affinity with a spread by kubernetes.io/hostname and set maxUnavailable to 2",
			"Make the anti-affinity by kubernetes.io/hostname a preference and set maxUnavailable to 2", "Add 1 node like n1",
		}},
	} {
		got := search(t, lab.Load(t, c.cluster))
		if diff := gocmp.Diff(c.want, model.Map(got.Fixes, func(f model.Remedy) string { return f.Summary }), cmpopts.EquateEmpty()); diff != "" || got.End != model.SearchComplete {
			t.Errorf("%s, %s (-want +got):\n%s", name, got.End, diff)
		}
	}
}

func TestNodesAreNotAddedWithoutEndForTheSakeOfADaemonSet(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Workload("DaemonSet", "agent", "", "") + replicas(lab.Apart("web", lab.Zone), "n1", "n2", "n3", "")
	if got := search(t, lab.Load(t, cluster)); got.End != model.SearchComplete {
		t.Errorf("%+v", got)
	}
}

func TestAWorkloadThatCannotBeReadKeepsItsReplicas(t *testing.T) {
	cluster := tainted
	for _, name := range []string{"a", "b", "p"} {
		cluster += lab.PodOf("Deployment", "web", name, "", "")
	}
	if got := search(t, lab.Load(t, cluster)).Fixes; len(got) == 0 || got[0].Result != "all 3 fit, on n1" {
		t.Errorf("%+v", got)
	}
}

func TestASearchThatIsCutShortSaysSo(t *testing.T) {
	// Each of the taints takes a step of its own, which is more steps than a plan may have.
	node := lab.Node("n1", "", "taints: [{key: aaa, effect: NoSchedule}, {key: bbb, effect: NoSchedule}, {key: ccc, effect: NoSchedule}, {key: ddd, effect: NoSchedule}]")
	if got := search(t, lab.Load(t, node+lab.Pod("p", ""))); got.End != model.SearchGaveUp || len(got.Fixes) > 0 {
		t.Errorf("%+v", got)
	}
}

func TestAReplicaWithItsOwnVolumeIsShrunkOnlyForItsOwnNode(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Workload("StatefulSet", "db", "replicas: 3, volumeClaimTemplates: [{metadata: {name: data}}]", cpu("5"))
	for i, node := range []string{"n1", "n2", ""} {
		name := fmt.Sprint("db-", i)
		cluster += lab.Object("v1", "PersistentVolume", "name: "+name, fmt.Sprintf(
			"spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: %s, operator: In, values: [n%d]}]}]}}}", lab.Hostname, i+1)) +
			lab.Object("v1", "PersistentVolumeClaim", "name: data-"+name+", annotations: {pv.kubernetes.io/bind-completed: 'yes'}", "spec: {volumeName: "+name+"}") +
			lab.PodOf("StatefulSet", "db", name, node, cpu(map[bool]string{true: "5", false: "2"}[node == ""])+", volumes: [{name: data, persistentVolumeClaim: {claimName: data-"+name+"}}]")
	}
	got, err := lab.Load(t, cluster).Fixes(t.Context(), model.PodKey{Namespace: "default", Name: "db-2"}, model.Current, nil)
	if err != nil || len(got.Fixes) == 0 || !strings.HasPrefix(got.Fixes[0].Summary, "Request 4 cpu in place of 5") {
		t.Errorf("%+v: %v", got, err)
	}
}

func TestACronJobIsChangedTooAndItsRunsNeverOverlap(t *testing.T) {
	template := "template: {spec: {restartPolicy: Never, " + cpu("1") + "}}"
	for policy, want := range map[string]string{"Allow": "&& kubectl replace --force -f ./job-default-run.whynode.json", "Forbid": "&& kubectl delete job/run -n default", "Replace": "&& kubectl delete job/run -n default"} {
		cluster := tainted + lab.Object("batch/v1", "CronJob", "name: night", "spec: {schedule: '0 0 * * *', concurrencyPolicy: "+policy+", jobTemplate: {spec: {"+template+"}}}") +
			lab.Object("batch/v1", "Job", "name: run, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: night, uid: u, controller: true}]", "spec: {"+template+"}") +
			lab.PodOf("Job", "run", "p", "", cpu("1"))
		fixes := search(t, lab.Load(t, cluster)).Fixes
		if len(fixes) == 0 || !strings.HasSuffix(fixes[0].Command, want) || !strings.Contains(fixes[0].Command, "/spec/jobTemplate/spec/template/spec/tolerations") {
			t.Errorf("%s: %+v", policy, fixes)
		}
	}
}

func TestAChangeThatCannotBeProvenIsNotCalledNoFix(t *testing.T) {
	// The files have no claims, so a node that the pod tolerated would be neither a pass nor a failure.
	got := search(t, lab.Load(t, tainted+lab.Pod("p", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")))
	if got.End != model.SearchGaveUp || !got.HasUnprovable {
		t.Errorf("%+v", got)
	}
}

func TestAPodThatNoNodeSuitsStillCompetesForANodeThatAFixOpens(t *testing.T) {
	for rival, want := range map[string]bool{"b": false, "c": true} {
		cluster := one + lab.Pod("rival", "nodeSelector: {pool: "+rival+"}, priority: 9, "+cpu("3")) + replicas("nodeSelector: {pool: b}, "+cpu("3"), "")
		fixes := search(t, lab.Load(t, cluster)).Fixes
		if got := slices.ContainsFunc(fixes, func(f model.Remedy) bool { return f.Summary == "Label n1 pool=b" }); got != want {
			t.Errorf("beside a pod for pool %s: %+v", rival, fixes)
		}
	}
}
