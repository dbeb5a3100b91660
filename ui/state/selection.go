package state

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/report"
)

// Selection is the pod that is asked about, and the latest answer.
type Selection struct {
	Pod *v1.Pod
	// Automatic holds until a pod has been chosen, by anyone.
	Automatic bool
	// Step is the step of a scenario that says which pod to choose.
	Step *scenario.Step
	// Placement is set while the pod is asked about as it was just before that event.
	Placement *model.TimelineEntry
	// cameFrom is the moment at which that was chosen, or zero for the present.
	cameFrom time.Time
	// Answer stays on the screen until the next one arrives, so for a moment it may be about the previous pod.
	Answer *Answer
	Err    error
	Fixes  Fixes
	// Stepping means that the decision is shown only up to a row of its funnel. Row 0 is all nodes, and the row after the filters is the scores.
	Stepping  bool
	FunnelRow int
	// Changes counts the pods that the user has selected, so that a screen can tell when to go back to its top.
	Changes int
	request Request
}

// Key is zero if no pod is selected.
func (s *Selection) Key() model.PodKey {
	if s.Pod == nil {
		return model.PodKey{}
	}
	return model.KeyOf(s.Pod)
}

// Gone reports whether the pod is no longer in the cluster.
func (s *Selection) Gone() bool { return errors.Is(s.Err, model.ErrPodGone) }

// Select asks about another pod, or about none.
func (s *Session) Select(pod *v1.Pod) {
	old := s.Selection
	if pod != nil && model.KeyOf(pod) == old.Key() && old.Placement == nil {
		return
	}
	old.request.Cancel()
	old.Fixes.request.Cancel()
	s.Selection = Selection{Changes: old.Changes}
	s.NeedsArrange = true
	if pod != nil {
		s.Selection = Selection{Pod: pod, Answer: old.Answer, Changes: old.Changes + 1}
	}
}

// IsBrowsing reports whether the user, and not a scenario's step, has chosen what to look at.
func (s *Session) IsBrowsing() bool {
	return s.Selection.Pod != nil && s.Selection.Step == nil || s.Rollout.Browsing || s.Overview.ChosenNode != "" || s.Search.Text != ""
}

// StepTo shows the decision up to a row of its funnel. Beyond either end, it shows the whole decision again.
func (s *Session) StepTo(row int) {
	a := s.Selection.Answer
	s.Selection.Stepping = a != nil && row >= 0 && row <= report.LastFunnelRow(a.Decision, a.Funnel)
	s.Selection.FunnelRow, s.NeedsArrange = row, true
}

// SelectAutomatically puts an answer on the screen without a key being pressed.
func (s *Session) SelectAutomatically() {
	if !s.Selection.Automatic || !s.Cluster.Access.Settled() || s.Paused() || s.Simulating() {
		return
	}
	changes := s.Selection.Changes
	switch {
	case s.Selection.Step != nil:
		s.selectForStep(s.Selection.Step)
	case s.Target != "":
		s.selectTarget()
	default:
		groups := s.Cluster.PendingIn(s.Namespace)
		if i := slices.IndexFunc(groups, func(group model.PendingGroup) bool { return !group.Placed && s.isWaiting(group.Pods[0]) }); i >= 0 {
			s.Select(groups[i].Pods[0])
		} else if i := slices.IndexFunc(groups, func(group model.PendingGroup) bool { return group.Placed && s.IsSlowToStart(group.Pods[0]) }); i >= 0 {
			s.Select(groups[i].Pods[0])
		} else if rejected := s.Cluster.RejectedIn(s.Namespace, s.Now); rejected != nil {
			s.Select(rejected[0].Pods[0])
		}
	}
	s.Selection.Changes = changes // The user may be among the nodes by now, and keeps the place.
}

// selectTarget quits if there is no such pod. A workload often has none, as a CronJob between its runs, and k9s would hide the error, so that is told on the screen.
func (s *Session) selectTarget() {
	pods, err := lookup.Resolve(s.Cluster, s.Target, s.Scope)
	kind, _, isQualified := strings.Cut(s.Target, "/")
	switch {
	case err == nil:
		s.Select(pods[0])
	case isQualified && slices.Contains(workloadKinds, model.CanonicalKind(kind)):
		s.Select(nil)
		s.Complain(err)
	default:
		s.Failure = err
	}
	s.Target = "" // The pod may be gone by the next time, which is no reason to quit.
}

var workloadKinds = model.Map([]string{"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job", "CronJob"}, model.CanonicalKind)

// IsSlowToStart reports whether a pod has had its node for longer than most take to start.
func (s *Session) IsSlowToStart(pod *v1.Pod) bool {
	placed := cmp.Or(model.ConditionOf(pod, v1.PodScheduled).LastTransitionTime, pod.CreationTimestamp)
	return !placed.IsZero() && !s.Simulating() && s.Cluster.Origin.Now(s.Now).Sub(placed.Time) > time.Minute
}

// isWaiting is false for a pod that was made while we watched, and that the scheduler has yet to get to.
func (s *Session) isWaiting(pod *v1.Pod) bool {
	return (len(s.Cluster.Timeline) == 0 || s.InPast()) && s.Now.Sub(pod.CreationTimestamp.Time).Abs() > 2*time.Second ||
		s.Cluster.Origin.Source == model.Files || model.ConditionOf(pod, v1.PodScheduled).Status == v1.ConditionFalse
}

// selectForStep keeps to the most telling pod of a scenario's step, as its pods come and go.
func (s *Session) selectForStep(step *scenario.Step) {
	pods, err := lookup.Resolve(s.Cluster, step.Select, lookup.Scope{Namespace: step.Namespace})
	if err != nil {
		return
	}
	i := slices.IndexFunc(pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == s.Selection.Key() })
	if i < 0 || model.StageOf(pods[i]) != model.StageOf(pods[0]) {
		s.Select(pods[0])
		s.Selection.Automatic, s.Selection.Step = true, step
	}
}

// proofPatience is how long the screen waits for a proof, before it shows the answer without it.
const proofPatience = 200 * time.Millisecond

func (s *Session) syncSelection() {
	selection := &s.Selection
	if selection.Pod == nil || !s.knowsOthers() {
		return
	}
	pod, placement := selection.Key(), selection.Placement
	early := make(chan *Answer, 1)
	isFirst := selection.Answer == nil || model.KeyOf(selection.Answer.Pod) != pod
	asked := s.Ask(&selection.request, 0, func(ctx context.Context, asOf model.Generation) func() {
		decision, err := s.Backend.ExplainEarly(ctx, pod, asOf, func(unproven *model.Decision) {
			time.AfterFunc(proofPatience, func() {
				if isFirst && ctx.Err() == nil {
					select {
					case early <- newAnswer(unproven, placement):
					default: // One has been sent.
					}
				}
			})
		})
		if err != nil {
			return func() {
				selection.Answer = nil
				selection.Err = err
				selection.Stepping = false
			}
		}
		a := newAnswer(decision, placement)
		return func() {
			selection.Answer = a
			selection.Err = nil
			selection.Pod = a.Pod
			s.noteBlock(a)
			selection.request.generation = a.Cluster.Generation
			selection.FunnelRow = min(selection.FunnelRow, report.LastFunnelRow(a.Decision, a.Funnel))
		}
	})
	if asked && isFirst {
		Subscribe(selection.request.ctx, s, early, func(unproven *Answer) {
			selection.Answer, selection.Err, s.NeedsArrange = unproven, nil, true
		})
	}
}
