package workload

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsdefaults "k8s.io/kubernetes/pkg/apis/apps/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

func inferFrom(pod *v1.Pod, o *Owner) {
	o.Object.SetNamespace(o.Namespace)
	o.Object.SetName(o.Name)
	template := model.TemplateOf(o.Object)
	template.Labels, template.Spec = maps.Clone(pod.Labels), beforeAdmission(pod)
	if o.RollsOut() {
		maps.DeleteFunc(template.Labels, func(key, _ string) bool {
			return slices.Contains(revisionLabels, key) || slices.Contains(podLabels, key)
		})
	}
	selector := &metav1.LabelSelector{MatchLabels: template.Labels}
	switch object := o.Object.(type) {
	case *appsv1.Deployment:
		object.Spec.Selector = selector
		appsdefaults.SetDefaults_Deployment(object)
		object.Spec.Replicas = nil
	case *appsv1.StatefulSet:
		object.Spec.Selector = selector
	case *appsv1.DaemonSet:
		object.Spec.Selector = selector
	case *appsv1.ReplicaSet:
		object.Spec.Selector = selector
	case *batchv1.Job:
		object.Spec.Selector = &metav1.LabelSelector{}
	}
}

// Caveat is a sentence on why the object had to be guessed at. It is empty if it was not, or if it is known not to exist.
func (o *Owner) Caveat(access model.Access) string {
	kind, _ := model.KindNamed(o.Kind)
	if !o.Inferred || access[kind].State == model.Complete {
		return ""
	}
	return model.Sentence(fmt.Sprintf("each %s is worked back from its pods, with default settings, since %s", o.Kind, access.Problem(kind)))
}

// beforeAdmission takes off a pod what the API server and the DaemonSet controller are known to add.
func beforeAdmission(pod *v1.Pod) v1.PodSpec {
	spec := *pod.Spec.DeepCopy()
	spec.NodeName, spec.Overhead = "", nil
	daemon := model.WorkloadOf(pod).Kind == "DaemonSet"
	spec.Tolerations = slices.DeleteFunc(spec.Tolerations, func(t v1.Toleration) bool {
		return strings.HasPrefix(t.Key, "node.kubernetes.io/") && (daemon || ptr.Deref(t.TolerationSeconds, 0) == 300)
	})
	eachSelector(&spec, func(selector *metav1.LabelSelector, mergedKeys []string) {
		selector.MatchExpressions = slices.DeleteFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return slices.Contains(mergedKeys, r.Key) })
	})
	return spec
}

// AssumeReplicas gives an inferred object its number of pods. Without one, a patch would default it to 1.
func (o *Owner) AssumeReplicas(pods int) {
	replicas := new(int32(pods))
	switch object := o.Object.(type) {
	case *appsv1.Deployment:
		object.Spec.Replicas = replicas
	case *appsv1.StatefulSet:
		object.Spec.Replicas = replicas
	case *appsv1.ReplicaSet:
		object.Spec.Replicas = replicas
	case *v1.ReplicationController:
		object.Spec.Replicas = replicas
	case *batchv1.Job:
		object.Spec.Parallelism = replicas
	}
}
