package replay

import (
	"reflect"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	schedcache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// In PreFilter and in scoring, the spread and affinity plugins go through every pod of the cluster to count a few.
// A simulation would do that for each pod that it places, so it shows those plugins only the pods that they could count.

// lister is the snapshot as the plugins get it.
type lister struct {
	*schedcache.Snapshot
	// shown, unless it is nil, is listed in place of the snapshot's nodes.
	shown []fwk.NodeInfo
}

func (l *lister) NodeInfos() fwk.NodeInfoLister { return l }

func (l *lister) List() ([]fwk.NodeInfo, error) {
	if l.shown != nil {
		return l.shown, nil
	}
	return l.Snapshot.List()
}

func (l *lister) showing(nodes []fwk.NodeInfo, work func()) {
	l.shown = nodes
	defer func() { l.shown = nil }()
	work()
}

// nodeWithSomePods is a node that lists only some of its pods. Its sums still include them all.
type nodeWithSomePods struct {
	fwk.NodeInfo
	pods       []fwk.PodInfo
	generation int64
}

func (n *nodeWithSomePods) GetPods() []fwk.PodInfo { return n.pods }

// countedPods keeps the nodes as they were last shown, since the next pod is mostly a replica of the last.
type countedPods struct {
	selectors []workload.PodSelector
	nodes     []nodeWithSomePods
	shown     []fwk.NodeInfo
}

// nodesFor gives the nodes in the order of their names, each with at least the pods that a pod's rules count.
func (c *countedPods) nodesFor(s *Scheduler, pod *v1.Pod) []fwk.NodeInfo {
	selectors := s.selectorsOf(pod)
	if len(workload.PreferredPodTerms(pod)) > 0 || slices.ContainsFunc(selectors, func(selector workload.PodSelector) bool { return selector.Namespaces == nil }) {
		return s.byName // With preferred terms, the plugin reads the other pods' terms from the same list.
	}
	if len(c.nodes) != len(s.byName) || !reflect.DeepEqual(selectors, c.selectors) {
		c.selectors = selectors
		c.rebuild(s)
	}
	for i, info := range s.byName {
		if node := &c.nodes[i]; node.NodeInfo != info || node.generation != info.GetGeneration() {
			pods := model.Filter(info.GetPods(), func(other fwk.PodInfo) bool { return workload.AnyMatches(selectors, other.GetPod()) })
			*node = nodeWithSomePods{info, pods, info.GetGeneration()}
		}
	}
	return c.shown
}

// rebuild looks the counted pods up, and does not go through the others.
func (c *countedPods) rebuild(s *Scheduler) {
	if len(c.nodes) != len(s.byName) {
		c.nodes = make([]nodeWithSomePods, len(s.byName))
		c.shown = make([]fwk.NodeInfo, len(s.byName))
	}
	for i, info := range s.byName {
		c.nodes[i] = nodeWithSomePods{NodeInfo: info, generation: info.GetGeneration()}
		c.shown[i] = &c.nodes[i]
	}
	byName := func(node fwk.NodeInfo, name string) int { return strings.Compare(node.Node().Name, name) }
	counted := sets.New[*v1.Pod]()
	for _, selector := range c.selectors {
		for _, namespace := range selector.Namespaces {
			counted.Insert(s.placedPods.Candidates(namespace, selector.Labels)...)
		}
	}
	for other := range counted {
		if i, found := slices.BinarySearchFunc(s.byName, other.Spec.NodeName, byName); found {
			c.nodes[i].pods = append(c.nodes[i].pods, &framework.PodInfo{Pod: other})
		}
	}
}

// selectorsOf has those of a pod's spread, be it the default one, and of its required affinity and anti-affinity.
func (s *Scheduler) selectorsOf(pod *v1.Pod) []workload.PodSelector {
	selectors := workload.SpreadSelectors(pod)
	if selectors == nil {
		core, apps := s.factory.Core().V1(), s.factory.Apps().V1()
		siblings := helper.DefaultSelector(pod, core.Services().Lister(), core.ReplicationControllers().Lister(), apps.ReplicaSets().Lister(), apps.StatefulSets().Lister())
		if !siblings.Empty() {
			selectors = append(selectors, workload.PodSelector{Namespaces: []string{pod.Namespace}, Labels: siblings})
		}
	}
	return append(selectors, workload.TermSelectors(pod, workload.RequiredPodTerms(pod))...)
}

// allPlacedPods yields the stored pods that name a node.
func (s *Scheduler) allPlacedPods(yield func(*v1.Pod) bool) {
	for _, item := range s.informers[model.Pods].GetIndexer().List() {
		if pod := item.(*v1.Pod); pod.Spec.NodeName != "" && !yield(pod) {
			return
		}
	}
}
