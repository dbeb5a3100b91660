package replay

import (
	"context"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	schedcache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
)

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

// namespaceNodes spares each replica's spread a walk over the pods of all other namespaces.
type namespaceNodes []namespaceNode

// namespaceNode is a node with only the pods of one namespace, which are all that a spread counts.
type namespaceNode struct {
	fwk.NodeInfo
	generation int64
	pods       []fwk.PodInfo
}

func (n *namespaceNode) GetPods() []fwk.PodInfo { return n.pods }

// countsOnlyOwnNamespace is true of a pod for which only its spread looks at every pod in PreFilter.
func countsOnlyOwnNamespace(pod *v1.Pod) bool {
	return len(pod.Spec.TopologySpreadConstraints) > 0 && len(fwk.GetPodAffinityTerms(pod.Spec.Affinity))+len(fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity)) == 0
}

// on looks again only at the nodes that have changed since its last call.
func (all *namespaceNodes) on(ctx context.Context, nodes []fwk.NodeInfo, namespace string) []fwk.NodeInfo {
	if *all == nil {
		*all = make(namespaceNodes, len(nodes))
	}
	narrowed := make([]fwk.NodeInfo, len(nodes))
	inParallel(ctx, len(nodes), func(i int) {
		n := &(*all)[i]
		if n.NodeInfo != nodes[i] || n.generation != nodes[i].GetGeneration() {
			*n = namespaceNode{NodeInfo: nodes[i], generation: nodes[i].GetGeneration()}
			for _, info := range nodes[i].GetPods() {
				if info.GetPod().Namespace == namespace {
					n.pods = append(n.pods, info)
				}
			}
		}
		narrowed[i] = n
	})
	if ctx.Err() != nil { // Some were left out.
		return nodes
	}
	return narrowed
}
