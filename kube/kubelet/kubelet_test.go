package kubelet

import (
	"errors"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/tools/cache"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
)

func TestWhatBecomesOfAPod(t *testing.T) {
	for name, c := range map[string]struct {
		ready v1.ConditionStatus
		task  task
		want  string
	}{
		"it starts":                       {v1.ConditionTrue, task{uid: "1"}, "ready"},
		"it stops":                        {v1.ConditionTrue, task{uid: "1", stop: true}, "gone"},
		"a node that is down starts none": {v1.ConditionFalse, task{uid: "1"}, "untouched"},
		"and stops none":                  {v1.ConditionFalse, task{uid: "1", stop: true}, "untouched"},
		"a namesake is left alone":        {v1.ConditionTrue, task{uid: "0", stop: true}, "untouched"},
	} {
		client := fake.NewClientset(
			&v1.Node{ObjectMeta: metav1.ObjectMeta{Name: "n1"}, Status: v1.NodeStatus{Conditions: []v1.NodeCondition{{Type: v1.NodeReady, Status: c.ready}}}},
			&v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "p", UID: "1"}, Spec: v1.PodSpec{NodeName: "n1"}})
		c.task.pod = cache.NewObjectName("default", "p")
		failure, got := c.task.do(t.Context(), client), "untouched"
		if pod, err := client.CoreV1().Pods("default").Get(t.Context(), "p", metav1.GetOptions{}); err != nil {
			got = "gone"
		} else if podutil.IsPodReady(pod) {
			got = "ready"
		}
		if got != c.want || errors.Is(failure, errNodeDown) != (c.ready == v1.ConditionFalse) {
			t.Errorf("%s: %s (%v), want %s", name, got, failure, c.want)
		}
	}
}
