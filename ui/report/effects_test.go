package report

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

func podOfSet(set, name, node string) *v1.Pod {
	owner := metav1.OwnerReference{APIVersion: "apps/v1", Kind: "StatefulSet", Name: set, Controller: new(true)}
	return &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, OwnerReferences: []metav1.OwnerReference{owner}}, Spec: v1.PodSpec{NodeName: node}}
}

func TestSeveralPreemptorsAreNamedByTheirWorkload(t *testing.T) {
	f := &model.Forecast{Cluster: &model.Cluster{}}
	for i, want := range []string{"1 pod is preempted by shop/vip-0", "2 pods are preempted by shop/sts/vip"} {
		number := []string{"0", "1"}[i]
		victim := podOfSet("api", "api-"+number, "n1")
		f.Leaving = append(f.Leaving, model.LeavingPod{Pod: victim, Reason: model.LeavesByPreemption, Detail: "preempted by shop/vip-" + number})
		f.Placed = append(f.Placed, model.Placement{Pod: podOfSet("vip", "vip-"+number, "n1"), Victims: []*v1.Pod{victim}})
		if got := strings.Join(layoutByWorkload(f, 80).departuresOf(model.Effect{Forecast: f}), "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSummaryCountsNoHarmWhereAPendingPodTakesAReplicasRoom(t *testing.T) {
	evicted := podOfSet("db", "db-0", "n1")
	f := &model.Forecast{
		Leaving:  []model.LeavingPod{{Pod: evicted, Reason: model.LeavesByDrain}},
		Placed:   []model.Placement{{Pod: podOfSet("db", "db-1", "n2"), WasPending: true}},
		Unplaced: []model.Placement{{Pod: podOfSet("db", "db-0", ""), Replaces: evicted, Decision: &model.Decision{}}},
	}
	if got, want := Summary(f).String(), "1 pod leaves. 1 Pending pod now fits. 1 pod stays Pending."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
