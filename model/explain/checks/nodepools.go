package checks

import (
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod that Karpenter orders no node for.
var (
	poolAtLimit      = finding.Declare(finding.AutoscalersAndQueues, "nodepool-at-limit", "the NodePool that would add a node has no room under its limits")
	poolNotReady     = finding.Declare(finding.AutoscalersAndQueues, "nodepool-not-ready", "the NodePool that would add a node, or its node class, is not ready")
	poolsRuleItOut   = finding.Declare(finding.AutoscalersAndQueues, "no-nodepool-fits", "each pool's labels, requirements or taints rule the pod out")
	karpenterRefuses = finding.Declare(finding.AutoscalersAndQueues, "karpenter-refuses", "a pool's spec allows the pod, and Karpenter finds no instance type for it")
	waitsForPool     = finding.Declare(finding.AutoscalersAndQueues, "waits-for-nodepool", "the pod is under a minute old, and a pool can add a node")
)

// karpentersRefusal is Karpenter's last event on the pod, if that is a refusal.
func (p *Pass) karpentersRefusal() *model.Event {
	if last := model.LastEvent(p.events(), autoscale.IsFromKarpenter); last != nil && last.Reason == "FailedScheduling" {
		return last
	}
	return nil
}

// ofPool is a finding that rests on a pool's verdict.
func (p *Pass) ofPool(code model.Code, verdict model.PoolVerdict, label, headline string, remedies ...model.Remedy) *model.Finding {
	detail := verdict.Reason.Detail()
	f := ofAutoscaler(code, label, headline, "Karpenter adds no node from NodePool "+verdict.Name+", since "+detail, remedies...)
	f.Evidence = append([]model.Evidence{{Object: "nodepool/" + verdict.Name, Says: detail, Certainty: model.Replayed}}, p.saidOfPod(p.karpentersRefusal())...)
	f.NeedsNoSearch = code == poolAtLimit || code == poolNotReady
	return f
}

// saidOfPod quotes an autoscaler's event, which may be nil.
func (p *Pass) saidOfPod(event *model.Event) []model.Evidence {
	if event == nil {
		return nil
	}
	return []model.Evidence{finding.Seen(p.Pod, "%s says (%s): %s", event.Source, event.Reason, prose.Excerpt(event.Message))}
}

// poolBlocked finds the pool that would add a node, but for its limit or its node class. Nodes that never get ready use up a limit too.
var poolBlocked = &Check{When: Blocked, Stage: NewNodes, YieldsTo: []*Check{claimComing, groupScalingUp, nominated, ownedTaint}, Run: func(p *Pass) *model.Finding {
	if p.hasLikelyTypo() {
		return nil
	}
	for _, verdict := range p.Pools {
		switch reason := verdict.Reason.(type) {
		case autoscale.AtLimit:
			return p.atLimit(verdict, reason)
		case autoscale.Unready:
			if class := reason.Class; class.Name != "" {
				return p.ofPool(poolNotReady, verdict, "pool not ready", class.Kind+" "+class.Name+" is not ready, so no node comes",
					finding.Look("mend what the "+class.Kind+" "+class.Name+" reports, or create it if it is missing", "describe", strings.ToLower(class.Kind)+"."+reason.ClassGroup, class.Name))
			}
			return p.ofPool(poolNotReady, verdict, "pool not ready", "NodePool "+verdict.Name+" is not ready", finding.Look("mend what NodePool "+verdict.Name+" reports", "describe", "nodepool", verdict.Name))
		}
		if hasBeenTried := verdict.Answer == model.PoolMay && p.karpentersRefusal() != nil; verdict.Answer != model.PoolCannot && !hasBeenTried {
			return nil
		}
	}
	return nil
}}

func (p *Pass) atLimit(verdict model.PoolVerdict, limit autoscale.AtLimit) *model.Finding {
	// Without Karpenter's word, a smaller type may still fit under the limit.
	refusal, pool := p.karpentersRefusal(), "NodePool "+verdict.Name
	if verdict.Answer == model.PoolMay && (refusal == nil || !strings.Contains(refusal.Message, "limits")) && p.ageOf(p.Pod) < maxUnanswered {
		return nil
	}
	f := p.ofPool(poolAtLimit, verdict, "NodePool at limit", pool+" is at its "+limit.Topic(), p.raiseLimits(verdict.Name)...)
	if limit.Used < limit.Limit {
		f.Headline = pool + " is too near its " + limit.Topic()
	}
	if verdict.Answer == model.PoolMay && refusal == nil {
		f.Because = "Karpenter has added no node from " + pool + ", most likely since " + limit.Detail()
	}
	return f
}

// poolAboutToAdd is for the seconds before Karpenter has ordered a node.
var poolAboutToAdd = &Check{When: Blocked, Stage: NoNewNodes, YieldsTo: []*Check{autoscalerDown}, Run: func(p *Pass) *model.Finding {
	if len(p.Pools) == 0 || p.Pools[0].Answer != model.PoolCan || p.karpentersRefusal() != nil || p.Pod.CreationTimestamp.IsZero() || p.ageOf(p.Pod) >= maxUnanswered {
		return nil
	}
	f := p.ofPool(waitsForPool, p.Pools[0], "waits for a new node", "NodePool "+p.Pools[0].Name+" can add a node for it")
	f.Because = "Karpenter's " + f.Headline + ": " + p.Pools[0].Reason.Detail()
	f.Advice, f.Outlook = model.Wait, model.NeedsNoFix("Karpenter orders a node within seconds; act if it has not after a minute.")
	return f
}}

var noPoolFits = &Check{When: Blocked, Stage: NoNewNodes, YieldsTo: []*Check{autoscalerDown}, Run: func(p *Pass) *model.Finding {
	if len(p.Pools) == 0 || p.hasLikelyTypo() {
		return nil
	}
	nearest := p.Pools[0]
	pool := "NodePool " + nearest.Name
	if refusal := p.karpentersRefusal(); nearest.Answer != model.PoolCannot && refusal != nil {
		f := p.ofPool(karpenterRefuses, nearest, "Karpenter refuses", "Karpenter finds no kind of node for it",
			finding.Look("let "+pool+" use a kind of node that suits the pod", "get", "nodepool", nearest.Name, "-o", "yaml"))
		f.Because = prose.WithError(f.Headline+", though the spec of "+pool+" allows the pod", strings.TrimPrefix(refusal.Message, "Failed to schedule pod, "))
		return f
	}
	// A pod that is short of room on other nodes than Karpenter's was never meant for a pool.
	if nearest.Answer != model.PoolCannot || p.Blocked.ForLackOfRoom && p.Blocked.Nodes[0].Labels[autoscale.PoolLabel] == "" {
		return nil
	}
	switch reason := nearest.Reason.(type) {
	case autoscale.Tainted:
		if slices.ContainsFunc(p.onlyFailing(is[rules.UntoleratedTaint]), func(v *model.Verdict) bool { return v.Node.Labels[autoscale.PoolLabel] == nearest.Name }) {
			return nil // It needs no new node.
		}
		return p.ofPool(poolsRuleItOut, nearest, "pool's taint", "It does not tolerate the taint of "+pool, p.toleratePool(nearest.Name, reason.Taints)...)
	case autoscale.Mismatch:
		return p.noPoolOffers(reason)
	default:
		return nil
	}
}}

func (p *Pass) noPoolOffers(mismatch autoscale.Mismatch) *model.Finding {
	nearest, wanted := p.Pools[0], mismatch.Wanted.String()
	f := p.ofPool(poolsRuleItOut, nearest, "no pool fits", "No NodePool offers "+wanted, p.offerLabel(mismatch)...)
	f.Because = "No NodePool can add a node for it. For " + nearest.Name + ", " + mismatch.Detail()
	lacksSomethingElse := func(v model.PoolVerdict) bool {
		own, _ := v.Reason.(autoscale.Mismatch)
		return own.Wanted.Key != mismatch.Wanted.Key
	}
	if slices.ContainsFunc(p.Pools, lacksSomethingElse) {
		f.Headline = "No NodePool offers all that it needs"
	} else if mismatch.Offered.Key == "" && !mismatch.OfVolume {
		f.Because = "Karpenter adds no node, since no NodePool offers " + wanted + " either"
	}
	return f
}
