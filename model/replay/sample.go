package replay

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	v1 "k8s.io/api/core/v1"
	nodetopology "k8s.io/component-helpers/node/topology"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// FullScoringLimit is how many feasible nodes the scheduler looks for at the least before it stops.
const FullScoringLimit = 100

// sampler looks for nodes as the scheduler does. It stops at a node's first failure. In a large cluster it goes through the zones in turn,
// from where it last stopped, until enough nodes fit. While identical pods follow each other, it does not ask again what cannot have changed.
type sampler struct {
	scheduler *Scheduler
	// next is a position in the scheduler's zoneOrder.
	next int
	// last is the pod before. If it is nil, no rejection holds.
	last *v1.Pod
	// rejections are in the order of the nodes, and were given to the last pod or an identical one.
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

// stillHolds reports whether an identical pod would be refused too. Labels and taints are the node's own, and its room changes only with its generation.
func (r rejection) stillHolds(info fwk.NodeInfo) bool {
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

// excludedByPreFilter stands for the status of a node that PreFilter has ruled out, as it does for a pod that names its nodes.
var excludedByPreFilter = fwk.NewStatus(fwk.UnschedulableAndUnresolvable).WithPlugin(names.NodeAffinity)

// sampleSize is how many nodes that fit the scheduler looks for. A percentageOfNodesToScore of 0 means its default, which falls as the cluster grows.
func (p *profile) sampleSize(nodes int) int {
	percentage := cmp.Or(p.percentageOfNodesToScore, max(5, 50-nodes/125))
	return max(FullScoringLimit, nodes*percentage/100)
}

// run gives the cycle a verdict on each node of a sample that fits. If none fits, every node gets one, which may have no evidence.
func (s *sampler) run(ctx context.Context, c *cycle) {
	s.scheduler.services.shownTo = c.input.Pod
	defer func() { s.scheduler.services.shownTo = nil }()
	var shown []fwk.NodeInfo
	if !s.takesFirst {
		shown = s.counted.nodesFor(s.scheduler, c.input.Pod)
	}
	s.scheduler.lister.showing(shown, func() { c.plan(ctx) })
	if c.input.Pod.Status.NominatedNodeName != "" || slices.ContainsFunc(c.steps, step.noNodeCanPass) {
		c.judgeAll(ctx)
		return
	}
	c.first = make([]*fwk.Status, len(c.nodes))
	fitting := s.findFitting(ctx, c)
	hasError := slices.ContainsFunc(c.first, func(status *fwk.Status) bool { return status.Code() == fwk.Error })
	switch {
	case ctx.Err() != nil:
	case hasError || len(fitting) == 0 && outranksAny(c.input.Pod, s.scheduler.placedByPriority):
		// Preemption needs each failure's evidence, to tell a certain one from one that rests on missing data.
		c.judgeAll(ctx)
	case len(fitting) == 0:
		c.recordFirstFailures()
	case s.takesFirst:
		c.decision.Verdicts = []model.Verdict{{Node: c.nodes[fitting[0]], Status: model.Pass, Rank: 1}}
		c.decision.Feasible = 1
	default:
		passed := make([]model.Status, len(c.steps))
		verdicts := model.Map(fitting, func(i int) model.Verdict { return model.Verdict{Node: c.nodes[i], Status: model.Pass, Filters: passed} })
		infos := model.Map(fitting, func(i int) fwk.NodeInfo { return shown[i] })
		s.scheduler.lister.showing(shown, func() { c.scoreAndRank(ctx, infos, verdicts, make([]float64, len(verdicts))) })
	}
}

// findFitting returns the nodes' indexes, in the order of their names. It leaves the status of each node that it tried in c.first.
func (s *sampler) findFitting(ctx context.Context, c *cycle) []int {
	order := s.scheduler.zoneOrder()
	total := len(order)
	enough := c.profile.sampleSize(total)
	if s.takesFirst {
		enough = 1
	}
	s.forgetRejections(c.input.Pod, total)
	fitting := make([]int, 0, enough)
	for tried := 0; tried < total && len(fitting) < enough && ctx.Err() == nil; {
		batch := min(total-tried, batchSize(enough, len(fitting), tried))
		inParallel(ctx, batch, func(i int) {
			at := order[(s.next+i)%total]
			c.first[at] = s.filter(ctx, c, at)
		})
		for ; batch > 0 && len(fitting) < enough; batch-- {
			if at := order[s.next%total]; c.first[at].IsSuccess() {
				fitting = append(fitting, at)
			}
			s.next++
			tried++
		}
	}
	slices.Sort(fitting)
	return fitting
}

// batchSize is how many more nodes it takes to find enough, if they go on fitting as often as they have. It adds a few, to spare a further round.
func batchSize(enough, found, tried int) int {
	return (enough-found)*(tried+1)/(found+1) + enough/10
}

// zoneOrder lists the indexes of byName with one node of each zone in turn, so that a sample has all zones.
func (s *Scheduler) zoneOrder() []int {
	if s.byZone != nil {
		return s.byZone
	}
	turns := make([]int, len(s.byName))
	seen := map[string]int{}
	for i, info := range s.byName {
		zone := nodetopology.GetZoneKey(info.Node())
		turns[i] = seen[zone]
		seen[zone]++
		s.byZone = append(s.byZone, i)
	}
	slices.SortStableFunc(s.byZone, func(a, b int) int { return cmp.Compare(turns[a], turns[b]) })
	return s.byZone
}

// forgetRejections drops those that the last pod got, and this one may not.
func (s *sampler) forgetRejections(pod *v1.Pod, nodes int) {
	size := func(spec *v1.PodSpec) v1.PodSpec {
		return v1.PodSpec{Containers: spec.Containers, InitContainers: spec.InitContainers, Overhead: spec.Overhead, Resources: spec.Resources}
	}
	switch {
	case s.last == nil || len(s.rejections) != nodes || !reflect.DeepEqual(NodeRules(s.last), NodeRules(pod)):
		s.rejections = make([]rejection, nodes)
	case !reflect.DeepEqual(size(&s.last.Spec), size(&pod.Spec)):
		for i := range s.rejections {
			if status := s.rejections[i].status; status != nil && status.Plugin() == names.NodeResourcesFit {
				s.rejections[i] = rejection{}
			}
		}
	}
	s.last = pod
}

func (s *sampler) filter(ctx context.Context, c *cycle, at int) *fwk.Status {
	info := c.input.Nodes[at]
	switch {
	case !c.examines(at):
		return excludedByPreFilter
	case len(c.nominees[info.Node().Name]) > 0: // They come and go without a change to the node's generation.
		return c.profile.RunFilterPluginsWithNominatedPods(ctx, c.input.State, c.input.Pod, info)
	case s.rejections[at].stillHolds(info):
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
