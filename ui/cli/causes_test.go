package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func event(kind, name, source, reason, message string) string {
	return lab.Object("v1", "Event", "name: "+strings.ToLower(reason),
		fmt.Sprintf("involvedObject: {kind: %s, name: %s}\nsource: {component: %s}\nreason: %s\nmessage: %q", kind, name, source, reason, message))
}

func withStatus(pod, status string) string { return pod + "status: {" + status + "}\n" }

func turnedDown(pod, message string) string {
	return withStatus(pod, fmt.Sprintf(`phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: %q}]`, message))
}

func TestPendingForOtherReasons(t *testing.T) {
	const bound = `phase: Pending, conditions: [{type: PodScheduled, status: "True"}]`
	node, huge := lab.Node("n1", "", ""), lab.Pod("p", lab.Requesting("cpu: 9"))
	for name, c := range map[string]struct {
		cluster string
		code    int
		says    []string
	}{
		"nodeName by hand":       {withStatus(lab.Pod("p", "nodeName: n1, "+lab.Requesting("cpu: 9")), "phase: Pending"), 1, []string{"by hand", "The kubelet may reject it", "9 cpu"}},
		"pulling":                {withStatus(lab.Pod("p", "nodeName: n1"), bound) + event("Pod", "p", "kubelet", "Pulling", "Pulling image big"), 0, []string{"Wait: the kubelet is pulling", "big"}},
		"pulling, with no event": {withStatus(lab.Pod("p", "nodeName: n1"), strings.Replace(bound, "[", `[{type: PodReadyToStartContainers, status: "True"}, `, 1)), 0, []string{"the kubelet is pulling its images"}},
		"more blockers than are named": {lab.Node("n2", "", "") + lab.Node("n3", "", "") + lab.Node("n4", "", "") + lab.Pod("p", lab.Apart("web", lab.Hostname)) + lab.PodOf("ReplicaSet", "web", "a", "n1", "") +
			lab.PodOf("ReplicaSet", "web", "b", "n2", "") + lab.PodOf("ReplicaSet", "web", "c", "n3", "") + lab.PodOf("ReplicaSet", "web", "d", "n4", ""), 1, []string{"has one, such as default/a."}},
		"a bad image":       {withStatus(lab.Pod("p", "nodeName: n1"), bound+", containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]"), 1, []string{"ImagePullBackOff", "Act"}},
		"a volume":          {withStatus(lab.Pod("p", "nodeName: n1"), bound) + event("Pod", "p", "attachdetach", "FailedAttachVolume", "Multi-Attach error"), 1, []string{"waits for a volume: Multi-Attach"}},
		"not yet retried":   {turnedDown(lab.Pod("p", ""), "0/1 nodes are available: 1 Insufficient cpu."), 0, []string{"has not retried it", "older than the last change", "--scheduler-config"}},
		"nodes have gone":   {turnedDown(huge, "0/5 nodes are available: 5 Insufficient cpu."), 1, []string{"That was with 5 nodes and there are 1 now"}},
		"agreement":         {turnedDown(huge, "0/1 nodes are available: 1 Insufficient cpu. preemption: none."), 1, []string{"agrees with the cluster's scheduler"}},
		"a foreign rule":    {turnedDown(lab.Pod("p", ""), "0/1 nodes are available: 1 GPU topology mismatch."), 2, []string{`"GPU topology mismatch", a rule that whynode does not have`}},
		"another scheduler": {lab.Pod("p", "schedulerName: volcano"), 2, []string{"asks for the scheduler volcano"}},
		"a scale-up":        {huge + event("Pod", "p", "cluster-autoscaler", "TriggeredScaleUp", "pod triggered scale-up: [{big 0->1}]"), 1, []string{"scaling up node group big for it. Wait, no fix is needed", "big 0->1"}},
		"no scale-up":       {huge + event("Pod", "p", "karpenter", "FailedScheduling", "no instance type has enough"), 1, []string{"Act:", "karpenter says (FailedScheduling): no instance type", "Try 1"}},
		"a quota": {lab.Pod("other", "nodeName: n1") + lab.Object("apps/v1", "ReplicaSet", "name: web-1, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: w, controller: true}]",
			`spec: {replicas: 3}`+"\n"+`status: {replicas: 0, conditions: [{type: ReplicaFailure, status: "True", message: "exceeded quota: team"}]}`), 1, []string{"deploy/web in default lacks 3 pods", "exceeded quota: team"}},
		"admission": {lab.Pod("other", "nodeName: n1") + lab.Object("batch/v1", "Job", "name: etl, generation: 1", "") + event("Job", "etl", "job-controller", "FailedCreate", "violates PodSecurity"),
			1, []string{"job/etl in default lacks 1 pod", "violates PodSecurity"}},
		"one cause for two": {huge + lab.Pod("q", lab.Requesting("cpu: 9")), 1, []string{"The same cause holds for default/q"}},
	} {
		got := run(t, node+c.cluster, "explain", "--from", "-")
		for _, phrase := range c.says {
			if got.code != c.code || !strings.Contains(got.out, phrase) {
				t.Errorf("%s: want exit code %d and %q: %+v", name, c.code, phrase, got)
			}
		}
	}
}

