package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestPodAffinity(t *testing.T) {
	table.Run(t, table.Row{
		Name: "no pod has the labels",
		Given: func(c *table.Cluster) {
			c.Pod.Joins("app=cache", v1.LabelHostname)
			web(c)
		},
		Code:      "pod-affinity-unmet",
		Says:      "There is no pod with those labels, in any namespace",
		FirstStep: "Make the pod affinity a preference",
		Never:     []string{"Add"},
		NearMiss:  func(c *table.Cluster) { c.OtherPod("cache").Label("app=cache").RunsOn("n1") },
	}, table.Row{
		Name: "the pod is in another namespace",
		Given: func(c *table.Cluster) {
			c.OtherPod("shop/cache").Label("app=cache").RunsOn("n1")
			c.Pod.Joins("app=cache", v1.LabelHostname)
			web(c)
		},
		Code:      "pod-affinity-unmet",
		Says:      "shop/cache has those labels, but the term does not look in its namespace",
		FirstStep: "look in namespace shop",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("shop/cache").Namespace = "default" },
	}, table.Row{
		Name: "two terms are met by two pods",
		Given: func(c *table.Cluster) {
			c.OtherPod("cache").Label("app=cache").RunsOn("n1")
			c.OtherPod("db").Label("tier=data").RunsOn("n1")
			first := c.Pod.Joins("app=cache", v1.LabelHostname).Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
			terms := &c.Pod.Joins("tier=data", v1.LabelHostname).Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
			*terms = append(first, *terms...)
		},
		Code:     "pod-affinity-unmet",
		Says:     "a pod counts only if it matches them all",
		NearMiss: func(c *table.Cluster) { c.OtherPod("cache").Label("tier=data") },
	}, table.Row{
		Name: "the other pod's node is at its limit of pods",
		Given: func(c *table.Cluster) {
			c.Node("n1").Offers("pods=1")
			c.Node("n2")
			c.OtherPod("prober").Label("app=prober").RunsOn("n1")
			c.Pod.Joins("app=prober", v1.LabelHostname)
			web(c)
		},
		Code:     "pod-limit",
		Says:     "(pod affinity) and room for one more pod. n1 is at its limit of 1 pod",
		Never:    []string{"Add", "Request"},
		NearMiss: func(c *table.Cluster) { c.OtherPod("prober").RunsOn("n2") },
	})
}
