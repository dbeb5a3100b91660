package replay

import (
	"context"
	"runtime"
	"slices"

	"k8s.io/client-go/util/workqueue"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// sampler looks for nodes as the scheduler does in a large cluster: it goes on where it last stopped, until enough fit.
type sampler struct{ next int }

// enoughOf is the scheduler's default for percentageOfNodesToScore.
func enoughOf(nodes int) int { return max(diagnose.FullScoringLimit, nodes*max(5, 50-nodes/125)/100) }

// narrow leaves a planned cycle a sample of the nodes that fit. If there are none, it keeps them all, for the evidence.
func (s *sampler) narrow(ctx context.Context, c *cycle) {
	total, enough := len(c.nodes), enoughOf(len(c.nodes))
	if total <= enough || c.scene.Pod.Status.NominatedNodeName != "" || slices.ContainsFunc(c.steps, step.barsAll) {
		return
	}
	nodes, infos := make([]*model.Node, 0, enough), make([]fwk.NodeInfo, 0, enough)
	rejected := make([]bool, enough)
	for left := total; left > 0 && len(nodes) < enough && ctx.Err() == nil; {
		batch := rejected[:min(left, enough)]
		workqueue.ParallelizeUntil(ctx, runtime.GOMAXPROCS(0), len(batch), func(i int) {
			batch[i] = c.profile.RunFilterPluginsWithNominatedPods(ctx, c.scene.State, c.scene.Pod, c.scene.Nodes[(s.next+i)%total]).IsRejected()
		}, workqueue.WithChunkSize(32))
		for i := 0; i < len(batch) && len(nodes) < enough; i, left, s.next = i+1, left-1, s.next+1 {
			if at := s.next % total; !batch[i] {
				nodes, infos = append(nodes, c.nodes[at]), append(infos, c.scene.Nodes[at])
			}
		}
	}
	if len(nodes) > 0 {
		c.nodes, c.scene.Nodes = nodes, infos
	}
}
