package replay

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	fwk "k8s.io/kube-scheduler/framework"
	schedcache "k8s.io/kubernetes/pkg/scheduler/backend/cache"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// sampler looks for nodes as the scheduler does in a large cluster: it goes on where it last stopped, until enough fit.
// While like pods follow each other, it spares the plugins work that cannot come out differently.
type sampler struct {
	lister *lister
	next   int
	last   *v1.Pod
	// These are in the order of the nodes. rejected has those whose labels or taints have turned such a pod away.
	rejected       []*v1.Node
	namespaceNodes namespaceNodes
}

// sampleSize is the scheduler's default for percentageOfNodesToScore.
func sampleSize(nodes int) int {
	return max(diagnose.FullScoringLimit, nodes*max(5, 50-nodes/125)/100)
}

// plan plans a cycle, and leaves it a sample of the nodes that fit. If there are none, it keeps them all, for the evidence.
func (s *sampler) plan(ctx context.Context, c *cycle) {
	pod, total := c.input.Pod, len(c.nodes)
	if total <= sampleSize(total) || pod.Status.NominatedNodeName != "" {
		c.plan(ctx)
		return
	}
	alike := areAlike(s.last, pod) && len(s.rejected) == total
	if !alike {
		s.rejected, s.namespaceNodes = make([]*v1.Node, total), nil
	}
	if alike && countsOnlyOwnNamespace(pod) {
		s.lister.showing(s.namespaceNodes.on(ctx, c.input.Nodes, pod.Namespace), func() { c.plan(ctx) })
	} else {
		c.plan(ctx)
	}
	s.last = pod
	if !slices.ContainsFunc(c.steps, step.failsAllNodes) {
		s.narrow(ctx, c)
	}
}

func areAlike(a, b *v1.Pod) bool {
	rules := func(pod *v1.Pod) v1.PodSpec {
		return v1.PodSpec{SchedulerName: pod.Spec.SchedulerName, NodeSelector: pod.Spec.NodeSelector, Affinity: pod.Spec.Affinity, Tolerations: pod.Spec.Tolerations}
	}
	return a != nil && a.Namespace == b.Namespace && equality.Semantic.DeepEqual(rules(a), rules(b))
}

func (s *sampler) narrow(ctx context.Context, c *cycle) {
	total, enough := len(c.nodes), sampleSize(len(c.nodes))
	nodes, infos := make([]*model.Node, 0, enough), make([]fwk.NodeInfo, 0, enough)
	rejected := make([]bool, enough)
	for left := total; left > 0 && len(nodes) < enough && ctx.Err() == nil; {
		// As many as should do, if nodes go on fitting as often as they have. A few more spare a further round.
		likely := (enough-len(nodes))*(total-left+1)/(len(nodes)+1) + enough/10
		batch := rejected[:min(left, enough, likely)]
		inParallel(ctx, len(batch), func(i int) { batch[i] = s.rejects(ctx, c, (s.next+i)%total) })
		for i := 0; i < len(batch) && len(nodes) < enough; i, left, s.next = i+1, left-1, s.next+1 {
			if at := s.next % total; !batch[i] {
				nodes, infos = append(nodes, c.nodes[at]), append(infos, c.input.Nodes[at])
			}
		}
	}
	if len(nodes) > 0 {
		c.nodes, c.input.Nodes = nodes, infos
	}
}

func (s *sampler) rejects(ctx context.Context, c *cycle, at int) bool {
	node := c.nodes[at].Node
	if s.rejected[at] == node {
		return true
	}
	run := c.profile.RunFilterPluginsWithNominatedPods
	if len(c.nominees[node.Name]) == 0 { // The framework would only call this, after making a logger that costs nearly as much.
		run = c.profile.RunFilterPlugins
	}
	status := run(ctx, c.input.State, c.input.Pod, c.input.Nodes[at])
	if status.IsRejected() && (status.Plugin() == names.NodeAffinity || status.Plugin() == names.TaintToleration) {
		s.rejected[at] = node
	}
	return status.IsRejected()
}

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
