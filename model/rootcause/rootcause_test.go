package rootcause_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
)

const (
	anHourAgo  = "'2026-01-01T11:00:00Z'"
	justNow    = "'2026-01-01T11:59:50Z'"
	old        = ", creationTimestamp: " + anHourAgo
	withClaim  = "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"
	withGPU    = "containers: [{name: main, resources: {limits: {nvidia.com/gpu: 1}}}]"
	crashing   = "status: {phase: Running, conditions: [{type: Ready, status: 'False'}], containerStatuses: [{name: main, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}\n"
	hasItsNode = "status: {phase: Pending, conditions: [{type: PodScheduled, status: 'True'}]}\n"
	turnedDown = "status: {conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/1 nodes are available: 1 Insufficient cpu.'}]}\n"
)

var n1 = lab.Node("n1", "", "")

func pod(spec string) string { return lab.Pod("p"+old, spec) }

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

func tainted(key string) string {
	return lab.Node("n1", "", "taints: [{key: "+key+", effect: NoSchedule}]")
}

func offering(resources string) string {
	return strings.Replace(n1, "capacity: {", "capacity: {"+resources+", ", 1)
}

func agent(name string) string { return lab.PodOf("DaemonSet", name, name+"-a"+old, "n1", "") }

func event(reason, message string) string {
	return lab.Object("v1", "Event", "name: e", fmt.Sprintf("involvedObject: {kind: Pod, name: p}\nreason: %s\nmessage: %q", reason, message))
}

func requiring(expression string) string {
	return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [" + expression + "]}]}}}"
}

func lease(renewed string) string {
	return lab.Object("coordination.k8s.io/v1", "Lease", "name: kube-scheduler, namespace: kube-system", "spec: {renewTime: '2026-01-01T"+renewed+".000000Z'}")
}

func bound(volume string) string {
	return lab.Object("v1", "PersistentVolume", "name: pv", "spec: {accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: h}, "+volume+"}") +
		lab.Object("v1", "PersistentVolumeClaim", "name: data, annotations: {pv.kubernetes.io/bind-completed: 'yes'}", "spec: {volumeName: pv}")
}

func attachment(volume, node string) string {
	return lab.Object("storage.k8s.io/v1", "VolumeAttachment", "name: a", "spec: {attacher: disk.example.com, nodeName: "+node+", source: {persistentVolumeName: "+volume+"}}\nstatus: {attached: true}")
}

func csiNode(drivers string) string {
	return lab.Object("storage.k8s.io/v1", "CSINode", "name: n1", "spec: {drivers: ["+drivers+"]}")
}

func unbound(provisioner string) string {
	return lab.Object("storage.k8s.io/v1", "StorageClass", "name: fast", "provisioner: "+provisioner) + lab.Object("v1", "PersistentVolumeClaim", "name: data"+old, "spec: {storageClassName: fast}")
}

func replica(template, spec string) string {
	return lab.Deployment("web", 1, template) + lab.PodOf("Deployment", "web", "p"+old, "", spec)
}

// situation has a twin, in which from is replaced by to, and which must not be told the same.
type situation struct {
	code                model.Code
	says, step, cluster string
	from, to            string
}

