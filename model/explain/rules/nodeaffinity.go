package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	selectorUnmatched = finding.Declare(finding.NoNodeFits, "node-selector-unmatched", "no node has a label of the `nodeSelector`")
	affinityUnmatched = finding.Declare(finding.NoNodeFits, "node-affinity-unmatched", "no node meets an expression of the node affinity")
	affinityEmpty     = finding.Declare(finding.NoNodeFits, "node-affinity-empty", "the node affinity has only empty terms")
	profileAffinity   = finding.Declare(finding.NoNodeFits, "profile-affinity", "the `addedAffinity` of the scheduler's profile rules the nodes out")
	// AffinityConflict is the code for the expressions of one term that can each be met, but not together.
	AffinityConflict = finding.Declare(finding.NoNodeFits, "node-affinity-conflict", "the expressions of its node affinity can each be met, but not together")
)

func explainNodeAffinity(in *CycleInput) Explainer {
	selector := in.Pod.Spec.NodeSelector
	entries := model.Map(slices.Sorted(maps.Keys(selector)), func(key string) *selectorEntry { return entryOf(key, selector[key]) })
	terms := ParseTerms(RequiredAffinity(&in.Pod.Spec))
	added := ParseTerms(ptr.Deref(in.AddedAffinity, v1.NodeAffinity{}).RequiredDuringSchedulingIgnoredDuringExecution)
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		node := onNode.Node()
		if added != nil && !added.Match(node) {
			reasons = append(reasons, profileMismatch{byProfile, added, node})
		} else if terms == nil && len(entries) == 1 { // Nothing else can have failed, and the labels are slow to reach.
			return []Reason{SelectorMismatch{entries[0], node}}
		}
		for _, entry := range entries {
			if value, has := node.Labels[entry.Label]; !has || value != entry.Value {
				reasons = append(reasons, SelectorMismatch{entry, node})
			}
		}
		// With no miss in the selector, the rejection itself shows that the affinity failed.
		if terms != nil && (len(reasons) == 0 || !terms.Match(node)) {
			reasons = append(reasons, AffinityMismatch{byNodeAffinity, terms, node})
		}
		return reasons
	}
}

// SelectorMismatch is an entry of the pod's nodeSelector that the node does not have.
type SelectorMismatch struct {
	*selectorEntry
	node *v1.Node
}

type selectorEntry struct {
	*traits
	Label, Value string
}

func entryOf(label, value string) *selectorEntry {
	pair := strings.TrimSuffix(model.ShortKey(label)+"="+value, "=")
	t := unselected(model.ReasonKey{Rule: "nodeSelector", Name: label, Value: value}, "not "+pair, pair)
	if value == "" {
		t.need = "the label " + pair
	}
	return &selectorEntry{t, label, value}
}

func (m SelectorMismatch) state(*model.Node) string { return "does not have " + m.Need() }

func (m SelectorMismatch) Detail() string {
	return fmt.Sprintf("nodeSelector needs %s=%s, and the node has %s", m.Label, m.Value, labelOf(m.node, m.Label))
}

func (m SelectorMismatch) explain(b *blockage) obstacle {
	return b.lacksLabel(selectorUnmatched, b.missingLabel(m.Label, m.Value), m.Label+"="+m.Value)
}

func (m SelectorMismatch) remedies(in *pass, v *model.Verdict, _ Demand) []model.Remedy {
	label := in.missingLabel(m.Label, m.Value)
	drop := func(spec *v1.PodSpec) bool {
		value, had := spec.NodeSelector[m.Label]
		delete(spec.NodeSelector, m.Label)
		return had && value == m.Value
	}
	remedies := in.relabel(label, v, func(spec *v1.PodSpec, key, value string) bool {
		if !drop(spec) {
			return false
		}
		spec.NodeSelector[key] = value
		return true
	})
	if label.SimilarKey != "" || isPlatform(m.Label) { // A preference for a misspelt key would prefer nothing, and an image needs its platform.
		return remedies
	}
	return append(remedies, model.Remedy{
		Summary: fmt.Sprintf("make %s=%s a preference", m.Label, m.Value), Cost: mayLandElsewhere, Impact: prefersInstead, About: m.Label, NeverFirst: true,
		EditSpec: func(spec *v1.PodSpec) bool {
			prefer(spec, v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: m.Label, Operator: v1.NodeSelectorOpIn, Values: []string{m.Value}}}})
			return drop(spec)
		},
	})
}

