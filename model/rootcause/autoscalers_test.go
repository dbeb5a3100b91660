package rootcause_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

const (
	ofPool     = "karpenter.sh/nodepool: general, node.kubernetes.io/instance-type: m.large"
	aMinuteAgo = "'2026-01-01T11:59:00Z'"
)

// full is a node with no room for the pod of needsRoom.
func full(labels string) string {
	return lab.Node("n1", labels, "") + lab.Pod("filler", "nodeName: n1, "+cpu("3"))
}

var needsRoom = replica(cpu("2"), cpu("2"))

func said(source, reason, at, message string) string {
	return lab.Object("v1", "Event", "name: "+reason, fmt.Sprintf("involvedObject: {kind: Pod, name: p}\nsource: {component: %s}\nreason: %s\nlastTimestamp: %s\nmessage: %q", source, reason, at, message))
}

func nominated(source string) string {
	return said(source, "Nominated", justNow, "Pod should schedule on: nodeclaim/general-x")
}

func nodeClaim(created, conditions string) string {
	return lab.Object("karpenter.sh/v1", "NodeClaim", "name: general-x, labels: {"+ofPool+"}, creationTimestamp: "+created,
		"status: {nodeName: n1, allocatable: {cpu: 4, memory: 8Gi, pods: 9}, conditions: ["+conditions+"]}")
}

func holding(conditions ...string) string {
	return "{status: 'True', type: " + strings.Join(conditions, "}, {status: 'True', type: ") + "}"
}

func scalerStatus(status string) string {
	return lab.Object("v1", "ConfigMap", "name: cluster-autoscaler-status, namespace: kube-system", fmt.Sprintf("data: {status: %q}", status))
}

func groupStatus(sizes, scaleUp string) string {
	return scalerStatus("time: 2026-01-01 11:59:55.1 +0000 UTC\nclusterWide: {health: {status: Healthy}}\nnodeGroups:\n- {name: eks-apps-12ab, health: {" + sizes + "}, scaleUp: {" + scaleUp + "}}")
}

const plainStatus = `Cluster-autoscaler status at 2026-01-01 11:59:55.1 +0000 UTC:
Cluster-wide:
  Health:      Healthy (ready=1 unready=0 notStarted=0 longNotStarted=0 registered=1 longUnregistered=0)
  ScaleUp:     NoActivity (ready=1 registered=1)

NodeGroups:
  Name:        eks-apps-12ab
  Health:      Healthy (ready=1 unready=0 notStarted=0 registered=1 longUnregistered=2 cloudProviderTarget=3 (minSize=1, maxSize=9))
  ScaleUp:     Backoff (ready=1 cloudProviderTarget=3)
`

var (
	inGroup    = full("eks.amazonaws.com/nodegroup: apps") + needsRoom
	inPool     = full(ofPool) + needsRoom
	atMaximum  = said("cluster-autoscaler", "NotTriggerScaleUp", justNow, "pod didn't trigger scale-up: 1 max node group size reached")
	triggered  = said("cluster-autoscaler", "TriggeredScaleUp", justNow, "pod triggered scale-up: [{eks-apps-12ab 1->2 (max: 9)}]")
	openPool   = lab.NodePool("general", "", "", "")
	kueueGated = n1 + lab.Pod("p, labels: {kueue.x-k8s.io/queue-name: team}"+old, "schedulingGates: [{name: kueue.x-k8s.io/admission}]") +
		lab.Object("kueue.x-k8s.io/v1beta1", "LocalQueue", "name: team", "spec: {clusterQueue: shared}")
)

func clusterQueue(status string) string {
	return lab.Object("kueue.x-k8s.io/v1beta2", "ClusterQueue", "name: shared", "spec: {resourceGroups: [{flavors: [{name: spot, resources: [{name: cpu, nominalQuota: 8}]}]}]}\nstatus: {"+status+"}")
}

func kueueWorkload(status string) string {
	return lab.Object("kueue.x-k8s.io/v1beta2", "Workload", "name: w, ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: u}]", "spec: {queueName: team}\nstatus: {"+status+"}")
}

func unreserved(message string) string {
	return kueueWorkload(fmt.Sprintf("conditions: [{type: QuotaReserved, status: 'False', message: %q}]", message))
}

