package report

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

var emptyAffinity = obstacle{
	headline: "Its node affinity is empty, so it matches no node",
	need:     "a node that meets its node affinity",
	then:     "That has only an empty term, which matches no node, as a misspelt or misplaced matchExpressions leaves it",
}

func (w storyWriter) missingLabel(c diagnose.MissingLabel) obstacle {
	o := obstacle{need: strings.TrimSuffix(c.Key+"="+model.Either(c.Wanted), "=")}
	switch {
	case c.Code == diagnose.TopologyKeyMissing:
		rule := "pod affinity"
		if slices.ContainsFunc(w.Pod.Spec.TopologySpreadConstraints, func(spread v1.TopologySpreadConstraint) bool { return spread.TopologyKey == c.Key }) {
			rule = "spread"
		}
		o.need = fmt.Sprintf("a node with the label %s, which is the topologyKey of its %s", c.Key, rule)
	case c.Expression != nil && c.Expression.OnName:
		return obstacle{headline: "The node that it names does not exist", need: "a node with " + c.Expression.Brief(), then: "There is no such node"}
	case c.Wanted == nil:
		o.need = "a node with " + c.Expression.Brief()
	}
	o.headline = "No node has " + o.need
	if c.Wanted == nil {
		o.headline = "No node meets its node affinity"
	}
	o.need += otherTerms(c.Terms)
	switch {
	case evidence.IsRenamed(c.Key, c.SimilarKey):
		o.headline = firstThatFits("It selects the retired label "+c.Key, "It selects a retired label")
		o.then = "Nodes no longer get that label, but " + c.SimilarKey + " instead"
	case c.SimilarKey != "":
		o.headline = "No node has the label " + c.Key
		o.then = o.headline + ", but some have " + c.SimilarKey
	case len(c.Present) == 0:
		o.headline = "No node has the label " + c.Key
		o.then = o.headline
	case c.SimilarValue != "":
		o.then = fmt.Sprintf("No node has that, but some have %s=%s", c.Key, c.SimilarValue)
	default:
		o.then = "No node has that, only " + model.List(c.Present, 5)
	}
	return o
}

func conflictingExpressions(c diagnose.ConflictingExpressions) obstacle {
	need := model.List(model.Map(c.Term, evidence.Expression.Brief), 4)
	o := obstacle{headline: "No one node has " + need, need: need + otherTerms(c.Terms), then: "Each can be met, but not on one node"}
	if len(c.Term) == 2 && c.Term[0].Key == c.Term[1].Key && c.Term[0].Operator == v1.NodeSelectorOpIn && c.Term[1].Operator == v1.NodeSelectorOpIn &&
		!sets.New(c.Term[0].Values...).HasAny(c.Term[1].Values...) {
		o.then = "No node can be both at once: alternatives go in one list of values, or in terms of their own"
	}
	return o
}

func otherTerms(terms int) string {
	if terms < 2 {
		return ""
	}
	return fmt.Sprintf(" (the nearest of its %d node affinity terms, none of which is met)", terms)
}
