package rules_test

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

// outdated makes the pod db-0, of an older revision of the StatefulSet db, whose template now asks for 1 cpu.
func outdated(c *table.Cluster) *appsv1.StatefulSet {
	set := table.Object[appsv1.StatefulSet](c, "default/db")
	template := c.OtherPod("template").Label("app=db").Requests("cpu=1")
	c.Remove("Pod", "template")
	set.Spec.Selector = &metav1.LabelSelector{MatchLabels: template.Labels}
	set.Spec.Template.Labels = template.Labels
	set.Spec.Template.Spec = template.Spec
	set.Status.UpdateRevision = "new"
	c.Pod.Name = "db-0"
	c.Pod.Label("app=db", appsv1.ControllerRevisionHashLabelKey+"=old")
	c.Pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(set, set.GroupVersionKind())}
	return set
}

func container(name, request string) v1.Container {
	return v1.Container{Name: name, Image: "app", Resources: v1.ResourceRequirements{Requests: table.Amounts(request)}}
}

func TestWhereARequestComesFrom(t *testing.T) {
	limited := v1.ResourceRequirements{Limits: table.Amounts("cpu=9")}
	table.Run(t, table.Row{
		Name:     "an init container",
		Given:    func(c *table.Cluster) { c.Pod.Spec.InitContainers = []v1.Container{container("migrate", "cpu=9")} },
		Code:     "request-too-large",
		Says:     "9 cpu while it starts (init container migrate 9)",
		NearMiss: func(c *table.Cluster) { c.Pod.Requests("cpu=9") },
	}, table.Row{
		Name: "a sidecar",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=3").Spec.InitContainers = []v1.Container{container("proxy", "cpu=2")}
			c.Pod.Spec.InitContainers[0].RestartPolicy = new(v1.ContainerRestartPolicyAlways)
		},
		Code:     "request-too-large",
		Says:     "5 cpu (sidecar proxy 2 plus container main 3)",
		NearMiss: func(c *table.Cluster) { c.Pod.Spec.InitContainers[0].RestartPolicy = nil },
	}, table.Row{
		Name: "a RuntimeClass",
		Given: func(c *table.Cluster) {
			c.Pod.Requests("cpu=4").Spec.RuntimeClassName = new("kata")
			c.Pod.Spec.Overhead = table.Amounts("cpu=250m")
		},
		Code:     "request-too-large",
		Says:     "250m of overhead from RuntimeClass kata",
		NearMiss: func(c *table.Cluster) { c.Pod.Requests("cpu=3") },
	}, table.Row{
		Name: "the pod's own resources",
		Given: func(c *table.Cluster) {
			c.Pod.Spec.Resources = &v1.ResourceRequirements{Requests: table.Amounts("cpu=9")}
		},
		Code:     "request-too-large",
		Says:     "its pod-level resources ask for 9",
		NearMiss: func(c *table.Cluster) { c.Pod.Requests("cpu=9").Spec.Resources = nil },
	}, table.Row{
		Name:     "a limit, in a pod without a template",
		Given:    func(c *table.Cluster) { c.Pod.Main().Resources = limited },
		Code:     "request-too-large",
		Says:     "the same as its limit",
		NearMiss: func(c *table.Cluster) { c.Pod.Requests("cpu=9") },
	}, table.Row{
		Name: "a limit in the template",
		Given: func(c *table.Cluster) {
			c.Pod.Main().Resources = limited
			web(c)
		},
		Code:     "request-too-large",
		Says:     "container main has that limit and no request",
		NearMiss: func(c *table.Cluster) { web(c).Template.Requests("cpu=9") },
	}, table.Row{
		Name: "a default that admission has added",
		Given: func(c *table.Cluster) {
			web(c).Template.Requests()
			c.Pod.Main().Resources = limited
		},
		Code:     "request-too-large",
		Says:     "from a LimitRange or a webhook",
		NearMiss: func(c *table.Cluster) { web(c) },
	}, table.Row{
		Name: "a webhook has raised it",
		Given: func(c *table.Cluster) {
			web(c).Template.Requests("cpu=1")
			c.Pod.Requests("cpu=9")
		},
		Code:     "request-too-large",
		Says:     "its template asks for 1, so a webhook",
		NearMiss: func(c *table.Cluster) { web(c) },
	}, table.Row{
		Name: "a StatefulSet's template has been put right since",
		Given: func(c *table.Cluster) {
			outdated(c)
			c.Pod.Requests("cpu=40")
		},
		Code:      "request-too-large",
		Says:      "It needs 40 cpu (its template asks for 1).",
		FirstStep: "Delete the Pending db-0",
		Never:     []string{"webhook"},
		NearMiss:  func(c *table.Cluster) { outdated(c).Spec.Template.Spec = c.Pod.Spec },
	})
}
