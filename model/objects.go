package model

import (
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Objects looks up a cluster's objects of any kind.
type Objects interface {
	// Get is nil if there is no such object.
	Get(kind Kind, namespace, name string) Object
	// List is sorted by namespace and name. The empty namespace means all.
	List(kind Kind, namespace string) []Object
}

// ListOf is Objects.List in the kind's own type.
func ListOf[T Object](objects Objects, namespace string) []T {
	var none T
	kind, _ := KindOf(none)
	return Map(objects.List(kind, namespace), As[T])
}

// Find is Objects.Get in the kind's own type.
func Find[T Object](objects Objects, namespace, name string) (none T) {
	kind, _ := KindOf(none)
	return As[T](objects.Get(kind, namespace, name))
}

// TemplateOf points into a workload's object. It is nil for any other.
func TemplateOf(object Object) *v1.PodTemplateSpec {
	switch object := object.(type) {
	case *appsv1.Deployment:
		return &object.Spec.Template
	case *appsv1.StatefulSet:
		return &object.Spec.Template
	case *appsv1.DaemonSet:
		return &object.Spec.Template
	case *appsv1.ReplicaSet:
		return &object.Spec.Template
	case *batchv1.Job:
		return &object.Spec.Template
	case *batchv1.CronJob:
		return &object.Spec.JobTemplate.Spec.Template
	case *v1.ReplicationController:
		return object.Spec.Template
	default:
		return nil
	}
}

// SpecOf points at a pod's spec, or at that of a workload's template. It is nil for any other object.
func SpecOf(object Object) *v1.PodSpec {
	if pod, is := object.(*v1.Pod); is {
		return &pod.Spec
	}
	if template := TemplateOf(object); template != nil {
		return &template.Spec
	}
	return nil
}

// ObjectKey names an object of any kind.
type ObjectKey struct {
	Kind            Kind
	Namespace, Name string
}

// ObjectKeyOf names an object, which must be of a Kind.
func ObjectKeyOf(object Object) ObjectKey {
	kind, _ := KindOf(object)
	return ObjectKey{kind, object.GetNamespace(), object.GetName()}
}

// Edits has the new version of some objects. nil deletes one.
type Edits map[ObjectKey]Object

// Deleting gives the edits that delete some pods.
func Deleting(pods []*v1.Pod) Edits {
	edits := Edits{}
	for _, pod := range pods {
		edits[ObjectKeyOf(pod)] = nil
	}
	return edits
}

// ConditionsOf reads the conditions in a custom resource's status. It is nil if they cannot be read.
func ConditionsOf(object Object) []metav1.Condition {
	read, _ := Decode[struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}](object)
	return read.Status.Conditions
}
