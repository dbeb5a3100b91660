package view

import (
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

func node(name string) *v1.Node { return &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}} }

func pod(name, node, cpu string) *v1.Pod {
	requests := v1.ResourceList{v1.ResourceCPU: resource.MustParse(cpu)}
	return &v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: v1.PodSpec{NodeName: node, Containers: []v1.Container{{Resources: v1.ResourceRequirements{Requests: requests}}}}}
}

func describe(c *model.Cluster) string {
	nodes := model.Map(c.Nodes, func(n *model.Node) string { return fmt.Sprint(n.Name, ":", n.Requested[v1.ResourceCPU]) })
	return fmt.Sprint(nodes, " nodeless ", len(c.Nodeless), " pending ", len(c.Pending))
}

func TestEachChangeShowsInTheNextViewAndInNoEarlierOne(t *testing.T) {
	a, pending, placed, early := node("a"), pod("p", "", "1"), pod("p", "a", "1"), pod("q", "b", "2")
	b := NewBuilder(model.Origin{})
	for _, step := range []struct {
		before, after model.Object
		want          string
	}{
		{nil, a, "[a:0] nodeless 0 pending 0"},
		{nil, pending, "[a:0] nodeless 1 pending 1"},
		{pending, placed, "[a:1000] nodeless 0 pending 0"},
		{nil, early, "[a:1000] nodeless 1 pending 0"},
		{nil, node("b"), "[a:1000 b:2000] nodeless 0 pending 0"},
		{early, nil, "[a:1000 b:0] nodeless 0 pending 0"},
		{a, nil, "[b:0] nodeless 1 pending 0"},
	} {
		earlier, fork := b.Cluster(), b.Fork()
		was := describe(earlier)
		b.Replace(step.before, step.after)
		if got := describe(b.Cluster()); got != step.want {
			t.Errorf("%s, want %s", got, step.want)
		}
		if describe(earlier) != was || describe(fork.Cluster()) != was {
			t.Errorf("on the way to %s, an earlier view or a fork has changed", step.want)
		}
	}
}

func TestAReplicaInTheMidstOfAResizeIsSummedOnItsOwn(t *testing.T) {
	plain := pod("p", "a", "1")
	resizing := *plain
	resizing.Name = "q"
	resizing.Status.ContainerStatuses = []v1.ContainerStatus{{Resources: &pod("", "", "3").Spec.Containers[0].Resources}}
	b := NewBuilder(model.Origin{})
	for _, object := range []model.Object{node("a"), plain, &resizing} {
		b.Replace(nil, object)
	}
	if got, want := describe(b.Cluster()), "[a:4000] nodeless 0 pending 0"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestAReplicaWhoseResizeIsInfeasibleIsSummedOnItsOwn(t *testing.T) {
	growing := pod("p", "a", "3")
	growing.Status.ContainerStatuses = []v1.ContainerStatus{{Resources: &pod("", "", "1").Spec.Containers[0].Resources}}
	refused := *growing
	refused.Name = "q"
	refused.Status.Conditions = []v1.PodCondition{{Type: v1.PodResizePending, Status: v1.ConditionTrue, Reason: v1.PodReasonInfeasible}}
	b := NewBuilder(model.Origin{})
	for _, object := range []model.Object{node("a"), growing, &refused} {
		b.Replace(nil, object)
	}
	if got, want := describe(b.Cluster()), "[a:4000] nodeless 0 pending 0"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

// A list after an outage shows it as a change, with no deletion between.
func TestAControllerThatWasMadeAgainNoLongerLacksPods(t *testing.T) {
	old := &appsv1.DaemonSet{ObjectMeta: metav1.ObjectMeta{Name: "agent", UID: "old"}, Status: appsv1.DaemonSetStatus{DesiredNumberScheduled: 1}}
	b := NewBuilder(model.Origin{})
	b.Replace(nil, old)
	if got := b.Cluster().MissingPods; len(got) != 1 {
		t.Fatalf("the old one lacks a pod, but the view has %v", got)
	}
	b.Replace(old, &appsv1.DaemonSet{ObjectMeta: metav1.ObjectMeta{Name: "agent", UID: "new"}})
	if got := b.Cluster().MissingPods; len(got) != 0 {
		t.Errorf("the new one lacks none, but the view has %v", got)
	}
}
