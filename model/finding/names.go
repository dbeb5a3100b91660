package finding

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// Name is an object's name, after its namespace if it has one.
func Name(object model.Object) string { return strings.TrimPrefix(model.RefOf(object).String(), "/") }

// KindAndName is such as "the DaemonSet kube-system/cilium".
func KindAndName(object model.Object) string {
	return "the " + model.RefOf(object).Kind + " " + Name(object)
}

// Nodes names some nodes by what they share, as people do: "the 11 general nodes". A few that share nothing are listed.
// unnamed is a format for the number of any others.
func Nodes(cluster *model.Cluster, nodes []*model.Node, unnamed string) string {
	count := prose.Number(len(nodes))
	short := func(node *model.Node) string { return cluster.ShortName(node.Name) }
	switch key, value, isPool := SharedLabel(cluster, nodes); {
	case len(nodes) == 1:
		return short(nodes[0])
	case isPool:
		return fmt.Sprintf("the %s %s nodes", count, value)
	case key == v1.LabelTopologyZone:
		return fmt.Sprintf("the %s nodes in zone %s", count, value)
	case key != "":
		return fmt.Sprintf("the %s nodes with %s", count, strings.TrimSuffix(model.ShortKey(key)+"="+value, "="))
	case len(nodes) == len(cluster.Nodes) && len(nodes) > 2:
		return "the " + count + " nodes"
	case len(nodes) <= 3:
		return prose.List(slices.Sorted(slices.Values(model.Map(nodes, short))), 3)
	default:
		return fmt.Sprintf(unnamed, count)
	}
}

// SharedLabel finds a label that all these nodes have, and no other. One that names a pool is preferred.
func SharedLabel(cluster *model.Cluster, nodes []*model.Node) (key, value string, isPool bool) {
	for _, label := range cluster.Labels {
		own, labelled := nodes[0].Labels[label.Key]
		matches := func(node *model.Node) bool {
			other, has := node.Labels[label.Key]
			return has && other == own
		}
		if !labelled || !label.Distinguishes || len(model.Filter(nodes, matches)) < len(nodes) || len(model.Filter(cluster.Nodes, matches)) > len(nodes) {
			continue
		}
		if model.NamesPool(label.Key) && own != "" {
			return label.Key, own, true
		}
		if key == "" {
			key, value = label.Key, own
		}
	}
	return key, value, false
}

// MaxHeadline is the most characters in a headline.
const MaxHeadline = 70

// FirstFitting is for a headline that holds names, which can have any length.
func FirstFitting(headline, shorter string) string {
	if utf8.RuneCountInString(headline) <= MaxHeadline {
		return headline
	}
	return ansi.Truncate(shorter, MaxHeadline, "…")
}
