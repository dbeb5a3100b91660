// Package explain says why a pod has no node, or how it stands on one. Pod is the whole pipeline.
//
// The subjects are in two packages: rules has a file for each of the scheduler's filters, and checks one for each thing
// that can lie behind a filter's verdict. What is known of other people's software is in components.
package explain

import (
	"errors"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/checks"
	"github.com/whynode-tui/whynode/model/explain/checks/queue"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/replay"
)

// Pod gives the whole decision about a pod, with a finding that goes down to the root.
// early, which may be nil, is given the decision as it stands before the proof, if there is one to try.
func Pod(sandbox *replay.Sandbox, pod *v1.Pod, tools checks.Tools, early func(*model.Decision)) (*model.Decision, error) {
	return (&chain{sandbox: sandbox, tools: tools}).pod(pod, early)
}

func (c *chain) pod(pod *v1.Pod, early func(*model.Decision)) (*model.Decision, error) {
	pass, err := replayPod(c.sandbox, pod, c.tools)
	if err != nil {
		return unlessPanicked(c.sandbox, pod, err)
	}
	pass.FindRoot()
	if early != nil && pass.MayBeProven() {
		unproven := pass.Copy()
		unproven.AddRemedies()
		early(unproven.Finish())
	}
	pass.Prove()
	pass.SettleRoot()
	pass.AskOwners()
	pass.AddRemedies()
	err = c.follow(&pass.Finding, model.RefOf(pod), model.WorkloadOf(pod))
	return pass.Finish(), err
}

// Verdicts gives the decision with no more than the rule's finding, and what is under way.
func Verdicts(sandbox *replay.Sandbox, pod *v1.Pod) (*model.Decision, error) {
	pass, err := replayPod(sandbox, pod, checks.Tools{})
	if err != nil {
		return unlessPanicked(sandbox, pod, err)
	}
	return pass.Finish(), nil
}

// replayPod takes a placed pod off its node for as long as it runs.
func replayPod(sandbox *replay.Sandbox, pod *v1.Pod, tools checks.Tools) (pass *checks.Pass, err error) {
	err = sandbox.Replay(pod, replay.WithPreemption, func(cycle *replay.Cycle) {
		blocked := findRule(sandbox, cycle)
		askAutoscalers(sandbox, cycle)
		pass = checks.NewPass(sandbox, cycle, blocked, tools)
		pass.FindWhatIsUnderWay()
		pass.CompareWithCluster()
		addNotes(cycle, pass)
	})
	return pass, err
}

func unlessPanicked(sandbox *replay.Sandbox, pod *v1.Pod, err error) (*model.Decision, error) {
	if errors.Is(err, replay.ErrPanicked) {
		return Unfinished(pod, sandbox.Cluster(), err), nil
	}
	return nil, err
}

// findRule gives the decision the finding that follows from the verdicts alone.
func findRule(sandbox *replay.Sandbox, cycle *replay.Cycle) rules.Blocked {
	switch d := cycle.Decision; {
	case cycle.Gang != nil:
		d.Finding = queue.OfGang(cycle.Gang)
	case cycle.UsesOtherScheduler && d.Outcome == model.Undecided:
		d.Finding = rules.OtherScheduler(cycle.Input, d, model.LastEvent(eventsOf(sandbox, d.Pod), func(model.Event) bool { return true }))
	default:
		return rules.Find(cycle.Input, d)
	}
	return rules.Blocked{}
}

// askAutoscalers notes what one has said of a Pending pod, and what Karpenter would do for it.
func askAutoscalers(sandbox *replay.Sandbox, cycle *replay.Cycle) {
	d := cycle.Decision
	if d.Outcome != model.Bound {
		d.Autoscaler = model.LastEvent(eventsOf(sandbox, d.Pod), autoscale.IsFromAutoscaler)
	}
	if d.Outcome == model.Unschedulable && d.Pod.DeletionTimestamp == nil && cycle.Gang == nil {
		d.Pools = autoscale.Verdicts(sandbox.Context(), autoscale.InputOf(sandbox), d.Pod)
	}
}

func eventsOf(sandbox *replay.Sandbox, pod *v1.Pod) []model.Event {
	return sandbox.Events(model.RefOf(pod)).OfPod(pod)
}

// Unfinished is the decision about a pod whose replay has failed, or run out of time.
func Unfinished(pod *v1.Pod, cluster *model.Cluster, err error) *model.Decision {
	return &model.Decision{
		Pod: pod, Cluster: cluster, Outcome: model.Undecided,
		Finding: rules.Unknown{Short: "replay not finished", Clause: err.Error()}.Finding(),
		Needs:   model.PodNeeds{Tolerates: func(v1.Taint) bool { return false }},
	}
}
