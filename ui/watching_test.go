package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// watch opens the explorer on a live cluster that shares the user's clock.
func watch(t *testing.T, cluster string, width, height int) (u *user) {
	t.Helper()
	engine := lab.LoadLive(t, cluster, func() time.Time {
		if u == nil {
			return noon
		}
		return noon.Add(u.elapsed)
	})
	return newUser(t, engine, width, height, Options{})
}

func (u *user) taint(name string, taints ...v1.Taint) *user {
	node := u.Latest.Node(name).DeepCopy()
	node.Spec.Taints = taints
	u.engine.Put(node)
	return u.refresh()
}

var (
	maintenance = v1.Taint{Key: "maintenance", Effect: v1.TaintEffectNoExecute}
	tolerating  = lab.Node("n1", "", "") + lab.Node("n2", "", "") + lab.Pod("hasty", "nodeName: n1") +
		lab.Pod("patient", "nodeName: n1, tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]") +
		lab.Pod("stoic", "nodeName: n1, tolerations: [{operator: Exists}]")
)

func TestACountdownTicksAndIsCancelledWithItsTaint(t *testing.T) {
	u := watch(t, tolerating, 120, 36).taint("n1", maintenance)
	u.sees("2 evicting", "× hasty   evicted now", "◔ patient ████████████████████ 30s", "∞ stoic   stays", "» tainted").matchesGolden("evictions")
	u.wait(7).sees("◔ patient ███████████████░░░░░ 23s").doesNotSee("»")
	u.press("e").wait(1).sees("n1 is tainted maintenance:NoExecute", " 22s ", "tolerates maintenance for 30s", "tolerates any taint, for good").press("esc")
	u.press("/patient enter").sees("◔ Evicted in 22s")
	u.taint("n1").sees("cancels the countdowns").doesNotSee("◔")
	u.taint("n1", v1.Taint{Key: "full", Effect: v1.TaintEffectNoSchedule}).sees("would not be placed there now", "That evicts nothing")
}

func TestACountdownKeepsItsPodsNameInANarrowTable(t *testing.T) {
	cluster := strings.Replace(tolerating, "name: patient", "name: patient-7mxf5", 1)
	for _, name := range []string{"n3", "n4", "n5", "n6", "n7", "control-plane"} {
		cluster += lab.Node(name, "", "")
	}
	watch(t, cluster, 80, 24).taint("n1", maintenance).sees("· table", "7mxf5 30s +2")
}

func TestAPauseLosesNothing(t *testing.T) {
	u := watch(t, tolerating, 120, 36).taint("n1", maintenance).press("p")
	u.wait(10).taint("n1").taint("n2", maintenance).wait(60).sees("paused, 2 events waiting", "█ 30s").doesNotSee("untainted")
	u.press("/hasty enter").sees("✗ n1", "✓ n2") // Even a new question is about the paused moment.
	u.press("p").sees("✓ n1", "✗ n2", "» 12:00:10 untainted").doesNotSee("paused")
	u.wait(6).doesNotSee("»")
}

func TestAPlacementIsReplayedAsItWas(t *testing.T) {
	u := watch(t, lab.Node("n1", "", "")+lab.Node("n2", "", "")+lab.Pod("web", ""), 120, 36)
	placed := u.Cluster.Nodeless[0].DeepCopy()
	placed.Spec.NodeName, placed.Status.Phase = "n2", v1.PodRunning
	u.wait(3).engine.Put(placed)
	u.engine.Delete(u.Cluster.Node("n1").Node)
	u.refresh().taint("n2", maintenance).press("t home").sees("replay it as it was").press("enter")
	u.sees("as it was at 12:00:03", "default/web was placed on n2", "between n1 and n2", "In a burst", "◉ chosen").matchesGolden("reconstruction")
	u.press("esc").sees("3 events").press("esc").sees("1 node", "⊘ maintenance").doesNotSee("as it was")
}

