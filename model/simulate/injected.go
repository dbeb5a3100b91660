package simulate

import (
	"cmp"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/workload"
)

// injectedInto compares a pod with the template that it was made from. What only the pod has comes from
// a webhook, or from a policy that cannot be read. The function that it returns gives a new template the same.
func (sim *simulation) injectedInto(example *v1.Pod, owner model.Object) func(*v1.PodSpec) {
	seen := example.Spec.DeepCopy()
	expected := sim.withoutWebhooks(owner, model.RevisionOf(example))
	resized := isEdited(example)
	if _, is := owner.(*appsv1.DaemonSet); is { // Its controller ties each pod to a node.
		seen.Affinity = nil
	}
	return func(spec *v1.PodSpec) {
		spec.InitContainers = slices.Concat(addedContainers(seen.InitContainers, expected, spec), spec.InitContainers)
		spec.Containers = slices.Concat(spec.Containers, addedContainers(seen.Containers, expected, spec))
		for i := range spec.Containers {
			own := &spec.Containers[i]
			if was, want := model.ContainerNamed(seen, own.Name), model.ContainerNamed(expected, own.Name); was != nil && want != nil && !resized {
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

// withoutWebhooks is the spec of the pod that a template gives, after only the admission that whynode runs itself.
func (sim *simulation) withoutWebhooks(owner model.Object, revision string) *v1.PodSpec {
	plain := workload.FromTemplate(owner, revision)
	if admitted, err := admit.Pod.Create(plain, sim.policiesFor(plain)); err == nil {
		plain = admitted.(*v1.Pod)
	}
	return &plain.Spec
}

// isEdited reports whether a pod's spec has changed since it was made, as by a resize.
func isEdited(pod *v1.Pod) bool { return pod.Generation > 1 }

// undoResizes gives the pods that new ones are made like the requests of their templates again.
func (sim *simulation) undoResizes(ctrl *controller) {
	for revision, example := range ctrl.examples {
		owner := sim.makerOf(example)
		if !isEdited(example) || owner == nil {
			continue
		}
		expected := sim.withoutWebhooks(owner, revision)
		original := example.DeepCopy()
		original.Spec.Resources = expected.Resources
		for _, containers := range [][]v1.Container{original.Spec.InitContainers, original.Spec.Containers} {
			for i := range containers {
				if written := model.ContainerNamed(expected, containers[i].Name); written != nil {
					containers[i].Resources = written.Resources
				}
			}
		}
		ctrl.examples[revision] = original
	}
}

// makerOf finds the object whose present template a pod was made from. It is nil if there is none, or it could not be read.
func (sim *simulation) makerOf(pod *v1.Pod) model.Object {
	owner := workload.OwnerOf(sim, pod)
	if owner.Kind == "Deployment" {
		if set := model.Find[*appsv1.ReplicaSet](sim, pod.Namespace, metav1.GetControllerOfNoCopy(pod).Name); set != nil && len(set.Spec.Template.Spec.Containers) > 0 {
			return set
		}
	}
	if !isRolledOut(owner.Object, pod) {
		return nil
	}
	hasOtherRevision := func(other *v1.Pod) bool { return model.RevisionOf(other) != model.RevisionOf(pod) }
	ctrl := sim.controllers[owner.Workload]
	if owner.Inferred || owner.Kind == "Pod" || ctrl != nil && ctrl.rolled || slices.ContainsFunc(sim.podsByWorkload[owner.Workload], hasOtherRevision) {
		return nil
	}
	return owner.Object
}

// isRolledOut is false if a workload's status shows that a pod may be older than its template.
func isRolledOut(owner model.Object, pod *v1.Pod) bool {
	switch owner := owner.(type) {
	case *appsv1.Deployment:
		return !owner.Spec.Paused && owner.Status.UpdatedReplicas >= owner.Status.Replicas
	case *appsv1.StatefulSet:
		return cmp.Or(owner.Status.UpdateRevision, model.RevisionOf(pod)) == model.RevisionOf(pod)
	case *appsv1.DaemonSet:
		return owner.Status.UpdatedNumberScheduled >= owner.Status.CurrentNumberScheduled
	default:
		return true
	}
}

func addedContainers(seen []v1.Container, expected, next *v1.PodSpec) []v1.Container {
	return slices.DeleteFunc(slices.Clone(seen), func(c v1.Container) bool {
		return model.ContainerNamed(expected, c.Name) != nil || model.ContainerNamed(next, c.Name) != nil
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
