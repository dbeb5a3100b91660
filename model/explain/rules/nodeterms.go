package rules

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// NodeAffinityOf is empty for a spec that has none.
func NodeAffinityOf(spec *v1.PodSpec) v1.NodeAffinity {
	return ptr.Deref(ptr.Deref(spec.Affinity, v1.Affinity{}).NodeAffinity, v1.NodeAffinity{})
}

// RequiredAffinity is nil for a spec that has none.
func RequiredAffinity(spec *v1.PodSpec) *v1.NodeSelector {
	return NodeAffinityOf(spec).RequiredDuringSchedulingIgnoredDuringExecution
}

// NodeTerms is a node selector taken apart, so that each expression can be tried on its own.
type NodeTerms []NodeTerm

// NodeTerm is met if all of its expressions are.
type NodeTerm []Expression

// Expression is about a label or, if OnName is set, the node's name.
type Expression struct {
	v1.NodeSelectorRequirement
	OnName  bool
	matcher *nodeaffinity.LazyErrorNodeSelector
}

func selectorOf(terms ...v1.NodeSelectorTerm) *v1.NodeSelector {
	return &v1.NodeSelector{NodeSelectorTerms: terms}
}

// ParseTerms gives nil for a nil selector.
func ParseTerms(selector *v1.NodeSelector) NodeTerms {
	if selector == nil {
		return nil
	}
	return model.Map(selector.NodeSelectorTerms, func(source v1.NodeSelectorTerm) NodeTerm {
		var term NodeTerm
		for i, r := range source.MatchExpressions {
			alone := selectorOf(v1.NodeSelectorTerm{MatchExpressions: source.MatchExpressions[i : i+1]})
			term = append(term, Expression{r, false, nodeaffinity.NewLazyErrorNodeSelector(alone)})
		}
		for i, r := range source.MatchFields {
			alone := selectorOf(v1.NodeSelectorTerm{MatchFields: source.MatchFields[i : i+1]})
			term = append(term, Expression{r, true, nodeaffinity.NewLazyErrorNodeSelector(alone)})
		}
		return term
	})
}

// Brief writes the terms in short: "zone=a and disk=ssd or zone=b".
func (t NodeTerms) Brief() string {
	return strings.Join(model.Map(t, func(term NodeTerm) string { return strings.Join(model.Map(term, Expression.Brief), " and ") }), " or ")
}

// Match reports whether a node meets some term. An empty term matches no node.
func (t NodeTerms) Match(node *v1.Node) bool {
	return slices.ContainsFunc(t, func(term NodeTerm) bool { return len(term) > 0 && len(term.Unmet(node)) == 0 })
}

// Unmet lists the expressions that a node does not meet.
func (t NodeTerm) Unmet(node *v1.Node) []Expression {
	return model.Filter(t, func(e Expression) bool {
		matches, _ := e.matcher.Match(node)
		return !matches
	})
}

// describeMiss says how a node misses the terms, in words that follow the rule's name: "needs disktype In [nvme], and the node has disktype=ssd".
func (t NodeTerms) describeMiss(node *v1.Node) string {
	switch {
	case len(t) == 0:
		return "has no terms, so it matches no node"
	case len(t) == 1 && len(t[0]) == 0:
		return "has only an empty term, which matches no node"
	case len(t) == 1:
		return t[0].describeMiss(node)
	}
	clauses := make([]string, len(t))
	for i, term := range t {
		clauses[i] = fmt.Sprintf("term %d %s", i+1, term.describeMiss(node))
	}
	return "is met by none of its terms: " + strings.Join(clauses, "; ")
}

func (t NodeTerm) describeMiss(node *v1.Node) string {
	if len(t) == 0 {
		return "is empty, so it matches no node"
	}
	var wanted, actual []string
	for _, e := range t.Unmet(node) {
		has := labelOf(node, e.Key)
		if e.OnName {
			has = "another name"
			if e.Operator == v1.NodeSelectorOpNotIn {
				has = "that name"
			}
		}
		wanted = append(wanted, e.String())
		actual = append(actual, has)
	}
	return fmt.Sprintf("needs %s, and the node has %s", strings.Join(wanted, " and "), strings.Join(distinct(actual), " and "))
}

func (e Expression) String() string {
	written := e.Key + " " + string(e.Operator)
	if len(e.Values) > 0 {
		written += " [" + strings.Join(e.Values, ", ") + "]"
	}
	return written + e.invalidNote()
}

func (e Expression) invalidNote() string {
	if _, err := e.matcher.Match(&v1.Node{}); err != nil {
		return " (which is not valid)"
	}
	return ""
}

// Brief writes the expression in short, without its key's prefix: "zone=a|b".
func (e Expression) Brief() string {
	key, values := model.ShortKey(e.Key), strings.Join(e.Values, "|")
	if e.OnName {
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

// inWords follows "a node with".
func (e Expression) inWords() string {
	switch e.Operator {
	case v1.NodeSelectorOpGt:
		return e.Key + " above " + prose.Either(e.Values) + e.invalidNote()
	case v1.NodeSelectorOpLt:
		return e.Key + " below " + prose.Either(e.Values) + e.invalidNote()
	default:
		return e.String()
	}
}
