package presenter

import (
	"cmp"
	"image"
	"regexp"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// slide is the band above the nodes: a step's caption, and under that its commands and its YAML.
func (p *Presenter) slide(number, width int) (caption, commands, rules []text.Line) {
	step := p.step(number)
	if step.Caption != "" {
		caption = text.Plain.Of(step.Caption).Wrap(width - 2)
	}
	for _, command := range p.commandsOf(number) {
		prompt := " $ "
		if command.ByHand != "" {
			prompt = " By hand: "
		}
		commands = append(commands, text.Hang(text.Muted.Of(prompt), text.Strong.Of(cmp.Or(command.ByHand, command.Line)), width-1)...)
	}
	return caption, commands, model.Map(step.YAML, yamlLine)
}

// commandsOf is empty for the setup, which nobody has seen played. They are kept, since writing them is too slow for each frame.
func (p *Presenter) commandsOf(number int) []change.Command {
	if p.commands == nil {
		p.commands = append([][]change.Command{nil}, model.Map(p.Scenario.Steps, scenario.Step.Commands)...)
	}
	return p.commands[number]
}

var yamlKey = regexp.MustCompile(`[\w./-]+:( |$)`)

func yamlLine(written string) text.Line {
	code, comment, hasComment := strings.Cut(written, "# ")
	line := text.Plain.Of(code)
	for _, at := range yamlKey.FindAllStringIndex(line.String(), -1) {
		line = line.Highlight(at[0], at[1], text.Accent)
	}
	return text.Join(line, text.Muted.Of(screen.If(hasComment, "# "+comment)))
}

// arrange puts the YAML to the right of the commands if there is room, and else below them.
func arrange(commands, rules []text.Line, width int) []text.Line {
	const gap = 2
	left := widget.Most(commands, text.Line.Width) + gap
	if right := widget.Most(rules, text.Line.Width); commands != nil && left+right <= width {
		return text.Beside(commands, max(left, min(width/2, width-right-1)), rules)
	}
	return append(commands, model.Map(rules, func(line text.Line) text.Line { return text.Join(text.Space(len(" $ ")), line) })...)
}

// CaptionHeight suits the tallest step, so that the grid keeps still from step to step.
func (p *Presenter) CaptionHeight(width int) int {
	if p.Player != nil && width != p.measured.X {
		p.measured = image.Pt(width, 0)
		for number := range len(p.Scenario.Steps) + 1 {
			caption, commands, rules := p.slide(number, width)
			p.measured.Y = max(p.measured.Y, len(caption)+len(arrange(commands, rules, width)))
		}
	}
	return p.measured.Y
}

// DrawCaption draws the step that is shown. Its caption is a solid band across the screen, and the last to be cut.
func (p *Presenter) DrawCaption(size image.Point) []text.Line {
	caption, commands, rules := p.slide(p.shown, size.X)
	caption = widget.Overflow(caption, size.X-2, size.Y)
	band := model.Map(caption, func(line text.Line) text.Line { return text.Join(text.Space(1), line).Fit(size.X).In(text.Brand) })
	if len(band) == size.Y {
		return band
	}
	return append(band, widget.Overflow(arrange(commands, rules, size.X), size.X, size.Y-len(band))...)
}

// Position is the step's number for the header. It is nil where there are no steps.
func (p *Presenter) Position() text.Line {
	if !p.HasSteps() {
		return nil
	}
	return text.Accent.F("step %d of %d%s", p.shown, len(p.Scenario.Steps), screen.If(p.Auto, ", auto"))
}
