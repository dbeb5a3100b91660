package model

import (
	"time"

	v1 "k8s.io/api/core/v1"
)

// Event is an entry of the timeline.
type Event struct {
	// Number counts the events from 1.
	Number int
	Kind   EventKind
	// At is when whynode saw it, and Before the cluster's revision up to then.
	At     time.Time
	Before Revision
	// Node and Pod are what it is about. Either may be missing.
	Node string
	Pod  *v1.Pod
	// Subject names the node, pod or workload, and Words go on from there.
	Subject, Words string
}

// EventKind is what happened, in the word that the timeline shows.
type EventKind string

// The kinds of event.
const (
	NodeJoined  EventKind = "joined"
	NodeRemoved EventKind = "removed"
	NodeFailed  EventKind = "not ready"
	NodeBack    EventKind = "ready"
	Tainted     EventKind = "tainted"
	Untainted   EventKind = "untainted"
	Labelled    EventKind = "labelled"
	Cordoned    EventKind = "cordoned"
	Uncordoned  EventKind = "uncordoned"

	PodPending   EventKind = "Pending"
	PodNominated EventKind = "nominated"
	// PodPlaced is a binding, and PodAssigned a pod that was first seen with its node.
	PodPlaced    EventKind = "placed"
	PodAssigned  EventKind = "assigned"
	PodPreempted EventKind = "preempted"
	PodEvicted   EventKind = "evicted"
	PodDeleted   EventKind = "deleted"
	PodEnded     EventKind = "ended"

	RolloutBegan EventKind = "rollout"
)
