package pages

import (
	"image"

	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func lintCommand(env *screen.Env) screen.Command {
	return screen.Command{
		Key: widget.Binding("L", "lint the placement rules", "L"), Section: screen.Explain,
		Run: func() { env.Toggle(&lintPage{Page: screen.NewPage(env)}) },
	}
}

// lintPage is the findings for all workloads of the namespace.
type lintPage struct {
	screen.Page
	lint state.Lint
}

func (p *lintPage) Sync()  { p.Env.KeepLinted(&p.lint, lint.In(p.Env.Namespace)) }
func (p *lintPage) Close() { p.lint.Cancel() }

func (p *lintPage) Arrange(size image.Point) {
	p.Write(size, func(width int) (text.Line, []text.Line) {
		lines := text.Muted.Of("Checking…").Wrap(width)
		if p.lint.Err != nil {
			lines = text.Bad.Of(prose.Sentence(p.lint.Err.Error())).Wrap(width)
		} else if p.lint.Result != nil {
			lines = report.Lint(p.lint.Result, width, report.Screen)
		}
		return text.Strong.Of("Lint"), lines
	})
}
