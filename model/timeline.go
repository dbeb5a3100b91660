package model

import (
	"time"

	v1 "k8s.io/api/core/v1"
)

// TimelineEntry is an entry of the timeline.
type TimelineEntry struct {
	// Number counts the events from 1.
	Number int
	Kind   TimelineKind
	// At is when whynode saw it, and Before the cluster's generation up to then.
	At     time.Time
	Before Generation
	// Node and Pod are what it is about. Either may be missing.
	Node string
	Pod  *v1.Pod
	// Workload is set for a rollout.
	Workload Workload
	// Replaces is the pod that the same controller lost just before it made this one, or nil.
	Replaces *v1.Pod
	// Subject names the node, pod or workload, and Words go on from there.
	Subject, Words string
}

// TimelineKind is what happened, in the word that the timeline shows.
type TimelineKind string

// The kinds of event.
const (
	NodeJoined  TimelineKind = "joined"
	NodeRemoved TimelineKind = "removed"
	NodeFailed  TimelineKind = "not ready"
	NodeBack    TimelineKind = "ready"
	Tainted     TimelineKind = "tainted"
	Untainted   TimelineKind = "untainted"
	Labelled    TimelineKind = "labelled"
	Cordoned    TimelineKind = "cordoned"
	Uncordoned  TimelineKind = "uncordoned"

	PodPending   TimelineKind = "Pending"
	PodNominated TimelineKind = "nominated"
	// PodPlaced is a binding, and PodAssigned a pod that was first seen with its node.
	PodPlaced    TimelineKind = "placed"
	PodAssigned  TimelineKind = "assigned"
	PodPreempted TimelineKind = "preempted"
	PodEvicted   TimelineKind = "evicted"
	PodDeleted   TimelineKind = "deleted"
	PodEnded     TimelineKind = "ended"

	RolloutBegan TimelineKind = "rollout"
)

// IsDeparture reports whether a pod leaves its node.
func (e *TimelineEntry) IsDeparture() bool {
	return e.Node != "" && (e.Kind == PodEvicted || e.Kind == PodPreempted || e.Kind == PodDeleted || e.Kind == PodEnded)
}