func volcano(queue, others string) string {
	return n1 + lab.Pod("p, annotations: {scheduling.k8s.io/group-name: g}"+old, "schedulerName: volcano") + said("volcano", "FailedScheduling", justNow, "pod group is not ready") +
		lab.Object("scheduling.volcano.sh/v1beta1", "PodGroup", "name: g", "spec: {queue: q, minMember: 1, minResources: {cpu: 6}}\nstatus: {phase: Pending}") +
		lab.Object("scheduling.volcano.sh/v1beta1", "Queue", "name: q", queue) + others
}

func inQueue(metadata string) string {
	return lab.Object("scheduling.volcano.sh/v1beta1", "PodGroup", "name: other, creationTimestamp: '2026-01-01T09:00:00Z'"+metadata, "spec: {queue: q, minResources: {cpu: 6}}\nstatus: {phase: Inqueue}")
}

func gang(minCount string, members ...string) string {
	cluster := n1 + lab.Object("scheduling.k8s.io/v1beta1", "PodGroup", "name: g", "spec: {schedulingPolicy: {gang: {minCount: "+minCount+"}}}")
	for _, name := range members {
		cluster += lab.Pod(name+", creationTimestamp: "+justNow, cpu("2")+", schedulingGroup: {podGroupName: g}")
	}
	return cluster
}

