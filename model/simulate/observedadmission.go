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
	"k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

// additions is what admission gives a pod, beyond its template.
type additions struct {
	initContainers, containers []v1.Container
	nodeSelector               labels.Set
	tolerations                []v1.Toleration
	schedulerName              string
}

func additionsOf(seen, written *v1.PodSpec) additions {
	added := additions{
		initContainers: addedContainers(seen.InitContainers, written, written), containers: addedContainers(seen.Containers, written, written), nodeSelector: labels.Set{},
		tolerations: model.Filter(seen.Tolerations, func(t v1.Toleration) bool { return !hasToleration(written.Tolerations, t) }),
	}
	for key, value := range seen.NodeSelector {
		if _, isWritten := written.NodeSelector[key]; !isWritten {
			added.nodeSelector[key] = value
		}
	}
	if seen.SchedulerName != written.SchedulerName {
		added.schedulerName = seen.SchedulerName
	}
	return added
}

func hasToleration(all []v1.Toleration, wanted v1.Toleration) bool {
	return slices.ContainsFunc(all, func(t v1.Toleration) bool { return t.MatchToleration(&wanted) })
}

// sharedWith keeps what another pod was given too.
func (a additions) sharedWith(other additions) additions {
	theirs := &v1.PodSpec{InitContainers: other.initContainers, Containers: other.containers}
	isShared := func(c v1.Container) bool { return model.ContainerNamed(theirs, c.Name) != nil }
	a.initContainers = model.Filter(a.initContainers, isShared)
	a.containers = model.Filter(a.containers, isShared)
	a.tolerations = model.Filter(a.tolerations, func(t v1.Toleration) bool { return hasToleration(other.tolerations, t) })
	maps.DeleteFunc(a.nodeSelector, func(key, value string) bool { return other.nodeSelector[key] != value })
	if a.schedulerName != other.schedulerName {
		a.schedulerName = ""
	}
	return a
}

func (a additions) addTo(spec *v1.PodSpec) {
	spec.InitContainers = slices.Concat(addedContainers(a.initContainers, spec, spec), spec.InitContainers)
	spec.Containers = slices.Concat(spec.Containers, addedContainers(a.containers, spec, spec))
	if len(a.nodeSelector) > 0 {
		spec.NodeSelector = labels.Merge(a.nodeSelector, spec.NodeSelector)
	}
	spec.Tolerations = slices.Concat(spec.Tolerations, model.Filter(a.tolerations, func(t v1.Toleration) bool { return !hasToleration(spec.Tolerations, t) }))
	if cmp.Or(spec.SchedulerName, v1.DefaultSchedulerName) == v1.DefaultSchedulerName {
		spec.SchedulerName = cmp.Or(a.schedulerName, spec.SchedulerName)
	}
}

func (a additions) describe() []string {
	parts := model.Map(slices.Concat(a.initContainers, a.containers), func(c v1.Container) string { return "the container " + c.Name })
	if len(a.nodeSelector) > 0 {
		parts = append(parts, "the nodeSelector "+a.nodeSelector.String())
	}
	parts = append(parts, model.Map(a.tolerations, func(t v1.Toleration) string { return "the toleration " + model.DescribeToleration(t) })...)
	if a.schedulerName != "" {
		parts = append(parts, "the scheduler "+a.schedulerName)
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
		additions{nodeSelector: selector}.addTo(&pod.Spec)
		shared := sim.sharedAdditions(ctrl.Namespace)
		if ctrl.refusesSidecars || optsOut(&pod.ObjectMeta, &pod.Spec) {
			shared.initContainers, shared.containers = nil, nil
		}
		shared.addTo(&pod.Spec)
	}
	if tolerations := deviceTolerations(&pod.Spec); len(tolerations) > 0 && sim.toleratesDevices() {
		additions{tolerations: tolerations}.addTo(&pod.Spec)
	}
	if parts := additionsOf(&pod.Spec, written).describe(); len(parts) > 0 {
		sim.note("The new pods of %s get what admission is seen to add in this cluster: %s.", ctrl.Ref(), prose.List(parts, 6))
	}
	return nil
}

// observed yields, for each workload whose template can be read, its newest pod with what admission added to that.
func (sim *simulation) observed(wanted func(*v1.Pod) bool) iter.Seq2[*v1.Pod, additions] {
	return func(yield func(*v1.Pod, additions) bool) {
		var newest []*v1.Pod
		for w, pods := range sim.podsByWorkload {
			if w.Kind != "Pod" && wanted(pods[0]) {
				newest = append(newest, workload.Newest(pods))
			}
		}
		slices.SortFunc(newest, model.ByAge)
		for _, pod := range slices.Backward(newest) {
			if maker := sim.makerOf(pod); maker != nil && !isEdited(pod) && !yield(pod, additionsOf(&pod.Spec, sim.withoutWebhooks(maker, model.RevisionOf(pod)))) {
				return
			}
		}
	}
}

// sharedAdditions is what all the latest workloads of a namespace were given. What only some were given goes by something that they asked for.
func (sim *simulation) sharedAdditions(namespace string) (shared additions) {
	const enough = 10
	count := 0
	for example, added := range sim.observed(func(other *v1.Pod) bool {
		return other.Namespace == namespace && !optsOut(&other.ObjectMeta, &other.Spec)
	}) {
		added.tolerations = model.Filter(added.tolerations, func(t v1.Toleration) bool {
			return !hasToleration(deviceTolerations(&example.Spec), t) && !components.IsConditionTaint(t.Key)
		})
		if count == 0 {
			shared = added
		}
		shared = shared.sharedWith(added)
		count++
		if count == enough {
			break
		}
	}
	// One workload may have asked for its sidecar by an annotation, which whynode does not keep.
	isProxy := func(c v1.Container) bool { return strings.HasSuffix(c.Name, "-proxy") }
	if count == 1 && !sim.injectsSidecars(namespace) && !slices.ContainsFunc(slices.Concat(shared.initContainers, shared.containers), isProxy) {
		shared.initContainers, shared.containers = nil, nil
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
	for _, containers := range [][]v1.Container{spec.InitContainers, spec.Containers} {
		for i := range containers {
			names.Insert(slices.Collect(maps.Keys(containers[i].Resources.Requests))...)
			names.Insert(slices.Collect(maps.Keys(containers[i].Resources.Limits))...)
		}
	}
	return model.Map(model.Filter(sets.List(names), helper.IsExtendedResourceName), func(name v1.ResourceName) v1.Toleration {
		return v1.Toleration{Key: string(name), Operator: v1.TolerationOpExists, Effect: v1.TaintEffectNoSchedule}
	})
}

// toleratesDevices reports whether that plugin is on. Where no pod shows it, it is taken to be so on GKE, EKS and AKS.
func (sim *simulation) toleratesDevices() bool {
	for pod, added := range sim.observed(func(pod *v1.Pod) bool { return len(deviceTolerations(&pod.Spec)) > 0 }) {
		for _, toleration := range deviceTolerations(&pod.Spec) {
			if isAdded := hasToleration(added.tolerations, toleration); isAdded || !hasToleration(pod.Spec.Tolerations, toleration) {
				return isAdded
			}
		}
	}
	release := sim.Cluster().Origin.Version
	isAKS := slices.ContainsFunc(sim.Cluster().Labels, func(label model.LabelKey) bool { return label.Key == "kubernetes.azure.com/cluster" })
	return strings.Contains(release, "-gke") || strings.Contains(release, "-eks") || isAKS
}
