package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// wish is a label that the pod asks for.
type wish struct {
	key    string
	values []string
}

// offer is what the cluster has in place of a wish that no node meets.
type offer struct {
	// values are those of the wish's key. If there are none, key may be the one that was meant.
	values []string
	key    string
	// meant is the value that the wish looks like a misspelling of.
	meant string
}

func (in *causeSearch) offerFor(w wish) (o offer) {
	values := sets.New[string]()
	for _, node := range in.d.Cluster.Nodes {
		if value, has := node.Labels[w.key]; has {
			values.Insert(value)
		}
	}
	o.values = sets.List(values)
	for _, value := range w.values {
		// Zones, architectures and machine types differ by a letter on purpose.
		if nearest := model.Nearest(value, o.values); !strings.Contains(w.key, "kubernetes.io/") || strings.EqualFold(nearest, value) {
			o.meant = cmp.Or(o.meant, nearest)
		}
	}
	for _, label := range in.d.Cluster.Labels {
		if len(values) == 0 && o.key == "" && isNear(w.key, label.Key) {
			o.key = label.Key
		}
	}
	return o
}

func (o offer) describe(w wish) string {
	switch {
	case o.key != "":
		return fmt.Sprintf("no node has the label %s, but some have %s", w.key, o.key)
	case len(o.values) == 0:
		return "no node has the label " + w.key
	case o.meant != "":
		return fmt.Sprintf("no node has that, but some have %s=%s", w.key, o.meant)
	default:
		return fmt.Sprintf("no node has that: the values of %s are %s", w.key, model.List(o.values, 5))
	}
}

func (m selectorMiss) wish() wish { return wish{m.key, []string{m.want}} }

func (m selectorMiss) root(in *causeSearch, _ []*model.Verdict) []string {
	return []string{fmt.Sprintf("its nodeSelector needs %s=%s", m.key, m.want), in.offerFor(m.wish()).describe(m.wish())}
}

func (n noDomain) root(in *causeSearch, _ []*model.Verdict) []string {
	w := wish{key: n.key}
	return []string{fmt.Sprintf("the topologyKey of %s is %s, and a node without that label is ruled out", n.rule, n.key), in.offerFor(w).describe(w)}
}

func (in *causeSearch) meeting(e expression) (nodes []*model.Verdict) {
	return slices.DeleteFunc(model.Pointers(in.d.Verdicts), func(v *model.Verdict) bool { return len(nodeTerm{e}.unmet(v.Node.Node)) > 0 })
}

func (m affinityMiss) root(in *causeSearch, held []*model.Verdict) []string {
	if len(m.terms) == 0 {
		return plainRoot(m, held[:1])
	}
	// Of several terms, the one that some node comes nearest to meeting.
	term := slices.MinFunc(m.terms, func(a, b nodeTerm) int {
		return cmp.Compare(cmp.Or(len(a.unmet(m.node)), 1<<10), cmp.Or(len(b.unmet(m.node)), 1<<10))
	})
	subject := "its node affinity"
	if len(m.terms) > 1 {
		subject = fmt.Sprintf("no node meets any of its %d node affinity terms, of which the nearest", len(m.terms))
	}
	if len(term) == 0 {
		return []string{"its required node affinity has only an empty term, which matches no node", "a misspelt or misplaced matchExpressions leaves a term like that"}
	}
	for _, e := range term {
		w := wish{e.Key, e.Values}
		switch {
		case len(in.meeting(e)) > 0:
		case e.onName:
			return []string{fmt.Sprintf("%s needs %s, and there is no such node", subject, e)}
		case e.Operator == v1.NodeSelectorOpIn || e.Operator == v1.NodeSelectorOpExists:
			return []string{fmt.Sprintf("%s needs %s", subject, e), in.offerFor(w).describe(w)}
		default:
			return []string{fmt.Sprintf("%s needs %s", subject, e), in.offerFor(wish{key: e.Key}).describe(w)}
		}
	}
	// Each expression is met somewhere, so drop all that are not needed to leave no node.
	for i := len(term) - 1; i >= 0; i-- {
		if rest := slices.Delete(slices.Clone(term), i, i+1); !slices.ContainsFunc(held, func(v *model.Verdict) bool { return len(rest.unmet(v.Node.Node)) == 0 }) {
			term = rest
		}
	}
	if len(term) == 2 && term[0].Key == term[1].Key {
		return []string{fmt.Sprintf("%s needs both %s and %s, which no node can be at once", subject, term[0], term[1]), "the expressions of one term must all hold; alternatives go in one list of values, or in terms of their own"}
	}
	parts := model.Map(term, func(e expression) string { return fmt.Sprintf("%s (%s)", e, listNodes(in.meeting(e))) })
	return []string{fmt.Sprintf("%s needs %s, which can each be met, but not together", subject, model.List(parts, 4))}
}

