package nodes

import (
	"maps"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/state"
)

// order is how the nodes are sorted.
type order uint8

const (
	// byFit is by name while no pod is selected.
	byFit order = iota
	byName
	byCPU
	byMemory
	byPods
	orderCount
)

func (o order) next(answered bool) order {
	if o == byFit && !answered {
		return byCPU
	}
	return (o + 1) % orderCount
}

func (o order) describe(a *state.Answer) string {
	if o == byFit && a == nil {
		o = byName
	}
	return [...]string{"best fit first", "by name", "by cpu", "by memory", "by pods"}[o]
}

// sort orders nodes that are sorted by name.
func (o order) sort(nodes []*model.Node, a *state.Answer) {
	var weigh func(*model.Node) float64
	switch {
	case o == byFit && a != nil && len(nodes) == len(a.Verdicts) && slices.Equal(nodes, a.Cluster.Nodes):
		for i := range a.Verdicts {
			nodes[i] = a.Verdicts[i].Node
		}
		return
	case o == byFit && a != nil:
		weigh = func(node *model.Node) float64 { return float64(a.IndexOf(node)) }
	case o == byCPU:
		weigh = func(node *model.Node) float64 { return -node.CPULoad }
	case o == byMemory:
		weigh = func(node *model.Node) float64 { return -node.MemoryLoad }
	case o == byPods:
		weigh = func(node *model.Node) float64 { return -float64(len(node.Pods)) }
	default:
		return
	}
	// The weights are sorted, not the nodes: many nodes share one.
	byWeight := map[float64][]*model.Node{}
	for _, node := range nodes {
		weight := weigh(node)
		byWeight[weight] = append(byWeight[weight], node)
	}
	sorted := nodes[:0]
	for _, weight := range slices.Sorted(maps.Keys(byWeight)) {
		sorted = append(sorted, byWeight[weight]...)
	}
}
