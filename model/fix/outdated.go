package fix

import (
	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	corev1 "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// hasOutgrown reports whether a StatefulSet's template has changed since it made a Pending pod, which it will not replace by itself.
func hasOutgrown(o *workload.Owner, pod *v1.Pod) bool {
	s, is := o.Object.(*appsv1.StatefulSet)
	return is && s.Status.UpdateRevision != "" && s.Status.UpdateRevision != model.RevisionOf(pod) &&
		(s.Spec.UpdateStrategy.RollingUpdate == nil || ptr.Deref(s.Spec.UpdateStrategy.RollingUpdate.Partition, 0) == 0)
}

// updated gives a copy of a pod all that the template says of where it goes.
func updated(o *workload.Owner, old *v1.Pod) *v1.Pod {
	pod, template := old.DeepCopy(), &v1.Pod{Spec: *model.SpecOf(o.Object).DeepCopy()}
	corev1.SetObjectDefaults_Pod(template)
	spec, from := &pod.Spec, &template.Spec
	spec.NodeSelector, spec.Affinity, spec.TopologySpreadConstraints, spec.Tolerations = from.NodeSelector, from.Affinity, from.TopologySpreadConstraints, from.Tolerations
	spec.InitContainers, spec.Containers, spec.Resources = from.InitContainers, from.Containers, from.Resources
	return pod
}
