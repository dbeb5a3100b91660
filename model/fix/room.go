package fix

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/simulate"
)

// makesRoom is the plan that moves other pods out of the way. It is never combined with another.
var makesRoom = plan{candidates: []model.Remedy{{Impact: rules.MovesPods}}}

// roomSearch looks for the fewest moves with which all of a workload's Pending pods get a node. It clears one node after another.
type roomSearch struct {
	*Mover
	subject *subject
	// mayCauseOutage lets it move a workload's only replica. hasSparedOnlyReplica means that it has passed over one.
	mayCauseOutage, hasSparedOnlyReplica bool
	// isCutShort means that it has not looked at every node.
	isCutShort bool
}

// partialRoom is a plan of moves that has been played.
type partialRoom struct {
	moves
	works bool
	// gained counts the pods that get a node, besides the replacements.
	gained int
	// next has the ways to clear a node for the first pod that gets none.
	next []clearing
}

// makeRoom gives a result that does not work if it finds no moves.
func (s *search) makeRoom() (result, error) {
	if len(s.subject.pending) > maxMoves {
		return result{}, nil
	}
	d, err := s.sandbox.VerdictsOf(s.subject.pending[0])
	if err != nil || d.Outcome != model.Schedulable && !slices.ContainsFunc(model.Pointers(d.Verdicts), lacksOnlyRoom) {
		return result{}, err
	}
	simulator := simulate.Simulator{Focus: s.subject.Workload, FocusGoesLast: true}
	r := &roomSearch{Mover: newMover(s.sandbox, simulator, s.kubectl), subject: s.subject}
	found, err := r.find()
	if err == nil && found == nil && r.hasSparedOnlyReplica {
		r.mayCauseOutage = true
		found, err = r.find()
	}
	if err != nil || found == nil {
		s.gaveUp = s.gaveUp || r.IsSpent() || r.isCutShort
		return result{}, err
	}
	r.simulator.FocusGoesLast = false // The fix tells what whatif would.
	var proven result
	err = r.play(*found, nil, func(f *model.Forecast, trial *replay.Sandbox) error {
		if own := partOf(f, r.subject.Workload); succeeds(own) {
			script := r.scriptFor(*found)
			r.addMoveCostsOf(script, *found, f)
			proven = result{tried: true, works: true, fix: script.fix(own, trial.Cluster())}
		}
		return nil
	})
	return proven, err
}

// find gives nil if no plan works.
func (r *roomSearch) find() (*moves, error) {
	start, err := r.try(moves{})
	if err != nil || start == nil {
		return nil, err
	}
	best, err := r.extend(start, maxMoves)
	// The easiest node to clear first may not lead to the fewest moves in all.
	for shorter := best; err == nil && shorter != nil && len(shorter.cordoned) > 1; {
		shorter, err = r.extend(start, len(best.pods)-1)
		best = cmp.Or(shorter, best)
	}
	return best, err
}

// extend clears further nodes, depth first, until a plan of no more than some moves works.
func (r *roomSearch) extend(soFar *partialRoom, most int) (*moves, error) {
	for _, c := range soFar.next {
		longer := soFar.with(c.node, c.pods...)
		if len(longer.pods) > most || len(longer.cordoned) > maxCordoned || r.IsSpent() {
			break
		}
		played, err := r.try(longer)
		switch {
		case err != nil:
			return nil, err
		case played == nil || played.gained <= soFar.gained:
		case played.works:
			holds, err := r.holdsInAnyOrder(longer, func(f *model.Forecast) bool { return succeeds(partOf(f, r.subject.Workload)) })
			if err != nil || holds {
				return &longer, err
			}
		default:
			if found, err := r.extend(played, most); err != nil || found != nil {
				return found, err
			}
		}
	}
	return nil, nil
}

// try gives nil for a plan that does harm.
func (r *roomSearch) try(p moves) (played *partialRoom, err error) {
	r.plansLeft--
	err = r.play(p, nil, func(f *model.Forecast, trial *replay.Sandbox) error {
		own := partOf(f, r.subject.Workload)
		played = &partialRoom{moves: p, works: succeeds(own), gained: len(f.Placed) - len(p.pods)}
		if len(own.Unplaced) == 0 {
			return nil
		}
		d, err := trial.VerdictsOf(r.subject.firstOf(own.Unplaced))
		if err == nil && d.Outcome == model.Unschedulable {
			played.next = r.clearings(d, p, f)
		}
		return err
	})
	return played, err
}

// lacksOnlyRoom is true of a node that would take the pod if it held less.
func lacksOnlyRoom(v *model.Verdict) bool {
	return v.Status == model.Fail && !slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool {
		short, is := f.Reason.(*rules.Shortage)
		return !is || short.Requested > short.Allocatable
	})
}

// mayMakeWay is mayMove for the pods of other workloads. Moving one of the subject's own would only pass its trouble on.
func (r *roomSearch) mayMakeWay(pod *v1.Pod) bool {
	if r.subject.Owns(pod) || !r.mayMove(pod) {
		return false
	}
	if len(r.members[model.WorkloadOf(pod)]) == 1 && !r.mayCauseOutage {
		r.hasSparedOnlyReplica = true
		return false
	}
	return true
}
