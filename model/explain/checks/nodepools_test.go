package checks_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// nodePool is one of Karpenter's. Each field is the inside of a YAML map or list. By default it is general, and is ready.
type nodePool struct {
	name, labels, requirements, taints, limits, used, conditions string
}

func (p nodePool) add(c *table.Cluster) {
	c.Custom(fmt.Sprintf(`{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: %s},
		spec: {limits: {%s}, template: {metadata: {labels: {%s}},
			spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: private}, requirements: [%s], taints: [%s]}}},
		status: {resources: {%s}, conditions: [%s]}}`,
		cmp.Or(p.name, "general"), p.limits, p.labels, p.requirements, p.taints, p.used, cmp.Or(p.conditions, "{type: Ready, status: 'True'}")))
}

// fillPoolNode leaves n1 with 1 cpu free, and has the pod of a Deployment ask for 2.
func fillPoolNode(c *table.Cluster, labels ...string) {
	c.Node("n1").Label(labels...)
	c.OtherPod("filler").Requests("cpu=3").RunsOn("n1")
	c.Workload("Deployment", "web").Owns(c.Pod.Requests("cpu=2"))
}

// fillPool makes n1 the full and only node of the NodePool general.
func fillPool(c *table.Cluster) {
	fillPoolNode(c, "karpenter.sh/nodepool=general", v1.LabelInstanceTypeStable+"=m.large")
	nodePool{}.add(c)
}

func poolRefuses(c *table.Cluster, message string) {
	c.Event("karpenter", "FailedScheduling", "Failed to schedule pod, "+message).LastTimestamp = table.Ago(10 * time.Second)
}

func TestNodePoolsThatWouldDo(t *testing.T) {
	run(t, table.Row{
		Name: "the pool is at its limit",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodePool{limits: "cpu: 4, memory: 1Ti", used: "cpu: 4, memory: 8Gi"}.add(c)
		},
		Code:      "nodepool-at-limit",
		Says:      "NodePool general, since its nodes have 4 of its limit of 4 cpu",
		Never:     []string{"memory", "tolerat", "kubectl taint"},
		FirstStep: "patch nodepool",
		NearMiss:  nodePool{limits: "cpu: 8", used: "cpu: 4"}.add,
	}, table.Row{
		Name: "a refusal comes after a nomination",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodePool{limits: "cpu: 4", used: "cpu: 4"}.add(c)
			nominateNodeClaim(c, "karpenter").LastTimestamp = table.Ago(time.Minute)
			poolRefuses(c, "all available instance types exceed limits")
		},
		Code:      "nodepool-at-limit",
		Says:      "4 of its limit",
		FirstStep: "patch nodepool",
		NearMiss:  func(c *table.Cluster) { c.Remove("Event", "failedscheduling") },
	}, table.Row{
		Name: "the node class is not ready",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodePool{conditions: "{type: Ready, status: 'False'}, {type: NodeClassReady, status: 'False', message: SubnetsReady=False}"}.add(c)
		},
		Code:      "nodepool-not-ready",
		Says:      "its EC2NodeClass private is not ready: SubnetsReady=False",
		Never:     []string{"delete"},
		FirstStep: "describe ec2nodeclass.karpenter.k8s.aws private",
		NearMiss:  nodePool{}.add,
	}, table.Row{
		Name: "the pool itself is not ready",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodePool{conditions: "{type: Ready, status: 'False'}, {type: ValidationSucceeded, status: 'False', message: a label is restricted}"}.add(c)
		},
		Code:      "nodepool-not-ready",
		Says:      "a label is restricted",
		FirstStep: "describe nodepool general",
		NearMiss:  nodePool{}.add,
	}, table.Row{
		Name: "the pod is seconds old",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Pod.Aged(10 * time.Second)
		},
		Code:     "waits-for-nodepool",
		Advice:   model.Wait,
		Says:     "NodePool general can add a node",
		NearMiss: func(c *table.Cluster) { c.Pod.Aged(time.Hour) },
	}, table.Row{
		Name: "no instance type is large enough",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Workload("Deployment", "web").Owns(c.Pod.Requests("cpu=30"))
			poolRefuses(c, "no instance type has enough resources")
		},
		Code:      "karpenter-refuses",
		Says:      "no instance type has enough",
		FirstStep: "get nodepool general",
		NearMiss: func(c *table.Cluster) {
			c.Event("default-scheduler", "FailedScheduling", "no instance type has enough resources")
		},
	})
}

func TestNodePoolsThatRuleItOut(t *testing.T) {
	const gpuTaint = "{key: gpu, effect: NoSchedule}"
	run(t, table.Row{
		Name: "a full pool without GPUs is beside the point",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Workload("Deployment", "web").Owns(c.Pod.Requests("nvidia.com/gpu=1"))
			nodePool{limits: "cpu: 4", used: "cpu: 4"}.add(c)
			nodePool{name: "gpu", taints: gpuTaint}.add(c)
		},
		Code:      "no-nodepool-fits",
		Says:      "does not tolerate its taint",
		Never:     []string{"limit"},
		FirstStep: "get nodepool gpu",
		NearMiss:  nodePool{name: "gpu", taints: "{key: gpu, effect: PreferNoSchedule}"}.add,
	}, table.Row{
		Name: "no pool defines the label, whatever else is wrong with them",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Workload("Deployment", "web").Owns(c.Pod.Requests("cpu=1").Selects("purpose=ingest"))
			nodePool{name: "batch", limits: "cpu: 4", used: "cpu: 4"}.add(c)
			nodePool{name: "gpu", taints: gpuTaint}.add(c)
		},
		Code:      "no-nodepool-fits",
		Says:      "no NodePool offers purpose=ingest",
		Never:     []string{"limit", "taint", "tolerat"},
		FirstStep: "Add a NodePool whose nodes get purpose=ingest",
		NearMiss:  nodePool{labels: "purpose: ingest"}.add,
	}, table.Row{
		Name: "the volume is in a zone that the pool lacks",
		Given: func(c *table.Cluster) {
			fillPool(c)
			tieVolume(c, "data", "topology.ebs.csi.aws.com/zone", "c")
			c.Workload("Deployment", "web").Owns(c.Pod.Requests("cpu=1").Mounts("data"))
			nodePool{requirements: "{key: topology.kubernetes.io/zone, operator: In, values: [a, b]}"}.add(c)
		},
		Code:      "no-nodepool-fits",
		Says:      "volume needs topology.kubernetes.io/zone=c",
		Never:     []string{"correct the pod"},
		FirstStep: "get nodepools",
		NearMiss:  nodePool{requirements: "{key: topology.kubernetes.io/zone, operator: In, values: [a, c]}"}.add,
	})
}
