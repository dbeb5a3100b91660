package replay

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// fixedFilters say the same of a node, whichever pods come or go.
var fixedFilters = []model.Plugin{names.SchedulingGates, names.NodeName, names.NodeUnschedulable, names.TaintToleration, names.NodeAffinity, names.VolumeZone, names.NodeDeclaredFeatures}

// CheckedByKubelet are the filters whose rules a kubelet applies again when it admits a pod.
var CheckedByKubelet = []model.Plugin{names.NodeResourcesFit, names.NodeAffinity, names.NodePorts}

// FailsWhateverThePods reports whether a node fails a filter that no pod's coming or going can satisfy.
func FailsWhateverThePods(d *model.Decision, v *model.Verdict) bool {
	return slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return slices.Contains(fixedFilters, d.Filters[f.Filter]) })
}

// NodeRules is the part of a pod's spec that is held against a node's labels and taints.
func NodeRules(pod *v1.Pod) *v1.PodSpec {
	spec := &pod.Spec
	return &v1.PodSpec{SchedulerName: spec.SchedulerName, NodeSelector: spec.NodeSelector, Affinity: spec.Affinity, Tolerations: spec.Tolerations}
}

// NodeMatcher gives a test of a node's labels and taints that costs far less than a cycle. A node that fails it fails
// the pod's filters too, whichever pods come or go. One that passes it may still fail them.
func (s *Scheduler) NodeMatcher(pod *v1.Pod) func(*v1.Node) bool {
	filters := s.profileOf(pod).filters
	if !slices.Contains(filters, names.NodeAffinity) || !slices.Contains(filters, names.TaintToleration) {
		return func(*v1.Node) bool { return true }
	}
	affinity := nodeaffinity.GetRequiredNodeAffinity(pod)
	return func(node *v1.Node) bool {
		if matches, _ := affinity.Match(node); !matches { // The plugin ignores the error too.
			return false
		}
		_, isKeptOff := corev1helpers.FindMatchingUntoleratedTaint(s.logger, node.Spec.Taints, pod.Spec.Tolerations, helper.DoNotScheduleTaintsFilterFunc(), true)
		return !isKeptOff
	}
}
