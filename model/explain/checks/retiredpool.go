package checks

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// retiredPool is for a pod that selects a pool which has no node, and shows no sign of getting one, while another pool could take it.
// The objects cannot tell a retired pool from one that was scaled to 0 by hand, so the remedy names both.
func (p *Pass) retiredPool() (remedy model.Remedy, applies bool) {
	missing := p.Blocked.Label
	if !model.NamesPool(missing.Key) || len(missing.Wanted) == 0 || missing.SimilarKey != "" || p.mayGetPool(missing) || rules.IsTiedToItsPlace(p, p.Pod) {
		return model.Remedy{}, false
	}
	isMendable := func(reason rules.Reason) bool {
		shortage, is := reason.(*rules.Shortage)
		return is && shortage.Requested <= shortage.Allocatable || failsOnlyOn(reason, missing.Key)
	}
	others := sets.New[string]()
	for _, v := range p.onlyFailing(isMendable) {
		if v.Node.Pool != "" && !rules.IsControlPlane(v.Node) {
			others.Insert(v.Node.Pool)
		}
	}
	if len(others) == 0 {
		return model.Remedy{}, false
	}
	instead := "pool " + sets.List(others)[0]
	if len(others) > 1 {
		instead = "another (" + prose.List(sets.List(others), 3) + ")"
	}
	summary := "give pool " + prose.Either(missing.Wanted) + " a node; only if it is retired, select " + instead + " in its place"
	return finding.ByHand(summary, "adds a node to the bill, or moves the workload to other machines", "get", "nodes", "-L", missing.Key), true
}

// mayGetPool reports whether the pool that a pod selects has nodes, or an autoscaler may give it some.
func (p *Pass) mayGetPool(missing rules.MissingLabel) bool {
	isWanted := func(pool string) bool { return slices.Contains(missing.Wanted, pool) }
	if slices.ContainsFunc(missing.Present, isWanted) || p.WillingPool() != nil || slices.ContainsFunc(p.Pools, func(v model.PoolVerdict) bool { return isWanted(v.Name) }) {
		return true
	}
	if strings.HasPrefix(missing.Key, "karpenter.sh/") && !p.Cluster.Access.Has(model.NodePools) {
		return true
	}
	if status := p.scalerStatus(); status != nil {
		return slices.ContainsFunc(status.Groups, func(g autoscale.NodeGroup) bool { return g.IsScaledToZero() || g.ScalingUp })
	}
	return model.LastEvent(p.events(), autoscale.IsFromClusterAutoscaler) != nil
}

// failsOnlyOn reports whether one label is all that a reason holds against a node.
func failsOnlyOn(reason rules.Reason, key string) bool {
	switch r := reason.(type) {
	case rules.SelectorMismatch:
		return r.Label == key
	case rules.AffinityMismatch:
		return slices.ContainsFunc(r.Terms, func(term rules.NodeTerm) bool {
			unmet := term.Unmet(r.Node)
			return len(unmet) == 1 && unmet[0].Key == key
		})
	default:
		return false
	}
}
