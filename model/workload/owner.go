// Package workload is what fixes, forecasts and lint all need to know of controllers:
// which object makes a pod, and what its next pod, claims and volumes would be.
package workload

import (
	"cmp"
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
	"github.com/whynode-tui/whynode/model/prose"
)

// Owner is the workload that a pod comes from.
type Owner struct {
	model.Workload
	// Object is nil for a kind whose template we cannot find. A bare pod is its own.
	Object model.Object
	// Inferred means that the object could not be read, and was worked back from a pod.
	Inferred bool
}

// IsRead reports whether Object is the stored one, and not a guess.
func (o *Owner) IsRead() bool { return o.Object != nil && !o.Inferred }

// OwnerOf finds a pod's workload, or guesses at it.
func OwnerOf(objects model.Objects, pod *v1.Pod) *Owner {
	o := &Owner{Workload: model.WorkloadOf(pod)}
	if o.Kind == "Pod" {
		if !model.IsStatic(pod) {
			o.Object = pod
		}
		return o
	}
	kind, known := model.KindNamed(o.Kind)
	// Other projects have their own StatefulSets and Jobs.
	if !known || metav1.GetControllerOfNoCopy(pod).APIVersion != kind.Type().GroupVersion().String() {
		return o
	}
	stored := objects.Get(kind, o.Namespace, o.Name)
	if spec := model.SpecOf(stored); spec != nil && len(spec.Containers) > 0 {
		o.Object = stored
	} else if guess := kind.New(); model.TemplateOf(guess) != nil {
		o.Object, o.Inferred = guess, true
		inferFrom(pod, o)
	}
	return o
}

// Replicas is how many pods an object asks for at a time. It is nil for a DaemonSet, and where the object does not say.
func Replicas(object model.Object) *int32 {
	ofJob := func(spec *batchv1.JobSpec, succeeded int32) *int32 {
		switch {
		case ptr.Deref(spec.Suspend, false):
			return new(int32(0))
		case spec.Completions == nil:
			return spec.Parallelism
		default:
			return new(max(0, min(ptr.Deref(spec.Parallelism, 1), *spec.Completions-succeeded)))
		}
	}
	switch object := object.(type) {
	case *appsv1.Deployment:
		return object.Spec.Replicas
	case *appsv1.StatefulSet:
		return object.Spec.Replicas
	case *appsv1.ReplicaSet:
		return object.Spec.Replicas
	case *v1.ReplicationController:
		return object.Spec.Replicas
	case *batchv1.Job:
		return ofJob(&object.Spec, object.Status.Succeeded)
	case *batchv1.CronJob:
		return cmp.Or(ofJob(&object.Spec.JobTemplate.Spec, 0), new(int32(1)))
	case *v1.Pod:
		return new(int32(1))
	default:
		return nil
	}
}

// ReplicaCount is Replicas, with 0 for nil.
func ReplicaCount(object model.Object) int { return int(ptr.Deref(Replicas(object), 0)) }

// Selector is the one by which an object of the apps group finds its pods. It is nil for any other.
func Selector(object model.Object) *metav1.LabelSelector {
	switch object := object.(type) {
	case *appsv1.Deployment:
		return object.Spec.Selector
	case *appsv1.StatefulSet:
		return object.Spec.Selector
	case *appsv1.DaemonSet:
		return object.Spec.Selector
	case *appsv1.ReplicaSet:
		return object.Spec.Selector
	default:
		return nil
	}
}

// PodsByWorkload sorts a cluster's pods by their workloads.
func PodsByWorkload(cluster *model.Cluster) map[model.Workload][]*v1.Pod {
	members := map[model.Workload][]*v1.Pod{}
	for pod := range cluster.Pods() {
		workload := model.WorkloadOf(pod)
		members[workload] = append(members[workload], pod)
	}
	return members
}

// Newest is the youngest of some pods.
func Newest(pods []*v1.Pod) *v1.Pod {
	return slices.MaxFunc(pods, model.ByAge)
}

func inferFrom(pod *v1.Pod, o *Owner) {
	o.Object.SetNamespace(o.Namespace)
	o.Object.SetName(o.Name)
	template := model.TemplateOf(o.Object)
	template.Labels = maps.Clone(pod.Labels)
	template.Spec = beforeAdmission(pod)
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
	return prose.Sentence(fmt.Sprintf("each %s is worked back from its pods, with default settings, since %s", o.Kind, access.Problem(kind)))
}

// beforeAdmission takes off a pod what the API server and the DaemonSet controller are known to add.
func beforeAdmission(pod *v1.Pod) v1.PodSpec {
	spec := *pod.Spec.DeepCopy()
	spec.NodeName, spec.Overhead = "", nil
	daemon := model.WorkloadOf(pod).Kind == "DaemonSet"
	spec.Tolerations = slices.DeleteFunc(spec.Tolerations, func(t v1.Toleration) bool {
		return strings.HasPrefix(t.Key, "node.kubernetes.io/") && (daemon || ptr.Deref(t.TolerationSeconds, 0) == 300)
	})
	UnmergeLabelKeys(&spec)
	return spec
}

// UnmergeLabelKeys takes out of a stored pod's selectors what the API server has put there for matchLabelKeys. It refuses a new pod that has both.
func UnmergeLabelKeys(spec *v1.PodSpec) {
	eachSelector(spec, func(selector *metav1.LabelSelector, mergedKeys []string) {
		selector.MatchExpressions = slices.DeleteFunc(selector.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool { return slices.Contains(mergedKeys, r.Key) })
	})
}

// SetReplicas changes how many pods an object asks for at a time, if it is of a kind that says so.
func SetReplicas(object model.Object, pods int) {
	replicas := new(int32(pods))
	switch object := object.(type) {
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
