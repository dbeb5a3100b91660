package ui

import (
	"slices"

	"github.com/whynode-tui/whynode/ui/text"
)

// preview is the page of the cursor's node, in columns, in the room that the grid leaves.
type preview struct {
	title text.Line
	// lines is nil if there is no preview. cut means that the page has more.
	lines []text.Line
	cut   bool
}

func (e *explorer) writePreview() {
	const leastRows, columnWidth, gap = 10, 62, 4
	g := &e.grid
	spare, width := g.room-g.used, e.layout.main.Dx()-boxPadX
	if e.preview = (preview{}); e.screen != gridScreen || spare < leastRows || width < columnWidth || g.cursorNode() == "" {
		return
	}
	count := (width + gap) / (columnWidth + gap)
	width = (width+gap)/count - gap
	title, parts := e.nodeParts(g.cursorNode(), width)
	p := preview{title: title, lines: make([]text.Line, spare-boxPadY)}
	for i, column := range intoColumns(parts, count, len(p.lines)) {
		p.cut = p.cut || len(column) > len(p.lines)
		for y, line := range fill(column, width, len(p.lines)) {
			p.lines[y] = text.Join(p.lines[y], text.Space(min(i, 1)*gap), line)
		}
	}
	e.preview = p
}

// intoColumns deals out whole parts, which each begin with a blank line, as evenly as the height allows.
func intoColumns(parts [][]text.Line, count, height int) [][]text.Line {
	columns, even := [][]text.Line{nil}, min(height, len(slices.Concat(parts...))/count)
	for _, part := range parts {
		switch last := &columns[len(columns)-1]; {
		case len(part) == 0:
		case *last == nil:
			*last = part[1:]
		case len(columns) < count && (len(*last)+len(part)/2 > even || len(*last)+len(part) > height):
			columns = append(columns, part[1:])
		default:
			*last = slices.Concat(*last, part)
		}
	}
	return columns
}

func (e *explorer) drawPreview(width int) []text.Line {
	if e.preview.lines == nil {
		return nil
	}
	frame := box{title: e.preview.title}
	if e.preview.cut && e.focus == mainPane {
		frame.footRight = hint(keys.open, "in full")
	} else if e.preview.cut {
		frame.footRight = text.JoinWith(text.Space(1), hint(keys.pane, "then"), hint(keys.open, "in full"))
	}
	return frame.draw(e.preview.lines, width, len(e.preview.lines)+boxPadY)
}
