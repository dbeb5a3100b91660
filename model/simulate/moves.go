package simulate

import (
	"errors"
	"slices"

	"github.com/whynode-tui/whynode/model"
)

// ErrNotReplaced ends a run of a Simulator that AwaitsReplacements.
var ErrNotReplaced = errors.New("the replacement of a deleted pod does not get ready")

// checkReplacements fails the run where a script that waits for each deleted pod's replacement would time out.
func (sim *simulation) checkReplacements() {
	isUnreplaced := func(d *departure) bool {
		return d.Reason == model.LeavesByDeletion && (d.successor == nil || !d.successor.ready())
	}
	if sim.AwaitsReplacements && slices.ContainsFunc(sim.departures, isUnreplaced) {
		sim.fail(ErrNotReplaced)
	}
}

// moveFocus gives the queue the worst or the best order for the Focus. The real queue goes by each pod's last attempt, which nobody can foresee.
func (sim *simulation) moveFocus() {
	goesLast := func(tracked *trackedPod) bool { return (tracked.controller.Workload == sim.Focus) == sim.FocusGoesLast }
	others := slices.DeleteFunc(slices.Clone(sim.queue), goesLast)
	sim.queue = slices.Concat(others, model.Filter(sim.queue, goesLast))
	slices.SortStableFunc(sim.queue, byPriority)
}
