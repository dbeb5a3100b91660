package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// layer is the kind of thing that a reason says about a node. The cause is looked for from the outermost layer in.
type layer uint8

const (
	// unasked is a node that the pod does not ask for.
	unasked layer = iota
	// keptForOthers has a taint that the pod makes no attempt to tolerate.
	keptForOthers
	// resting is cordoned, down or still starting.
	resting
	// occupied is a matter of the other pods, or of a rule that just misses.
	occupied
)

func layerOf(reason model.Reason) layer {
	switch r := reason.(type) {
	case selectorMiss, affinityMiss, addedMiss, noDomain, noCompany, pinned, outOfZone, undeclared, podWide:
		return unasked
	case fact:
		if r.distance >= reserved {
			return unasked
		}
	case *shortage:
		if r.allocatable == 0 && r.resource != v1.ResourcePods {
			return unasked
		}
	case cordon:
		return resting
	case untolerated:
		if IsConditionTaint(r.taint.Key) {
			return resting
		} else if r.attempt() == nil {
			return keptForOthers
		}
	}
	return occupied
}

// field is the nodes that a pod which fits nowhere was meant for, and what holds it back on them.
type field struct {
	all, nodes []*model.Verdict
	layer      layer
	// narrowing has a reason of each topic that rules other nodes out as unasked for.
	narrowing []model.Reason
	// blocking is a smallest set of rules that leaves none of the nodes. The first is the one to talk about.
	blocking []model.Reason
	// resting would fit if they were in service.
	resting []*model.Verdict
}

// failsIn reports whether a reason of a layer stands against a node.
func failsIn(v *model.Verdict, l layer) bool {
	return slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return isAgainst(v, f) && layerOf(f.Reason) == l })
}

func isAgainst(v *model.Verdict, f model.FilterFailure) bool {
	_, doubtful := f.Reason.(Unknown)
	return v.Filters[f.Filter] == model.Fail && !doubtful
}

// reasonOf finds a node's own reason of the same topic and layer as another, or nil.
func reasonOf(v *model.Verdict, like model.Reason) model.Reason {
	l, topic := layerOf(like), like.Topic()
	for _, finding := range v.Failures {
		if isAgainst(v, finding) && layerOf(finding.Reason) == l && finding.Reason.Topic() == topic {
			return finding.Reason
		}
	}
	return nil
}

// survey peels off the nodes of each layer for as long as some are left. It marks those that the pod was not meant for.
func survey(d *model.Decision) *field {
	f := &field{all: model.Pointers(d.Verdicts)}
	f.nodes = f.all
	for ; f.layer < occupied; f.layer++ {
		var in, out []*model.Verdict
		for _, v := range f.nodes {
			if failsIn(v, f.layer) {
				out = append(out, v)
			} else {
				in = append(in, v)
			}
		}
		if in == nil {
			break
		}
		f.nodes = in
		for _, v := range out {
			if f.layer < resting {
				v.Exclusion = v.Failures[slices.IndexFunc(v.Failures, func(one model.FilterFailure) bool { return isAgainst(v, one) && layerOf(one.Reason) == f.layer })].Reason.Topic()
			} else if !failsIn(v, occupied) {
				f.resting = append(f.resting, v)
			}
		}
		if f.layer == unasked && out != nil {
			f.narrowing = smallestCover(slices.DeleteFunc(out, func(v *model.Verdict) bool { return failsIn(v, keptForOthers) && !failsIn(in[0], keptForOthers) }), unasked)
		}
	}
	f.blocking = smallestCover(f.nodes, f.layer)
	slices.SortStableFunc(f.blocking, func(a, b model.Reason) int { return cmp.Compare(tellingness(b), tellingness(a)) })
	return f
}

func tellingness(reason model.Reason) int {
	switch reason.(type) {
	case podWide:
		return 3
	case untolerated:
		return 2
	case skewed:
		return 1
	default:
		return 0
	}
}

