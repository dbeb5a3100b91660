package simulate

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	quota "k8s.io/apiserver/pkg/quota/v1"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

func describe(a workload.Additions) []string {
	parts := model.Map(slices.Concat(a.InitContainers, a.Containers), func(c v1.Container) string { return "the container " + c.Name })
	if len(a.NodeSelector) > 0 {
		parts = append(parts, "the nodeSelector "+a.NodeSelector.String())
	}
	parts = append(parts, model.Map(a.Tolerations, func(t v1.Toleration) string { return "the toleration " + model.DescribeToleration(t) })...)
	if a.SchedulerName != "" {
		parts = append(parts, "the scheduler "+a.SchedulerName)
	}
	return parts
}

// inject gives a new pod what admission is seen to give the cluster's pods: those of its own workload, or else all those of its namespace.
func (sim *simulation) inject(ctrl *controller, pod *v1.Pod) error {
	written := pod.Spec.DeepCopy()
	switch {
	case ctrl.injected != nil:
		ctrl.injected(&pod.Spec)
	case !ctrl.Inferred:
		selector := sim.namespaceSelector(ctrl.Namespace)
		if labels.Conflicts(selector, pod.Spec.NodeSelector) {
			return fmt.Errorf("its nodeSelector conflicts with that of the namespace %s, %s", ctrl.Namespace, selector)
		}
		workload.Additions{NodeSelector: selector}.AddTo(&pod.Spec)
		shared := sim.sharedAdditions(ctrl.Namespace)
		if ctrl.refusesSidecars || optsOut(&pod.ObjectMeta, &pod.Spec) {
			shared.InitContainers, shared.Containers = nil, nil
		}
		shared.AddTo(&pod.Spec)
	}
	if tolerations := deviceTolerations(&pod.Spec); len(tolerations) > 0 && sim.toleratesDevices() {
		workload.Additions{Tolerations: tolerations}.AddTo(&pod.Spec)
	}
	if parts := describe(workload.AdditionsOf(pod, written)); len(parts) > 0 {
		sim.note("The new pods of %s get what admission is seen to add in this cluster: %s.", ctrl.Ref(), prose.List(parts, 6))
	}
	return nil
}

// observed yields, for each workload whose template can be read, its newest pod with what admission added to that.
func (sim *simulation) observed(wanted func(*v1.Pod) bool) iter.Seq2[*v1.Pod, workload.Additions] {
	return func(yield func(*v1.Pod, workload.Additions) bool) {
		var newest []*v1.Pod
		for w, pods := range sim.podsByWorkload {
			if w.Kind != "Pod" && wanted(pods[0]) {
				newest = append(newest, workload.Newest(pods))
			}
		}
		slices.SortFunc(newest, model.ByAge)
		for _, pod := range slices.Backward(newest) {
			if maker := sim.makerOf(pod); maker != nil && !isEdited(pod) && !yield(pod, workload.AdditionsOf(pod, sim.withoutWebhooks(maker, model.RevisionOf(pod)))) {
				return
			}
		}
	}
}

// sharedAdditions is what all the latest workloads of a namespace were given. What only some were given goes by something that they asked for.
func (sim *simulation) sharedAdditions(namespace string) (shared workload.Additions) {
	const enough = 10
	count := 0
	for example, added := range sim.observed(func(other *v1.Pod) bool {
		return other.Namespace == namespace && !optsOut(&other.ObjectMeta, &other.Spec)
	}) {
		added.Tolerations = model.Filter(added.Tolerations, func(t v1.Toleration) bool {
			return !workload.HasToleration(deviceTolerations(&example.Spec), t) && !components.IsConditionTaint(t.Key)
		})
		if count == 0 {
			shared = added
		}
		shared = shared.SharedWith(added)
		count++
		if count == enough {
			break
		}
	}
	// One workload may have asked for its sidecar by an annotation, which whynode does not keep.
	isProxy := func(c v1.Container) bool { return strings.HasSuffix(c.Name, "-proxy") }
	if count == 1 && !sim.injectsSidecars(namespace) && !slices.ContainsFunc(slices.Concat(shared.InitContainers, shared.Containers), isProxy) {
		shared.InitContainers, shared.Containers = nil, nil
	}
	return shared
}

// optsOut reports whether the injectors of service meshes leave a pod alone.
func optsOut(metadata *metav1.ObjectMeta, spec *v1.PodSpec) bool {
	for key, value := range labels.Merge(metadata.Labels, metadata.Annotations) {
		if model.ShortKey(key) == "inject" && (value == "false" || value == "disabled") {
			return true
		}
	}
	return spec.HostNetwork
}

// injectsSidecars reports whether a namespace has a label such as istio-injection.
func (sim *simulation) injectsSidecars(name string) bool {
	namespace := sim.Get(model.Namespaces, "", name)
	return namespace != nil && slices.ContainsFunc(slices.Collect(maps.Keys(namespace.GetLabels())), func(key string) bool {
		return strings.Contains(key, "inject") || key == "istio.io/rev"
	})
}

// namespaceSelector is the one in a namespace's annotation, unless its newest pod shows that nothing acts on that.
func (sim *simulation) namespaceSelector(name string) labels.Set {
	namespace := sim.Get(model.Namespaces, "", name)
	if namespace == nil {
		return nil
	}
	written := cmp.Or(model.Map(trim.NodeSelectorAnnotations, func(key string) string { return namespace.GetAnnotations()[key] })...)
	selector, err := labels.ConvertSelectorToLabelsMap(written)
	if err != nil || len(selector) == 0 {
		return nil
	}
	var pods []*v1.Pod
	for w, own := range sim.podsByWorkload {
		if w.Namespace == name {
			pods = append(pods, own...)
		}
	}
	if pods != nil && !selector.AsSelector().Matches(labels.Set(workload.Newest(pods).Spec.NodeSelector)) {
		return nil
	}
	return selector
}

// deviceTolerations are those that the ExtendedResourceToleration plugin gives a pod.
func deviceTolerations(spec *v1.PodSpec) []v1.Toleration {
	names := sets.New[v1.ResourceName]()
	for c := range podutil.ContainerIter(spec, podutil.InitContainers|podutil.Containers) {
		names.Insert(quota.ResourceNames(c.Resources.Requests)...)
		names.Insert(quota.ResourceNames(c.Resources.Limits)...)
	}
	return model.Map(model.Filter(sets.List(names), helper.IsExtendedResourceName), func(name v1.ResourceName) v1.Toleration {
		return v1.Toleration{Key: string(name), Operator: v1.TolerationOpExists, Effect: v1.TaintEffectNoSchedule}
	})
}

// toleratesDevices reports whether that plugin is on. Where no pod shows it, it is taken to be so on GKE, EKS and AKS.
func (sim *simulation) toleratesDevices() bool {
	for pod, added := range sim.observed(func(pod *v1.Pod) bool { return len(deviceTolerations(&pod.Spec)) > 0 }) {
		for _, toleration := range deviceTolerations(&pod.Spec) {
			if isAdded := workload.HasToleration(added.Tolerations, toleration); isAdded || !workload.HasToleration(pod.Spec.Tolerations, toleration) {
				return isAdded
			}
		}
	}
	release := sim.Cluster().Origin.Version
	isAKS := slices.ContainsFunc(sim.Cluster().Labels, func(label model.LabelKey) bool { return label.Key == "kubernetes.azure.com/cluster" })
	return strings.Contains(release, "-gke") || strings.Contains(release, "-eks") || isAKS
}
