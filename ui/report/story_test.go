package report_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/ui/report"
)

var update = flag.Bool("update", false, "rewrite testdata/stories.txt")

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

func pod(spec string) string { return lab.Pod("p, labels: {app: web}", spec) }

func requiring(expressions string) string {
	return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [" + expressions + "]}]}}}"
}

func pool(name string, nodes int, spec string) (yaml string) {
	for i := range nodes {
		yaml += lab.Node(fmt.Sprint(name, "-", i+1), "pool: "+name, spec)
	}
	return yaml
}

func withCapacity(nodes, more string) string {
	return strings.ReplaceAll(nodes, "capacity: {", "capacity: {"+more+", ")
}

const (
	withClaim = "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"
	withGPU   = "containers: [{name: main, resources: {limits: {nvidia.com/gpu: 1}}}]"
	withPort  = "containers: [{name: main, ports: [{containerPort: 80, hostPort: 80}]}]"
	starting  = `status: {phase: Pending, conditions: [{type: PodScheduled, status: "True"}]`
)

var (
	one    = lab.Node("n1", "", "")
	full   = one + lab.Pod("db", "nodeName: n1, "+cpu("3"))
	tiers  = pool("general", 4, "") + pool("data", 3, "taints: [{key: data, value: 'true', effect: NoSchedule}]")
	local  = lab.Object("storage.k8s.io/v1", "StorageClass", "name: local", "provisioner: kubernetes.io/no-provisioner\nvolumeBindingMode: WaitForFirstConsumer")
	volume = func(zone, modes string) string {
		return lab.Object("v1", "PersistentVolume", "name: pv", "spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: "+lab.Zone+", operator: In, values: ["+zone+"]}]}]}}}") +
			lab.Object("v1", "PersistentVolumeClaim", "name: data, annotations: {pv.kubernetes.io/bind-completed: 'yes'}", "spec: {volumeName: pv, accessModes: ["+modes+"]}")
	}
	deviceClaim = lab.Object("resource.k8s.io/v1", "ResourceClaim", "name: gpu", "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}")
)

