package widget

import "github.com/whynode-tui/whynode/ui/text"

// Reveal returns the first row to draw so that the cursor's row is whole on the
// screen, moving as little as it can, and leaving no gap after the last row.
func Reveal(top, cursor, rows, room int, height func(row int) int) int {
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

// RowAt finds the row drawn at a line, or returns -1.
func RowAt(line, top, rows int, height func(row int) int) int {
	for row := top; row < rows && line >= 0; row++ {
		line -= height(row)
		if line < 0 {
			return row
		}
	}
	return -1
}

// Clamp keeps a value within bounds. If they cross, low wins.
func Clamp(value, low, high int) int { return max(low, min(value, high)) }

// Most is the highest measure of some items, or 0 if none is higher.
func Most[T any](items []T, measure func(T) int) (most int) {
	for _, item := range items {
		most = max(most, measure(item))
	}
	return most
}

// ListRow puts a line of a list after a gutter for the cursor.
func ListRow(line text.Line, underCursor bool, width int) text.Line {
	if underCursor {
		return text.Join(text.Accent.Of("▌"), line.Fit(width-1).In(text.Cursor))
	}
	return text.Join(text.Space(1), line)
}

// List is a cursor among rows of one line each, of which Height are in sight from Top on.
type List struct{ Cursor, Top, Height int }

// Move moves the cursor among count rows, and scrolls as little as keeps it in sight.
func (l *List) Move(motion Motion, count int) {
	l.Cursor = motion.From(l.Cursor, count, l.Height)
	l.Top = Clamp(Clamp(l.Top, l.Cursor-l.Height+1, l.Cursor), 0, count-l.Height)
}

// RowAt is the row that is drawn on a line, or -1.
func (l *List) RowAt(line, count int) int {
	if line < 0 || l.Top+line >= l.End(count) {
		return -1
	}
	return l.Top + line
}

// Click has move take the cursor to the row on a line. It reports whether the cursor was there already.
func (l *List) Click(line, count int, move func(Motion) bool) bool {
	was, row := l.Cursor, l.RowAt(line, count)
	if row >= 0 {
		move(Motion{Rows: row - was})
	}
	return row == was
}

// End is the row after the last that is in sight.
func (l *List) End(count int) int { return Clamp(l.Top+l.Height, min(l.Top, count), count) }
