package nodes

import (
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/widget"
)

// density is how much room each node gets.
type density uint8

const (
	automatic density = iota
	cards
	table
	compact
	heatMap
)

func (d density) String() string { return [...]string{"", "cards", "table", "compact", "map"}[d] }

func (d density) next() density { return d%heatMap + 1 }

// The sizes of a cell, any border included.
const (
	narrowestCard, widestCard = 27, 60
	crampedCard               = 5
	ShortestCard              = 7
	// roomyCard is wide enough for a pod's name and its fate.
	roomyCard, usualCard = 38, 14
	narrowestCompact     = 18
	// nameTrimmings is the mark and the score on either side of a name.
	nameTrimmings = 11
)

// fewNodes are worth their cards even if those are cramped.
const fewNodes = 4

// densityFor picks the richest that shows all the nodes at once. It does not look at pods, so that no pod changes the view.
func (g *Grid) densityFor(nodes []*model.Node, area image.Point) density {
	// A table folds its groups only for a few screens of nodes.
	const foldedScreens, mostSparse = 3, 100
	// A map that leaves most of its pane empty says less than a row for each pool does.
	isSparse := 2*len(nodes) <= area.X/heatCell.X*area.Y && len(nodes) <= mostSparse
	if len(nodes) > area.Y*max(foldedScreens, area.X/narrowestCompact) && !isSparse {
		return heatMap
	}
	cell, fits := g.cardCell(area, g.divide(cards, nodes, area))
	if fits && (g.countPlaces(nodes) <= fewNodes || cell.Y >= ShortestCard && cell.X >= roomyCard) {
		return cards
	}
	groups := g.divide(table, nodes, area)
	canFold := len(groups) > 1 && len(groups) < area.Y
	if heightOf(groups, 1, 1) < area.Y || canFold && len(nodes) <= foldedScreens*area.Y {
		return table
	}
	if sections := g.divide(compact, nodes, area); heightOf(sections, max(1, area.X/g.cellOf(compact, area, sections).X), 1) <= area.Y {
		return compact
	}
	if canFold && isSparse {
		return table
	}
	return heatMap
}

// countPlaces adds to some nodes those that a scenario or an autoscaler is likely to bring, so that the others need not make way.
func (g *Grid) countPlaces(nodes []*model.Node) int {
	cluster := g.Env.Cluster
	switch {
	case len(nodes) < len(cluster.Nodes):
		return len(nodes)
	case len(cluster.NodePools) > 0:
		return max(len(nodes), g.Planned, fewNodes)
	default:
		return max(len(nodes), g.Planned)
	}
}

// cellOf is the size of one node.
func (g *Grid) cellOf(d density, area image.Point, sections []section) image.Point {
	longestName := g.Env.Cluster.Names.Longest
	across := func(least, most int) int { return max(1, min(most, area.X/max(1, area.X/least))) }
	switch d {
	case heatMap:
		return heatCell
	case table:
		return image.Pt(max(1, area.X), 1)
	case compact:
		const padding = 3
		whole := longestName + nameTrimmings + padding
		if heightOf(sections, max(1, area.X/whole), 1) <= area.Y {
			return image.Pt(across(whole, max(whole, 36)), 1)
		}
		return image.Pt(across(widget.Clamp(longestName+nameTrimmings, narrowestCompact, 27), 36), 1)
	default:
	}
	if cell, fits := g.cardCell(area, sections); fits {
		return cell
	}
	width := narrowestCard
	if area.X > 3*narrowestCard {
		width = widget.Clamp(longestName+nameTrimmings+widget.PadX, narrowestCard, 36)
	}
	return image.Pt(across(width, widestCard), ShortestCard)
}

// cardCell is the largest card with which all nodes fit, if there is one.
func (g *Grid) cardCell(area image.Point, sections []section) (cell image.Point, fits bool) {
	if len(sections) == 1 {
		sections = []section{{title: sections[0].title, nodes: make([]*model.Node, g.countPlaces(sections[0].nodes))}}
	}
	across := max(1, area.X/narrowestCard)
	if headings, count := heightOf(sections, 1, 0), heightOf(sections, 1, 1)-heightOf(sections, 1, 0); count > 0 && count <= fewNodes && area.X >= narrowestLane {
		// Lanes name more pods than cramped cards do.
		if height := (area.Y - headings) / count; height >= shortestLane && heightOf(sections, across, ShortestCard) > area.Y {
			return image.Pt(area.X, min(height, tallestLane)), true
		}
	}
	if heightOf(sections, across, crampedCard) > area.Y {
		return cell, false
	}
	tallEnough := ShortestCard
	if heightOf(sections, 1, 1) <= fewNodes { // On a stage, every pod is named.
		tallEnough += 2
	}
	// A card is first tall enough, then wide enough for a pod's name and its fate, and then as tall as is useful.
	merits := func(c image.Point, rows int) []int {
		return []int{min(c.Y, tallEnough), min(c.X, roomyCard), min(c.Y, usualCard), -rows, c.X}
	}
	var best []int
	for ; across >= 1; across-- {
		headings := heightOf(sections, across, 0)
		rows := max(1, heightOf(sections, across, 1)-headings)
		candidate := image.Pt(widget.Clamp(area.X/across, 1, widestCard), (area.Y-headings)/rows)
		if area.Y-headings-rows*usualCard >= leastPreview { // The preview makes more of the rest.
			candidate.Y = usualCard
		}
		if candidate.Y >= crampedCard && slices.Compare(merits(candidate, rows), best) > 0 {
			cell = candidate
			best = merits(candidate, rows)
		}
	}
	return cell, best != nil
}