// stories has a cluster with the pod p for each kind of cause. testdata/stories.txt has the words.
var stories = []struct {
	code    model.Code
	cluster string
}{
	{"fits", tiers + pod("")},
	{"no-nodes", "{apiVersion: v1, kind: NodeList, items: []}\n" + pod("")},
	{"unknown", one + pod("schedulerName: volcano")},
	{"scheduling-gate", one + pod("schedulingGates: [{name: example.com/quota}]")},
	{"taint-not-tolerated", tiers + pod("nodeSelector: {pool: data}")},
	{"nodes-out-of-service", pool("general", 3, "unschedulable: true") + pod("")},
	{"not-enough-room", tiers + lab.Pod("a", "nodeName: general-1, "+cpu("90m")) + lab.Pod("b", "nodeName: general-2, "+cpu("3")) +
		lab.Pod("c", "nodeName: general-3, "+cpu("4")) + lab.Pod("d", "nodeName: general-4, "+cpu("4")) + pod(cpu("4"))},
	{"not-enough-room", pool("general", 2, "") + withCapacity(pool("gpu", 2, ""), "nvidia.com/gpu: 1") + lab.PodOf("ReplicaSet", "ranker", "a", "gpu-1", withGPU) +
		lab.PodOf("ReplicaSet", "ranker", "b", "gpu-2", withGPU) + lab.PodOf("ReplicaSet", "ranker", "p", "", withGPU)},
	{"request-too-large", tiers + pod(lab.Requesting("memory: 12Gi"))},
	{"request-too-large", one + pod(cpu("500"))},
	{"resource-missing", one + pod(withGPU)},
	{"pod-limit", strings.Replace(full, `"110"`, "1", 1) + pod("")},
	{"rules-conflict", lab.Node("n1", "disk: ssd", "") + lab.Node("n2", "arch: arm", "") + pod("nodeSelector: {disk: ssd, arch: arm}")},
	{"node-selector-unmatched", tiers + pod("nodeSelector: {pool: genral}")},
	{"node-affinity-unmatched", tiers + pod(requiring("{key: pool, operator: In, values: [spot, batch]}"))},
	{"node-affinity-unmatched", tiers + pod(requiring("{key: gpu, operator: Exists}"))},
	{"node-affinity-unmatched", tiers + pod(requiring("{key: pool, operator: In, values: [spot]}]}, {matchExpressions: [{key: gpu, operator: Exists}"))},
	{"node-affinity-empty", one + pod(requiring(""))},
	{"node-affinity-conflict", tiers + pod(requiring("{key: pool, operator: In, values: [data]}, {key: pool, operator: In, values: [general]}"))},
	{"topology-key-missing", lab.ThreeNodes + pod(lab.Spread("web", "zone", ""))},
	{"spread-skew", one + lab.Node("n2", "", "unschedulable: true") + lab.PodOf("ReplicaSet", "web", "a", "n1", "") + pod(lab.Spread("web", lab.Hostname, ""))},
	{"spread-min-domains", one + lab.PodOf("ReplicaSet", "web", "a", "n1", "") + pod(lab.Spread("web", lab.Hostname, "minDomains: 2"))},
	{"anti-affinity", one + lab.PodOf("ReplicaSet", "web", "a", "n1", "") + pod(lab.Apart("web", lab.Hostname))},
	{"anti-affinity-of-others", one + lab.Pod("db", "nodeName: n1, "+lab.Apart("web", lab.Hostname)) + pod("")},
	{"pod-affinity-unmet", one + pod(strings.Replace(lab.Apart("db", lab.Hostname), "podAnti", "pod", 1))},
	{"host-port-taken", one + lab.Pod("proxy", "nodeName: n1, "+withPort) + pod(withPort)},
	{"claim-missing", one + lab.Object("v1", "PersistentVolumeClaim", "name: other", "") + pod(withClaim)},
	{"claim-unbound", one + local + lab.Object("v1", "PersistentVolumeClaim", "name: data", "") + pod(withClaim)},
	{"claim-unusable", one + lab.Object("v1", "PersistentVolumeClaim", "name: data, deletionTimestamp: '2026-01-01T00:00:00Z'", "") + pod(withClaim)},
	{"no-volume", one + local + lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {storageClassName: local}") + pod(withClaim)},
	{"volume-unreachable", lab.ThreeNodes + volume("d", "") + pod(withClaim)},
	{"claims-apart", lab.ThreeNodes + volume("a", "") + strings.NewReplacer("name: pv", "name: pv2", "Name: pv", "Name: pv2", "name: data", "name: logs").Replace(volume("b", "")) +
		pod(strings.Replace(withClaim, "]", ", {name: w, persistentVolumeClaim: {claimName: logs}}]", 1))},
	{"rules-conflict", pool("general", 1, "") + withCapacity(pool("gpu", 1, ""), "nvidia.com/gpu: 1") + pod(withGPU+", nodeSelector: {pool: general}")},
	{"node-affinity-conflict", lab.Node("n1", "gen: '2'", "") + lab.Node("n2", "gen: '8'", "") + pod(requiring("{key: gen, operator: Gt, values: ['3']}, {key: gen, operator: Lt, values: ['6']}"))},
	{"no-longer-fits", one + lab.PodOf("DaemonSet", "agent", "p", "n1", "nodeSelector: {disk: ssd}")},
	{"waits-for-retry", one + pod("") + "status: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, " +
		"message: '0/1 nodes are available: waiting for ephemeral volume controller to create the persistentvolumeclaim \"p-v\".'}]}\n"},
	{"volume-in-use", lab.ThreeNodes + volume("a", "ReadWriteOncePod") + lab.Pod("old", "nodeName: n1, "+withClaim) + pod(withClaim)},
	{"device-claim-missing", one + pod("resourceClaims: [{name: c, resourceClaimName: gpu}]")},
	{"device-class-missing", one + deviceClaim + pod("resourceClaims: [{name: c, resourceClaimName: gpu}]")},
	{"no-free-device", one + deviceClaim + lab.Object("resource.k8s.io/v1", "DeviceClass", "name: gpu", "") + pod("resourceClaims: [{name: c, resourceClaimName: gpu}]")},
	{"waits-for-preemption", full + pod(cpu("2")+", priority: 9")},
	{"waits-for-terminating-pod", one + lab.Pod("db, deletionTimestamp: '2026-01-01T12:00:00Z'", "nodeName: n1, "+cpu("3")) + pod(cpu("2"))},
	{"pod-stuck-terminating", one + lab.Pod("db, finalizers: [x/y], deletionTimestamp: '2026-01-01T09:00:00Z'", "nodeName: n1, "+cpu("3")) + pod(cpu("2"))},
	{"waits-for-new-node", lab.Object("v1", "Node", "name: n1, creationTimestamp: '2026-01-01T11:59:00Z'",
		"spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}\nstatus: {capacity: {cpu: 4, pods: 9}}") + pod("")},
	{"waits-for-retry", one + pod("") + "status: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 Insufficient cpu.'}]}\n"},
	{"foreign-rule", one + pod("") + "status: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 NUMA mismatch.'}]}\n"},
	{"scheduler-silent", one + lab.Pod("p, creationTimestamp: '2026-01-01T11:00:00Z'", "")},
	{"being-deleted", one + lab.Pod("p, deletionTimestamp: '2026-01-01T12:00:00Z'", cpu("9"))},
	{"placed", full + lab.Node("n2", "", "") + pod("nodeName: n1")},
	{"no-longer-fits", one + pod("nodeName: n1, nodeSelector: {disk: ssd}")},
	{"node-gone", one + pod("nodeName: n9")},
	{"starting", one + pod("nodeName: n1") + starting + "}\n"},
	{"node-down", strings.Replace(one, `"True"`, `"False"`, 1) + pod("nodeName: n1") + starting + "}\n"},
	{"container-waiting", one + pod("nodeName: n1") + starting + ", containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull}}}]}\n"},
	{"kubelet-may-reject", one + pod("nodeName: n1, "+cpu("9")) + "status: {phase: Pending}\n"},
}

func TestEachCauseIsWorded(t *testing.T) {
	var got strings.Builder
	for _, c := range stories {
		story := report.StoryOf(lab.Explain(t, lab.LoadLive(t, c.cluster, func() time.Time { return lab.Noon }), "p"))
		if story.Code != c.code || story.Label == "" || story.Headline == "" {
			t.Errorf("want %s, got %+v", c.code, story)
		}
		fmt.Fprintf(&got, "%s: %s\n    %s\n", story.Code, story.Headline, story.On(report.Stdout))
	}
	const path = "testdata/stories.txt"
	if *update {
		lab.Must(t, os.WriteFile(path, []byte(got.String()), 0o600))
	}
	want, err := os.ReadFile(path)
	lab.Must(t, err)
	if diff := gocmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("(-want +got; if that reads right, run go test ./ui/report -update):\n%s", diff)
	}
}

