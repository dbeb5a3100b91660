package screen

import (
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Choice is a row of a picker.
type Choice struct {
	Label, Detail string
	Choose        func()
}

// picker is a list to choose from, which typing narrows.
type picker struct {
	Base
	title, empty string
	input        textinput.Model
	all, shown   []Choice
	list         widget.List
}

// Pick opens a picker over the grid at once, and gathers its choices on another goroutine. empty is shown if none matches.
func (e *Env) Pick(title, empty string, gather func() (choices []Choice, cursor int)) {
	p := &picker{Base: Base{Env: e}, title: title, empty: "Looking…", input: widget.NewInput("> ", "type to narrow the list")}
	p.input.Focus()
	e.CloseAll()
	e.Open(p)
	e.Async(func() func() {
		choices, cursor := gather()
		return func() {
			p.all, p.empty, e.NeedsArrange = choices, empty, true
			if p.input.Value() == "" {
				p.list.Cursor = cursor
			}
		}
	})
}

func (p *picker) Arrange(size image.Point) {
	typed := strings.ToLower(strings.TrimSpace(p.input.Value()))
	p.Size, p.list.Height = size, size.Y-widget.PadY
	p.shown = model.Filter(p.all, func(c Choice) bool { return strings.Contains(strings.ToLower(c.Label), typed) })
	p.Move(widget.Motion{})
}

func (p *picker) Move(motion widget.Motion) bool {
	p.list.Move(motion, len(p.shown))
	return false
}

func (p *picker) Click(point image.Point) bool {
	row := p.list.RowAt(point.Y-1, len(p.shown))
	if row >= 0 {
		p.list.Cursor = row
	}
	return row >= 0
}

func (p *picker) Enter() {
	if len(p.shown) > 0 {
		p.Env.Close()
		p.shown[p.list.Cursor].Choose()
	}
}

func (p *picker) Input() *textinput.Model { return &p.input }
func (p *picker) Edited()                 { p.list.Cursor, p.Env.NeedsArrange = 0, true }

func (p *picker) Key(press tea.KeyPressMsg) bool {
	switch motion := widget.MotionOf(press); {
	case key.Matches(press, Back):
		p.Env.Close()
	case key.Matches(press, Enter):
		p.Enter()
	case press.Text == "" && motion.Rows != 0: // Letters, and the keys that move within the text, belong to the input.
		p.Move(motion)
	default:
		return false
	}
	return true
}

func (p *picker) Draw() []text.Line {
	width, end := p.Size.X-widget.PadX, p.list.End(len(p.shown))
	var body []text.Line
	if len(p.shown) == 0 {
		body = text.Muted.Of(p.empty).Wrap(width)
	}
	labelWidth := widget.Most(p.shown[p.list.Top:end], func(c Choice) int { return text.Plain.Of(c.Label).Width() })
	for i := p.list.Top; i < end; i++ {
		line := text.Join(text.Plain.Of(p.shown[i].Label).Fit(labelWidth+2), text.Muted.Of(p.shown[i].Detail))
		body = append(body, widget.ListRow(line, i == p.list.Cursor, width))
	}
	return widget.Box{Title: text.Strong.Of(p.title), FootRight: widget.Beyond(p.list.Top, len(p.shown)-end), Focused: true}.Draw(body, p.Size.X, p.Size.Y)
}