func TestAutoscalersAndQueues(t *testing.T) {
	checkSituations(t, []situation{
		{"nodepool-at-limit", "no room for another m.large", `"value":"8"`, inPool + lab.NodePool("general", "limits: {cpu: 7}", "", "cpu: 4"), "cpu: 7", "cpu: 8"},
		{"nodepool-at-limit", "limit of 1 nodes", `"value":"2"`, inPool + lab.NodePool("general", "limits: {nodes: 1}", "", "nodes: 1"), "limits: {nodes: 1}", "limits: {nodes: 2}"},
		{"no-nodepool-fits", "does not tolerate its taint", "tolerations", lab.Node("n1", ofPool, "taints: [{key: gpu, effect: NoSchedule}]") + lab.Pod("filler", "nodeName: n1, "+cpu("4")) +
			replica("nodeSelector: {karpenter.sh/nodepool: general}", "nodeSelector: {karpenter.sh/nodepool: general}") +
			lab.NodePool("general", "", "taints: [{key: gpu, effect: NoSchedule}]", ""), "nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}, taints:", "nodeClassRef: {group: g, kind: K, name: d}, startupTaints:"},
		{"no-nodepool-fits", "volume needs topology.kubernetes.io/zone=c", "get nodepools", full(ofPool) + pod(withClaim) +
			bound("nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.ebs.csi.aws.com/zone, operator: In, values: [c]}]}]}}") +
			lab.NodePool("general", "", "requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a, b]}]", ""), "[a, b]", "[a, c]"},
		// A pool that is full, and has no GPUs, is beside the point.
		{"no-nodepool-fits", "does not tolerate its taint", "get nodepool gpu", full(ofPool) + pod(withGPU) + lab.NodePool("general", "limits: {cpu: 4}", "", "cpu: 4") +
			lab.NodePool("gpu", "", "taints: [{key: gpu, effect: NoSchedule}]", ""), "effect: NoSchedule", "effect: PreferNoSchedule"},
		// A label with an empty value is not one that the pod selects, so the first step is not to tolerate the taint.
		{"no-nodepool-fits", "does not tolerate its taint", "get nodepool gpu", full(ofPool) + replica(withGPU, withGPU) + lab.NodePool("general", "limits: {cpu: 4}", "", "cpu: 4") +
			strings.Replace(lab.NodePool("gpu", "", "taints: [{key: gpu, effect: NoSchedule}]", ""), "template: {", "template: {metadata: {labels: {gpu: ''}}, ", 1), "effect: NoSchedule", "effect: PreferNoSchedule"},
		// No new node would have its volume.
		{"not-enough-room", "nothing under way", "", full(ofPool) + openPool + nominated("karpenter") + pod(cpu("2")+", "+withClaim) + nodeClaim(aMinuteAgo, holding("Launched")) +
			bound("nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [n1]}]}]}}"), "hostname, operator: In, values: [n1]", "hostname, operator: Exists"},
		{"nodepool-at-limit", "4 of its limit", "patch nodepool", inPool + lab.NodePool("general", "limits: {cpu: 4}", "", "cpu: 4") + strings.Replace(nominated("karpenter"), justNow, aMinuteAgo, 1) +
			said("karpenter", "FailedScheduling", justNow, "all available instance types exceed limits"), "FailedScheduling", "Other"},
		{"karpenter-refuses", "no instance type has enough", "get nodepool general", full(ofPool) + pod(cpu("30")) + openPool +
			said("karpenter", "FailedScheduling", justNow, "Failed to schedule pod, no instance type has enough resources"), "karpenter}", "default-scheduler}"},
		{"waits-for-nodepool", "can add a node", "", full(ofPool) + lab.Pod("p, creationTimestamp: "+justNow, cpu("2")) + openPool, justNow, anHourAgo},
		{"autoscaler-down", "Karpenter keeps crashing", "logs", inPool + openPool + lab.PodOf("Deployment", "karpenter", "k", "n1", "") + crashing, crashing, ""},
		{"waits-for-scale-up", "general-x (m.large) is booting", "", inPool + openPool + nominated("eks-auto-mode/compute") + nodeClaim(aMinuteAgo, holding("Launched")), aMinuteAgo, anHourAgo},
		{"waits-for-scale-up", "could hold it", "", inPool + openPool + nodeClaim(aMinuteAgo, holding("Launched")), "allocatable: {cpu: 4, memory", "allocatable: {cpu: 1, memory"},
		{"node-not-joining", "still booting", "describe nodeclaim", inPool + openPool + nominated("karpenter") + nodeClaim(anHourAgo, holding("Launched")), "type: Launched", "type: Other"},
		{"node-launch-failing", "quota is used up", "get nodepool general", inPool + openPool + nominated("karpenter") +
			nodeClaim("'2026-01-01T11:50:00Z'", "{type: Launched, status: Unknown, reason: LaunchFailed, message: VcpuLimitExceeded}"), "11:50:00", "11:59:40"},
		{"karpenter-expects-fit", "the pod fits n1", "describe node n1", inPool + openPool + nominated("karpenter") +
			nodeClaim(anHourAgo, holding("Launched", "Registered", "Initialized, lastTransitionTime: "+anHourAgo)), "lastTransitionTime: " + anHourAgo, "lastTransitionTime: " + aMinuteAgo},

		{"node-group-at-maximum", "eks-apps-12ab is at its maximum of 1 node", "configmaps", inGroup + atMaximum + groupStatus("cloudProviderTarget: 1, maxSize: 1", ""), "maxSize: 1", "maxSize: 2"},
		// The event names the maximum of a group that the pod could not use anyway.
		{"node-group-at-maximum", "at its maximum", "configmaps", full("disk: ssd") + pod(cpu("2")+", nodeSelector: {disk: ssd}") + atMaximum, "cpu: 2", "cpu: 5"},
		{"node-group-at-maximum", "limit on nodes, cpu or memory", "configmaps", inGroup + strings.Replace(atMaximum, "max node group size", "max cluster cpu limit", 1), "max cluster", "other"},
		{"scale-up-failing", "new machines do not join", "configmaps", inGroup + scalerStatus(plainStatus), "Backoff", "NoActivity"},
		{"scale-up-failing", "no capacity left", "configmaps", inGroup + triggered +
			said("cluster-autoscaler", "FailedScaleUp", aMinuteAgo, "GCE out of resources") + groupStatus("cloudProviderTarget: 2, maxSize: 9", "status: InProgress"), "FailedScaleUp", "Other"},
		{"waits-for-scale-up", "scaling up node group eks-apps-12ab", "", inGroup + triggered + groupStatus("cloudProviderTarget: 2, maxSize: 9", "status: InProgress"), "InProgress", "Backoff"},
		{"not-enough-room", "nothing under way", "", inGroup + strings.Replace(triggered, justNow, "'2026-01-01T11:51:00Z'", 1) + groupStatus("cloudProviderTarget: 1, maxSize: 9", "status: NoActivity"), "NoActivity", "InProgress"},
		{"node-group-at-maximum", "at its maximum", "configmaps", full("") + needsRoom + lab.Node("n2", "pool: other", "taints: [{key: gpu, effect: NoSchedule}]") + atMaximum +
			groupStatus("cloudProviderTarget: 1, maxSize: 1", ""), "pool: other", "pool: apps"},
		{"node-group-at-zero", "for a taint", "configmaps", n1 + pod("nodeSelector: {role: render}") + groupStatus("maxSize: 3", "") +
			said("cluster-autoscaler", "NotTriggerScaleUp", justNow, "1 node(s) had untolerated taint {role: render}"), "had untolerated taint", "didn't match"},
		{"autoscaler-down", "has not written its status", "configmaps", inGroup + strings.Replace(groupStatus("maxSize: 9", ""), "11:59:55", "09:00:00", 1), "09:00:00", "11:59:00"},

		{"waits-in-queue", "1 Workload (ml/train) holds 7 of its 8 cpu", "", kueueGated + clusterQueue("") + unreserved("couldn't assign flavors to pod set main: insufficient unused quota for cpu in flavor spot, 1 more needed") +
			lab.Object("kueue.x-k8s.io/v1beta2", "Workload", "name: train, namespace: ml", "status: {admission: {clusterQueue: shared, podSetAssignments: [{flavors: {cpu: spot}, resourceUsage: {cpu: 7}}]}}"), "unused ", ""},
		{"queue-too-small", "even when empty", "clusterqueues", kueueGated + clusterQueue("") +
			unreserved("insufficient unused quota for memory in flavor spot, 1Gi more needed, insufficient quota for cpu in flavor spot, request > maximum capacity (9 > 8)"), "memory in flavor spot", "memory in flavor big"},
		{"queue-too-small", "even when empty", "clusterqueues", kueueGated + clusterQueue("") + unreserved("couldn't assign flavors to pod set a: insufficient unused quota for cpu in flavor spot, 1 more needed; "+
			"couldn't assign flavors to pod set b: insufficient quota for gpu in flavor big, request > maximum capacity"), "; couldn't assign flavors to pod set b:", ","},
		{"queue-inactive", "missing ResourceFlavor", "describe clusterqueues", kueueGated + unreserved("ClusterQueue shared is inactive") +
			clusterQueue("conditions: [{type: Active, status: 'False', message: references missing ResourceFlavor spot}]"), "Active, status: 'False'", "Active, status: 'True'"},
		{"queue-missing", "ClusterQueue shared does not exist", "get clusterqueues", kueueGated + strings.Replace(clusterQueue(""), "shared", "other", 1), "name: other", "name: shared"},
		{"queue-refuses", "untolerated taint", "describe workloads", kueueGated + clusterQueue("") + unreserved("untolerated taint {spot} in flavor spot"), "'False'", "'True'"},
		{"waits-for-admission-check", "provision is Pending", "", kueueGated + clusterQueue("") +
			kueueWorkload("conditions: [{type: QuotaReserved, status: 'True'}], admission: {clusterQueue: shared}, admissionChecks: [{name: provision, state: Pending}]"), "state: Pending", "state: Ready"},

		{"waits-in-queue", "1 PodGroup (default/other) holds 6", "", volcano("spec: {capability: {cpu: 10}}", strings.Replace(inQueue(""), "09:00", "11:59", 1)), "cpu: 10", "cpu: 12"},
		{"queue-held-by-leftovers", "leftover", "describe podgroups", volcano("spec: {capability: {cpu: 10}}", inQueue(", ownerReferences: [{apiVersion: v1, kind: X, name: x, uid: x}]")), "cpu: 10", "cpu: 12"},
		{"queue-held-by-leftovers", "leftover", "delete podgroups.scheduling.volcano.sh other", volcano("spec: {capability: {cpu: 10}}", inQueue("")), "09:00:00", "11:59:00"},
		{"queue-too-small", "even when empty", "describe queues", volcano("spec: {capability: {cpu: 4}}", ""), "{cpu: 4}}", "{cpu: 8}}"},
		{"queue-inactive", "state is Closed", "describe queues", volcano("status: {state: Closed}", ""), "Closed", "Open"},

		{"gang-does-not-fit", "only 2 would get a node", "describe podgroups", gang("3", "p", "q", "r"), "minCount: 3", "minCount: 2"},
		{"gang-incomplete", "has only 1", "get events", gang("2", "p"), "minCount: 2", "minCount: 1"},
	})
}
