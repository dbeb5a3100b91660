package model

import (
	"fmt"
	"time"

	"github.com/whynode-tui/whynode/model/prose"
)

// Store takes in a cluster from any source. Its methods may be called from any
// goroutine, never block for long, and take effect in the order of the calls.
type Store interface {
	// Put adds or replaces an object, which must not be changed afterwards.
	Put(Object)
	Delete(Object)
	SetAccess(Kind, ResourceAccess)
	SetConnection(Connection)
}

// Origin says where a cluster comes from.
type Origin struct {
	Source SourceKind
	// Name is the kubeconfig context, or the files.
	Name string
	// Context is the kubeconfig context through which the cluster is watched, or was saved. It may be empty.
	Context string
	// Version is the cluster's release, such as v1.37.2. It is empty if not known.
	Version string
	// VersionNote is a sentence on why the version is only assumed, or empty.
	VersionNote string
	// ClockOffset is how far a live server's clock is ahead of ours. Ages and countdowns go by the server's.
	ClockOffset time.Duration
	// Latest is the newest moment that saved files tell of. They were saved then or later.
	Latest time.Time
	// KnowsItsTime means that all the files' objects are as of Latest, as in a snapshot of a live cluster.
	KnowsItsTime bool
	// Caveat is a sentence on what the files may lack, and Skipped one on what they hold to no purpose. Either may be empty.
	Caveat, Skipped string
	// LacksOnlyPods means that the Caveat is about nothing else, so that a node which is full in the files is full in the cluster.
	LacksOnlyPods bool
	// Moment is when the cluster was as it is shown, if that is a moment of a recording or of the watched past.
	Moment time.Time
}

// Now stands still for saved files, and in the past.
func (o Origin) Now(clock time.Time) time.Time {
	if !o.Moment.IsZero() {
		return o.Moment
	}
	if o.Source == Files {
		return o.Latest
	}
	return clock
}

// SourceKind is a way to get at a cluster.
type SourceKind uint8

// The kinds of source.
const (
	Live SourceKind = iota
	Files
	// BuiltIn is the built-in cluster.
	BuiltIn
	// Recorded is a recording, which is answered for as the live cluster was at some moment.
	Recorded
)

// Connection is the health of the connection to a live cluster.
type Connection struct {
	// LostAt is when the data was last known to be current. It is zero while it still is.
	LostAt time.Time
	Cause  string
	// NeedsLogin means that the credentials are the trouble.
	NeedsLogin bool
}

// Stale reports whether the cluster may have changed unseen.
func (c Connection) Stale() bool { return !c.LostAt.IsZero() }

// ResourceAccess is how far the objects of one kind could be read.
type ResourceAccess struct {
	State AccessState
	// Received counts the objects so far, while Loading.
	Received int
	// Cause is the error behind Failed.
	Cause string
	// Namespace is the only one that could be read, for Partial.
	Namespace string
	// LeftOut is for NotSaved. It means that the files were plainly saved without the kind, so that its absence says nothing.
	LeftOut bool
	// Polled means that the kind may be listed but not watched, so that it can be up to PollInterval old.
	Polled bool
}

// PollInterval is the time between two lists of a kind that may not be watched.
const PollInterval = 30 * time.Second

// AccessState tells an empty list from the ways of not having one.
type AccessState uint8

// The states of a ResourceAccess.
const (
	Loading AccessState = iota
	Complete
	// NotServed means that the API server has no such resource.
	NotServed
	// NotSaved means that the files hold none: there may be none, or they were left out.
	NotSaved
	Forbidden
	Failed
	// Partial means that only one namespace may be read.
	Partial
)

// Access holds the ResourceAccess of each Kind.
type Access map[Kind]ResourceAccess

// Settled reports whether every kind has either arrived or been given up on.
func (a Access) Settled() bool {
	for kind := range Kinds() {
		if a[kind].State == Loading {
			return false
		}
	}
	return true
}

// Unreadable lists the kinds of which the cluster may hold objects that we were denied. It leaves out the optional ones.
func (a Access) Unreadable() []Kind {
	var unreadable []Kind
	for kind := range Kinds() {
		if state := a[kind].State; !kind.optional && (state == Forbidden || state == Failed || state == Partial) {
			unreadable = append(unreadable, kind)
		}
	}
	return unreadable
}

// Covers reports whether all objects of a kind in a namespace are known.
func (a Access) Covers(kind Kind, namespace string) bool {
	return a[kind].State == Complete || a[kind].State == Partial && a[kind].Namespace == namespace
}

// Withholds reports whether the cluster may have objects of a kind that whynode was not able to read.
func (a Access) Withholds(kind Kind) bool {
	return a[kind].State == Forbidden || a[kind].State == Failed
}

// Has reports whether a kind has arrived, if only that of one namespace.
func (a Access) Has(kind Kind) bool { return a.Covers(kind, a[kind].Namespace) }

// Polled lists the kinds that may not be watched.
func (a Access) Polled() (polled []Kind) {
	for kind := range Kinds() {
		if a[kind].Polled && a.Has(kind) {
			polled = append(polled, kind)
		}
	}
	return polled
}

// Problem says why a kind is not Complete, and what would help.
func (a Access) Problem(kind Kind) string {
	resource := kind.Resource()
	switch a[kind].State {
	case Loading:
		return fmt.Sprintf("%s are still loading", kind)
	case NotServed:
		return fmt.Sprintf("the server does not serve %s in %s", kind, resource.GroupVersion())
	case NotSaved:
		return fmt.Sprintf("the files hold no %s (only a snapshot can say that there are none); add the output of: %s", kind, SaveCommand(kind))
	case Forbidden:
		if kind.only != "" {
			return fmt.Sprintf("you may not read the %s %s; ask for list and watch on %s of that name, cluster-wide", kind.gvk.Kind, kind.only, kind)
		}
		return fmt.Sprintf("you may not read %s; ask for list and watch on %s, cluster-wide", kind.resource, resource.GroupResource())
	case Partial:
		return fmt.Sprintf("you may read %s only in %s; ask for list and watch on %s, cluster-wide", kind, a[kind].Namespace, resource.GroupResource())
	case Failed:
		return fmt.Sprintf("%s could not be read: %s", kind, a[kind].Cause)
	default:
		return ""
	}
}

// SaveCommand is the kubectl command that prints all objects of the kinds.
func SaveCommand(kinds ...Kind) string {
	if len(kinds) == 1 && kinds[0].only != "" {
		return fmt.Sprintf("kubectl get %s -A --field-selector %s -o yaml", kinds[0], kinds[0].fieldSelector)
	}
	return fmt.Sprintf("kubectl get %s -A -o yaml", prose.Join(kinds, ","))
}