func TestAHeadlineIsShortWhateverTheNames(t *testing.T) {
	long := strings.Repeat("x", 60)
	for _, cluster := range []string{
		lab.Node("n1", "", "taints: [{key: example.com/"+long+", value: "+long+", effect: NoSchedule}]") + pod(""),
		one + pod("nodeSelector: {"+long+": "+long+"}"),
		one + pod("schedulingGates: [{name: "+long+"}]"),
		lab.Node(long+long, "", "unschedulable: true") + pod(""),
	} {
		if headline := report.StoryOf(lab.Explain(t, lab.Load(t, cluster), "p")).Headline; utf8.RuneCountInString(headline) > 70 || headline == "" {
			t.Errorf("%q", headline)
		}
	}
}

func TestNodesAreNamedByWhatTheyShare(t *testing.T) {
	cluster := lab.View(t, lab.Load(t, pool("general", 5, "")+lab.Node("a1", lab.Zone+": a", "")+lab.Node("a2", lab.Zone+": a, disk: ssd", "")+lab.Node("b1", "disk: ssd", "")))
	for names, want := range map[string]string{
		"a1":    "a1",
		"a1 a2": "the 2 nodes in zone a",
		"a2 b1": "the 2 nodes with disk=ssd",
		"b1 a1": "a1 and b1",
		"general-1 general-2 general-3 general-4 general-5": "the 5 general nodes",
		"general-1 general-2 general-3 general-4":           "4 nodes",
	} {
		if got := finding.Nodes(cluster, model.Map(strings.Fields(names), cluster.Node), "%s nodes"); got != want {
			t.Errorf("%s: %q, want %q", names, got, want)
		}
	}
}

func TestASearchThatWasCutShortNeverReadsAsNoFix(t *testing.T) {
	for end, want := range map[model.SearchEnd]string{model.SearchComplete: "No fix", model.SearchGaveUp: "reached its limit", model.SearchTimedOut: "ran out of time"} {
		got := report.SearchStatus(model.FixSearch{End: end})
		if !strings.Contains(got, want) || end != model.SearchComplete && !strings.Contains(got, "There may be one") {
			t.Errorf("%s: %q", end, got)
		}
	}
}
