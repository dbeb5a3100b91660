package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const ellipsis = "…"

// Cut shortens a line that is wider than width, and ends it in an ellipsis.
func (l Line) Cut(width int) Line {
	if l.Width() <= width {
		return l
	}
	var cut Line
	for _, s := range l {
		if s.width >= width {
			if width > 0 {
				cut = append(cut, s.tone.Of(ansi.Truncate(s.text, width-1, "")+ellipsis)...)
			}
			break
		}
		cut = append(cut, s)
		width -= s.width
	}
	return cut
}

// Fit cuts or pads a line to exactly width.
func (l Line) Fit(width int) Line {
	cut := l.Cut(width)
	return Join(cut, Space(width-cut.Width()))
}

// Right pads a line on its left.
func (l Line) Right(width int) Line { return Join(Space(width-l.Width()), l) }

// Apart puts two lines at the two ends of width. The left one gives way.
func Apart(left, right Line, width int) Line {
	if len(right) == 0 {
		return left.Fit(width)
	}
	return Join(left.Fit(width-right.Width()-1), Space(1), right).Fit(width)
}

// Elide shortens a name in its middle, since generated names differ at the end.
func Elide(name string, width int) string {
	name = Printable(name)
	excess := ansi.StringWidth(name) - width
	if excess <= 0 {
		return name
	}
	if width < 3 {
		return ansi.Truncate(name, max(0, width), "")
	}
	head := (width - 1) * 2 / 5
	tail := ansi.TruncateLeft(name, head+excess+1, "")
	if head+1+ansi.StringWidth(tail) > width { // The cut fell inside a wide character.
		tail = ansi.TruncateLeft(name, head+excess+2, "")
	}
	return ansi.Truncate(name, head, "") + ellipsis + tail
}

// Wrap breaks a line at spaces. It breaks a word only if that is wider than width.
func (l Line) Wrap(width int) []Line {
	width = max(width, 2) // Room for the widest character.
	if l.Width() <= width {
		return []Line{l}
	}
	var lines []Line
	var current, gap Line
	for _, s := range l {
		for piece := range strings.SplitAfterSeq(s.text, " ") {
			text, spaced := strings.CutSuffix(piece, " ")
			if word := s.tone.Of(text); word != nil {
				if current != nil && current.Width()+gap.Width()+word.Width() > width {
					lines = append(lines, current)
					current = nil
					gap = nil
				}
				if word.Width() > width {
					parts := strings.Split(ansi.Hardwrap(text, width, true), "\n")
					for _, part := range parts[:len(parts)-1] {
						lines = append(lines, s.tone.Of(part))
					}
					word = s.tone.Of(parts[len(parts)-1])
				}
				current = Join(current, gap, word)
				gap = nil
			}
			if spaced && current != nil {
				gap = append(gap, Space(1)...)
			}
		}
	}
	return append(lines, current)
}

// Hang wraps a body to the right of a label. If that leaves too little room, the body goes below.
func Hang(label, body Line, width int) []Line {
	const leastRoom, shallowIndent = 24, 4
	var lines []Line
	if width-label.Width() < leastRoom && label.Width()+body.Width() > width {
		lines = []Line{label}
		label = Space(shallowIndent)
	}
	for _, line := range body.Wrap(width - label.Width()) {
		lines = append(lines, Join(label, line))
		label = Space(label.Width())
	}
	return lines
}

// FirstFitting picks the first of some wordings that fits, or else the last.
func FirstFitting(width int, wordings ...Line) Line {
	for _, wording := range wordings {
		if wording.Width() <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

// Beside sets two columns side by side. The right one starts after width.
func Beside(left []Line, width int, right []Line) []Line {
	rows := make([]Line, max(len(left), len(right)))
	copy(rows, left)
	for i, line := range right {
		rows[i] = Join(rows[i].Fit(width), line)
	}
	return rows
}
