package cli

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// awaitCause waits for the pod's answer on the live cluster to have a code.
func (s *site) awaitCause(user lab.User, pod string, code model.Code) (got jsonPod) {
	s.t.Helper()
	lab.Eventually(s.t, func() error {
		result := run(s.t, "", "explain", pod, "-o", "json", "--kubeconfig", s.Kubeconfig(user))
		if result.out == "" || result.pods(s.t)[0].Code != code {
			return fmt.Errorf("want %s: %+v", code, result)
		}
		got = result.pods(s.t)[0]
		return nil
	})
	return got
}

func TestRootCausesOnARealControlPlane(t *testing.T) {
	lab.SkipIfShort(t)
	steps := stepsOfCases(t)
	s := newSite(t)
	s.scheduler.Stop()
	s.scheduler = s.StartScheduler("--leader-elect=true", "--leader-elect-lease-duration=55s", "--leader-elect-renew-deadline=50s")
	const gpu = "containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: 1}}}], tolerations: [{key: dedicated, operator: Exists}]"
	s.Kubectl(lab.Node("n1", "", "")+lab.Node("accel", "accelerator: nvidia-l4", "taints: [{key: dedicated, effect: NoSchedule}]")+
		lab.Workload("DaemonSet", "nvidia-device-plugin", "", "nodeSelector: {accelerator: nvidia-l4}")+lab.Pod("train", gpu)+lab.Pod("evicted", "nodeName: n1"), "apply", "--field-manager=argocd-controller", "-f", "-")
	s.settle()

	// The step gets the plugin onto the node. Nothing here then publishes the resource, which a new node is given time for.
	// Argo CD owns the DaemonSet, so the patch is the stopgap that follows the change in Git.
	step := s.awaitCause(lab.Operator, "train", "resource-not-published").Fixes[1]
	if step.Proven || !strings.HasPrefix(step.ManagedBy, "Argo CD") || !strings.Contains(step.Diff, "+      - effect: NoSchedule") {
		t.Errorf("%+v", step)
	}
	s.Shell(step.Command)
	s.Wait("ds/nvidia-device-plugin", "--for=jsonpath={.status.numberReady}=1")

	s.Kubectl("", "patch", "pod/evicted", "--subresource=status", "-p", `{"status":{"phase":"Failed","reason":"Evicted","message":"The node was low on resource: memory."}}`)
	s.awaitCause(lab.Operator, "evicted", "evicted-for-pressure")

	s.scheduler.Stop()
	s.Kubectl(lab.Pod("unseen", ""), "create", "-f", "-")
	s.start.Age(90 * time.Second)
	if down := s.awaitCause(lab.Operator, "unseen", "scheduler-down"); !strings.Contains(down.Cause, "lease") {
		t.Error(down.Cause)
	}

	// A role from before leases were read loses only what they show.
	role, err := os.ReadFile("../../assets/clusterrole.yaml")
	lab.Must(t, err)
	s.Kubectl(strings.NewReplacer("[leases]", "[none]", "[volumesnapshots]", "[none]").Replace(string(role)), "create", "-f", "-")
	s.GrantViewer("whynode")
	if silent := s.awaitCause(lab.Viewer, "unseen", "scheduler-silent"); len(silent.Notes) != 1 || !strings.Contains(silent.Notes[0], "you may not read leases") {
		t.Errorf("%+v", silent.Notes)
	}
	if other := s.awaitCause(lab.Viewer, "train", "waits-for-new-node"); other.Notes != nil {
		t.Errorf("%+v", other.Notes)
	}
	s.checkSteps(steps)
}

func TestARollbackGoesPastAnEarlierFailedTry(t *testing.T) {
	s := newSite(t)
	s.Kubectl(lab.Node("n1", "disk: ssd", "")+lab.Deployment("web", 2, "nodeSelector: {disk: ssd}"), "apply", "-f", "-")
	s.Kubectl("", "rollout", "status", "deploy/web")
	for _, disk := range []string{"tape", "floppy"} {
		s.Kubectl("", "patch", "deploy/web", "-p", `{"spec":{"template":{"spec":{"nodeSelector":{"disk":"`+disk+`"}}}}}`)
		s.settle()
	}
	fixes := s.awaitCause(lab.Operator, "deploy/web", "node-selector-unmatched").Fixes
	if len(fixes) < 2 || !strings.Contains(fixes[1].Command, "rollout undo") {
		t.Fatalf("%+v", fixes)
	}
	s.Shell(fixes[1].Command)
	s.Kubectl("", "rollout", "status", "deploy/web", lab.TimeoutFlag)
	if disk := s.Kubectl("", "get", "deploy/web", "-o", "jsonpath={.spec.template.spec.nodeSelector.disk}"); disk != "ssd" {
		t.Errorf("the template selects %s", disk)
	}
}

// stepsOfCases has the command of each step, with the name of a case that gives it.
func stepsOfCases(t *testing.T) map[string]string {
	steps := map[string]string{}
	for name, c := range rootCases(t) {
		for _, step := range run(t, "", "explain", c.Pod, "--from", c.cluster, "-o", "json").pods(t)[0].Fixes {
			if !step.Proven && !strings.HasPrefix(step.Command, "helm ") { // The lab has no helm.
				steps[step.Command] = name
			}
		}
	}
	return steps
}

// checkSteps has kubectl parse each command. It may fail only for want of the case's own objects.
func (s *site) checkSteps(steps map[string]string) {
	missing := regexp.MustCompile(`NotFound|doesn't have a resource type "(cephcluster|volumesnapshot|nodepools?|ec2nodeclass|localqueues|podgroups)"`)
	for _, command := range slices.Sorted(maps.Keys(steps)) {
		said := s.t.TempDir() + "/said"
		s.Shell(command + " >/dev/null 2>" + said + " && : >" + said + "; :")
		if content, err := os.ReadFile(said); err != nil || len(content) > 0 && !missing.Match(content) {
			s.t.Errorf("%s: %s says %s (%v)", steps[command], command, content, err)
		}
	}
}
