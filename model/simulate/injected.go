package simulate

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/workload"
)

// injectedInto compares a pod with the template that it was made from. What only the pod has comes from
// a webhook, or from a policy that cannot be read. The function that it returns gives a new template the same.
func (sim *simulation) injectedInto(example *v1.Pod, owner model.Object) func(*v1.PodSpec) {
	plain := workload.FromTemplate(owner, model.RevisionOf(example))
	if admitted, err := admit.Pod.Create(plain, sim.policiesFor(plain)); err == nil {
		plain = admitted.(*v1.Pod)
	}
	seen, expected := example.Spec.DeepCopy(), &plain.Spec
	resized := example.Generation > 1
	if _, is := owner.(*appsv1.DaemonSet); is { // Its controller ties each pod to a node.
		seen.Affinity = nil
	}
	return func(spec *v1.PodSpec) {
		spec.InitContainers = slices.Concat(addedContainers(seen.InitContainers, expected, spec), spec.InitContainers)
		spec.Containers = slices.Concat(spec.Containers, addedContainers(seen.Containers, expected, spec))
		for i := range spec.Containers {
			own := &spec.Containers[i]
			if was, want := containerNamed(seen, own.Name), containerNamed(expected, own.Name); was != nil && want != nil && !resized {
				inheritResources(&own.Resources, was.Resources, want.Resources)
			}
		}
		for key, value := range seen.NodeSelector {
			if _, written := expected.NodeSelector[key]; !written {
				spec.NodeSelector = labels.Merge(labels.Set{key: value}, spec.NodeSelector)
			}
		}
		for _, toleration := range seen.Tolerations {
			if !slices.ContainsFunc(slices.Concat(expected.Tolerations, spec.Tolerations), func(t v1.Toleration) bool { return t.MatchToleration(&toleration) }) {
				spec.Tolerations = append(spec.Tolerations, toleration)
			}
		}
		if expected.Affinity == nil && spec.Affinity == nil {
			spec.Affinity = seen.Affinity
		}
		if len(expected.TopologySpreadConstraints)+len(spec.TopologySpreadConstraints) == 0 {
			spec.TopologySpreadConstraints = seen.TopologySpreadConstraints
		}
		if spec.SchedulerName == expected.SchedulerName {
			spec.SchedulerName = seen.SchedulerName
		}
		if expected.PriorityClassName == "" {
			spec.PriorityClassName = cmp.Or(spec.PriorityClassName, seen.PriorityClassName)
		}
	}
}

// containerNamed is nil if the spec has no such container.
func containerNamed(spec *v1.PodSpec, name string) *v1.Container {
	for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
		if c.Name == name {
			return &c
		}
	}
	return nil
}

func addedContainers(seen []v1.Container, expected, next *v1.PodSpec) []v1.Container {
	return slices.DeleteFunc(slices.Clone(seen), func(c v1.Container) bool {
		return containerNamed(expected, c.Name) != nil || containerNamed(next, c.Name) != nil
	})
}

// inheritResources takes over the amounts that admission has set, where the new template says what the old one did.
func inheritResources(next *v1.ResourceRequirements, seen, expected v1.ResourceRequirements) {
	same := func(a, b v1.ResourceList, name v1.ResourceName) bool { return a[name].Equal(b[name]) }
	inherit := func(own, seen, expected v1.ResourceList) v1.ResourceList {
		merged := maps.Collect(maps.All(own))
		for name, amount := range seen {
			if !same(seen, expected, name) && same(own, expected, name) {
				merged[name] = amount
			}
		}
		return merged
	}
	next.Requests = inherit(next.Requests, seen.Requests, expected.Requests)
	next.Limits = inherit(next.Limits, seen.Limits, expected.Limits)
}
