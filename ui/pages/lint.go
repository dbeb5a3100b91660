package pages

import (
	"context"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func lintCommand(env *screen.Env) screen.Command {
	return screen.Command{
		Key: widget.Binding("L", "lint the placement rules", "L"), Section: screen.Explain,
		Run: func() { env.Toggle(newLintPage(env)) },
	}
}

// lintPage is the findings for all workloads of the namespace.
type lintPage struct{ reportPage }

func newLintPage(env *screen.Env) *lintPage {
	backend, request := env.Backend, lint.Request{Wanted: lint.In(env.Namespace)}
	ask := func(ctx context.Context, asOf model.Generation) (report.Layout, error) {
		result, err := backend.Lint(ctx, request, asOf)
		return func(width int) []text.Line { return report.Lint(result, width, report.Screen) }, err
	}
	return &lintPage{reportPage{Page: screen.NewPage(env), title: "Lint", report: state.Report{Ask: ask, Waiting: "Checking…"}}}
}
