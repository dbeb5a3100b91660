package history

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/workload"
)

// departureOf reads why a pod leaves from its own status. otherwise is the kind for one that nothing has marked.
func departureOf(pod *v1.Pod, otherwise model.TimelineKind) model.TimelineEntry {
	entry := aboutPod(model.PodEvicted, pod, "")
	switch disruption := model.DisruptionOf(pod); {
	case pod.Spec.NodeName == "":
		entry.Kind, entry.Leaves = otherwise, model.LeavesByDeletion
	case disruption == model.ByPreemption:
		entry.Kind, entry.Leaves = model.PodPreempted, model.LeavesByPreemption
	case disruption == model.ByEvictionAPI:
		entry.Leaves = model.LeavesByEviction
	case disruption == model.ByTaint:
		entry.Leaves, entry.By = model.LeavesByTaint, "taint-eviction-controller"
	case disruption == "DeletionByPodGC":
		entry.Kind, entry.Leaves = model.PodDeleted, model.LeavesByNodeRemoval
	case disruption == model.ByKubelet, model.EndedByNode(pod), pod.Status.Reason == "Evicted":
		entry.Leaves, entry.By = model.LeavesByKubelet, "kubelet"
	case otherwise == model.PodEnded:
		entry.Kind, entry.Leaves = otherwise, model.LeavesByEnding
	default:
		entry.Kind, entry.Leaves = otherwise, model.LeavesByDeletion
	}
	return entry
}

// detailOf ranks the reasons by how much they say.
func detailOf(reason model.LeaveReason) int {
	if rank := slices.Index([]model.LeaveReason{"", model.LeavesByEnding, model.LeavesByDeletion, model.LeavesByEviction}, reason); rank >= 0 {
		return rank
	}
	return 4
}

// absorbDeparture keeps the reason that says the most, and the time of the best source that has a reason.
func (e *Entry) absorbDeparture(other *Entry) {
	fuller, barer := *e, *other
	if detailOf(other.Leaves) > detailOf(e.Leaves) {
		fuller, barer = barer, fuller
	}
	merged := fuller
	if barer.Leaves != "" && barer.Source.isBetterThan(fuller.Source) && isNear(barer.At, fuller.At) {
		merged = barer
	}
	merged.Kind, merged.Leaves, merged.By = fuller.Kind, fuller.Leaves, fuller.By
	if barer.Leaves == fuller.Leaves {
		merged.By = cmp.Or(fuller.By, barer.By)
	}
	merged.Taint = cmp.Or(fuller.Taint, barer.Taint)
	*e = merged
}

// explainDepartures finds the change behind each pod's going.
func (r *reader) explainDepartures() {
	for _, l := range r.pods {
		if l.left == nil {
			continue
		}
		switch l.left.Leaves {
		case model.LeavesByTaint:
			r.explainTaintEviction(l)
		case model.LeavesByEviction:
			if l.excuse == "" {
				r.explainByNode(l, model.NodeRetiring, model.Cordoned)
			}
		case model.LeavesByAutoscaler:
			l.left.follows(r.stateAt(l.node, model.NodeRetiring, l.left.At.Add(clockSlack)))
		case model.LeavesByKubelet:
			l.left.follows(r.stateAt(l.node, model.NodePressured, l.left.At.Add(reportingLag)))
		case model.LeavesByNodeRemoval:
			l.left.follows(r.stateAt(l.node, model.NodeRemoved, l.left.At))
		case model.LeavesByDeletion:
			r.explainByController(l)
		case "":
			r.explainStop(l)
		default:
		}
	}
	r.explainPreemptions()
}

// explainStop is for a pod of which only the kubelet has said anything. The eviction API writes no Event.
func (r *reader) explainStop(l *life) {
	switch {
	case r.explainByController(l):
	case l.workload.Kind != "DaemonSet" && r.explainByNode(l, model.NodeRetiring, model.Cordoned):
		l.left.IsGuess = true
	case l.workload.Kind == "Job": // The kubelet also stops the sidecars of a pod that has done its work.
		l.left.Kind = model.PodEnded
	}
}

// explainByNode puts a pod's going down to the first of some states that its node was in.
func (r *reader) explainByNode(l *life, states ...model.TimelineKind) bool {
	for _, kind := range states {
		state := r.stateAt(l.node, kind, l.left.At.Add(clockSlack))
		if kind == model.Cordoned && state == nil { // The kubelet may have told of the cordon only after the drain had begun.
			if late := r.stateAt(l.node, kind, l.left.At.Add(reportingLag)); late != nil && late.Source == FromEvent {
				state = late
			}
		}
		if state == nil {
			continue
		}
		l.left.follows(state)
		switch kind {
		case model.NodeRetiring:
			l.left.Kind, l.left.Leaves, l.left.By = model.PodEvicted, model.LeavesByAutoscaler, state.By
		case model.Cordoned:
			l.left.Kind, l.left.Leaves = model.PodEvicted, model.LeavesByDrain
		default:
			l.left.Kind, l.left.Leaves = model.PodDeleted, model.LeavesByNodeRemoval
		}
		return true
	}
	return false
}

