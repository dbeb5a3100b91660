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
)

// busyPool is eight workers in two pools, of which those of the pool general are nearly full. worker-3 has three pods.
func busyPool() string {
	const created = ", creationTimestamp: '2026-01-01T09:00:00Z'"
	const patient = ", tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]"
	cluster := lab.Deployment("api", 5, lab.Requesting("cpu: 3500m")) + lab.Deployment("resizer", 2, lab.Requesting("cpu: 700m")) + lab.Deployment("cart", 1, lab.Requesting("cpu: 1"))
	for i := 1; i <= 6; i++ {
		name := fmt.Sprint("worker-", i)
		cluster += lab.Node(name, fmt.Sprintf("pool: general, %s: eu-1%c", lab.Zone, 'a'+i%3), "")
		if i != 3 {
			cluster += lab.PodOf("Deployment", "api", fmt.Sprint("api-h-", i, created), name, lab.Requesting(fmt.Sprintf("cpu: %dm, memory: %dGi", 3320+60*i, i)))
		}
	}
	for i := 1; i <= 2; i++ {
		cluster += lab.Node(fmt.Sprint("data-", i), "pool: data, "+lab.Zone+": eu-1a", "taints: [{key: dedicated, value: data, effect: NoSchedule}]")
		cluster += lab.PodOf("Deployment", "resizer", fmt.Sprint("resizer-h-", i, created), "worker-3", lab.Requesting("cpu: 700m")+patient)
	}
	return cluster + lab.PodOf("Deployment", "cart", "cart-h-1"+created, "worker-3", lab.Requesting("cpu: 1")+patient)
}

// fail does to a node and its pods what the node controller does when the kubelet stops.
func (u *user) fail(name string) *user {
	now := metav1.NewTime(noon.Add(u.elapsed))
	node := u.Latest.Node(name).DeepCopy()
	node.Status.Conditions = []v1.NodeCondition{{Type: v1.NodeReady, Status: v1.ConditionUnknown, Message: "Kubelet stopped posting node status.", LastTransitionTime: now}}
	node.Spec.Taints = []v1.Taint{{Key: v1.TaintNodeUnreachable, Effect: v1.TaintEffectNoSchedule, TimeAdded: &now}, {Key: v1.TaintNodeUnreachable, Effect: v1.TaintEffectNoExecute, TimeAdded: &now}}
	u.engine.Put(node)
	for _, pod := range u.Latest.Node(name).Pods {
		pod = pod.DeepCopy()
		pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodReady, Status: v1.ConditionFalse}}
		u.engine.Put(pod)
	}
	return u.refresh()
}

// evict has a node's pods stay terminating, and the scheduler turn their replacements down.
func (u *user) evict(name string) *user {
	const message = "0/8 nodes are available: 3 node(s) had untolerated taint(s), 5 Insufficient cpu."
	now := metav1.NewTime(noon.Add(u.elapsed))
	for _, pod := range u.Latest.Node(name).Pods {
		old, next := pod.DeepCopy(), pod.DeepCopy()
		old.DeletionTimestamp = new(metav1.NewTime(now.Add(30 * time.Second))) // The end of its grace period.
		old.Status.Conditions = append(old.Status.Conditions, v1.PodCondition{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: "DeletionByTaintManager"})
		u.engine.Put(old)
		next.Name, next.UID, next.CreationTimestamp, next.Spec.NodeName = pod.Name+"n", pod.UID+"n", now, ""
		next.Status = v1.PodStatus{Phase: v1.PodPending, Conditions: []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Reason: v1.PodReasonUnschedulable, Message: message, LastTransitionTime: now}}}
		u.engine.Put(next)
	}
	return u.refresh()
}

func TestANodeThatIsDownIsPlainBeforeAndAfterItsPodsAreEvicted(t *testing.T) {
	for _, size := range goldenSizes[:2] {
		u := watch(t, busyPool(), size.X, size.Y).sees("✓ No pod is Pending").wait(200).fail("worker-3").wait(60)
		u.sees(" 1 NotReady ", "! worker-3 is down", "NotReady 1m", "Kubelet stopped", "the kubelet of worker-3", "◔ cart-1 ").matchesGolden("down")
		u.doesNotSee("✓")
		u.wait(240).evict("worker-3").wait(420).sees(" 1 NotReady ", "3 Pending", "NotReady 12m", "proven: with worker-3 back in service, this pod and 2").matchesGolden("incident")
		u.doesNotSee("lint")
		u.doesNotSee("not tolerated")
	}
}