// AffinityMismatch is a required node affinity of which the node meets no term.
type AffinityMismatch struct {
	*traits
	Terms NodeTerms
	Node  *v1.Node
}

var byNodeAffinity = unselected(model.ReasonKey{Rule: "node affinity"}, "node affinity", "a node that meets its node affinity")

func (m AffinityMismatch) Detail() string           { return "node affinity " + m.Terms.describeMiss(m.Node) }
func (m AffinityMismatch) state(*model.Node) string { return "does not have " + m.Need() }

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

func (m AffinityMismatch) Need() string {
	if len(m.Terms) == 1 && len(m.Terms[0]) > 0 {
		return m.Terms.Brief()
	}
	return m.need
}

func (m AffinityMismatch) explain(b *blockage) obstacle {
	terms := model.Filter(m.Terms, func(term NodeTerm) bool { return len(term) > 0 })
	if len(terms) == 0 {
		return obstacle{
			code: affinityEmpty, headline: "Its node affinity is empty, so it matches no node", need: m.Need(),
			then: "That has only an empty term, which matches no node, as a misspelt or misplaced matchExpressions leaves it",
		}
	}
	o := b.unmetTerm(slices.MinFunc(terms, func(x, y NodeTerm) int { return len(x.Unmet(m.Node)) - len(y.Unmet(m.Node)) }))
	if len(terms) > 1 {
		o.need += fmt.Sprintf(" (the nearest of its %d node affinity terms, none of which is met)", len(terms))
	}
	return o
}

func (b *blockage) unmetTerm(term NodeTerm) obstacle {
	isMetAmong := func(nodes []*model.Verdict, term NodeTerm) bool {
		return slices.ContainsFunc(nodes, func(v *model.Verdict) bool { return len(term.Unmet(v.Node.Node)) == 0 })
	}
	for i := range term {
		if !isMetAmong(model.Pointers(b.d.Verdicts), term[i:i+1]) {
			return b.unmetExpression(&term[i])
		}
	}
	// Each expression is met somewhere, so drop all that are not needed to leave no node.
	for i := len(term) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(term), i, i+1); !isMetAmong(b.verdicts, rest) {
			term = rest
		}
	}
	need := prose.List(model.Map(term, Expression.Brief), 4)
	o := obstacle{code: AffinityConflict, headline: "No one node has " + need, need: need, then: "Each can be met, but not on one node", fallback: decideWhichRule}
	if len(term) == 2 && term[0].Key == term[1].Key && term[0].Operator == v1.NodeSelectorOpIn && term[1].Operator == v1.NodeSelectorOpIn && !sets.New(term[0].Values...).HasAny(term[1].Values...) {
		o.then = "No node can be both at once: alternatives go in one list of values, or in terms of their own"
	}
	return o
}

func (b *blockage) unmetExpression(e *Expression) obstacle {
	label, need := b.missingLabel(e.Key), "a node with "+e.Brief()
	if e.Operator == v1.NodeSelectorOpIn {
		label = b.missingLabel(e.Key, e.Values...)
		need = e.Key + "=" + prose.Either(e.Values)
	}
	label.Expression = e
	o := b.lacksLabel(affinityUnmatched, label, need)
	switch {
	case e.OnName:
		o.headline = "The node that it names does not exist"
		o.need = "a node with " + e.Brief()
		o.then = "There is no such node"
	case label.Wanted == nil && len(label.Present) > 0:
		o.headline = "No node meets its node affinity"
	}
	return o
}

