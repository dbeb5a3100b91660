package rules_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func controlPlane(c *table.Cluster, name string) {
	c.Node(name).Label("node-role.kubernetes.io/control-plane=").Taint("node-role.kubernetes.io/control-plane:NoSchedule")
}

func twoVendors(c *table.Cluster) {
	c.Node("n1").Taint("nvidia.com/gpu:NoSchedule")
	c.Node("n2").Taint("amd.com/gpu:NoSchedule")
}

func selectsItsPool(c *table.Cluster) {
	c.Node("n2").Label("pool=db").Taint("dedicated=db:NoSchedule")
	c.Pod.Selects("pool=db").Tolerates("dedicated=database:NoSchedule")
	web(c)
}

func TestTaints(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the pool that it selects is tainted",
		Given: func(c *table.Cluster) {
			c.Node("n2").Label("cloud.google.com/gke-nodepool=arm").Taint("kubernetes.io/arch=arm64:NoSchedule")
			c.Pod.Selects("cloud.google.com/gke-nodepool=arm")
			web(c)
		},
		Code:      "taint-not-tolerated",
		Says:      "does not tolerate the taint kubernetes.io/arch=arm64:NoSchedule on n2",
		FirstStep: "Tolerate kubernetes.io/arch=arm64:NoSchedule",
		Never:     []string{"kubectl taint", "label node", "preference"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates("kubernetes.io/arch=arm64:NoSchedule") },
	}, table.Row{
		Name: "its toleration has another effect",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("team=data:NoSchedule")
			c.Pod.Tolerates("team=data:NoExecute")
			web(c)
		},
		Code:      "taint-not-tolerated",
		Says:      "Its toleration has the effect NoExecute, not NoSchedule",
		FirstStep: "Tolerate team=data:NoSchedule",
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates() },
	}, table.Row{
		Name: "it tolerates another team's value",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("team=data:NoSchedule")
			c.Pod.Tolerates("team=payments:NoSchedule")
			web(c)
		},
		Code:      "taint-not-tolerated",
		Says:      `the value "payments", not "data"`,
		FirstStep: "Find out whom the taint",
		Never:     []string{"Tolerate"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates("team=data:NoSchedule") },
	}, table.Row{
		Name:      "it selects the tainted pool, and tolerates a value that no node has",
		Given:     selectsItsPool,
		Code:      "taint-not-tolerated",
		Says:      `the value "database", not "db"`,
		FirstStep: "Tolerate dedicated=db:NoSchedule",
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates("dedicated=db:NoSchedule") },
	}, table.Row{
		Name: "it selects the tainted pool, and tolerates another pool's value",
		Given: func(c *table.Cluster) {
			selectsItsPool(c)
			c.Node("n1").Taint("dedicated=database:NoSchedule")
		},
		Code:      "taint-not-tolerated",
		Says:      `the value "database", not "db"`,
		FirstStep: "Find out whom the taint",
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates("dedicated=db:NoSchedule") },
	}, table.Row{
		Name:     "two vendors' GPU taints are two rules",
		Given:    twoVendors,
		Code:     "taint-not-tolerated",
		Says:     "nvidia.com/gpu:NoSchedule on n1, nor amd.com/gpu:NoSchedule on the rest",
		NearMiss: func(c *table.Cluster) { c.Node("n2").Taint("nvidia.com/gpu:NoSchedule") },
	}, table.Row{
		Name: "one vendor's toleration is not a misspelling of the other's",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("amd.com/gpu:NoSchedule")
			c.Pod.Tolerates("nvidia.com/gpu:NoSchedule")
		},
		Code:     "taint-not-tolerated",
		Says:     "does not tolerate the taint amd.com/gpu:NoSchedule",
		Never:    []string{"Its toleration has"},
		NearMiss: func(c *table.Cluster) { c.Pod.Tolerates("amd.com/gpu:NoSchedule") },
	}, table.Row{
		Name: "the cluster has no worker",
		Given: func(c *table.Cluster) {
			controlPlane(c, "n1")
			web(c)
		},
		Code:      "taint-not-tolerated",
		Says:      "node-role.kubernetes.io/control-plane:NoSchedule",
		FirstStep: "Join a worker node",
		Never:     []string{"Tolerate", "Request"},
		NearMiss:  func(c *table.Cluster) { c.Node("n2") },
	}, table.Row{
		Name: "a Job gets the toleration that its neighbours have, by being made again",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("kb-controller=true:NoSchedule")
			c.Node("n2").Taint("kb-data=true:NoSchedule")
			c.OtherPod("postgres").Tolerates("kb-data=true:NoSchedule").RunsOn("n2")
			c.Workload("Job", "switchover").Owns(c.Pod)
		},
		Code:      "taint-not-tolerated",
		Says:      "kb-data=true:NoSchedule",
		FirstStep: "Tolerate kb-data=true:NoSchedule",
		Never:     []string{"kubectl taint", "kubectl patch job"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Tolerates("kb-data=true:NoSchedule") },
	}, table.Row{
		Name: "the toleration goes in a Knative Service, since its Revision cannot change",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("team=data:NoSchedule")
			deployment := web(c)
			deployment.Labels = map[string]string{"serving.knative.dev/service": "ledger"}
			deployment.OwnerReferences = []metav1.OwnerReference{{APIVersion: "serving.knative.dev/v1", Kind: "Revision", Name: "ledger-00003", UID: "revision", Controller: new(true)}}
		},
		Code:      "taint-not-tolerated",
		Says:      "team=data:NoSchedule",
		FirstStep: "edit service.serving.knative.dev/ledger",
		Never:     []string{"edit revision"},
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Taint() },
	}, table.Row{
		Name: "a GPU taint is not tolerated first by a pod that asks for no GPU",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("nvidia.com/gpu=present:NoSchedule")
			web(c)
		},
		Code:      "taint-not-tolerated",
		Says:      "nvidia.com/gpu",
		FirstStep: "Find out whom the taint",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Taint("team=data:NoSchedule") },
	}, table.Row{
		Name: "a taint that sounds like a fault is not tolerated first",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("example.com/maintenance:NoSchedule")
			web(c)
		},
		Code:      "taint-not-tolerated",
		Says:      "example.com/maintenance",
		FirstStep: "Find out whom the taint",
		Never:     []string{"Tolerate"},
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Taint("example.com/maintenance:PreferNoSchedule") },
	})
}

