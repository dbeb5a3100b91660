package ui

import "image"

// Below the least size only a request for more room is drawn. From wideWidth up, the sidebar has the full height.
const leastWidth, leastHeight, wideWidth = 40, 12, 110

// tallHeight is the least at which the caption and the ticker get a border.
const tallHeight = 30

// layout is where the panes are. One that is not shown is empty.
type layout struct {
	banner, caption, sidebar, answer, main, ticker, notices image.Rectangle
}

// bands is what asks for the full width, above and below the panes.
type bands struct {
	caption, notices int
	banner, ticker   bool
	// answer is the height that the answer needs. It gets it as long as a row of nodes is left.
	answer int
}

// arrangePanes divides the rows between the header and the footer.
func arrangePanes(size image.Point, at place, wanted bands) layout {
	shown, focus := at.screen, at.focus
	l := layout{main: image.Rect(0, 1, size.X, max(1, size.Y-1))}
	takeBottom := func(rows int) image.Rectangle {
		l.main.Max.Y -= rows
		return image.Rect(0, l.main.Max.Y, size.X, l.main.Max.Y+rows)
	}
	l.notices = takeBottom(wanted.notices)
	if wanted.banner {
		l.banner, l.main.Min.Y = image.Rect(0, 1, size.X, 2), 2
	} else if shown == gridScreen || shown == matrixScreen {
		l.main.Min.Y += wanted.caption
		l.caption = image.Rect(0, 1, size.X, l.main.Min.Y)
	}
	if wanted.ticker && shown == gridScreen {
		l.ticker = takeBottom(tickerHeight(size.Y, wanted.notices))
	}
	takeTop := func() {
		if shown == gridScreen || shown == matrixScreen {
			l.answer = l.main
			l.answer.Max.Y = l.main.Min.Y + max(min(max(size.Y/4, 7), 10, l.main.Dy()/2), min(wanted.answer, l.main.Dy()-shortestCard-1))
			l.main.Min.Y = l.answer.Max.Y
		}
	}
	takeLeft := func(width int) {
		l.sidebar = l.main
		l.sidebar.Max.X = width
		l.main.Min.X = width
	}
	switch {
	case !shown.hasSidebar():
	case size.X >= wideWidth:
		takeLeft(min(size.X/4, 44))
		takeTop()
	case size.X >= 60 && (shown == gridScreen || focus == sidebarPane):
		takeTop()
		takeLeft(26)
	case focus == sidebarPane:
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
		return max(1, min(screenHeight/10, 8)-notices) + boxPadY
	case screenHeight >= 2*leastHeight:
		return max(0, 1+(screenHeight-2*leastHeight)/2-notices)
	default:
		return 0
	}
}

// reveal returns the first row to draw so that the cursor's row is whole on the
// screen, moving as little as it can, and leaving no gap after the last row.
func reveal(top, cursor, rows, room int, height func(row int) int) int {
	// firstFitting is the earliest row from which everything up to last fits.
	firstFitting := func(last int) int {
		first, used := last, height(last)
		for first > 0 && used+height(first-1) <= room {
			first--
			used += height(first)
		}
		return first
	}
	if rows == 0 {
		return 0
	}
	if cursor >= 0 {
		top = max(min(top, cursor), firstFitting(cursor))
	}
	return min(top, firstFitting(rows-1))
}

// rowAt finds the row drawn at a line, or returns -1.
func rowAt(line, top, rows int, height func(row int) int) int {
	for row := top; row < rows && line >= 0; row++ {
		if line -= height(row); line < 0 {
			return row
		}
	}
	return -1
}

func clamp(value, low, high int) int { return max(low, min(value, high)) }

// oneLine is the height of each row in a plain list.
func oneLine(int) int { return 1 }
