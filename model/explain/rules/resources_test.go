package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestResources(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the free room is split over two nodes",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.OtherPod("x").Requests("cpu=3").RunsOn("n1")
			c.OtherPod("z").Requests("cpu=2500m").RunsOn("n2")
			c.Pod.Requests("cpu=2")
			web(c)
		},
		Code:      "not-enough-room",
		Says:      "has 1.5 free, though together they have 2.5 free",
		FirstStep: "Add 1 node like n2",
		Never:     []string{"Request"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("cpu=3") },
	}, table.Row{
		Name: "its own replicas are counted, not named",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=2")
			web(c).Pod("web-a").RunsOn("n1")
			web(c).Pod("web-b").RunsOn("n1")
		},
		Code:     "not-enough-room",
		Says:     "it is all requested by the other two web replicas",
		NearMiss: func(c *table.Cluster) { c.OtherPod("web-b").OwnerReferences = nil },
	}, table.Row{
		Name: "the system reserves what it would need, under GKE's packing profile",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("memory=32Gi").Status.Allocatable[v1.ResourceMemory] = resource.MustParse("28400Mi")
			c.Pod.Requests("memory=30Gi").Spec.SchedulerName = "gke.io/optimize-utilization-scheduler"
			web(c)
		},
		Code:      "request-too-large",
		Says:      "n1 has only 27.7Gi allocatable, since the rest of its capacity of 32Gi is reserved for the system",
		FirstStep: "Provide a larger node",
		Never:     []string{"Add", "scheduler"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("memory=40Gi") },
	}, table.Row{
		Name:      "no node has the resource",
		Given:     func(c *table.Cluster) { c.Pod.Requests("nvidia.com/gpu=1") },
		Code:      "resource-missing",
		Says:      "No node that it could use has any",
		FirstStep: "Provide a node that has nvidia.com/gpu",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Offers("nvidia.com/gpu=1") },
	}, table.Row{
		Name: "the resource is misspelt",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("nvidia.com/gpu=1")
			c.Pod.Requests("nvdia.com/gpu=1")
		},
		Code:      "resource-missing",
		Says:      "but some have nvidia.com/gpu",
		FirstStep: "Request nvidia.com/gpu",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requests("amd.com/gpu=1") },
	}, table.Row{
		Name: "every node is at its limit of pods",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("pods=1")
			c.Node("n2").Offers("pods=1")
			c.OtherPod("a").RunsOn("n1")
			c.OtherPod("b").RunsOn("n2")
		},
		Code:      "pod-limit",
		Says:      "is at its limit of pods, which is 1 on n1",
		FirstStep: "Add 1 node",
		NearMiss:  func(c *table.Cluster) { c.Node("n2").Offers("pods=2") },
	})
}

func TestRoomThatIsHeldForANomineeIsCounted(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		c.OtherPod("old").Requests("memory=3Gi").RunsOn("n1")
		c.OtherPod("urgent").Requests("memory=3584Mi").Priority(10).Status.NominatedNodeName = "n1"
		c.Pod.Requests("memory=2Gi")
	}, details{"NodeResourcesFit": {
		"the pod requests 2Gi memory, and the node is 512Mi short (1536Mi free of 8Gi allocatable), counting 3584Mi held for the nominated default/urgent",
	}})
}
