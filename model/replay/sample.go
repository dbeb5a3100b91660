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

// sampler looks for nodes as the scheduler does. It stops at a node's first failure, and in a large cluster it goes on
// where it last stopped, until enough nodes fit. While like pods follow each other, it does not ask again what cannot have changed.
type sampler struct {
	scheduler *Scheduler
	next      int
	last      *v1.Pod
	// rejections are in the order of the nodes, and were given to the last pod or one like it.
	rejections []rejection
	counted    countedPods
	// takesFirst means that one node is enough, so that none is scored.
	takesFirst bool
}

// rejection is a filter's refusal of a node in a certain state.
type rejection struct {
	status     *fwk.Status
	node       *v1.Node
	generation int64
}

// stands reports whether a like pod would be refused too. Labels and taints are the node's own, and its room changes only with its generation.
func (r rejection) stands(info fwk.NodeInfo) bool {
	if r.node != info.Node() {
		return false
	}
	switch r.status.Plugin() {
	case names.NodeUnschedulable, names.NodeAffinity, names.TaintToleration:
		return true
	case names.NodeResourcesFit:
		return r.generation == info.GetGeneration()
	default:
		return false
	}
}

// passedOver stands for the status of a node that PreFilter has ruled out, as it does for a pod that names its nodes.
var passedOver = fwk.NewStatus(fwk.UnschedulableAndUnresolvable).WithPlugin(names.NodeAffinity)

// sampleSize is the scheduler's default for percentageOfNodesToScore.
func sampleSize(nodes int) int {
	return max(diagnose.FullScoringLimit, nodes*max(5, 50-nodes/125)/100)
}

// run gives the cycle a verdict on each node of a sample that fits. If none fits, every node gets one, which may have no evidence.
func (s *sampler) run(ctx context.Context, c *cycle) {
	shown := c.input.Nodes
	if !s.takesFirst {
		shown = s.counted.nodesFor(s.scheduler, c.input.Pod)
	}
	s.scheduler.lister.showing(shown, func() { c.plan(ctx) })
	if c.input.Pod.Status.NominatedNodeName != "" || slices.ContainsFunc(c.steps, step.failsAllNodes) {
		c.judgeAll(ctx)
		return
	}
	c.first = make([]*fwk.Status, len(c.nodes))
	fitting := s.findFitting(ctx, c)
	hasError := slices.ContainsFunc(c.first, func(status *fwk.Status) bool { return status.Code() == fwk.Error })
	switch {
	case ctx.Err() != nil:
	case hasError || len(fitting) == 0 && outranksAny(c.input.Pod, s.scheduler.placedByPriority): // It preempts only where each failure is certain.
		c.judgeAll(ctx)
	case len(fitting) == 0:
		c.recordFirstFailures()
	case s.takesFirst:
		c.decision.Verdicts, c.decision.Feasible = []model.Verdict{{Node: c.nodes[fitting[0]], Status: model.Pass, Rank: 1}}, 1
	default:
		passed := make([]model.Status, len(c.steps))
		verdicts := model.Map(fitting, func(i int) model.Verdict { return model.Verdict{Node: c.nodes[i], Status: model.Pass, Filters: passed} })
		infos := model.Map(fitting, func(i int) fwk.NodeInfo { return shown[i] })
		s.scheduler.lister.showing(shown, func() { c.scoreAndRank(ctx, infos, verdicts, make([]float64, len(verdicts))) })
	}
}

// findFitting returns the nodes' indexes. It leaves the status of each node that it tried in c.first.
func (s *sampler) findFitting(ctx context.Context, c *cycle) []int {
	total, enough := len(c.nodes), sampleSize(len(c.nodes))
	s.forgetRejections(c.input.Pod, total)
	if s.takesFirst {
		enough = 1
	} else if total <= enough {
		s.next = 0
	}
	fitting := make([]int, 0, enough)
	for left := total; left > 0 && len(fitting) < enough && ctx.Err() == nil; {
		// As many as should do, if nodes go on fitting as often as they have. A few more spare a further round.
		likely := (enough-len(fitting))*(total-left+1)/(len(fitting)+1) + enough/10
		batch := min(left, likely)
		inParallel(ctx, batch, func(i int) {
			at := (s.next + i) % total
			c.first[at] = s.filter(ctx, c, at)
		})
		for ; batch > 0 && len(fitting) < enough; batch-- {
			if at := s.next % total; c.first[at].IsSuccess() {
				fitting = append(fitting, at)
			}
			s.next++
			left--
		}
	}
	return fitting
}

// forgetRejections drops those that the last pod got, and this one may not.
func (s *sampler) forgetRejections(pod *v1.Pod, nodes int) {
	rules := func(spec *v1.PodSpec) v1.PodSpec {
		return v1.PodSpec{SchedulerName: spec.SchedulerName, NodeSelector: spec.NodeSelector, Affinity: spec.Affinity, Tolerations: spec.Tolerations}
	}
	size := func(spec *v1.PodSpec) v1.PodSpec {
		return v1.PodSpec{Containers: spec.Containers, InitContainers: spec.InitContainers, Overhead: spec.Overhead, Resources: spec.Resources}
	}
	switch {
	case s.last == nil || len(s.rejections) != nodes || !equality.Semantic.DeepEqual(rules(&s.last.Spec), rules(&pod.Spec)):
		s.rejections = make([]rejection, nodes)
	case !equality.Semantic.DeepEqual(size(&s.last.Spec), size(&pod.Spec)):
		for i := range s.rejections {
			s.rejections[i].generation = 0
		}
	}
	s.last = pod
}

func (s *sampler) filter(ctx context.Context, c *cycle, at int) *fwk.Status {
	info := c.input.Nodes[at]
	switch {
	case !c.examines(at):
		return passedOver
	case len(c.nominees[info.Node().Name]) > 0: // They come and go without a change to the node's generation.
		return c.profile.RunFilterPluginsWithNominatedPods(ctx, c.input.State, c.input.Pod, info)
	case s.rejections[at].stands(info):
		return s.rejections[at].status
	}
	status := c.profile.RunFilterPlugins(ctx, c.input.State, c.input.Pod, info)
	if status.IsRejected() {
		s.rejections[at] = rejection{status, info.Node(), info.GetGeneration()}
	}
	return status
}

// recordFirstFailures gives each node a verdict that names the first filter that it fails, and no reason.
func (c *cycle) recordFirstFailures() {
	failures := make([]model.FilterFailure, len(c.nodes))
	c.decision.Verdicts = make([]model.Verdict, len(c.nodes))
	for i, node := range c.nodes {
		failures[i].Filter = max(0, slices.Index(c.decision.Filters, model.Plugin(c.first[i].Plugin())))
		c.decision.Verdicts[i] = model.Verdict{Node: node, Status: model.Fail, Failures: failures[i : i+1]}
	}
}
