package model

import (
	"cmp"
	"maps"
	"slices"
)

// Status is a forecast in one status.
func (f *Forecast) Status() Status {
	isUndecided := func(p Placement) bool { return !p.WasPending && p.Decision != nil && p.Decision.Outcome == Undecided }
	switch {
	case slices.ContainsFunc(f.Unplaced, isUndecided) || slices.ContainsFunc(f.Workloads, func(p Progress) bool { return p.Undecided }):
		return Unknown
	case f.ControlPlaneLost != "" || len(f.Unplaced)+len(f.Blocked())+len(f.Stranded())+len(f.Unstable()) > 0 ||
		slices.ContainsFunc(f.Leaving, func(d LeavingPod) bool { return d.Lost }) ||
		slices.ContainsFunc(f.Workloads, func(p Progress) bool { return p.Refused || p.Rollout == Stalled }):
		return f.Doubts.Qualify(Fail)
	default:
		return f.Doubts.Qualify(Pass)
	}
}

// NewHarm is the Status without what was wrong before the changes.
func (f *Forecast) NewHarm() Status {
	changed := *f
	changed.Unplaced = f.NewlyUnplaced()
	changed.Workloads = Filter(f.Workloads, func(p Progress) bool { return !p.Anyway })
	return changed.Status()
}

// NewlyUnplaced leaves out the pods that were Pending anyway, or that take the place of such pods.
func (f *Forecast) NewlyUnplaced() []Placement {
	replaced := map[Workload]int{}
	for _, d := range f.Leaving {
		if d.Pod.Spec.NodeName == "" {
			replaced[WorkloadOf(d.Pod)]++
		}
	}
	// A Pending pod can take the room that an evicted replica would have had. The workload is then no worse off.
	swapped := map[Workload]int{}
	for _, p := range f.Placed {
		if p.WasPending {
			swapped[WorkloadOf(p.Pod)]++
		}
	}
	return slices.DeleteFunc(slices.Clone(f.Unplaced), func(p Placement) bool {
		if p.Replaces != nil && swapped[WorkloadOf(p.Pod)] > 0 {
			swapped[WorkloadOf(p.Pod)]--
			return true
		}
		if !p.WasPending {
			replaced[WorkloadOf(p.Pod)]--
		}
		return p.WasPending || replaced[WorkloadOf(p.Pod)] >= 0
	})
}

// Effect is what a forecast does to one workload.
type Effect struct {
	Workload Workload
	// Forecast has only that workload's pods.
	*Forecast
}

// Effects splits a forecast by workload. Those that it harms come first, and those that it only leaves Pending last.
func (f *Forecast) Effects() []Effect {
	own := map[Workload]*Forecast{}
	of := func(w Workload) *Forecast {
		if own[w] == nil {
			own[w] = &Forecast{}
		}
		return own[w]
	}
	for _, d := range f.Leaving {
		part := of(WorkloadOf(d.Pod))
		part.Leaving = append(part.Leaving, d)
	}
	for _, s := range f.Staying {
		part := of(WorkloadOf(s.Pod))
		part.Staying = append(part.Staying, s)
	}
	for _, p := range f.Placed {
		part := of(WorkloadOf(p.Pod))
		part.Placed = append(part.Placed, p)
	}
	for _, p := range f.Unplaced {
		part := of(WorkloadOf(p.Pod))
		part.Unplaced = append(part.Unplaced, p)
	}
	for _, p := range f.Workloads {
		of(p.Workload).Workloads = []Progress{p}
	}
	for _, w := range f.Outages {
		of(w).Outages = []Workload{w}
	}
	for _, w := range f.Down {
		of(w).Down = []Workload{w}
	}
	ranks := map[Workload]int{}
	for w, part := range own {
		ranks[w] = part.rank()
	}
	return Map(slices.SortedFunc(maps.Keys(own), func(a, b Workload) int { return cmp.Or(ranks[a]-ranks[b], a.Compare(b)) }), func(w Workload) Effect {
		return Effect{w, own[w]}
	})
}

func (f *Forecast) rank() int {
	return slices.Index([]bool{
		len(f.Blocked()) > 0, f.NewHarm() == Fail, f.NewHarm() == Unknown, f.Outages != nil,
		len(f.Leaving)+len(f.Placed)+len(f.Workloads) > 0, f.Staying != nil, true,
	}, true)
}
