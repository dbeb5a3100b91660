package state

import (
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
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
	// Answer stays on the screen until the next one arrives, so for a moment it may be about the previous pod.
	Answer *Answer
	Err    error
	Fixes  Fixes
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
	s.Selection, s.NeedsArrange = Selection{Changes: old.Changes}, true
	if pod != nil {
		s.Selection = Selection{Pod: pod, Answer: old.Answer, Changes: old.Changes + 1}
	}
}

// SelectPlacement asks about a placement, in the cluster as it was just before.
func (s *Session) SelectPlacement(placement model.TimelineEntry) {
	s.Select(nil)
	s.Select(placement.Pod)
	s.Selection.Placement = &placement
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
		pods, err := s.Cluster.Resolve(s.Target, s.Scope)
		s.Failure = err
		if err == nil {
			s.Select(pods[0])
			s.Target = "" // The pod may be gone by the next time, which is no reason to quit.
		}
	default:
		groups := s.Cluster.PendingIn(s.Namespace)
		if i := slices.IndexFunc(groups, func(group model.PendingGroup) bool { return !group.Placed && s.isWaiting(group.Pods[0]) }); i >= 0 {
			s.Select(groups[i].Pods[0])
		}
	}
	s.Selection.Changes = changes // The user may be among the nodes by now, and keeps the place.
}

// isWaiting is false for a pod that was made while we watched, and that the scheduler has yet to get to.
func (s *Session) isWaiting(pod *v1.Pod) bool {
	return len(s.Cluster.Timeline) == 0 && s.Now.Sub(pod.CreationTimestamp.Time).Abs() > 2*time.Second ||
		s.Cluster.Origin.Source == model.Files || model.ConditionOf(pod, v1.PodScheduled).Status == v1.ConditionFalse
}

// selectForStep keeps to the most telling pod of a scenario's step, as its pods come and go.
func (s *Session) selectForStep(step *scenario.Step) {
	pods, err := s.Cluster.Resolve(step.Select, model.Scope{Namespace: step.Namespace})
	if err != nil {
		return
	}
	i := slices.IndexFunc(pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == s.Selection.Key() })
	if i < 0 || model.StageOf(pods[i]) != model.StageOf(pods[0]) {
		s.Select(pods[0])
		s.Selection.Automatic, s.Selection.Step = true, step
	}
}

func (s *Session) syncSelection() {
	selection := &s.Selection
	if selection.Pod == nil {
		return
	}
	pod, placement := selection.Key(), selection.Placement
	s.Ask(&selection.request, 0, func(ctx context.Context, asOf model.Generation) func() {
		decision, err := s.Backend.Explain(ctx, pod, asOf)
		if err != nil {
			return func() { selection.Answer, selection.Err = nil, err }
		}
		a := newAnswer(decision, placement)
		return func() {
			selection.Answer, selection.Err, selection.Pod = a, nil, a.Pod
			selection.request.generation = a.Cluster.Generation
		}
	})
}

// Fixes is the search for the selected pod's fixes.
type Fixes struct {
	model.FixSearch
	// Status is a sentence on a search that is under way, or has found none.
	Status string
	// cause is the one that they were asked for.
	cause   model.Code
	request Request
}

func (s *Session) syncFixes() {
	f, a := &s.Selection.Fixes, s.Selection.Answer
	if a == nil || model.KeyOf(a.Pod) != s.Selection.Key() || a.Placement != nil || s.Simulating() || !report.NeedsFix(a.Decision) {
		f.request.Cancel()
		*f = Fixes{}
		return
	}
	if f.cause != a.Story.Code { // The fixes for another cause would be no use.
		f.request.Cancel()
		*f = Fixes{cause: a.Story.Code, Status: "Trying fixes…"}
	}
	pod, early := s.Selection.Key(), make(chan []model.Fix, 1)
	shorten := func(fix model.Fix) model.Fix {
		fix.Summary, fix.Result = report.WithoutDomains(a.Cluster, fix.Summary), report.WithoutDomains(a.Cluster, fix.Result)
		return fix
	}
	asked := s.Ask(&f.request, 5*time.Second, func(ctx context.Context, asOf model.Generation) func() {
		found, err := s.Backend.Fixes(ctx, pod, asOf, func(sofar []model.Fix) {
			select {
			case early <- model.Map(sofar, shorten):
			default: // The whole list follows.
			}
		})
		found.Fixes = model.Map(found.Fixes, shorten)
		status := report.SearchStatus(found)
		if err != nil {
			status = model.Sentence("no fix could be tried: " + err.Error())
		}
		return func() { f.FixSearch, f.Status = found, status }
	})
	if asked {
		Subscribe(f.request.ctx, s, early, func(sofar []model.Fix) {
			if f.End == "" {
				f.Fixes, s.NeedsArrange = sofar, true
			}
		})
	}
}
