package rules_test

import (
	"fmt"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

// spreadReplicas makes the pod a replica of web, which is spread by a key and already runs on some nodes.
func spreadReplicas(c *table.Cluster, key string, nodes ...string) {
	c.Pod.Spreads("app=web", key)
	for i, node := range nodes {
		web(c).Pod(fmt.Sprint("web-", i)).RunsOn(node)
	}
	web(c)
}

func TestSpread(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the tainted control plane counts as a domain",
		Given: func(c *table.Cluster) {
			controlPlane(c, "cp")
			c.Node("n2")
			spreadReplicas(c, v1.LabelHostname, "n1", "n2")
		},
		Code:      "spread-skew",
		Says:      "yet it counts with 0 pods, so one more pod on n1 would make the skew 2",
		FirstStep: "nodeTaintsPolicy: Honor",
		Never:     []string{"Add", "Tolerate", "kubectl taint"},
		NearMiss: func(c *table.Cluster) {
			c.Pod.Spec.TopologySpreadConstraints[0].NodeTaintsPolicy = new(v1.NodeInclusionPolicyHonor)
		},
	}, table.Row{
		Name: "a cordon is not the cause, where the replicas would not all fit without it",
		Given: func(c *table.Cluster) {
			controlPlane(c, "cp")
			c.Node("n2").Cordon()
			spreadReplicas(c, v1.LabelHostname, "n1")
			web(c).Pod("also-pending")
		},
		Code:      "spread-skew",
		Says:      "n2 would fit, but is cordoned",
		Root:      "default/deploy/web",
		FirstStep: "nodeTaintsPolicy: Honor",
		Never:     []string{"uncordon"},
		NearMiss:  func(c *table.Cluster) { c.Remove("Pod", "also-pending") },
	}, table.Row{
		Name: "a cordon that is proven to be the cause is lifted before the spread is changed",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			c.Node("n2").Cordon()
			spreadReplicas(c, v1.LabelTopologyZone, "n1")
		},
		Code:      "spread-skew",
		Says:      "With n2 uncordoned",
		Root:      "node/n2",
		IsProven:  true,
		FirstStep: "uncordon n2",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("big").Requests("cpu=4").RunsOn("n2") },
	}, table.Row{
		Name: "the emptiest zone is full",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			c.OtherPod("big").Requests("cpu=4").RunsOn("n2")
			spreadReplicas(c, v1.LabelTopologyZone, "n1")
		},
		Code:      "spread-skew",
		Says:      "n2 is full (100m cpu short), yet its zone b counts with 0 pods",
		FirstStep: "ScheduleAnyway",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("big").Requests("cpu=3") },
	}, table.Row{
		Name: "there are fewer zones than minDomains",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			spreadReplicas(c, v1.LabelTopologyZone, "n1", "n2")
			c.Pod.Spec.TopologySpreadConstraints[0].MinDomains = new(int32(3))
			web(c)
		},
		Code:      "spread-min-domains",
		Says:      "a spread over 3 zones (minDomains). With only 2 the emptiest counts as 0",
		FirstStep: "Remove minDomains",
		NearMiss:  func(c *table.Cluster) { zones(c, "a", "b", "c") },
	}, table.Row{
		Name:      "no node has a zone",
		Given:     func(c *table.Cluster) { spreadReplicas(c, v1.LabelTopologyZone) },
		Code:      "topology-key-missing",
		Says:      "the label topology.kubernetes.io/zone, which is the topologyKey of its spread",
		FirstStep: "ScheduleAnyway",
		Never:     []string{"Add", "olerate", "maxSkew"},
		NearMiss:  func(c *table.Cluster) { zones(c, "a") },
	}, table.Row{
		Name: "the topologyKey lacks its prefix",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			spreadReplicas(c, "zone")
		},
		Code:      "topology-key-missing",
		Says:      "but some have topology.kubernetes.io/zone",
		FirstStep: "Use the topologyKey topology.kubernetes.io/zone",
		NearMiss:  func(c *table.Cluster) { c.Pod.Spreads("app=web", "rack") },
	})
}

func TestEachConstraintHasItsCountMinimumAndSkew(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		zones(c, "a", "b")
		spreadReplicas(c, v1.LabelTopologyZone, "n1", "n1", "n2")
		byNode := c.Pod.Spec.TopologySpreadConstraints[0]
		byNode.TopologyKey = v1.LabelHostname
		byNode.MaxSkew = 2
		byNode.MinDomains = new(int32(3))
		c.Pod.Spec.TopologySpreadConstraints = append(c.Pod.Spec.TopologySpreadConstraints, byNode)
	}, details{"PodTopologySpread": {
		"topology.kubernetes.io/zone=a has 2 pods matching app=web and the minimum is 1, in b, so the skew would be 2, above maxSkew 1",
		"kubernetes.io/hostname=n1 has 2 pods matching app=web and the minimum is taken as 0, since minDomains is 3 and there are only 2, so the skew would be 3, above maxSkew 2",
	}})
}
