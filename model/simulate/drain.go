package simulate

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// drain does what kubectl does once it has cordoned a node.
func (sim *simulation) drain(node *model.Node, force bool) {
	var bare, scratch []string
	for _, pod := range node.Pods {
		tracked := sim.track(pod)
		switch {
		case model.IsStatic(pod):
			sim.staying[tracked] = model.StayingPod{Detail: "it is a static pod, which a drain leaves alone"}
		case tracked.controller.Kind == "DaemonSet" && metav1.GetControllerOfNoCopy(pod).APIVersion == appsv1.SchemeGroupVersion.String():
			sim.staying[tracked] = model.StayingPod{Detail: "it belongs to a DaemonSet, which a drain leaves alone"}
		case !tracked.active():
			sim.awaited = append(sim.awaited, tracked)
		default:
			sim.drains = append(sim.drains, tracked)
			sim.assumeNone("a disruption budget may block the drain", pod.Namespace, model.DisruptionBudgets)
			if tracked.controller.Kind == "Pod" && !force {
				bare = append(bare, model.KeyOf(pod).String())
			}
			if slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.EmptyDir != nil }) {
				scratch = append(scratch, model.KeyOf(pod).String())
			}
		}
	}
	if bare != nil {
		sim.note("kubectl drains %s only with --force, since nothing would replace %s. The forecast assumes it.", node.Name, prose.List(bare, 3))
	}
	if scratch != nil {
		sim.note("kubectl drains %s only with --delete-emptydir-data, for the emptyDir of %s. The forecast assumes it.", node.Name, prose.List(scratch, 3))
	}
}

// giveUpDrains ends the drains that are still blocked when a step has settled. No later step undoes that: the user would never have got to it safely.
func (sim *simulation) giveUpDrains() {
	var blocked []model.StayingPod
	isBlocked := sets.New[types.UID]()
	for _, tracked := range sim.drains {
		if sim.err == nil && !isBlocked.Has(tracked.pod.UID) {
			blocked = append(blocked, sim.evictionRefusal(tracked))
			isBlocked.Insert(tracked.pod.UID)
			delete(sim.staying, tracked)
		}
	}
	for _, tracked := range sim.awaited {
		if detail := sim.whyNeverGone(tracked); detail != "" && !isBlocked.Has(tracked.pod.UID) {
			blocked = append(blocked, model.StayingPod{Pod: tracked.pod, BlocksDrain: true, Detail: detail})
			isBlocked.Insert(tracked.pod.UID)
		}
	}
	sim.blocked = slices.DeleteFunc(sim.blocked, func(earlier model.StayingPod) bool { return isBlocked.Has(earlier.Pod.UID) })
	sim.blocked = append(sim.blocked, blocked...)
	sim.drains = nil
	sim.awaited = nil
}

// whyNeverGone is a clause on a terminating pod that kubectl drain would wait for without end, or empty.
func (sim *simulation) whyNeverGone(tracked *trackedPod) string {
	node := sim.Nodes().Node(tracked.pod.Spec.NodeName)
	switch {
	case tracked.gone || node == nil:
		return ""
	case node.Readiness() == model.NotReady:
		return "it stays terminating while its node is down, and kubectl waits for it unless you add --skip-wait-for-delete-timeout"
	case sim.now.Sub(tracked.pod.DeletionTimestamp.Time) > replay.Overdue:
		return "it stays terminating until its finalizer " + prose.List(tracked.pod.Finalizers, 2) + " is lifted"
	default:
		return ""
	}
}

// evictDrained tries each eviction once more, as kubectl does for as long as it runs.
func (sim *simulation) evictDrained() {
	cluster := sim.Nodes()
	clear(sim.budgets.allowances)
	sim.drains = slices.DeleteFunc(sim.drains, func(tracked *trackedPod) bool {
		if node := cluster.Node(tracked.pod.Spec.NodeName); !tracked.active() || node == nil || !node.Spec.Unschedulable {
			return true
		}
		if !sim.admitEviction(tracked) {
			return false
		}
		sim.leave(tracked, model.LeavesByDrain, "evicted by the drain")
		sim.awaited = append(sim.awaited, tracked)
		return true
	})
}
