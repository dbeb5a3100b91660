package evidence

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

// SelectorMismatch is an entry of the pod's nodeSelector that the node does not have.
type SelectorMismatch struct {
	*selectorEntry
	node *v1.Node
}

type selectorEntry struct{ Key, Value string }

// AffinityMismatch is a required node affinity of which the node meets no term.
type AffinityMismatch struct {
	Terms NodeTerms
	Node  *v1.Node
}

// ProfileMismatch is like AffinityMismatch, for the terms that the scheduler's profile adds.
type ProfileMismatch AffinityMismatch

func (ProfileMismatch) Topic() string     { return "the profile's affinity" }
func (m ProfileMismatch) Brief() string   { return m.Topic() }
func (ProfileMismatch) Distance() float64 { return elsewhere }

func (m ProfileMismatch) Detail() string {
	return "the addedAffinity of the scheduler's profile " + m.Terms.describeMiss(m.Node)
}

func explainNodeAffinity(_ context.Context, in *CycleInput) Explainer {
	selector := in.Pod.Spec.NodeSelector
	entries := model.Map(slices.Sorted(maps.Keys(selector)), func(key string) *selectorEntry { return &selectorEntry{key, selector[key]} })
	required := RequiredNodeAffinity(in.Pod)
	terms := ParseTerms(required)
	added := ParseTerms(ptr.Deref(in.AddedAffinity, v1.NodeAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution)
	return func(onNode NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
		node := onNode.Info.Node()
		if added != nil && !added.Match(node) {
			reasons = append(reasons, ProfileMismatch{added, node})
		} else if required == nil && len(entries) == 1 { // Nothing else can have failed, and the labels are slow to reach.
			return []model.Reason{SelectorMismatch{entries[0], node}}
		}
		for _, entry := range entries {
			if value, has := node.Labels[entry.Key]; !has || value != entry.Value {
				reasons = append(reasons, SelectorMismatch{entry, node})
			}
		}
		// With no miss in the selector, the rejection itself shows that the affinity failed.
		if required != nil && (len(reasons) == 0 || !terms.Match(node)) {
			reasons = append(reasons, AffinityMismatch{terms, node})
		}
		return reasons
	}
}

// NameConflict is a node affinity that asks for two node names at once.
type NameConflict string

func (NameConflict) Topic() string     { return "node affinity" }
func (NameConflict) Brief() string     { return "needs two names" }
func (n NameConflict) Detail() string  { return string(n) }
func (NameConflict) Distance() float64 { return elsewhere }

// explainNameConflict is for the one way in which the plugin rejects a pod outright.
func explainNameConflict(in *CycleInput) []model.Reason {
	terms := model.Map(ParseTerms(RequiredNodeAffinity(in.Pod)), func(term NodeTerm) string {
		return model.Join(slices.DeleteFunc(term, func(e Expression) bool { return !e.OnName }), " and ")
	})
	detail := fmt.Sprintf("its node affinity needs %s, and a node has only one name", strings.Join(terms, ", or else "))
	return []model.Reason{NameConflict(detail)}
}

// RequiredNodeAffinity is nil if the pod has none.
func RequiredNodeAffinity(pod *v1.Pod) *v1.NodeSelector {
	if affinity := pod.Spec.Affinity; affinity != nil && affinity.NodeAffinity != nil {
		return affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return nil
}

func (m SelectorMismatch) Topic() string   { return "not " + model.ShortKey(m.Key) + "=" + m.Value }
func (m SelectorMismatch) Brief() string   { return m.Topic() }
func (SelectorMismatch) Distance() float64 { return elsewhere }

func (m SelectorMismatch) Detail() string {
	return fmt.Sprintf("nodeSelector needs %s=%s, and the node has %s", m.Key, m.Value, LabelOf(m.node, m.Key))
}

func (AffinityMismatch) Topic() string     { return "node affinity" }
func (AffinityMismatch) Distance() float64 { return elsewhere }
func (m AffinityMismatch) Detail() string  { return "node affinity " + m.Terms.describeMiss(m.Node) }

func (m AffinityMismatch) Brief() string {
	if len(m.Terms) != 1 {
		return "meets no affinity term"
	}
	unmet := m.Terms[0].Unmet(m.Node)
	if len(unmet) == 0 {
		return "empty affinity term"
	}
	return "pod needs " + unmet[0].Brief()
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

// ParseTerms gives nil for a nil selector.
func ParseTerms(selector *v1.NodeSelector) NodeTerms {
	if selector == nil {
		return nil
	}
	alone := func(term v1.NodeSelectorTerm) *nodeaffinity.LazyErrorNodeSelector {
		return nodeaffinity.NewLazyErrorNodeSelector(&v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{term}})
	}
	return model.Map(selector.NodeSelectorTerms, func(source v1.NodeSelectorTerm) NodeTerm {
		var term NodeTerm
		for i, r := range source.MatchExpressions {
			term = append(term, Expression{r, false, alone(v1.NodeSelectorTerm{MatchExpressions: source.MatchExpressions[i : i+1]})})
		}
		for i, r := range source.MatchFields {
			term = append(term, Expression{r, true, alone(v1.NodeSelectorTerm{MatchFields: source.MatchFields[i : i+1]})})
		}
		return term
	})
}

func (t NodeTerms) Brief() string {
	return strings.Join(model.Map(t, func(term NodeTerm) string { return strings.Join(model.Map(term, Expression.Brief), " and ") }), " or ")
}

// Match reports whether a node meets some term. An empty term matches no node.
func (t NodeTerms) Match(node *v1.Node) bool {
	return slices.ContainsFunc(t, func(term NodeTerm) bool { return len(term) > 0 && len(term.Unmet(node)) == 0 })
}

// Unmet lists the expressions that a node does not meet.
func (t NodeTerm) Unmet(node *v1.Node) []Expression {
	var unmet []Expression
	for _, e := range t {
		if matches, _ := e.matcher.Match(node); !matches {
			unmet = append(unmet, e)
		}
	}
	return unmet
}

// describeMiss is a predicate: "needs disktype In [nvme], and the node has disktype=ssd".
func (t NodeTerms) describeMiss(node *v1.Node) string {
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

func (t NodeTerm) describeMiss(node *v1.Node) string {
	if len(t) == 0 {
		return "is empty, so it matches no node"
	}
	var wanted, actual []string
	for _, e := range t.Unmet(node) {
		has := LabelOf(node, e.Key)
		if e.OnName {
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

func (e Expression) String() string {
	written := e.Key + " " + string(e.Operator)
	if len(e.Values) > 0 {
		written += " [" + strings.Join(e.Values, ", ") + "]"
	}
	if _, err := e.matcher.Match(&v1.Node{}); err != nil {
		written += " (which is not valid)"
	}
	return written
}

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
