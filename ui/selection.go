package ui

import (
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/scenario"
)

// selection is the pod that is asked about, and the latest answer.
type selection struct {
	pod *v1.Pod
	// automatic holds until a pod has been chosen, by anyone.
	automatic bool
	// wish is the step of a scenario that says which pod to choose.
	wish *scenario.Step
	// placement is set while the pod is asked about as it was just before that event.
	placement *model.TimelineEntry

	// answer stays on the screen until the next one arrives, so for a moment it may be about the previous pod.
	answer *answer
	err    error

	inquiry
	fixing fixing
}

func (s *selection) key() model.PodKey {
	if s.pod == nil {
		return model.PodKey{}
	}
	return model.KeyOf(s.pod)
}

func (s *selection) gone() bool { return errors.Is(s.err, model.ErrPodGone) }

// selectPod asks about another pod, or about none.
func (e *explorer) selectPod(pod *v1.Pod) {
	s := &e.selection
	if pod != nil && model.KeyOf(pod) == s.key() && s.placement == nil {
		return
	}
	s.withdraw()
	s.fixing.withdraw()
	*s = selection{pod: pod, answer: s.answer}
	if pod == nil {
		s.answer = nil
	} else if e.screen != nodeScreen {
		e.grid.rewind()
		e.matrix = matrix{}
	}
	if e.screen == podScreen {
		e.page.top = 0
	}
	e.stale = true
}

// reconstruct asks about a placement, in the cluster as it was just before.
func (e *explorer) reconstruct(placement model.TimelineEntry) {
	e.selectPod(nil)
	e.selectPod(placement.Pod)
	e.selection.placement = &placement
}

// selectAutomatically puts an answer on the screen without a key being pressed.
func (e *explorer) selectAutomatically() {
	s := &e.selection
	if !s.automatic || !e.cluster.Access.Settled() {
		return
	}
	cursor := e.grid.cursor // The user may be among the nodes by now.
	defer func() { e.grid.cursor = cursor }()
	switch {
	case s.wish != nil:
		e.grantWish(s.wish)
	case e.options.Target != "":
		var pods []*v1.Pod
		if pods, e.failure = e.cluster.Resolve(e.options.Target, e.options.Scope); e.failure == nil {
			e.selectPod(pods[0])
		}
	default:
		for _, group := range e.cluster.PendingIn(e.options.Namespace) {
			if !group.Placed && e.isWaiting(group.Pods[0]) {
				e.selectPod(group.Pods[0])
				return
			}
		}
	}
}

// isWaiting is false for a pod that was made while we watched, and that the scheduler has yet to get to.
func (e *explorer) isWaiting(pod *v1.Pod) bool {
	return len(e.cluster.Timeline) == 0 && e.now.Sub(pod.CreationTimestamp.Time).Abs() > 2*time.Second ||
		e.cluster.Origin.Source == model.Files || model.ConditionOf(pod, v1.PodScheduled).Status == v1.ConditionFalse
}

// grantWish keeps to the most telling pod of a scenario's step, as its pods come and go.
func (e *explorer) grantWish(step *scenario.Step) {
	pods, err := e.cluster.Resolve(step.Select, model.Scope{Namespace: step.Namespace})
	if err != nil {
		return
	}
	i := slices.IndexFunc(pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == e.selection.key() })
	if i < 0 || model.StageOf(pods[i]) != model.StageOf(pods[0]) {
		e.selectPod(pods[0])
		e.selection.automatic, e.selection.wish = true, step
	}
}

func (e *explorer) followSelection() {
	s := &e.selection
	if s.pod == nil {
		return
	}
	pod, placement := s.key(), s.placement
	e.inquire(&s.inquiry, func(ctx context.Context, backend Backend, asOf model.Generation) func() {
		decision, err := backend.Explain(ctx, pod, asOf)
		if err != nil {
			return func() { s.answer, s.err = nil, err }
		}
		a := newAnswer(decision, placement)
		return func() { s.answer, s.err, s.pod, s.asked = a, nil, a.Pod, a.Cluster.Generation }
	})
}
