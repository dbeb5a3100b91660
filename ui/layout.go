package ui

import (
	"cmp"
	"image"

	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Below the least size only a request for more room is drawn. From wideWidth up, the list is beside the summary, and the nodes get the full width.
const leastWidth, leastHeight, wideWidth = 40, 12, 110

// narrowList is the width of the list on a screen that is not wide.
const narrowList = 26

// layout is where the panes are. One that is not shown is empty. The notices and the strip may cover the others.
type layout struct {
	banner, caption, pods, summary, main, pools, ticker, notices, strip image.Rectangle
}

// bands is what asks for the full width, above and below the panes.
type bands struct {
	// These decide where the grid is. None depends on what is selected, or on what has just happened.
	caption, pools int
	// nodes is the height with which all nodes are in sight.
	nodes int
	// hasTime is false for saved files, which have no events and no past.
	hasTime bool
	// isStage means that a scenario's steps are shown on a screen that is not wide. The nodes then get its full width, and the list is shown only while it is browsed.
	isStage bool

	// These only share out the rows around it.
	notices                               int
	isWhatIf, isPast, hasNews, isBrowsing bool
}

// arrangePanes divides the rows between the header and the footer.
func arrangePanes(size image.Point, frame screen.Frame, onPods bool, wanted bands) layout {
	l := layout{main: image.Rect(0, 1, size.X, max(1, size.Y-1))}
	top, bottom := bandHeights(size.Y, wanted)
	onStage := wanted.isStage && frame >= screen.WithSummary
	if onStage && wanted.isBrowsing { // The step's commands make way for the list.
		wanted.caption = min(wanted.caption, 2)
	}
	switch {
	case frame >= screen.WithSummary:
		l.summary = takeTop(&l.main, top)
		if wanted.isWhatIf {
			l.banner = takeTop(&l.summary, 1)
		} else {
			l.caption = takeTop(&l.summary, wanted.caption)
		}
	case wanted.isWhatIf:
		l.banner = takeTop(&l.main, 1)
	}
	rest := l.main
	// A single row has the strip, unless something has just happened. On a stage, the nodes show that.
	hasRoomForStrip := frame == screen.WithTicker && (bottom-wanted.notices > 1 || bottom > wanted.notices && (!wanted.hasNews || wanted.isStage))
	if !wanted.isWhatIf && (wanted.isPast || hasRoomForStrip) {
		l.strip = takeBottom(&rest, 1)
	}
	l.notices = takeBottom(&rest, wanted.notices)
	if frame == screen.WithTicker {
		if band := takeBottom(&l.main, bottom); !wanted.isWhatIf {
			l.ticker = band.Intersect(rest)
		}
		l.pools = takeBottom(&l.main, wanted.pools)
	} else {
		l.main = rest
	}
	switch listWidth, isWide := min(size.X*3/10, 52), size.X >= wideWidth; {
	case frame == screen.Alone:
	case onStage && wanted.isBrowsing:
		l.pods = takeLeft(&l.summary, narrowList)
	case onStage:
	case isWide && frame >= screen.WithSummary:
		l.pods = takeLeft(&l.summary, listWidth)
	case isWide:
		l.pods = takeLeft(&l.main, listWidth)
	case size.X >= 60 && (frame == screen.WithTicker || onPods):
		l.pods = takeLeft(&l.main, narrowList)
	case onPods:
		l.pods = takeLeft(&l.main, size.X)
	}
	return l
}

// bandHeights gives the rows above the grid, for the caption and the summary, and those below, for the events and the strip of time.
// Both give way a little where that brings all nodes into sight.
func bandHeights(screenHeight int, wanted bands) (top, bottom int) {
	const leastSummary = 7
	room := screenHeight - 2 - wanted.pools
	top = max(widget.Clamp(screenHeight/4+4, 11, 20), wanted.caption+leastSummary)
	top = min(top, max(room/2, room-nodes.ShortestCard-1))
	if wanted.hasTime && screenHeight > 3*leastHeight/2 {
		bottom = widget.Clamp((screenHeight-12)/8, 1, 6)
	}
	lacking := wanted.nodes - (room - top - bottom)
	if fromBottom := min(lacking, max(0, bottom-1)); lacking > 0 && lacking <= fromBottom+1 {
		return top - (lacking - fromBottom), bottom - fromBottom
	}
	return top, bottom
}

func takeTop(from *image.Rectangle, rows int) image.Rectangle {
	taken := *from
	taken.Max.Y = from.Min.Y + rows
	from.Min.Y += rows
	return taken
}

func takeBottom(from *image.Rectangle, rows int) image.Rectangle {
	taken := *from
	taken.Min.Y = from.Max.Y - rows
	from.Max.Y -= rows
	return taken
}

func takeLeft(from *image.Rectangle, columns int) image.Rectangle {
	taken := *from
	taken.Max.X = from.Min.X + columns
	from.Min.X += columns
	return taken
}

// plannedNodes counts the nodes that a scenario begins with and adds. It is 0 if it adds none, or if there is no scenario.
func plannedNodes(s *scenario.Scenario) (count int) {
	if s == nil {
		return 0
	}
	for _, step := range s.Steps {
		for _, c := range step.Changes {
			if c.Verb == change.AddNode {
				count = cmp.Or(count, len(s.Nodes)) + c.Count
			}
		}
	}
	return count
}
