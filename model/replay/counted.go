package replay

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	schedcache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"
	"k8s.io/utils/ptr"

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
	pods []fwk.PodInfo
}

func (n *nodeWithSomePods) GetPods() []fwk.PodInfo { return n.pods }

// nodesAsCountedBy gives the nodes in the order of their names, each with at least the pods that a pod's rules count.
func (s *Scheduler) nodesAsCountedBy(pod *v1.Pod) []fwk.NodeInfo {
	selectors := s.selectorsOf(pod)
	if hasPreferredPodTerms(pod) || slices.ContainsFunc(selectors, func(selector workload.PodSelector) bool { return selector.Namespaces == nil }) {
		return s.byName // With preferred terms, the plugin reads the other pods' terms from the same list.
	}
	var counted []*v1.Pod
	for _, selector := range selectors {
		for _, namespace := range selector.Namespaces {
			counted = append(counted, s.placedPods.Candidates(namespace, selector.Labels)...)
		}
	}
	if len(selectors) > 1 || len(selectors) == 1 && len(selectors[0].Namespaces) > 1 { // No pod may count twice.
		counted = sets.New(counted...).UnsortedList()
	}
	nodes := make([]nodeWithSomePods, len(s.byName))
	for _, other := range counted {
		i, found := slices.BinarySearchFunc(s.byName, other.Spec.NodeName, func(node fwk.NodeInfo, name string) int { return strings.Compare(node.Node().Name, name) })
		if found {
			nodes[i].pods = append(nodes[i].pods, &framework.PodInfo{Pod: other})
		}
	}
	shown := make([]fwk.NodeInfo, len(nodes))
	for i := range nodes {
		nodes[i].NodeInfo = s.byName[i]
		shown[i] = &nodes[i]
	}
	return shown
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
	terms := slices.Concat(fwk.GetPodAffinityTerms(pod.Spec.Affinity), fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity))
	return append(selectors, workload.TermSelectors(pod, terms)...)
}

func hasPreferredPodTerms(pod *v1.Pod) bool {
	affinity := ptr.Deref(pod.Spec.Affinity, v1.Affinity{})
	return len(ptr.Deref(affinity.PodAffinity, v1.PodAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution) > 0 ||
		len(ptr.Deref(affinity.PodAntiAffinity, v1.PodAntiAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution) > 0
}

// allPlacedPods yields the stored pods that name a node.
func (s *Scheduler) allPlacedPods(yield func(*v1.Pod) bool) {
	for _, item := range s.informers[model.Pods].GetIndexer().List() {
		if pod := item.(*v1.Pod); pod.Spec.NodeName != "" && !yield(pod) {
			return
		}
	}
}