func TestTheSchedulersConfiguration(t *testing.T) {
	const head = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
	cluster := lab.Node("n1", "", "") + lab.Node("n2", "", "") + lab.Pod("db", "nodeName: n2, "+lab.Requesting("cpu: 2, memory: 4Gi")) +
		lab.Pod("p", "") + lab.Pod("packed", "schedulerName: packer") + lab.Pod("fpga", "containers: [{name: c, resources: {limits: {example.com/fpga: 1}}}]")
	const packer = "profiles: [{schedulerName: default-scheduler}, {schedulerName: packer, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]"
	const extender = "extenders: [{urlPrefix: 'https://u:secret@fpga.invalid/x', filterVerb: filter, managedResources: [{name: example.com/fpga, ignoredByScheduler: true}]}]"
	for _, c := range []struct {
		config, pod string
		code        int
		says        string
	}{
		{packer, "p", 0, "n1 wins"},
		{packer, "packed", 0, "n2 wins"},
		{extender, "p", 0, "n1 wins"},
		{extender, "fpga", 2, "the extender at fpga.invalid/x may filter nodes too"},
		{"profiles: [{plugins: {score: {enabled: [{name: Trimaran, weight: 1}]}}}]", "p", 0, "The plugin Trimaran scores nodes too"},
		{"profiles: [{plugins: {multiPoint: {enabled: [{name: Coscheduling}]}, queueSort: {enabled: [{name: Coscheduling}], disabled: [{name: '*'}]}}, pluginConfig: [{name: Coscheduling, args: {wait: 1}}]}]",
			"p", 2, "the plugin Coscheduling may filter"},
		{"profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {typ: MostAllocated}}}]}]", "p", 2, `unknown field "scoringStrategy.typ"`},
		{"percentageOfNodesToScore: 200", "p", 2, "percentageOfNodesToScore"},
	} {
		got := run(t, cluster, "explain", c.pod, "--from", "-", "--scheduler-config", scenarioFile(t, head+c.config))
		if got.code != c.code || !strings.Contains(got.out+got.err, c.says) || strings.Contains(got.out, "secret") {
			t.Errorf("%s, %s: want exit code %d and %q: %+v", c.config, c.pod, c.code, c.says, got)
		}
	}
	if got := run(t, cluster, "explain", "--from", "-", "--scheduler-config", scenarioFile(t, lab.Pod("p", ""))); !strings.Contains(got.err, "should be kind KubeSchedulerConfiguration") {
		t.Errorf("%+v", got)
	}
}

func TestWhatAnOlderReleaseCannotDoIsSaid(t *testing.T) {
	const spread = "{maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}"
	for _, c := range []struct {
		release, spec string
		code          int
		says          string
	}{
		{"1.33", "resourceClaims: [{name: c, resourceClaimName: gpu}]", 2, "uses device claims, which Kubernetes 1.33 has off"},
		{"v1.33.5-eks-1", "resources: {requests: {cpu: 9}}", 2, "uses pod-level resources"},
		{"1.34", "resources: {requests: {cpu: 9}}", 1, "its pod-level resources ask for 9"},
		{"1.32", "topologySpreadConstraints: [" + spread + "," + spread + "]", 2, "share their counts"},
		{"1.33", "topologySpreadConstraints: [" + spread + "," + spread + "]", 0, "fits 1 of 1"},
		{"1.28", "", 0, "The cluster is taken to run 1.28, and whynode knows 1.31 to 1.37. This is how 1.31"},
		{"1.40", "", 0, "This is how 1.37"},
		{"latest", "", 2, "not a release such as 1.34"},
	} {
		got := run(t, lab.Node("n1", "", "")+lab.Pod("p", c.spec), "explain", "--from", "-", "--kubernetes-version", c.release)
		if got.code != c.code || !strings.Contains(got.out+got.err, c.says) {
			t.Errorf("%s, %s: want exit code %d and %q: %+v", c.release, c.spec, c.code, c.says, got)
		}
	}
}

func TestTheReportStaysShortOnALargeCluster(t *testing.T) {
	var cluster strings.Builder
	for i := range 600 {
		name, pool := fmt.Sprint("node-", i), fmt.Sprint("pool", i%12)
		cluster.WriteString(lab.Node(name, "pool: "+pool, map[bool]string{true: "taints: [{key: " + pool + ", effect: NoSchedule}]"}[i%12 > 1]))
		cluster.WriteString(lab.Pod("db-"+name, fmt.Sprintf("nodeName: %s, %s", name, lab.Requesting(fmt.Sprintf("cpu: %dm", 2100+i)))))
	}
	report := run(t, cluster.String()+lab.Pod("p", lab.Requesting("cpu: 2")), "explain", "p", "--from", "-").out
	if strings.Count(report, "\n") > 40 || strings.Count(report, "Not meant for it") != 1 || !strings.Contains(report, "The roomiest of the 100 nodes that it could use has 1.9 free") {
		t.Error(report)
	}
}

