package nodes

import (
	"image"

	"github.com/whynode-tui/whynode/ui/widget"
)

// density is how much room each node gets.
type density uint8

const (
	automatic density = iota
	cards
	compact
	heatMap
)

func (d density) String() string { return [...]string{"", "cards", "compact", "map"}[d] }

func (d density) next() density { return d%heatMap + 1 }

// The sizes of a cell, any border included.
const (
	narrowestCard, widestCard = 27, 46
	ShortestCard, tallestCard = 7, 11
	crampedCard               = 5
	narrowestCompact          = 18
	// nameTrimmings is the mark and the score on either side of a name.
	nameTrimmings = 11
)

// densityFor keeps the nodes within a few screens.
func densityFor(nodes int, area image.Point) density {
	const screens = 4
	switch {
	case nodes <= screens*max(4, area.X/narrowestCard*(area.Y/ShortestCard)):
		return cards
	case nodes <= screens*max(1, area.X/narrowestCompact)*area.Y:
		return compact
	default:
		return heatMap
	}
}

// cell is the size of one node. Cards grow as far as they can while all still fit.
func (d density) cell(area image.Point, longestName int, sections []section) image.Point {
	across := func(least, most int) int { return max(1, min(most, area.X/max(1, area.X/least))) }
	fits := func(cell image.Point) bool { return heightOf(sections, max(1, area.X/cell.X), cell.Y) <= area.Y }
	switch d {
	case heatMap:
		return heatCell
	case compact:
		const padding = 3
		if whole := longestName + nameTrimmings + padding; fits(image.Pt(across(whole, whole), 1)) {
			return image.Pt(across(whole, max(whole, 36)), 1)
		}
		return image.Pt(across(widget.Clamp(longestName+nameTrimmings, narrowestCompact, 27), 36), 1)
	default:
	}
	for height := tallestCard; height >= ShortestCard; height-- {
		for _, width := range []int{38, 31} {
			if cell := image.Pt(across(width, widestCard), height); fits(cell) {
				return cell
			}
		}
	}
	// A few nodes that can all be seen at once are worth some of their detail.
	for height := ShortestCard; height >= crampedCard; height-- {
		for _, width := range []int{38, 31, narrowestCard} {
			if cell := image.Pt(across(width, widestCard), height); fits(cell) {
				return cell
			}
		}
	}
	width := narrowestCard
	if area.X > 3*narrowestCard {
		width = widget.Clamp(longestName+nameTrimmings+widget.PadX, narrowestCard, 36)
	}
	return image.Pt(across(width, widestCard), ShortestCard)
}
