package rules

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
)

// remedies finds the largest request with which all the pods would fit on the nodes that only lack room.
func (s *Shortage) remedies(in *pass, _ *model.Verdict, demand Demand) []model.Remedy {
	if s.Resource == v1.ResourcePods {
		return nil
	}
	if correction := in.correctUnit(s); correction != nil {
		return correction
	}
	var room []int64
	for i := range in.d.Verdicts {
		v := &in.d.Verdicts[i]
		free := shortageOn(v, s).Allocatable - shortageOn(v, s).Used
		if demand.Replaced != nil {
			for other := range v.Node.PodsOf(*demand.Replaced) {
				if other.DeletionTimestamp == nil {
					free += requestOf(other, s.Resource)
				}
			}
		}
		if matchingReason(v, s) != nil && !slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return ReasonOf(f).tier() != noRoom }) {
			room = append(room, free)
		}
	}
	const mebibyte = 1 << 20
	unit := int64(1)
	if s.Requested >= 16*mebibyte && s.Resource != v1.ResourceCPU {
		unit = mebibyte
	}
	largest := unit * int64(sort.Search(int(s.Requested/unit), func(i int) bool {
		fitting := int64(0)
		for _, free := range room {
			fitting += max(0, free) / (int64(i+1) * unit)
		}
		return fitting < int64(demand.Pods)
	}))
	// Under a quarter of what it asked for, it is hardly the same pod.
	if largest >= s.Requested || largest < max(1, s.Requested/4) {
		return nil
	}
	edit := shrink(s, &in.Pod.Spec, s.Requested-largest)
	if edit == nil {
		return nil
	}
	return []model.Remedy{{
		Summary: fmt.Sprintf("request %s %s in place of %s", s.Format(largest), s.Resource, s.Format(s.Requested)),
		Cost:    "is right only if the pod can do with that, and no LimitRange sets a higher minimum", Impact: asksForLess,
		About: fmt.Sprint(s.Resource, largest), NeverFirst: true, EditSpec: edit,
	}}
}

// shrink takes an amount off a pod's request, always from the largest container of its peak. It is nil if that cannot be done.
func shrink(s *Shortage, original *v1.PodSpec, excess int64) func(*v1.PodSpec) bool {
	// The request for a resource that cannot be overcommitted must equal its limit.
	overcommits := v1helper.IsOvercommitAllowed(s.Resource)
	set := func(r *v1.ResourceRequirements, amount int64) {
		quantity := ManifestQuantity(s.Resource, amount)
		if r.Requests == nil {
			r.Requests = v1.ResourceList{}
		}
		r.Requests[s.Resource] = quantity
		if _, limited := r.Limits[s.Resource]; limited && !overcommits {
			r.Limits[s.Resource] = quantity
		}
	}
	if podLevel(original, s.Resource) {
		amount := amountIn(original.Resources.Requests, s.Resource) - excess
		containers := resourcehelper.AggregateContainerRequests(&v1.Pod{Spec: *original}, resourcehelper.PodResourcesOptions{})
		if amount < amountIn(containers, s.Resource) {
			return nil
		}
		return func(spec *v1.PodSpec) bool {
			if spec.Resources != nil {
				set(spec.Resources, amount)
			}
			return spec.Resources != nil
		}
	}
	amounts, was := map[string]int64{}, map[string]int64{}
	for _, c := range slices.Concat(original.InitContainers, original.Containers) {
		was[c.Name] = amountIn(c.Resources.Requests, s.Resource)
	}
	edit := func(spec *v1.PodSpec) bool {
		found := 0
		for _, containers := range [][]v1.Container{spec.InitContainers, spec.Containers} {
			for i := range containers {
				c := &containers[i]
				own := amountIn(c.Resources.Requests, s.Resource)
				// A template that asks for something else is not where the request comes from.
				isSource := (own == 0 || own == was[c.Name]) && (overcommits || amountIn(c.Resources.Limits, s.Resource) > 0)
				if amount, cut := amounts[c.Name]; cut && isSource {
					set(&c.Resources, amount)
					found++
				}
			}
		}
		return found == len(amounts)
	}
	pod := &v1.Pod{Spec: *original.DeepCopy()}
	for target := s.Requested - excess; excess > 0; excess = requestOf(pod, s.Resource) - target {
		shares, _ := Peak(&pod.Spec, s.Resource)
		if len(shares) == 0 {
			return nil
		}
		biggest := slices.MaxFunc(shares, func(a, b Part) int { return cmp.Compare(a.Amount, b.Amount) })
		amounts[biggest.Name] = max(biggest.Amount-excess, biggest.Amount/2)
		if len(shares) == 1 {
			amounts[biggest.Name] = biggest.Amount - excess
		}
		pod.Spec = *original.DeepCopy()
		if amounts[biggest.Name] <= 0 || !edit(&pod.Spec) {
			return nil
		}
	}
	return edit
}