// situations has what the cases of ui/cli/testdata/causes lack.
var situations = []situation{
	{"startup-taint-not-lifted", "Cilium agent should lift that, but keeps crashing", "logs cilium-a", tainted("node.cilium.io/agent-not-ready") + agent("cilium") + crashing + pod(""), crashing, ""},
	{"startup-taint-not-lifted", "Cilium operator should lift that, but does not seem", "get daemonsets", tainted("node.cilium.io/agent-not-ready") + agent("cilium") + pod(""), pod(""), pod("") + agent("cilium-operator")},
	{"startup-taint-not-lifted", "does not tolerate the taint ebs.csi.aws.com/agent-not-ready", "patch ds/ebs-csi-node",
		tainted("ebs.csi.aws.com/agent-not-ready") + lab.Workload("DaemonSet", "ebs-csi-node", "", "") + pod(""), "ebs-csi-node", "efs-csi-node"},
	{"startup-taint-not-lifted", "is Pending itself", "patch deploy/vsphere-cpi",
		tainted("node.cloudprovider.kubernetes.io/uninitialized") + lab.Deployment("vsphere-cpi", 1, "") + lab.PodOf("Deployment", "vsphere-cpi", "c", "", "") + pod(""), `nodeName: ""`, "nodeName: n1"},
	{"startup-taint-not-lifted", "keeps crashing", "logs cilium-a", strings.Replace(tainted("node.cilium.io/agent-not-ready"), "name: n1,", "name: n1, creationTimestamp: "+justNow+",", 1) +
		agent("cilium") + crashing + pod(""), "restartCount: 9", "restartCount: 1"},
	{"node-removal-unfinished", "by Karpenter 60 minutes ago", "describe node/n1",
		strings.Replace(tainted("karpenter.sh/disrupted"), "name: n1,", "name: n1, deletionTimestamp: "+anHourAgo+",", 1) + pod(""), "deletionTimestamp: " + anHourAgo, "deletionTimestamp: " + justNow},
	{"resource-not-published", "once offered some", "logs nvidia-device-plugin-a", offering("nvidia.com/gpu: 0") + agent("nvidia-device-plugin") + crashing + pod(withGPU), "nvidia.com/gpu: 0, ", ""},
	{"resource-not-published", "needs gpu.present=true", "--show-labels", lab.Node("n1", "node.kubernetes.io/instance-type: g5.xlarge", "") +
		lab.Workload("DaemonSet", "nvidia-device-plugin", "", "nodeSelector: {nvidia.com/gpu.present: 'true'}") + pod(withGPU), "g5.xlarge", "m5.xlarge"},
	{"resource-has-another-name", "as nvidia.com/mig-1g.5gb", "describe node", offering("nvidia.com/mig-1g.5gb: 7") + pod(withGPU), "nvidia.com/mig-1g.5gb", "example.com/fpga"},
	{"rule-added-at-admission", "a webhook or an admission plugin has added it", "mutatingwebhookconfigurations", n1 + replica("hostPID: true", "nodeSelector: {team: a}"), "hostPID: true", "nodeSelector: {team: a}"},
	{"not-enough-room", "without the 2 cpu of proxy", "add 1 node", n1 + lab.Pod("db", "nodeName: n1, "+cpu("3")) +
		replica("containers: [{name: main, image: a}]", "containers: [{name: main, image: a}, {name: proxy, image: p, resources: {requests: {cpu: 2}}}]"), "[{name: main, image: a}]", "[{name: main, image: a}, {name: proxy, image: p}]"},
	{"request-too-large", "a slip for 512Mi", `"512Mi"`, n1 + replica(lab.Requesting("memory: 512Gi"), lab.Requesting("memory: 512Gi")), "512Gi", "64Gi"},
	{"rule-not-valid", "a list of a and b was likely meant", "patch deploy/web",
		lab.ThreeNodes + replica(requiring("{key: k, operator: In, values: ['a, b']}"), requiring("{key: k, operator: In, values: ['a, b']}")), "'a, b'", "a, b"},
	{"rule-not-valid", "one whole number", "get nodes", lab.Node("n1", "ram: '8'", "") + pod(requiring("{key: ram, operator: Gt, values: [16Gi]}")), "16Gi", "'16'"},
	{"hostname-label-differs", "its hostname label is n1.corp", "get nodes", strings.Replace(n1, "hostname: n1", "hostname: n1.corp", 1) + pod("nodeSelector: {kubernetes.io/hostname: n1}"), "hostname: n1}", "hostname: n7}"},
	{"affinity-to-pending-pod", "default/a, which is Pending itself (not enough cpu)", "describe pod/a",
		n1 + lab.PodOf("ReplicaSet", "db", "a", "", cpu("9")) + pod(strings.Replace(lab.Apart("db", lab.Hostname), "podAnti", "pod", 1)), "a, labels: {app: db", "a, labels: {app: other"},
	{"room-held-unseen", "its resize has not finished", "describe pod/db", n1 + lab.Pod("db", "nodeName: n1, "+cpu("1")) +
		"status: {containerStatuses: [{name: main, resources: {requests: {cpu: 3}}}]}\n" + pod(cpu("2")), cpu("1"), cpu("3")},
	{"room-held-unseen", "reserved from the memory", "describe node/n1", offering("hugepages-1Gi: 6Gi") + pod(lab.Requesting("memory: 10Gi")), "memory: 10Gi", "memory: 20Gi"},
	{"room-held-unseen", "no pod there uses its volume", "describe volumeattachment/a", n1 + csiNode("{name: disk.example.com, nodeID: n1, allocatable: {count: 1}}") + bound("") +
		lab.Object("v1", "PersistentVolume", "name: left", "spec: {csi: {driver: disk.example.com, volumeHandle: left}}") + attachment("left", "n1") + pod(withClaim), "Name: left", "Name: pv"},
	{"room-held-unseen", "no pod that exists has it", "describe resourceclaim/left", n1 + lab.Object("resource.k8s.io/v1", "DeviceClass", "name: gpu", "") +
		lab.Object("resource.k8s.io/v1", "ResourceSlice", "name: s", "spec: {driver: d.example.com, nodeName: n1, pool: {name: n1, resourceSliceCount: 1}, devices: [{name: g}]}") +
		lab.Object("resource.k8s.io/v1", "ResourceClaim", "name: left", "status: {reservedFor: [{resource: pods, name: gone, uid: g}], allocation: {nodeSelector: {nodeSelectorTerms: "+
			"[{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]}, devices: {results: [{request: r, driver: d.example.com, pool: n1, device: g}]}}}") +
		lab.Object("resource.k8s.io/v1", "ResourceClaim", "name: gpu", "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}") +
		lab.Pod("user", "nodeName: n1") + pod("resourceClaims: [{name: c, resourceClaimName: gpu}]"), "name: gone", "name: user"},
	{"storage-driver-not-installed", "hands kubernetes.io/aws-ebs to it", "get csidrivers", n1 + csiNode("") + unbound("kubernetes.io/aws-ebs") + pod(withClaim), "drivers: [", "drivers: [{name: ebs.csi.aws.com, nodeID: n1}"},
	{"provisioner-silent", "keeps crashing (default/c)", "logs c",
		n1 + unbound("rancher.io/local-path") + lab.PodOf("Deployment", "local-path-provisioner", "c", "n1", "") + crashing + pod(withClaim), "data" + old, "data, creationTimestamp: " + justNow},
	{"storage-driver-not-on-node", "its node plugin keeps crashing", "logs disk-csi-node-a", lab.Node("n1", lab.Zone+": a", "") + csiNode("") + agent("disk-csi-node") + crashing +
		bound("nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk.example.com/zone, operator: In, values: [a]}]}]}}") + pod(withClaim), "values: [a]", "values: [b]"},
	{"scheduler-down", "last renewed 30 minutes ago", "get lease", n1 + lease("11:30:00") + pod(""), "11:30:00", "11:59:58"},
	{"scheduler-down", "last renewed 30 minutes ago", "get lease", n1 + lease("11:30:00") + pod("") + turnedDown, "11:30:00", "11:59:58"},
	{"scheduler-not-found", "the default one is called default-scheduler", "get pod/p", n1 + pod("schedulerName: default"), old, ", creationTimestamp: " + justNow},
	{"scheduler-not-found", "does not seem to be installed", "get daemonsets", n1 + pod("schedulerName: stork"), n1, n1 + lab.PodOf("Deployment", "stork-scheduler", "s", "n1", "")},
	{"gate-owner-down", "keeps crashing", "logs c", n1 + lab.PodOf("Deployment", "quota-controller", "c", "n1", "") + crashing + pod("schedulingGates: [{name: quota.example.com/wait}]"), crashing, ""},
	{"volume-attached-elsewhere", "That node is down", "describe node n2", n1 + strings.Replace(lab.Node("n2", "", ""), `"True"`, "Unknown", 1) + bound("") + attachment("pv", "n2") +
		lab.Pod("before", "nodeName: n2, "+withClaim) + pod("nodeName: n1, "+withClaim) + hasItsNode, "ReadWriteOnce", "ReadWriteMany"},
	{"waits-for-detach", "act if that takes over 6 minutes", "", lab.ThreeNodes + bound("") + strings.Replace(attachment("pv", "n2"), "name: a", "name: a, deletionTimestamp: "+justNow, 1) +
		lab.Pod("p, creationTimestamp: "+justNow, "nodeName: n1, "+withClaim) + hasItsNode, ", deletionTimestamp: " + justNow, ""},
	{"volume-attach-fails", "disk not found", "describe pv/pv",
		n1 + bound("") + pod("nodeName: n1, "+withClaim) + hasItsNode + event("FailedAttachVolume", `volume "pv": disk not found`), "FailedAttachVolume", "SuccessfulAttachVolume"},
	{"no-pod-addresses", "addresses have leaked", "describe node n1",
		lab.Node("n1", "", "podCIDR: 10.0.0.0/24") + pod("nodeName: n1") + hasItsNode + event("FailedCreatePodSandBox", "no IP addresses available in range set"), "/24", "/30"},
	{"runtime-not-on-node", "no handler", "get runtimeclasses", n1 + pod("nodeName: n1") + hasItsNode + event("FailedCreatePodSandBox", `no runtime for "runsc" is configured`), "no runtime for", "no cgroup for"},
	{"wrong-platform", "likely not built for that platform", "patch deploy/web", lab.Node("n1", "kubernetes.io/arch: arm64", "") + lab.Node("n2", "kubernetes.io/arch: amd64", "") +
		lab.Node("n3", "kubernetes.io/arch: arm64", "") + lab.PodOf("Deployment", "web", "r", "n3", "") + crashing +
		lab.Deployment("web", 2, "") + lab.PodOf("Deployment", "web", "q", "n2", "") + lab.PodOf("Deployment", "web", "p", "n1", "") + crashing, `"n3"`, `"n1"`},
	{"evicted-for-pressure", "evicted it", "describe node n1", n1 + pod("nodeName: n1") + "status: {phase: Failed, reason: Evicted, message: The node was low on resource}\n",
		"The node was low on resource", "Usage of EmptyDir volume v exceeds the limit"},
	{"node-shut-down", "q runs in its place", "delete pod p", n1 + lab.PodOf("ReplicaSet", "web", "q, creationTimestamp: "+justNow, "n1", "") +
		lab.PodOf("ReplicaSet", "web", "p"+old, "n1", "") + "status: {phase: Failed, reason: Terminated}\n", "Terminated", "DeadlineExceeded"},
	{"volume-claimed-elsewhere", "is kept for an earlier claim", "describe pv/pv", n1 + unbound("kubernetes.io/no-provisioner") + pod(withClaim) + lab.Object("v1", "PersistentVolume", "name: pv",
		"spec: {storageClassName: fast, capacity: {storage: 2Gi}, claimRef: {namespace: hr, name: old}}\nstatus: {phase: Released}"), "{storageClassName: fast}", "{storageClassName: fast, resources: {requests: {storage: 9Gi}}}"},
	{"kubelet-rejected", "sets nodeName", "describe node n1", n1 + lab.Deployment("web", 1, "nodeName: n1") + lab.PodOf("Deployment", "web", "p", "n1", withClaim) + "status: {phase: Failed, reason: OutOfcpu}\n" +
		strings.Replace(bound(""), "csi: {driver: disk.example.com, volumeHandle: h}", "hostPath: {path: /data}", 1), "nodeName: n1}", "}"},
	{"provisioner-silent", "is Pending itself", "describe pod/c", tainted("node.cilium.io/agent-not-ready") + unbound("rancher.io/local-path") + lab.Deployment("local-path-provisioner", 1, "") +
		lab.PodOf("Deployment", "local-path-provisioner", "c", "", "") + pod(withClaim), `nodeName: ""`, "nodeName: n1"},
	{"slow-to-start", "for over 15 minutes", "describe pod/p", n1 + pod("nodeName: n1") + hasItsNode, old, ", creationTimestamp: " + justNow},
}

