package diagnose

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// tier says how far a reason puts a node from being one that the pod was meant for. The search drops the nodes of each tier in turn.
type tier uint8

const (
	// notSelected is a node that the pod does not ask for.
	notSelected tier = iota
	// dedicated has a taint that the pod makes no attempt to tolerate.
	dedicated
	// notInService is cordoned, down or still starting.
	notInService
	// noRoom is a matter of the other pods, or of a rule that just misses.
	noRoom
)

func tierOf(reason model.Reason) tier {
	switch r := reason.(type) {
	case evidence.SelectorMismatch, evidence.AffinityMismatch, evidence.ProfileMismatch, evidence.MissingTopologyLabel,
		evidence.NoMatchingPod, evidence.VolumeElsewhere, evidence.VolumeInOtherZone, evidence.MissingFeature, evidence.PodWide:
		return notSelected
	case evidence.ClaimProblem:
		if r.Distance() >= evidence.Reserved {
			return notSelected
		}
	case *evidence.Shortage:
		if r.Allocatable == 0 && r.Resource != v1.ResourcePods {
			return notSelected
		}
	case evidence.Cordon:
		return notInService
	case evidence.UntoleratedTaint:
		if model.IsConditionTaint(r.Taint.Key) {
			return notInService
		} else if r.IntendedToleration() == nil {
			return dedicated
		}
	}
	return noRoom
}

// nodeSet is the nodes that a pod which fits nowhere was meant for, and what keeps it off them.
type nodeSet struct {
	all, nodes []*model.Verdict
	tier       tier
	// requirements has a reason of each topic that rules other nodes out as not requested.
	requirements []model.Reason
	// blocking is a smallest set of rules that leaves none of the nodes. The first is the one to talk about.
	blocking []model.Reason
	// outOfService would fit if they were in service.
	outOfService []*model.Verdict
}

// failsIn reports whether a reason of a tier stands against a node.
func failsIn(v *model.Verdict, wanted tier) bool {
	return slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return isCertain(v, f) && tierOf(f.Reason) == wanted })
}

func isCertain(v *model.Verdict, f model.FilterFailure) bool {
	_, isUnknown := f.Reason.(evidence.Unknown)
	return v.Filters[f.Filter] == model.Fail && !isUnknown
}

// matchingReason finds a node's own reason of the same topic and tier as another, or nil.
func matchingReason(v *model.Verdict, like model.Reason) model.Reason {
	wanted, topic := tierOf(like), like.Topic()
	for _, failure := range v.Failures {
		if isCertain(v, failure) && tierOf(failure.Reason) == wanted && failure.Reason.Topic() == topic {
			return failure.Reason
		}
	}
	return nil
}

// narrowNodes drops the nodes of each tier for as long as some are left. It marks those that the pod was not meant for.
func narrowNodes(d *model.Decision) *nodeSet {
	set := &nodeSet{all: model.Pointers(d.Verdicts)}
	set.nodes = set.all
	for ; set.tier < noRoom; set.tier++ {
		var in, out []*model.Verdict
		for _, v := range set.nodes {
			if failsIn(v, set.tier) {
				out = append(out, v)
			} else {
				in = append(in, v)
			}
		}
		if in == nil {
			break
		}
		set.nodes = in
		for _, v := range out {
			if set.tier < notInService {
				v.Exclusion = v.Failures[slices.IndexFunc(v.Failures, func(one model.FilterFailure) bool { return isCertain(v, one) && tierOf(one.Reason) == set.tier })].Reason.Topic()
			} else if !failsIn(v, noRoom) {
				set.outOfService = append(set.outOfService, v)
			}
		}
		if set.tier == notSelected && out != nil {
			set.requirements = smallestCover(slices.DeleteFunc(out, func(v *model.Verdict) bool { return failsIn(v, dedicated) && !failsIn(in[0], dedicated) }), notSelected)
		}
	}
	set.blocking = smallestCover(set.nodes, set.tier)
	if scarcest := set.scarcestShortage(); scarcest != nil {
		set.blocking = []model.Reason{scarcest}
	}
	slices.SortStableFunc(set.blocking, func(a, b model.Reason) int { return cmp.Compare(precedence(b), precedence(a)) })
	return set
}

// scarcestShortage is nil unless one shortage rules out every node. It then gives the scarcest of those that do:
// one that no node could hold even if empty, then a device, and then the one of which the nearest node lacks the larger part.
func (set *nodeSet) scarcestShortage() model.Reason {
	lead, is := set.blocking[0].(*evidence.Shortage)
	if !is || len(set.blocking) > 1 {
		return nil
	}
	scarcity := func(s *evidence.Shortage) float64 {
		couldHold := func(v *model.Verdict) bool { return v.Node.Allocatable[s.Resource] >= s.Requested }
		if !slices.ContainsFunc(set.nodes, couldHold) {
			return 3
		} else if strings.Contains(string(s.Resource), "/") {
			return 2
		}
		return float64(s.Missing()) / float64(max(1, s.Requested))
	}
	for _, other := range set.failingEverywhere() {
		if shortage, is := other.(*evidence.Shortage); is && tierOf(shortage) == set.tier && scarcity(shortage) > scarcity(lead) {
			lead = shortage
		}
	}
	return lead
}

