package model

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// Forecast is what would come of some changes, once the controllers and the scheduler had done all that they can.
type Forecast struct {
	// Cluster is the simulated one. Its generation can be asked about, until a few more forecasts have been made.
	Cluster *Cluster
	// Phrases are the changes, as they were written.
	Phrases []string
	// Leaving are the pods of the real cluster that go, soonest first.
	Leaving []LeavingPod
	// Staying are those that a change is aimed at, and that do not go.
	Staying []StayingPod
	// Placed are the new and Pending pods that get a node, in the order in which they do. Unplaced are those that get none.
	Placed, Unplaced []Placement
	// Workloads are those that a change names, and those whose pods would be refused.
	Workloads []Progress
	// Outages are the workloads that have no ready pod for a while, or for good, and had one.
	Outages []Workload
	// Down are those of Outages that have none at the end.
	Down []Workload
	// Upgrade is how far the last upgrade among the changes gets, or nil.
	Upgrade *Upgrade
	// ControlPlaneLost is a clause on what the changes take from the control plane, if it can no longer work. Otherwise it is empty.
	ControlPlaneLost string
	Doubts           Doubts
	// Notes begins with the doubts.
	Notes []string
}

// Upgrade is a pool's nodes, replaced a few at a time.
type Upgrade struct {
	// Nodes is how many are to be replaced, and Replaced how many are. Rounds counts the batches that were begun.
	Nodes, Replaced, Rounds int
	// StalledOn has the nodes whose drains do not finish. With none, and nodes left, the change has asked for only some rounds.
	StalledOn []string
}

// SimulatedUID begins the UID of a pod that only a forecast has made.
const SimulatedUID = "new/"

// LeaveReason is what makes a pod leave. The words are part of the JSON report.
type LeaveReason string

// The reasons to leave.
const (
	LeavesByDrain      LeaveReason = "drain"
	LeavesByTaint      LeaveReason = "taint"
	LeavesByPreemption LeaveReason = "preemption"
	LeavesByDeletion   LeaveReason = "deletion"
	LeavesByScaling    LeaveReason = "scaling"
	LeavesByRollout    LeaveReason = "rollout"
)

// LeavingPod is a pod that leaves.
type LeavingPod struct {
	Pod    *v1.Pod
	Reason LeaveReason
	// After is the time from the change until a taint evicts the pod.
	After time.Duration
	// Detail is a clause on what makes it leave.
	Detail string
	// Successor is the pod that takes its place, with or without a node. If there is none and one would be expected, Unreplaced says why.
	Successor  *v1.Pod
	Unreplaced string
	// Moves counts the times that it, or a pod that took its place, has to leave.
	Moves int
	// Lost means that it leaves against its owner's wish, and nothing takes its place.
	Lost bool
}

// StayingPod is a pod that stays on a node that is drained or tainted.
type StayingPod struct {
	Pod *v1.Pod
	// Detail is a clause on why.
	Detail string
	// BlocksDrain means that the drain never ends for it. Budgets are those that keep it from being evicted, if that is why.
	BlocksDrain bool
	Budgets     []string
	// IsDown means that its node has failed, so that it serves nobody and nothing takes its place.
	IsDown bool
}

// Placement is a pod that needs a node.
type Placement struct {
	// Pod has its node, if it gets one.
	Pod *v1.Pod
	// Replaces is the real pod whose place it takes, or nil. WasPending means that it is itself a real pod.
	Replaces   *v1.Pod
	WasPending bool
	// Tied means that the scheduler could as well have chosen another node.
	Tied    bool
	Victims []*v1.Pod
	// Caveat is a clause on why the pod does not start or stay there, or empty.
	Caveat string
	// Decision is set for a pod that gets no node, and for the first one of a manifest's workload that gets one. Like pods share theirs.
	// That of a pod which was Pending anyway has no verdicts.
	Decision *Decision
}

// Progress is how far a workload gets.
type Progress struct {
	Workload Workload
	// Wanted is its number of pods, and Placed how many of its newest template have a node.
	Wanted, Placed int
	// Nodes counts those by node.
	Nodes map[string]int
	// Rollout is empty unless pods of an earlier template are to be replaced.
	Rollout RolloutState
	// Detail is sentences on a rollout that does not complete, or on pods that are not made.
	Detail string
	// Refused means that the API server would not create some of its pods, and Undecided that whether it would is not known.
	Refused, Undecided bool
	// Anyway means that no change names the workload, and that it lacked pods before.
	Anyway bool
}

// The states that only a forecast's rollout has.
const (
	// NotSimulated is one that a forecast leaves out.
	NotSimulated RolloutState = "not played"
	// UnknownRollout waits for a pod about which there is no sure answer.
	UnknownRollout RolloutState = "unknown"
)

// Blocked lists the pods that keep a drain from finishing.
func (f *Forecast) Blocked() []StayingPod {
	return slices.DeleteFunc(slices.Clone(f.Staying), func(h StayingPod) bool { return !h.BlocksDrain })
}

// Stranded lists the pods that stay on a failed node.
func (f *Forecast) Stranded() []StayingPod {
	return Filter(f.Staying, func(h StayingPod) bool { return h.IsDown })
}

// Unstable lists the pods that get a node, and cannot start or stay there.
func (f *Forecast) Unstable() []Placement {
	return Filter(f.Placed, func(p Placement) bool { return p.Caveat != "" })
}

// Within narrows a forecast to the pods and workloads that are wanted.
func (f *Forecast) Within(wanted func(Workload) bool) *Forecast {
	narrowed := *f
	narrowed.Leaving = slices.DeleteFunc(slices.Clone(f.Leaving), func(d LeavingPod) bool { return !wanted(WorkloadOf(d.Pod)) })
	narrowed.Staying = slices.DeleteFunc(slices.Clone(f.Staying), func(h StayingPod) bool { return !wanted(WorkloadOf(h.Pod)) })
	unwanted := func(p Placement) bool { return !wanted(WorkloadOf(p.Pod)) }
	narrowed.Placed = slices.DeleteFunc(slices.Clone(f.Placed), unwanted)
	narrowed.Unplaced = slices.DeleteFunc(slices.Clone(f.Unplaced), unwanted)
	narrowed.Workloads = slices.DeleteFunc(slices.Clone(f.Workloads), func(p Progress) bool { return !wanted(p.Workload) })
	narrowed.Outages = Filter(f.Outages, wanted)
	narrowed.Down = Filter(f.Down, wanted)
	return &narrowed
}
