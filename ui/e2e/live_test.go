package e2e

import (
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestAPendingPodIsFollowedOntoItsNodeWithoutAWrite(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.StartScheduler()
	l.StartControllers()
	l.Kubectl(lab.Node("worker-1", "", "taints: [{key: dedicated, value: batch, effect: NoSchedule}]")+lab.Node("worker-2", "", "unschedulable: true"), "create", "-f", "-")
	screen := open(t, whynode(t, "--kubeconfig", l.Kubeconfig(lab.Operator)))
	screen.sees("● live", "v1.37", "worker-1", "⊘ dedicated=batch:NoSchedule", "cordoned", "No pod is Pending")

	l.Kubectl("", "create", "deployment", "web", "--image", "web")
	screen.sees("default/web-", "fits 0 of 2 nodes", "✗ dedicated=batch:NoSchedule", "1 taint dedicated=batch")

	l.Kubectl("", "taint", "node", "worker-1", "dedicated-")
	screen.sees("is on worker-1", "replayed with itself taken out", "◉ here", "▌on worker-1")
	l.Kubectl("", "rollout", "status", "deployment/web")

	l.Kubectl("", "delete", "deployment", "web", "--cascade=foreground")
	screen.sees("is gone").press("q").exits(0)

	requests := l.Requests()
	if !slices.ContainsFunc(requests, func(r lab.Request) bool { return r.Verb == "watch" && r.UserAgent == "whynode" }) {
		t.Errorf("the audit log does not show whynode at all: %v", requests)
	}
	for _, request := range requests {
		if !slices.Contains([]string{"get", "list", "watch"}, request.Verb) {
			t.Errorf("whynode wrote: %+v", request)
		}
	}
}

func TestFewRightsAndMissingAPIs(t *testing.T) {
	t.Parallel()
	l := lab.Start(t, "--runtime-config", "resource.k8s.io/v1=false")
	l.Kubectl(lab.Node("worker-1", "", "")+lab.Pod("plain", "")+lab.Pod("stored", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")+
		lab.Pod("gpu", "resourceClaims: [{name: c, resourceClaimName: gpu}]"), "create", "-f", "-")
	expect := func(code int, says string, user lab.User, args ...string) {
		t.Helper()
		output, err := whynode(t, append([]string{"explain", "--kubeconfig", l.Kubeconfig(user)}, args...)...).CombinedOutput()
		got := 0
		if exit, is := errors.AsType[*exec.ExitError](err); is {
			got = exit.ExitCode()
		}
		if got != code || !strings.Contains(string(output), says) {
			t.Errorf("%s %q: exit code %d, want %d and %q:\n%s", user, args, got, code, says, output)
		}
	}
	expect(2, "refused your credentials", "stranger")
	expect(2, "does not let you list nodes", lab.Viewer)
	expect(2, "does not let you list nodes", lab.Operator, "--as", "nobody")
	renewPlain(l)
	expect(0, "fits 1 of 1 node", lab.Operator, "plain")
	expect(1, "claim data does not exist", lab.Operator, "stored")
	expect(2, "does not serve resourceclaims", lab.Operator, "gpu")
	expect(0, "some are in others", lab.Operator, "-n", "kube-system")

	l.Kubectl("", "create", "clusterrole", "least", "--verb", "list,watch", "--resource", "nodes,pods")
	l.GrantViewer("least")
	renewPlain(l)
	expect(0, "fits 1 of 1 node", lab.Viewer, "plain")
	expect(2, "you may not read persistentvolumeclaims", lab.Viewer, "stored")
	open(t, whynode(t, "stored", "--kubeconfig", l.Kubeconfig(lab.Viewer))).sees("cannot be decided", "? worker-1", "can't read ", " kinds").press("q").exits(0)
	open(t, whynode(t, "absent", "--kubeconfig", l.Kubeconfig(lab.Viewer))).exits(2).sees(`whynode: no pod matches "absent"`)
}

func TestEventsAndRefusalsAreFetchedFromARealCluster(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.StartScheduler()
	l.StartControllers()
	l.Kubectl(lab.Node("worker-1", "", "")+lab.Pod("big", lab.Requesting("cpu: 9")), "create", "-f", "-")
	l.Kubectl(lab.Object("v1", "Event", "name: scaling", "involvedObject: {kind: Pod, namespace: default, name: big}\nsource: {component: cluster-autoscaler}\nreason: TriggeredScaleUp\nmessage: one more")+
		lab.Object("apps/v1", "StatefulSet", "name: db", "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {priorityClassName: absent, "+lab.Requesting("")+"}}}"), "create", "-f", "-")
	screen := open(t, whynode(t, "--kubeconfig", l.Kubeconfig(lab.Operator)))
	screen.sees("cluster-autoscaler is adding", "waits for a new node", "agrees with the cluster's scheduler", "1 pod refused")
	screen.press("G").sees("sts/db in default · stalled", "PriorityClass").press("q").exits(0)
}
