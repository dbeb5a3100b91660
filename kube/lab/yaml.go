package lab

import (
	"cmp"
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
)

// These write small manifests for tests. Their string arguments are YAML in flow style, without the outer braces.

// Object is a YAML document. rest is its fields besides the type and the metadata.
func Object(apiVersion, kind, metadata, rest string) string {
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {%s}\n%s\n", apiVersion, kind, metadata, rest)
}

// Node is a Ready node with 4 CPUs, 8Gi of memory and its hostname label.
func Node(name, labels, spec string) string {
	return Object("v1", "Node", fmt.Sprintf("name: %s, labels: {kubernetes.io/hostname: %s, %s}", name, name, labels),
		fmt.Sprintf(`spec: {%s}
status: {capacity: {cpu: "4", memory: 8Gi, pods: "110"}, conditions: [{type: Ready, status: "True"}]}`, spec))
}

// Pod has one container that requests 100m of CPU, unless spec has its own. More metadata may follow the name.
func Pod(name, spec string) string {
	if !strings.Contains(spec, "containers:") {
		spec = Requesting("cpu: 100m") + ", " + spec
	}
	return Object("v1", "Pod", "name: "+name, "spec: {"+spec+"}")
}

// Requesting is the part of a pod's spec that gives it one container with these requests.
func Requesting(requests string) string {
	return "containers: [{name: main, image: app, resources: {requests: {" + requests + "}}}]"
}

// Workload is a Deployment, StatefulSet, DaemonSet or ReplicaSet whose pods have the label app=NAME. podSpec is as for Pod.
func Workload(kind, name, spec, podSpec string) string {
	if !strings.Contains(podSpec, "containers:") {
		podSpec = Requesting("cpu: 100m") + ", " + podSpec
	}
	return Object("apps/v1", kind, "name: "+name, fmt.Sprintf("spec: {selector: {matchLabels: {app: %s}}, template: {metadata: {labels: {app: %s}}, spec: {%s}}, %s}", name, name, podSpec, spec))
}

// Budget is a disruption budget for the pods of a Workload.
func Budget(name, terms string) string {
	return Object("policy/v1", "PodDisruptionBudget", "name: "+name, "spec: {selector: {matchLabels: {app: "+name+"}}, "+terms+"}")
}

// Apart is the part of a pod's spec that keeps a Workload's pods in different domains.
func Apart(name, key string) string {
	return "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: " + key + ", labelSelector: {matchLabels: {app: " + name + "}}}]}}"
}

// Spread is the part of a pod's spec that spreads a Workload's pods. more is further fields of the constraint.
func Spread(name, key, more string) string {
	return "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, topologyKey: " + key + ", labelSelector: {matchLabels: {app: " + name + "}}, " + more + "}]"
}

// The usual topology keys.
const (
	Zone     = v1.LabelTopologyZone
	Hostname = v1.LabelHostname
)

// ThreeNodes is n1, n2 and n3, in the zones a, b and c.
var ThreeNodes = Node("n1", Zone+": a", "") + Node("n2", Zone+": b", "") + Node("n3", Zone+": c", "")

// Deployment is a Workload of that kind.
func Deployment(name string, replicas int, podSpec string) string {
	return Workload("Deployment", name, fmt.Sprint("replicas: ", replicas), podSpec)
}

// PodOf is a pod of a controller, with the label app=OWNER. A Deployment's is of its ReplicaSet OWNER-h. node may be empty.
func PodOf(kind, owner, name, node, spec string) string {
	group := cmp.Or(map[string]string{"Job": "batch/v1", "Node": "v1", "Herd": "example.com/v1"}[kind], "apps/v1")
	labels := "app: " + owner
	if kind == "Deployment" {
		kind = "ReplicaSet"
		owner += "-h"
		labels += ", pod-template-hash: h"
	}
	metadata := fmt.Sprintf("%s, labels: {%s}, ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: u, controller: true}]", name, labels, group, kind, owner)
	return Pod(metadata, fmt.Sprintf("nodeName: %q, %s", node, spec))
}

// NodePool is a Ready one of Karpenter's. template is fields of its nodes' spec, and used what its nodes have.
func NodePool(name, spec, template, used string) string {
	return Object("karpenter.sh/v1", "NodePool", "name: "+name, fmt.Sprintf(
		"spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}, %s}}, %s}\nstatus: {conditions: [{type: Ready, status: 'True'}], resources: {%s}}",
		template, spec, used))
}
