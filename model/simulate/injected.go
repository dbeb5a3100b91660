package simulate

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/workload"
)

// injectedInto compares a pod with the template that it was made from. What only the pod has comes from
// a webhook, or from a policy that cannot be read. The function that it returns gives a new template the same.
func (sim *simulation) injectedInto(example *v1.Pod, owner model.Object) func(*v1.PodSpec) {
	expected := sim.withoutWebhooks(owner, model.RevisionOf(example))
	added := workload.AdditionsOf(example.DeepCopy(), expected)
	return func(spec *v1.PodSpec) {
		added.AddTo(spec)
		for i := range spec.Containers {
			own := &spec.Containers[i]
			if was, want := model.ContainerNamed(&example.Spec, own.Name), model.ContainerNamed(expected, own.Name); was != nil && want != nil && !isEdited(example) {
				own.Resources.Requests = inherit(own.Resources.Requests, was.Resources.Requests, want.Resources.Requests)
				own.Resources.Limits = inherit(own.Resources.Limits, was.Resources.Limits, want.Resources.Limits)
			}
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
		for own := range podutil.ContainerIter(&original.Spec, podutil.InitContainers|podutil.Containers) {
			if written := model.ContainerNamed(expected, own.Name); written != nil {
				own.Resources = written.Resources
			}
		}
		ctrl.examples[revision] = original
	}
}

// makerOf is workload.MakerOf, for a workload whose template the simulation may have changed.
func (sim *simulation) makerOf(pod *v1.Pod) model.Object {
	maker, owner := workload.MakerOf(sim, pod), model.WorkloadOf(pod)
	if _, keepsItsTemplate := maker.(*appsv1.ReplicaSet); keepsItsTemplate {
		return maker
	}
	hasOtherRevision := func(other *v1.Pod) bool { return model.RevisionOf(other) != model.RevisionOf(pod) }
	if ctrl := sim.controllers[owner]; ctrl != nil && ctrl.rolled || slices.ContainsFunc(sim.podsByWorkload[owner], hasOtherRevision) {
		return nil
	}
	return maker
}

// inherit takes over the amounts that admission has set, where the new template says what the old one did.
func inherit(own, seen, expected v1.ResourceList) v1.ResourceList {
	merged := maps.Collect(maps.All(own))
	for name, amount := range seen {
		if !amount.Equal(expected[name]) && own[name].Equal(expected[name]) {
			merged[name] = amount
		}
	}
	return merged
}
