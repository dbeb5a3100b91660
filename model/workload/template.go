package workload

import (
	"cmp"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// MakerOf finds the object whose present template a pod was made from. It is nil if there is none, or the template may have changed since.
func MakerOf(objects model.Objects, pod *v1.Pod) model.Object {
	owner := OwnerOf(objects, pod)
	isCurrent := !owner.Inferred
	switch object := owner.Object.(type) {
	case nil, *v1.Pod, *appsv1.ReplicaSet, *v1.ReplicationController: // A change to the last two leaves their pods as they are.
		return nil
	case *appsv1.Deployment:
		if set := model.Find[*appsv1.ReplicaSet](objects, pod.Namespace, metav1.GetControllerOfNoCopy(pod).Name); set != nil && len(set.Spec.Template.Spec.Containers) > 0 {
			return set
		}
		isCurrent = isCurrent && !object.Spec.Paused && object.Status.UpdatedReplicas >= object.Status.Replicas
	case *appsv1.StatefulSet:
		isCurrent = isCurrent && cmp.Or(object.Status.UpdateRevision, model.RevisionOf(pod)) == model.RevisionOf(pod)
	case *appsv1.DaemonSet:
		isCurrent = isCurrent && object.Status.UpdatedNumberScheduled >= object.Status.CurrentNumberScheduled
	}
	if !isCurrent {
		return nil
	}
	return owner.Object
}

// WrittenSpecOf is the spec in the template of a pod's maker, or nil.
func WrittenSpecOf(objects model.Objects, pod *v1.Pod) *v1.PodSpec {
	return model.SpecOf(MakerOf(objects, pod))
}
