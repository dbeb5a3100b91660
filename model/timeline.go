package model

import (
	"time"

	v1 "k8s.io/api/core/v1"
)

// TimelineEntry is one thing that has happened.
type TimelineEntry struct {
	// Number counts the watched ones from 1. It is 0 for any other.
	Number int
	Kind   TimelineKind
	// At is when whynode saw it, and Before the cluster's generation up to then.
	At     time.Time
	Before Generation
	// Object is what it happened to, and By the program or the object that did it, if that is known.
	Object ObjectRef
	By     string
	// Node is the node itself, or the pod's. Pod is nil for a pod that only Events tell of.
	Node string
	Pod  *v1.Pod
	// Workload is the workload itself, or the pod's.
	Workload Workload
	// Replaces is the pod that the same controller lost just before it made this one, or nil.
	Replaces *v1.Pod
	// Subject names the node, pod or workload, and Words go on from there.
	Subject, Words string
	// InPast is the Words in the past tense, where those have a verb of their own. It is empty otherwise.
	InPast string
	// Taint is the one that a node gets or loses, or that evicts a pod.
	Taint *v1.Taint
	// Leaves is why a pod leaves. It is empty if nothing says.
	Leaves LeaveReason
	// Added is how many replicas a workload gains, and Replicas how many it then has. Added is negative for a scale-down.
	Added, Replicas int
	// Refusal is what the API server said of a workload's pods.
	Refusal string
}

// TimelineKind is what happened. The words are part of the JSON report, as `what`.
type TimelineKind string

// The kinds of event.
const (
	NodeJoined    TimelineKind = "joined"
	NodeRetiring  TimelineKind = "retiring"
	NodeRemoved   TimelineKind = "removed"
	NodeFailed    TimelineKind = "node-down"
	NodeBack      TimelineKind = "node-up"
	NodeRebooted  TimelineKind = "rebooted"
	NodePressured TimelineKind = "pressure"
	Tainted       TimelineKind = "tainted"
	Untainted     TimelineKind = "untainted"
	Labelled      TimelineKind = "labelled"
	Cordoned      TimelineKind = "cordoned"
	Uncordoned    TimelineKind = "uncordoned"

	TemplateChanged TimelineKind = "template-changed"
	Scaled          TimelineKind = "scaled"
	QuotaChanged    TimelineKind = "quota-changed"
	PodsRefused     TimelineKind = "refused"

	PodPending   TimelineKind = "pending"
	PodNominated TimelineKind = "nominated"
	// PodPlaced is a binding, and PodAssigned a pod that was first seen with its node.
	PodPlaced    TimelineKind = "placed"
	PodAssigned  TimelineKind = "assigned"
	PodPreempted TimelineKind = "preempted"
	PodEvicted   TimelineKind = "evicted"
	PodDeleted   TimelineKind = "deleted"
	PodEnded     TimelineKind = "ended"
)

// TimelineKinds has causes before their effects, which orders the entries of one moment.
var TimelineKinds = []TimelineKind{
	NodeJoined, NodeRetiring, NodeFailed, NodeRebooted, NodeBack, NodePressured, Cordoned, Uncordoned, Tainted, Untainted, Labelled, NodeRemoved,
	QuotaChanged, TemplateChanged, Scaled, PodPreempted, PodEvicted, PodDeleted, PodEnded, PodsRefused, PodPending, PodNominated, PodPlaced, PodAssigned,
}

// The reasons to leave that only the past has.
const (
	// LeavesByEviction is through the eviction API, from a node that is not being drained.
	LeavesByEviction    LeaveReason = "eviction"
	LeavesByKubelet     LeaveReason = "kubelet"
	LeavesByAutoscaler  LeaveReason = "autoscaler"
	LeavesByNodeRemoval LeaveReason = "node-removal"
	LeavesByEnding      LeaveReason = "ending"
)

// EventLog is the Events that tell of the past.
type EventLog struct {
	Events []*v1.Event
	// Problem is a clause on those that could not be read, or empty.
	Problem string
}

// IsDeparture reports whether a pod leaves its node.
func (e *TimelineEntry) IsDeparture() bool {
	return e.Node != "" && (e.Kind == PodEvicted || e.Kind == PodPreempted || e.Kind == PodDeleted || e.Kind == PodEnded)
}
