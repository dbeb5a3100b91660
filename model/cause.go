package model

import v1 "k8s.io/api/core/v1"

// Cause is why a pod has no node, or how it stands on one, as data. model/diagnose finds causes, and ui/report words them.
type Cause interface{ CauseCode() Code }

// Code names a kind of cause. The codes are part of the JSON report, and docs/causes.md lists them.
//
// A cause that has fields is a struct that embeds its Code. One that has none is the Code itself.
type Code string

// CauseCode makes a Code, and any struct that embeds one, a Cause.
func (c Code) CauseCode() Code { return c }

// CodeOf is empty for a nil cause.
func CodeOf(cause Cause) Code {
	if cause == nil {
		return ""
	}
	return cause.CauseCode()
}

// Advice is whether a Pending pod needs anyone to do anything. The words are part of the JSON report.
type Advice string

// The advice. It is empty for a pod that runs, or about which there is no sure answer.
const (
	Wait Advice = "wait"
	Act  Advice = "act"
)

// Preemption is what the scheduler's dry run finds for a pod that fits nowhere.
type Preemption struct {
	// Node is empty if preemption cannot help, and Obstacle is then a clause on why.
	Node, Obstacle string
	// Victims is sorted by name. Budgets are the disruption budgets that their going breaks.
	Victims []*v1.Pod
	Budgets []string
	// Underway means that the victims are already terminating.
	Underway bool
	// OtherNodesPossible means that the scheduler may take another node: there is a tie, or it looks at only a sample.
	OtherNodesPossible bool
	// OtherVictimsPossible means that another workload's pod on the node ties with a victim, by its priority and its start.
	OtherVictimsPossible bool
}

// Helps is false for a nil Preemption too.
func (p *Preemption) Helps() bool { return p != nil && p.Node != "" }

// Agreement compares a replay with what the cluster's own scheduler wrote on the pod.
type Agreement struct {
	Agrees bool
	// Said is the scheduler's message. The other fields are what may explain a difference.
	Said string
	// Unchecked means that not all filters could be run, and Configured that the user has given the scheduler's configuration.
	Unchecked, Configured bool
	// NodesThen is the number of nodes in the message, if the cluster now has another.
	NodesThen string
	// ForeignReason is a part of the message that no built-in plugin writes.
	ForeignReason string
}
