package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestAStatefulSetsPodThatHasEndedAndDoesNotGo(t *testing.T) {
	const now, earlier = "'2026-01-09T12:00:00Z'", "'2026-01-09T11:00:00Z'"
	cluster := lab.Node("n1", "", "") + lab.Pod("clock, creationTimestamp: "+now, "nodeName: n1") + lab.PodOf("StatefulSet", "db", "db-0", "n1", "")
	counting := func(pods string) string {
		return withStatus(database("replicas: 2", ""), "readyReplicas: 1, replicas: "+pods)
	}
	ended := func(phase, deleted string) string {
		return withStatus(lab.PodOf("StatefulSet", "db", "db-1, finalizers: [a.io/b], deletionTimestamp: "+deleted, "n1", ""), "phase: "+phase)
	}
	for name, row := range map[string]struct {
		objects string
		exit    int
		says    string
	}{
		"it has failed":             {counting("2") + ended("Failed", earlier), 1, "held by the finalizer a.io/b, and its StatefulSet makes no other"},
		"it has only just failed":   {counting("2") + ended("Failed", now), 0, ""},
		"it has succeeded":          {counting("2") + ended("Succeeded", earlier), 2, "default/sts/db counts more pods than whynode sees"},
		"the set counts none other": {counting("1"), 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, cluster+row.objects, "explain", "--from", "-").says(t, row.exit, row.says)
			run(t, cluster+row.objects, "explain", "sts/db", "--from", "-").says(t, row.exit, row.says)
		})
	}
}

func TestASucceededPodThatAFinalizerHoldsIsFetched(t *testing.T) {
	s := newSite(t)
	s.Kubectl(lab.Node("n1", "", "")+database("replicas: 1", ""), "apply", "-f", "-")
	s.Kubectl("", "rollout", "status", "sts/db", lab.TimeoutFlag)
	s.Kubectl("", "patch", "pod/db-0", "--type=merge", "-p", `{"metadata":{"finalizers":["a.io/b"]}}`)
	s.Kubectl("", "delete", "pod/db-0", "--wait=false")
	// A kubelet sets the phase once the containers have stopped, and only then lets the pod go.
	s.Kubectl("", "patch", "pod/db-0", "--subresource=status", "--type=merge", "-p", `{"status":{"phase":"Succeeded","conditions":[{"type":"Ready","status":"False"}]}}`)
	s.Kubectl("", "wait", "sts/db", "--for=jsonpath={.status.availableReplicas}=0", lab.TimeoutFlag)
	s.start.Age(time.Hour)
	if got := s.awaitCause(lab.Operator, "sts/db", "stuck-terminating"); !strings.Contains(got.Fixes[0].Command, "--context=") {
		t.Errorf("%+v", got.Fixes)
	}
	for _, target := range []string{"-A", "db-0", "default/db-0"} {
		run(t, "", "explain", target, "--kubeconfig", s.Kubeconfig(lab.Operator)).says(t, 1, "held by the finalizer a.io/b, and its StatefulSet makes no other")
	}
	s.Kubectl("", "patch", "pod/db-0", "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)
	s.Kubectl("", "wait", "sts/db", "--for=jsonpath={.status.availableReplicas}=1", lab.TimeoutFlag)
	run(t, "", "explain", "sts/db", "--kubeconfig", s.Kubeconfig(lab.Operator)).says(t, 0)
}
