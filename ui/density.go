package ui

import (
	"image"
	"regexp"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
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
	shortestCard, tallestCard = 7, 11
	crampedCard               = 5
	narrowestCompact          = 18
	// nameTrimmings is the mark and the score on either side of a name.
	nameTrimmings = 11
)

// densityFor keeps the nodes within a few screens.
func densityFor(nodes int, area image.Point) density {
	const screens = 4
	switch {
	case nodes <= screens*max(4, area.X/narrowestCard*(area.Y/shortestCard)):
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
	switch d {
	case heatMap:
		return image.Pt(2, 1)
	case compact:
		return image.Pt(across(clamp(longestName+nameTrimmings, narrowestCompact, 27), 36), 1)
	default:
	}
	heightOf := func(cell image.Point) (height int) {
		columns := max(1, area.X/cell.X)
		for _, s := range sections {
			height += (len(s.nodes)+columns-1)/columns*cell.Y + min(1, len(s.title))
		}
		return height
	}
	for height := tallestCard; height >= shortestCard; height-- {
		for _, width := range []int{38, 31} {
			if cell := image.Pt(across(width, widestCard), height); heightOf(cell) <= area.Y {
				return cell
			}
		}
	}
	// A few nodes that can all be seen at once are worth some of their detail.
	for height := shortestCard; height >= crampedCard; height-- {
		for _, width := range []int{38, 31, narrowestCard} {
			if cell := image.Pt(across(width, widestCard), height); heightOf(cell) <= area.Y {
				return cell
			}
		}
	}
	width := narrowestCard
	if area.X > 3*narrowestCard {
		width = clamp(longestName+nameTrimmings+boxPadX, narrowestCard, 36)
	}
	return image.Pt(across(width, widestCard), shortestCard)
}

// nodeNames shortens names without making them alike.
type nodeNames struct {
	// domain is the ending that all names share, such as .eu-west-1.compute.internal.
	domain  string
	longest int
}

func shortenNames(nodes []*model.Node) (names nodeNames) {
	if len(nodes) == 0 {
		return names
	}
	if dot := strings.IndexByte(nodes[0].Name, '.'); dot > 0 && len(nodes) > 1 {
		names.domain = nodes[0].Name[dot:]
	}
	for _, node := range nodes {
		if !strings.HasSuffix(node.Name, names.domain) {
			names.domain = ""
		}
		names.longest = max(names.longest, len(node.Name))
	}
	names.longest -= len(names.domain)
	return names
}

func (n nodeNames) fit(name string, width int) string {
	if len(name) > width {
		name = strings.TrimSuffix(name, n.domain)
	}
	return text.Elide(name, width)
}

var dottedName = regexp.MustCompile(`[a-z0-9-]+(\.[a-z0-9-]+)+`)

// withShortNames drops from the nodes that some prose names the ending that all of them share.
func withShortNames(prose string, cluster *model.Cluster) string {
	if !dottedName.MatchString(prose) {
		return prose
	}
	domain := shortenNames(cluster.Nodes).domain
	return dottedName.ReplaceAllStringFunc(prose, func(name string) string {
		if cluster.Node(name) == nil {
			return name
		}
		return strings.TrimSuffix(name, domain)
	})
}