func TestAKeyCopiesTheStepForAnOutage(t *testing.T) {
	u := watch(t, busyPool(), 120, 36).wait(200).fail("worker-3").wait(60).sees("Try 1", "kubectl describe node/worker-3")
	if _, command := u.Update(keyNamed("y")); command == nil || !strings.Contains(fmt.Sprint(command()), "describe node/worker-3") {
		t.Errorf("y does not copy it:\n%s", u.screen())
	}
}

func TestTheRoomOfANodeThatIsDownIsNotCounted(t *testing.T) {
	cluster := lab.Node("n1", "pool: a", "") + lab.Node("n2", "pool: a", "") + lab.Pod("p", "nodeName: n1, "+lab.Requesting("cpu: 3"))
	u := watch(t, cluster, 120, 36).sees(" 38% ").fail("n2").sees("2 1 down", " 75% ")
	u.doesNotSee(" 38% ")
	u.press("U").sees("n2 (NotReady)", "The totals leave out 1 node").doesNotSee(" 38% ")
}

func TestPodsThatShareARootAreOneIncident(t *testing.T) {
	u := watch(t, busyPool()+lab.Pod("huge, creationTimestamp: '2026-01-01T09:00:00Z'", lab.Requesting("cpu: 99")), 120, 36).fail("worker-3").wait(300).evict("worker-3").wait(5)
	if got, want := u.words(u.layout.pods), "! worker-3 is down 5m ├ cart 5s └ resizer ×2 5s ▌huge 3h ▌✗ not enough cpu"; !strings.Contains(got, want) {
		t.Errorf("the list is %q, want %q", got, want)
	}
	u.press("up").sees("default/resizer-h-1n fits 0 of 8")
	u.press("home").sees("▌! worker-3 is down", "Kubelet stopped", "× cart-1 ").press("enter").sees("worker-3 · NotReady 5m", "Pods here")
}

func TestARootThatIsNoOutageHeadsItsWorkloads(t *testing.T) {
	cluster := lab.Node("n1", "", "unschedulable: true") + lab.Pod("a", "") + lab.Pod("huge", "nodeSelector: {x: z}") + lab.Pod("b", "")
	u := watch(t, cluster, 120, 36)
	if got, want := u.words(u.layout.pods), "n1 ✗ cordoned ▌├ a └ b huge"; !strings.Contains(got, want) {
		t.Errorf("the list is %q, want %q", got, want)
	}
}

func TestCountsAreKubectlsAndAStalledRolloutGetsNoTick(t *testing.T) {
	watch(t, stalledRollout(), 120, 36).sees("1 rollout stalled", "stalled 2/2").press("esc").sees("default/web stalled").matchesGolden("stalled")
	const owner = "ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: web, controller: true}]"
	refused := lab.Object("apps/v1", "ReplicaSet", "name: web-new, "+owner, "spec: {replicas: 1}\n"+`status: {conditions: [{type: ReplicaFailure, status: "True", message: exceeded quota}]}`)
	cluster := lab.ThreeNodes + lab.Deployment("web", 1, "") + lab.PodOf("Deployment", "web", "web-h-a", "n1", "") + refused
	watch(t, cluster, 120, 36).sees("1 rollout stalled", "stalled 1/1").doesNotSee("✓")
	terminating := lab.PodOf("Deployment", "web", "web-h-b, deletionTimestamp: '2026-01-01T12:00:00Z'", "n1", "")
	watch(t, lab.ThreeNodes+lab.Deployment("web", 3, "")+lab.PodOf("Deployment", "web", "web-h-a", "n1", "")+terminating, 120, 36).sees(" 1/3 ").doesNotSee("✓")
}

func TestAHealthyRolloutIsNotCalledStalledBetweenTwoPods(t *testing.T) {
	u := watch(t, stalledRollout(), 120, 36).press("esc")
	fresh := u.Cluster.Nodeless[0].DeepCopy()
	fresh.CreationTimestamp.Time = noon.Add(-time.Second)
	u.engine.Put(fresh)
	u.refresh().sees("default/web in progress").doesNotSee("stalled")
	u.wait(1).doesNotSee("stalled")
	u.wait(2).sees("default/web stalled", "1 rollout stalled")
}

