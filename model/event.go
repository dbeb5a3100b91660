package model

import (
	"errors"
	"math"
	"time"

	v1 "k8s.io/api/core/v1"
)

// Revision numbers the states of a cluster. It grows with each change that could alter a Decision.
type Revision uint64

// Present asks about the cluster as it is, whatever its revision.
const Present Revision = math.MaxUint64

// FirstImagined begins the revisions that stand for the clusters of forecasts.
const FirstImagined Revision = 1 << 62

// Imagined reports whether the revision is a forecast's.
func (r Revision) Imagined() bool { return r >= FirstImagined && r != Present }

// ErrForgotten is the answer about a past revision that the journal no longer reaches.
var ErrForgotten = errors.New("too much has changed since then for whynode to rebuild that moment")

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
