package replay

import (
	"context"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
)

// gatedMessage is what the API server writes on a gated pod, which the scheduler never touches.
const gatedMessage = "Scheduling is blocked due to non-empty scheduling gates"

// otherScheduler heads the filter that stands for a scheduler which cannot be replayed.
const otherScheduler model.Plugin = "OtherScheduler"

// decide runs one cycle. pod is stored, or a copy of it without its nodeName. It does not set the cause.
// Without a sampler it judges every node.
func (s *Scheduler) decide(ctx context.Context, cluster *model.Cluster, stored, pod *v1.Pod, sampler *sampler) (*cycle, error) {
	c := s.newCycle(ctx, cluster, pod, &model.Decision{Pod: stored, Cluster: cluster})
	if err := recoverWorkerPanics(ctx, func(ctx context.Context) { c.run(ctx, sampler) }); err != nil {
		return nil, err
	}
	if ctx.Err() != nil { // The plugins stop short without saying so.
		return nil, ctx.Err()
	}
	c.decision.Outcome, c.decision.Message = c.outcome(stored)
	return c, nil
}

// cycle is one scheduling cycle, up to the choice of a node.
type cycle struct {
	profile      *profile
	input        *rules.CycleInput
	nodes        []*model.Node // in the order of input.Nodes
	nominees     nominees
	decision     *model.Decision
	release      release
	releaseNote  string
	unreplayable []unreplayable
	// cannotRun is set if no filter's result would mean anything.
	cannotRun rules.Reason

	// usesOtherScheduler means that the pod is another scheduler's, so that the filters decide nothing.
	usesOtherScheduler bool
	steps              []step
	preFilter          preFilterResult
	// first holds, for each node, the status at which the scheduler would have stopped.
	first []*fwk.Status
	gated bool
	// aborted means that a plugin's error would have ended the real cycle.
	aborted bool
}

func (s *Scheduler) newCycle(ctx context.Context, cluster *model.Cluster, pod *v1.Pod, decision *model.Decision) *cycle {
	c := &cycle{
		profile: s.profileOf(pod), nodes: cluster.Nodes, nominees: s.nominees, decision: decision,
		release: s.release, releaseNote: s.releaseNote, unreplayable: s.release.unreplayable(pod, s.features),
		input: &rules.CycleInput{
			Context: ctx, Pod: pod, Now: cluster.Origin.Now(s.now()), Nodes: s.byName, State: framework.NewCycleState(),
			Informers: s.factory, Objects: s, Devices: s.devices, Features: s.features, Access: cluster.Access,
		},
	}
	c.input.AddedAffinity = c.profile.addedAffinity
	c.input.NoPodSelectsNamespaces = s.selectingNamespaces == 0
	for _, external := range c.profile.external {
		if external.filters && external.concerns(pod) {
			c.unreplayable = append(c.unreplayable, external.unreplayable())
		}
	}
	if name := pod.Spec.SchedulerName; s.profiles[name] == nil {
		unknown := rules.Unknown{
			Short:  "scheduler " + name,
			Clause: fmt.Sprintf("the pod asks for the scheduler %s, whose rules whynode does not have (--scheduler-config can give them)", name),
		}
		c.usesOtherScheduler = decision.Pod.Spec.NodeName == ""
		if c.usesOtherScheduler {
			c.unreplayable = append(c.unreplayable, unreplayable{otherScheduler, unknown})
		} else {
			c.cannotRun = unknown
		}
	}
	for _, kind := range []model.Kind{model.Pods, model.Nodes} {
		if !cluster.Access.Covers(kind, pod.Namespace) {
			c.cannotRun = c.input.CannotRead(kind)
			c.usesOtherScheduler = false
		}
	}
	return c
}

func (c *cycle) run(ctx context.Context, sampler *sampler) {
	if sampler != nil {
		sampler.run(ctx, c)
		return
	}
	c.plan(ctx)
	c.judgeAll(ctx)
}

// judgeAll gives every node a verdict by every filter, with the evidence.
func (c *cycle) judgeAll(ctx context.Context) {
	verdicts, distances := c.filter(ctx)
	if ctx.Err() != nil {
		return
	}
	if !c.gated && !slices.ContainsFunc(verdicts, func(v model.Verdict) bool { return v.Status != model.Fail }) {
		c.decision.Message = c.message(verdicts) // While the verdicts are still in the order of the nodes.
	}
	c.scoreAndRank(ctx, c.input.Nodes, verdicts, distances)
}

// scoreAndRank takes a verdict and a distance for each of some nodes.
func (c *cycle) scoreAndRank(ctx context.Context, nodes []fwk.NodeInfo, verdicts []model.Verdict, distances []float64) {
	if err := c.score(ctx, nodes, verdicts); err != nil {
		c.abort(verdicts, err)
	}
	c.decision.Verdicts = verdicts
	c.decision.Feasible = rank(verdicts, distances)
}

func (c *cycle) outcome(stored *v1.Pod) (outcome model.Outcome, message string) {
	d := c.decision
	switch {
	case stored.Spec.NodeName != "":
		return model.Bound, ""
	case c.gated:
		return model.Gated, gatedMessage
	case c.cannotRun != nil || c.aborted || c.usesOtherScheduler:
		return model.Undecided, ""
	case d.Feasible > 0:
		return model.Schedulable, ""
	case len(d.Verdicts) > 0 && d.Verdicts[0].Status == model.Unknown:
		return model.Undecided, ""
	default:
		return model.Unschedulable, d.Message
	}
}

// notes says where the replay is not the cluster's scheduler.
func (c *cycle) notes(onResizing string) []string {
	notes := append([]string{c.releaseNote, c.profile.assumption}, c.release.scoreNotes(c.decision)...)
	if polled := c.decision.Cluster.Access.Polled(); len(polled) > 0 {
		notes = append(notes, fmt.Sprintf("You may list %s but not watch them, so they can be %s old.", prose.List(model.Map(polled, model.Kind.String), 3), model.PollInterval))
	}
	for _, gap := range c.unreplayable {
		if c.decision.Deciding != gap.unknown.Key() && gap.plugin != otherScheduler {
			notes = append(notes, prose.Sentence(gap.unknown.Clause))
		}
	}
	for _, external := range c.profile.external {
		switch {
		case external.filters || !external.concerns(c.input.Pod):
		case external.scores:
			notes = append(notes, prose.Sentence(external.title+" scores nodes too, and whynode cannot replay it"))
		default:
			notes = append(notes, prose.Sentence(external.title+" takes part too, and whynode cannot replay it"))
		}
	}
	return model.Filter(append(notes, onResizing), func(note string) bool { return note != "" })
}
