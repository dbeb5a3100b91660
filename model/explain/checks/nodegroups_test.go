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

// nodeGroup is one in cluster-autoscaler's status. By default it is eks-apps-12ab, and is healthy and idle.
type nodeGroup struct {
	name                         string
	size, max                    int
	health, scaleUp, cloudsError string
}

func (g nodeGroup) add(c *table.Cluster) { reportNodeGroups(c, 5*time.Second, "Healthy", g) }

func reportNodeGroups(c *table.Cluster, age time.Duration, clusterHealth string, groups ...nodeGroup) {
	status := fmt.Sprintf("time: %s\nclusterWide: {health: {status: %s}}\nnodeGroups:\n", table.Ago(age).UTC(), clusterHealth)
	for _, g := range groups {
		status += fmt.Sprintf("- {name: %s, health: {status: %s, cloudProviderTarget: %d, maxSize: %d}, scaleUp: {status: %s, backoffInfo: {errorMessage: %q}}}\n",
			cmp.Or(g.name, "eks-apps-12ab"), cmp.Or(g.health, "Healthy"), g.size, g.max, cmp.Or(g.scaleUp, "NoActivity"), g.cloudsError)
	}
	writeNodeGroupStatus(c, status)
}

func writeNodeGroupStatus(c *table.Cluster, status string) {
	table.Object[v1.ConfigMap](c, "kube-system/cluster-autoscaler-status").Data = map[string]string{"status": status}
}

// plainNodeGroupStatus is in the form that releases before 1.30 write.
func plainNodeGroupStatus(scaleUp string) string {
	return `Cluster-autoscaler status at 2026-01-01 11:59:55.1 +0000 UTC:
Cluster-wide:
  Health:      Healthy (ready=1 unready=0 notStarted=0 longNotStarted=0 registered=1 longUnregistered=0)
  ScaleUp:     NoActivity (ready=1 registered=1)

NodeGroups:
  Name:        eks-apps-12ab
  Health:      Healthy (ready=1 unready=0 notStarted=0 registered=1 longUnregistered=2 cloudProviderTarget=3 (minSize=1, maxSize=9))
  ScaleUp:     ` + scaleUp + ` (ready=1 cloudProviderTarget=3)
`
}

// fillNodeGroup makes n1 the full and only node of the group apps.
func fillNodeGroup(c *table.Cluster) { fillPoolNode(c, "eks.amazonaws.com/nodegroup=apps") }

func noNodeGroupGrows(c *table.Cluster, why string) {
	c.Event("cluster-autoscaler", "NotTriggerScaleUp", "pod didn't trigger scale-up: "+why)
}

func nodeGroupGrows(c *table.Cluster, age time.Duration) {
	c.Event("cluster-autoscaler", "TriggeredScaleUp", "pod triggered scale-up: [{eks-apps-12ab 1->2 (max: 9)}]").LastTimestamp = table.Ago(age)
}

func TestNodeGroupsAtTheirLimits(t *testing.T) {
	const atMaximum = "1 max node group size reached"
	run(t, table.Row{
		Name: "its group is at its maximum",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			noNodeGroupGrows(c, atMaximum)
			nodeGroup{size: 1, max: 1}.add(c)
		},
		Code:      "node-group-at-maximum",
		Says:      "eks-apps-12ab is at its maximum of 1 node",
		FirstStep: "Raise the maximum size",
		NearMiss:  nodeGroup{size: 1, max: 2}.add,
	}, table.Row{
		Name: "the event counts only if such a node could hold the pod",
		Given: func(c *table.Cluster) {
			fillPoolNode(c, "disk=ssd")
			c.Workload("Deployment", "web").Owns(c.Pod.Selects("disk=ssd"))
			noNodeGroupGrows(c, atMaximum)
		},
		Code:      "node-group-at-maximum",
		Says:      "at its maximum",
		FirstStep: "get configmaps",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("cpu=5") },
	}, table.Row{
		Name: "the full group is not known to be that of other nodes",
		Given: func(c *table.Cluster) {
			fillPoolNode(c)
			c.Node("n2").Label("pool=other").Taint("gpu:NoSchedule")
			noNodeGroupGrows(c, atMaximum)
			nodeGroup{size: 1, max: 1}.add(c)
		},
		Code:     "node-group-at-maximum",
		Says:     "at its maximum",
		NearMiss: func(c *table.Cluster) { c.Node("n2").Label("pool=apps") },
	}, table.Row{
		Name: "the whole cluster is at its limit",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			noNodeGroupGrows(c, "1 max cluster cpu limit reached")
		},
		Code:      "node-group-at-maximum",
		Says:      "limit on nodes, cpu or memory",
		FirstStep: "limit on the whole cluster",
		NearMiss:  func(c *table.Cluster) { noNodeGroupGrows(c, "1 Insufficient cpu") },
	}, table.Row{
		Name: "its priority is under the cutoff",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			c.Pod.Priority(-11)
			nodeGroup{size: 1, max: 1}.add(c)
		},
		Code:      "priority-too-low-to-scale-up",
		Says:      "under the default cutoff of -10",
		FirstStep: "get priorityclasses",
		NearMiss:  func(c *table.Cluster) { c.Pod.Priority(-10) },
	})
}

