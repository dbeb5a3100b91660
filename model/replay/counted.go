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
// A simulation would do that for each pod that it places, so it shows those plugins only the pods that they could count:
// those that the pod's rules may match, and those with an affinity or anti-affinity that may match the pod.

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

func (l *lister) HavePodsWithAffinityList() ([]fwk.NodeInfo, error) {
	return l.shownWithTerms(l.Snapshot.HavePodsWithAffinityList())
}

func (l *lister) HavePodsWithRequiredAntiAffinityList() ([]fwk.NodeInfo, error) {
	return l.shownWithTerms(l.Snapshot.HavePodsWithRequiredAntiAffinityList())
}

func (l *lister) HavePodsWithRequiredNonHostScopedAntiAffinityList() ([]fwk.NodeInfo, error) {
	return l.shownWithTerms(l.Snapshot.HavePodsWithRequiredNonHostScopedAntiAffinityList())
}

// shownWithTerms stands in for one of the snapshot's lists of nodes whose pods have terms. The plugin passes over the terms of other kinds.
func (l *lister) shownWithTerms(listed []fwk.NodeInfo, err error) ([]fwk.NodeInfo, error) {
	if l.shown == nil || len(listed) == 0 {
		return listed, err
	}
	return model.Filter(l.shown, func(node fwk.NodeInfo) bool { return len(node.GetPodsWithAffinity()) > 0 }), err
}

func (l *lister) showing(nodes []fwk.NodeInfo, work func()) {
	l.shown = nodes
	defer func() { l.shown = nil }()
	work()
}

// nodeWithSomePods is a node that lists only some of its pods. Its sums still include them all.
type nodeWithSomePods struct {
	fwk.NodeInfo
	// withTerms are those of pods that have an affinity or anti-affinity which may match.
	pods, withTerms []fwk.PodInfo
	generation      int64
}

func (n *nodeWithSomePods) GetPods() []fwk.PodInfo { return n.pods }

func (n *nodeWithSomePods) GetPodsWithAffinity() []fwk.PodInfo { return n.withTerms }

func (n *nodeWithSomePods) GetPodsWithRequiredAntiAffinity() []fwk.PodInfo { return n.withTerms }

// countedPods keeps the nodes as they were last shown, since the next pod is mostly a replica of the last.
type countedPods struct {
	// selectors are the last pod's, and labels those of its labels that other pods' terms ask for.
	selectors []workload.PodSelector
	labels    sets.Set[workload.PodLabel]
	nodes     []nodeWithSomePods
	shown     []fwk.NodeInfo
}

// nodesFor gives the nodes in the order of their names, each with at least the pods that count for a pod.
func (c *countedPods) nodesFor(s *Scheduler, pod *v1.Pod) []fwk.NodeInfo {
	selectors := append(s.selectorsOf(pod), workload.TermSelectors(pod, workload.PreferredPodTerms(pod))...)
	if slices.ContainsFunc(selectors, func(selector workload.PodSelector) bool { return selector.Namespaces == nil }) {
		return s.byName
	}
	labels := s.placedPodsByTerm().LabelsOf(pod)
	withTerms := s.placedPodsByTerm().Under(labels)
	if len(c.nodes) != len(s.byName) || !labels.Equal(c.labels) || !reflect.DeepEqual(selectors, c.selectors) {
		c.selectors = selectors
		c.labels = labels
		c.rebuild(s, withTerms)
	}
	hasTerm := func(other fwk.PodInfo) bool {
		return slices.ContainsFunc(withTerms, func(pods sets.Set[*v1.Pod]) bool { return pods.Has(other.GetPod()) })
	}
	for i, info := range s.byName {
		if node := &c.nodes[i]; node.NodeInfo != info || node.generation != info.GetGeneration() {
			pods := model.Filter(info.GetPods(), func(other fwk.PodInfo) bool { return hasTerm(other) || workload.AnyMatches(selectors, other.GetPod()) })
			*node = nodeWithSomePods{info, pods, model.Filter(pods, hasTerm), info.GetGeneration()}
		}
	}
	return c.shown
}

// rebuild looks the counted pods up, and does not go through the others.
// It leaves the nodes of the pods with terms to be read again, since a node's own list has those terms parsed.
func (c *countedPods) rebuild(s *Scheduler, withTerms []sets.Set[*v1.Pod]) {
	if len(c.nodes) != len(s.byName) {
		c.nodes = make([]nodeWithSomePods, len(s.byName))
		c.shown = make([]fwk.NodeInfo, len(s.byName))
	}
	for i, info := range s.byName {
		c.nodes[i] = nodeWithSomePods{NodeInfo: info, generation: info.GetGeneration()}
		c.shown[i] = &c.nodes[i]
	}
	nodeOf := func(pod *v1.Pod) (i int, found bool) {
		return slices.BinarySearchFunc(s.byName, pod.Spec.NodeName, func(node fwk.NodeInfo, name string) int { return strings.Compare(node.Node().Name, name) })
	}
	counted := sets.New[*v1.Pod]()
	for _, selector := range c.selectors {
		for _, namespace := range selector.Namespaces {
			counted.Insert(s.placedPods.Candidates(namespace, selector.Labels)...)
		}
	}
	for other := range counted {
		if i, found := nodeOf(other); found {
			c.nodes[i].pods = append(c.nodes[i].pods, &framework.PodInfo{Pod: other})
		}
	}
	for _, pods := range withTerms {
		for other := range pods {
			if i, found := nodeOf(other); found {
				c.nodes[i].NodeInfo = nil
			}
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
