package diagnose

import (
	"cmp"
	"maps"
	"math"
	"slices"

	v1 "k8s.io/api/core/v1"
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
		c.Code, c.Similar = ResourceMissing, in.similarResource(r.Resource)
	case most < r.Requested:
		c.Code, nearest = RequestTooLarge, largest
	}
	own := shortageOn(nearest, r)
	c.Node, c.Free, c.Allocatable = nearest.Node, max(0, own.Allocatable-own.Used), own.Allocatable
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
