package history

import (
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// Kubernetes does not record which pod replaces which. A controller's next new pod is taken to replace the one that it has lost.

func (r *reader) pairReplacements() {
	for workload, pods := range r.podsOf {
		if workload.Kind == "Pod" || len(pods) < 2 {
			continue
		}
		left := model.Filter(pods, func(l *life) bool { return l.left != nil && l.successor == nil })
		slices.SortStableFunc(left, func(a, b *life) int { return a.left.At.Compare(b.left.At) })
		for _, l := range left {
			if successor := r.successorOf(l, pods); successor != nil {
				successor.replaces(l)
			}
		}
		markLeftTogether(left)
		for _, l := range pods {
			if l.left == nil && r.hasVanished(l) {
				r.inferDeparture(l, pods)
			}
		}
	}
}

func markLeftTogether(left []*life) {
	type loss struct {
		controller model.ObjectRef
		second     int64
	}
	lost := model.Filter(left, func(l *life) bool {
		return l.controller.Kind == "ReplicaSet" && l.left.Leaves != model.LeavesByScaling && l.left.Leaves != model.LeavesByRollout
	})
	for _, together := range model.GroupBy(lost, func(l *life) loss { return loss{l.controller, l.left.At.Unix()} }) {
		if len(together) == 1 {
			continue
		}
		for _, l := range together {
			l.leftWith = together
		}
	}
}

// vacancy is the going that made room for a pod's successor. It is nil if that may as well have been another pod's, which left in another way.
func (l *life) vacancy() *Entry {
	if slices.ContainsFunc(l.leftWith, func(other *life) bool {
		return other.node != l.node || other.left.Leaves != l.left.Leaves || other.left.Cause != l.left.Cause
	}) {
		return nil
	}
	return l.left
}

// nameAsReplaced is how its successor's sentences call a pod.
func (l *life) nameAsReplaced() string {
	const mostNames = 3
	switch {
	case l.leftWith == nil:
		return l.key.Name
	case len(l.leftWith) > mostNames:
		return "one of " + prose.Count(len(l.leftWith), "pod")
	default:
		return prose.Either(model.Map(l.leftWith, func(other *life) string { return other.key.Name }))
	}
}

// successorOf is nil if nothing has replaced a pod. pods are those of its workload, oldest first.
func (r *reader) successorOf(l *life, pods []*life) *life {
	left := l.left
	switch {
	case left.Leaves == model.LeavesByScaling, left.Kind == model.PodEnded && l.workload.Kind == "Job":
		return nil
	case l.workload.Kind == "StatefulSet":
		return r.namesakeAfter(l)
	case left.Leaves == model.LeavesByRollout && l.workload.Kind == "Deployment": // Old and new pods are paired in order.
		if left.Cause == nil {
			return nil
		}
		return firstBorn(pods, left.Cause.At.Add(-clockSlack), endOfTime, func(other *life) bool {
			return other.controller != l.controller && r.changeBehind(l.workload, other.born) == left.Cause
		})
	case l.controller.Kind == "ReplicaSet":
		return firstBorn(pods, left.At.Add(-clockSlack), left.At.Add(reportingLag), func(other *life) bool {
			return other != l && other.controller == l.controller && !other.born.Before(l.born) && !r.isScaledUp(other)
		})
	default: // The others wait until the pod has ended, and a Job backs off for up to 10 minutes.
		return firstBorn(pods, left.At.Add(-clockSlack), left.At.Add(10*time.Minute), func(other *life) bool {
			return other.born.After(l.born) && (l.workload.Kind != "DaemonSet" || l.node != "" && other.node == l.node)
		})
	}
}

// firstBorn is the first pod made between two moments that is wanted, and replaces no other.
func firstBorn(pods []*life, from, to time.Time, wanted func(*life) bool) *life {
	start, _ := slices.BinarySearchFunc(pods, from, func(l *life, moment time.Time) int { return l.born.Compare(moment) })
	for _, l := range pods[start:] {
		if l.born.After(to) {
			break
		}
		if l.predecessor == nil && wanted(l) {
			return l
		}
	}
	return nil
}

// isScaledUp reports whether a pod was made because its ReplicaSet had just grown.
func (r *reader) isScaledUp(l *life) bool {
	from, to := l.born.Add(-clockSlack), l.born.Add(time.Second)
	if l.hasExactBirth {
		from, to = l.born.Add(-time.Second), l.born.Add(time.Second/10)
	}
	return r.deployments[l.workload].wasResized(l.controller.Name, true, from, to)
}

// hasVanished reports whether a pod had a node, and is now gone without a word. A Job's pods do so by succeeding.
func (r *reader) hasVanished(l *life) bool {
	isSeen := r.Cluster.Access.Covers(model.Pods, l.key.Namespace) && r.Cluster.Origin.Caveat == ""
	return isSeen && !l.isPresent && l.placed != nil && (l.controller.Kind == "ReplicaSet" || l.controller.Kind == "StatefulSet")
}

// inferDeparture dates the going of a pod that has vanished by the birth of its replacement.
func (r *reader) inferDeparture(l *life, pods []*life) {
	isSpare := func(other *life) bool {
		return other.controller == l.controller && other.born.After(l.placed.At) && !r.isScaledUp(other)
	}
	states := []model.TimelineKind{model.NodeRetiring, model.Cordoned, model.NodeRemoved}
	successor := r.namesakeAfter(l)
	if l.controller.Kind == "ReplicaSet" {
		for _, state := range r.about[nodeRef(l.node)] {
			if successor == nil && slices.Contains(states, state.Kind) {
				successor = firstBorn(pods, state.At.Add(-clockSlack), endOfTime, func(other *life) bool {
					return isSpare(other) && r.stateAt(l.node, state.Kind, other.born.Add(clockSlack)) == state
				})
			}
		}
		// If its ReplicaSet has shrunk since, that may be how it went.
		if successor == nil && !r.deployments[l.workload].wasResized(l.controller.Name, false, l.placed.At, endOfTime) {
			successor = firstBorn(pods, l.placed.At, endOfTime, isSpare)
		}
	}
	if successor == nil {
		return
	}
	successor.replaces(l)
	at := successor.born
	for _, entry := range successor.appendEntries(nil) { // The scheduler can be quicker to tell than the controller.
		if entry.Source == FromEvent && entry.At.Before(at) {
			at = entry.At
		}
	}
	l.note(&l.left, FromEvent, at, model.TimelineEntry{Kind: model.PodDeleted})
	l.left.IsGuess = true
	r.explainByNode(l, states...)
}
