package rootcause

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// retiredPoolStep is for a pod that selects a pool which has no node, and shows no sign of getting one, while another pool could take it.
// The objects cannot tell a retired pool from one that was scaled to 0 by hand, so the step names both.
func (s *search) retiredPoolStep() (step Step, applies bool) {
	missing, _ := s.blocked.Cause.(diagnose.MissingLabel)
	if !model.NamesPool(missing.Key) || len(missing.Wanted) == 0 || missing.SimilarKey != "" || s.mayGetPool(missing) || diagnose.IsTiedToItsPlace(s, s.Pod) {
		return Step{}, false
	}
	isMendable := func(reason model.Reason) bool {
		shortage, is := reason.(*evidence.Shortage)
		return is && shortage.Requested <= shortage.Allocatable || failsOnlyOn(reason, missing.Key)
	}
	others := sets.New[string]()
	for _, v := range s.onlyFailing(isMendable) {
		if v.Node.Pool != "" && !diagnose.IsControlPlane(v.Node) {
			others.Insert(v.Node.Pool)
		}
	}
	if len(others) == 0 {
		return Step{}, false
	}
	instead := "pool " + sets.List(others)[0]
	if len(others) > 1 {
		instead = "another (" + model.List(sets.List(others), 3) + ")"
	}
	summary := "give pool " + model.Either(missing.Wanted) + " a node; only if it is retired, select " + instead + " in its place"
	return byHand(summary, "adds a node to the bill, or moves the workload to other machines", "get", "nodes", "-L", missing.Key), true
}

// mayGetPool reports whether the pool that a pod selects has nodes, or an autoscaler may give it some.
func (s *search) mayGetPool(missing diagnose.MissingLabel) bool {
	isWanted := func(pool string) bool { return slices.Contains(missing.Wanted, pool) }
	if slices.ContainsFunc(missing.Present, isWanted) || s.WillingPool() != nil || slices.ContainsFunc(s.Pools, func(v model.PoolVerdict) bool { return isWanted(v.Name) }) {
		return true
	}
	if strings.HasPrefix(missing.Key, "karpenter.sh/") && !s.Cluster.Access.Has(model.NodePools) {
		return true
	}
	if status := s.scalerStatus(); status != nil {
		return slices.ContainsFunc(status.Groups, func(g autoscale.NodeGroup) bool { return g.IsScaledToZero() || g.ScalingUp })
	}
	return model.LastEvent(s.events(), autoscale.IsFromClusterAutoscaler) != nil
}

// failsOnlyOn reports whether one label is all that a reason holds against a node.
func failsOnlyOn(reason model.Reason, key string) bool {
	switch r := reason.(type) {
	case evidence.SelectorMismatch:
		return r.Key == key
	case evidence.AffinityMismatch:
		return slices.ContainsFunc(r.Terms, func(term evidence.NodeTerm) bool {
			unmet := term.Unmet(r.Node)
			return len(unmet) == 1 && unmet[0].Key == key
		})
	default:
		return false
	}
}
