package screen

import (
	"reflect"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/state"
)

// Env is all that a screen may reach: the session, and the stack of open screens.
type Env struct {
	*state.Session
	// OnPods means that the keys act on the list of pods, not on the screen beside it.
	OnPods bool
	// Key is the one whose command is being run.
	Key   string
	stack []opened
}

// opened is a screen, with the focus to go back to when it is closed.
type opened struct {
	Screen
	wasOnPods bool
}

// Current is the screen on top.
func (e *Env) Current() Screen { return e.stack[len(e.stack)-1].Screen }

// Screens lists those that are open, from the bottom up.
func (e *Env) Screens() []Screen {
	return model.Map(e.stack, func(o opened) Screen { return o.Screen })
}

// Open puts a screen on top, and gives it the focus.
func (e *Env) Open(next Screen) {
	e.stack = append(e.stack, opened{next, e.OnPods})
	e.OnPods, e.NeedsArrange = false, true
}

// Close takes the top screen away. It reports false for the last one, which stays.
func (e *Env) Close() bool {
	top := e.stack[len(e.stack)-1]
	if len(e.stack) == 1 {
		return false
	}
	top.Close()
	e.stack = e.stack[:len(e.stack)-1]
	e.OnPods = top.wasOnPods
	e.NeedsArrange = true
	return true
}

// CloseAll goes back to the grid.
func (e *Env) CloseAll() {
	for e.Close() {
	}
	e.NeedsArrange = true
}

// Toggle opens a screen, or closes it if one of its type is on top.
func (e *Env) Toggle(next Screen) {
	if reflect.TypeOf(next) == reflect.TypeOf(e.Current()) {
		e.Close()
	} else {
		e.Open(next)
	}
}
