package simulate

import (
	"maps"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"
	nodetopology "k8s.io/component-helpers/node/topology"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/workload"
)

// changeNodes stores edited nodes, and has the controllers that watch nodes act on them.
func (sim *simulation) changeNodes(nodes []*v1.Node) {
	before := sim.Cluster()
	for _, node := range nodes {
		sim.fail(sim.Put(node))
	}
	sim.checkControlPlane(nodes, before)
	nodes = sim.skipEvictionInOutage(nodes, before)
	sim.forgetFailures(failedAttempt.mayGainFromTaint)
	failedInZone := map[string]int{}
	for _, node := range nodes {
		old := before.Node(node.Name)
		if old == nil {
			continue
		}
		down := model.ReadinessOf(node) == model.NotReady
		readinessChanged := down != (old.Readiness() == model.NotReady)
		taintsChanged := !equality.Semantic.DeepEqual(eviction.NoExecute(old.Node), eviction.NoExecute(node))
		var delay time.Duration
		if zone := nodetopology.GetZoneKey(node); down && readinessChanged {
			delay = time.Duration(failedInZone[zone]) * taintInterval
			failedInZone[zone]++
		}
		for _, pod := range old.Pods {
			if taintsChanged {
				sim.startTimer(sim.track(pod), node, old.Evictions[pod.UID], delay)
			}
			if readinessChanged {
				sim.update(sim.track(pod), func(pod *v1.Pod) { setReady(pod, !down) })
				sim.noteStranded(sim.track(pod), node, down)
			}
		}
	}
	sim.evictDue(0)
	sim.queueSuitedBy(nodes)
	sim.reviewNodes(model.Map(nodes, (*v1.Node).GetName), "")
}

// noteStranded marks a pod that nothing will evict from a node that has failed, or unmarks it if the node is back.
func (sim *simulation) noteStranded(tracked *trackedPod, node *v1.Node, isDown bool) {
	if sim.staying[tracked].IsDown {
		delete(sim.staying, tracked)
	}
	if !isDown || !tracked.active() || model.IsStatic(tracked.pod) || tracked.controller.Kind == "DaemonSet" {
		return
	}
	switch status, _ := eviction.Predict(node, tracked.pod); status.State {
	case model.NoEviction:
		detail := "the control plane evicts nothing in so large an outage"
		if sim.controlPlaneLost != "" {
			detail = "nothing is evicted without a control plane"
		}
		sim.staying[tracked] = model.StayingPod{IsDown: true, Detail: detail}
	case model.ToleratedForever:
		sim.staying[tracked] = model.StayingPod{IsDown: true, Detail: status.Reason()}
	default:
	}
}

// loseAgain plays the failure of a node that was down already, for the pods that are still on it.
func (sim *simulation) loseAgain(node *model.Node) {
	for _, pod := range node.Pods {
		tracked := sim.track(pod)
		sim.startTimer(tracked, node.Node, node.Evictions[pod.UID], 0)
		sim.noteStranded(tracked, node.Node, true)
		if pod.DeletionTimestamp != nil && tracked.controller.Kind == "StatefulSet" && tracked.controller.replicas() > len(tracked.controller.activePods(anyPod)) {
			sim.staying[tracked] = model.StayingPod{IsDown: true, Detail: "it cannot finish terminating while its node is down, and its StatefulSet waits for that"}
		}
	}
}

func setReady(pod *v1.Pod, ready bool) {
	pod.Status.Conditions = slices.DeleteFunc(slices.Clone(pod.Status.Conditions), func(c v1.PodCondition) bool { return c.Type == v1.PodReady })
	if ready {
		pod.Status.Phase = v1.PodRunning
	} else {
		pod.Status.Conditions = append(pod.Status.Conditions, v1.PodCondition{Type: v1.PodReady, Status: v1.ConditionFalse})
	}
}

// skipEvictionInOutage takes the NoExecute taints back off nodes that have just failed, where the node lifecycle
// controller would suspect the network and evict nothing. These are its default thresholds.
func (sim *simulation) skipEvictionInOutage(nodes []*v1.Node, before *model.Cluster) []*v1.Node {
	const unhealthyShare, largeZone = 0.55, 50
	allIn, downIn := map[string]int{}, map[string]int{}
	for _, node := range sim.Cluster().Nodes {
		if _, excluded := node.Labels["node.kubernetes.io/exclude-disruption"]; !excluded {
			zone := nodetopology.GetZoneKey(node.Node)
			allIn[zone]++
			if node.Readiness() == model.NotReady {
				downIn[zone]++
			}
		}
	}
	for i, node := range nodes {
		old := before.Node(node.Name)
		zone := nodetopology.GetZoneKey(node)
		if old == nil || old.Readiness() == model.NotReady || model.ReadinessOf(node) != model.NotReady {
			continue
		}
		switch all, down := allIn[zone], downIn[zone]; {
		case sim.controlPlaneLost != "":
		case maps.Equal(allIn, downIn):
			sim.note("With every node down, the control plane suspects its own connection and evicts nothing.")
		case down < all && down > 2 && float64(down) >= unhealthyShare*float64(all) && all <= largeZone:
			sim.note("With %d of a zone's %d nodes down, the control plane suspects the network and evicts nothing there.", down, all)
		default:
			sim.note("Times count from when a failed node is tainted. That is about 50 s after it fails, and in each zone 10 s after the node before.")
			continue
		}
		nodes[i] = node.DeepCopy()
		nodes[i].Spec.Taints = slices.DeleteFunc(nodes[i].Spec.Taints, func(t v1.Taint) bool {
			return t.Effect == v1.TaintEffectNoExecute && components.IsConditionTaint(t.Key)
		})
		sim.fail(sim.Put(nodes[i]))
	}
	return nodes
}

func (sim *simulation) addNodes(c change.Change, original *v1.Node) []string {
	taken := sets.New(model.Map(sim.Cluster().Nodes, (*model.Node).GetName)...).Insert(sim.retired...)
	added := c.NodesLike(original, taken, sim.now)
	pinning := sim.pinningLabels(original)
	for _, node := range added {
		for _, key := range pinning {
			if _, isGiven := c.Labels[key]; !isGiven {
				node.Labels[key] = node.Name
			}
		}
		sim.fail(workload.AddNodeLike(sim, node, original.Name))
	}
	sim.queueSuitedBy(added)
	names := model.Map(added, (*v1.Node).GetName)
	sim.reviewNodes(names, original.Name)
	return names
}

// pinningLabels are those by which a volume is tied to this one node, such as a driver's id for it. A zone is none, even if it has only one node.
func (sim *simulation) pinningLabels(node *v1.Node) []string {
	keys := sets.New[string]()
	for _, volume := range model.ListOf[*v1.PersistentVolume](sim, "") {
		for _, term := range ptr.Deref(ptr.Deref(volume.Spec.NodeAffinity, v1.VolumeNodeAffinity{}).Required, v1.NodeSelector{}).NodeSelectorTerms {
			for _, requirement := range term.MatchExpressions {
				if short := strings.ToLower(model.ShortKey(requirement.Key)); strings.Contains(short, "node") || strings.Contains(short, "host") {
					keys.Insert(requirement.Key)
				}
			}
		}
	}
	return model.Filter(sets.List(keys), func(key string) bool {
		sharesValue := func(other *model.Node) bool { return other.Name != node.Name && other.Labels[key] == node.Labels[key] }
		return node.Labels[key] != "" && !model.NamesPool(key) && !slices.ContainsFunc(sim.Cluster().Nodes, sharesValue)
	})
}
