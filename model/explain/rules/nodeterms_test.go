package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

func TestEachTermIsToldWithOnlyItsUnmetExpressions(t *testing.T) {
	wantDetails(t, func(c *table.Cluster) {
		c.Node("n1").Label("zone=a")
		requiresTerms(c.Pod, term(expression("zone", "In", "a"), expression("gen", "Gt", "3")), term(), term(expression("zone", "NotIn", "a", "b")))
	}, details{"NodeAffinity": {"node affinity is met by none of its terms: term 1 needs gen Gt [3], and the node has no gen label; " +
		"term 2 is empty, so it matches no node; term 3 needs zone NotIn [a, b], and the node has zone=a"}})
}

func TestAnExpressionInBrief(t *testing.T) {
	for want, e := range map[string]v1.NodeSelectorRequirement{
		"zone=a|b":     expression(v1.LabelTopologyZone, "In", "a", "b"),
		"disk≠hdd":     expression("disk", "NotIn", "hdd"),
		"gen>3":        expression("gen", "Gt", "3"),
		"gen<3":        expression("gen", "Lt", "3"),
		"label gpu":    expression("gpu", "Exists"),
		"no gpu label": expression("gpu", "DoesNotExist"),
	} {
		if got := rules.ParseTerms(table.NodeSelector(e.Key, e.Operator, e.Values...)).Brief(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
