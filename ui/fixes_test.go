package ui

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheCauseComesBeforeItsFixesAndAnotherPodCancelsThem(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{})
	u.Select(u.Cluster.Pending[1].Pods[0])
	u.Sync()
	var search tea.Cmd
	for _, command := range u.TakeCommands()().(tea.BatchMsg) { // The replay, and the watch on the pod's events.
		_, next := u.Update(command())
		search = tea.Batch(search, next)
	}
	u.sees(`value "batches"`, "Trying fixes…")
	u.press("down").send(search()).sees("✗ ml/trainer-").doesNotSee("Tolerate dedicated")
	u.press("up").sees("Fix 1  Tolerate dedicated=batch:NoSchedule")
}

func TestAKeyCopiesAFix(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{})
	for i, key := range "y2y" {
		want := []string{"nodeTaintsPolicy", "ScheduleAnyway", "ScheduleAnyway"}[i] // A number also chooses its fix.
		_, command := u.Update(tea.KeyPressMsg{Code: key, Text: string(key)})
		if copied := fmt.Sprint(command()); !strings.HasPrefix(copied, "kubectl patch deploy/web -n shop") || !strings.Contains(copied, want) {
			t.Errorf("%c copies %s", key, copied)
		}
	}
	u.press("esc 2").sees("no such fix")
}

func TestTheSidebarGroupsByCauseAndListsRefusedPods(t *testing.T) {
	refused := lab.Object("apps/v1", "ReplicaSet", "name: api", "spec: {replicas: 2}\n"+`status: {conditions: [{type: ReplicaFailure, status: "True", message: exceeded quota}]}`)
	u := watch(t, lab.Node("n1", "", "")+lab.Pod("a", "nodeSelector: {x: z}")+lab.Pod("b", lab.Requesting("cpu: 9"))+lab.Pod("c", "nodeSelector: {x: z}")+refused, 120, 36)
	if u.find("↑ same cause").Y > u.find("not enough cpu").Y {
		t.Errorf("c is not under a:\n%s", u.screen())
	}
	u.sees("✗ 2 pods refused").press("end").sees("rs/api in default · stalled", "refuses to create").press("up").sees("✗ default/b ")
}

func TestAFixIsDroppedWithTheNodeThatItCountedOn(t *testing.T) {
	const taint = "taints: [{key: team, effect: NoSchedule}]"
	u := watch(t, lab.Node("n1", "", taint)+lab.Node("n2", "", taint)+lab.Pod("p", ""), 120, 36).sees("the pod fits n1 and n2")
	u.engine.Delete(u.Cluster.Node("n1").Node)
	u.refresh().sees("the pod fits n2").doesNotSee("fits n1")
}
