package model

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
)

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
}

// Helps is false for a nil Preemption too.
func (p *Preemption) Helps() bool { return p != nil && p.Node != "" }

// Detail is a clause on who makes way, or on why nobody can.
func (p *Preemption) Detail() string {
	victims := List(PodNames(p.Victims), 4)
	switch {
	case !p.Helps():
		return "preemption cannot help, since " + p.Obstacle
	case p.Underway:
		return fmt.Sprintf("the scheduler has preempted %s on %s, and the pod waits for that room", victims, p.Node)
	}
	detail := fmt.Sprintf("the scheduler will preempt %s on %s", victims, p.Node)
	if p.OtherNodesPossible {
		detail += " (or like pods on another node)"
	}
	if len(p.Budgets) > 0 {
		detail += ", which breaks the disruption budget " + List(p.Budgets, 3)
	}
	return detail
}

// Agreement compares a replay with what the cluster's own scheduler wrote on the pod.
type Agreement struct {
	Agrees bool
	// Detail is sentences on how they differ, and the likely reason.
	Detail string
}
