package simulate

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// podClass is the same for pods that the scheduler cannot tell apart.
type podClass struct {
	// Replicas go by their workload and revision.
	workload model.Workload
	revision string
	// Pods of no known controller go by all that a filter reads.
	spec string
	// Any other is in a class of its own.
	uid        types.UID
	generation int64
}

func (tracked *trackedPod) class() podClass {
	if tracked.classified != tracked.pod {
		tracked.classified, tracked.knownClass = tracked.pod, tracked.classify()
	}
	return tracked.knownClass
}

func (tracked *trackedPod) classify() podClass {
	pod := tracked.pod
	switch kind := tracked.controller.Kind; {
	case pod.Generation > 1 || pod.Status.NominatedNodeName != "":
	case slices.Contains([]string{"Deployment", "ReplicaSet", "Job", "CronJob"}, kind):
		return podClass{workload: tracked.controller.Workload, revision: tracked.revision}
	case (kind == "Pod" || tracked.controller.Object == nil) && !model.HasOwnClaims(pod):
		spec, _ := pod.Spec.Marshal() // API types always can be.
		return podClass{spec: fmt.Sprint(pod.Namespace, pod.Labels) + string(spec)}
	}
	return podClass{uid: pod.UID, generation: pod.Generation, revision: pod.Status.NominatedNodeName}
}

// podEvent is a pod that has been placed, has begun to terminate or has gone. An edited pod goes, and is placed again.
type podEvent struct {
	pod    *v1.Pod
	isGone bool
}

// failedAttempt is a try at scheduling that found no node. Like the scheduler's queue, it tells whether anything has happened since that could help.
type failedAttempt struct {
	pod *v1.Pod
	// moves and events are how many the simulation had when it was last known that nothing had helped.
	moves, events int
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
	last := failedAttempt{pod: pod, moves: sim.moves, events: len(sim.events), nodes: sets.New[string]()}
	for _, v := range model.Pointers(d.Verdicts) {
		fails := func(plugins ...model.Plugin) bool {
			return slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return slices.Contains(plugins, d.Filters[f.Filter]) })
		}
		switch {
		case v.Status == model.Unknown || replay.FailsWhateverThePods(d, v):
		case fails(localFilters...):
			last.nodes.Insert(v.Node.Name)
		case fails(names.InterPodAffinity) || fails(names.PodTopologySpread) && len(pod.Spec.TopologySpreadConstraints) > 0:
			last.byLabels = true
		default:
			last.byAnything = true
		}
	}
	if last.byLabels {
		last.counted = append(workload.SpreadSelectors(pod), workload.TermSelectors(pod, fwk.GetPodAffinityTerms(pod.Spec.Affinity))...)
		last.avoided = workload.TermSelectors(pod, fwk.GetPodAntiAffinityTerms(pod.Spec.Affinity))
	}
	return last
}

// mayGainFromTaint is true if a taint more could take a domain out of the pod's spread. It helps in no other way.
func (last failedAttempt) mayGainFromTaint() bool {
	return last.byAnything || last.byLabels && slices.ContainsFunc(last.pod.Spec.TopologySpreadConstraints, func(c v1.TopologySpreadConstraint) bool {
		return ptr.Deref(c.NodeTaintsPolicy, "") == v1.NodeInclusionPolicyHonor
	})
}

func (sim *simulation) worthTrying(class podClass) bool {
	last, failed := sim.failures[class]
	if !failed {
		return true
	}
	if last.moves == sim.moves {
		return false
	}
	if last.byAnything || slices.ContainsFunc(sim.events[last.events:], func(event podEvent) bool { return sim.mayHelp(last, event) }) {
		delete(sim.failures, class)
		return true
	}
	last.moves, last.events = sim.moves, len(sim.events)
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
		return taint.Effect == v1.TaintEffectNoSchedule && model.IsConditionTaint(taint.Key)
	}, true)
	return !isKeptOff
}

// record notes what has happened to a pod, for the pods that wait.
func (sim *simulation) record(event podEvent) {
	sim.moves++
	sim.events = append(sim.events, event)
}
