package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of the nodes' labels.
const (
	SelectorUnmatched  model.Code = "node-selector-unmatched"
	AffinityUnmatched  model.Code = "node-affinity-unmatched"
	AffinityEmpty      model.Code = "node-affinity-empty"
	AffinityConflict   model.Code = "node-affinity-conflict"
	TopologyKeyMissing model.Code = "topology-key-missing"
)

// MissingLabel is a label that the pod asks for, beside what the cluster's nodes have.
type MissingLabel struct {
	model.Code
	Key string
	// Wanted has the values that would do, and Present those that nodes have.
	Wanted, Present []string
	// SimilarKey or SimilarValue is set if the pod's looks like a misspelling of it.
	SimilarKey, SimilarValue string
	// Expression is set for a node affinity. It is of the term, among so many Terms, that a node comes nearest to meeting.
	Expression *evidence.Expression
	Terms      int
}

// ConflictingExpressions are those of one node affinity term that can each be met, but not together.
type ConflictingExpressions struct {
	model.Code
	Term  evidence.NodeTerm
	Terms int
}

func (in *causeSearch) missingLabel(code model.Code, key string, wanted ...string) MissingLabel {
	present := sets.New[string]()
	for _, node := range in.d.Cluster.Nodes {
		if value, has := node.Labels[key]; has {
			present.Insert(value)
		}
	}
	c := MissingLabel{Code: code, Key: key, Wanted: wanted, Present: sets.List(present)}
	for _, value := range wanted {
		c.SimilarValue = cmp.Or(c.SimilarValue, model.Intended(value, c.Present))
	}
	for _, label := range in.d.Cluster.Labels {
		if len(present) == 0 && c.SimilarKey == "" && evidence.LooksLike(key, label.Key) {
			c.SimilarKey = label.Key
		}
	}
	return c
}

func (in *causeSearch) nodeAffinityCause(r evidence.AffinityMismatch, nodes []*model.Verdict) model.Cause {
	terms := model.Filter(r.Terms, func(term evidence.NodeTerm) bool { return len(term) > 0 })
	if len(terms) == 0 {
		return AffinityEmpty
	}
	term := slices.MinFunc(terms, func(a, b evidence.NodeTerm) int { return len(a.Unmet(r.Node)) - len(b.Unmet(r.Node)) })
	isMetAmong := func(nodes []*model.Verdict, term evidence.NodeTerm) bool {
		return slices.ContainsFunc(nodes, func(v *model.Verdict) bool { return len(term.Unmet(v.Node.Node)) == 0 })
	}
	for i, e := range term {
		if isMetAmong(model.Pointers(in.d.Verdicts), term[i:i+1]) {
			continue
		}
		c := in.missingLabel(AffinityUnmatched, e.Key)
		if e.Operator == v1.NodeSelectorOpIn {
			c = in.missingLabel(AffinityUnmatched, e.Key, e.Values...)
		}
		c.Expression = &term[i]
		c.Terms = len(terms)
		return c
	}
	// Each expression is met somewhere, so drop all that are not needed to leave no node.
	for i := len(term) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(term), i, i+1); !isMetAmong(nodes, rest) {
			term = rest
		}
	}
	return ConflictingExpressions{AffinityConflict, term, len(terms)}
}

