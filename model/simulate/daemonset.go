package simulate

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/controller/daemon"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"

	"github.com/whynode-tui/whynode/model"
)

// targetOf is the node that a pod is on, or that a DaemonSet made it for.
func targetOf(pod *v1.Pod) string {
	name, _ := daemonutil.GetTargetNodeName(pod)
	return name
}

// reviewNodes has every DaemonSet look at some nodes again. like is the node that new ones are copies of, or empty.
func (sim *simulation) reviewNodes(names []string, like string) {
	for _, set := range sim.candidates(model.DaemonSets) {
		ctrl := sim.controllerOf(model.AsWorkload(set))
		ctrl.review.Insert(names...)
		if like != "" && ctrl.hosts.Has(like) {
			ctrl.hosts.Insert(names...)
		}
		sim.dirty[ctrl] = true
	}
}

func (sim *simulation) runDaemonSet(ctrl *controller, set *appsv1.DaemonSet) {
	if ctrl.Inferred { // Its template has the affinity to one node that the controller gave the pod.
		set = set.DeepCopy()
		set.Spec.Template.Spec.Affinity = nil
	}
	onNode := map[string][]*trackedPod{}
	for _, tracked := range ctrl.pods {
		onNode[targetOf(tracked.pod)] = append(onNode[targetOf(tracked.pod)], tracked)
	}
	for _, name := range sets.List(ctrl.review) {
		var run, keep bool
		if node := model.Find[*v1.Node](sim, "", name); node != nil && (!ctrl.Inferred || ctrl.hosts.Has(name)) {
			run, keep = daemon.NodeShouldRunDaemonPod(klog.Logger{}, node, set)
		}
		for _, tracked := range onNode[name] {
			if !keep && tracked.active() {
				sim.leave(tracked, model.LeavesByScaling, "its DaemonSet no longer wants a pod there")
			}
		}
		if !run || onNode[name] != nil || sim.create(ctrl, ctrl.revision, podIdentity{node: name}) {
			ctrl.review.Delete(name)
		}
	}
	if ctrl.rolled && set.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType && !sim.dirty[ctrl] {
		sim.rollDaemonSet(ctrl, set, onNode)
	}
}

// rollDaemonSet takes one step of a rolling update.
func (sim *simulation) rollDaemonSet(ctrl *controller, set *appsv1.DaemonSet, onNode map[string][]*trackedPod) {
	// These fail only for numbers that validation refuses.
	surge, _ := daemonutil.SurgeCount(set, len(onNode))
	allowance, _ := daemonutil.UnavailableCount(set, len(onNode))
	allowance = max(1, surge, allowance)
	var outdated []*trackedPod
	for _, name := range slices.Sorted(maps.Keys(onNode)) {
		first, last := onNode[name][0], onNode[name][len(onNode[name])-1]
		switch {
		case first != last && last.ready():
			sim.retire(first, model.LeavesByRollout)
		case first == last && !ctrl.isCurrent(first) && first.active() && !first.ready():
			sim.retire(first, model.LeavesByRollout)
			allowance--
		case !last.ready():
			allowance--
		case !ctrl.isCurrent(last):
			outdated = append(outdated, last)
		}
	}
	for _, tracked := range outdated[:max(0, min(allowance, len(outdated)))] {
		if surge > 0 {
			sim.create(ctrl, ctrl.revision, podIdentity{node: targetOf(tracked.pod)})
		} else {
			sim.retire(tracked, model.LeavesByRollout)
		}
	}
}
