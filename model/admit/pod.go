package admit

import (
	"context"
	"fmt"

	v1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apiserver/pkg/admission"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/kubernetes/pkg/apis/core"
	systemclasses "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	"k8s.io/kubernetes/plugin/pkg/admission/defaulttolerationseconds"
	"k8s.io/utils/ptr"
)

func admitPod(ctx context.Context, pod *core.Pod, classes []*schedulingv1.PriorityClass) error {
	class := classOf(pod, append(systemclasses.SystemPriorityClasses(), classes...))
	if class == nil {
		return apierrors.NewForbidden(core.Resource("pods"), pod.Name, fmt.Errorf("there is no PriorityClass %s", pod.Spec.PriorityClassName))
	}
	if stated := ptr.Deref(pod.Spec.Priority, class.Value); stated != class.Value {
		return apierrors.NewForbidden(core.Resource("pods"), pod.Name, fmt.Errorf("it states priority %d, but its class gives %d", stated, class.Value))
	}
	pod.Spec.PriorityClassName, pod.Spec.Priority = class.Name, new(class.Value)
	pod.Spec.PreemptionPolicy = new(core.PreemptionPolicy(ptr.Deref(class.PreemptionPolicy, v1.PreemptLowerPriority)))

	tolerations := defaulttolerationseconds.NewDefaultTolerationSeconds()
	tolerations.InspectFeatureGates(utilfeature.DefaultFeatureGate)
	creation := admission.NewAttributesRecord(pod, nil, Pod.GroupVersionKind, pod.Namespace, pod.Name, Pod.Resource(), "", admission.Create, nil, false, nil)
	return tolerations.Admit(ctx, creation, nil)
}

// classOf is nil if the pod names a class that does not exist. Of several default classes, the lowest counts.
func classOf(pod *core.Pod, classes []*schedulingv1.PriorityClass) *schedulingv1.PriorityClass {
	fallback := &schedulingv1.PriorityClass{}
	for _, class := range classes {
		if class.Name == pod.Spec.PriorityClassName {
			return class
		}
		if class.GlobalDefault && (!fallback.GlobalDefault || class.Value < fallback.Value) {
			fallback = class
		}
	}
	if pod.Spec.PriorityClassName != "" {
		return nil
	}
	return fallback
}
