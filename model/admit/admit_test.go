package admit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/model"
)

func read[T model.Object](t *testing.T, written string) T {
	t.Helper()
	document, err := yaml.YAMLToJSON([]byte(written))
	if err != nil {
		t.Fatal(err)
	}
	manifest, err := ReadManifest(document, "")
	if err != nil {
		t.Fatal(err)
	}
	return manifest.Object.(T)
}

func podWith(t *testing.T, resources, more string) *v1.Pod {
	return read[*v1.Pod](t, "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: app, resources: {"+resources+"}}], "+more+"}}")
}

func TestAdmissionOfAPod(t *testing.T) {
	policies := Policies{
		Limits:     []*v1.LimitRange{read[*v1.LimitRange](t, "{apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, defaultRequest: {cpu: 250m}, default: {cpu: 1}, max: {cpu: 2}}]}}")},
		Priorities: []*schedulingv1.PriorityClass{{ObjectMeta: metav1.ObjectMeta{Name: "high"}, Value: 9}},
	}
	for name, c := range map[string]struct{ resources, more, want string }{
		"a limit gives the request":        {"limits: {cpu: 1}", "", "cpu 1, priority 0"},
		"a LimitRange gives a default":     {"", "", "cpu 250m, priority 0"},
		"a LimitRange sets a maximum":      {"limits: {cpu: 3}", "", "maximum cpu usage"},
		"a PriorityClass is looked up":     {"", "priorityClassName: high", "priority 9"},
		"a missing class is refused":       {"", "priorityClassName: absent", "absent"},
		"a policy needs its class":         {"", "preemptionPolicy: Never", "only a PriorityClass"},
		"the class's own policy is let in": {"", "priorityClassName: high, preemptionPolicy: PreemptLowerPriority", "priority 9"},
		"an invalid field is refused":      {"requests: {cpu: 2}, limits: {cpu: 1}", "", "must be less than or equal"},
	} {
		admitted, err := Pod.Create(podWith(t, c.resources, c.more), policies)
		got := fmt.Sprint(err)
		if pod, is := admitted.(*v1.Pod); is && err == nil {
			got = fmt.Sprintf("cpu %s, priority %d", pod.Spec.Containers[0].Resources.Requests.Cpu(), *pod.Spec.Priority)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestAQuotaCountsPodsAsTheyComeAndGo(t *testing.T) {
	quota := read[*v1.ResourceQuota](t, "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {requests.cpu: 3}}}")
	pod := podWith(t, "requests: {cpu: 2}", "")
	usage := NewQuotaUsage([]*v1.ResourceQuota{quota}, slices.Values([]*v1.Pod{pod}), nil)
	if usage.Add(pod) == nil {
		t.Error("a second pod is let past the quota")
	}
	usage.Remove(pod)
	if err := usage.Add(pod); err != nil {
		t.Errorf("once the first has gone: %v", err)
	}
}
