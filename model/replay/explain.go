package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

func (w world) explain(ctx context.Context, key model.PodKey) (*model.Decision, error) {
	stored := model.Find[*v1.Pod](w, key.Namespace, key.Name)
	if stored == nil {
		return nil, model.ErrPodGone
	}
	return w.explainPod(ctx, stored)
}

func (w world) explainPod(ctx context.Context, stored *v1.Pod) (decision *model.Decision, err error) {
	s, cluster := w.state, w.cluster()
	pod, edits := stored, overlay(nil)
	if stored.Spec.NodeName != "" {
		pod, edits = s.takeOut(stored)
	}
	replay := func() error {
		c, err := s.decide(ctx, cluster, stored, pod, nil)
		if err != nil {
			return err
		}
		decision = c.decision
		around := diagnose.Circumstances{
			Now: s.clock(cluster.Origin), Saved: cluster.Origin.Source == model.Files, Configured: s.options.SchedulerConfig != nil,
			PodEvents: s.events[model.Workload{Kind: "Pod", Namespace: stored.Namespace, Name: stored.Name}],
		}
		if decision.Outcome == model.Unschedulable && stored.DeletionTimestamp == nil {
			if decision.Preemption, err = c.preempt(ctx, s.placedByPriority); err != nil {
				return err
			}
			if around.Blockers, err = s.blockers(ctx, decision, around.Now); err != nil {
				return err
			}
		}
		decision.Needs = c.input.PodNeeds()
		c.input.Conclude(decision, around)
		decision.Notes = slices.Concat(podNotes(stored), c.input.Notes(decision, around), c.notes())
		if note := s.release.resizeNote(s.resizing); note != "" {
			decision.Notes = append(decision.Notes, note)
		}
		if caveat := cluster.Origin.Caveat; caveat != "" {
			decision.Notes = append(decision.Notes, caveat)
		}
		if cluster.Generation.Simulated() { // The cluster's scheduler has never seen it.
			decision.Agreement = nil
		}
		return ctx.Err()
	}
	if err = s.under(edits, func() error { return recoverPanic(replay) }); errors.Is(err, errPanicked) {
		cause := model.Sentence("there is no sure answer, since " + err.Error())
		concerns := model.PodNeeds{Tolerates: func(v1.Taint) bool { return false }}
		return &model.Decision{Pod: stored, Cluster: cluster, Outcome: model.Undecided, Cause: cause, Obstacle: cause, Gist: "scheduler error", Needs: concerns}, nil
	} else if err != nil {
		return nil, err
	}
	return decision, nil
}

func podNotes(pod *v1.Pod) []string {
	switch {
	case pod.Spec.NodeName != "":
		return []string{"Replayed on the cluster as it is now, with this pod taken out."}
	case pod.DeletionTimestamp != nil:
		return []string{"The pod is being deleted, so the scheduler no longer tries it."}
	case pod.Status.NominatedNodeName != "":
		return []string{fmt.Sprintf("The pod is nominated for %s, and gets it once there is room.", pod.Status.NominatedNodeName)}
	case pod.Spec.SchedulingGroup != nil:
		return []string{"The pod is in a scheduling group. It is replayed alone, without the group's rules."}
	default:
		return nil
	}
}
