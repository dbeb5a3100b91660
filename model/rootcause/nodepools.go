package rootcause

import (
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes for a pod that Karpenter orders no node for.
const (
	PoolAtLimit      model.Code = "nodepool-at-limit"
	PoolNotReady     model.Code = "nodepool-not-ready"
	NoPoolFits       model.Code = "no-nodepool-fits"
	KarpenterRefuses model.Code = "karpenter-refuses"
	WaitsForPool     model.Code = "waits-for-nodepool"
)

// PoolCause is what Karpenter's pools come to for a pod.
type PoolCause struct {
	model.Code
	// Pool comes nearest to adding a node.
	Pool model.PoolVerdict
	// Refusal is Karpenter's last word on the pod, or nil.
	Refusal *model.Event
	// poolSteps are worked out by the finder, since proving them takes the search.
	poolSteps []Step
}

// Waits is true while Karpenter has yet to get to the pod.
func (p PoolCause) Waits() bool    { return p.Code == WaitsForPool }
func (p PoolCause) steps() []Step  { return p.poolSteps }
func (p PoolCause) suffices() bool { return p.Code == PoolAtLimit || p.Code == PoolNotReady }

// refusal is Karpenter's last event on the pod, if that is a refusal.
func (s *search) refusal() *model.Event {
	if last := model.LastEvent(s.events(), autoscale.IsFromKarpenter); last != nil && last.Reason == "FailedScheduling" {
		return last
	}
	return nil
}

// hasLikelyTypo reports whether the pod's own spec looks misspelt. A new node is not the fix for that.
func (s *search) hasLikelyTypo() bool {
	label, _ := s.blocked.Cause.(diagnose.MissingLabel)
	shortage, _ := s.blocked.Cause.(diagnose.Shortage)
	return label.SimilarKey != "" || label.SimilarValue != "" || shortage.Meant != 0 || shortage.Similar != ""
}

// poolBlocked finds the pool that would add a node, but for its limit or its node class.
func (s *search) poolBlocked() model.Cause {
	refusal := s.refusal()
	for _, verdict := range s.Pools {
		cause := PoolCause{Pool: verdict, Refusal: refusal}
		switch reason := verdict.Reason.(type) {
		case autoscale.AtLimit:
			// Without Karpenter's word, a smaller type may still fit under the limit.
			isRefused := refusal != nil && strings.Contains(refusal.Message, "limits")
			if verdict.Answer == model.PoolMay && !isRefused && s.age(s.Pod.CreationTimestamp.Time) < maxUnanswered {
				return nil
			}
			cause.Code = PoolAtLimit
			cause.poolSteps = s.raiseLimits(verdict.Name)
		case autoscale.Unready:
			cause.Code = PoolNotReady
			cause.poolSteps = []Step{unreadyPoolStep(verdict.Name, reason)}
		default:
			if verdict.Answer == model.PoolCannot || verdict.Answer == model.PoolMay && refusal != nil { // Karpenter has tried that one.
				continue
			}
			return nil
		}
		// Nodes that never get ready use up a limit too.
		if s.componentTaint() != nil || s.hasLikelyTypo() {
			return nil
		}
		return cause
	}
	return nil
}

// poolAboutToAdd is for the seconds before Karpenter has ordered a node.
func (s *search) poolAboutToAdd() model.Cause {
	created := s.Pod.CreationTimestamp.Time
	if len(s.Pools) == 0 || s.Pools[0].Answer != model.PoolCan || s.refusal() != nil || created.IsZero() || s.age(created) >= maxUnanswered {
		return nil
	}
	return PoolCause{Code: WaitsForPool, Pool: s.Pools[0]}
}

func (s *search) noPoolFits() model.Cause {
	if len(s.Pools) == 0 || s.hasLikelyTypo() {
		return nil
	}
	cause := PoolCause{Code: NoPoolFits, Pool: s.Pools[0], Refusal: s.refusal()}
	if cause.Pool.Answer != model.PoolCannot {
		if cause.Refusal == nil {
			return nil
		}
		cause.Code = KarpenterRefuses
		cause.poolSteps = []Step{byHand("let NodePool "+cause.Pool.Name+" use a kind of node that suits the pod", addsToTheBill, "get", "nodepool", cause.Pool.Name, "-o", "yaml")}
		return cause
	}
	// A pod that is short of room on other nodes than Karpenter's was never meant for a pool.
	if s.blocked.ForLackOfRoom && s.blocked.Nodes[0].Labels[autoscale.PoolLabel] == "" {
		return nil
	}
	switch reason := cause.Pool.Reason.(type) {
	case autoscale.Tainted:
		if s.fitsPoolButForTaints(cause.Pool.Name) { // It needs no new node.
			return nil
		}
		cause.poolSteps = s.toleratePool(cause.Pool.Name, reason.Taints)
	case autoscale.Mismatch:
		cause.poolSteps = s.offerLabel(reason)
	default:
		return nil
	}
	return cause
}

func (s *search) fitsPoolButForTaints(pool string) bool {
	nodes := s.onlyFailing(func(reason model.Reason) bool {
		_, is := reason.(evidence.UntoleratedTaint)
		return is
	})
	return slices.ContainsFunc(nodes, func(v *model.Verdict) bool { return v.Node.Labels[autoscale.PoolLabel] == pool })
}
