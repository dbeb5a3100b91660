package history

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// Source is how we know of an entry. The words are part of the JSON report.
type Source string

// The sources.
const (
	Watched    Source = "watched"
	FromEvent  Source = "event"
	FromObject Source = "object"
)

// Sources has the one with the best times first.
var Sources = []Source{Watched, FromEvent, FromObject}

func (s Source) isBetterThan(other Source) bool {
	return slices.Index(Sources, s) < slices.Index(Sources, other)
}

// Entry is one thing that has happened, with how we know and what led to it.
type Entry struct {
	model.TimelineEntry
	Source Source
	// IsGuess means that its reason is taken from what happened around it. Its Words then say "probably".
	IsGuess bool
	// MayBeOlder means that At is only the latest time at which it can have happened.
	MayBeOlder bool
	// Waited is how long a placed pod was without a node.
	Waited time.Duration
	// Cause is the entry that led to it, or nil.
	Cause *Entry

	// life is set for an entry about a pod.
	life *life
}

// follows sets the cause, unless that would make a circle, as files with odd times can.
func (e *Entry) follows(cause *Entry) {
	for earlier := cause; earlier != nil; earlier = earlier.Cause {
		if earlier == e {
			return
		}
	}
	e.Cause = cause
}

// ByTime orders entries oldest first.
func ByTime(a, b *Entry) int {
	if order := a.At.Compare(b.At); order != 0 {
		return order
	}
	if a.Number > 0 && b.Number > 0 {
		return cmp.Compare(a.Number, b.Number)
	}
	return cmp.Or(cmp.Compare(slices.Index(model.TimelineKinds, a.Kind), slices.Index(model.TimelineKinds, b.Kind)), a.Object.Compare(b.Object), cmp.Compare(a.Words, b.Words))
}

// CountBefore counts the entries before a moment. They must be oldest first.
func CountBefore(entries []*Entry, moment time.Time) int {
	count, _ := slices.BinarySearchFunc(entries, moment, func(e *Entry, moment time.Time) int { return e.At.Compare(moment) })
	return count
}

func subjectOf(object model.ObjectRef) string { return strings.TrimPrefix(object.String(), "/") }

func nodeRef(name string) model.ObjectRef { return model.ObjectRef{Kind: "Node", Name: name} }

func aboutNode(kind model.TimelineKind, node, words string) model.TimelineEntry {
	return model.TimelineEntry{Kind: kind, Object: nodeRef(node), Node: node, Words: words}
}

func aboutWorkload(kind model.TimelineKind, workload model.Workload, words string) model.TimelineEntry {
	return model.TimelineEntry{Kind: kind, Object: model.ObjectRef(workload), Workload: workload, Words: words}
}

func aboutPod(kind model.TimelineKind, pod *v1.Pod, words string) model.TimelineEntry {
	return model.TimelineEntry{Kind: kind, Object: model.RefOf(pod), Node: pod.Spec.NodeName, Pod: pod, Workload: model.WorkloadOf(pod), Words: words}
}

func scaledEntry(workload model.Workload, from, to int) model.TimelineEntry {
	entry := aboutWorkload(model.Scaled, workload, fmt.Sprintf("from %s to %s", prose.Number(from), prose.Count(to, "replica")))
	entry.Added = to - from
	entry.Replicas = to
	return entry
}

// revisionEntry takes "revision 3", or the ReplicaSet where its number is not known.
func revisionEntry(deployment model.Workload, revision string) model.TimelineEntry {
	entry := aboutWorkload(model.TemplateChanged, deployment, "moves to "+revision)
	entry.InPast = "moved to " + revision
	return entry
}

func replacing(pod, predecessor string) string {
	if pod == predecessor {
		return ", replacing its namesake"
	}
	return ", replacing " + predecessor
}

// isNear reports whether two things happened so close together that one can be the reaction to the other.
func isNear(a, b time.Time) bool { return a.Sub(b).Abs() <= maxReactionTime }

// writerAt names the program that wrote a field at a moment. It is empty if the last write was at another.
func writerAt(object model.Object, field model.Field, moment time.Time) string {
	if writer := model.LastWriter(object, field); isNear(writer.At, moment) {
		return writer.Manager
	}
	return ""
}

// replicasWriter is writerAt for the last change of a workload's replicas. A write through the scale subresource leaves no time.
func replicasWriter(workload model.Object, moment time.Time) string {
	for _, entry := range workload.GetManagedFields() {
		if entry.Subresource == "scale" && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:replicas"`)) {
			return entry.Manager
		}
	}
	return writerAt(workload, model.ReplicasField, moment)
}
