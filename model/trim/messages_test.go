package trim

import (
	"testing"

	v1 "k8s.io/api/core/v1"
)

func TestAMessageKeepsItsCauseAndLosesTheCommand(t *testing.T) {
	const pull = `Failed to pull image "app:2": not found`
	for _, c := range []struct{ waiting, event, message, want string }{
		{"RunContainerError", "Failed", `failed to create containerd task: exec: "app --password=x": executable file not found in $PATH: unknown`, "executable file not found in $PATH"},
		{"PostStartHookError", "FailedPostStartHook", `Exec lifecycle hook ([login --token=x]) for Container "main" failed`, ""},
		{"SomethingNew", "Unhealthy", "Readiness probe failed: token=x", ""},
		{"ErrImagePull", "Failed", pull, pull},
		{"CreateContainerConfigError", "Failed", `secret "db" not found`, `secret "db" not found`},
	} {
		pod := &v1.Pod{Status: v1.PodStatus{InitContainerStatuses: []v1.ContainerStatus{{State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: c.waiting, Message: c.message}}}}}}
		Pod(pod)
		inPod := pod.Status.InitContainerStatuses[0].State.Waiting.Message
		inEvent := EventMessage(&v1.Event{InvolvedObject: v1.ObjectReference{Kind: "Pod"}, Reason: c.event, Message: c.message})
		if inPod != c.want || inEvent != c.want {
			t.Errorf("%s: the pod has %q and the event %q, want %q", c.waiting, inPod, inEvent, c.want)
		}
	}
}
