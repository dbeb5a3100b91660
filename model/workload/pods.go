package workload

import (
	"cmp"
	"slices"
	"sort"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	extensionsv1beta1 "k8s.io/api/extensions/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/kubernetes/pkg/controller"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"

	"github.com/whynode-tui/whynode/model"
)

var (
	revisionLabels = []string{appsv1.DefaultDeploymentUniqueLabelKey, appsv1.ControllerRevisionHashLabelKey}
	// podLabels are the others that controllers add.
	podLabels = []string{appsv1.StatefulSetPodNameLabel, appsv1.PodIndexLabel, extensionsv1beta1.DaemonSetTemplateGenerationKey}
)

// NewPodLike is a new pod like another, of a revision of their template. It starts from that pod,
// not the template, so that it has the sidecars and defaults that admission would add again.
func NewPodLike(old *v1.Pod, name string, uid types.UID, revision string) *v1.Pod {
	pod, workload := old.DeepCopy(), model.WorkloadOf(old)
	pod.Name = name
	pod.UID = uid
	pod.Generation = 1
	pod.Finalizers = nil
	pod.DeletionTimestamp = nil
	pod.DeletionGracePeriodSeconds = nil
	pod.Spec.NodeName = ""
	pod.Status = v1.PodStatus{Phase: v1.PodPending}
	if workload.Kind == "Deployment" {
		metav1.GetControllerOfNoCopy(pod).Name = workload.Name + "-" + revision
	}
	for _, key := range revisionLabels {
		if _, has := pod.Labels[key]; has {
			pod.Labels[key] = revision
		}
	}
	eachSelector(&pod.Spec, func(selector *metav1.LabelSelector, mergedKeys []string) {
		for i, r := range selector.MatchExpressions {
			if slices.Contains(mergedKeys, r.Key) && slices.Contains(revisionLabels, r.Key) {
				selector.MatchExpressions[i].Values = []string{revision}
			}
		}
	})
	return pod
}

// InOrderOfDeletion sorts a ReplicaSet's pods as its controller does to scale down. related has the active pods of its whole Deployment.
func InOrderOfDeletion(pods, related []*v1.Pod, now time.Time) []*v1.Pod {
	replicasOn := map[string]int{}
	for _, pod := range related {
		replicasOn[pod.Spec.NodeName]++
	}
	ranked := controller.ActivePodsWithRanks{Now: metav1.NewTime(now)}
	for _, pod := range pods {
		if model.StageOf(pod) == model.Running && model.ConditionOf(pod, v1.PodReady).Status == "" { // A simulated pod has no kubelet to say so.
			ready := *pod
			ready.Status.Phase = v1.PodRunning
			ready.Status.Conditions = []v1.PodCondition{{Type: v1.PodReady, Status: v1.ConditionTrue, LastTransitionTime: pod.CreationTimestamp}}
			pod = &ready
		}
		ranked.Pods = append(ranked.Pods, pod)
		ranked.Rank = append(ranked.Rank, replicasOn[pod.Spec.NodeName])
	}
	sort.Stable(ranked)
	return ranked.Pods
}

// FromTemplate is the pod that an object's controller would send to the API server, or nil if it has no template.
// What differs from one pod of a StatefulSet or DaemonSet to the next is left out.
func FromTemplate(object model.Object, revision string) *v1.Pod {
	if pod, is := object.(*v1.Pod); is {
		return pod.DeepCopy()
	}
	template := model.TemplateOf(object).DeepCopy()
	if template == nil {
		return nil
	}
	kind, _ := model.KindOf(object)
	owner := metav1.NewControllerRef(object, kind.Type())
	owner.UID = cmp.Or(owner.UID, types.UID(owner.Name))
	pod := &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: object.GetNamespace(), Name: object.GetName()}, Spec: template.Spec}
	var added labels.Set
	switch object := object.(type) {
	case *appsv1.Deployment:
		owner.Kind = "ReplicaSet"
		owner.Name = owner.Name + "-" + revision
		added = labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: revision}
	case *appsv1.StatefulSet:
		added = labels.Set{appsv1.ControllerRevisionHashLabelKey: revision}
		for _, claim := range object.Spec.VolumeClaimTemplates { // Its containers may refer to these.
			MountOwnClaim(pod, claim.Name)
		}
	case *appsv1.DaemonSet:
		added = labels.Set{appsv1.ControllerRevisionHashLabelKey: revision}
		daemonutil.AddOrUpdateDaemonPodTolerations(&pod.Spec)
	}
	pod.Labels = labels.Merge(template.Labels, added)
	pod.OwnerReferences = []metav1.OwnerReference{*owner}
	return pod
}

// eachSelector visits the selectors of pods in a spec, with the label keys that admission merges into each.
func eachSelector(spec *v1.PodSpec, visit func(selector *metav1.LabelSelector, mergedKeys []string)) {
	pod := &v1.Pod{Spec: *spec}
	terms := slices.Concat(RequiredPodTerms(pod), PreferredPodTerms(pod))
	for _, c := range spec.TopologySpreadConstraints {
		terms = append(terms, v1.PodAffinityTerm{LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys})
	}
	for _, term := range terms {
		if term.LabelSelector != nil {
			visit(term.LabelSelector, slices.Concat(term.MatchLabelKeys, term.MismatchLabelKeys))
		}
	}
}
