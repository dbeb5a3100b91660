package rules

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
)

// Topology is one rule of a pod, with its domains side by side.
type Topology struct {
	model.TopologyRule
	// ToBlame means that the pod fits nowhere, and that the rule rejects some node that it was meant for.
	ToBlame bool
	// Domains starts with the nearest that blocks the pod, and ends with the others that something else rules out.
	Domains []Domain
}

// Domain is the nodes that share a value of a rule's key.
type Domain struct {
	Name string
	// Count is the pods there that the rule counts.
	Count int
	// Rejected means that the rule keeps the pod out of the domain, and Fits that some node there takes the pod.
	Rejected, Fits bool
	// Obstacle is what else keeps the pod off the domain's nearest node. It is set if the rule allows the domain, and no node there fits.
	Obstacle model.Reason
	// Blocks marks, for a pod that a spread leaves without a node, a domain that it cannot use and that holds the minimum down.
	Blocks bool
}

// TopologyOf picks the rule that rejects the most nodes, and counts its domains. It is nil for a pod that has no such rule.
func TopologyOf(d *model.Decision) *Topology {
	if len(d.Needs.Topology) == 0 {
		return nil
	}
	verdicts := model.Pointers(d.Verdicts)
	rejections := func(rule model.TopologyRule) int {
		return len(model.Filter(verdicts, func(v *model.Verdict) bool { return !v.Excluded() && isRejectedBy(v, rule) }))
	}
	rule := slices.MaxFunc(d.Needs.Topology, func(a, b model.TopologyRule) int { return rejections(a) - rejections(b) })
	labelled := model.Filter(verdicts, func(v *model.Verdict) bool { return labels.Set(v.Node.Labels).Has(rule.Key) })
	t := &Topology{TopologyRule: rule, ToBlame: d.Outcome == model.Unschedulable && rejections(rule) > 0}
	for _, nodes := range model.GroupBy(labelled, func(v *model.Verdict) string { return v.Node.Labels[rule.Key] }) {
		domain := domainOf(d.Pod, rule, nodes)
		_, isCounted := rule.Counts[domain.Name]
		if rule.Kind == model.SpreadRule {
			domain.Blocks = t.ToBlame && domain.Obstacle != nil && domain.Count == rule.Minimum
		} else {
			isCounted = slices.ContainsFunc(nodes, func(v *model.Verdict) bool { return !v.Excluded() })
		}
		if isCounted {
			t.Domains = append(t.Domains, domain)
		}
	}
	blocker := model.First(t.Domains, func(d Domain) bool { return d.Blocks })
	rank := func(d Domain) int {
		switch {
		case d.Blocks && d.Name == blocker.Name:
			return 0
		case d.Obstacle == nil:
			return 1
		default:
			return 2
		}
	}
	slices.SortFunc(t.Domains, func(a, b Domain) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name)) })
	return t
}

// domainOf takes the verdicts of a domain's nodes, the nearest to fitting first.
func domainOf(pod *v1.Pod, rule model.TopologyRule, nodes []*model.Verdict) Domain {
	nearest := nodes[0]
	name := nearest.Node.Labels[rule.Key]
	domain := Domain{Name: name, Count: rule.Counts[name], Fits: nearest.Status == model.Pass}
	domain.Rejected = !domain.Fits && slices.ContainsFunc(nodes, func(v *model.Verdict) bool { return isRejectedBy(v, rule) })
	if failures := nearest.DecidingFailures(); !domain.Rejected && nearest.Status == model.Fail {
		domain.Obstacle = failures[0].Reason
	}
	if rule.Matches != nil {
		for _, v := range nodes {
			domain.Count += len(model.Filter(v.Node.Pods, func(other *v1.Pod) bool { return rule.Matches(other) && model.KeyOf(other) != model.KeyOf(pod) }))
		}
	}
	return domain
}

func isRejectedBy(v *model.Verdict, rule model.TopologyRule) bool {
	return slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return isCausedBy(f.Reason, rule) })
}

// isCausedBy reports whether a reason is a rejection by a rule of this kind and key.
func isCausedBy(reason model.Reason, rule model.TopologyRule) bool {
	switch r := reason.(type) {
	case skew:
		return rule.Kind == model.SpreadRule && r.topologyKey == rule.Key
	case antiAffinity:
		return rule.Kind == model.AntiAffinityRule && r.term.TopologyKey == rule.Key && !r.byOther && describeSelector(r.term.Selector) == rule.Pods
	case noMatchingPod:
		return rule.Kind == model.AffinityRule && r.key == rule.Key
	default:
		return false
	}
}
