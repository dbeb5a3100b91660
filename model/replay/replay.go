package replay

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// Cycle is one pod's replay, for model/explain to find the cause in.
type Cycle struct {
	// Decision has no Finding yet.
	Decision *model.Decision
	Input    *rules.CycleInput
	Blockers Blockers
	// Gang is set if the pod fits by itself, and is held back with its gang.
	Gang *Gang
	// UsesOtherScheduler means that the pod asks for a scheduler that cannot be replayed.
	UsesOtherScheduler bool
	// Configured means that the user has given the scheduler's configuration.
	Configured bool
	// Notes says where the replay is not the cluster's scheduler. It leaves out what the decision's Finding says.
	Notes func() []string
}

// Extent is how far a replay goes for a pod that fits nowhere. Each takes longer than the one before, and includes it.
type Extent uint8

// The extents.
const (
	OnlyVerdicts Extent = iota
	WithBlockers
	WithPreemption
)

// Replay judges every node for a pod, and has read look at the result. A pod that has a node is taken out of the cluster until read returns.
func (box *Sandbox) Replay(stored *v1.Pod, extent Extent, read func(*Cycle)) error {
	pod, edits := stored, model.Edits(nil)
	if stored.Spec.NodeName != "" {
		pod, edits = box.unplace(stored)
	}
	return box.withEdits(edits, func() error {
		return recoverPanic(func() error {
			cycle, err := box.replay(stored, pod, extent)
			if err != nil {
				return err
			}
			read(cycle)
			return box.ctx.Err()
		})
	})
}

// VerdictsOf is a replay of which only the verdicts are wanted.
func (box *Sandbox) VerdictsOf(pod *v1.Pod) (decision *model.Decision, err error) {
	err = box.Replay(pod, OnlyVerdicts, func(cycle *Cycle) { decision = cycle.Decision })
	return decision, err
}

func (box *Sandbox) replay(stored, pod *v1.Pod, extent Extent) (*Cycle, error) {
	c, err := box.decide(box.ctx, box.Cluster(), stored, pod, nil)
	if err != nil {
		return nil, err
	}
	d := c.decision
	d.Needs = c.input.PodNeeds()
	cycle := &Cycle{Decision: d, Input: c.input, UsesOtherScheduler: c.usesOtherScheduler, Configured: box.configured}
	cycle.Notes = func() []string { return c.notes(box.release.resizeNote(box.resizing)) }
	if d.Outcome != model.Unschedulable || stored.DeletionTimestamp != nil {
		cycle.Gang, err = box.holdForGang(d)
		return cycle, err
	}
	if extent == WithPreemption {
		d.Preemption, err = c.preempt(box.ctx, box.placedByPriority, nil)
	}
	if err == nil && extent >= WithBlockers {
		cycle.Blockers, err = box.blockers(d)
	}
	return cycle, err
}
