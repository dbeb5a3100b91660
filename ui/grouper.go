package ui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// grouper picks the label that the grid is grouped by.
type grouper struct {
	input textinput.Model
	// choices has one with an empty key, for no grouping.
	choices     []model.LabelKey
	cursor, top int
}

func (g *grouper) begin() {
	g.input.Reset()
	g.input.Focus()
	g.cursor, g.top = 0, 0
}

// narrow lists the labels that hold the typed text. The likeliest next choice comes first.
func (g *grouper) narrow(labels []model.LabelKey, grouped bool, room int) {
	typed := strings.ToLower(strings.TrimSpace(g.input.Value()))
	g.choices = nil
	if grouped && strings.HasPrefix("none", typed) {
		g.choices = []model.LabelKey{{}}
	}
	for _, label := range labels {
		if strings.Contains(strings.ToLower(label.Key), typed) {
			g.choices = append(g.choices, label)
		}
	}
	g.move(motion{}, room)
}

func (g *grouper) move(move motion, room int) {
	g.cursor = move.from(g.cursor, len(g.choices), room)
	g.top = reveal(g.top, g.cursor, len(g.choices), room, oneLine)
}

func (g *grouper) click(line int) bool {
	row := rowAt(line, g.top, len(g.choices), oneLine)
	if row >= 0 {
		g.cursor = row
	}
	return row >= 0
}

func (e *explorer) chooseGroup() {
	if g := &e.grouper; len(g.choices) > 0 {
		e.grid.groupBy, e.grid.top = g.choices[g.cursor].Key, 0
		e.back()
	}
}

func (g *grouper) draw(width, height int) []text.Line {
	const widest = 76
	inner := min(width-boxPadX, widest)
	end := min(len(g.choices), g.top+height-boxPadY)
	var body []text.Line
	if len(g.choices) == 0 {
		body = []text.Line{text.Muted.Of("No node has such a label.")}
	}
	for i := g.top; i < end; i++ {
		line := text.Plain.Of("none").Fit(inner - 1)
		if choice := g.choices[i]; choice.Key != "" {
			line = text.Apart(text.Plain.Of(choice.Key), text.Muted.Of(model.Count(choice.Values, "value")), inner-1)
		}
		if i == g.cursor {
			body = append(body, text.Join(text.Accent.Of("▌"), line.In(text.Cursor)))
		} else {
			body = append(body, text.Join(text.Space(1), line))
		}
	}
	return box{title: text.Strong.Of("Group nodes by"), footRight: beyond(g.top, len(g.choices)-end), focused: true}.draw(body, width, height)
}
