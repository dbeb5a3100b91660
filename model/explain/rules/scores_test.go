package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func prefersSSD(pod *table.Pod) {
	preferred := []v1.PreferredSchedulingTerm{{Weight: 50, Preference: term(expression("disk", "In", "ssd"))}}
	pod.Spec.Affinity = &v1.Affinity{NodeAffinity: &v1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: preferred}}
}

func TestScores(t *testing.T) {
	table.Run(t, table.Row{
		Name: "a preferred label",
		Given: func(c *table.Cluster) {
			c.Node("n2").Label("disk=ssd")
			prefersSSD(c.Pod.RunsOn("n1"))
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "n2 has the preferred disk=ssd",
		NearMiss: func(c *table.Cluster) { c.Node("n1").Label("disk=ssd") },
	}, table.Row{
		Name: "a taint that only lowers the score",
		Given: func(c *table.Cluster) {
			c.Node("n2").Taint("spot:PreferNoSchedule")
			c.Pod.RunsOn("n1")
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "n2 has the taint spot:PreferNoSchedule",
		NearMiss: func(c *table.Cluster) { c.Pod.Tolerates("spot:PreferNoSchedule") },
	}, table.Row{
		Name: "the emptier node",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.OtherPod("big").Requests("cpu=2", "memory=4Gi").RunsOn("n2")
			c.Pod.Requests("cpu=1", "memory=2Gi").RunsOn("n1")
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "n1 would have 25% cpu and 25% memory requested, against 75% and 75%",
		NearMiss: func(c *table.Cluster) { c.Remove("Pod", "big") },
	}, table.Row{
		Name: "replicas are spread without a rule of their own",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			web(c).Pod("web-a").RunsOn("n2")
			c.Pod.RunsOn("n1")
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "the built-in spreading of replicas counts 0 pods in n1, against 1 in n2",
		NearMiss: func(c *table.Cluster) { c.Pod.OwnerReferences = nil },
	}, table.Row{
		Name: "a preferred neighbour",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			c.OtherPod("cache").Label("app=cache").RunsOn("n1")
			required := c.Pod.Joins("app=cache", v1.LabelHostname).RunsOn("n1").Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
			c.Pod.Spec.Affinity.PodAffinity = &v1.PodAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []v1.WeightedPodAffinityTerm{{Weight: 50, PodAffinityTerm: required[0]}}}
		},
		Code:     "placed",
		Advice:   table.NoAdvice,
		Says:     "it would rather be near default/cache",
		NearMiss: func(c *table.Cluster) { c.OtherPod("cache").Label("app=other") },
	})
}
