package evidence_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

var (
	node, pod, object, requesting = lab.Node, lab.Pod, lab.Object, lab.Requesting

	plainNode = node("n1", "zone: a", "")
	webPods   = "labelSelector: {matchLabels: {app: web}}"
)

func nodeAffinity(terms string) string {
	return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [" + terms + "]}}}"
}

func podAffinity(kind, term string) string {
	return "affinity: {" + kind + ": {requiredDuringSchedulingIgnoredDuringExecution: [{" + term + "}]}}"
}

func mounting(claim string) string {
	return "volumes: [{name: v, persistentVolumeClaim: {claimName: " + claim + "}}]"
}

func boundClaim(name, mode, volumeMeta, volumeSpec string) string {
	return object("v1", "PersistentVolumeClaim", "name: "+name+`, annotations: {pv.kubernetes.io/bind-completed: "yes"}`,
		"spec: {volumeName: pv-"+name+", accessModes: ["+mode+"]}") +
		object("v1", "PersistentVolume", "name: pv-"+name+", "+volumeMeta, "spec: {csi: {driver: disk.example.com, volumeHandle: "+name+"}, "+volumeSpec+"}")
}

func waitingClaim(class string) string {
	return object("v1", "PersistentVolumeClaim", "name: data", "spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}") +
		object("storage.k8s.io/v1", "StorageClass", "name: fast", "volumeBindingMode: WaitForFirstConsumer\n"+class)
}

func devices(listed, request string) string {
	return object("resource.k8s.io/v1", "DeviceClass", "name: gpu", "") +
		object("resource.k8s.io/v1", "ResourceSlice", "name: s", "spec: {driver: gpu.example.com, nodeName: n1, pool: {name: n1, resourceSliceCount: 1}, devices: ["+listed+"]}") +
		object("resource.k8s.io/v1", "ResourceClaim", "name: mine", "spec: {devices: {requests: [{name: r, exactly: {"+request+"}}]}}") +
		pod("p", "resourceClaims: [{name: c, resourceClaimName: mine}]")
}

