package ui

import (
	"charm.land/lipgloss/v2"

	"github.com/whynode-tui/whynode/ui/text"
)

// box is a border with text set into its four corners.
type box struct {
	title, badge, footLeft, footRight text.Line
	// focused is shown by the border's weight as well as its colour.
	focused bool
	tone    text.Tone
}

// The cells that a box takes from its content.
const boxPadX, boxPadY = 4, 2

// draw returns exactly height lines of exactly width.
func (b box) draw(body []text.Line, width, height int) []text.Line {
	if width < boxPadX+2 || height < boxPadY {
		return fill(nil, width, height)
	}
	border, tone := lipgloss.RoundedBorder(), b.tone
	if tone == text.Plain {
		tone = text.Faint
	}
	if b.focused {
		border, tone = lipgloss.ThickBorder(), text.Accent
	}
	edge := func(start, stroke, end string, left, right text.Line) text.Line {
		inset := func(line text.Line, room int) text.Line {
			if len(line) == 0 || room < 3 {
				return nil
			}
			return text.Join(text.Space(1), line.Cut(room-2), text.Space(1))
		}
		right = inset(right, width-2)
		left = inset(left, width-2-right.Width())
		return text.Join(tone.Of(start), left, tone.Repeat(stroke, width-2-left.Width()-right.Width()), right, tone.Of(end))
	}
	lines := []text.Line{edge(border.TopLeft, border.Top, border.TopRight, b.title, b.badge)}
	left, right := tone.Of(border.Left+" "), tone.Of(" "+border.Right)
	for _, line := range fill(body, width-boxPadX, height-boxPadY) {
		lines = append(lines, text.Join(left, line, right))
	}
	return append(lines, edge(border.BottomLeft, border.Bottom, border.BottomRight, b.footLeft, b.footRight))
}

// fill cuts or pads lines to exactly this size.
func fill(lines []text.Line, width, height int) []text.Line {
	filled := make([]text.Line, max(0, height))
	for i := range filled {
		if i < len(lines) {
			filled[i] = lines[i]
		}
		filled[i] = filled[i].Fit(width)
	}
	return filled
}

// dotted separates the parts of a status line.
func dotted(parts ...text.Line) text.Line { return text.JoinWith(text.Faint.Of(" · "), parts...) }

// dottedWithin is dotted, less as many of the last parts as do not fit.
func dottedWithin(width int, parts ...text.Line) text.Line {
	for len(parts) > 1 && dotted(parts...).Width() > width {
		parts = parts[:len(parts)-1]
	}
	return dotted(parts...)
}
