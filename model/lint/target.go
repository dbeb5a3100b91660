package lint

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	klog "k8s.io/klog/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/workload"
)

// target is one workload.
type target struct {
	*clusterIndex
	workload.Owner
	// pod is one that it would make now, and placed those of its pods that have a node.
	pod      *v1.Pod
	placed   []*v1.Pod
	replicas int
	reached  *nodeSets
	// missingRuntime means that pod lacks what its RuntimeClass would add, since the class was not found.
	missingRuntime bool
}

func (index *clusterIndex) newTarget(owner *workload.Owner) *target {
	s := &target{clusterIndex: index, Owner: *owner, replicas: index.replicasOf(owner.Workload)}
	s.placed = slices.DeleteFunc(slices.Clone(index.members[s.Workload]), func(pod *v1.Pod) bool { return pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil })
	s.pod = workload.FromTemplate(s.Object, "current")
	if s.pod == nil {
		s.pod = workload.Newest(index.members[s.Workload])
	} else if s.Kind != "Pod" && !s.Inferred && s.pod.Spec.RuntimeClassName != nil { // Of all admission, only this bears on the rules.
		s.missingRuntime = index.objects.Get(model.RuntimeClasses, "", *s.pod.Spec.RuntimeClassName) == nil
		if admitted, err := admit.Pod.Create(s.pod, admit.PoliciesIn(index.objects, s.Namespace)); err == nil {
			s.pod = admitted.(*v1.Pod)
		}
	}
	return s
}

func covers(toleration v1.Toleration, taint v1.Taint) bool {
	return toleration.ToleratesTaint(klog.Logger{}, &taint, true)
}

// blockingTaint is a taint that keeps the pod off a node, or nil. One that the node is kept for goes before one that will pass.
func (s *target) blockingTaint(node *model.Node) (blocking *v1.Taint) {
	for i, taint := range node.Spec.Taints {
		if taint.Effect != v1.TaintEffectPreferNoSchedule && !workload.Tolerates(s.pod, taint) && (blocking == nil || components.IsConditionTaint(blocking.Key)) {
			blocking = &node.Spec.Taints[i]
		}
	}
	return blocking
}

// isSystem reports whether a workload is of the sort that is written to run on any cluster, and so names much that this one lacks.
func (s *target) isSystem() bool {
	return s.Kind == "DaemonSet" || strings.HasSuffix(s.Namespace, "-system") || strings.HasPrefix(s.pod.Spec.PriorityClassName, "system-") ||
		slices.ContainsFunc(s.pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.Key == criticalAddons })
}

// selectsItself reports whether a selector of pods holds the target's own.
func (s *target) selectsItself(selector *metav1.LabelSelector) bool {
	return workload.Selects(selector, s.pod.Labels)
}

// selectsOwnNamespace reports whether a term is about the pods of the target's namespace.
func (s *target) selectsOwnNamespace(term v1.PodAffinityTerm) bool {
	if len(term.Namespaces) == 0 && term.NamespaceSelector == nil || slices.Contains(term.Namespaces, s.Namespace) {
		return true
	}
	own := labels.Set{v1.LabelMetadataName: s.Namespace}
	if namespace := s.objects.Get(model.Namespaces, "", s.Namespace); namespace != nil {
		own = labels.Merge(namespace.GetLabels(), own)
	}
	return workload.Selects(term.NamespaceSelector, own)
}

// nodeSets is the nodes that a pod's labels allow, and those of them whose taints do too.
type nodeSets struct {
	selected, usable []*model.Node
	divisions        map[string]domainCounts
	domainNames      map[string][]string
}

// nodeSets is worked out once for all workloads that ask for the same, which is most of them.
func (s *target) nodeSets() *nodeSets {
	if s.reached != nil {
		return s.reached
	}
	asked := v1.PodSpec{NodeSelector: s.pod.Spec.NodeSelector, Tolerations: s.pod.Spec.Tolerations}
	if affinity := s.pod.Spec.Affinity; affinity != nil {
		asked.Affinity = &v1.Affinity{NodeAffinity: affinity.NodeAffinity}
	}
	key, _ := asked.Marshal() // API types always can be.
	s.reached = s.reaches[string(key)]
	if s.reached == nil {
		required := nodeaffinity.GetRequiredNodeAffinity(s.pod)
		selected := model.Filter(s.Nodes, func(node *model.Node) bool {
			matches, _ := required.Match(node.Node)
			return matches
		})
		s.reached = &nodeSets{selected, model.Filter(selected, func(node *model.Node) bool { return s.blockingTaint(node) == nil }), map[string]domainCounts{}, map[string][]string{}}
		s.reaches[string(key)] = s.reached
	}
	return s.reached
}

func (s *target) usable() []*model.Node { return s.nodeSets().usable }
