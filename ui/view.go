package ui

import (
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/pages"
	"github.com/whynode-tui/whynode/ui/prompt"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func (e *explorer) View() tea.View { return e.viewOf(e.draw()) }

func (e *explorer) viewOf(content string) tea.View {
	if e.options.ASCII {
		content = text.ASCII(content)
	}
	view := tea.NewView(content)
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}

func (e *explorer) draw() string {
	if e.size.X < leastWidth || e.size.Y < leastHeight {
		request := text.Plain.F("whynode needs %dx%d. q quits.", leastWidth, leastHeight).Wrap(e.size.X)
		return e.theme.Paint(widget.Fill(request, e.size.X, e.size.Y)...)
	}
	rows := make([]text.Line, e.size.Y-1)
	rows[0] = e.drawHeader()
	put := func(area image.Rectangle, draw func() []text.Line) {
		if area.Empty() {
			return
		}
		for i, line := range widget.Fill(draw(), area.Dx(), area.Dy()) {
			rows[area.Min.Y+i] = append(rows[area.Min.Y+i], line...)
		}
	}
	// From left to right.
	put(e.layout.banner, e.drawBanner)
	put(e.layout.caption, func() []text.Line { return e.presenter.DrawCaption(e.layout.caption.Size()) })
	put(e.layout.ticker, e.ticker().Draw)
	put(e.layout.pools, e.drawPools)
	put(e.layout.pods, e.pods.Draw)
	put(e.layout.summary, func() []text.Line { return e.summary().Draw(e.layout.summary.Size()) })
	put(e.layout.main, e.Current().Draw)
	for y, row := range rows {
		if row == nil { // A what-if leaves the rows of the events empty.
			rows[y] = text.Space(e.size.X)
		}
	}
	cover := func(area image.Rectangle, draw func() []text.Line) {
		if !area.Empty() {
			copy(rows[area.Min.Y:], widget.Fill(draw(), area.Dx(), area.Dy()))
		}
	}
	cover(e.layout.notices, func() []text.Line { return e.notices })
	cover(e.layout.strip, e.drawStrip)
	e.concealOthers(rows)
	return e.theme.Paint(rows...) + "\n" + e.drawFooter()
}

// concealOthers is for the sentences that name a pod of another namespace. The lists leave those out themselves.
func (e *explorer) concealOthers(rows []text.Line) {
	if e.Namespace == "" {
		return
	}
	for i := 1; i < len(rows); i++ { // The header has the context, whose name may look like a pod's.
		rows[i] = rows[i].Overwritten(e.Conceal(rows[i].String()))
	}
}

func (e *explorer) ticker() pages.Ticker {
	return pages.Ticker{Env: e.Env, Size: e.layout.ticker.Size()}
}

func (e *explorer) drawPools() []text.Line {
	return nodes.PoolLines(e.Env, e.size.X, e.layout.pools.Dy())
}

func (e *explorer) drawBanner() []text.Line {
	const label, hints = " WHAT IF  ", "  u undo  esc back to real "
	phrases := strings.Join(e.WhatIf.Labels(), ", then ")
	room := e.size.X - len(label) - len(hints)
	if excess := ansi.StringWidth(phrases) - room; excess > 0 { // The latest change matters most.
		phrases = ansi.TruncateLeft(phrases, excess+1, "…")
	}
	return []text.Line{text.Join(text.Plain.Of(label), text.Plain.Of(phrases).Fit(room), text.Plain.Of(hints)).Fit(e.size.X).In(text.Banner)}
}

func (e *explorer) writeNotices() (lines []text.Line) {
	width := e.size.X - 1
	if notice := e.Notice; notice.Words != nil && (notice.Until.IsZero() || e.Wall.Before(notice.Until)) {
		lines = text.Hang(text.Space(1), notice.Words, width)
	} else if e.phrase.Input().Focused() {
		lines = []text.Line{text.Join(text.Space(1), e.phrase.Offers(max(0, width-1)))}
	}
	if !e.InPast() { // The progress is that of the present.
		for _, progress := range e.presenter.Progress {
			lines = append(lines, text.Hang(text.Space(1), text.Warn.Of(progress), width)...)
		}
	}
	return lines[:min(len(lines), e.size.Y/4)]
}

// drawFooter is the prompt if one is open, and else the keys that matter here, as many as fit.
func (e *explorer) drawFooter() string {
	active := e.activePrompt()
	always := []key.Binding{widget.As(helpKey, "help"), widget.As(quitKey, "quit")}
	if active == e.phrase {
		always = []key.Binding{widget.As(prompt.CompleteKey, "complete"), widget.As(screen.Back, "cancel")}
	} else if active != nil {
		always = []key.Binding{widget.As(screen.Enter, "choose"), widget.As(screen.Back, "cancel")}
	}
	right := " " + e.theme.Hints(always, e.size.X) + " "
	room := e.size.X - ansi.StringWidth(right)
	if active != nil {
		return e.theme.Paint(widget.DrawInput(active.Input(), room).Fit(room)) + right
	}
	left := e.theme.Paint(e.wayToNow().Cut(room-1)) + " "
	left += e.theme.Hints(e.hints(), room-ansi.StringWidth(left))
	return left + strings.Repeat(" ", room-ansi.StringWidth(left)) + right
}

func (e *explorer) hints() (hints []key.Binding) {
	if e.Current() != e.grid {
		return append([]key.Binding{widget.As(screen.Back, "back")}, e.Current().Hints()...)
	}
	var urgent []key.Binding
	if e.OnPods {
		hints = []key.Binding{widget.As(screen.UpDown, "choose")}
	}
	for _, c := range e.commands() {
		switch {
		case c.Hint == "" || c.RealOnly && e.Simulating():
		case c.Urgent:
			urgent = append(urgent, widget.As(c.Key, c.Hint))
		default:
			hints = append(hints, widget.As(c.Key, c.Hint))
		}
	}
	return append(urgent, hints...)
}
