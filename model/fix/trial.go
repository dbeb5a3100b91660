package fix

import (
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/simulate"
)

// result is how a plan fared.
type result struct {
	works bool
	fix   model.Remedy
	// tried is false for a plan that cannot be carried out on the workload.
	tried bool
	// unplaced counts the workload's pods that get no node, and allPlaced the pods of any workload that get one.
	unplaced, allPlaced int
	// hasRivals means that it does not work, while Pending pods of other workloads get a node.
	hasRivals bool
	// next is what might help the first pod that gets none.
	next explain.Suggestions
}

func (r result) isAheadOf(other result) bool {
	return r.tried && (r.unplaced < other.unplaced || r.next.Failures < other.next.Failures)
}

// try puts a plan through the simulator, with the very phrases that the fix gives for whatif.
func (s *search) try(p plan) (r result, err error) {
	script, err := s.subject.scriptFor(p, s.kubectl)
	if err != nil {
		return result{}, nil //nolint:nilerr // The plan does not apply to this workload.
	}
	err = s.sandbox.Try(func(sandbox *replay.Sandbox) error {
		simulator := simulate.Simulator{Focus: s.subject.Workload, FocusGoesFirst: p.goesFirst}
		forecast, err := simulator.Run(sandbox, script.changes)
		if err != nil { // The API server would refuse the change, unless the simulation was cut short.
			_, tooLarge := errors.AsType[simulate.LimitError](err)
			s.gaveUp = s.gaveUp || tooLarge
			return sandbox.Context().Err()
		}
		own := partOf(forecast, s.subject.Workload)
		r = result{tried: true, works: succeeds(own), unplaced: len(own.Unplaced)}
		// A DaemonSet gets a pod on any new node, which shows no progress.
		r.allPlaced = len(model.Filter(forecast.Placed, func(p model.Placement) bool { return model.WorkloadOf(p.Pod).Kind != "DaemonSet" }))
		for _, progress := range own.Workloads {
			r.unplaced = progress.Wanted - progress.Placed
		}
		r.hasRivals = !r.works && slices.ContainsFunc(forecast.Placed, func(p model.Placement) bool { return p.WasPending && !s.subject.Owns(p.Pod) })
		if r.works && p.goesFirst {
			script.addCost("may not be enough, since other Pending pods compete for that room")
			script.isUnproven = true
		}
		if r.works {
			script.addCostsOf(forecast, s.subject.Workload, sandbox.Cluster().Origin.Caveat)
			r.fix = script.fix(own, sandbox.Cluster())
		} else if len(own.Unplaced) > 0 {
			r.next, err = explain.Suggest(sandbox, s.subject.firstOf(own.Unplaced), s.subject.demand(r.unplaced))
			s.hasUnprovable = s.hasUnprovable || r.next.IsUndecided
		}
		return err
	})
	return r, err
}

// tryAheadOfRivals gives a plan's fix, unproven, if it works when the scheduler takes the workload's pods first. It is nil otherwise.
func (s *search) tryAheadOfRivals(p plan) (*model.Remedy, error) {
	p.goesFirst = true
	r, err := s.try(p)
	if !r.works {
		return nil, err
	}
	r.fix.NeverFirst = r.fix.NeverFirst || p.isNeverFirst()
	return &r.fix, err
}

// partOf narrows a forecast to one workload.
func partOf(f *model.Forecast, own model.Workload) *model.Forecast {
	return f.Within(func(w model.Workload) bool { return w == own })
}

// succeeds takes a forecast that is narrowed to one workload.
func succeeds(own *model.Forecast) bool {
	return len(own.Placed) > 0 && len(own.Unplaced)+len(own.Unstable()) == 0 &&
		!slices.ContainsFunc(own.Workloads, func(p model.Progress) bool { return p.Refused || p.Undecided || p.Rollout == model.Stalled })
}

// firstOf prefers a pod of the changed template, and then the one that was asked about.
func (s *subject) firstOf(unplaced []model.Placement) *v1.Pod {
	i := slices.IndexFunc(unplaced, func(p model.Placement) bool { return !p.WasPending })
	if i < 0 {
		i = slices.IndexFunc(unplaced, func(p model.Placement) bool { return p.Pod.UID == s.pending[0].UID })
	}
	return unplaced[max(0, i)].Pod
}

func (s *subject) demand(unplaced int) rules.Demand {
	switch {
	case s.Kind == "DaemonSet" || s.hasOwnVolumes: // Each pod is tied to its own nodes, so the others do not compete for this one's.
		return rules.Demand{Pods: 1}
	case s.RollsOut() || s.Kind == "Job":
		return rules.Demand{Pods: s.replicas(), Replaced: &s.Workload}
	default:
		return rules.Demand{Pods: unplaced}
	}
}

// fix promises what the forecast shows of the workload, and nothing else.
func (s *script) fix(own *model.Forecast, cluster *model.Cluster) model.Remedy {
	var feasible []string
	nodes := sets.New[string]()
	for _, p := range own.Placed {
		nodes.Insert(p.Pod.Spec.NodeName)
		if d := p.Decision; d != nil {
			feasible = slices.Sorted(slices.Values(model.NodeNames(model.Pointers(d.Verdicts[:d.Feasible]))))
		}
	}
	if feasible == nil {
		feasible = []string{own.Placed[0].Pod.Spec.NodeName}
	}
	result := "the pod fits " + prose.List(model.Map(feasible, cluster.ShortName), 3)
	switch all := "all " + prose.Number(len(own.Placed)) + " fit"; {
	case s.addsNodes && len(own.Placed) > 1: // The names of the new nodes are made up.
		result = all
	case s.addsNodes:
		result = "the pod fits there"
	case len(own.Placed) > 1:
		result = all + ", on " + prose.List(model.Map(sets.List(nodes), cluster.ShortName), 3)
	}
	if restartedIn(own) != nil && slices.ContainsFunc(own.Workloads, func(p model.Progress) bool { return p.Rollout == model.RolledOut }) {
		result = "the rollout completes: " + result
	}
	summary := prose.Capitalize(prose.List(s.steps, len(s.steps)))
	return s.finish(model.Remedy{Summary: summary, Proven: true, Result: result, Feasible: feasible, Changes: own.Phrases})
}

// ProveEdits plays each of a finding's remedies that wants a proof. It gives a Result to those with which all of a workload's pods get a node.
func ProveEdits(sandbox *replay.Sandbox, subject model.Workload, f *model.Finding) {
	for _, remedy := range model.Filter(model.Pointers(f.Remedies), func(r *model.Remedy) bool { return r.WantsProof }) {
		s := &script{}
		s.addChange(s.patchWords(remedy.Target, editedTarget(*remedy), false)...)
		_ = sandbox.Try(func(trial *replay.Sandbox) error { // Whatever fails leaves the remedy unproven.
			forecast, err := new(simulate.Simulator).Run(trial, s.changes)
			if err != nil || s.err != nil {
				return err
			}
			own := partOf(forecast, subject)
			if !succeeds(own) {
				return nil
			}
			s.addCost(remedy.Cost)
			s.addCostsOf(forecast, subject, sandbox.Cluster().Origin.Caveat)
			proven := s.fix(own, trial.Cluster())
			remedy.Result, remedy.Feasible, remedy.Cost = proven.Result, proven.Feasible, proven.Cost
			return nil
		})
	}
}
