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
func (p *simulation) reviewNodes(names []string, like string) {
	for _, set := range p.candidates(model.DaemonSets) {
		g := p.controllerOf(model.RefOf(set))
		g.review.Insert(names...)
		if like != "" && g.hosts.Has(like) {
			g.hosts.Insert(names...)
		}
		p.dirty[g] = true
	}
}

func (p *simulation) runDaemonSet(g *controller, set *appsv1.DaemonSet) {
	if g.Inferred { // Its template has the affinity to one node that the controller gave the pod.
		set = set.DeepCopy()
		set.Spec.Template.Spec.Affinity = nil
	}
	onNode := map[string][]*trackedPod{}
	for _, m := range g.pods {
		onNode[targetOf(m.pod)] = append(onNode[targetOf(m.pod)], m)
	}
	for _, name := range sets.List(g.review) {
		var run, keep bool
		if node := model.Find[*v1.Node](p, "", name); node != nil && (!g.Inferred || g.hosts.Has(name)) {
			run, keep = daemon.NodeShouldRunDaemonPod(klog.Logger{}, node, set)
		}
		for _, m := range onNode[name] {
			if !keep && m.active() {
				p.leave(m, model.LeavesByScaling, "its DaemonSet no longer wants a pod there")
			}
		}
		if !run || onNode[name] != nil || p.create(g, g.revision, podIdentity{node: name}) {
			g.review.Delete(name)
		}
	}
	if g.rolled && set.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType && !p.dirty[g] {
		p.rollDaemonSet(g, set, onNode)
	}
}

// rollDaemonSet takes one step of a rolling update.
func (p *simulation) rollDaemonSet(g *controller, set *appsv1.DaemonSet, onNode map[string][]*trackedPod) {
	// These fail only for numbers that validation refuses.
	surge, _ := daemonutil.SurgeCount(set, len(onNode))
	allowance, _ := daemonutil.UnavailableCount(set, len(onNode))
	allowance = max(1, surge, allowance)
	var outdated []*trackedPod
	for _, name := range slices.Sorted(maps.Keys(onNode)) {
		first, last := onNode[name][0], onNode[name][len(onNode[name])-1]
		switch {
		case first != last && last.ready():
			p.retire(first, model.LeavesByRollout)
		case first == last && !g.isCurrent(first) && first.active() && !first.ready():
			p.retire(first, model.LeavesByRollout)
			allowance--
		case !last.ready():
			allowance--
		case !g.isCurrent(last):
			outdated = append(outdated, last)
		}
	}
	for _, m := range outdated[:max(0, min(allowance, len(outdated)))] {
		if surge > 0 {
			p.create(g, g.revision, podIdentity{node: targetOf(m.pod)})
		} else {
			p.retire(m, model.LeavesByRollout)
		}
	}
}
