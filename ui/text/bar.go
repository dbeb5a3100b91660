package text

import "slices"

// Bar draws parts of a whole: used solid, then extra hollow, then what is left.
// A part that is not zero gets at least one cell, unless the whole is used.
func Bar(used, extra float64, width int, usedTone, extraTone Tone) Line {
	cells := func(share float64, room int) int {
		if share <= 0 {
			return 0
		}
		return max(0, min(room, max(1, int(min(share, 1)*float64(width)+0.5))))
	}
	solid := width
	if used < 1 {
		solid = cells(used, width-cells(extra, 1))
	}
	hollow := cells(extra, width-solid)
	return Join(usedTone.Repeat("■", solid), extraTone.Repeat("□", hollow), Faint.Repeat("·", width-solid-hollow))
}

// Segment is one part of a stacked bar. Its Fill is one cell, and tells it from its neighbours without colour.
type Segment struct {
	Share float64
	Fill  string
	Tone  Tone
}

// Stack draws segments end to end, in exactly width. One that is not zero gets at least one cell, if there are enough.
func Stack(width int, segments ...Segment) Line {
	cells := make([]int, len(segments))
	used := 0
	sum := 0.0
	for i, segment := range segments {
		if segment.Share > 0 {
			sum += segment.Share
			cells[i] = max(1, int(min(sum, 1)*float64(width)+0.5)-used)
			used += cells[i]
		}
	}
	for ; used > max(0, width); used-- {
		cells[slices.Index(cells, slices.Max(cells))]--
	}
	var bar Line
	for i, segment := range segments {
		bar = append(bar, segment.Tone.Repeat(segment.Fill, cells[i])...)
	}
	return bar.Fit(width)
}
