package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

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

// share is one container's part in a pod's request.
type share struct {
	role, name string
	amount     int64
}

// peak lists the containers that are there when the pod asks for the most, and whether that is while it starts.
func peak(spec *v1.PodSpec, name v1.ResourceName) (shares []share, starting bool) {
	sum := func(shares []share) (total int64) {
		for _, s := range shares {
			total += s.amount
		}
		return total
	}
	var running, highest []share
	for _, c := range spec.InitContainers {
		switch amount := amountIn(c.Resources.Requests, name); {
		case amount == 0:
		case ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways:
			running = append(running, share{"sidecar", c.Name, amount})
		case sum(running)+amount > sum(highest):
			highest = append(slices.Clone(running), share{"init container", c.Name, amount})
		}
	}
	for _, c := range spec.Containers {
		if amount := amountIn(c.Resources.Requests, name); amount > 0 {
			running = append(running, share{"container", c.Name, amount})
		}
	}
	if sum(highest) > sum(running) {
		return highest, true
	}
	return running, false
}

func podLevel(spec *v1.PodSpec, name v1.ResourceName) bool {
	return spec.Resources != nil && amountIn(spec.Resources.Requests, name) > 0
}

// origin says where the request comes from, if that is not just one container's own.
func (s *shortage) origin(in *causeSearch) string {
	spec, total := &in.Pod.Spec, s.format(s.requested)+" "+string(s.resource)
	shares, starting := peak(spec, s.resource)
	parts := model.Map(shares, func(part share) string { return fmt.Sprintf("%s %s %s", part.role, part.name, s.format(part.amount)) })
	overhead := amountIn(spec.Overhead, s.resource)
	switch {
	case podLevel(spec, s.resource) && in.Features.EnablePodLevelResources:
		parts, starting = []string{"its pod-level resources ask for " + s.format(s.requested-overhead) + ", whatever its containers say"}, false
	case len(shares) == 1 && !starting && overhead == 0 && shares[0].role == "container":
		return "the pod requests " + total + in.fromLimit(shares[0].name, s.resource)
	case len(parts) > 3:
		parts = append(parts[:2], fmt.Sprintf("%d more", len(parts)-2))
	}
	if overhead > 0 {
		parts = append(parts, fmt.Sprintf("%s of overhead from RuntimeClass %s", s.format(overhead), ptr.Deref(spec.RuntimeClassName, "")))
	}
	if starting {
		total += " while it starts"
	}
	return fmt.Sprintf("the pod needs %s: %s", total, strings.Join(parts, " plus "))
}

// fromLimit points out a request that only repeats a limit. The stored pod cannot show whether it was written; its template can.
func (in *causeSearch) fromLimit(container string, name v1.ResourceName) string {
	of := func(spec *v1.PodSpec) (r v1.ResourceRequirements) {
		if i := slices.IndexFunc(spec.Containers, func(c v1.Container) bool { return c.Name == container }); i >= 0 {
			r = spec.Containers[i].Resources
		}
		return r
	}
	own, template := of(&in.Pod.Spec), in.template()
	if template != nil {
		if asked := amountIn(of(template).Requests, name); asked > 0 && asked != amountIn(own.Requests, name) {
			return fmt.Sprintf(", though its template asks for %s, so it is of an older revision, or a webhook such as VPA's has changed it", model.FormatAmount(name, asked))
		}
	}
	if amountIn(own.Limits, name) != amountIn(own.Requests, name) || strings.Contains(string(name), "/") {
		return ""
	}
	switch {
	case template == nil:
		return ", the same as its limit, which is what a limit without a request gives"
	case amountIn(of(template).Requests, name) == 0 && amountIn(of(template).Limits, name) > 0:
		return fmt.Sprintf(", since container %s has that limit and no request", container)
	case amountIn(of(template).Requests, name) == 0:
		return ", which its template does not ask for, so it comes from a LimitRange or a webhook"
	default:
		return ""
	}
}

// template is nil if the pod's workload has none, or it cannot be read.
func (in *causeSearch) template() *v1.PodSpec {
	w := model.WorkloadOf(in.Pod)
	if kind, known := model.KindNamed(w.Kind); known && kind != model.Pods {
		return model.SpecOf(in.Objects.Get(kind, w.Namespace, w.Name))
	}
	return nil
}