func TestNodeGroupsThatScaleUp(t *testing.T) {
	growing := nodeGroup{size: 2, max: 9, scaleUp: "InProgress"}
	run(t, table.Row{
		Name: "the group is growing",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			nodeGroupGrows(c, 10*time.Second)
			growing.add(c)
		},
		Code:     "waits-for-scale-up",
		Advice:   model.Wait,
		Says:     "scaling up node group eks-apps-12ab",
		NearMiss: nodeGroup{size: 2, max: 9, scaleUp: "Backoff"}.add,
	}, table.Row{
		Name: "the scale-up has ended without a node for it",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			nodeGroupGrows(c, 9*time.Minute)
			nodeGroup{size: 1, max: 9}.add(c)
		},
		Code:     "not-enough-room",
		Says:     "nothing under way",
		NearMiss: growing.add,
	}, table.Row{
		Name: "it retries a group that was out of stock",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			c.Event("cluster-autoscaler", "FailedScaleUp", "GCE out of resources")
			nodeGroupGrows(c, 10*time.Second)
			growing.add(c)
		},
		Code:      "scale-up-failing",
		Says:      "no capacity left",
		FirstStep: "another machine type or zone",
		NearMiss:  func(c *table.Cluster) { c.Remove("Event", "failedscaleup") },
	}, table.Row{
		Name: "the group backs off for the cloud's quota",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			nodeGroupGrows(c, 5*time.Minute)
			noNodeGroupGrows(c, "1 in backoff after failed scale-up")
			nodeGroup{size: 1, max: 9, scaleUp: "Backoff", cloudsError: "Quota 'N2_CPUS' exceeded"}.add(c)
		},
		Code:      "scale-up-failing",
		Says:      "cannot scale up node group eks-apps-12ab, since the cloud's quota is used up",
		Never:     []string{"ResourceQuota", "its max"},
		FirstStep: "raise that quota",
		NearMiss:  nodeGroup{size: 1, max: 9, scaleUp: "Backoff"}.add,
	}, table.Row{
		Name: "an older status shows machines that never joined",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			writeNodeGroupStatus(c, plainNodeGroupStatus("Backoff"))
		},
		Code:      "scale-up-failing",
		Says:      "new machines do not join",
		FirstStep: "boot log",
		NearMiss:  func(c *table.Cluster) { writeNodeGroupStatus(c, plainNodeGroupStatus("NoActivity")) },
	}, table.Row{
		Name: "the group is unhealthy",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			nodeGroup{size: 5, max: 9, health: "Unhealthy"}.add(c)
		},
		Code:      "scale-up-failing",
		Says:      "eks-apps-12ab is unhealthy",
		FirstStep: "that are not ready",
		NearMiss:  nodeGroup{size: 5, max: 9}.add,
	})
}

func TestNodeGroupsAtZero(t *testing.T) {
	const noMatch = "2 node(s) didn't match Pod's node affinity/selector"
	emptyGroups := func(names ...string) func(*table.Cluster) {
		return func(c *table.Cluster) {
			c.Pod.Selects("example.com/role=render")
			noNodeGroupGrows(c, noMatch)
			reportNodeGroups(c, time.Second, "Healthy", model.Map(names, func(name string) nodeGroup { return nodeGroup{name: name, max: 6} })...)
		}
	}
	run(t, table.Row{
		Name:      "the template of the group that is named for it lacks the label",
		Given:     emptyGroups("prod-batch-asg", "prod-render-asg"),
		Code:      "node-group-at-zero",
		Says:      "Node group prod-render-asg is at zero nodes, so cluster-autoscaler goes by its template alone",
		Never:     []string{"its max", "--overwrite"},
		FirstStep: "node-template/label/example.com/role=render",
		NearMiss:  nodeGroup{name: "prod-render-asg", size: 1, max: 6}.add,
	}, table.Row{
		Name:      "either of two empty groups may be meant",
		Given:     emptyGroups("blue", "green"),
		Code:      "node-group-at-zero",
		Says:      "blue and green are at zero nodes, so cluster-autoscaler goes by their templates alone",
		FirstStep: "If one of node groups blue and green is meant for it",
		NearMiss:  func(c *table.Cluster) { c.Remove("Event", "nottriggerscaleup") },
	}, table.Row{
		Name: "the template has a taint",
		Given: func(c *table.Cluster) {
			emptyGroups("blue")(c)
			noNodeGroupGrows(c, "1 node(s) had untolerated taint {role: render}")
		},
		Code:      "node-group-at-zero",
		Says:      "for a taint",
		FirstStep: "get configmaps",
		NearMiss:  func(c *table.Cluster) { noNodeGroupGrows(c, noMatch) },
	})
}

func TestNodeGroupsAndPoolsWithoutAnAutoscaler(t *testing.T) {
	roomy := nodeGroup{size: 1, max: 9}
	run(t, table.Row{
		Name: "Karpenter crashes",
		Given: func(c *table.Cluster) {
			fillPool(c)
			c.Workload("Deployment", "karpenter").Pod("k").CrashesOn("n1")
		},
		Code:      "autoscaler-down",
		Says:      "Karpenter keeps crashing",
		FirstStep: "logs k",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("k").RunsOn("n1") },
	}, table.Row{
		Name: "the status is hours old",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			reportNodeGroups(c, 3*time.Hour, "Healthy", roomy)
		},
		Code:      "autoscaler-down",
		Says:      "has not written its status",
		FirstStep: "get configmaps",
		NearMiss:  roomy.add,
	}, table.Row{
		Name: "cluster-autoscaler has halted",
		Given: func(c *table.Cluster) {
			fillNodeGroup(c)
			reportNodeGroups(c, time.Second, "Unhealthy", roomy)
		},
		Code:      "autoscaler-down",
		Says:      "while so many are not ready",
		FirstStep: "get nodes",
		NearMiss:  roomy.add,
	})
}