func precedence(reason model.Reason) int {
	switch reason.(type) {
	case evidence.PodWide:
		return 3
	case evidence.UntoleratedTaint:
		return 2
	case evidence.Skew:
		return 1
	default:
		return 0
	}
}

// smallestCover finds the fewest topics of a tier such that each node fails one. Of equals it takes those of the nearest nodes.
func smallestCover(nodes []*model.Verdict, wanted tier) []model.Reason {
	const maxExact, maxTopics = 14, 64
	var reasons []model.Reason
	position, patterns := map[string]int{}, map[uint64]bool{}
	for _, v := range nodes {
		var pattern uint64
		for _, failure := range v.Failures {
			if !isCertain(v, failure) || tierOf(failure.Reason) != wanted {
				continue
			} else if isPodWide(failure.Reason) {
				return []model.Reason{failure.Reason}
			}
			topic := failure.Reason.Topic()
			i, seen := position[topic]
			if !seen {
				i = len(reasons)
				position[topic] = len(reasons)
				reasons = append(reasons, failure.Reason)
			}
			pattern |= 1 << min(i, maxTopics-1)
		}
		patterns[pattern] = true
	}
	all := slices.Collect(maps.Keys(patterns))
	covers := func(rules uint64) bool {
		return !slices.ContainsFunc(all, func(pattern uint64) bool { return pattern&rules == 0 })
	}
	best := ^uint64(0)
	for i := min(len(reasons), maxTopics) - 1; i >= 0; i-- { // Drop redundant rules greedily. The exact search below runs only for a few rules.
		if covers(best &^ (1 << i)) {
			best &^= 1 << i
		}
	}
	if len(reasons) < maxTopics {
		best &= 1<<len(reasons) - 1
	}
	for rules := uint64(1); len(reasons) <= maxExact && rules < 1<<len(reasons); rules++ {
		if bits.OnesCount64(rules) < bits.OnesCount64(best) && covers(rules) {
			best = rules
		}
	}
	var cover []model.Reason
	for i, reason := range reasons {
		if best&(1<<min(i, maxTopics-1)) != 0 {
			cover = append(cover, reason)
		}
	}
	return cover
}

// failingOnly lists the nodes that fail this one of the blocking rules, and none of the others.
func (set *nodeSet) failingOnly(reason model.Reason) []*model.Verdict {
	if len(set.blocking) == 1 {
		return set.nodes
	}
	own := reason.Topic()
	failing := slices.DeleteFunc(slices.Clone(set.nodes), func(v *model.Verdict) bool { return matchingReason(v, reason) == nil })
	only := slices.DeleteFunc(slices.Clone(failing), func(v *model.Verdict) bool {
		return slices.ContainsFunc(set.blocking, func(other model.Reason) bool { return other.Topic() != own && matchingReason(v, other) != nil })
	})
	if len(only) == 0 { // There were too many topics to find a smallest set.
		return failing
	}
	return only
}

// leadSuffices reports whether the first blocking rule's cause explains the others too.
func (set *nodeSet) leadSuffices() bool {
	return set.tier == dedicated || set.tier == notInService || precedence(set.blocking[0]) > precedence(set.blocking[1]) ||
		precedence(set.blocking[0]) == precedence(evidence.UntoleratedTaint{})
}

func (set *nodeSet) conflict() Conflict {
	c := Conflict{Code: RulesConflict}
	for _, rule := range set.blocking {
		nearest := set.failingOnly(rule)[0]
		c.Rules = append(c.Rules, Rejection{nearest.Node, matchingReason(nearest, rule)})
	}
	return c
}

// failingEverywhere has the rules, besides the blocking ones, that fail on every node.
func (set *nodeSet) failingEverywhere() (rules []model.Reason) {
	seen := sets.New(model.Map(set.blocking, model.Reason.Topic)...)
	for _, failure := range set.nodes[0].DecidingFailures() {
		passes := func(v *model.Verdict) bool { return matchingReason(v, failure.Reason) == nil }
		if topic := failure.Reason.Topic(); !seen.Has(topic) && !slices.ContainsFunc(set.nodes, passes) {
			seen.Insert(topic)
			rules = append(rules, failure.Reason)
		}
	}
	return rules
}

// couldClear reports whether other pods' going would be enough on some node.
func (set *nodeSet) couldClear() bool {
	return slices.ContainsFunc(set.nodes, func(v *model.Verdict) bool {
		return !slices.ContainsFunc(v.Failures, func(failure model.FilterFailure) bool {
			_, isSkew := failure.Reason.(evidence.Skew)
			return isSkew || failure.Reason.Distance() > evidence.Crowded
		})
	})
}

// RejectionOf picks what most keeps a pod off a node that it does not fit.
func RejectionOf(v *model.Verdict) *Rejection {
	failures := model.Filter(v.DecidingFailures(), func(f model.FilterFailure) bool { return isCertain(v, f) })
	main := slices.MinFunc(failures, func(a, b model.FilterFailure) int { return cmp.Compare(tierOf(a.Reason), tierOf(b.Reason)) })
	return &Rejection{v.Node, main.Reason}
}

func isPodWide(reason model.Reason) bool {
	_, is := reason.(evidence.PodWide)
	return is
}