func TestEachRootCauseIsFoundAndItsTwinIsNotToldTheSame(t *testing.T) { checkSituations(t, situations) }

func TestADevicePluginOutOfSightIsNotTakenForTheVPCController(t *testing.T) {
	// A Ready pod on a node that the files lack shows that they are incomplete.
	elsewhere := lab.Pod("q", "nodeName: n9") + "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}\n"
	e := lab.Load(t, offering("vpc.amazonaws.com/efa: 0")+elsewhere+pod("containers: [{name: main, resources: {limits: {vpc.amazonaws.com/efa: 1}}}]"))
	steps := lab.Explain(t, e, "p").Steps.With(nil, true)
	if len(steps) == 0 || !strings.Contains(steps[0].Summary, "the device plugin for vpc.amazonaws.com/efa") {
		t.Errorf("the steps are %+v", steps)
	}
}

func checkSituations(t *testing.T, situations []situation) {
	for _, c := range situations {
		t.Run(string(c.code), func(t *testing.T) {
			answer := func(cluster string) (story report.Story, first string) {
				e := lab.LoadLive(t, cluster, func() time.Time { return lab.Noon })
				_, err := e.FetchEvents(t.Context(), model.ObjectRef{Kind: "Pod", Namespace: "default", Name: "p"})
				lab.Must(t, err)
				d := lab.Explain(t, e, "p")
				var search model.FixSearch
				if report.NeedsSearch(d) {
					search, err = e.Fixes(t.Context(), model.KeyOf(d.Pod), model.Current, nil)
					lab.Must(t, err)
				}
				if fixes := d.Steps.With(search.Fixes, true); len(fixes) > 0 {
					first = fixes[0].Command
				} else if d.Advice == model.Act {
					t.Error("the advice to act comes without a step")
				}
				return report.StoryOf(d), first
			}
			story, first := answer(c.cluster)
			if story.Code != c.code || !strings.Contains(story.On(report.Stdout), c.says) || !strings.Contains(first, c.step) {
				t.Errorf("want %q and %q, got %s: %s\n%s", c.says, c.step, story.Code, story.On(report.Stdout), first)
			}
			if twin, _ := answer(strings.ReplaceAll(c.cluster, c.from, c.to)); strings.Contains(twin.On(report.Stdout), c.says) {
				t.Errorf("the twin is told: %s", twin.On(report.Stdout))
			}
		})
	}
}