func TestAnAnswerSaysThatItsFixWasApplied(t *testing.T) {
	u := watch(t, lab.Node("n1", "", "unschedulable: true")+lab.Node("n2", "", "")+lab.Pod("p", "nodeSelector: {kubernetes.io/hostname: n1}"), 80, 24).sees("Uncordon n1")
	u.wait(5).taint("n2", maintenance).doesNotSee("Fixed")
	node := u.Cluster.Node("n1").DeepCopy()
	node.Spec.Unschedulable = false
	u.engine.Put(node)
	u.refresh().taint("n2").sees("✓ Fixed: n1 was uncordoned at 12:00:05.").matchesGolden("fixed")
	placed := u.Selection.Pod.DeepCopy()
	placed.Spec.NodeName, placed.Status.Phase = "n1", v1.PodRunning
	u.engine.Put(placed)
	u.wait(1).sees("is on n1", "✓ Fixed: n1 was uncordoned").press("[[").doesNotSee("Fixed")
}

func TestAnOutageStaysInTheListAsItScrolls(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{})
	for range u.Cluster.Pending {
		if list := u.words(u.layout.pods); !strings.Contains(list, "! worker-6 is down") || !strings.Contains(list, "▌") || strings.Contains(list, "taint dedicated=ba…") {
			t.Fatalf("the list is %q", list)
		}
		u.press("down")
	}
	if hidden, outage := u.find("↑ "), u.find("! worker-6 is down"); hidden.Y != outage.Y+1 {
		t.Errorf("the rows that have scrolled away are not counted where they were:\n%s", u.screen())
	}
	u.click("! worker-6 is down").sees("▌! worker-6 is down", "Kubelet stopped")
}

func TestTheTotalsAddUpToTheHeadersPods(t *testing.T) {
	newUser(t, lab.Load(t, fleet(25)), 120, 36, Options{}).press("esc").sees("76 pods", "  75  │", "and 1 pod without a node")
}

func TestThereIsNoTickOnWhatIsNotInSight(t *testing.T) {
	lost := watch(t, busyPool(), 120, 36).sees("✓ No pod is Pending")
	lost.engine.SetConnection(model.Connection{LostAt: noon, Cause: "connection refused"})
	lost.refresh().sees("No pod is Pending").doesNotSee("✓ No pod is Pending")

	partial := watch(t, busyPool(), 120, 36)
	partial.engine.SetAccess(model.Pods, model.ResourceAccess{State: model.Partial, Namespace: "default"})
	partial.refresh().sees("No pod is Pending").doesNotSee("✓ No pod is Pending")
}

func TestTheListCountsNoWorkloadAsTroubleThatIsOutOfSight(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{}).sees("━ ↓ 5 ┛")
	for range len(u.Cluster.Pending) - 1 {
		u.press("down")
	}
	u.sees("↓ workloads")
}

func TestAFoldedGroupCountsTheNodesThatAreDownBeforeItsVerdict(t *testing.T) {
	u := watch(t, fleet(25), 80, 24).sees("not pool=data")
	for _, node := range model.Filter(u.Cluster.Nodes, func(node *model.Node) bool { return node.Pool == "general" }) {
		u.fail(node.Name)
	}
	if nodes := u.words(u.layout.main); !strings.Contains(nodes, "13 NotReady") || u.Selection.Answer == nil {
		t.Errorf("the nodes are %q", nodes)
	}
}

func TestAPodThatWouldBeBlockedAgainIsNotCalledFree(t *testing.T) {
	u := watch(t, lab.Node("n1", "", "unschedulable: true")+lab.Pod("p", ""), 120, 36).sees("Uncordon n1")
	placed := u.Selection.Pod.DeepCopy()
	placed.Spec.NodeName, placed.Status.Phase = "n1", v1.PodRunning
	u.engine.Put(placed)
	u.wait(1).sees("It would not be placed there now").doesNotSee("No longer blocked")
}

func TestTheListNamesItsNamespaceAtAnySize(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{})
	u.say("ns shop").sees("ns shop ━").resize(120, 36).sees("Trouble in shop")
}
