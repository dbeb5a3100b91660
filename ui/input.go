package ui

import (
	"image"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

func newInput(prompt, placeholder string) textinput.Model {
	input := textinput.New()
	input.Prompt, input.Placeholder, input.CharLimit = prompt, placeholder, 400
	input.KeyMap.Paste.SetEnabled(false) // It would run a clipboard program; the terminal's own paste works.
	input.SetVirtualCursor(false)
	return input
}

// typing returns the prompt that has the keyboard, or nil.
func (e *explorer) typing() *textinput.Model {
	switch {
	case e.screen == groupScreen:
		return &e.grouper.input
	case e.finder.input.Focused():
		return &e.finder.input
	default:
		return nil
	}
}

func (e *explorer) handleKey(press tea.KeyPressMsg) tea.Cmd {
	move, isMove := motionOf(press)
	switch {
	case key.Matches(press, keys.interrupt):
		return tea.Quit
	case key.Matches(press, keys.suspend):
		return tea.Suspend
	case e.typing() != nil:
		return e.handlePromptKey(press)
	case key.Matches(press, keys.quit):
		return tea.Quit
	case isMove:
		e.move(e.focus, move)
	case key.Matches(press, keys.back):
		e.back()
	case key.Matches(press, keys.help):
		e.toggle(helpScreen)
	case e.screen != helpScreen:
		e.handleAction(press)
	}
	return nil
}

func (e *explorer) handleAction(press tea.KeyPressMsg) {
	switch {
	case key.Matches(press, keys.pane):
		e.focus = mainPane - e.focus
	case key.Matches(press, keys.open):
		e.openCursor()
	case key.Matches(press, keys.expand):
		e.expandSelected()
	case key.Matches(press, keys.matrix):
		if e.screen != matrixScreen {
			e.showGrid()
		}
		e.toggle(matrixScreen)
	case key.Matches(press, keys.find):
		if e.screen != matrixScreen {
			e.showGrid()
		}
		e.focus = sidebarPane
		e.finder.input.Focus()
	case key.Matches(press, keys.group):
		e.showGrid()
		e.open(groupScreen)
		e.grouper.begin()
	case key.Matches(press, keys.sort):
		e.showGrid()
		e.grid.order = e.grid.order.next(e.selection.answer != nil)
		e.grid.rewind()
	case key.Matches(press, keys.density):
		e.showGrid()
		e.grid.chosen = e.grid.density.next()
	}
}

func (e *explorer) toggle(shown screen) {
	if e.screen == shown {
		e.back()
	} else {
		e.open(shown)
	}
}

func (e *explorer) showGrid() {
	for len(e.trail) > 0 {
		e.back()
	}
	e.stale = true
}

func (e *explorer) handlePromptKey(press tea.KeyPressMsg) tea.Cmd {
	// Letters, and the keys that move within the text, belong to the prompt.
	move, _ := motionOf(press)
	isMove := press.Text == "" && move.rows != 0
	switch grouping := e.screen == groupScreen; {
	case grouping && key.Matches(press, keys.back):
		e.back()
	case grouping && key.Matches(press, keys.open):
		e.chooseGroup()
	case grouping && isMove:
		e.move(mainPane, move)
	case key.Matches(press, keys.back):
		e.finder.clear()
		e.stale = true
	case key.Matches(press, keys.open, keys.pane):
		e.acceptSearch()
	case isMove:
		e.move(sidebarPane, move)
	default:
		return e.handleTyping(press)
	}
	return nil
}

func (e *explorer) handleTyping(msg tea.Msg) (command tea.Cmd) {
	if input := e.typing(); input != nil {
		before := input.Value()
		*input, command = input.Update(msg)
		if input.Value() != before {
			e.grid.rewind()
			e.grouper.cursor, e.sidebar.top, e.stale = 0, 0, true
		}
	}
	return command
}

func (e *explorer) move(target pane, move motion) {
	room := e.layout.main.Dy() - boxPadY
	leftmost := true
	switch {
	case target == sidebarPane && move.columns > 0:
		e.focus = mainPane
		return
	case target == sidebarPane:
		if move.columns == 0 {
			e.moveSelection(move)
		}
		return
	case e.screen == gridScreen:
		leftmost = e.grid.move(move)
	case e.screen == matrixScreen:
		leftmost = e.matrix.move(move)
	case e.screen == groupScreen:
		e.grouper.move(move, room)
	default:
		e.page.scroll(move, room)
	}
	if move.columns < 0 && leftmost && e.screen.hasSidebar() {
		e.focus = sidebarPane
	}
}

func (e *explorer) openCursor() {
	switch {
	case e.focus == sidebarPane && e.selection.pod == nil:
		e.moveSelection(motion{})
	case e.focus == sidebarPane && e.screen == podScreen:
		e.focus = mainPane
	case e.focus == sidebarPane && e.screen == nodeScreen:
		e.showGrid()
	case e.focus == sidebarPane:
		e.open(podScreen)
	case e.cursorNode() != "" && (e.screen == gridScreen || e.screen == matrixScreen):
		e.grid.cursor = e.cursorNode()
		e.open(nodeScreen)
	}
}

// cursorNode names the node that enter would open.
func (e *explorer) cursorNode() string {
	if e.screen == matrixScreen {
		return e.matrix.cursorNode()
	}
	return e.grid.cursorNode()
}

// handleClick moves the cursor to what was clicked, or opens it if the cursor is there already.
func (e *explorer) handleClick(mouse tea.Mouse) {
	point := image.Pt(mouse.X, mouse.Y)
	if mouse.Button != tea.MouseLeft {
		return
	}
	e.finder.input.Blur()
	inMain, wasAt, hadFocus := point.Sub(e.layout.main.Min), e.cursorNode(), e.focus
	switch {
	case point.In(e.layout.sidebar):
		e.focus = sidebarPane
		if row := e.sidebar.at(point.Y - e.layout.sidebar.Min.Y - 1); row >= 0 && row == e.sidebar.cursor && hadFocus == sidebarPane {
			e.openCursor()
		} else if row >= 0 {
			e.selectPod(e.sidebar.rows[row].pod)
		}
	case point.In(e.layout.answer) && e.selection.pod != nil:
		e.open(podScreen)
	case !point.In(e.layout.main):
	case e.screen == groupScreen:
		if e.grouper.click(inMain.Y - 1) {
			e.chooseGroup()
		}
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