// smallestCover finds the fewest topics of a layer such that each node fails one. Of equals it takes those of the nearest nodes.
func smallestCover(nodes []*model.Verdict, l layer) []model.Reason {
	const maxExact, maxTopics = 14, 64
	var reasons []model.Reason
	position, patterns := map[string]int{}, map[uint64]bool{}
	for _, v := range nodes {
		var pattern uint64
		for _, finding := range v.Failures {
			if !isAgainst(v, finding) || layerOf(finding.Reason) != l {
				continue
			} else if isPodWide(finding.Reason) {
				return []model.Reason{finding.Reason}
			}
			topic := finding.Reason.Topic()
			i, seen := position[topic]
			if !seen {
				i, position[topic], reasons = len(reasons), len(reasons), append(reasons, finding.Reason)
			}
			pattern |= 1 << min(i, maxTopics-1)
		}
		patterns[pattern] = true
	}
	all := slices.Collect(maps.Keys(patterns))
	covers := func(set uint64) bool {
		return !slices.ContainsFunc(all, func(pattern uint64) bool { return pattern&set == 0 })
	}
	best := ^uint64(0)
	for i := min(len(reasons), maxTopics) - 1; i >= 0; i-- { // This leaves none that could be dropped, which will do where there are too many to try.
		if covers(best &^ (1 << i)) {
			best &^= 1 << i
		}
	}
	if len(reasons) < maxTopics {
		best &= 1<<len(reasons) - 1
	}
	for set := uint64(1); len(reasons) <= maxExact && set < 1<<len(reasons); set++ {
		if bits.OnesCount64(set) < bits.OnesCount64(best) && covers(set) {
			best = set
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

// heldOnlyBy lists the nodes that fail this one of the blocking rules, and none of the others.
func (f *field) heldOnlyBy(reason model.Reason) []*model.Verdict {
	if len(f.blocking) == 1 {
		return f.nodes
	}
	own := reason.Topic()
	failing := slices.DeleteFunc(slices.Clone(f.nodes), func(v *model.Verdict) bool { return reasonOf(v, reason) == nil })
	only := slices.DeleteFunc(slices.Clone(failing), func(v *model.Verdict) bool {
		return slices.ContainsFunc(f.blocking, func(other model.Reason) bool { return other.Topic() != own && reasonOf(v, other) != nil })
	})
	if len(only) == 0 { // There were too many topics to find a smallest set.
		return failing
	}
	return only
}

// leadSuffices reports whether the first blocking rule's own story takes in the others.
func (f *field) leadSuffices() bool {
	return f.layer == keptForOthers || f.layer == resting || tellingness(f.blocking[0]) > tellingness(f.blocking[1]) ||
		tellingness(f.blocking[0]) == tellingness(untolerated{})
}

func (f *field) conflict() []string {
	rules := model.Map(f.blocking, ruleName)
	whole := fmt.Sprintf("%s can each be met, but not together", model.List(rules, 4))
	if len(f.blocking) > 2 {
		nearest := f.heldOnlyBy(f.blocking[0])[0]
		return []string{whole, fmt.Sprintf("%s meets all but one: %s", nearest.Node.Name, reasonOf(nearest, f.blocking[0]).Detail())}
	}
	a, b := f.blocking[0], f.blocking[1]
	onlyA, onlyB := f.heldOnlyBy(b), f.heldOnlyBy(a)
	return []string{whole, fmt.Sprintf("the first allows only %s, and the second only %s", withBrief(onlyA, b), withBrief(onlyB, a))}
}

func withBrief(nodes []*model.Verdict, against model.Reason) string {
	if _, isSpread := against.(skewed); isSpread { // Its brief would not say which spread.
		return listNodes(nodes)
	}
	return fmt.Sprintf("%s (but there: %s)", listNodes(nodes), reasonOf(nodes[0], against).Brief())
}

// alsoEverywhere names the rules besides the blocking ones that hold on every node, so that one fix will not do.
func (f *field) alsoEverywhere() (rules []string) {
	blocking := model.Map(f.blocking, model.Reason.Topic)
	for _, finding := range f.nodes[0].DecidingFailures() {
		name := ruleName(finding.Reason)
		topic, lacks := finding.Reason.Topic(), func(v *model.Verdict) bool { return reasonOf(v, finding.Reason) == nil }
		if !slices.Contains(blocking, topic) && !slices.Contains(rules, name) && !slices.ContainsFunc(f.nodes, lacks) {
			rules = append(rules, name)
		}
	}
	return rules
}

// scope says what has narrowed the field, if anything has.
func (f *field) scope(in *causeSearch) string {
	if len(f.narrowing) == 0 {
		return ""
	}
	asked := slices.DeleteFunc(slices.Clone(f.all), func(v *model.Verdict) bool { return failsIn(v, unasked) })
	if model.WorkloadOf(in.Pod).Kind == "DaemonSet" && len(asked) == 1 {
		return "as a DaemonSet's pod it can only go to " + listNodes(asked)
	}
	verb := " allows only "
	if len(f.narrowing) > 1 {
		verb = " allow only "
	}
	return model.List(model.Map(f.narrowing, ruleName), 3) + verb + listNodes(asked)
}
