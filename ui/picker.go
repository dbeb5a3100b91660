package ui

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/textinput"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// picker is a list to choose from, which typing narrows.
type picker struct {
	title, empty string
	input        textinput.Model
	all, shown   []choice
	cursor, top  int
	// opened counts the pickers, so that choices that come late go to the right one.
	opened int
}

type choice struct {
	label, detail string
	choose        func()
}

func (e *explorer) pick(title, empty string, choices []choice) {
	e.open(pickerScreen)
	e.picker = picker{title: title, empty: empty, all: choices, input: newInput("> ", "type to narrow the list"), opened: e.picker.opened + 1}
	e.picker.input.Focus()
}

// pickLater opens the list at once, and gets its choices off the UI's path.
func (e *explorer) pickLater(title, empty string, gather func() (choices []choice, cursor int)) {
	e.showGrid()
	e.pick(title, "Looking…", nil)
	opened := e.picker.opened
	e.async(func(context.Context, Backend) func() {
		choices, cursor := gather()
		return func() {
			if p := &e.picker; p.opened == opened {
				if p.all, p.empty, e.stale = choices, empty, true; p.input.Value() == "" {
					p.cursor = cursor
				}
			}
		}
	})
}

// pickLabel offers the labels to group by. The likeliest next choice comes first.
func (e *explorer) pickLabel() {
	groupBy := func(key string) func() { return func() { e.grid.groupBy, e.grid.top = key, 0 } }
	var choices []choice
	if e.grid.groupBy != "" {
		choices = []choice{{label: "none", choose: groupBy("")}}
	}
	for _, label := range e.cluster.Labels {
		choices = append(choices, choice{label.Key, model.Count(label.Values, "value"), groupBy(label.Key)})
	}
	e.pick("Group nodes by", "No node has such a label.", choices)
}

func (p *picker) narrow(room int) {
	typed := strings.ToLower(strings.TrimSpace(p.input.Value()))
	p.shown = nil
	for _, c := range p.all {
		if strings.Contains(strings.ToLower(c.label), typed) {
			p.shown = append(p.shown, c)
		}
	}
	p.move(motion{}, room)
}

func (p *picker) move(move motion, room int) {
	p.cursor = move.from(p.cursor, len(p.shown), room)
	p.top = reveal(p.top, p.cursor, len(p.shown), room, oneLine)
}

func (p *picker) click(line int) bool {
	row := rowAt(line, p.top, len(p.shown), oneLine)
	if row >= 0 {
		p.cursor = row
	}
	return row >= 0
}

func (e *explorer) choose() {
	if p := &e.picker; len(p.shown) > 0 {
		e.back()
		p.shown[p.cursor].choose()
	}
}

func (p *picker) draw(width, height int) []text.Line {
	end := min(len(p.shown), p.top+height-boxPadY)
	var body []text.Line
	if len(p.shown) == 0 {
		body = text.Muted.Of(p.empty).Wrap(width - boxPadX)
	}
	labelWidth := 0
	for _, c := range p.shown[p.top:end] {
		labelWidth = max(labelWidth, text.Plain.Of(c.label).Width())
	}
	for i := p.top; i < end; i++ {
		line := text.Join(text.Plain.Of(p.shown[i].label).Fit(labelWidth+2), text.Muted.Of(p.shown[i].detail))
		body = append(body, listRow(line, i == p.cursor, width-boxPadX))
	}
	return box{title: text.Strong.Of(p.title), footRight: beyond(p.top, len(p.shown)-end), focused: true}.draw(body, width, height)
}

// listRow puts a line of a list after a gutter for the cursor.
func listRow(line text.Line, underCursor bool, width int) text.Line {
	if underCursor {
		return text.Join(text.Accent.Of("▌"), line.Fit(width-1).In(text.Cursor))
	}
	return text.Join(text.Space(1), line)
}