func (s *shortage) on(v *model.Verdict) *shortage {
	for _, finding := range v.Failures {
		if own, is := finding.Reason.(*shortage); is && own.resource == s.resource {
			return own
		}
	}
	return s
}

func (s *shortage) root(in *causeSearch, held []*model.Verdict) []string {
	nearest := slices.MinFunc(held, func(a, b *model.Verdict) int { return cmp.Compare(s.on(a).missing(), s.on(b).missing()) })
	largest := slices.MaxFunc(held, func(a, b *model.Verdict) int { return cmp.Compare(s.on(a).allocatable, s.on(b).allocatable) })
	short, name := s.on(nearest), nearest.Node.Name
	if s.resource == v1.ResourcePods {
		return []string{fmt.Sprintf("every node that it could use is at its limit of pods: %s allows %d and has %d", name, short.allocatable, short.used)}
	}
	if most := s.on(largest).allocatable; most < s.requested {
		return []string{s.origin(in), s.tooLarge(in, largest.Node, most)}
	}
	supply := fmt.Sprintf("%s is %s short", name, s.format(short.missing()))
	if strings.Trim(s.format(short.missing()), "0123456789") == "" {
		supply = fmt.Sprintf("%s is %s %s short", name, s.format(short.missing()), s.resource)
	}
	if short.allocatable < s.requested {
		supply += fmt.Sprintf(", with only %s allocatable", s.format(short.allocatable))
	} else {
		supply += fmt.Sprintf(", as %s of its %s is requested by %s (requests count, not usage)", s.format(short.used), s.format(short.allocatable), short.holders(in, nearest.Node))
	}
	var free int64
	for _, v := range held {
		free += max(0, s.on(v).allocatable-s.on(v).used)
	}
	if free >= s.requested {
		supply += fmt.Sprintf("; the %s have %s free in total, but no single one has enough", model.Count(len(held), "node"), s.format(free))
	}
	return []string{s.origin(in), supply}
}

func (s *shortage) tooLarge(in *causeSearch, largest *model.Node, allocatable int64) string {
	if allocatable == 0 {
		var offered []string
		for _, node := range in.d.Cluster.Nodes {
			for name, amount := range node.Allocatable {
				if amount > 0 && name != s.resource && isNear(string(s.resource), string(name)) {
					offered = append(offered, string(name))
				}
			}
		}
		if offered != nil {
			return fmt.Sprintf("no node has any, but some have %s", slices.Min(offered))
		}
		return "no node has any, so there is no such hardware, or its device plugin is not running"
	}
	clause := fmt.Sprintf("that is larger than any node that it could use: the largest, %s, has %s allocatable", largest.Name, s.format(allocatable))
	if s.resource == v1.ResourceCPU && s.requested%1000 == 0 && s.requested >= 50*1000 && s.requested > 4*allocatable {
		return fmt.Sprintf("%s, so perhaps %dm was meant", clause, s.requested/1000)
	}
	if capacity := amountIn(largest.Status.Capacity, s.resource); capacity >= s.requested {
		clause += fmt.Sprintf(", since the rest of its capacity of %s is reserved for the system", s.format(capacity))
	}
	return clause
}

// holders names the pods with the most of the resource. Those that are only coming or going come first, as they are easy to overlook.
func (s *shortage) holders(in *causeSearch, node *model.Node) string {
	type holder struct {
		pod    *v1.Pod
		amount int64
	}
	var all []holder
	for _, pod := range slices.Concat(s.nominees, node.Pods) {
		if amount := requestOf(pod, s.resource); amount > 0 && pod.UID != in.Pod.UID {
			all = append(all, holder{pod, amount})
		}
	}
	settled := func(h holder) int64 {
		if h.pod.Spec.NodeName == "" || h.pod.DeletionTimestamp != nil {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b holder) int {
		return cmp.Or(cmp.Compare(settled(a), settled(b)), cmp.Compare(b.amount, a.amount))
	})
	return model.List(model.Map(all, func(h holder) string { return namePod(h.pod) }), 2)
}
