package lint

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// notes says what could not be checked, and why.
func (index *clusterIndex) notes(targets []*target, ignored []string) []string {
	notes := []string{index.Origin.Caveat}
	if index.Access[model.Pods].State == model.Partial {
		notes = append(notes, "only one namespace is checked, since "+index.Access.Problem(model.Pods))
	}
	inferred := sets.New[string]()
	for _, s := range targets {
		if caveat := s.Caveat(index.Access); caveat != "" && !inferred.Has(s.Kind) {
			notes = append(notes, caveat)
			inferred.Insert(s.Kind)
		}
	}
	for _, kind := range workloadKinds {
		if name := kind.Type().Kind; index.Access.Withholds(kind) && !inferred.Has(name) {
			notes = append(notes, fmt.Sprintf("the cluster's %ss that have no pods are not checked, since %s", name, index.Access.Problem(kind)))
		}
	}
	if problem := index.Access.Problem(model.RuntimeClasses); problem != "" && slices.ContainsFunc(targets, func(s *target) bool { return s.missingRuntime }) {
		notes = append(notes, "workloads that name a RuntimeClass are checked without the nodeSelector and tolerations that it adds, since "+problem)
	}
	notes = append(notes, index.budgetNote(targets, ignored))
	return model.Map(model.Filter(notes, func(note string) bool { return note != "" }), model.Sentence)
}

// budgetNote names the rules that lack the disruption budgets of some target. It is empty if there are none.
func (index *clusterIndex) budgetNote(targets []*target, ignored []string) string {
	if !slices.ContainsFunc(targets, func(s *target) bool { return !index.Access.Covers(model.DisruptionBudgets, s.Namespace) }) {
		return ""
	}
	rules := []string{blockingBudget, missingBudget}
	where := "on the cluster"
	switch access := index.Access[model.DisruptionBudgets]; access.State {
	case model.NotSaved: // lacksBudget runs all the same, and says that it speaks of the files.
		rules = []string{blockingBudget}
	case model.Partial:
		where = "outside " + access.Namespace
	default:
	}
	rules = slices.DeleteFunc(rules, func(id string) bool { return slices.Contains(ignored, id) })
	if len(rules) == 0 {
		return ""
	}
	return fmt.Sprintf("this is not a full check: %s could not be checked %s, since %s", model.List(rules, len(rules)), where, index.Access.Problem(model.DisruptionBudgets))
}
