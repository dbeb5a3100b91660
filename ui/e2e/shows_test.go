package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestAScenarioIsChosenPlayedChangedAndRestarted(t *testing.T) {
	t.Parallel()
	screen := open(t, whynode(t, "demo")).sees("◆ simulated", "12 nodes")
	screen.press("S").sees("Scenarios").press("spread\r").sees("step 0 of 2", "4 nodes · 0 pods", "◆ simulated")
	screen.press("n").sees("step 1 of 2", "fits 0 of 4 nodes", "skew 2 > maxSkew 1")
	screen.press(":tiant x\r").sees("Did you mean taint?")
	screen.press("\x15tai\tcon\t\t\r").sees("taints changed").sees(" is on ", "6 pods").press("t").sees("untainted", "on control-plane").press("t")
	screen.press("R").sees("step 0 of 2", "4 nodes · 0 pods", "control-plane:NoSchedule").press("q").exits(0)
}

func TestAPresentersOwnScenario(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, content := range map[string]string{
		"pod.yaml":  lab.Pod("guest", "tolerations: [{key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 10}]"),
		"show.yaml": "{apiVersion: whynode/v1, kind: Scenario, nodes: [{name: pub}], setup: {do: [apply pod.yaml]}, steps: [{caption: Time please, do: ['taint pub closing:NoExecute']}]}",
	} {
		lab.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	screen := open(t, whynode(t, "demo", filepath.Join(dir, "show.yaml"))).sees("1 node · 1 pod")
	screen.press("n").sees("Time please", "1 evicting", "◔ guest █").sees("guest from pub by the taint closing:NoExecute").press("q").exits(0)
}

func TestAPauseHoldsAnEvictionAndAClickerGoesBack(t *testing.T) {
	t.Parallel()
	const pageDown, pageUp = "\x1b[6~", "\x1b[5~"
	screen := open(t, whynode(t, "demo", "no-execute", "--view", "cards", "-l", "hostname in (worker-1,worker-3)")).sees("2 nodes of 4", "agent")
	screen.press(pageDown).sees("$ kubectl taint node worker-3 maintenance:NoSchedule", "⊘ maintenance:NoSchedule")
	screen.press(pageDown).sees("◔ batch").press("p").sees("paused")
	time.Sleep(11 * time.Second) // That is longer than the whole countdown.
	screen.press(pageUp).sees("step 1 of 3", "as it was", "⊘ maintenance:NoSchedule")
	screen.press(")").sees("step 2 of 3", "◔ batch").sees("batch from worker-3 by the taint").press("q").exits(0)
}

// runbook prints a scenario's commands, and returns a function that runs the next step of them.
func runbook(t *testing.T, l *lab.Lab, args ...string) (next func() bool) {
	t.Helper()
	printed, err := whynode(t, append([]string{"demo", "--print"}, args...)...).Output()
	lab.Must(t, err)
	steps := strings.Split(string(printed), "\n\n")[1:]
	return func() bool {
		l.Shell(steps[0])
		steps = steps[1:]
		return len(steps) > 0
	}
}

func TestAPrintedRollingUpdateIsFollowedToItsEndOnARealCluster(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.StartScheduler()
	l.StartControllers()
	l.Kubectl(lab.Node("boss", "", "")+lab.Node("worker-1", "", "")+lab.Node("worker-2", "", "")+lab.Node("worker-3", "", ""), "create", "-f", "-")
	next := runbook(t, l, "rolling-update", "--node", "control-plane=boss")
	next()
	l.Kubectl("", "rollout", "status", "deployment/web")
	screen := open(t, whynode(t, "--kubeconfig", l.Kubeconfig(lab.Operator))).sees("● live", "6 pods")
	screen.press("r").sees("6 of 6 ready").press("\r").sees("complete", "◆ rev 1")

	l.HoldKubelets(func() {
		next()
		screen.sees("in progress", "new rev 2", "0 of 6 ready · ◇ 1 starting", "old rev 1", "◆ 1 new ░", "▓ 6 old ●", "skew 1", " 3 (skew 1)")
	})
	screen.sees("complete", "◆ rev 2", "6 of 6 ready")
	next()
	screen.sees("complete", "◆ rev 3", "one revision: skew 0 (max 1)  worker-1 2 · worker-2 2 · worker-3 2").press("q").exits(0)
}

func TestACopyOfARealClusterKeepsItsPods(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.StartScheduler()
	l.StartControllers()
	// Trimming drops the env, so each template gets another hash in the copy.
	workloads := lab.Node("n1", "", "") + lab.Node("n2", "", "")
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet"} {
		name := strings.ToLower(kind)
		workloads += lab.Object("apps/v1", kind, "name: "+name, fmt.Sprintf(
			"spec: {selector: {matchLabels: {app: %s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: c, image: i, env: [{name: A, value: b}]}]}}}", name))
	}
	l.Kubectl(workloads, "create", "-f", "-")
	for _, name := range []string{"deployment", "statefulset", "daemonset"} {
		l.Kubectl("", "rollout", "status", name+"/"+name)
	}
	snapshot := filepath.Join(t.TempDir(), "prod.json.gz")
	lab.Must(t, whynode(t, "snapshot", snapshot, "--kubeconfig", l.Kubeconfig(lab.Operator)).Run())
	told, err := whynode(t, "history", "--demo="+snapshot).CombinedOutput()
	if err != nil || strings.Contains(string(told), "changed") || strings.Count(string(told), " placed ") != 4 {
		t.Errorf("%v:\n%s", err, told)
	}
	open(t, whynode(t, "demo", snapshot)).sees("living copy", "4 pods").press(":scale statefulset/statefulset 2; scale deploy/deployment 2\r").sees("6 pods").press("q").exits(0)
}

func TestTheRealAPIServerTakesEveryPrintedCommand(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	var nodes string
	for _, name := range strings.Fields("control-plane worker-1 worker-2 worker-3 worker-4 worker-5 worker-6 batch-1 batch-2 batch-3 gpu-1 gpu-2") {
		nodes += lab.Node(name, "", "")
	}
	l.Kubectl(nodes, "create", "-f", "-")
	for _, number := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17} { // 11 needs Karpenter. With no controllers there are no pods, so a drain ends at once.
		for next := runbook(t, l, fmt.Sprint(number)); next(); {
			continue
		}
		l.Kubectl("", "delete", "deployments,pods", "--all", "--wait=false")
	}
}

func TestAShowPlaysByItselfOverAndOver(t *testing.T) {
	t.Parallel()
	show := filepath.Join(t.TempDir(), "show.yaml")
	lab.Must(t, os.WriteFile(show, []byte("{apiVersion: whynode/v1, kind: Scenario, setup: {caption: Before}, steps: [{caption: After, do: [cordon worker-1]}]}"), 0o600))
	open(t, whynode(t, "demo", "--auto", show)).sees("Before", "step 0 of 1, auto").sees("After", "cordoned").sees("Before").press(":q\r").exits(0)
}
