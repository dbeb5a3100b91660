package history

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// describePods gives the pods' entries their words and their causes, once all about them is known.
func (r *reader) describePods() {
	for _, l := range r.pods {
		node, replacement := r.Cluster.ShortName(l.node), ""
		cause := r.changeBehind(l.workload, l.born)
		if l.predecessor != nil {
			replacement = replacing(l.key.Name, l.predecessor.nameAsReplaced())
			cause = l.predecessor.vacancy()
		}
		if l.pending != nil {
			l.pending.follows(cause)
			l.describeWaiting(replacement)
		}
		if l.nominated != nil {
			l.nominated.follows(cmp.Or(l.pending, cause))
		}
		if l.placed != nil {
			l.placed.follows(cmp.Or(l.pending, cause))
			l.describePlacement(node, replacement)
		}
		if l.left != nil {
			l.left.Node = l.node
			l.left.Words = r.describeDeparture(l)
		}
		for _, entry := range l.appendEntries(nil) {
			entry.Object, entry.Workload = l.ref(), l.workload
			entry.Pod = cmp.Or(entry.Pod, l.pod)
		}
	}
}

func (l *life) wasGated() bool {
	return l.pending != nil && l.pending.Pod != nil && model.ConditionOf(l.pending.Pod, v1.PodScheduled).Reason == v1.PodReasonSchedulingGated
}

func (l *life) describeWaiting(replacement string) {
	if l.wasGated() {
		l.pending.Words = "behind a scheduling gate" + replacement
		l.pending.InPast = "was held by a scheduling gate" + replacement
		return
	}
	details := strings.TrimSuffix(replacement+": "+l.firstObstacle(), ": ")
	l.pending.Words = "finds no node" + details
	l.pending.InPast = "found no node" + details
}

func (l *life) describePlacement(node, replacement string) {
	placed := l.placed
	if placed.Kind == model.PodAssigned {
		placed.Words = "to " + node + replacement
		return
	}
	if l.pod != nil {
		placed.By = cmp.Or(placed.By, l.pod.Spec.SchedulerName)
	}
	placed.Words = "on " + node
	if waited := placed.At.Sub(l.born); !l.born.IsZero() && (waited >= maxReactionTime || l.pending != nil && waited >= time.Second) {
		placed.Waited = waited.Truncate(time.Second)
		placed.Words += " after waiting " + prose.Span(placed.Waited)
	}
	placed.Words += replacement
}

// afterthoughts are what the scheduler adds to every message about the attempts that follow the filters.
var afterthoughts = regexp.MustCompile(`\.? ?(no new claims to deallocate|preemption: ).*`)

// firstObstacle is the scheduler's earliest message that is known, or empty.
func (l *life) firstObstacle() string {
	message := ""
	if l.refusals != nil {
		message = l.refusals[0].says
	} else if l.pending != nil && l.pending.Pod != nil {
		message = model.ConditionOf(l.pending.Pod, v1.PodScheduled).Message
	}
	return prose.Excerpt(afterthoughts.ReplaceAllString(message, ""))
}

// mainObstacle is the message that was in force for longest, for a pod that has been placed since.
func (l *life) mainObstacle() (longest string) {
	lasted := map[string]time.Duration{}
	for i, refusal := range l.refusals {
		until := l.placed.At
		if i+1 < len(l.refusals) {
			until = l.refusals[i+1].at
		}
		message := afterthoughts.ReplaceAllString(refusal.says, "")
		lasted[message] += until.Sub(refusal.at)
		if longest == "" || lasted[message] > lasted[longest] {
			longest = message
		}
	}
	return cmp.Or(prose.Excerpt(longest), l.firstObstacle())
}

// departureWords go on from "evicted", as far as the pod's own status tells. node is the name to use.
func departureWords(entry *model.TimelineEntry, node string) string {
	switch {
	case entry.Node == "":
		return "before it had a node"
	case entry.Kind == model.PodEnded:
		return "on " + node
	case entry.Leaves == model.LeavesByPreemption:
		return "from " + node + ", for a pod of higher priority"
	default:
		return strings.TrimSpace("from " + node + " " + meansOf(entry))
	}
}

// meansOf is empty for a pod that was simply deleted.
func meansOf(entry *model.TimelineEntry) string {
	switch entry.Leaves {
	case model.LeavesByPreemption:
		return "for " + cmp.Or(strings.Replace(entry.By, "/pod/", "/", 1), "a pod of higher priority")
	case model.LeavesByTaint:
		if entry.Taint == nil {
			return "by a NoExecute taint"
		}
		return "by the taint " + entry.Taint.ToString()
	case model.LeavesByDrain:
		return "in a drain"
	case model.LeavesByEviction:
		if entry.By != "" {
			return "by " + entry.By
		}
		return "through the eviction API, as in a drain"
	case model.LeavesByKubelet:
		return "by its kubelet"
	case model.LeavesByAutoscaler:
		return "as " + cmp.Or(entry.By, "an autoscaler") + " removed the node"
	case model.LeavesByNodeRemoval:
		return "since the node was removed"
	case model.LeavesByRollout:
		return "in a rollout"
	case model.LeavesByScaling:
		return "in a scale-down"
	default:
		if entry.By != "" {
			return "by its controller"
		}
		return ""
	}
}

func (r *reader) describeDeparture(l *life) string {
	left := l.left
	var place string
	switch {
	case l.node != "" && left.Kind == model.PodEnded:
		place = "on " + r.Cluster.ShortName(l.node)
	case l.node != "":
		place = "from " + r.Cluster.ShortName(l.node)
	case l.pod != nil || l.pending != nil:
		place = "before it had a node"
	}
	means := meansOf(&left.TimelineEntry)
	switch {
	case left.Leaves == model.LeavesByTaint && left.Taint == nil && left.Cause != nil:
		means = "since the node was down"
	case left.Leaves == "" && left.IsGuess:
		means = "just before its replacement was made"
	case left.Leaves == model.LeavesByEnding && l.pod != nil && l.pod.Status.Phase == v1.PodFailed:
		means = "as Failed"
	}
	if l.excuse != "" {
		means += " (" + prose.Excerpt(l.excuse) + ")"
	}
	switch {
	case !left.IsGuess:
		return strings.TrimSpace(place + " " + means)
	case left.Leaves == model.LeavesByTaint: // That it was some taint is sure, and even the node may not be.
		return "by a NoExecute taint, probably " + strings.TrimSpace(place+" "+means)
	default:
		return strings.TrimPrefix(place+", probably "+means, ", ")
	}
}
