package diagnose

import (
	"context"
	"fmt"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/whynode-tui/whynode/model"
)

// requests is what the pod asks of a node, its slot among the pods included.
func (s *CycleInput) requests() model.Amounts {
	options := resourcehelper.PodResourcesOptions{SkipPodLevelResources: !s.Features.EnablePodLevelResources}
	requests := model.AmountsOf(framework.NewResource(resourcehelper.PodRequests(s.Pod, options)))
	requests[v1.ResourcePods] = 1
	maps.DeleteFunc(requests, func(_ v1.ResourceName, amount int64) bool { return amount == 0 })
	return requests
}

// shortage is a resource of which the node has too little left.
type shortage struct {
	resource                     v1.ResourceName
	requested, used, allocatable int64
	// promised is the part of used that is held for nominees.
	promised int64
	nominees []*v1.Pod
}

func explainResources(_ context.Context, s *CycleInput) Explainer {
	requests := s.requests()
	// The plugin names what is short only in these phrases.
	resources := slices.Sorted(maps.Keys(requests))
	phrases := model.Map(resources, func(name v1.ResourceName) string {
		if name == v1.ResourcePods {
			return "Too many pods"
		}
		return "Insufficient " + string(name)
	})
	classesUnreadable := s.Features.EnableDRAExtendedResource && s.lacks(need{kind: model.DeviceClasses})
	return func(site NodeInput, rejection *fwk.Status) []model.Reason {
		var reasons []model.Reason
		said := rejection.Reasons()
		for i, name := range resources {
			if !slices.Contains(said, phrases[i]) {
				continue
			}
			short := measure(site, name, requests[name])
			if classesUnreadable && short.allocatable == 0 && schedutil.IsDRAExtendedResourceName(name) {
				// A DeviceClass may offer the resource where no device plugin does.
				reasons = append(reasons, s.CannotRead(model.DeviceClasses))
			} else {
				reasons = append(reasons, short)
			}
		}
		return reasons
	}
}

func measure(site NodeInput, name v1.ResourceName, requested int64) *shortage {
	short := &shortage{
		resource: name, requested: requested,
		used: model.AmountOf(site.Info.GetRequested(), name), allocatable: model.AmountOf(site.Info.GetAllocatable(), name),
	}
	if name == v1.ResourcePods {
		short.used = int64(len(site.Info.GetPods()))
	}
	for _, nominee := range site.Nominees {
		amount := int64(1)
		if name != v1.ResourcePods {
			amount = model.AmountOf(nominee.CalculateResource().Resource, name)
		}
		if amount > 0 {
			short.promised += amount
			short.nominees = append(short.nominees, nominee.GetPod())
		}
	}
	return short
}

func (s *shortage) missing() int64 { return s.requested + s.used - s.allocatable }

func (s *shortage) format(amount int64) string { return model.FormatAmount(s.resource, amount) }

func (s *shortage) Topic() string {
	if s.resource == v1.ResourcePods {
		return "too many pods"
	}
	return "not enough " + model.ShortKey(string(s.resource))
}

func (s *shortage) Brief() string {
	name := model.ShortKey(string(s.resource))
	switch {
	case s.resource == v1.ResourcePods:
		return fmt.Sprintf("full at %d pods", s.allocatable)
	case s.allocatable == 0:
		return "has no " + name
	default:
		return s.format(s.missing()) + " " + name + " short"
	}
}

func (s *shortage) Detail() string {
	var detail string
	switch {
	case s.resource == v1.ResourcePods:
		detail = fmt.Sprintf("the node allows %s and already has %d", model.Count(int(s.allocatable), "pod"), s.used)
	case s.allocatable == 0:
		return fmt.Sprintf("the pod requests %s %s, and the node has none", s.format(s.requested), s.resource)
	default:
		free := s.format(s.allocatable-s.used) + " free"
		if s.used > s.allocatable {
			free = "overcommitted by " + s.format(s.used-s.allocatable)
		}
		detail = fmt.Sprintf("the pod requests %s %s, and the node is %s short (%s of %s allocatable)",
			s.format(s.requested), s.resource, s.format(s.missing()), free, s.format(s.allocatable))
	}
	if s.promised > 0 {
		detail += fmt.Sprintf(", counting %s held for the nominated %s", s.format(s.promised), model.List(model.PodNames(s.nominees), 2))
	}
	return detail
}

func (s *shortage) Distance() float64 {
	share := min(1, float64(s.missing())/float64(s.requested))
	if s.requested > s.allocatable {
		return crowded + share*(reserved-crowded)
	}
	return share * crowded
}