func (m AffinityMismatch) remedies(in *pass, v *model.Verdict, _ Demand) (remedies []model.Remedy) {
	for _, term := range m.Terms {
		unmet := term.Unmet(v.Node.Node)
		if len(unmet) != 1 || unmet[0].OnName || unmet[0].Operator != v1.NodeSelectorOpIn && unmet[0].Operator != v1.NodeSelectorOpExists {
			continue
		}
		e := unmet[0]
		remedies = append(remedies, in.relabel(in.missingLabel(e.Key, e.Values...), v, func(spec *v1.PodSpec, key, value string) (found bool) {
			for _, term := range cmp.Or(RequiredAffinity(spec), selectorOf()).NodeSelectorTerms {
				for i, r := range term.MatchExpressions {
					if r.Key == e.Key && r.Operator == e.Operator && slices.Equal(r.Values, e.Values) {
						term.MatchExpressions[i].Key = key
						found = true
						if key == e.Key {
							term.MatchExpressions[i].Values = slices.Concat(r.Values, []string{value})
						}
					}
				}
			}
			return found
		})...)
	}
	all := slices.Concat(m.Terms...)
	if slices.ContainsFunc(all, func(e Expression) bool { return isPlatform(e.Key) }) {
		return remedies
	}
	relax := model.Remedy{Summary: "make the node affinity a preference", Cost: mayLandElsewhere, Impact: prefersInstead, About: "node affinity", EditSpec: func(spec *v1.PodSpec) bool {
		selector := RequiredAffinity(spec)
		if selector != nil {
			prefer(spec, selector.NodeSelectorTerms...)
			spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = nil
		}
		return selector != nil
	}}
	relax.NeverFirst = len(all) > 0 // Its author has said where it must run.
	if len(all) == 0 {
		relax.Summary = "remove the empty node affinity term"
		relax.Cost = "drops whatever the term was meant to say"
	}
	return append(remedies, relax)
}

const mayLandElsewhere = "lets the pod land on nodes that do not match"

func prefer(spec *v1.PodSpec, terms ...v1.NodeSelectorTerm) {
	spec.Affinity = cmp.Or(spec.Affinity, &v1.Affinity{})
	spec.Affinity.NodeAffinity = cmp.Or(spec.Affinity.NodeAffinity, &v1.NodeAffinity{})
	for _, term := range terms {
		if preferred := &spec.Affinity.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution; len(term.MatchExpressions)+len(term.MatchFields) > 0 {
			*preferred = append(*preferred, v1.PreferredSchedulingTerm{Weight: 100, Preference: term})
		}
	}
}

// isPlatform is true for the labels that say whether an image can run at all.
func isPlatform(key string) bool { return platforms[key] != nil }

// profileMismatch is like AffinityMismatch, for the terms that the scheduler's profile adds.
type profileMismatch AffinityMismatch

var byProfile = unselected(model.ReasonKey{Rule: "addedAffinity"}, "the profile's affinity", "a node that the scheduler's profile allows")

func (m profileMismatch) Detail() string {
	return "the addedAffinity of the scheduler's profile " + m.Terms.describeMiss(m.Node)
}

func (m profileMismatch) explain(b *blockage) obstacle {
	return b.byNearest(profileAffinity, "It needs "+m.Need())
}

// explainNameConflict is for the one way in which the plugin rejects a pod outright: it asks for two node names at once.
func explainNameConflict(in *CycleInput) []Reason {
	terms := model.Map(ParseTerms(RequiredAffinity(&in.Pod.Spec)), func(term NodeTerm) string {
		return prose.Join(slices.DeleteFunc(term, func(e Expression) bool { return !e.OnName }), " and ")
	})
	conflict := *byNodeAffinity
	conflict.code = AffinityConflict
	conflict.brief = "needs two names"
	conflict.detail = fmt.Sprintf("its node affinity needs %s, and a node has only one name", strings.Join(terms, ", or else "))
	return []Reason{&conflict}
}
