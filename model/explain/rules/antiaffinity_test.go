package rules_test

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestAntiAffinity(t *testing.T) {
	table.Run(t, table.Row{
		Name: "more replicas than nodes",
		Given: func(c *table.Cluster) {
			c.Pod.Avoids("app=web", v1.LabelHostname)
			web(c).Pod("web-a").RunsOn("n1")
		},
		Code:      "anti-affinity",
		Says:      "n1 has one: default/web-a",
		FirstStep: "Add 1 node like n1",
		NearMiss:  func(c *table.Cluster) { c.Node("n2") },
	}, table.Row{
		Name: "a database's replicas are not put together",
		Given: func(c *table.Cluster) {
			zones(c, "a")
			c.Pod.Name = "db-1"
			c.Workload("StatefulSet", "db").Owns(c.Pod.Avoids("app=db", v1.LabelTopologyZone)).Pod("db-0").RunsOn("n1")
		},
		Code:      "anti-affinity",
		Says:      "a zone with no pod matching app=db in default",
		FirstStep: "Provide a node with another zone",
		Never:     []string{"preference", "spread"},
		NearMiss:  func(c *table.Cluster) { zones(c, "a", "b") },
	}, table.Row{
		Name: "the other pod is on another node of the zone",
		Given: func(c *table.Cluster) {
			zones(c, "a", "a")
			c.OtherPod("noisy").Label("app=noisy").RunsOn("n2")
			c.Pod.Avoids("app=noisy", v1.LabelTopologyZone)
			web(c)
		},
		Code:      "anti-affinity",
		Says:      "shares its zone with one: default/noisy",
		FirstStep: "a preference",
		Never:     []string{"Add"},
		NearMiss:  func(c *table.Cluster) { zones(c, "b", "a") },
	}, table.Row{
		Name: "the rule is the other pods'",
		Given: func(c *table.Cluster) {
			controlPlane(c, "cp")
			c.Node("n2")
			c.OtherPod("backup-api").Avoids("workload=mover", v1.LabelHostname).RunsOn("n1")
			c.OtherPod("backup-web").Avoids("workload=mover", v1.LabelHostname).RunsOn("n2")
			c.Pod.Label("workload=mover")
		},
		Code:      "anti-affinity-of-others",
		Says:      "default/backup-api and default/backup-web",
		FirstStep: "Add 1 node",
		Never:     []string{"olerate", "taint"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Label("workload=reader") },
	}, table.Row{
		Name: "a StatefulSet's template has dropped the rule, and its pods still have it",
		Given: func(c *table.Cluster) {
			controlPlane(c, "cp")
			c.Pod.Avoids("app=db", v1.LabelHostname)
			outdated(c)
			c.OtherPod("db-1").Label("app=db").Avoids("app=db", v1.LabelHostname).RunsOn("n1")
		},
		Code:     "anti-affinity",
		Says:     "The template has changed",
		Never:    []string{"olerate", "taint"},
		NearMiss: func(c *table.Cluster) { c.Pod.Label(appsv1.ControllerRevisionHashLabelKey + "=new") },
	})
}

func TestAntiAffinityIsExplainedInBothDirections(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		zones(c, "a", "a")
		c.Pod.Label("tier=batch").Avoids("app=web", v1.LabelTopologyZone)
		c.OtherPod("w").Label("app=web").RunsOn("n2")
		db := c.OtherPod("data/db").Avoids("tier=batch", v1.LabelHostname).RunsOn("n1")
		db.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0].NamespaceSelector = &metav1.LabelSelector{}
	}, details{"InterPodAffinity": {
		"the pod's anti-affinity avoids pods matching app=web in default, and topology.kubernetes.io/zone=a has default/w on n2",
		"data/db has an anti-affinity that keeps pods matching tier=batch in any namespace out of kubernetes.io/hostname=n1",
	}})
}

func TestTwoNodesCanShareAHostname(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		c.Node("n2").Label(v1.LabelHostname + "=n1")
		c.OtherPod("w").Label("app=web").RunsOn("n2")
		c.Pod.Avoids("app=web", v1.LabelHostname)
	}, details{"InterPodAffinity": {"the pod's anti-affinity avoids pods matching app=web in default, and kubernetes.io/hostname=n1 has default/w on n2"}})
}

func TestASpreadForADeploymentCountsOneRevision(t *testing.T) {
	got := table.Ask(t, func(c *table.Cluster) {
		zones(c, "a")
		c.Pod.Avoids("app=web", v1.LabelTopologyZone)
		web(c).Pod("web-a").RunsOn("n1")
	})
	spread := model.First(got.Steps, func(r model.Remedy) bool { return strings.Contains(r.Summary, "with a spread") })
	if !strings.Contains(spread.Command, `"matchLabelKeys":["pod-template-hash"]`) {
		t.Errorf("%+v", got.Steps)
	}
}
