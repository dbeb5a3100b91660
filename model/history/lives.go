package history

import (
	"cmp"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// life is all that is known of one pod. A StatefulSet's pods have one name, but a life each.
type life struct {
	key model.PodKey
	uid types.UID
	// pod is nil if only Events tell of it. isPresent means that the cluster has it.
	pod       *v1.Pod
	isPresent bool

	controller model.ObjectRef
	workload   model.Workload
	node       string
	// born is its creation, or else the first that its scheduler said of it. It is zero if only its end is known.
	born time.Time
	// hasBirth means that born is its creation, and hasExactBirth that an Event has given the fraction of the second.
	hasBirth, hasExactBirth bool

	// Each of these is nil if it has not happened, or left no trace.
	pending, nominated, placed, left *Entry
	// refusals are the scheduler's messages, oldest first.
	refusals []report
	// preemptor is the UID that an Event names, and excuse a clause that one gives as the reason for an eviction.
	preemptor              types.UID
	excuse                 string
	wasDeletedByController bool

	predecessor, successor *life
	// leftWith has the pods that its ReplicaSet lost in the same second, itself among them, if there are several. Nothing tells which new pod took the place of which.
	leftWith []*life
}

func (l *life) ref() model.ObjectRef {
	return model.ObjectRef{Kind: "Pod", Namespace: l.key.Namespace, Name: l.key.Name}
}

// stays reports whether the pod is there, and not on its way out.
func (l *life) stays() bool { return l.isPresent && model.StageOf(l.pod) < model.Terminating }

func (l *life) appendEntries(entries []*Entry) []*Entry {
	for _, entry := range []*Entry{l.pending, l.nominated, l.placed, l.left} {
		if entry != nil {
			entries = append(entries, entry)
		}
	}
	return entries
}

// note fills one of the life's entries. What the better source says is kept.
func (l *life) note(slot **Entry, source Source, at time.Time, what model.TimelineEntry) {
	if at.IsZero() {
		return
	}
	entry := &Entry{TimelineEntry: what, Source: source, life: l}
	entry.At = at
	if slot == &l.placed || slot == &l.left {
		l.node = cmp.Or(l.node, what.Node)
	}
	switch known := *slot; {
	case known == nil:
		*slot = entry
	case slot == &l.left:
		known.absorbDeparture(entry)
	default:
		known.absorb(entry)
	}
}

func (r *reader) newLife(key model.PodKey, uid types.UID) *life {
	l := &life{key: key, uid: uid}
	r.lives[key] = append(r.lives[key], l)
	r.pods = append(r.pods, l)
	return l
}

// lifeAt finds or makes the life of a pod. Many Events have no UID, and then mean the pod that had the name at their time.
func (r *reader) lifeAt(key model.PodKey, uid types.UID, moment time.Time) (found *life) {
	for _, l := range r.lives[key] {
		switch {
		case uid != "" && l.uid == uid:
			return l
		case uid != "" && l.uid != "", l.born.After(moment):
		case found == nil || l.born.After(found.born):
			found = l
		}
	}
	if found == nil {
		return r.newLife(key, uid)
	}
	found.uid = cmp.Or(found.uid, uid)
	return found
}

// lifeBornAt is for a controller's word that it has created a pod. Only a StatefulSet uses a name again.
func (r *reader) lifeBornAt(key model.PodKey, moment time.Time, reusesNames bool) (found *life) {
	for _, l := range r.lives[key] {
		isCandidate := !reusesNames || !l.hasExactBirth && l.born.After(moment.Add(-clockSlack)) && l.born.Before(moment.Add(reportingLag))
		if isCandidate && (found == nil || l.born.Sub(moment).Abs() < found.born.Sub(moment).Abs()) {
			found = l
		}
	}
	if found == nil {
		found = r.newLife(key, "")
	}
	if !found.hasBirth || isNear(found.born, moment) {
		found.born = moment
	}
	found.hasBirth, found.hasExactBirth = true, true
	return found
}

// leave notes an Event about a pod's going. It gives nil if the pod is still there, since some are written before an eviction that then fails.
func (r *reader) leave(key model.PodKey, uid types.UID, at time.Time, what model.TimelineEntry) *life {
	l := r.lifeAt(key, uid, at)
	if uid == "" && l.stays() && at.Sub(l.born) < time.Second { // Its namesake was made within the same second.
		l = r.lifeAt(key, "", l.born.Add(-1))
	}
	if l.stays() {
		return nil
	}
	l.note(&l.left, FromEvent, at, what)
	return l
}

// namesakeAfter is the next pod that has had a pod's name, or nil.
func (h *History) namesakeAfter(l *life) (next *life) {
	for _, other := range h.lives[l.key] {
		if other.born.After(l.born) && (next == nil || other.born.Before(next.born)) {
			next = other
		}
	}
	return next
}

func (r *reader) lifeOf(pod *v1.Pod) *life {
	uid := pod.UID
	if strings.Contains(string(uid), "/") { // Saved files had none, so that one was made up.
		uid = ""
	}
	key := model.KeyOf(pod)
	if known := model.First(r.lives[key], func(l *life) bool { return l.uid == uid }); known != nil {
		return known
	}
	l := r.newLife(key, uid)
	l.pod = pod
	l.born = pod.CreationTimestamp.Time
	l.hasBirth = !l.born.IsZero()
	return l
}

func gracePeriodOf(spec *v1.PodSpec) time.Duration {
	return time.Duration(ptr.Deref(spec.TerminationGracePeriodSeconds, v1.DefaultTerminationGracePeriodSeconds)) * time.Second
}

func (r *reader) readPod(pod *v1.Pod) {
	l := r.lifeOf(pod)
	l.isPresent = true
	l.node = pod.Spec.NodeName
	switch scheduled := model.ConditionOf(pod, v1.PodScheduled); {
	case model.IsStatic(pod) || model.BypassedScheduler(pod):
		l.note(&l.placed, FromObject, l.born, aboutPod(model.PodAssigned, pod, ""))
	case l.node != "":
		l.note(&l.placed, FromObject, scheduled.LastTransitionTime.Time, aboutPod(model.PodPlaced, pod, ""))
	case scheduled.Status == v1.ConditionFalse:
		l.note(&l.pending, FromObject, cmp.Or(scheduled.LastTransitionTime.Time, l.born), aboutPod(model.PodPending, pod, ""))
	}
	if l.stays() {
		return
	}
	entry, at := departureOf(pod, model.PodDeleted), model.FailedAt(pod)
	if deadline := pod.DeletionTimestamp; deadline != nil {
		at = deadline.Add(-gracePeriodOf(&pod.Spec))
		if seconds := pod.DeletionGracePeriodSeconds; seconds != nil {
			at = deadline.Add(-time.Duration(*seconds) * time.Second)
		}
	} else if model.DisruptionOf(pod) == "" {
		entry = departureOf(pod, model.PodEnded)
	}
	if model.DisruptionOf(pod) != "" {
		at = cmp.Or(model.ConditionOf(pod, v1.DisruptionTarget).LastTransitionTime.Time, at)
	}
	if entry.Leaves == model.LeavesByKubelet {
		l.excuse = cmp.Or(pod.Status.Message, model.ConditionOf(pod, v1.DisruptionTarget).Message)
	}
	l.note(&l.left, FromObject, at, entry)
}

func (r *reader) readWatchedPod(watched model.TimelineEntry) {
	l := r.lifeOf(watched.Pod)
	slot := &l.left
	switch watched.Kind {
	case model.PodPending:
		slot = &l.pending
	case model.PodNominated:
		slot = &l.nominated
	case model.PodPlaced, model.PodAssigned:
		slot = &l.placed
	default:
	}
	l.note(slot, Watched, watched.At, watched)
	if watched.Replaces != nil {
		l.replaces(r.lifeOf(watched.Replaces))
	}
}

func (l *life) replaces(predecessor *life) {
	l.predecessor = predecessor
	predecessor.successor = l
}
