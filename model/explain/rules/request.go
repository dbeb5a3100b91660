package rules

import (
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// Part is one container's part in a pod's request.
type Part struct {
	Role, Name string
	Amount     int64
}

// Sum adds some parts up.
func Sum(parts []Part) (total int64) {
	for _, part := range parts {
		total += part.Amount
	}
	return total
}

// sourceOfRequest says in brackets where a request comes from, if that is not just one container's own.
func (in *pass) sourceOfRequest(name v1.ResourceName, amount int64) string {
	spec := &in.Pod.Spec
	format := func(amount int64) string { return model.FormatAmount(name, amount) }
	shares, isWhileStarting := Peak(spec, name)
	overhead := amountIn(spec.Overhead, name)
	parts := model.Map(shares, func(s Part) string { return fmt.Sprintf("%s %s %s", s.Role, s.Name, format(s.Amount)) })
	if len(parts) > 3 {
		parts = append(parts[:2], fmt.Sprintf("%d more", len(parts)-2))
	}
	isPodLevel := podLevel(spec, name) && in.Features.EnablePodLevelResources
	if isPodLevel {
		parts = []string{"its pod-level resources ask for " + format(amount-overhead) + ", whatever its containers say"}
	}
	if overhead > 0 {
		parts = append(parts, fmt.Sprintf("%s of overhead from RuntimeClass %s", format(overhead), ptr.Deref(spec.RuntimeClassName, "")))
	}
	switch sum := strings.Join(parts, " plus "); {
	case isWhileStarting && !isPodLevel:
		return " while it starts (" + sum + ")"
	case isPodLevel || len(parts) > 1:
		return " (" + sum + ")"
	case len(shares) == 1:
		return in.sourceInContainer(name, shares[0])
	default:
		return ""
	}
}

// sourceInContainer goes by the template, since the stored pod cannot show whether its request was written or defaulted.
func (in *pass) sourceInContainer(name v1.ResourceName, share Part) string {
	template := workload.WrittenSpecOf(in.Objects, in.Pod)
	own := resourcesOf(&in.Pod.Spec, share.Name)
	written := resourcesOf(template, share.Name)
	if set, isSet := workload.OwnerOf(in.Objects, in.Pod).Object.(*appsv1.StatefulSet); isSet && template == nil { // The pod is of an older revision.
		if asked := amountIn(resourcesOf(&set.Spec.Template.Spec, share.Name).Requests, name); asked > 0 && asked != share.Amount {
			return fmt.Sprintf(" (its template asks for %s)", model.FormatAmount(name, asked))
		}
	}
	switch asked := amountIn(written.Requests, name); {
	case asked > 0 && asked != share.Amount:
		return fmt.Sprintf(" (its template asks for %s, so a webhook such as VPA's has changed it)", model.FormatAmount(name, asked))
	case asked > 0 || amountIn(own.Limits, name) != share.Amount || !v1helper.IsNativeResource(name):
		return ""
	case template == nil:
		return " (the same as its limit, which is what a limit without a request gives)"
	case amountIn(written.Limits, name) > 0:
		return fmt.Sprintf(" (container %s has that limit and no request)", share.Name)
	default:
		return " (from a LimitRange or a webhook, since its template asks for none)"
	}
}

func resourcesOf(spec *v1.PodSpec, container string) v1.ResourceRequirements {
	return ptr.Deref(model.ContainerNamed(spec, container), v1.Container{}).Resources
}

// Peak lists the containers that run when the pod asks for the most, and says whether that is while it starts.
func Peak(spec *v1.PodSpec, name v1.ResourceName) (_ []Part, isWhileStarting bool) {
	var running, highest []Part
	for _, c := range spec.InitContainers {
		switch amount := amountIn(c.Resources.Requests, name); {
		case amount == 0:
		case ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways:
			running = append(running, Part{"sidecar", c.Name, amount})
		case Sum(running)+amount > Sum(highest):
			highest = append(slices.Clone(running), Part{"init container", c.Name, amount})
		}
	}
	for _, c := range spec.Containers {
		if amount := amountIn(c.Resources.Requests, name); amount > 0 {
			running = append(running, Part{"container", c.Name, amount})
		}
	}
	if Sum(highest) > Sum(running) {
		return highest, true
	}
	return running, false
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
