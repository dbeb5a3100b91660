package simulate

import (
	"cmp"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	klog "k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// podEvent is a pod that has been placed, has begun to terminate or has gone. An edited pod goes, and is placed again.
// A nominee that gives up its node has gone from there.
type podEvent struct {
	pod    *v1.Pod
	isGone bool
}

// failedAttempt is a try at scheduling that found no node. Like the scheduler's queue, it tells whether anything has happened since that could help.
type failedAttempt struct {
	pod *v1.Pod
	// movesSeen and eventsSeen are how many the simulation had when it was last known that nothing had helped.
	movesSeen, eventsSeen int
	// nodes are those where a pod's going could make room.
	nodes sets.Set[string]
	// byLabels means that a spread or an affinity keeps it off some node. counted are the pods whose coming or going
	// might change that, and avoided those whose going might.
	byLabels         bool
	counted, avoided []workload.PodSelector
	// byAnything means that any move might help.
	byAnything bool
}

// localFilters look only at a node's own pods.
var localFilters = []model.Plugin{names.NodeResourcesFit, names.NodePorts, names.NodeVolumeLimits}

func (sim *simulation) failureOf(d *model.Decision) failedAttempt {
	pod := d.Pod
	failure := failedAttempt{pod: pod, movesSeen: sim.moves, eventsSeen: len(sim.events), nodes: sets.New[string]()}
	for _, v := range model.Pointers(d.Verdicts) {
		if v.Status == model.Unknown || replay.FailsWhateverThePods(d, v) {
			continue
		}
		// Each failure counts, since preemption may cure those that are left once one has gone.
		for _, f := range v.Failures {
			switch plugin := d.Filters[f.Filter]; {
			case v.Filters != nil && v.Filters[f.Filter] == model.Unknown:
			case slices.Contains(localFilters, plugin):
				failure.nodes.Insert(v.Node.Name)
			case plugin == names.InterPodAffinity, plugin == names.PodTopologySpread && len(pod.Spec.TopologySpreadConstraints) > 0:
				failure.byLabels = true
			default:
				failure.byAnything = true
			}
		}
	}
	if failure.byLabels {
		failure.counted = append(workload.SpreadSelectors(pod), workload.TermSelectors(pod, fwk.GetPodAffinityTerms(pod.Spec.Affinity))...)
		failure.avoided = workload.TermSelectors(pod, fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity))
	}
	return failure
}

// forgetFailures has some pods tried again.
func (sim *simulation) forgetFailures(mayBeHelped func(failedAttempt) bool) {
	maps.DeleteFunc(sim.failures, func(_ podClass, last failedAttempt) bool { return mayBeHelped(last) })
}

// mayGainFromTaint is true if a further taint could take a domain out of the pod's spread,
// or rule out the node that the pod is nominated for, so that it may preempt on another.
func (last failedAttempt) mayGainFromTaint() bool {
	honorsTaints := func(c v1.TopologySpreadConstraint) bool {
		return ptr.Deref(c.NodeTaintsPolicy, "") == v1.NodeInclusionPolicyHonor
	}
	return last.byAnything || last.pod.Status.NominatedNodeName != "" ||
		last.byLabels && slices.ContainsFunc(last.pod.Spec.TopologySpreadConstraints, honorsTaints)
}

func (last failedAttempt) mounts(claim *v1.PersistentVolumeClaim) bool {
	return last.pod.Namespace == claim.Namespace && slices.ContainsFunc(last.pod.Spec.Volumes, func(v v1.Volume) bool {
		return v.PersistentVolumeClaim != nil && v.PersistentVolumeClaim.ClaimName == claim.Name
	})
}

func (sim *simulation) worthTrying(class podClass) bool {
	last, failed := sim.failures[class]
	if !failed {
		return true
	}
	if last.movesSeen == sim.moves {
		return false
	}
	if last.byAnything || slices.ContainsFunc(sim.events[last.eventsSeen:], func(event podEvent) bool { return sim.mayHelp(last, event) }) {
		delete(sim.failures, class)
		return true
	}
	last.movesSeen = sim.moves
	last.eventsSeen = len(sim.events)
	sim.failures[class] = last
	return false
}

func (sim *simulation) mayHelp(last failedAttempt, event podEvent) bool {
	other := event.pod
	if workload.AnyMatches(last.counted, other) {
		return true
	}
	if !event.isGone {
		return false
	}
	if last.byLabels && (workload.AnyMatches(last.avoided, other) || workload.Repels(other, last.pod)) {
		return true
	}
	name := cmp.Or(other.Spec.NodeName, other.Status.NominatedNodeName)
	return last.nodes.Has(name) && mayUse(last.pod, sim.Nodes().Node(name))
}

// mayUse is false for a node that has gone, failed or been cordoned since the attempt. Room there is no help.
func mayUse(pod *v1.Pod, node *model.Node) bool {
	if node == nil {
		return false
	}
	_, isKeptOff := corev1helpers.FindMatchingUntoleratedTaint(klog.Logger{}, node.Spec.Taints, pod.Spec.Tolerations, func(taint *v1.Taint) bool {
		return taint.Effect == v1.TaintEffectNoSchedule && components.IsConditionTaint(taint.Key)
	}, true)
	return !isKeptOff
}

// record notes what has happened to a pod, for the pods that wait.
func (sim *simulation) record(event podEvent) {
	sim.moves++
	sim.events = append(sim.events, event)
}
