package ui

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/ui/text"
)

func (e *explorer) View() tea.View {
	view := tea.NewView(e.draw())
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}

func (e *explorer) draw() string {
	if e.size.X < leastWidth || e.size.Y < leastHeight {
		request := text.Plain.F("whynode needs %dx%d. q quits.", leastWidth, leastHeight).Wrap(e.size.X)
		return e.paint(fill(request, e.size.X, e.size.Y))
	}
	rows := make([]text.Line, e.size.Y)
	rows[0], rows[e.size.Y-1] = e.drawHeader(), e.drawFooter()
	put := func(area image.Rectangle, draw func(width, height int) []text.Line) {
		if area.Empty() {
			return
		}
		for i, line := range fill(draw(area.Dx(), area.Dy()), area.Dx(), area.Dy()) {
			rows[area.Min.Y+i] = append(rows[area.Min.Y+i], line...)
		}
	}
	// From left to right.
	put(e.layout.banner, e.drawBanner)
	put(e.layout.caption, e.drawCaption)
	put(e.layout.ticker, e.drawTicker)
	put(e.layout.notices, func(int, int) []text.Line { return e.notices })
	put(e.layout.sidebar, e.drawSidebar)
	put(e.layout.answer, e.drawAnswer)
	put(e.layout.main, e.drawMain)
	return e.paint(rows)
}

func (e *explorer) drawMain(width, height int) []text.Line {
	switch e.screen {
	case gridScreen:
		return e.drawGrid(width, height)
	case matrixScreen:
		return e.drawMatrix(width, height)
	case pickerScreen:
		return e.picker.draw(width, height)
	case timelineScreen:
		return e.drawTimeline(width, height)
	default:
		return e.drawPage(width, height)
	}
}

func (e *explorer) paint(rows []text.Line) string {
	var painted strings.Builder
	painted.Grow(4 * e.size.X * e.size.Y)
	for i, row := range rows {
		if i > 0 {
			painted.WriteByte('\n')
		}
		e.theme.paint(&painted, row)
	}
	if e.options.ASCII {
		return text.ASCII(painted.String())
	}
	return painted.String()
}
