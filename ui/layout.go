package ui

import "image"

// Below the least size only a request for more room is drawn. From wideWidth up, the sidebar has the full height.
const leastWidth, leastHeight, wideWidth = 40, 12, 110

// layout is where the panes are. One that is not shown is empty.
type layout struct {
	sidebar, answer, main image.Rectangle
}

// arrangePanes divides the rows between the header and the footer.
func arrangePanes(size image.Point, shown screen, focus pane) layout {
	l := layout{main: image.Rect(0, 1, size.X, max(1, size.Y-1))}
	takeTop := func() {
		if shown == gridScreen || shown == matrixScreen {
			l.answer = l.main
			l.answer.Max.Y = l.main.Min.Y + min(max(size.Y/4, 7), 10, l.main.Dy()/2)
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
