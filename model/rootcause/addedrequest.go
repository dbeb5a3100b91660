package rootcause

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// RequestAdded is the code for a request that admission has given a pod.
const RequestAdded model.Code = "request-added-at-admission"

// AddedRequest is a request that the pod's author never wrote, and without which it would fit.
type AddedRequest struct {
	model.Code
	Resource v1.ResourceName
	Amount   int64
	// Containers have the request. Without a LimitRange, a webhook has added the containers themselves.
	Containers []string
	LimitRange *v1.LimitRange
	// Workload is the object whose template lacks the request, or nil.
	Workload model.Object
}

func (s *search) addedRequest() model.Cause {
	shortage, _ := s.blocked.Cause.(diagnose.Shortage)
	if shortage.Code != diagnose.NotEnoughRoom && shortage.Code != diagnose.RequestTooLarge {
		return nil
	}
	template := s.template()
	defaulted := AddedRequest{Code: RequestAdded, Resource: shortage.Resource}
	injected := AddedRequest{Code: shortage.Code, Resource: shortage.Resource}
	if template != nil {
		defaulted.Workload, injected.Workload = s.owner.Object, s.owner.Object
	}
	for _, share := range shortage.Shares {
		written := model.ContainerNamed(template, share.Name)
		limitRange := s.limitRangeGiving(shortage.Resource, share.Amount)
		switch {
		case template != nil && written == nil:
			injected.Containers = append(injected.Containers, share.Name)
			injected.Amount += share.Amount
		case limitRange != nil && (written == nil || !hasRequestOrLimit(written, shortage.Resource)):
			defaulted.Containers = append(defaulted.Containers, share.Name)
			defaulted.Amount += share.Amount
			defaulted.LimitRange = limitRange
		}
	}
	for _, added := range []AddedRequest{defaulted, injected} {
		// A small default is not why the nodes are full.
		isLarge := added.LimitRange == nil || 4*added.perContainer() >= shortage.Allocatable
		if added.Amount > 0 && isLarge && shortage.Amount-added.Amount <= shortage.Free {
			return added
		}
	}
	return nil
}

func (r AddedRequest) perContainer() int64 { return r.Amount / int64(max(1, len(r.Containers))) }

func hasRequestOrLimit(c *v1.Container, resource v1.ResourceName) bool {
	_, requests := c.Resources.Requests[resource]
	_, limits := c.Resources.Limits[resource]
	return requests || limits
}

// limitRangeGiving finds the one whose default request is this amount, or returns nil.
func (s *search) limitRangeGiving(resource v1.ResourceName, amount int64) *v1.LimitRange {
	for _, limitRange := range model.ListOf[*v1.LimitRange](s, s.Pod.Namespace) {
		for _, item := range limitRange.Spec.Limits {
			if item.Type == v1.LimitTypeContainer && item.DefaultRequest[resource].Equal(diagnose.ManifestQuantity(resource, amount)) {
				return limitRange
			}
		}
	}
	return nil
}

func (r AddedRequest) steps() []Step {
	if r.LimitRange == nil {
		return nil
	}
	summary := "state the " + string(r.Resource) + " request of " + model.List(r.Containers, 3) + ", going by what is used"
	return []Step{byHand(summary, "restarts the workload's pods", "describe", "limitrange", r.LimitRange.Name, "-n", r.LimitRange.Namespace)}
}
