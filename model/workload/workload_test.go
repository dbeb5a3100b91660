package workload_test

import (
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

func TestTheOwnerOfAPod(t *testing.T) {
	for want, cluster := range map[string]string{
		"Deployment read":     lab.Deployment("web", 1, "") + lab.PodOf("Deployment", "web", "p", "", ""),
		"Deployment inferred": lab.PodOf("Deployment", "web", "p", "", ""),
		"Pod read":            lab.Pod("p", ""),
		"Pod unknown":         lab.PodOf("Node", "n1", "p", "n1", ""),
		"Herd unknown":        lab.PodOf("Herd", "cows", "p", "", ""),
		"StatefulSet unknown": strings.Replace(lab.PodOf("StatefulSet", "db", "p", "", ""), "apps/v1", "apps.kruise.io/v1beta1", 1),
	} {
		lab.InSandbox(t, lab.Load(t, lab.ThreeNodes+cluster), func(sandbox *replay.Sandbox) error {
			owner, how := workload.OwnerOf(sandbox, model.Find[*v1.Pod](sandbox, "default", "p")), "read"
			if owner.Object == nil {
				how = "unknown"
			} else if owner.Inferred {
				how = "inferred"
			}
			if got := owner.Kind + " " + how; got != want {
				t.Errorf("%s, want %s", got, want)
			}
			return nil
		})
	}
}

func TestTheDisruptionsThatABudgetAllows(t *testing.T) {
	cluster := lab.ThreeNodes + lab.PodOf("ReplicaSet", "web", "a", "n1", "") + lab.PodOf("ReplicaSet", "web", "b", "n2", "") + lab.PodOf("ReplicaSet", "web", "c", "n3", "")
	// Of the 4 replicas, 3 run.
	for terms, want := range map[string]int{"minAvailable: 1": 2, "minAvailable: 3": 0, "minAvailable: 51%": 0, "maxUnavailable: 2": 1, "maxUnavailable: 1": 0, "maxUnavailable: 30%": 1} {
		lab.InSandbox(t, lab.Load(t, cluster+lab.Budget("web", terms)), func(sandbox *replay.Sandbox) error {
			budget := model.Find[*policyv1.PodDisruptionBudget](sandbox, "default", "web")
			if got := workload.AllowanceOf(budget, slices.Collect(sandbox.Cluster().Pods()), func(model.Workload) (int, bool) { return 4, true }).Disruptions(); got != want {
				t.Errorf("%s allows %d, want %d", terms, got, want)
			}
			return nil
		})
	}
}
