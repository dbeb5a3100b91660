package nodes

import (
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/state"
)

// arrangement is all that the rows depend on.
type arrangement struct {
	// nodes is the first place in the cluster's list, which is replaced whenever a node changes.
	nodes    **model.Node
	forecast *model.Forecast
	answer   *state.Answer
	// funnelRow is -1 unless the user steps through the answer.
	funnelRow int
	rollout   *model.Rollout
	area      image.Point
	settings  Settings
	find      string
	// searched is the cluster in which the search was last made.
	searched *model.Cluster
}

// gridRow is the heading of a section, or some nodes side by side.
type gridRow struct {
	heading *section
	nodes   []*model.Node
}

// WantedHeight is that of a table with a row for each node, or of the cards or the lanes of a few. A what-if does not change it.
func (g *Grid) WantedHeight(isStage bool) int {
	switch count := max(len(g.Env.Present.Nodes), g.Planned); {
	case count > fewNodes:
		return count + 2
	case isStage:
		return fewNodes*shortestLane + 1
	default:
		return 2*crampedCard + 1
	}
}

func (g *Grid) Arrange(size image.Point) {
	env := g.Env
	g.Size = size
	g.arrivals.note(env.Present)
	wanted := arrangement{
		forecast: env.WhatIf.Forecast, answer: env.Selection.Answer, funnelRow: -1, rollout: env.Rollout.Progress,
		area: image.Pt(size.X, size.Y-1), settings: g.Settings, find: env.Search.Found.Text, searched: env.Search.Found.Cluster,
	}
	if env.Selection.Stepping {
		wanted.funnelRow = env.Selection.FunnelRow
	}
	if len(env.Cluster.Nodes) > 0 {
		wanted.nodes = &env.Cluster.Nodes[0]
	}
	if wanted.funnelRow != g.arranged.funnelRow && g.order == byFit && g.used > g.room {
		g.rewind()
	}
	if wanted != g.arranged {
		g.arranged = wanted
		g.arrangeRows(wanted.area)
	}
	g.keepCursor()
	g.writePreview()
}

func (g *Grid) arrangeRows(area image.Point) {
	nodes := g.sortedNodes()
	g.shown = len(nodes)
	g.density = g.chosen
	if g.chosen == automatic {
		g.density = g.densityFor(nodes, area)
	}
	sections := g.divide(g.density, nodes, area)
	g.cell = g.cellOf(g.density, area, sections)
	across := max(1, area.X/g.cell.X)
	g.room = area.Y - g.headerRows()
	g.share = 1
	g.rows = nil
	if g.Env.Selection.Stepping && g.order == byFit && g.groupBy == "" && (g.density >= compact || heightOf(sections, across, g.cell.Y) > g.room) {
		sections = byStanding(nodes, &g.Env.Selection)
	}
	var importance func(*model.Node) float64
	switch g.density {
	case heatMap:
		importance = g.importance()
		g.share = nodesPerCell(sections, area)
	case table:
		g.foldToFit(sections)
		g.columns = g.tableColumns(sections, area.X)
	default:
	}
	g.used = 0
	for i, s := range sections {
		if s.title != nil {
			sections[i].status = g.statusOf(&sections[i])
			g.rows = append(g.rows, gridRow{heading: &sections[i]})
			g.used++
		}
		if g.density == table {
			s.nodes = s.listed
		}
		for chunk := range slices.Chunk(representatives(s.nodes, g.share, importance), across) {
			g.rows = append(g.rows, gridRow{nodes: chunk})
			g.used += g.cell.Y
		}
	}
}

func (g *Grid) sortedNodes() []*model.Node {
	env := g.Env
	nodes := env.MatchingNodes()
	g.narrowed = nodes != nil
	if !g.narrowed {
		nodes = g.chosenNodes()
	}
	g.order.sort(nodes, env.Selection.Answer)
	switch {
	case g.order == byName && (g.arrivals.last > 0 || env.Simulating()):
		sortByWeight(nodes, g.arrivals.turnOf)
	case g.affectedFirst():
		sortByWeight(nodes, func(node *model.Node) int { return -env.WhatIf.Affected[node.Name] })
	case g.order == byFit && env.Selection.Answer == nil:
		importance := g.importance()
		sortByWeight(nodes, func(node *model.Node) float64 { return -max(1, importance(node)) })
	}
	return nodes
}

func (g *Grid) affectedFirst() bool {
	return g.Env.Simulating() && g.order == byFit && g.Env.Selection.Answer == nil
}

// foldToFit lists as many nodes as there is room for, unless the user has asked for the table. What the user folds or unfolds stays so.
// The nodes that are down get their rows first, then the cordoned ones, and then the groups take turns. Sorted by fit, the best group goes first.
func (g *Grid) foldToFit(sections []section) {
	spare := g.room - len(sections)
	hasRow := map[*model.Node]bool{}
	give := func(nodes []*model.Node) {
		for _, node := range nodes {
			if spare > 0 && !hasRow[node] {
				hasRow[node] = true
				spare--
			}
		}
	}
	inTurn := model.Pointers(sections)
	if g.order == byName {
		slices.SortStableFunc(inTurn, func(a, b *section) int { return len(b.nodes) - len(a.nodes) })
	}
	for _, s := range inTurn {
		s.totals = model.TotalsOf(s.nodes)
	}
	for _, isDown := range []bool{true, false} {
		for _, s := range inTurn {
			give(model.Filter(s.nodes, func(node *model.Node) bool {
				if !node.OutOfService {
					return false
				}
				actual := g.Env.Present.Node(node.Name) // A what-if moves no row.
				return actual != nil && actual.OutOfService && actual.Down == isDown
			}))
		}
	}
	for i := 0; g.order == byName && i < g.room; i++ {
		for _, s := range inTurn {
			if i < len(s.nodes) && !g.folded[s.title.String()] {
				give(s.nodes[i : i+1])
			}
		}
	}
	for _, s := range inTurn {
		switch isFolded, isSet := g.folded[s.title.String()]; {
		case isFolded:
		case isSet || s.title == nil || g.chosen != automatic:
			s.listed = s.nodes
		default:
			give(s.nodes)
			s.listed = model.Filter(s.nodes, func(node *model.Node) bool { return hasRow[node] })
		}
	}
}

// CanFold reports whether the table is on the screen, with groups.
func (g *Grid) CanFold() bool {
	return g.Env.Current() == g && g.density == table && len(g.rows) > 0 && g.rows[0].heading != nil
}

// Fold folds the group that the cursor is in, or unfolds it.
func (g *Grid) Fold() {
	if !g.CanFold() {
		return
	}
	y := g.at.Y
	for g.rows[y].heading == nil {
		y--
	}
	s := g.rows[y].heading
	g.folded[s.title.String()] = len(s.listed) == len(s.nodes)
	g.goTo(0, y, +1)
	g.arranged = arrangement{funnelRow: g.arranged.funnelRow}
	g.Env.NeedsArrange = true
}
