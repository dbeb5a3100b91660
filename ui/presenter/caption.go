package presenter

import (
	"image"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func (p *Presenter) caption(number int) string {
	if number == 0 {
		return p.Scenario.Setup.Caption
	}
	return p.Scenario.Steps[number-1].Caption
}

func wrapCaption(caption string, width int) []text.Line {
	return text.Plain.Of(caption).Wrap(width - 2)
}

// CaptionHeight suits the longest caption, so that the grid keeps still from step to step.
func (p *Presenter) CaptionHeight(width int) (height int) {
	for i := 0; p.Player != nil && i <= len(p.Scenario.Steps); i++ {
		if p.caption(i) != "" {
			height = max(height, len(wrapCaption(p.caption(i), width)))
		}
	}
	return height
}

// DrawCaption draws that of the step last played, as a solid band across the screen.
func (p *Presenter) DrawCaption(size image.Point) []text.Line {
	lines := widget.Overflow(wrapCaption(p.caption(p.played), size.X), size.X-2, size.Y)
	return model.Map(widget.Fill(lines, size.X-1, size.Y), func(line text.Line) text.Line { return text.Join(text.Space(1), line).In(text.Brand) })
}

// Position is the step's number for the header. It is nil where there are no steps.
func (p *Presenter) Position() text.Line {
	if !p.HasSteps() {
		return nil
	}
	return text.Accent.F("step %d of %d%s", p.played, len(p.Scenario.Steps), screen.If(p.Auto, ", auto"))
}
