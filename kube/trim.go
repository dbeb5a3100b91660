package kube

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// trim drops the bulky fields that no plugin reads. It lists what to drop, not
// what to keep, because plugins read surprising fields and each release adds some.
func trim(object model.Object) {
	object.SetManagedFields(nil)
	delete(object.GetAnnotations(), v1.LastAppliedConfigAnnotation)
	switch object := object.(type) {
	case *v1.Pod:
		trimPod(object)
	case *appsv1.ReplicaSet:
		if trimTemplate(&object.Spec.Template); ptr.Deref(object.Spec.Replicas, 1) == 0 { // Most are past revisions.
			object.Spec.Template = v1.PodTemplateSpec{}
		}
	case *batchv1.Job:
		if trimTemplate(&object.Spec.Template); object.Status.CompletionTime != nil {
			object.Spec.Template = v1.PodTemplateSpec{}
		}
	case *appsv1.Deployment:
		trimTemplate(&object.Spec.Template)
	case *appsv1.DaemonSet:
		trimTemplate(&object.Spec.Template)
	case *appsv1.StatefulSet:
		trimTemplate(&object.Spec.Template)
		object.Spec.VolumeClaimTemplates = nil
	case *v1.ReplicationController:
		object.Spec.Template = nil
	}
}

func trimTemplate(template *v1.PodTemplateSpec) {
	template.Annotations = nil
	trimSpec(&template.Spec)
}

func trimSpec(spec *v1.PodSpec) {
	spec.SecurityContext = nil
	for _, containers := range [][]v1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			trimContainer(&containers[i])
		}
	}
	spec.Volumes = keep(spec.Volumes, func(v v1.Volume) bool {
		return v.ConfigMap == nil && v.Secret == nil && v.Projected == nil && v.DownwardAPI == nil
	})
}

func trimPod(pod *v1.Pod) {
	pod.Annotations = nil
	trimSpec(&pod.Spec)
	for _, statuses := range [][]v1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for i := range statuses { // Their resources stay: they count during a resize.
			status := &statuses[i]
			status.ContainerID, status.ImageID, status.VolumeMounts, status.User = "", "", nil, nil
			status.LastTerminationState = v1.ContainerState{}
		}
	}
}

func trimContainer(c *v1.Container) {
	c.Command, c.Args, c.Env, c.EnvFrom = nil, nil, nil, nil
	c.LivenessProbe, c.ReadinessProbe, c.StartupProbe, c.Lifecycle, c.SecurityContext = nil, nil, nil, nil, nil
	// Bind mount options need a feature of the node.
	c.VolumeMounts = keep(c.VolumeMounts, func(mount v1.VolumeMount) bool { return len(mount.BindMountOptions) > 0 })
}

// keep filters into a new array, so that the old one is freed.
func keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return slices.Clip(kept)
}
