package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"

	"github.com/whynode-tui/whynode/ui/text"
)

func hint(binding key.Binding, action string) text.Line {
	return text.Join(text.Accent.Of(binding.Help().Key), text.Muted.F(" %s", action))
}

// drawFooter is the prompt if one is open, else the keys that matter here, as many as fit.
func (e *explorer) drawFooter() text.Line {
	gap := text.Space(2)
	if input := e.typing(); input != nil {
		hints := text.JoinWith(gap, hint(keys.open, "choose"), hint(keys.back, "cancel"))
		if input == &e.prompt.input {
			hints = text.JoinWith(gap, hint(keys.complete, "complete"), hint(keys.back, "cancel"))
		}
		return text.Apart(drawPrompt(input, e.size.X-hints.Width()-2), text.Join(hints, text.Space(1)), e.size.X)
	}
	always := text.Join(text.JoinWith(gap, hint(keys.help, "help"), hint(keys.quit, "quit")), text.Space(1))
	hints := slices.DeleteFunc(e.hints(), func(line text.Line) bool { return line == nil })
	for len(hints) > 0 && text.JoinWith(gap, hints...).Width()+always.Width()+3 > e.size.X {
		hints = hints[:len(hints)-1]
	}
	return text.Apart(text.Join(text.Space(1), text.JoinWith(gap, hints...)), always, e.size.X)
}

func (e *explorer) hints() []text.Line {
	arrows := func(shown, action string) text.Line { return hint(binding(shown, ""), action) }
	when := func(applies bool, line text.Line) text.Line {
		if applies {
			return line
		}
		return nil
	}
	back, inSidebar := hint(keys.back, "back"), e.focus == sidebarPane
	switch e.screen {
	case timelineScreen:
		return []text.Line{back, arrows("↑↓", "move"), hint(keys.open, e.eventAction()), hint(keys.pause, e.pauseAction())}
	case helpScreen, evictionScreen, forecastScreen, lintScreen, objectScreen:
		return []text.Line{back, arrows("↑↓", "scroll")}
	case nodeScreen, podScreen, rolloutScreen:
		if inSidebar {
			return []text.Line{back, arrows("↑↓", "select pod"), hint(keys.pane, "page")}
		}
		return []text.Line{back, arrows("↑↓", "scroll"), hint(keys.pane, "pods"), when(len(e.selection.fixing.Fixes) > 0, hint(keys.copyNumbered, "copy a fix")), hint(keys.inspect, "yaml and events")}
	case matrixScreen:
		return []text.Line{back, arrows("↑↓←→", "move"), hint(keys.open, "open"), hint(keys.pane, "pane"), hint(keys.find, "find")}
	default:
	}
	if e.imagining() {
		return []text.Line{
			hint(keys.forecast, "in full"), hint(keys.change, "and then"), hint(keys.undo, "undo"), hint(keys.back, "back to real"),
			when(inSidebar, arrows("↑↓", "pod")), hint(keys.pane, "pane"), hint(keys.find, "find"), hint(keys.group, "group"), hint(keys.lint, "lint"),
		}
	}
	folded := inSidebar && e.sidebar.cursor >= 0 && e.sidebar.rows[e.sidebar.cursor].group != nil && len(e.sidebar.rows[e.sidebar.cursor].group.Pods) > 1
	return []text.Line{
		when(e.latest.Connection.NeedsLogin, hint(keys.logIn, "log in again")), when(e.paused(), hint(keys.pause, "resume")), when(e.selection.placement != nil, hint(keys.back, "back to now")),
		when(e.finder.active(), hint(keys.back, "clear search")),
		when(e.show.hasNext(), hint(keys.next, "next step")), when(e.show.played > 0 && !e.show.hasNext(), hint(keys.restart, "restart")),
		when(e.demo != nil, hint(keys.scenarios, "scenarios")), when(e.demo != nil, hint(keys.change, "change")),
		when(e.cluster.Evicting > 0, hint(keys.evictions, "evictions")),
		when(inSidebar, arrows("↑↓", "pod")), when(inSidebar, hint(keys.open, "report")), when(inSidebar, hint(keys.pane, "nodes")),
		when(!inSidebar, hint(keys.open, "open")), when(!inSidebar, hint(keys.pane, "pods")),
		hint(keys.find, "find"), when(e.demo == nil, hint(keys.change, "what if")), when(e.selection.pod != nil, hint(keys.matrix, "matrix")),
		hint(keys.rollout, "rollout"), when(e.hasTicker(), hint(keys.timeline, "timeline")), when(e.hasTicker() && !e.paused(), hint(keys.pause, "pause")),
		hint(keys.inspect, "yaml"), hint(keys.lint, "lint"), hint(keys.namespace, "namespace"), when(e.options.Contexts != nil, hint(keys.context, "context")),
		hint(keys.group, "group"), hint(keys.sort, "sort"), hint(keys.density, "density"),
		when(folded, hint(keys.expand, "replicas")), when(e.selection.pod != nil && !e.finder.active(), hint(keys.back, "deselect")),
	}
}

func (e *explorer) pauseAction() string {
	if e.paused() {
		return "resume"
	}
	return "pause"
}

// drawPrompt draws an input as a Line, so that pasted text is made printable like any other.
func drawPrompt(input *textinput.Model, width int) text.Line {
	prompt := text.Accent.F(" %s", input.Prompt)
	typed, at := []rune(input.Value()+" "), input.Position()
	before := text.Elide(string(typed[:at]), width-prompt.Width()-1)
	line := text.Join(prompt, text.Plain.Of(before), text.Cursor.Of(string(typed[at])), text.Plain.Of(string(typed[at+1:])))
	if input.Value() == "" {
		return text.Join(line, text.Muted.Of(input.Placeholder))
	}
	return line
}
