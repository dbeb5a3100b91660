package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/ui/text"
)

func newInput(prompt, placeholder string) textinput.Model {
	input := textinput.New()
	input.Prompt, input.Placeholder, input.CharLimit = prompt, placeholder, 4000
	input.KeyMap.Paste.SetEnabled(false) // It would run a clipboard program; the terminal's own paste works.
	input.SetVirtualCursor(false)
	return input
}

// typing returns the prompt that has the keyboard, or nil.
func (e *explorer) typing() *textinput.Model {
	switch {
	case e.screen == pickerScreen:
		return &e.picker.input
	case e.prompt.input.Focused():
		return &e.prompt.input
	case e.finder.input.Focused():
		return &e.finder.input
	default:
		return nil
	}
}

func (e *explorer) handleKey(press tea.KeyPressMsg) {
	e.prompt.notice = notice{}
	move, isMove := motionOf(press)
	switch {
	case key.Matches(press, keys.interrupt):
		e.run(tea.Quit)
	case key.Matches(press, keys.suspend):
		e.run(tea.Suspend)
	case e.typing() == &e.prompt.input:
		e.handlePhraseKey(press)
	case e.typing() != nil:
		e.handleSearchKey(press)
	case key.Matches(press, keys.quit):
		e.run(tea.Quit)
	case isMove:
		e.move(e.focus, move)
	case key.Matches(press, keys.back):
		e.back()
	case key.Matches(press, keys.help):
		e.toggle(helpScreen)
	case key.Matches(press, keys.change):
		e.beginPhrase()
	case e.imagining() && key.Matches(press, keys.rollout, keys.evictions, keys.timeline, keys.pause, keys.next, keys.inspect):
		e.tell(text.Warn, "That key is for the real cluster. esc goes back to it.")
	case key.Matches(press, keys.next, keys.restart, keys.scenarios):
		e.handleDemoKey(press)
	case e.screen != helpScreen:
		e.handleAction(press)
	}
}

func (e *explorer) handleAction(press tea.KeyPressMsg) {
	switch {
	case key.Matches(press, keys.pane) && e.screen.hasSidebar():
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
		e.pickLabel()
	case key.Matches(press, keys.copyFix):
		e.copyFix(0)
	case key.Matches(press, keys.copyNumbered):
		e.copyFix(slices.Index(keys.copyNumbered.Keys(), press.String()))
	case key.Matches(press, keys.rollout):
		e.pickWorkload()
	case key.Matches(press, keys.evictions):
		e.toggle(evictionScreen)
	case key.Matches(press, keys.timeline):
		e.timeline.cursor = 0
		e.toggle(timelineScreen)
	case key.Matches(press, keys.inspect):
		e.inspect()
	case key.Matches(press, keys.namespace):
		e.pickNamespace()
	case key.Matches(press, keys.context):
		e.pickContext()
	case key.Matches(press, keys.logIn):
		e.logIn()
	case key.Matches(press, keys.undo):
		e.undo()
	case key.Matches(press, keys.forecast) && !e.imagining():
		e.beginPhrase()
		if e.demo != nil {
			e.setPhrase(whatIfPrefix)
		}
	case key.Matches(press, keys.forecast):
		e.toggle(forecastScreen)
	case key.Matches(press, keys.lint):
		e.toggle(lintScreen)
	case key.Matches(press, keys.pause):
		e.setPaused(!e.paused())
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

// handleSearchKey is for the prompts that narrow a list: the finder's and the picker's.
func (e *explorer) handleSearchKey(press tea.KeyPressMsg) {
	// Letters, and the keys that move within the text, belong to the prompt.
	move, _ := motionOf(press)
	isMove := press.Text == "" && move.rows != 0
	switch picking := e.screen == pickerScreen; {
	case picking && key.Matches(press, keys.back):
		e.back()
	case picking && key.Matches(press, keys.open):
		e.choose()
	case picking && isMove:
		e.move(mainPane, move)
	case key.Matches(press, keys.back):
		e.finder.clear()
		e.stale = true
	case !picking && key.Matches(press, keys.open, keys.pane):
		e.acceptSearch()
	case isMove:
		e.move(sidebarPane, move)
	default:
		e.handleTyping(press)
	}
}

func (e *explorer) handleTyping(msg tea.Msg) {
	input := e.typing()
	if input == nil {
		return
	}
	before := input.Value()
	typed, command := input.Update(msg)
	*input = typed
	e.run(command)
	switch {
	case input.Value() == before:
	case input == &e.prompt.input:
		e.complete()
	case input == &e.picker.input:
		e.picker.cursor, e.stale = 0, true
	default:
		if e.grid.rewind(); !e.finder.active() {
			e.finder.found = matches{}
		}
		e.sidebar.top, e.stale = 0, true
	}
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
	case e.screen == pickerScreen:
		e.picker.move(move, room)
	case e.screen == timelineScreen:
		e.moveInTimeline(move)
	default:
		e.page.scroll(move, room)
	}
	if move.columns < 0 && leftmost && e.screen.hasSidebar() {
		e.focus = sidebarPane
	}
}

func (e *explorer) openCursor() {
	switch {
	case e.screen == timelineScreen:
		e.openEvent(e.timeline.at)
	case e.focus == sidebarPane && e.screen == gridScreen && e.selection.pod == nil && e.following.active():
		e.open(rolloutScreen)
	case e.focus == sidebarPane && e.screen == gridScreen && e.selection.pod == nil && e.imagining():
		e.open(forecastScreen)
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
