package fix

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	corev1 "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// owner is the workload whose template a fix edits.
type owner struct {
	model.Workload
	// object is nil for a kind whose template we cannot find. A bare pod is its own.
	object model.Object
	// guessed means that the object could not be read, and was worked back from a pod.
	guessed bool
}

func ownerOf(bench Bench, pod *v1.Pod) *owner {
	o := &owner{Workload: model.WorkloadOf(pod)}
	kinds := map[string]model.Kind{
		"Pod": model.Pods, "Deployment": model.Deployments, "StatefulSet": model.StatefulSets, "DaemonSet": model.DaemonSets, "Job": model.Jobs, "ReplicaSet": model.ReplicaSets,
	}
	kind, known := kinds[o.Kind]
	// Other projects have their own StatefulSets and Jobs.
	if controller := metav1.GetControllerOfNoCopy(pod); !known || controller != nil && !slices.Contains([]string{"apps/v1", "batch/v1"}, controller.APIVersion) {
		return o
	}
	if o.object = bench.Get(kind, o.Namespace, o.Name); o.object != nil && len(specOf(o.object).Containers) > 0 {
		return o
	}
	o.object, o.guessed = kind.New(), true
	*specOf(o.object) = beforeAdmission(pod)
	switch object := o.object.(type) {
	case *appsv1.Deployment:
		quarter := intstr.FromString("25%")
		object.Spec.Strategy = appsv1.DeploymentStrategy{Type: appsv1.RollingUpdateDeploymentStrategyType, RollingUpdate: &appsv1.RollingUpdateDeployment{MaxSurge: &quarter, MaxUnavailable: &quarter}}
	case *batchv1.Job:
		object.Spec.Selector, object.Spec.Template.Labels = &metav1.LabelSelector{}, pod.Labels
	}
	return o
}

// hasOutgrown reports whether a StatefulSet's template has changed since it made a Pending pod, which it will not replace by itself.
func (o *owner) hasOutgrown(pod *v1.Pod) bool {
	s, is := o.object.(*appsv1.StatefulSet)
	return is && s.Status.UpdateRevision != "" && s.Status.UpdateRevision != model.EditionOf(pod) &&
		(s.Spec.UpdateStrategy.RollingUpdate == nil || ptr.Deref(s.Spec.UpdateStrategy.RollingUpdate.Partition, 0) == 0)
}

// updated gives a copy of a pod all that the template says of where it goes.
func (o *owner) updated(old *v1.Pod) *v1.Pod {
	pod, template := old.DeepCopy(), &v1.Pod{Spec: *specOf(o.object).DeepCopy()}
	corev1.SetObjectDefaults_Pod(template)
	spec, from := &pod.Spec, &template.Spec
	spec.NodeSelector, spec.Affinity, spec.TopologySpreadConstraints, spec.Tolerations = from.NodeSelector, from.Affinity, from.TopologySpreadConstraints, from.Tolerations
	spec.InitContainers, spec.Containers, spec.Resources = from.InitContainers, from.Containers, from.Resources
	return pod
}

func specOf(object model.Object) *v1.PodSpec {
	switch object := object.(type) {
	case *appsv1.Deployment:
		return &object.Spec.Template.Spec
	case *appsv1.StatefulSet:
		return &object.Spec.Template.Spec
	case *appsv1.DaemonSet:
		return &object.Spec.Template.Spec
	case *appsv1.ReplicaSet:
		return &object.Spec.Template.Spec
	case *batchv1.Job:
		return &object.Spec.Template.Spec
	default:
		return &object.(*v1.Pod).Spec
	}
}

// beforeAdmission takes off a pod what the API server and the DaemonSet controller are known to add.
func beforeAdmission(pod *v1.Pod) v1.PodSpec {
	spec := *pod.Spec.DeepCopy()
	daemon := model.WorkloadOf(pod).Kind == "DaemonSet"
	spec.Tolerations = slices.DeleteFunc(spec.Tolerations, func(t v1.Toleration) bool {
		return strings.HasPrefix(t.Key, "node.kubernetes.io/") && (daemon || ptr.Deref(t.TolerationSeconds, 0) == 300)
	})
	eachSelector(&spec, func(selector *metav1.LabelSelector, mergedKeys []string) {
		selector.MatchExpressions = slices.DeleteFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return slices.Contains(mergedKeys, r.Key) })
	})
	return spec
}

// eachSelector visits the selectors of pods in a spec, with the label keys that admission merges into each.
func eachSelector(spec *v1.PodSpec, visit func(selector *metav1.LabelSelector, mergedKeys []string)) {
	var terms []v1.PodAffinityTerm
	gather := func(required []v1.PodAffinityTerm, preferred []v1.WeightedPodAffinityTerm) {
		terms = slices.Concat(terms, required, model.Map(preferred, func(w v1.WeightedPodAffinityTerm) v1.PodAffinityTerm { return w.PodAffinityTerm }))
	}
	affinity := ptr.Deref(spec.Affinity, v1.Affinity{})
	if a := affinity.PodAffinity; a != nil {
		gather(a.RequiredDuringSchedulingIgnoredDuringExecution, a.PreferredDuringSchedulingIgnoredDuringExecution)
	}
	if a := affinity.PodAntiAffinity; a != nil {
		gather(a.RequiredDuringSchedulingIgnoredDuringExecution, a.PreferredDuringSchedulingIgnoredDuringExecution)
	}
	for _, c := range spec.TopologySpreadConstraints {
		terms = append(terms, v1.PodAffinityTerm{LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys})
	}
	for _, term := range terms {
		if term.LabelSelector != nil {
			visit(term.LabelSelector, slices.Concat(term.MatchLabelKeys, term.MismatchLabelKeys))
		}
	}
}
