package model

import (
	"errors"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// EventKind is that of Kubernetes' Events. It is not among Kinds: only a recording watches them all, since a cluster has far more of them than pods.
var EventKind = newKind(entry[*v1.Event]{api: "v1", resource: "events", optional: true})

// Update is one call to a Store, with its time.
type Update struct {
	At time.Time
	// Key names the object. With Access, only its kind counts.
	Key ObjectKey
	// Object is the new version. The object was deleted if it, Access and Connection are all nil.
	Object     Object
	Access     *ResourceAccess
	Connection *Connection
}

// IsSameVersion reports whether two objects are copies of one version. Either may be nil.
func IsSameVersion(a, b Object) bool {
	return a != nil && b != nil && a.GetResourceVersion() != "" && a.GetResourceVersion() == b.GetResourceVersion() && a.GetUID() == b.GetUID()
}

// Recording is a cluster's past, in a file. Its methods may be called from any goroutine.
type Recording interface {
	// Span is the first and the last moment that it can show.
	Span() (start, end time.Time)
	// Troubles has the worst of every few seconds, oldest first.
	Troubles() []TroubleAt
	// StateBefore is the time of the whole state to start from for a moment. If it can, it leaves some number of updates between the two.
	StateBefore(moment time.Time, updates int) time.Time
	// State gives the updates that make the whole state of such a time out of nothing: the objects first, and then the access to them.
	// It leaves out the objects of some kinds, which is quicker, and gives the access to those as not saved.
	State(at time.Time, without ...Kind) ([]Update, error)
	// Updates gives those after one moment, oldest first, up to another or a little further. It says how far that is.
	Updates(after, until time.Time) (updates []Update, readTo time.Time, err error)
	// Usage is the last that was measured before a moment.
	Usage(at time.Time) Usage
	// Owner is a custom resource as it was last fetched before a moment, or nil.
	Owner(at time.Time, namespace string, owner metav1.OwnerReference) Object
}

// Past is the time in which a cluster can be shown as it was.
type Past struct {
	// Start is zero if there is none, as for saved files. End is zero unless the cluster is a recording.
	Start, End time.Time
	// Timeline is the cluster's own, and what is known to follow it.
	Timeline []TimelineEntry
	// Troubles are those of the whole time, oldest first.
	Troubles []TroubleAt
	// Seeks counts the moves in time, so that a view from before the last one can be told.
	Seeks int
}

// Seek is a move in time. At most one of its fields says where to.
type Seek struct {
	To time.Time
	By time.Duration
	// Event is 1 for just after the next entry of the timeline, and -1 for the one before.
	Event int
	// Before is for the last moment before an entry.
	Before *TimelineEntry
	// ToEnd is for the end of a recording, or the present.
	ToEnd bool
	// IsFrame goes with By, while the past plays. What has been fetched is then kept, as it is while time really passes.
	IsFrame bool
}

// ErrNoPast is the answer to a Seek in a cluster that is of one moment.
var ErrNoPast = errors.New("saved files are of one moment. To go back in time, make a recording with whynode record")
