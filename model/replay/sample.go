package replay

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	fwk "k8s.io/kube-scheduler/framework"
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