// explainByController tells a rollout from a scale-down. A controller writes only so many Events, so it also goes by what it did at that time.
func (r *reader) explainByController(l *life) bool {
	left, owner := l.left, model.ObjectRef(l.workload)
	soon := left.At.Add(clockSlack)
	changed := r.latest(owner, soon, ofKind(model.TemplateChanged))
	scaled := r.latest(owner, soon, func(e *Entry) bool { return e.Kind == model.Scaled && e.Added <= 0 })
	// A StatefulSet deletes one pod after another.
	if scaled != nil && left.At.Sub(scaled.At) > reportingLag && l.workload.Kind != "StatefulSet" {
		scaled = nil
	}
	var isRollout, isScaling bool
	switch past := r.deployments[l.workload]; {
	case past != nil:
		wasShrunk := l.wasDeletedByController || past.wasResized(l.controller.Name, false, left.At.Add(-reportingLag), soon)
		isRollout = past.isSuperseded(l.controller.Name, left.At) && (wasShrunk || len(past.resizes) == 0)
		isScaling = wasShrunk || scaled != nil
		changed = cmp.Or(r.latest(owner, left.At.Add(past.lag), func(e *Entry) bool { return past.lag > maxReactionTime && e.Kind == model.TemplateChanged }), changed)
	case l.workload.Kind == "StatefulSet":
		isScaling = l.wasDeletedByController && r.isBeyondReplicas(l) || scaled != nil && r.namesakeAfter(l) == nil && r.isBeyondReplicas(l)
		isRollout = !isScaling && l.wasDeletedByController && changed != nil && l.born.Before(changed.At.Add(time.Second))
	case l.workload.Kind == "DaemonSet":
		isRollout = l.wasDeletedByController && changed != nil && l.born.Before(changed.At.Add(time.Second)) && r.changeBehind(l.workload, left.At) == changed
	default:
		isScaling = l.wasDeletedByController && l.workload.Kind != "Job"
	}
	switch {
	case isRollout:
		left.Leaves = model.LeavesByRollout
		left.follows(changed)
	case isScaling:
		left.Leaves = model.LeavesByScaling
		left.follows(scaled)
	case !l.wasDeletedByController:
		return false
	}
	left.By = l.workload.Path()
	left.IsGuess = !l.wasDeletedByController
	return true
}

// isBeyondReplicas reports whether a StatefulSet no longer wants a pod of this name.
func (r *reader) isBeyondReplicas(l *life) bool {
	set := model.As[*appsv1.StatefulSet](r.objects[model.ObjectRef(l.workload)])
	ordinal, err := strconv.Atoi(strings.TrimPrefix(l.key.Name, l.workload.Name+"-"))
	if set == nil || err != nil {
		return false
	}
	if set.Spec.Ordinals != nil {
		ordinal -= int(set.Spec.Ordinals.Start)
	}
	next := r.namesakeAfter(l)
	return ordinal >= workload.ReplicaCount(set) && (next == nil || next.born.Sub(l.left.At) > gracePeriodOf(&set.Spec.Template.Spec))
}

// explainTaintEviction finds the taint, since the controller's Event names neither it nor the node.
func (r *reader) explainTaintEviction(l *life) {
	left := l.left
	suspects := model.Filter(r.troublesFor(l), func(trouble *Entry) bool { return r.couldEvict(trouble, l) })
	nodes := model.GroupBy(suspects, func(e *Entry) string { return e.Node })
	if len(nodes) > 1 {
		nodes = model.GroupBy(model.Filter(suspects, func(e *Entry) bool { return r.isDueAt(e, l) }), func(e *Entry) string { return e.Node })
	}
	if len(nodes) != 1 {
		r.nameRemainingTaint(l)
		return
	}
	suspects = nodes[0]
	taints := model.Filter(suspects, ofKind(model.Tainted))
	due := model.Filter(taints, func(e *Entry) bool { return r.isDueAt(e, l) })
	cause := suspects[len(suspects)-1]
	if len(due) > 0 {
		cause = due[0]
	} else if len(taints) > 0 {
		cause = taints[len(taints)-1]
	}
	left.follows(cause)
	left.IsGuess = left.Taint == nil && (l.node == "" || len(due) != 1 && len(taints) > 1 || cause.At.After(left.At.Add(clockSlack)))
	left.Taint = cmp.Or(left.Taint, cause.Taint)
	l.node = cause.Node
}

// isTrouble reports whether a taint can evict a node's pods after an entry.
func isTrouble(entry *Entry) bool {
	return entry.Kind == model.NodeFailed || entry.Kind == model.Tainted && entry.Taint.Effect == v1.TaintEffectNoExecute
}

