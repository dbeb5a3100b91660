package eviction

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
)

// describeMismatch says why a pod would no longer be placed on its node, going by the node's
// NoSchedule taints and labels alone. It asks the helpers that the scheduler's plugins ask.
func describeMismatch(node *v1.Node, pod *v1.Pod) string {
	if model.IsStatic(pod) {
		return "" // A static pod never met the scheduler.
	}
	keepsOut := func(taint v1.Taint) bool {
		tolerated, _ := v1helper.GetMatchingTolerations(klog.Logger{}, []v1.Taint{taint}, pod.Spec.Tolerations)
		return taint.Effect == v1.TaintEffectNoSchedule && !tolerated
	}
	if node.Spec.Unschedulable && keepsOut(v1.Taint{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule}) {
		return "the node is cordoned"
	}
	for _, taint := range node.Spec.Taints {
		if keepsOut(taint) {
			return "it does not tolerate " + taint.ToString()
		}
	}
	if !LabelsSuit(node, pod) {
		return "the node's labels do not match its node selector or affinity"
	}
	return ""
}

// LabelsSuit reports whether a node meets a pod's node selector and required node affinity.
func LabelsSuit(node *v1.Node, pod *v1.Pod) bool {
	if pod.Spec.NodeSelector == nil && pod.Spec.Affinity == nil {
		return true
	}
	matches, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node)
	return matches
}
