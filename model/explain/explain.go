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
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// Pod gives the whole decision about a pod, with a finding that goes no deeper than upTo. cache may be nil.
func Pod(sandbox *replay.Sandbox, pod *v1.Pod, upTo model.Depth, cache *checks.Cache) (*model.Decision, error) {
	var pass *checks.Pass
	err := sandbox.Replay(pod, func(cycle *replay.Cycle) {
		blocked := findRule(sandbox, cycle)
		askAutoscalers(sandbox, cycle)
		pass = checks.NewPass(sandbox, cycle, blocked, cache)
		pass.FindWhatIsUnderWay()
		pass.CompareWithCluster()
		addNotes(cycle, pass)
	})
	if errors.Is(err, replay.ErrPanicked) {
		return Unfinished(pod, sandbox.Cluster(), err), nil
	} else if err != nil {
		return nil, err
	}
	if upTo == model.Root { // Only now is a placed pod back on its node.
		pass.FindRoot()
		pass.AddRemedies()
	}
	pass.Headline = finding.FirstFitting(pass.Headline, prose.Capitalize(pass.Label))
	return pass.Decision, nil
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