func TestTheFieldsOfFixesAndPreemptionKeepTheirNames(t *testing.T) {
	full := lab.Node("n1", "", "") + lab.Pod("low", "nodeName: n1, "+lab.Requesting("cpu: 3"))
	for spec, want := range map[string]string{
		"priority: 5": `"preemption":{"node":"n1","victims":["default/low"]}`,
		"priority: 0": `{"summary":"Request1cpuinplaceof2andrecreatethepod","command":"kubectl--context=prodgetpod/p-ndefault-oname&&`,
	} {
		got := run(t, full+lab.Pod("p", lab.Requesting("cpu: 2")+", "+spec), "explain", "--from", "-", "-o", "json", "--context", "prod")
		if flat := strings.Join(strings.Fields(got.out), ""); !strings.Contains(flat, want) || strings.Contains(flat, `"fixes":[]`) == strings.Contains(flat, `"feasible":["n1"]`) {
			t.Errorf("want %s in:\n%s", want, got.out)
		}
	}
}

func TestAWaitThatHasFailedIsNoLongerAdvised(t *testing.T) {
	const then, now = `"2026-01-01T09:00:00Z"`, `"2026-01-01T12:00:00Z"`
	// The newest timestamp in the files shows how late it is at the least.
	node := lab.Node("n1", "", "") + lab.Pod("clock, creationTimestamp: "+now, "nodeName: n1")
	big := func(spec string) string {
		return lab.Pod("p, creationTimestamp: "+then, lab.Requesting("cpu: 2")+", "+spec)
	}
	holder := func(metadata string) string {
		return lab.Pod("old"+metadata, "nodeName: n1, "+lab.Requesting("cpu: 3"))
	}
	claim := lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {storageClassName: gp3}") +
		lab.Object("storage.k8s.io/v1", "StorageClass", "name: gp3", "provisioner: ebs\nvolumeBindingMode: WaitForFirstConsumer")
	for says, cluster := range map[string]string{
		"stuck terminating, held by the finalizer x/y": big("") + holder(", finalizers: [x/y], deletionTimestamp: "+then),
		"Act: nothing under way":                       big("") + holder("") + event("Pod", "p", "cluster-autoscaler", "TriggeredScaleUp", "") + "lastTimestamp: " + then + "\n",
		"found no victims when it last tried":          turnedDown(big("priority: 5"), "0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes are available.") + holder(""),
		"for its claim fails (not authorized)": big("volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]") + claim +
			event("PersistentVolumeClaim", "data", "ebs", "ProvisioningFailed", "not authorized"),
	} {
		if got := run(t, node+cluster, "explain", "p", "--from", "-", "-o", "json").pods(t)[0]; got.Advice != "act" || !strings.Contains(got.Cause, says) {
			t.Errorf("want %q: %s", says, got.Cause)
		}
	}
}

func TestHugePagesThatTheTemplateLacksAreNotShrunkThere(t *testing.T) {
	node := strings.Replace(lab.Node("n1", "", ""), "memory: 8Gi", "memory: 8Gi, hugepages-2Mi: 512Mi", 1)
	injected := "containers: [{name: main, image: app, resources: {limits: {cpu: 1, hugepages-2Mi: 1Gi}}}]"
	cluster := node + lab.Workload("Deployment", "web", "", "") +
		lab.Pod("p, labels: {app: web, pod-template-hash: a}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, uid: u, controller: true}]", injected)
	run(t, cluster, "explain", "p", "--from", "-").says(t, 1, "needs 1Gi of hugepages-2Mi")
}

func TestFixesThatWouldDoHarmAreNotOffered(t *testing.T) {
	for never, cluster := range map[string]string{
		"arch":    lab.Node("n1", "kubernetes.io/arch: amd64", "") + lab.Pod("p", "nodeSelector: {kubernetes.io/arch: arm64}"),
		"ncordon": lab.Node("n1", "", "unschedulable: true, taints: [{key: aws-node-termination-handler/spot-itn, effect: NoSchedule}]") + lab.Pod("p", ""),
		"olerate": lab.Node("n1", "", "taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]") + lab.Pod("p", ""),
		"Request": lab.Node("n1", "", "") + lab.Object("apps/v1", "StatefulSet", "name: p", "spec: {template: {spec: {"+lab.Requesting("cpu: 1")+"}}}") +
			lab.Pod("p, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: p, uid: p, controller: true}]", lab.Requesting("cpu: 5")),
	} {
		got := run(t, cluster, "explain", "p", "--from", "-", "-o", "json").pods(t)[0]
		if got.Advice != "act" || slices.ContainsFunc(got.Fixes, func(fix jsonFix) bool { return fix.Proven && strings.Contains(fix.Summary, never) }) {
			t.Errorf("%q: %+v", never, got.Fixes)
		}
	}
}
