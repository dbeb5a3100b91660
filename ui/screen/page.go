package screen

import (
	"image"

	"charm.land/bubbles/v2/key"

	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Page is text that scrolls. A screen embeds it, and calls Write from its Arrange.
type Page struct {
	Base
	title text.Line
	lines []text.Line
	top   int
}

// NewPage is an empty page.
func NewPage(env *Env) Page { return Page{Base: Base{Env: env}} }

// Write gives the page its text. The width that it passes on keeps prose readable on a wide terminal.
func (p *Page) Write(size image.Point, write func(width int) (title text.Line, lines []text.Line)) {
	const widest = 130
	p.Size = size
	p.title, p.lines = write(min(size.X-widget.PadX, widest))
	p.Move(widget.Motion{})
}

func (p *Page) Move(motion widget.Motion) bool {
	height := p.Size.Y - widget.PadY
	p.top = motion.From(p.top, min(len(p.lines), len(p.lines)-height+1), height-1)
	return true
}

func (p *Page) Draw() []text.Line {
	below := len(p.lines) - p.top - (p.Size.Y - widget.PadY)
	return widget.Box{Title: p.title, FootRight: widget.Beyond(p.top, below), Focused: !p.Env.OnPods}.Draw(p.lines[p.top:], p.Size.X, p.Size.Y)
}

func (p *Page) Hints() []key.Binding {
	switch {
	case p.Env.Current().Frame() == Alone:
		return []key.Binding{widget.As(UpDown, "scroll")}
	case p.Env.OnPods:
		return []key.Binding{widget.As(UpDown, "select pod"), widget.As(Tab, "page")}
	default:
		return []key.Binding{widget.As(UpDown, "scroll"), widget.As(Tab, "pods"), widget.As(Inspect, "yaml and events")}
	}
}
