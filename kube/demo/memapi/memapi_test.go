package memapi

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
)

func newPod(name, node string) *v1.Pod {
	return &v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: v1.PodSpec{NodeName: node, Containers: []v1.Container{{Name: "c", Image: "app"}}}}
}

func TestClientGoGetsTheAPIServersAnswers(t *testing.T) {
	ctx, client := t.Context(), kubernetes.NewForConfigOrDie(New().Config()).CoreV1()
	pods := client.Pods("default")
	_, namespaceErr := client.Namespaces().Create(ctx, &v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "default"}}, metav1.CreateOptions{})
	create := func(pod *v1.Pod) error {
		_, err := pods.Create(ctx, pod, metav1.CreateOptions{})
		return err
	}
	get := func(name string) error {
		_, err := pods.Get(ctx, name, metav1.GetOptions{})
		return err
	}
	updateStale := func() error {
		stale := newPod("placed", "n1")
		stale.ResourceVersion = "999"
		_, err := pods.Update(ctx, stale, metav1.UpdateOptions{})
		return err
	}
	// The steps run in order, as the table is built.
	for i, step := range []struct {
		err  error
		want metav1.StatusReason
	}{
		{namespaceErr, ""},
		{create(newPod("pending", "")), ""},
		{create(newPod("placed", "n1")), ""},
		{create(newPod("placed", "n1")), metav1.StatusReasonAlreadyExists},
		{create(newPod("Not Valid", "")), metav1.StatusReasonInvalid},
		{updateStale(), metav1.StatusReasonConflict},
		{pods.Delete(ctx, "pending", metav1.DeleteOptions{}), ""},
		{get("pending"), metav1.StatusReasonNotFound},
		{pods.Delete(ctx, "placed", metav1.DeleteOptions{}), ""},
		{get("placed"), ""}, // It waits for its kubelet.
	} {
		if got := apierrors.ReasonForError(step.err); got != step.want || (step.err == nil) != (step.want == "") {
			t.Errorf("step %d: %v, want %q", i+1, step.err, step.want)
		}
	}
}
