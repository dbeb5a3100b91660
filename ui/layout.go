package ui

import (
	"image"

	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Below the least size only a request for more room is drawn. From wideWidth up, the list of pods has the full height.
const leastWidth, leastHeight, wideWidth = 40, 12, 110

// tallHeight is the least at which the caption and the ticker get a border.
const tallHeight = 30

// layout is where the panes are. One that is not shown is empty.
type layout struct {
	banner, caption, pods, summary, main, ticker, notices image.Rectangle
}

// bands is what asks for the full width, above and below the panes.
type bands struct {
	caption, notices int
	banner, ticker   bool
	// summary is the height that the summary needs. It gets it as long as a row of nodes is left.
	summary int
}

// arrangePanes divides the rows between the header and the footer.
func arrangePanes(size image.Point, frame screen.Frame, onPods bool, wanted bands) layout {
	l := layout{main: image.Rect(0, 1, size.X, max(1, size.Y-1))}
	takeBottom := func(rows int) image.Rectangle {
		l.main.Max.Y -= rows
		return image.Rect(0, l.main.Max.Y, size.X, l.main.Max.Y+rows)
	}
	l.notices = takeBottom(wanted.notices)
	if wanted.banner {
		l.banner, l.main.Min.Y = image.Rect(0, 1, size.X, 2), 2
	} else if frame >= screen.WithSummary {
		l.main.Min.Y += wanted.caption
		l.caption = image.Rect(0, 1, size.X, l.main.Min.Y)
	}
	if wanted.ticker && frame == screen.WithTicker {
		l.ticker = takeBottom(tickerHeight(size.Y, wanted.notices))
	}
	takeTop := func() {
		if frame >= screen.WithSummary {
			l.summary = l.main
			l.summary.Max.Y = l.main.Min.Y + max(min(max(size.Y/4, 7), 10, l.main.Dy()/2), min(wanted.summary, l.main.Dy()-nodes.ShortestCard-1))
			l.main.Min.Y = l.summary.Max.Y
		}
	}
	takeLeft := func(width int) {
		l.pods = l.main
		l.pods.Max.X = width
		l.main.Min.X = width
	}
	switch {
	case frame == screen.Alone:
	case size.X >= wideWidth:
		takeLeft(min(size.X/4, 44))
		takeTop()
	case size.X >= 60 && (frame == screen.WithTicker || onPods):
		takeTop()
		takeLeft(26)
	case onPods:
		takeTop()
		takeLeft(size.X)
	default:
		takeTop()
	}
	return l
}

// tickerHeight gives way to the notices, so that the panes above keep still.
func tickerHeight(screenHeight, notices int) int {
	switch {
	case screenHeight >= tallHeight:
		return max(1, min(screenHeight/10, 8)-notices) + widget.PadY
	case screenHeight >= 2*leastHeight:
		return max(0, 1+(screenHeight-2*leastHeight)/2-notices)
	default:
		return 0
	}
}