func stalledRollout() string {
	const apart = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}"
	owner := func(kind, name string) string {
		return fmt.Sprintf("ownerReferences: [{apiVersion: apps/v1, kind: %s, name: %s, uid: %s, controller: true}]", kind, name, name)
	}
	cluster := lab.Node("n1", "", "") + lab.Node("n2", "", "") + lab.Pod("other", "nodeName: n1") +
		lab.Object("apps/v1", "Deployment", "name: web", "spec: {replicas: 2, strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}")
	for revision, nodes := range [][]string{{"n1", "n2"}, {`""`}} {
		set := fmt.Sprint("web-h", revision)
		cluster += lab.Object("apps/v1", "ReplicaSet", fmt.Sprintf(`name: %s, annotations: {deployment.kubernetes.io/revision: "%d"}, %s`, set, revision+1, owner("Deployment", "web")), "")
		for i, node := range nodes {
			cluster += lab.Pod(fmt.Sprintf("%s-%d, labels: {app: web, pod-template-hash: h%d}, %s", set, i, revision, owner("ReplicaSet", set)), apart+", nodeName: "+node)
		}
	}
	return cluster
}

func TestAStalledRolloutSaysWhy(t *testing.T) {
	u := watch(t, stalledRollout(), 80, 24).press("r").sees("deploy/web", "rolling out, 2 of 2 ready").press("enter")
	u.sees("stalled", "0 of 2 ready", "web-h1-0 gets no node", "● web-0", "· other").matchesGolden("stalled")
	u.press("enter").resize(160, 40).sees("anti-affinity", "maxUnavailable 0")
	u.press("esc down").sees("fits 0 of 2").press("esc").sees("stalled").press("esc")
	if u.Rollout.Workload != (model.Workload{}) {
		t.Error("esc does not leave the rollout")
	}
}

func TestTheDemosKeysDoNothingToARealCluster(t *testing.T) {
	if u := watch(t, tolerating, 120, 36).press("S").sees("whynode only reads"); u.activePrompt() != nil {
		t.Error("the list of scenarios opened")
	}
}

func TestAgesFollowTheServersClock(t *testing.T) {
	e, err := engine.Start(t.Context(), model.Origin{ClockOffset: -5 * time.Minute}, engine.Options{})
	lab.Must(t, err)
	e.Put(&v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "p", UID: "p", CreationTimestamp: metav1.NewTime(noon.Add(-7 * time.Minute))}})
	for kind := range model.Kinds() {
		e.SetAccess(kind, model.ResourceAccess{State: model.Complete})
	}
	newUser(t, e, 120, 36, Options{}).sees(" 2m ").wait(60).sees(" 3m ")
}

// evictAtOnce has a taint evict a pod, which is then gone.
func (u *user) evictAtOnce(name string) *user {
	pod := model.First(u.Cluster.Node("n1").Pods, func(pod *v1.Pod) bool { return pod.Name == name }).DeepCopy()
	pod.DeletionTimestamp = new(metav1.NewTime(u.Now))
	pod.Status.Conditions = []v1.PodCondition{{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: string(model.ByTaint)}}
	u.engine.Put(pod)
	u.engine.Delete(pod)
	return u.refresh()
}

func TestAPodThatWasEvictedAtOnceIsStillListedAndCounted(t *testing.T) {
	u := watch(t, tolerating, 120, 36).wait(10).taint("n1", maintenance).evictAtOnce("hasty").wait(20)
	if got, want := u.words(u.layout.summary), "× hasty evicted does not tolerate maintenance:NoExecute ∞ stoic"; !strings.Contains(got, want) {
		t.Errorf("the pane is %q, want %q", got, want)
	}
	u.sees("1 evicting", "e list all 3").wait(10).evictAtOnce("patient").sees("▲ 2 evicted")
	u.press("e").sees("× default/hasty", "× default/patient").taint("n1").doesNotSee("× default/hasty")
}
