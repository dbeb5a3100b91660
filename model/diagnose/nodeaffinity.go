package diagnose

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// selectorMiss is an entry of the pod's nodeSelector that the node does not have.
type selectorMiss struct {
	*selectorEntry
	node *v1.Node
}

type selectorEntry struct{ key, want string }

// affinityMiss is a required node affinity of which the node meets no term.
type affinityMiss struct {
	terms nodeTerms
	node  *v1.Node
}

// addedMiss is like affinityMiss, for the terms that the scheduler's profile adds.
type addedMiss affinityMiss

func (addedMiss) Topic() string     { return "the profile's affinity" }
func (m addedMiss) Brief() string   { return "profile " + affinityMiss(m).Brief() }
func (addedMiss) Distance() float64 { return elsewhere }

func (m addedMiss) Detail() string {
	return "the addedAffinity of the scheduler's profile " + m.terms.describeMiss(m.node)
}

func explainNodeAffinity(_ context.Context, s *CycleInput) Explainer {
	selector := s.Pod.Spec.NodeSelector
	entries := model.Map(slices.Sorted(maps.Keys(selector)), func(key string) *selectorEntry { return &selectorEntry{key, selector[key]} })
	required := requiredNodeAffinity(s.Pod)
	terms := parseTerms(required)
	added := parseTerms(ptr.Deref(s.AddedAffinity, v1.NodeAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution)
	return func(site NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
		node := site.Info.Node()
		if added != nil && !added.match(node) {
			reasons = append(reasons, addedMiss{added, node})
		} else if required == nil && len(entries) == 1 { // Nothing else can have failed, and the labels are slow to reach.
			return []model.Reason{selectorMiss{entries[0], node}}
		}
		for _, entry := range entries {
			if value, has := node.Labels[entry.key]; !has || value != entry.want {
				reasons = append(reasons, selectorMiss{entry, node})
			}
		}
		// With no miss in the selector, the rejection itself shows that the affinity failed.
		if required != nil && (len(reasons) == 0 || !terms.match(node)) {
			reasons = append(reasons, affinityMiss{terms, node})
		}
		return reasons
	}
}

// explainNameConflict is for the one way in which the plugin rejects a pod outright.
func explainNameConflict(s *CycleInput) []model.Reason {
	terms := model.Map(parseTerms(requiredNodeAffinity(s.Pod)), func(term nodeTerm) string {
		return model.Join(slices.DeleteFunc(term, func(e expression) bool { return !e.onName }), " and ")
	})
	detail := fmt.Sprintf("its node affinity needs %s, and a node has only one name", strings.Join(terms, ", or else "))
	return []model.Reason{fact{"node affinity", "needs two names", detail, elsewhere}}
}

func requiredNodeAffinity(pod *v1.Pod) *v1.NodeSelector {
	if affinity := pod.Spec.Affinity; affinity != nil && affinity.NodeAffinity != nil {
		return affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return nil
}

func (m selectorMiss) Topic() string   { return "not " + model.ShortKey(m.key) + "=" + m.want }
func (m selectorMiss) Brief() string   { return "needs " + model.ShortKey(m.key) + "=" + m.want }
func (selectorMiss) Distance() float64 { return elsewhere }

func (m selectorMiss) Detail() string {
	return fmt.Sprintf("nodeSelector needs %s=%s, and the node has %s", m.key, m.want, labelOf(m.node, m.key))
}

func (affinityMiss) Topic() string     { return "node affinity" }
func (affinityMiss) Distance() float64 { return elsewhere }
func (m affinityMiss) Detail() string  { return "node affinity " + m.terms.describeMiss(m.node) }

func (m affinityMiss) Brief() string {
	if len(m.terms) != 1 {
		return "meets no affinity term"
	}
	unmet := m.terms[0].unmet(m.node)
	if len(unmet) == 0 {
		return "empty affinity term"
	}
	return "needs " + unmet[0].brief()
}

// nodeTerms is a node selector taken apart, so that each expression can be tried on its own.
type nodeTerms []nodeTerm

type nodeTerm []expression

type expression struct {
	v1.NodeSelectorRequirement
	onName  bool
	matcher *nodeaffinity.LazyErrorNodeSelector
}

func parseTerms(selector *v1.NodeSelector) nodeTerms {
	if selector == nil {
		return nil
	}
	alone := func(term v1.NodeSelectorTerm) *nodeaffinity.LazyErrorNodeSelector {
		return nodeaffinity.NewLazyErrorNodeSelector(&v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{term}})
	}
	return model.Map(selector.NodeSelectorTerms, func(source v1.NodeSelectorTerm) nodeTerm {
		var term nodeTerm
		for i, r := range source.MatchExpressions {
			term = append(term, expression{r, false, alone(v1.NodeSelectorTerm{MatchExpressions: source.MatchExpressions[i : i+1]})})
		}
		for i, r := range source.MatchFields {
			term = append(term, expression{r, true, alone(v1.NodeSelectorTerm{MatchFields: source.MatchFields[i : i+1]})})
		}
		return term
	})
}

func (t nodeTerms) brief() string {
	return strings.Join(model.Map(t, func(term nodeTerm) string { return strings.Join(model.Map(term, expression.brief), " and ") }), " or ")
}

func (t nodeTerms) match(node *v1.Node) bool {
	return slices.ContainsFunc(t, func(term nodeTerm) bool { return len(term) > 0 && len(term.unmet(node)) == 0 })
}

func (t nodeTerm) unmet(node *v1.Node) []expression {
	var unmet []expression
	for _, e := range t {
		if matches, _ := e.matcher.Match(node); !matches {
			unmet = append(unmet, e)
		}
	}
	return unmet
}

// describeMiss is a predicate: "needs disktype In [nvme], and the node has disktype=ssd".
func (t nodeTerms) describeMiss(node *v1.Node) string {
	switch len(t) {
	case 0:
		return "has no terms, so it matches no node"
	case 1:
		if len(t[0]) == 0 {
			return "has only an empty term, which matches no node"
		}
		return t[0].describeMiss(node)
	}
	clauses := make([]string, len(t))
	for i, term := range t {
		clauses[i] = fmt.Sprintf("term %d %s", i+1, term.describeMiss(node))
	}
	return "is met by none of its terms: " + strings.Join(clauses, "; ")
}

func (t nodeTerm) describeMiss(node *v1.Node) string {
	if len(t) == 0 {
		return "is empty, so it matches no node"
	}
	var wanted, actual []string
	for _, e := range t.unmet(node) {
		has := labelOf(node, e.Key)
		if e.onName {
			has = "another name"
			if e.Operator == v1.NodeSelectorOpNotIn {
				has = "that name"
			}
		}
		wanted = append(wanted, e.String())
		if !slices.Contains(actual, has) {
			actual = append(actual, has)
		}
	}
	return fmt.Sprintf("needs %s, and the node has %s", strings.Join(wanted, " and "), strings.Join(actual, " and "))
}

func (e expression) String() string {
	written := e.Key + " " + string(e.Operator)
	if len(e.Values) > 0 {
		written += " [" + strings.Join(e.Values, ", ") + "]"
	}
	if _, err := e.matcher.Match(&v1.Node{}); err != nil {
		written += " (which is not valid)"
	}
	return written
}

func (e expression) brief() string {
	key, values := model.ShortKey(e.Key), strings.Join(e.Values, "|")
	if e.onName {
		key = "name"
	}
	switch e.Operator {
	case v1.NodeSelectorOpIn:
		return key + "=" + values
	case v1.NodeSelectorOpNotIn:
		return key + "≠" + values
	case v1.NodeSelectorOpGt:
		return key + ">" + values
	case v1.NodeSelectorOpLt:
		return key + "<" + values
	case v1.NodeSelectorOpDoesNotExist:
		return "no " + key + " label"
	default:
		return "label " + key
	}
}
