package workload

import (
	"cmp"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// Additions is what admission has given a pod, beyond its template.
type Additions struct {
	InitContainers, Containers []v1.Container
	NodeSelector               labels.Set
	Tolerations                []v1.Toleration
	v1.Affinity
	Spreads                          []v1.TopologySpreadConstraint
	SchedulerName, PriorityClassName string
}

// AdditionsOf compares a pod with the spec that it was made from. There are none if that is nil.
func AdditionsOf(pod *v1.Pod, written *v1.PodSpec) (added Additions) {
	if written == nil {
		return added
	}
	seen := &pod.Spec
	added.InitContainers = missingFrom(written, seen.InitContainers)
	added.Containers = missingFrom(written, seen.Containers)
	added.Tolerations = model.Filter(seen.Tolerations, func(t v1.Toleration) bool { return !HasToleration(written.Tolerations, t) })
	added.NodeSelector = maps.Clone(seen.NodeSelector)
	maps.DeleteFunc(added.NodeSelector, func(key, _ string) bool { return labels.Set(written.NodeSelector).Has(key) })
	if model.WorkloadOf(pod).Kind != "DaemonSet" && seen.Affinity != nil { // A DaemonSet's controller ties each pod to a node.
		own := ptr.Deref(written.Affinity, v1.Affinity{})
		added.NodeAffinity = unless(own.NodeAffinity, seen.Affinity.NodeAffinity)
		added.PodAffinity = unless(own.PodAffinity, seen.Affinity.PodAffinity)
		added.PodAntiAffinity = unless(own.PodAntiAffinity, seen.Affinity.PodAntiAffinity)
	}
	if len(written.TopologySpreadConstraints) == 0 {
		added.Spreads = seen.TopologySpreadConstraints
	}
	if seen.SchedulerName != written.SchedulerName {
		added.SchedulerName = seen.SchedulerName
	}
	if written.PriorityClassName == "" {
		added.PriorityClassName = seen.PriorityClassName
	}
	return added
}

// unless gives what a pod has, unless its template has such a thing too.
func unless[T any](written, seen *T) *T {
	if written != nil {
		return nil
	}
	return seen
}

func missingFrom(spec *v1.PodSpec, containers []v1.Container) []v1.Container {
	return model.Filter(containers, func(c v1.Container) bool { return model.ContainerNamed(spec, c.Name) == nil })
}

// HasToleration reports whether a list has one that is the same.
func HasToleration(all []v1.Toleration, wanted v1.Toleration) bool {
	return slices.ContainsFunc(all, func(t v1.Toleration) bool { return t.MatchToleration(&wanted) })
}

// HasContainer reports whether one of this name was added.
func (a Additions) HasContainer(name string) bool {
	return model.ContainerNamed(&v1.PodSpec{InitContainers: a.InitContainers, Containers: a.Containers}, name) != nil
}

// SharedWith keeps what another workload's pod was given too. Affinities, spreads and priorities are each workload's own.
func (a Additions) SharedWith(other Additions) Additions {
	isShared := func(c v1.Container) bool { return other.HasContainer(c.Name) }
	shared := Additions{
		InitContainers: model.Filter(a.InitContainers, isShared),
		Containers:     model.Filter(a.Containers, isShared),
		Tolerations:    model.Filter(a.Tolerations, func(t v1.Toleration) bool { return HasToleration(other.Tolerations, t) }),
		NodeSelector:   maps.Clone(a.NodeSelector),
	}
	maps.DeleteFunc(shared.NodeSelector, func(key, value string) bool { return other.NodeSelector[key] != value })
	if a.SchedulerName == other.SchedulerName {
		shared.SchedulerName = a.SchedulerName
	}
	return shared
}

// AddTo gives a spec each addition that it does not set itself.
func (a Additions) AddTo(spec *v1.PodSpec) {
	spec.InitContainers = slices.Concat(missingFrom(spec, a.InitContainers), spec.InitContainers)
	spec.Containers = slices.Concat(spec.Containers, missingFrom(spec, a.Containers))
	spec.Tolerations = slices.Concat(spec.Tolerations, model.Filter(a.Tolerations, func(t v1.Toleration) bool { return !HasToleration(spec.Tolerations, t) }))
	spec.PriorityClassName = cmp.Or(spec.PriorityClassName, a.PriorityClassName)
	if len(a.NodeSelector) > 0 {
		spec.NodeSelector = labels.Merge(a.NodeSelector, spec.NodeSelector)
	}
	if own, added := ptr.Deref(spec.Affinity, v1.Affinity{}), a.DeepCopy(); a.Affinity != (v1.Affinity{}) {
		spec.Affinity = &v1.Affinity{
			NodeAffinity:    cmp.Or(own.NodeAffinity, added.NodeAffinity),
			PodAffinity:     cmp.Or(own.PodAffinity, added.PodAffinity),
			PodAntiAffinity: cmp.Or(own.PodAntiAffinity, added.PodAntiAffinity),
		}
	}
	if len(spec.TopologySpreadConstraints) == 0 {
		spec.TopologySpreadConstraints = a.Spreads
	}
	if cmp.Or(spec.SchedulerName, v1.DefaultSchedulerName) == v1.DefaultSchedulerName {
		spec.SchedulerName = cmp.Or(a.SchedulerName, spec.SchedulerName)
	}
}