// relabel gives the candidates for a label that the pod asks for. rewrite changes the key and the value where the pod has it.
func (in *causeSearch) relabel(w MissingLabel, v *model.Verdict, rewrite func(spec *v1.PodSpec, key, value string) bool) (candidates []Candidate) {
	use := func(key, value, cost string, impact Impact) {
		candidates = append(candidates, Candidate{
			Summary: "ask for " + strings.TrimSuffix(key+"="+value, "="), Cost: cost, Impact: impact, NeverFirst: impact != correctsTypo,
			Spec: func(spec *v1.PodSpec) bool { return rewrite(spec, key, value) },
		})
	}
	own, labelled := v.Node.Labels[w.Key]
	value := ""
	if len(w.Wanted) > 0 {
		value = w.Wanted[0]
	}
	switch exists := slices.ContainsFunc(w.Wanted, func(wanted string) bool { return slices.Contains(w.Present, wanted) }); {
	case w.SimilarKey != "":
		use(w.SimilarKey, value, harmlessIfMeant, correctsTypo)
	case w.SimilarValue != "" && !exists:
		use(w.Key, w.SimilarValue, harmlessIfMeant, correctsTypo)
	case labelled && !exists && !isPlatform(w.Key):
		use(w.Key, own, fmt.Sprintf("settles for %s in place of %s", own, model.Either(w.Wanted)), takesOtherLabel)
	}
	// The labels under kubernetes.io state facts that a kubelet or a cloud keeps, so a new value would only be a lie.
	// So does a pool's label with a prefix, by which a cloud or an autoscaler knows its own nodes.
	isFact := strings.Contains(w.Key, "kubernetes.io/") || model.NamesPool(w.Key) && strings.Contains(w.Key, "/")
	if w.SimilarKey == "" && w.SimilarValue == "" && !v.Excluded() && !isFact {
		cost := "says of the node what has to be true, for every pod that asks"
		if labelled {
			cost += fmt.Sprintf(", and it stops being %s=%s", w.Key, own)
		}
		candidates = append(candidates, Candidate{
			Summary: fmt.Sprintf("label %s %s=%s", v.Node.Name, w.Key, value), Cost: cost, Impact: labelsNode, NeverFirst: labelled || IsInfrastructure(w.Key),
			Kubectl: []string{"label", "node", v.Node.Name, w.Key + "=" + value, "--overwrite"},
		})
	}
	return candidates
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

// IsInfrastructure is true for the labels that come with a pool, a machine or a component. Where one is missing, so is that.
func IsInfrastructure(key string) bool { return strings.Contains(key, "/") || model.NamesPool(key) }

// isPlatform is true for the labels that say whether an image can run at all.
func isPlatform(key string) bool { return key == v1.LabelOSStable || key == v1.LabelArchStable }

func (in *causeSearch) selectorCandidates(m evidence.SelectorMismatch, v *model.Verdict) []Candidate {
	label := in.missingLabel(SelectorUnmatched, m.Key, m.Value)
	if isPlatform(m.Key) && label.SimilarValue == "" {
		return nil
	}
	drop := func(spec *v1.PodSpec) bool {
		value, had := spec.NodeSelector[m.Key]
		delete(spec.NodeSelector, m.Key)
		return had && value == m.Value
	}
	candidates := in.relabel(label, v, func(spec *v1.PodSpec, key, value string) bool {
		if !drop(spec) {
			return false
		}
		spec.NodeSelector[key] = value
		return true
	})
	if label.SimilarKey != "" { // A preference for a misspelt key would prefer nothing.
		return candidates
	}
	return append(candidates, Candidate{
		Summary: fmt.Sprintf("make %s=%s a preference", m.Key, m.Value), Cost: mayLandElsewhere, Impact: prefersInstead, NeverFirst: true,
		Spec: func(spec *v1.PodSpec) bool {
			prefer(spec, v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: m.Key, Operator: v1.NodeSelectorOpIn, Values: []string{m.Value}}}})
			return drop(spec)
		},
	})
}

func (in *causeSearch) affinityCandidates(m evidence.AffinityMismatch, v *model.Verdict) (candidates []Candidate) {
	required := func(spec *v1.PodSpec) *v1.NodeSelector { return evidence.RequiredNodeAffinity(&v1.Pod{Spec: *spec}) }
	for _, term := range m.Terms {
		unmet := term.Unmet(v.Node.Node)
		if len(unmet) != 1 || unmet[0].OnName || isPlatform(unmet[0].Key) || unmet[0].Operator != v1.NodeSelectorOpIn && unmet[0].Operator != v1.NodeSelectorOpExists {
			continue
		}
		e := unmet[0]
		candidates = append(candidates, in.relabel(in.missingLabel(AffinityUnmatched, e.Key, e.Values...), v, func(spec *v1.PodSpec, key, value string) (found bool) {
			for _, term := range cmp.Or(required(spec), &v1.NodeSelector{}).NodeSelectorTerms {
				for i, r := range term.MatchExpressions {
					if r.Key == e.Key && r.Operator == e.Operator && slices.Equal(r.Values, e.Values) {
						term.MatchExpressions[i].Key, found = key, true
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
	if slices.ContainsFunc(all, func(e evidence.Expression) bool { return isPlatform(e.Key) }) {
		return candidates
	}
	relax := Candidate{Summary: "make the node affinity a preference", Cost: mayLandElsewhere, Impact: prefersInstead, Spec: func(spec *v1.PodSpec) bool {
		selector := required(spec)
		if selector != nil {
			prefer(spec, selector.NodeSelectorTerms...)
			spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = nil
		}
		return selector != nil
	}}
	relax.NeverFirst = len(all) > 0 // Its author has said where it must run.
	if len(all) == 0 {
		relax.Summary, relax.Cost = "remove the empty node affinity term", "drops whatever the term was meant to say"
	}
	return append(candidates, relax)
}
