package view

import (
	"cmp"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
)

// replaceCustom keeps up the lists of NodePools and of nodes to come, which are short.
func (b *Builder) replaceCustom(object model.Object, exists bool) {
	switch kind, _ := model.KindOf(object); kind {
	case model.NodePools:
		b.next.NodePools = withNamed(b.next.NodePools, autoscale.Summarize(object), exists, func(pool model.NodePool) string { return pool.Name })
	case model.NodeClaims:
		claim := autoscale.ReadClaim(object)
		b.next.Coming = withNamed(b.next.Coming, claim.ComingNode, exists && claim.IsComing(), func(node model.ComingNode) string { return node.Name })
	}
}

// withNamed gives a copy of a sorted list, with an item in place of that of the same name, or with neither.
func withNamed[T any](items []T, item T, isWanted bool, nameOf func(T) string) []T {
	others := model.Filter(items, func(other T) bool { return nameOf(other) != nameOf(item) })
	if !isWanted {
		return others
	}
	at, _ := slices.BinarySearchFunc(others, nameOf(item), func(other T, name string) int { return cmp.Compare(nameOf(other), name) })
	return slices.Insert(others, at, item)
}
