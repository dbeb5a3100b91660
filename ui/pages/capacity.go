package pages

import (
	"context"
	"image"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// reportPage shows what one of the commands prints, and keeps it up with the cluster.
type reportPage struct {
	screen.Page
	title  string
	report state.Report
}

func openReport(env *screen.Env, title string, ask func(context.Context, model.Generation) (report.Layout, error)) {
	if open, is := env.Current().(*reportPage); is && open.title == title {
		env.Close()
		return
	}
	env.CloseAll()
	env.Open(&reportPage{Page: screen.NewPage(env), title: title, report: state.Report{Ask: ask}})
}

func (p *reportPage) Sync()  { p.Env.KeepFresh(&p.report) }
func (p *reportPage) Close() { p.report.Cancel() }

func (p *reportPage) Arrange(size image.Point) {
	p.Write(size, func(width int) (text.Line, []text.Line) { return text.Strong.Of(p.title), p.report.Lines(width) })
}

func totalsCommand(env *screen.Env) screen.Command {
	return screen.Command{Key: widget.Binding("U", "requests, limits and usage", "U"), Section: screen.Nodes, Run: func() {
		backend, names := env.Backend, env.Cluster.Names
		openReport(env, "Requests, limits and usage", func(ctx context.Context, asOf model.Generation) (report.Layout, error) {
			totals, err := backend.Totals(ctx, capacity.TotalsRequest{}, asOf)
			return func(width int) []text.Line { return report.Totals(totals, width, names) }, err
		})
	}}
}

func headroomCommand(env *screen.Env) screen.Command {
	return screen.Command{Key: widget.Binding("H", "how many more replicas fit", "H"), Section: screen.Nodes, Run: func() {
		backend, workload := env.Backend, env.Rollout.Workload
		if env.Selection.Pod != nil {
			workload = model.WorkloadOf(env.Selection.Pod)
		}
		if workload == (model.Workload{}) {
			env.Tell(text.Warn, "Choose a pod or a workload first.")
			return
		}
		openReport(env, "Headroom", func(ctx context.Context, asOf model.Generation) (report.Layout, error) {
			h, err := backend.Headroom(ctx, workload, asOf)
			return func(width int) []text.Line {
				return append(report.Headroom(h, width), report.Notes(h.Notes, width)...)
			}, err
		})
	}}
}

func surviveCommand(env *screen.Env) screen.Command {
	return screen.Command{Key: widget.Binding("V", "which losses it survives", "V"), Section: screen.Nodes, Run: func() {
		backend, names := env.Backend, env.Cluster.Names
		units := append(model.Filter(env.Cluster.Labels, func(label model.LabelKey) bool { return label.Distinguishes }), model.LabelKey{Short: "node"})
		var choices []screen.Choice
		for _, unit := range units {
			for _, request := range []capacity.SurviveRequest{{By: unit.Key}, {By: unit.Key, Drain: true}} {
				title := "Lose each " + unit.Short
				if request.Drain {
					title = "Drain each " + unit.Short
				}
				choices = append(choices, screen.Choice{Label: title, Choose: func() {
					openReport(env, title, func(ctx context.Context, asOf model.Generation) (report.Layout, error) {
						s, err := backend.Survive(ctx, request, asOf)
						return func(width int) []text.Line { return report.Survival(s, width, names) }, err
					})
				}})
			}
		}
		env.Pick("Try each loss in turn", "There is no such label.", func() ([]screen.Choice, int) { return choices, 0 })
	}}
}
