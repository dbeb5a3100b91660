package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// unmet words a label that no node has. nearMiss means that it looks like a typo.
// It needs a closer match than a diagnosis does, since here no Pending pod shows that something is wrong.
func (s *target) unmet(key string, values []string) (evidence, fix string, nearMiss bool) {
	if s.values[key] == nil {
		known := slices.Sorted(maps.Keys(s.values))
		inFull := model.First(known, func(k string) bool { return model.ShortKey(k) == key })
		if meant := cmp.Or(inFull, prose.Intended(key, known)); meant != "" {
			return fmt.Sprintf("%s has the label %s, but some have %s", s.noNode(), key, meant), "correct the key to " + meant, true
		}
		return s.noNode() + " has the label " + key, "correct or remove it, or label the nodes", false
	}
	present := sets.List(s.values[key])
	evidence = fmt.Sprintf("%s has that: %s is %s", s.noNode(), key, prose.List(present, 4))
	for _, value := range values {
		// Instance types differ in one character, so one that a pool may launch is no typo of another.
		if slices.ContainsFunc(s.poolsThat(model.PoolMay, termOf(key, v1.NodeSelectorOpIn, value)), func(pool autoscale.Template) bool { return pool.IsInstanceLabel(key) }) {
			continue
		}
		if meant := prose.Intended(value, present); meant != "" {
			return evidence, "correct the value to " + meant, true
		}
	}
	return evidence, "use a value that exists, or label the nodes", false
}

// aboutAbsent warns if a pod cannot do without what is absent, or if that looks like a typo. A system workload that only has nothing to do here gets no finding.
func (s *target) aboutAbsent(evidence, fix string, nearMiss, required bool) []problem {
	if s.isSystem() && !nearMiss && (!required || s.Kind == "DaemonSet") {
		return nil
	}
	return warnIf(required || nearMiss, evidence+s.unseenNodes, fix)
}

func selectorMatchesNothing(s *target) (found []problem) {
	selector, lacking := s.pod.Spec.NodeSelector, false
	terms := []v1.NodeSelectorTerm{s.selectorTerm()}
	if len(s.poolsThat(model.PoolCan, terms...)) > 0 {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(selector)) {
		if !s.values[key].Has(selector[key]) && len(s.poolsThat(model.PoolCan, termOf(key, v1.NodeSelectorOpIn, selector[key]))) == 0 {
			evidence, fix, nearMiss := s.unmet(key, []string{selector[key]})
			found = append(found, s.aboutAbsentLabel(terms, fmt.Sprintf("its nodeSelector asks for %s=%s, and %s", key, selector[key], evidence), fix, nearMiss, true)...)
			lacking = true
		}
	}
	wanted := labels.SelectorFromValidatedSet(selector)
	if !lacking && len(selector) > 1 && !slices.ContainsFunc(s.Nodes, func(node *model.Node) bool { return wanted.Matches(labels.Set(node.Labels)) }) {
		return s.aboutAbsentLabel(terms, fmt.Sprintf("its nodeSelector asks for %s, and %s has them all", labels.Set(selector), s.noNode()), "remove one of them, or label the nodes", false, true)
	}
	return found
}

func (s *target) nodeAffinity() v1.NodeAffinity {
	if s.Inferred && s.Kind == "DaemonSet" { // A DaemonSet pod's affinity is the one that its controller adds.
		return v1.NodeAffinity{}
	}
	return rules.NodeAffinityOf(&s.pod.Spec)
}

func (s *target) matching(terms ...v1.NodeSelectorTerm) []*model.Node {
	selector := nodeaffinity.NewLazyErrorNodeSelector(&v1.NodeSelector{NodeSelectorTerms: terms})
	return model.Filter(s.Nodes, func(node *model.Node) bool {
		matches, _ := selector.Match(node.Node)
		return matches
	})
}

// isMet reports whether a node, or the spec of a NodePool, meets a term. An empty term matches nothing.
func (s *target) isMet(term v1.NodeSelectorTerm) bool {
	return len(s.matching(term)) > 0 || len(term.MatchExpressions) > 0 && len(s.poolsThat(model.PoolCan, term)) > 0
}

func affinityMatchesNothing(s *target) (found []problem) {
	affinity := s.nodeAffinity()
	if required := affinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		// Terms are alternatives, and one that is for another cluster does no harm.
		noneMatches := !slices.ContainsFunc(required.NodeSelectorTerms, s.isMet)
		for _, term := range required.NodeSelectorTerms {
			if evidence, fix, nearMiss := s.unmetTerm(term); evidence != "" && (noneMatches || nearMiss) {
				found = append(found, s.aboutAbsentLabel(required.NodeSelectorTerms, "its required node affinity "+evidence, fix, nearMiss, noneMatches)...)
			}
		}
	}
	for _, preferred := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
		if evidence, fix, nearMiss := s.unmetTerm(preferred.Preference); evidence != "" {
			found = append(found, s.aboutAbsentLabel([]v1.NodeSelectorTerm{preferred.Preference}, "its preferred node affinity "+evidence, fix, nearMiss, false)...)
		}
	}
	return found
}

// unmetTerm gives no evidence for a term that is met.
func (s *target) unmetTerm(term v1.NodeSelectorTerm) (evidence, fix string, nearMiss bool) {
	if s.isMet(term) {
		return "", "", false
	}
	for _, r := range term.MatchExpressions {
		if !s.isMet(termOf(r.Key, r.Operator, r.Values...)) {
			evidence, fix, nearMiss = s.unmet(r.Key, r.Values)
			return fmt.Sprintf("asks for %s, and %s", strings.TrimSuffix(fmt.Sprint(r.Key, " ", r.Operator, " ", r.Values), " []"), evidence), fix, nearMiss
		}
	}
	return "has a term that " + s.noNode() + " meets as a whole", "correct or remove the term", false
}

func keyOnNoNode(s *target) (found []problem) {
	check := func(rule, key, consequence string, blocks bool) {
		terms := []v1.NodeSelectorTerm{termOf(key, v1.NodeSelectorOpExists)}
		if s.values[key] == nil && len(s.Nodes) > 0 && len(s.poolsThat(model.PoolCan, terms...)) == 0 {
			evidence, fix, nearMiss := s.unmet(key, nil)
			found = append(found, s.aboutAbsentLabel(terms, fmt.Sprintf("its %s %s: %s", rule, consequence, evidence), fix, nearMiss, blocks)...)
		}
	}
	const idle, blocking = "does nothing", "rules out every node"
	for _, c := range s.pod.Spec.TopologySpreadConstraints {
		if c.WhenUnsatisfiable == v1.DoNotSchedule {
			check("spread", c.TopologyKey, blocking, true)
		} else {
			check("spread", c.TopologyKey, idle, false)
		}
	}
	for _, term := range fwk.GetPodAffinityTerms(s.pod.Spec.Affinity) {
		check("pod affinity", term.TopologyKey, blocking, true)
	}
	for _, term := range fwk.GetPodAntiAffinityTerms(s.pod.Spec.Affinity) {
		check("anti-affinity", term.TopologyKey, idle, !s.isSystem()) // Replicas that must be apart can then share a node.
	}
	for _, term := range workload.PreferredPodTerms(s.pod) {
		check("preference about other pods", term.TopologyKey, idle, false)
	}
	return found
}