// troublesFor lists those of a pod's node. If that is not known, it lists those of any node in the hours around the pod's eviction.
func (r *reader) troublesFor(l *life) []*Entry {
	// Among more than mostSuspects, a guess is worth nothing.
	const hours, mostSuspects = 2 * time.Hour, 50
	if l.node != "" {
		return model.Filter(r.about[nodeRef(l.node)], isTrouble)
	}
	around := r.troubles[CountBefore(r.troubles, l.left.At.Add(-hours)):CountBefore(r.troubles, l.left.At.Add(hours))]
	if len(around) > mostSuspects {
		return nil
	}
	return around
}

// nameRemainingTaint is for a taint that has no time, and so no entry.
func (r *reader) nameRemainingTaint(l *life) {
	node := r.Cluster.Node(l.node)
	if node == nil || l.left.Taint != nil {
		return
	}
	taints := model.Filter(eviction.NoExecute(node.Node), func(taint v1.Taint) bool {
		_, evicts := r.toleration(l, taint)
		return evicts && taint.TimeAdded == nil
	})
	if len(taints) == 1 {
		l.left.Taint = &taints[0]
		l.left.IsGuess = true
	}
}

// couldEvict reports whether a node's taint, or its being down, was in force when a pod was evicted, and bore on that pod.
func (r *reader) couldEvict(trouble *Entry, l *life) bool {
	// longestToleration keeps a taint that a node has had for days from being blamed for a pod that ran there all that time.
	const longestToleration = time.Hour
	at := l.left.At
	if trouble.At.After(at.Add(clockSlack)) && !trouble.MayBeOlder {
		return false
	}
	if trouble.Kind == model.NodeFailed {
		isOfOtherTaint := l.left.Taint != nil && !isOfDownNode(l.left.Taint)
		return !isOfOtherTaint && at.Sub(trouble.At) < longestToleration && r.stateAt(trouble.Node, model.NodeFailed, at.Add(clockSlack)) == trouble
	}
	ended := r.latest(trouble.Object, at.Add(-clockSlack), func(e *Entry) bool { return e.Kind == model.Untainted && e.Cause == trouble })
	tolerated, evicts := r.toleration(l, *trouble.Taint)
	if l.left.Taint != nil {
		return ended == nil && l.left.Taint.MatchTaint(trouble.Taint)
	}
	metAt := trouble.At
	if l.placed != nil && l.placed.At.After(metAt) {
		metAt = l.placed.At
	}
	return ended == nil && evicts && at.Sub(metAt) < tolerated+longestToleration
}

// isDueAt reports whether a pod's toleration of a taint ran out just when the pod was evicted.
func (r *reader) isDueAt(trouble *Entry, l *life) bool {
	if trouble.Taint == nil {
		return false
	}
	tolerated, _ := r.toleration(l, *trouble.Taint)
	return isNear(trouble.At.Add(tolerated), l.left.At)
}

// toleration is how long a pod could stay under a taint. For one that is gone, it goes by another of its controller.
func (r *reader) toleration(l *life, taint v1.Taint) (length time.Duration, evicts bool) {
	known := l
	if l.pod == nil {
		known = model.First(r.podsOf[l.workload], func(other *life) bool { return other.pod != nil && other.controller == l.controller })
	}
	if known == nil {
		return 0, true
	}
	status, length := eviction.Predict(&v1.Node{Spec: v1.NodeSpec{Taints: []v1.Taint{taint}}}, known.pod)
	return length, status.State != model.ToleratedForever
}

// explainPreemptions ties each victim to its preemptor.
func (r *reader) explainPreemptions() {
	victims := model.Filter(r.pods, func(l *life) bool { return l.left != nil && l.left.Leaves == model.LeavesByPreemption })
	if victims == nil {
		return
	}
	byUID, nominees := map[types.UID]*life{}, map[string][]*life{}
	for _, l := range r.pods {
		byUID[l.uid] = l
		if l.nominated != nil && l.nominated.Node != "" {
			nominees[l.nominated.Node] = append(nominees[l.nominated.Node], l)
		}
	}
	delete(byUID, "")
	elsewhere := map[types.UID]*v1.Pod{}
	for pod := range r.Cluster.Pods() {
		if !r.wants(pod.Namespace) {
			elsewhere[pod.UID] = pod
		}
	}
	for _, l := range victims {
		preemptor := byUID[l.preemptor]
		if l.preemptor == "" && l.left.By == "" { // The Event has not been read, and the nomination is all there is.
			near := model.Filter(nominees[l.node], func(other *life) bool { return isNear(other.nominated.At, l.left.At) })
			if l.left.IsGuess = len(near) == 1; l.left.IsGuess {
				preemptor = near[0]
			}
		}
		if preemptor != nil {
			l.left.By = preemptor.ref().Path()
			l.left.follows(preemptor.pending)
		} else if pod := elsewhere[l.preemptor]; pod != nil {
			l.left.By = model.RefOf(pod).Path()
		}
	}
}
