package replay

import (
	"errors"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// Explain gives the whole decision about a pod, with its cause. A pod that has a node is replayed with itself taken out.
func (box *Sandbox) Explain(stored *v1.Pod) (decision *model.Decision, err error) {
	pod, edits := stored, model.Edits(nil)
	if stored.Spec.NodeName != "" {
		pod, edits = box.unplace(stored)
	}
	err = box.withEdits(edits, func() error {
		return recoverPanic(func() (err error) {
			decision, err = box.explain(stored, pod)
			return err
		})
	})
	if errors.Is(err, errPanicked) {
		return diagnose.Unfinished(stored, box.Cluster(), err), nil
	}
	if err != nil {
		return nil, err
	}
	return decision, box.holdForGang(decision)
}

func (box *Sandbox) explain(stored, pod *v1.Pod) (*model.Decision, error) {
	cluster := box.Cluster()
	c, err := box.decide(box.ctx, cluster, stored, pod, nil)
	if err != nil {
		return nil, err
	}
	decision := c.decision
	extra := diagnose.ExtraInput{Now: box.Now(), Configured: box.configured, UsesOtherScheduler: c.usesOtherScheduler, Events: box.Events(model.RefOf(stored))}
	if decision.Outcome == model.Unschedulable && stored.DeletionTimestamp == nil {
		decision.Preemption, err = c.preempt(box.ctx, box.placedByPriority, nil)
		if err != nil {
			return nil, err
		}
		decision.Pools = autoscale.Verdicts(box.ctx, autoscale.InputOf(box), stored)
		extra.Blockers, err = box.blockers(decision)
		if err != nil {
			return nil, err
		}
	}
	decision.Needs = c.input.PodNeeds()
	diagnose.SetCause(c.input, decision, extra)
	decision.Notes = slices.Concat(podNotes(stored), diagnose.Notes(c.input, decision, extra), c.notes())
	if note := box.release.resizeNote(box.resizing); note != "" {
		decision.Notes = append(decision.Notes, note)
	}
	decision.Doubts = diagnose.Doubts(c.input, decision)
	decision.Notes = decision.Doubts.Notes(decision.Notes...)
	return decision, box.ctx.Err()
}

// Suggest gives the changes that the evidence suggests for a pod that fits nowhere.
func (box *Sandbox) Suggest(pod *v1.Pod, demand diagnose.Demand) (diagnose.Suggestions, error) {
	c, err := box.runCycle(box.Cluster(), pod, nil)
	if err != nil {
		return diagnose.Suggestions{}, err
	}
	blockers, err := box.blockers(c.decision)
	suggestions := diagnose.Suggest(c.input, c.decision, demand, blockers)
	suggestions.IsUndecided = c.decision.Outcome == model.Undecided
	return suggestions, err
}

func podNotes(pod *v1.Pod) []string {
	switch {
	case pod.Spec.NodeName != "":
		return nil
	case pod.DeletionTimestamp != nil:
		return []string{"The pod is being deleted, so the scheduler no longer tries it."}
	case pod.Status.NominatedNodeName != "":
		return []string{fmt.Sprintf("The pod is nominated for %s, and gets it once there is room.", pod.Status.NominatedNodeName)}
	default:
		return nil
	}
}
