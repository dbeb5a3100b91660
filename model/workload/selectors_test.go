package workload_test

import (
	"fmt"
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

func TestTheIndexesFindWhatAWalkOverEverythingWould(t *testing.T) {
	cluster := lab.ThreeNodes + lab.Pod("bare", "") + lab.Pod("far, namespace: other, labels: {app: a0}", "")
	for i := range 12 {
		cluster += lab.Pod(fmt.Sprintf("p%d, labels: {app: a%d, tier: t%d}", i, i%4, i%3), "")
	}
	for i, selector := range []string{
		"null", "{}", "{matchLabels: {app: a0}}", "{matchLabels: {app: a0, tier: t1}}", "{matchLabels: {app: none}}",
		"{matchExpressions: [{key: app, operator: In, values: [a1, a2]}]}", "{matchExpressions: [{key: app, operator: NotIn, values: [a1]}]}",
		"{matchLabels: {tier: t2}, matchExpressions: [{key: app, operator: Exists}]}", "{matchExpressions: [{key: app, operator: DoesNotExist}]}",
	} {
		cluster += lab.Object("policy/v1", "PodDisruptionBudget", fmt.Sprint("name: b", i), "spec: {selector: "+selector+"}")
	}
	lab.InSandbox(t, lab.Load(t, cluster), func(sandbox *replay.Sandbox) error {
		pods, budgets := workload.NewPodIndex(sandbox.Cluster().Pods()), workload.NewBudgetIndex(sandbox)
		for _, object := range model.ListOf[*policyv1.PodDisruptionBudget](sandbox, "") {
			selector := workload.ParseBudget(object).Selector
			matching := pods.Matching("default", selector)
			for _, pod := range model.ListOf[*v1.Pod](sandbox, "") {
				want := pod.Namespace == "default" && selector.Matches(labels.Set(pod.Labels))
				isCovered := slices.ContainsFunc(budgets.Covering(pod), func(b *workload.Budget) bool { return b.Name == object.Name })
				if isMatched := slices.Contains(matching, pod); isMatched != want || isCovered != want {
					t.Errorf("%q and %s: matched %t, covered %t, want %t", selector, pod.Name, isMatched, isCovered, want)
				}
			}
		}
		return nil
	})
}