// Each cluster has a node n1 and a pod p. want is every detail against n1, by plugin.
var evidenceCases = []struct {
	name, cluster string
	want          map[model.Plugin][]string
}{
	{"every untolerated taint, and why no toleration covers it",
		node("n1", "", "taints: [{key: a, effect: NoSchedule}, {key: b, value: x, effect: NoSchedule}, {key: c, effect: NoExecute}, {key: d, effect: PreferNoSchedule}, {key: e, effect: NoSchedule}]") +
			pod("p", "tolerations: [{key: b, value: z}, {key: c, operator: Exists, effect: NoSchedule}, {key: e, operator: Exists}]"),
		map[model.Plugin][]string{"TaintToleration": {
			"taint a:NoSchedule is not tolerated",
			`taint b=x:NoSchedule is not tolerated: the pod's toleration has the value "z", not "x"`,
			"taint c:NoExecute is not tolerated: the pod's toleration has the effect NoSchedule, not NoExecute",
		}}},
	{"the failures after the first",
		node("n1", "disk: hdd", "unschedulable: true") + pod("p", requesting("cpu: 4500m, example.com/gpu: 1")+", nodeSelector: {disk: ssd, pool: big}"),
		map[model.Plugin][]string{
			"NodeUnschedulable": {"the node is cordoned (spec.unschedulable is set)"},
			"NodeAffinity":      {"nodeSelector needs disk=ssd, and the node has disk=hdd", "nodeSelector needs pool=big, and the node has no pool label"},
			"NodeResourcesFit":  {"the pod requests 4.5 cpu, and the node is 500m cpu short (4 free of 4 allocatable)", "the pod requests 1 example.com/gpu, and the node has none"},
		}},
	{"each affinity term, with only its unmet expressions",
		plainNode + pod("p", nodeAffinity(`{matchExpressions: [{key: zone, operator: In, values: [a]}, {key: gen, operator: Gt, values: ["3"]}]}, {}, {matchExpressions: [{key: zone, operator: NotIn, values: [a, b]}]}`)),
		map[model.Plugin][]string{"NodeAffinity": {"node affinity is met by none of its terms: term 1 needs gen Gt [3], and the node has no gen label; " +
			"term 2 is empty, so it matches no node; term 3 needs zone NotIn [a, b], and the node has zone=a"}}},
	{"room that is held for a nominee",
		plainNode + pod("old", requesting("memory: 3Gi")+", nodeName: n1") + pod("p", requesting("memory: 2Gi")) +
			pod("urgent", requesting("memory: 3584Mi")+", priority: 10") + "status: {nominatedNodeName: n1}\n",
		map[model.Plugin][]string{"NodeResourcesFit": {
			"the pod requests 2Gi memory, and the node is 512Mi short (1536Mi free of 8Gi allocatable), counting 3584Mi held for the nominated default/urgent"}}},
	{"the pod that holds the port, and not one with another protocol",
		plainNode + pod("p", "hostNetwork: true, containers: [{name: c, ports: [{containerPort: 443}]}]") +
			pod("a-udp", "nodeName: n1, containers: [{name: c, ports: [{containerPort: 1, hostPort: 443, protocol: UDP}]}]") +
			pod("b-tcp", "nodeName: n1, containers: [{name: c, ports: [{containerPort: 1, hostPort: 443, hostIP: 127.0.0.1}]}]"),
		map[model.Plugin][]string{"NodePorts": {"host port 443/TCP, which the pod needs because of hostNetwork, is held by default/b-tcp"}}},
	{"each spread constraint's count, minimum and skew",
		plainNode + node("n2", "zone: b", "") + pod("w1, labels: {app: web}", "nodeName: n1") + pod("w2, labels: {app: web}", "nodeName: n1") + pod("w3, labels: {app: web}", "nodeName: n2") +
			pod("p, labels: {app: web}", "topologySpreadConstraints: [{topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, "+webPods+"}, "+
				"{topologyKey: kubernetes.io/hostname, maxSkew: 2, minDomains: 3, whenUnsatisfiable: DoNotSchedule, "+webPods+"}]"),
		map[model.Plugin][]string{"PodTopologySpread": {
			"zone=a has 2 pods matching app=web and the minimum is 1, in b, so the skew would be 2, above maxSkew 1",
			"kubernetes.io/hostname=n1 has 2 pods matching app=web and the minimum is taken as 0, since minDomains is 3 and there are only 2, so the skew would be 3, above maxSkew 2",
		}}},
	{"a missing topology label",
		plainNode + pod("p", "topologySpreadConstraints: [{topologyKey: rack, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, "+webPods+"}]"),
		map[model.Plugin][]string{"PodTopologySpread": {"the node has no rack label, which is the topologyKey of a topology spread constraint"}}},
	{"anti-affinity in both directions, from another node of the domain",
		plainNode + node("n2", "zone: a", "") + pod("p, labels: {tier: batch}", podAffinity("podAntiAffinity", "topologyKey: zone, "+webPods)) +
			pod("w, labels: {app: web}", "nodeName: n2") +
			pod("db, namespace: data", "nodeName: n1, "+podAffinity("podAntiAffinity", "topologyKey: kubernetes.io/hostname, namespaceSelector: {}, labelSelector: {matchLabels: {tier: batch}}")),
		map[model.Plugin][]string{"InterPodAffinity": {
			"the pod's anti-affinity avoids pods matching app=web in default, and zone=a has default/w on n2",
			"data/db has an anti-affinity that keeps pods matching tier=batch in any namespace out of kubernetes.io/hostname=n1",
		}}},
	{"anti-affinity by hostname when two nodes share one",
		plainNode + object("v1", "Node", "name: n2, labels: {kubernetes.io/hostname: n1}", "") + pod("w, labels: {app: web}", "nodeName: n2") +
			pod("p", podAffinity("podAntiAffinity", "topologyKey: kubernetes.io/hostname, "+webPods)),
		map[model.Plugin][]string{"InterPodAffinity": {"the pod's anti-affinity avoids pods matching app=web in default, and kubernetes.io/hostname=n1 has default/w on n2"}}},
	{"affinity that looks in the wrong namespace",
		plainNode + pod("w, namespace: shop, labels: {app: web}", "nodeName: n1") + pod("p", podAffinity("podAffinity", "topologyKey: zone, "+webPods)),
		map[model.Plugin][]string{"InterPodAffinity": {"the pod's affinity needs a pod matching app=web in default, and zone=a has none"}}},
	{"a volume in another zone, by affinity and by label",
		node("n1", "topology.kubernetes.io/zone: a", "") + pod("p", mounting("data")) + boundClaim("data", "ReadWriteOnce",
			"labels: {failure-domain.beta.kubernetes.io/zone: b__c}", "nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: Exists}]}]}}"),
		map[model.Plugin][]string{
			"VolumeBinding": {"claim data is bound to volume pv-data, whose node affinity needs rack Exists, and the node has no rack label"},
			"VolumeZone":    {"claim data is bound to volume pv-data, which is labelled failure-domain.beta.kubernetes.io/zone=b__c, and the node has topology.kubernetes.io/zone=a"},
		}},
	{"a claim for one pod only, and a full driver",
		plainNode + node("n2", "", "") + boundClaim("data", "ReadWriteOncePod", "", "") + boundClaim("logs", "ReadWriteOnce", "", "") +
			pod("p", mounting("data")) + pod("owner", "nodeName: n2, "+mounting("data")) + pod("logger", "nodeName: n1, "+mounting("logs")) +
			object("storage.k8s.io/v1", "CSINode", "name: n1", "spec: {drivers: [{name: disk.example.com, allocatable: {count: 1}}]}"),
		map[model.Plugin][]string{
			"VolumeRestrictions": {"claim data is ReadWriteOncePod, and default/owner uses it"},
			"NodeVolumeLimits":   {"driver disk.example.com can attach 1 volume to the node, which has 1, and the pod brings 1 more"},
		}},
	{"a class that may not provision here",
		plainNode + pod("p", mounting("data")) + waitingClaim("provisioner: disk.example.com\nallowedTopologies: [{matchLabelExpressions: [{key: zone, values: [b]}]}]"),
		map[model.Plugin][]string{"VolumeBinding": {"claim data needs 20Gi of storage class fast, whose allowedTopologies needs zone In [b], and the node has zone=a"}}},
	{"a driver without the capacity",
		plainNode + pod("p", mounting("data")) + waitingClaim("provisioner: disk.example.com") +
			object("storage.k8s.io/v1", "CSIDriver", "name: disk.example.com", "spec: {storageCapacity: true}") +
			object("storage.k8s.io/v1", "CSIStorageCapacity", "name: c", "storageClassName: fast\ncapacity: 5Gi\nnodeTopology: {matchLabels: {zone: a}}"),
		map[model.Plugin][]string{"VolumeBinding": {"claim data needs 20Gi of storage class fast, and its driver reports room for only 5Gi on this node"}}},
	{"a rejection before any node is looked at hides nothing",
		node("n1", "", "unschedulable: true") + pod("p", mounting("data")) + object("v1", "PersistentVolumeClaim", "name: data", ""),
		map[model.Plugin][]string{
			"NodeUnschedulable": {"the node is cordoned (spec.unschedulable is set)"},
			"VolumeBinding":     {"claim data is not bound, and names no storage class that could provision a volume"},
			"VolumeZone":        {"claim data is not bound, and names no storage class that could provision a volume"},
		}},
	{"devices that are taken or tainted",
		plainNode + devices("{name: d0}, {name: d1, taints: [{key: broken, effect: NoSchedule}]}, {name: d2}", "deviceClassName: gpu, count: 2") +
			object("resource.k8s.io/v1", "ResourceClaim", "name: theirs", "status: {allocation: {devices: {results: [{request: r, driver: gpu.example.com, pool: n1, device: d0}]}}}"),
		map[model.Plugin][]string{"DynamicResources": {"claim mine needs 2 devices of class gpu, and the node has 1 free of 3 (d0 is allocated to default/theirs and d1 is tainted broken:NoSchedule)"}}},
	{"devices that the selector passes over",
		plainNode + devices("{name: d0}", `deviceClassName: gpu, selectors: [{cel: {expression: 'device.driver == "other"'}}]`),
		map[model.Plugin][]string{"DynamicResources": {"claim mine needs 1 device of class gpu, and the request's selectors match none of the node's 1 (d0)"}}},
	{"a device class that does not exist",
		plainNode + devices("{name: d0}", "deviceClassName: tpu"),
		map[model.Plugin][]string{"DynamicResources": {"claim mine needs device class tpu, which does not exist"}}},
	{"a feature that the kubelet lacks, in a field that is otherwise dropped",
		plainNode + pod("p", "containers: [{name: c, volumeMounts: [{name: v, mountPath: /v, bindMountOptions: [noexec]}]}]"),
		map[model.Plugin][]string{"NodeDeclaredFeatures": {"the pod uses the feature VolumeBindMountOptions, which the node's kubelet does not declare"}}},
	{"gates, and what comes after them",
		plainNode + pod("p", "schedulingGates: [{name: a}, {name: b}], nodeSelector: {zone: b}"),
		map[model.Plugin][]string{
			"SchedulingGates": {"the scheduler will not try the pod until the scheduling gates a and b are removed"},
			"NodeAffinity":    {"nodeSelector needs zone=b, and the node has zone=a"},
		}},
}

func TestAFailureNamesItsObject(t *testing.T) {
	for _, c := range evidenceCases {
		t.Run(c.name, func(t *testing.T) {
			decision := lab.Explain(t, lab.Load(t, c.cluster), "p")
			verdict, got := decision.Verdict("n1"), map[model.Plugin][]string{}
			for i, plugin := range decision.Filters {
				if verdict.Filters[i] == model.Fail {
					got[plugin] = verdict.Details(i)
				}
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
