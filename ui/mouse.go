package ui

import (
	"image"

	tea "charm.land/bubbletea/v2"
)

// handleClick moves the cursor to what was clicked, or opens it if the cursor is there already.
func (e *explorer) handleClick(mouse tea.Mouse) {
	point := image.Pt(mouse.X, mouse.Y)
	if mouse.Button != tea.MouseLeft {
		return
	}
	e.finder.input.Blur()
	e.prompt.input.Blur()
	inMain, wasAt, hadFocus := point.Sub(e.layout.main.Min), e.cursorNode(), e.focus
	switch {
	case point.In(e.layout.sidebar):
		e.focus = sidebarPane
		if row := e.sidebar.at(point.Y - e.layout.sidebar.Min.Y - 1); row >= 0 && row == e.sidebar.cursor && hadFocus == sidebarPane {
			e.openCursor()
		} else if row >= 0 {
			e.selectRow(e.sidebar.rows[row])
		}
	case point.In(e.layout.answer) && e.selection.pod != nil:
		e.open(podScreen)
	case point.In(e.layout.answer) && e.imagining():
		e.open(forecastScreen)
	case point.In(e.layout.answer) && e.following.active():
		e.open(rolloutScreen)
	case point.In(e.layout.answer) && len(e.evictionStatuses.listed) > 0:
		e.open(evictionScreen)
	case point.In(e.layout.ticker):
		e.clickTicker(point.Y - e.layout.ticker.Min.Y)
	case !point.In(e.layout.main):
	case e.screen == pickerScreen:
		if e.picker.click(inMain.Y - 1) {
			e.choose()
		}
	case e.screen == timelineScreen:
		e.clickTimeline(inMain.Y - 1)
	default:
		e.focus = mainPane
		hit := e.screen == gridScreen && e.grid.click(inMain) || e.screen == matrixScreen && e.matrix.click(inMain.Y)
		if hit && hadFocus == mainPane && e.cursorNode() == wasAt {
			e.openCursor()
		}
	}
}

func (e *explorer) handleWheel(mouse tea.Mouse) {
	move := map[tea.MouseButton]motion{tea.MouseWheelUp: {rows: -1}, tea.MouseWheelDown: {rows: 1}}[mouse.Button]
	switch point := image.Pt(mouse.X, mouse.Y); {
	case move == motion{}:
	case point.In(e.layout.sidebar):
		e.focus = sidebarPane
		e.move(sidebarPane, move)
	case point.In(e.layout.main):
		e.focus = mainPane
		e.move(mainPane, move)
	}
}
