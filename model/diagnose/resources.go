package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"sort"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of requests.
const (
	NotEnoughRoom   model.Code = "not-enough-room"
	RequestTooLarge model.Code = "request-too-large"
	ResourceMissing model.Code = "resource-missing"
	PodLimitReached model.Code = "pod-limit"
)

// Shortage is a request that no node has room for.
type Shortage struct {
	model.Code
	Request
	// Node comes nearest: it has the most free, or for RequestTooLarge the most allocatable.
	Node                        *model.Node
	Free, Allocatable, Capacity int64
	// AllFree and AllAllocatable are the sums over the nodes that the pod could use.
	AllFree, AllAllocatable int64
	// Holders have the resource on Node, or on any of the nodes if none has any free. Those that are coming or going are first, then the largest.
	Holders []*v1.Pod
	// Meant is, for RequestTooLarge, the amount with the unit that was likely meant, or 0.
	Meant int64
	// Similar is, for ResourceMissing, a resource that nodes have and that may have been meant.
	Similar v1.ResourceName
}

// shortageOn finds a node's own shortage of the same resource as another's, and else returns that other.
func shortageOn(v *model.Verdict, like *evidence.Shortage) *evidence.Shortage {
	for _, failure := range v.Failures {
		if own, is := failure.Reason.(*evidence.Shortage); is && own.Resource == like.Resource {
			return own
		}
	}
	return like
}

func (in *causeSearch) shortageCause(r *evidence.Shortage, nodes []*model.Verdict) Shortage {
	c := Shortage{Code: NotEnoughRoom, Request: in.requestFor(r.Resource, r.Requested)}
	nearest := slices.MinFunc(nodes, func(a, b *model.Verdict) int {
		return cmp.Compare(shortageOn(a, r).Missing(), shortageOn(b, r).Missing())
	})
	largest := slices.MaxFunc(nodes, func(a, b *model.Verdict) int {
		return cmp.Compare(shortageOn(a, r).Allocatable, shortageOn(b, r).Allocatable)
	})
	switch most := shortageOn(largest, r).Allocatable; {
	case r.Resource == v1.ResourcePods:
		c.Code = PodLimitReached
	case most == 0:
		c.Code = ResourceMissing
		c.Similar = in.similarResource(r.Resource)
	case most < r.Requested:
		c.Code = RequestTooLarge
		c.Meant = likelyMeant(in.Pod, r.Resource, most)
		nearest = largest
	}
	own := shortageOn(nearest, r)
	c.Node = nearest.Node
	c.Free = max(0, own.Allocatable-own.Used)
	c.Allocatable = own.Allocatable
	c.Capacity = amountIn(nearest.Node.Status.Capacity, r.Resource)
	for _, v := range nodes {
		c.AllFree += max(0, shortageOn(v, r).Allocatable-shortageOn(v, r).Used)
		c.AllAllocatable += shortageOn(v, r).Allocatable
	}
	if c.AllFree > 0 || v1helper.IsNativeResource(r.Resource) {
		nodes = []*model.Verdict{nearest}
	}
	c.Holders = in.holdersOf(r, nodes)
	return c
}

func (in *causeSearch) similarResource(wanted v1.ResourceName) v1.ResourceName {
	for _, node := range in.d.Cluster.Nodes {
		for _, name := range slices.Sorted(maps.Keys(node.Allocatable)) {
			if node.Allocatable[name] > 0 && name != wanted && evidence.LooksLike(string(wanted), string(name)) {
				return name
			}
		}
	}
	return ""
}

func (in *causeSearch) holdersOf(r *evidence.Shortage, nodes []*model.Verdict) (holders []*v1.Pod) {
	weights := map[*v1.Pod]int64{}
	for _, v := range nodes {
		for _, pod := range slices.Concat(shortageOn(v, r).Nominees, v.Node.Pods) {
			weights[pod] = requestOf(pod, r.Resource)
			if weights[pod] == 0 || pod.UID == in.Pod.UID {
				continue
			}
			holders = append(holders, pod)
			if pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil { // These are easy to overlook.
				weights[pod] = math.MaxInt64
			}
		}
	}
	slices.SortStableFunc(holders, func(a, b *v1.Pod) int { return cmp.Compare(weights[b], weights[a]) })
	return holders
}

// shortageCandidates finds the largest request with which all the pods would fit on the nodes that only lack room.
func (in *causeSearch) shortageCandidates(s *evidence.Shortage, demand Demand) []Candidate {
	if s.Resource == v1.ResourcePods {
		return nil
	}
	if correction := in.unitCandidate(s); correction != nil {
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
		if matchingReason(v, s) != nil && !slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return tierOf(f.Reason) != noRoom }) {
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
	return []Candidate{{
		Summary: fmt.Sprintf("request %s %s in place of %s", s.Format(largest), s.Resource, s.Format(s.Requested)),
		Cost:    "is right only if the pod can do with that, and no LimitRange sets a higher minimum", Impact: asksForLess, NeverFirst: true, Spec: edit,
	}}
}

// shrink takes an amount off a pod's request, always from the largest container of its peak. It is nil if that cannot be done.
func shrink(s *evidence.Shortage, original *v1.PodSpec, excess int64) func(*v1.PodSpec) bool {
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
				// A template that asks for something else is not where the request comes from.
				c := &containers[i]
				own := amountIn(c.Resources.Requests, s.Resource)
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
		shares, _ := peak(&pod.Spec, s.Resource)
		if len(shares) == 0 {
			return nil
		}
		biggest := slices.MaxFunc(shares, func(a, b Share) int { return cmp.Compare(a.Amount, b.Amount) })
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
