package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// Request is what a pod asks for of one resource, and where that comes from.
type Request struct {
	Resource v1.ResourceName
	Amount   int64
	Source   RequestSource
	// Shares are the containers that run when the pod asks for the most.
	Shares []Share
	// Overhead is the part that its RuntimeClass adds, and InTemplate what its template asks for, where that differs.
	Overhead, InTemplate int64
}

// RequestSource is where a request comes from.
type RequestSource uint8

// The sources.
const (
	FromContainers RequestSource = iota
	FromInitContainers
	FromPodLevel
	// FromLimit is a limit without a request. Without the template to check it against, it is only MaybeFromLimit.
	FromLimit
	MaybeFromLimit
	// FromAdmission is a request that the template lacks, and NotFromTemplate one that differs from the template's.
	FromAdmission
	NotFromTemplate
)

// Share is one container's part in a pod's request.
type Share struct {
	Role, Name string
	Amount     int64
}

func (in *causeSearch) requestFor(name v1.ResourceName, amount int64) Request {
	spec := &in.Pod.Spec
	r := Request{Resource: name, Amount: amount, Overhead: amountIn(spec.Overhead, name)}
	r.Shares, r.Source = peak(spec, name)
	if podLevel(spec, name) && in.Features.EnablePodLevelResources {
		r.Shares, r.Source = nil, FromPodLevel
	}
	if len(r.Shares) != 1 || r.Source != FromContainers || r.Overhead > 0 {
		return r
	}
	// The stored pod cannot show whether its request was written or defaulted. Its template can.
	template := in.template()
	own := resourcesOf(spec, r.Shares[0].Name)
	written := resourcesOf(template, r.Shares[0].Name)
	switch asked := amountIn(written.Requests, name); {
	case asked > 0 && asked != amount:
		r.Source, r.InTemplate = NotFromTemplate, asked
	case asked > 0 || amountIn(own.Limits, name) != amount || !v1helper.IsNativeResource(name):
	case template == nil:
		r.Source = MaybeFromLimit
	case amountIn(written.Limits, name) > 0:
		r.Source = FromLimit
	default:
		r.Source = FromAdmission
	}
	return r
}

func resourcesOf(spec *v1.PodSpec, container string) v1.ResourceRequirements {
	return ptr.Deref(model.ContainerNamed(spec, container), v1.Container{}).Resources
}

// template is nil if the pod's workload has none, or it cannot be read.
func (in *causeSearch) template() *v1.PodSpec {
	w := model.WorkloadOf(in.Pod)
	if kind, known := model.KindNamed(w.Kind); known && kind != model.Pods {
		return model.SpecOf(in.Objects.Get(kind, w.Namespace, w.Name))
	}
	return nil
}

// peak lists the containers that run when the pod asks for the most, and says whether that is while it starts.
func peak(spec *v1.PodSpec, name v1.ResourceName) ([]Share, RequestSource) {
	sum := func(shares []Share) (total int64) {
		for _, s := range shares {
			total += s.Amount
		}
		return total
	}
	var running, highest []Share
	for _, c := range spec.InitContainers {
		switch amount := amountIn(c.Resources.Requests, name); {
		case amount == 0:
		case ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways:
			running = append(running, Share{"sidecar", c.Name, amount})
		case sum(running)+amount > sum(highest):
			highest = append(slices.Clone(running), Share{"init container", c.Name, amount})
		}
	}
	for _, c := range spec.Containers {
		if amount := amountIn(c.Resources.Requests, name); amount > 0 {
			running = append(running, Share{"container", c.Name, amount})
		}
	}
	if sum(highest) > sum(running) {
		return highest, FromInitContainers
	}
	return running, FromContainers
}

func podLevel(spec *v1.PodSpec, name v1.ResourceName) bool {
	return spec.Resources != nil && amountIn(spec.Resources.Requests, name) > 0
}

func amountIn(list v1.ResourceList, name v1.ResourceName) int64 {
	quantity := list[name]
	if name == v1.ResourceCPU {
		return quantity.MilliValue()
	}
	return quantity.Value()
}

func requestOf(pod *v1.Pod, name v1.ResourceName) int64 {
	return amountIn(resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{}), name)
}
