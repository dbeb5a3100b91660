package timestamps_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/whynode-tui/whynode/kube/timestamps"
)

func TestEveryTimeThatIsSetMoves(t *testing.T) {
	for name, objectAt := range map[string]func(metav1.Time) runtime.Object{
		"a pod, with times in a field, a pointer and a list, and one that is unset": func(at metav1.Time) runtime.Object {
			return &v1.Pod{
				ObjectMeta: metav1.ObjectMeta{CreationTimestamp: at},
				Status:     v1.PodStatus{StartTime: &at, Conditions: []v1.PodCondition{{LastTransitionTime: at}}},
			}
		},
		"an Event, with microseconds": func(at metav1.Time) runtime.Object {
			return &v1.Event{EventTime: metav1.NewMicroTime(at.Time)}
		},
		"a custom resource": func(at metav1.Time) runtime.Object {
			custom := &unstructured.Unstructured{}
			custom.SetCreationTimestamp(at)
			return custom
		},
	} {
		noon := time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)
		got := objectAt(metav1.NewTime(noon))
		timestamps.Move(got, func(at time.Time) time.Time { return at.Add(time.Hour) })
		if diff := cmp.Diff(objectAt(metav1.NewTime(noon.Add(time.Hour))), got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
