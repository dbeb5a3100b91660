package ui

import (
	"cmp"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/pages"
	"github.com/whynode-tui/whynode/ui/pods"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

var (
	helpKey = widget.Binding("?", "this help", "?")
	quitKey = widget.Binding("q", "quit; so does :q", "q")
	// These two work even while typing.
	suspendKey   = widget.Binding("ctrl+z", "suspend", "ctrl+z")
	interruptKey = widget.Binding("ctrl+c", "quit, even while typing", "ctrl+c")
)

// commands lists every key, in the order of the footer. The first that matches a key press gets it.
func (e *explorer) commands() []screen.Command {
	leave := cmp.Or(screen.If(e.Selection.Stepping, "stop"), screen.If(e.Search.Text != "", "clear search"), screen.If(e.Selection.Placement != nil, "timeline"), screen.If(e.Simulating(), "back to real"))
	fold, canFold := e.grid.Fold, e.grid.CanFold()
	if e.OnPods {
		fold = e.pods.Fold
		canFold = e.pods.CanFold()
	}
	enter := []screen.Command{{Key: screen.Enter, Section: screen.Explain, Hint: e.enterHint(), Run: e.enter}}
	navigation := []screen.Command{
		{Key: screen.Tab, Section: screen.Navigate, Hint: cmp.Or(screen.If(e.OnPods, "nodes"), "pods"), Run: func() { e.OnPods = !e.OnPods && e.Current().Frame() >= screen.WithPods }},
		{Key: screen.Fold, Section: screen.Navigate, Hint: screen.If(canFold, "fold"), Run: fold},
		e.finder.Command(),
		{Key: widget.Binding("c", "copy the name", "c"), Section: screen.More, Run: e.copyName},
	}
	last := []screen.Command{
		{Key: screen.Back, Section: screen.Navigate, Hint: cmp.Or(leave, screen.If(e.Selection.Pod != nil || e.Rollout.Active(), "overview")), Urgent: leave != "", Run: e.back},
		{Key: helpKey, Section: screen.More, Run: e.toggleHelp},
		{Key: quitKey, Section: screen.More, Run: func() { e.Run(tea.Quit) }},
		{Key: suspendKey, Section: screen.More},
		{Key: interruptKey, Section: screen.More},
	}
	for _, motion := range widget.MotionKeys {
		last = append(last, screen.Command{Key: motion.Binding, Section: screen.More, Run: func() { e.move(motion.Motion) }})
	}
	return slices.Concat(enter, e.matchCommands(), pods.Commands(e.Env, e.shownStep), e.grid.Commands(), navigation, e.presenter.Commands(), e.phrase.Commands(), pages.Commands(e.Env), e.contextCommands(), last, e.timeCommands())
}

// shownStep is the one that the pane above the nodes offers while no pod is selected, or nil.
func (e *explorer) shownStep() *model.Remedy {
	if pane, has := e.summary().(interface{ Step() *model.Remedy }); has {
		return pane.Step()
	}
	return nil
}

func (e *explorer) toggleHelp() { e.Toggle(pages.Help(e.Env, e.commands())) }

func (e *explorer) enterHint() string {
	if e.OnPods && e.Overview.ChosenNode != "" {
		return "the node"
	} else if e.OnPods {
		return screen.If(e.Selection.Pod != nil || e.Rollout.Active(), "report")
	}
	return screen.If(e.grid.Node() != "", "open")
}

// activePrompt is the prompt that has the keyboard, or nil.
func (e *explorer) activePrompt() screen.Prompt {
	picker, _ := e.Current().(screen.Prompt)
	for _, active := range []screen.Prompt{picker, e.finder, e.phrase} {
		if active != nil && active.Input().Focused() {
			return active
		}
	}
	return nil
}

func (e *explorer) handleKey(press tea.KeyPressMsg) {
	e.Notice = state.Notice{}
	switch active := e.activePrompt(); {
	case key.Matches(press, interruptKey):
		e.Run(tea.Quit)
	case key.Matches(press, suspendKey):
		e.Run(tea.Suspend)
	case active == nil:
		e.runCommand(press)
	case !active.Key(press):
		e.edit(press)
	}
}

func (e *explorer) runCommand(press tea.KeyPressMsg) {
	commands := e.commands()
	switch i := slices.IndexFunc(commands, func(c screen.Command) bool { return c.Run != nil && key.Matches(press, c.Key) }); {
	case i < 0:
	case commands[i].RealOnly && e.Simulating():
		e.Tell(text.Warn, "That key is for the real cluster. esc goes back to it.")
	default:
		e.Key = press.String()
		commands[i].Run()
	}
}

// edit gives a key or a paste to the prompt that has the keyboard.
func (e *explorer) edit(msg tea.Msg) {
	active := e.activePrompt()
	if active == nil {
		return
	}
	before := active.Input().Value()
	edited, command := active.Input().Update(msg)
	*active.Input() = edited
	e.Run(command)
	if edited.Value() != before {
		active.Edited()
	}
}

func (e *explorer) move(motion widget.Motion) {
	switch {
	case !e.OnPods:
		atLeftEdge := e.Current().Move(motion)
		e.OnPods = atLeftEdge && motion.Columns < 0 && e.Current().Frame() >= screen.WithPods
	case motion.Columns > 0:
		e.OnPods = false
	case motion.Columns == 0:
		e.pods.Move(motion)
	}
}

func (e *explorer) enter() {
	_, onNodePage := e.Current().(*nodes.Page)
	switch {
	case !e.OnPods:
		e.Current().Enter()
	case e.Overview.ChosenNode != "" && e.Current() == e.grid:
		nodes.Open(e.Env, e.Overview.ChosenNode)
	case e.Selection.Pod == nil && e.Current() == e.grid && (e.Rollout.Active() || e.Simulating()):
		e.Open(e.summary().Page())
	case e.Selection.Pod == nil:
		e.pods.Move(widget.Motion{})
	case onNodePage:
		e.CloseAll()
	case e.Current().Frame() == screen.WithPods:
		e.OnPods = false
	default:
		e.Open(e.summary().Page())
	}
}

// back undoes the last thing that narrowed the view.
func (e *explorer) back() {
	page, isSearchable := e.Current().(screen.Searchable)
	switch placement := e.Selection.Placement; {
	case isSearchable && page.ClearSearch():
	case e.Close():
	case e.Selection.Stepping:
		e.StepTo(-1)
	case e.Search.Text != "":
		e.Find("")
	case placement != nil:
		e.ReturnFromPlacement(func() { e.Open(pages.Timeline(e.Env, placement.Number)) })
	case e.Simulating():
		e.StopSimulating()
	case e.WhatIf.Busy():
		e.WhatIf.Cancel()
	case e.Selection.Pod != nil:
		e.Select(nil)
	default:
		e.SelectWorkload(model.Workload{})
	}
}

// handleClick moves the cursor to what was clicked, or opens it if the cursor is there already.
func (e *explorer) handleClick(mouse tea.Mouse) {
	if mouse.Button != tea.MouseLeft {
		return
	}
	e.finder.Input().Blur()
	e.phrase.Input().Blur()
	point := image.Pt(mouse.X, mouse.Y)
	wasOnPods := e.OnPods
	opens := false
	switch {
	case point.In(e.layout.strip):
		e.clickStrip(point.X)
	case point.In(e.layout.pods):
		e.OnPods = true
		opens = e.pods.Click(point.Y - e.layout.pods.Min.Y)
	case point.In(e.layout.main):
		e.OnPods = false
		opens = e.Current().Click(point.Sub(e.layout.main.Min))
	case point.In(e.layout.summary):
		e.clickSummary(point.Sub(e.layout.summary.Min))
	case point.In(e.layout.ticker):
		e.ticker().Click(point.Y - e.layout.ticker.Min.Y)
	}
	if opens && e.OnPods == wasOnPods {
		e.enter()
	}
}

func (e *explorer) clickSummary(point image.Point) {
	if answer, is := e.summary().(pods.Answer); is && answer.ClickFunnel(point, e.layout.summary.Size()) {
		return
	}
	if page := e.summary().Page(); page != nil {
		e.Open(page)
	}
}

func (e *explorer) handleWheel(mouse tea.Mouse) {
	rows := map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[mouse.Button]
	if point := image.Pt(mouse.X, mouse.Y); rows != 0 && (point.In(e.layout.pods) || point.In(e.layout.main)) {
		e.OnPods = point.In(e.layout.pods)
		e.move(widget.Motion{Rows: rows})
	}
}
