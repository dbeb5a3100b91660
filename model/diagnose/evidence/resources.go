package evidence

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

// Requests is what the pod asks of a node, its slot among the pods included.
func (in *CycleInput) Requests() model.Amounts {
	options := resourcehelper.PodResourcesOptions{SkipPodLevelResources: !in.Features.EnablePodLevelResources}
	requests := model.AmountsOf(framework.NewResource(resourcehelper.PodRequests(in.Pod, options)))
	requests[v1.ResourcePods] = 1
	maps.DeleteFunc(requests, func(_ v1.ResourceName, amount int64) bool { return amount == 0 })
	return requests
}

// Shortage is a resource of which the node has too little left.
type Shortage struct {
	Resource                     v1.ResourceName
	Requested, Used, Allocatable int64
	// promised is the part of used that is held for nominees.
	promised int64
	Nominees []*v1.Pod
}

func explainResources(_ context.Context, in *CycleInput) Explainer {
	requests := in.Requests()
	// The plugin names what is short only in these phrases.
	resources := slices.Sorted(maps.Keys(requests))
	phrases := model.Map(resources, func(name v1.ResourceName) string {
		if name == v1.ResourcePods {
			return "Too many pods"
		}
		return "Insufficient " + string(name)
	})
	classesUnreadable := in.Features.EnableDRAExtendedResource && in.Lacks(Dependency{Kind: model.DeviceClasses})
	return func(onNode NodeInput, rejection *fwk.Status) []model.Reason {
		var reasons []model.Reason
		said := rejection.Reasons()
		for i, name := range resources {
			if !slices.Contains(said, phrases[i]) {
				continue
			}
			short := measure(onNode, name, requests[name])
			if classesUnreadable && short.Allocatable == 0 && schedutil.IsDRAExtendedResourceName(name) {
				// A DeviceClass may offer the resource where no device plugin does.
				reasons = append(reasons, in.CannotRead(model.DeviceClasses))
			} else {
				reasons = append(reasons, short)
			}
		}
		return reasons
	}
}

func measure(onNode NodeInput, name v1.ResourceName, requested int64) *Shortage {
	short := &Shortage{
		Resource: name, Requested: requested,
		Used: model.AmountOf(onNode.Info.GetRequested(), name), Allocatable: model.AmountOf(onNode.Info.GetAllocatable(), name),
	}
	if name == v1.ResourcePods {
		short.Used = int64(len(onNode.Info.GetPods()))
	}
	for _, nominee := range onNode.Nominees {
		amount := int64(1)
		if name != v1.ResourcePods {
			amount = model.AmountOf(nominee.CalculateResource().Resource, name)
		}
		if amount > 0 {
			short.promised += amount
			short.Nominees = append(short.Nominees, nominee.GetPod())
		}
	}
	return short
}

// Missing is how much more would have to be free.
func (s *Shortage) Missing() int64 { return s.Requested + s.Used - s.Allocatable }

// Format writes an amount of the resource.
func (s *Shortage) Format(amount int64) string { return model.FormatAmount(s.Resource, amount) }

// withUnit is for an amount that stands apart from its resource's name, where a bare number would not say what it counts.
func (s *Shortage) withUnit(amount int64) string {
	switch {
	case s.Resource == v1.ResourcePods:
		return model.Count(int(amount), "pod")
	case model.InBytes(s.Resource):
		return s.Format(amount)
	default:
		return model.AmountWithName(s.Resource, amount)
	}
}

func (s *Shortage) Topic() string {
	if s.Resource == v1.ResourcePods {
		return "too many pods"
	}
	return "not enough " + model.ShortKey(string(s.Resource))
}

func (s *Shortage) Brief() string {
	name := model.ShortKey(string(s.Resource))
	switch {
	case s.Resource == v1.ResourcePods:
		return fmt.Sprintf("full at %d pods", s.Allocatable)
	case s.Allocatable == 0:
		return "has no " + name
	default:
		return s.Format(s.Missing()) + " " + name + " short"
	}
}

func (s *Shortage) Detail() string {
	var detail string
	switch {
	case s.Resource == v1.ResourcePods:
		detail = fmt.Sprintf("the node allows %s and already has %d", model.Count(int(s.Allocatable), "pod"), s.Used)
	case s.Allocatable == 0:
		return fmt.Sprintf("the pod requests %s %s, and the node has none", s.Format(s.Requested), s.Resource)
	default:
		free := s.Format(s.Allocatable-s.Used) + " free"
		if s.Used > s.Allocatable {
			free = "overcommitted by " + s.Format(s.Used-s.Allocatable)
		}
		detail = fmt.Sprintf("the pod requests %s %s, and the node is %s short (%s of %s allocatable)",
			s.Format(s.Requested), s.Resource, s.withUnit(s.Missing()), free, s.Format(s.Allocatable))
	}
	if s.promised > 0 {
		detail += fmt.Sprintf(", counting %s held for the nominated %s", s.withUnit(s.promised), model.List(model.PodNames(s.Nominees), 2))
	}
	return detail
}

func (s *Shortage) Distance() float64 {
	share := min(1, float64(s.Missing())/float64(s.Requested))
	if s.Requested > s.Allocatable {
		return Crowded + share*(Reserved-Crowded)
	}
	return share * Crowded
}