// relabel gives the remedies for a wish. rewrite changes the key and the value where the pod has it.
func (in *causeSearch) relabel(w wish, v *model.Verdict, rewrite func(spec *v1.PodSpec, key, value string) bool) (remedies []Candidate) {
	o := in.offerFor(w)
	use := func(key, value, cost string, reach Impact) {
		remedies = append(remedies, Candidate{
			Summary: "ask for " + strings.TrimSuffix(key+"="+value, "="), Cost: cost, Impact: reach, Spec: func(spec *v1.PodSpec) bool { return rewrite(spec, key, value) },
		})
	}
	own, labelled := v.Node.Labels[w.key]
	value := ""
	if len(w.values) > 0 {
		value = w.values[0]
	}
	switch exists := slices.ContainsFunc(w.values, func(wanted string) bool { return slices.Contains(o.values, wanted) }); {
	case o.key != "":
		use(o.key, value, harmlessIfMeant, correctsTypo)
	case o.meant != "" && !exists:
		use(w.key, o.meant, harmlessIfMeant, correctsTypo)
	case labelled && !exists && !isPlatform(w.key):
		use(w.key, own, fmt.Sprintf("settles for %s in place of %s", own, model.Either(w.values)), takesOtherLabel)
	}
	// The labels under kubernetes.io state facts that a kubelet or a cloud keeps, so a new value would only be a lie.
	if o.key == "" && o.meant == "" && !v.Excluded() && !strings.Contains(w.key, "kubernetes.io/") {
		cost := "says of the node what has to be true, for every pod that asks"
		if labelled {
			cost += fmt.Sprintf(", and it stops being %s=%s", w.key, own)
		}
		remedies = append(remedies, Candidate{
			Summary: fmt.Sprintf("label %s %s=%s", v.Node.Name, w.key, value), Cost: cost, Impact: labelsNode, Kubectl: []string{"label", "node", v.Node.Name, w.key + "=" + value, "--overwrite"},
		})
	}
	return remedies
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
func isPlatform(key string) bool { return key == v1.LabelOSStable || key == v1.LabelArchStable }

func (m selectorMiss) remedies(in *causeSearch, v *model.Verdict, _ Demand) []Candidate {
	if isPlatform(m.key) && in.offerFor(m.wish()).meant == "" {
		return nil
	}
	drop := func(spec *v1.PodSpec) bool {
		value, had := spec.NodeSelector[m.key]
		delete(spec.NodeSelector, m.key)
		return had && value == m.want
	}
	remedies := in.relabel(m.wish(), v, func(spec *v1.PodSpec, key, value string) bool {
		if !drop(spec) {
			return false
		}
		spec.NodeSelector[key] = value
		return true
	})
	if in.offerFor(m.wish()).key != "" { // A preference for a misspelt key would prefer nothing.
		return remedies
	}
	return append(remedies, Candidate{
		Summary: fmt.Sprintf("make %s=%s a preference", m.key, m.want), Cost: mayLandElsewhere, Impact: prefersInstead,
		Spec: func(spec *v1.PodSpec) bool {
			prefer(spec, v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: m.key, Operator: v1.NodeSelectorOpIn, Values: []string{m.want}}}})
			return drop(spec)
		},
	})
}

func (m affinityMiss) remedies(in *causeSearch, v *model.Verdict, _ Demand) (remedies []Candidate) {
	required := func(spec *v1.PodSpec) *v1.NodeSelector { return requiredNodeAffinity(&v1.Pod{Spec: *spec}) }
	for _, term := range m.terms {
		unmet := term.unmet(v.Node.Node)
		if len(unmet) != 1 || unmet[0].onName || isPlatform(unmet[0].Key) || unmet[0].Operator != v1.NodeSelectorOpIn && unmet[0].Operator != v1.NodeSelectorOpExists {
			continue
		}
		e := unmet[0]
		remedies = append(remedies, in.relabel(wish{e.Key, e.Values}, v, func(spec *v1.PodSpec, key, value string) (found bool) {
			for _, term := range cmp.Or(required(spec), &v1.NodeSelector{}).NodeSelectorTerms {
				for i, r := range term.MatchExpressions {
					if r.Key == e.Key && r.Operator == e.Operator && slices.Equal(r.Values, e.Values) {
						if term.MatchExpressions[i].Key, found = key, true; key == e.Key {
							term.MatchExpressions[i].Values = slices.Concat(r.Values, []string{value})
						}
					}
				}
			}
			return found
		})...)
	}
	all := slices.Concat(m.terms...)
	if slices.ContainsFunc(all, func(e expression) bool { return isPlatform(e.Key) }) {
		return remedies
	}
	relax := Candidate{Summary: "make the node affinity a preference", Cost: mayLandElsewhere, Impact: prefersInstead, Spec: func(spec *v1.PodSpec) bool {
		selector := required(spec)
		if selector != nil {
			prefer(spec, selector.NodeSelectorTerms...)
			spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = nil
		}
		return selector != nil
	}}
	if len(all) == 0 {
		relax.Summary, relax.Cost = "remove the empty node affinity term", "drops whatever the term was meant to say"
	}
	return append(remedies, relax)
}
