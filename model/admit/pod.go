package admit

import (
	"cmp"
	"context"
	"fmt"

	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/kubernetes/pkg/apis/core"
	nodeapi "k8s.io/kubernetes/pkg/apis/node"
	systemclasses "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	"k8s.io/kubernetes/pkg/util/tolerations"
	"k8s.io/kubernetes/plugin/pkg/admission/defaulttolerationseconds"
	"k8s.io/kubernetes/plugin/pkg/admission/limitranger"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// Policies are the objects that admission consults for a pod.
type Policies struct {
	Priorities []*schedulingv1.PriorityClass
	Runtimes   []*nodev1.RuntimeClass
	// Limits are those of the pod's namespace.
	Limits []*v1.LimitRange
}

// PoliciesIn gathers those that hold in a namespace.
func PoliciesIn(objects model.Objects, namespace string) Policies {
	return Policies{
		model.ListOf[*schedulingv1.PriorityClass](objects, ""), model.ListOf[*nodev1.RuntimeClass](objects, ""), model.ListOf[*v1.LimitRange](objects, namespace),
	}
}

// MissingClass is the refusal of a pod that names a PriorityClass or a RuntimeClass that is not among the policies.
type MissingClass struct {
	Kind model.Kind
	Name string
}

func (m MissingClass) Error() string {
	return fmt.Sprintf("there is no %s %s", m.Kind.Type().Kind, m.Name)
}

// admit runs the plugins that bear on where a pod goes, in the server's order.
func (p Policies) admit(ctx context.Context, pod *core.Pod) error {
	defaults := defaulttolerationseconds.NewDefaultTolerationSeconds()
	defaults.InspectFeatureGates(utilfeature.DefaultFeatureGate)
	creation := admission.NewAttributesRecord(pod, nil, Pod.GroupVersionKind, pod.Namespace, pod.Name, Pod.Resource(), "", admission.Create, nil, false, nil)
	return cmp.Or(p.setLimits(pod), p.setPriority(pod), defaults.Admit(ctx, creation, nil), p.setRuntime(pod), p.checkLimits(pod))
}

func (p Policies) setLimits(pod *core.Pod) (err error) {
	for _, limits := range p.Limits {
		err = cmp.Or(err, limitranger.PodMutateLimitFunc(limits, pod))
	}
	return err
}

func (p Policies) checkLimits(pod *core.Pod) error {
	for _, limits := range p.Limits {
		if err := limitranger.PodValidateLimitFunc(limits, pod); err != nil {
			return fmt.Errorf("the LimitRange %s forbids it: %w", limits.Name, err)
		}
	}
	return nil
}

// ApplyLimits gives a pod's containers the defaults of the LimitRanges. If they refuse the pod, it is left as it is.
func (p Policies) ApplyLimits(pod *v1.Pod) error {
	if len(p.Limits) == 0 {
		return nil
	}
	converted, err := Pod.toInternal(pod)
	if err != nil {
		return err
	}
	if err := cmp.Or(p.setLimits(converted.(*core.Pod)), p.checkLimits(converted.(*core.Pod))); err != nil {
		return err
	}
	limited, err := Pod.outward(converted)
	if err != nil {
		return err
	}
	for i, c := range model.SpecOf(limited).InitContainers {
		pod.Spec.InitContainers[i].Resources = c.Resources
	}
	for i, c := range model.SpecOf(limited).Containers {
		pod.Spec.Containers[i].Resources = c.Resources
	}
	return nil
}

func (p Policies) setPriority(pod *core.Pod) error {
	class := classOf(pod, append(systemclasses.SystemPriorityClasses(), p.Priorities...))
	if class == nil {
		return MissingClass{model.PriorityClasses, pod.Spec.PriorityClassName}
	}
	if stated := ptr.Deref(pod.Spec.Priority, class.Value); stated != class.Value {
		return fmt.Errorf("it states priority %d, but its class gives %d", stated, class.Value)
	}
	policy := core.PreemptionPolicy(ptr.Deref(class.PreemptionPolicy, v1.PreemptLowerPriority))
	if stated := ptr.Deref(pod.Spec.PreemptionPolicy, policy); stated != policy {
		return fmt.Errorf("it states preemptionPolicy %s, which only a PriorityClass can give it", stated)
	}
	pod.Spec.PriorityClassName = class.Name
	pod.Spec.Priority = new(class.Value)
	pod.Spec.PreemptionPolicy = &policy
	return nil
}

// setRuntime does what the RuntimeClass plugin does, which cannot be run without a client.
func (p Policies) setRuntime(pod *core.Pod) error {
	name := ptr.Deref(pod.Spec.RuntimeClassName, "")
	if name == "" {
		return nil
	}
	stored := model.First(p.Runtimes, func(class *nodev1.RuntimeClass) bool { return class.Name == name })
	if stored == nil {
		return MissingClass{model.RuntimeClasses, name}
	}
	converted, err := convert(stored.DeepCopy(), runtime.InternalGroupVersioner)
	if err != nil {
		return err
	}
	class := converted.(*nodeapi.RuntimeClass)
	if class.Overhead != nil {
		pod.Spec.Overhead = class.Overhead.PodFixed
	}
	if rules := class.Scheduling; rules != nil {
		if labels.Conflicts(pod.Spec.NodeSelector, rules.NodeSelector) {
			return fmt.Errorf("its nodeSelector conflicts with that of the RuntimeClass %s, %s", name, labels.Set(rules.NodeSelector))
		}
		pod.Spec.NodeSelector = labels.Merge(pod.Spec.NodeSelector, rules.NodeSelector)
		pod.Spec.Tolerations = tolerations.MergeTolerations(pod.Spec.Tolerations, rules.Tolerations)
	}
	return nil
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

// CheckClaim is the LimitRanges' answer to a new claim.
func (p Policies) CheckClaim(claim *v1.PersistentVolumeClaim) error {
	converted, err := VolumeClaim.toInternal(claim)
	for i := 0; i < len(p.Limits) && err == nil; i++ {
		if broken := limitranger.PersistentVolumeClaimValidateLimitFunc(p.Limits[i], converted.(*core.PersistentVolumeClaim)); broken != nil {
			return fmt.Errorf("the LimitRange %s forbids it: %w", p.Limits[i].Name, broken)
		}
	}
	return err
}