func TestNodesOutOfService(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "the only node is cordoned",
		Given:     func(c *table.Cluster) { c.Node("n1").Cordon() },
		Code:      "nodes-out-of-service",
		Says:      "n1, is cordoned",
		FirstStep: "uncordon n1",
		Never:     []string{"olerate"},
		NearMiss:  func(c *table.Cluster) { c.Node("n2") },
	}, table.Row{
		Name: "each is out in its own way",
		Given: func(c *table.Cluster) {
			c.Node("n1").Cordon()
			c.Node("n2").Taint("remediator.kubernetes.azure.com/unschedulable:NoSchedule")
		},
		Code:     "nodes-out-of-service",
		Says:     "No node that it could use is in service",
		Never:    []string{"olerate"},
		NearMiss: func(c *table.Cluster) { c.Node("n3") },
	}, table.Row{
		Name: "AKS is draining the node",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("remediator.kubernetes.azure.com/unschedulable:NoSchedule")
			web(c)
		},
		Code:     "nodes-out-of-service",
		Says:     "has the taint remediator.kubernetes.azure.com/unschedulable",
		Never:    []string{"olerate"},
		NearMiss: func(c *table.Cluster) { c.Node("n1").Taint("team=data:NoSchedule") },
	}, table.Row{
		Name: "the node has one of cluster-autoscaler's status taints",
		Given: func(c *table.Cluster) {
			c.Node("n1").Taint("status-taint.cluster-autoscaler.kubernetes.io/repair=true:NoSchedule")
			web(c)
		},
		Code:     "nodes-out-of-service",
		Says:     "has the taint status-taint.cluster-autoscaler.kubernetes.io/repair",
		Never:    []string{"olerate"},
		NearMiss: func(c *table.Cluster) { c.Node("n1").Taint("team=data:NoSchedule") },
	})
}

func TestALongTaintLeavesAWholeHeadline(t *testing.T) {
	answer := table.Ask(t, func(c *table.Cluster) { c.Node("n1").Taint("remediator.kubernetes.azure.com/unschedulable:NoSchedule") })
	if want := "n1 is out of service"; answer.Headline != want {
		t.Errorf("got %q, want %q", answer.Headline, want)
	}
}

func TestEveryUntoleratedTaintIsExplained(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		c.Node("n1").Taint("a:NoSchedule", "b=x:NoSchedule", "c:NoExecute", "d:PreferNoSchedule", "e:NoSchedule")
		c.Pod.Tolerates("b=z", "c:NoSchedule", "e")
	}, details{"TaintToleration": {
		"taint a:NoSchedule is not tolerated",
		`taint b=x:NoSchedule is not tolerated: the pod's toleration has the value "z", not "x"`,
		"taint c:NoExecute is not tolerated: the pod's toleration has the effect NoSchedule, not NoExecute",
	}})
}
