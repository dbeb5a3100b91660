package widget

import (
	"charm.land/lipgloss/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/whynode-tui/whynode/ui/text"
)

// Box is a border with text set into its four corners.
type Box struct {
	Title, Badge, FootLeft, FootRight text.Line
	// Focused is shown by the border's weight as well as its colour.
	Focused bool
	Tone    text.Tone
}

// The cells that a box takes from its content.
const (
	PadX = 4
	PadY = 2
)

// Draw returns exactly height lines of exactly width.
func (b Box) Draw(body []text.Line, width, height int) []text.Line {
	if width < PadX+2 || height < PadY {
		return Fill(nil, width, height)
	}
	border, tone := lipgloss.RoundedBorder(), b.Tone
	if tone == text.Plain {
		tone = text.Faint
	}
	if b.Focused {
		border = lipgloss.ThickBorder()
		tone = text.Accent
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
	lines := []text.Line{edge(border.TopLeft, border.Top, border.TopRight, b.Title, b.Badge)}
	left, right := tone.Of(border.Left+" "), tone.Of(" "+border.Right)
	for _, line := range Fill(body, width-PadX, height-PadY) {
		lines = append(lines, text.Join(left, line, right))
	}
	return append(lines, edge(border.BottomLeft, border.Bottom, border.BottomRight, b.FootLeft, b.FootRight))
}

// Fill cuts or pads lines to exactly this size.
func Fill(lines []text.Line, width, height int) []text.Line {
	filled := make([]text.Line, max(0, height))
	for i := range filled {
		if i < len(lines) {
			filled[i] = lines[i]
		}
		filled[i] = filled[i].Fit(width)
	}
	return filled
}

// Dotted separates the parts of a status line.
func Dotted(parts ...text.Line) text.Line { return text.JoinWith(text.Faint.Of(" · "), parts...) }

// DottedWithin is dotted, less as many of the last parts as do not fit.
func DottedWithin(width int, parts ...text.Line) text.Line {
	for len(parts) > 1 && Dotted(parts...).Width() > width {
		parts = parts[:len(parts)-1]
	}
	return Dotted(parts...)
}

// Overflow keeps the lines that fit in rows, and counts the rest at the end of the last.
func Overflow(lines []text.Line, width, rows int) []text.Line {
	rows = max(1, rows)
	if len(lines) <= rows {
		return lines
	}
	hidden := len(lines) - rows
	return append(lines[:rows-1:rows-1], text.Apart(lines[rows-1], text.FirstFitting(width-lines[rows-1].Width()-1, text.Muted.F("+%d more", hidden), text.Muted.F("+%d", hidden)), width))
}

// Beyond says how much is scrolled out of sight.
func Beyond(above, below int) text.Line {
	part := func(arrow string, count int) text.Line {
		if count <= 0 {
			return nil
		}
		return text.Muted.F("%s %s", arrow, message.NewPrinter(language.English).Sprint(count))
	}
	return text.JoinWith(text.Space(1), part("↑", above), part("↓", below))
}

// Part is a titled part of a page, after a blank line.
func Part(title string, lines []text.Line) []text.Line {
	if len(lines) == 0 {
		lines = []text.Line{text.Muted.Of("  none")}
	}
	return append([]text.Line{nil, text.Strong.Of(title)}, lines...)
}
