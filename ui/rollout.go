package ui

import (
	"context"
	"fmt"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// following is the workload whose rollout is on the screen, and the latest word on it.
type following struct {
	workload model.Workload
	rollout  *model.Rollout
	err      error
	inquiry
}

func (f *following) active() bool { return f.workload != model.Workload{} }

// follow turns to a workload's rollout, or to none.
func (e *explorer) follow(workload model.Workload) {
	if workload != e.following.workload {
		e.following.withdraw()
		e.following, e.stale = following{workload: workload}, true
	}
}

func (e *explorer) followRollout() {
	f := &e.following
	if workload := f.workload; f.active() && e.selection.placement == nil {
		e.inquire(&f.inquiry, func(ctx context.Context, backend Backend, asOf model.Generation) func() {
			rollout, err := backend.Rollout(ctx, workload, asOf)
			return func() { f.rollout, f.err = rollout, err }
		})
	}
}

func (e *explorer) pickWorkload() {
	cluster, namespace := e.cluster, e.options.Namespace
	likeliest := e.following.workload
	if e.selection.pod != nil {
		likeliest = model.WorkloadOf(e.selection.pod)
	}
	e.pickLater("Follow the rollout of", "No such Deployment, StatefulSet or DaemonSet has pods.", func() ([]choice, int) {
		all, widest := cluster.Workloads(namespace), 0
		for _, c := range all {
			widest = max(widest, len(c.Workload.Namespace))
		}
		choices := model.Map(all, func(c model.WorkloadSummary) choice {
			detail := fmt.Sprintf("%s of %s ready", model.Number(c.Ready), model.Number(c.Pods))
			if c.Mixed {
				detail = "rolling out, " + detail
			}
			return choice{fmt.Sprintf("%-*s  %s", widest, c.Workload.Namespace, c.Workload.Ref()), detail, func() {
				e.selectPod(nil)
				e.follow(c.Workload)
			}}
		})
		return choices, slices.IndexFunc(all, func(c model.WorkloadSummary) bool { return c.Workload == likeliest })
	})
}

func (f *following) tone() text.Tone {
	if f.rollout == nil {
		return text.Plain
	}
	return map[model.RolloutState]text.Tone{model.RolledOut: text.Good, model.Rolling: text.Accent, model.Stalled: text.Bad, model.Held: text.Warn}[f.rollout.State]
}

func (f *following) title() text.Line {
	title := text.Join(text.Strong.Of(f.workload.Ref()), text.Muted.F(" in %s", f.workload.Namespace))
	if f.rollout == nil {
		return title
	}
	return dotted(title, f.tone().Of(string(f.rollout.State)))
}

func (e *explorer) drawRollout(width, height int) []text.Line {
	f, inner, rows := &e.following, width-boxPadX, height-boxPadY
	frame := box{title: f.title(), tone: f.tone()}
	r := f.rollout
	if r == nil {
		return frame.draw(f.page(e.cluster, inner), width, height)
	}
	if strategy := text.Muted.Of(r.Strategy); frame.title.Width()+strategy.Width()+3 <= inner {
		frame.badge = strategy
	}
	progress, cause := revisionLines(r, inner), causeLines(r, inner)
	spreads := model.Map(r.Spreads, func(s model.Spread) text.Line { return spreadLine(s, e.cluster, inner) })
	body := slices.Concat(progress, spreads, cause)
	if r.State == model.Stalled && len(body) > rows && len(progress) > 0 {
		body = slices.Concat(progress[:1], cause, progress[1:], spreads)
	}
	if body = append(body, e.cursorDetails(inner)...); len(body) > rows {
		frame.footRight = text.Muted.Of("enter for more")
	}
	return frame.draw(body, width, height)
}

func (f *following) page(cluster *model.Cluster, width int) []text.Line {
	r := f.rollout
	switch {
	case f.err != nil:
		return text.Bad.Of(model.Sentence(f.err.Error())).Wrap(width)
	case r == nil:
		return []text.Line{text.Muted.Of("Looking…")}
	}
	lines := slices.Concat(revisionLines(r, width), causeLines(r, width))
	if r.Strategy != "" {
		lines = append(lines, text.Muted.F("Strategy: %s", r.Strategy))
	}
	for _, s := range r.Spreads {
		lines = append(lines, part("Spread by "+s.Key, spreadTable(s, cluster, width))...)
	}
	return lines
}

func causeLines(r *model.Rollout, width int) (lines []text.Line) {
	if report.RolloutCause(r) != "" {
		lines = text.Plain.Of(report.RolloutCause(r)).Wrap(width)
	}
	for _, note := range r.Notes {
		lines = append(lines, report.Note(note, width)...)
	}
	return lines
}

// revisionLines gives each revision a bar of its ready and its coming pods, and counts them in words.
func revisionLines(r *model.Rollout, width int) (lines []text.Line) {
	whole, nameWidth := max(1, r.Wanted), 0
	name := func(revision model.Revision) string {
		if revision.Number > 0 {
			return "rev " + model.Number(revision.Number)
		}
		return text.Elide(revision.Hash, 12)
	}
	for _, revision := range r.Revisions {
		whole, nameWidth = max(whole, len(revision.Pods)), max(nameWidth, len(name(revision)))
	}
	for i, revision := range r.Revisions {
		mark, tone := stageMark(i == 0, model.Running)
		age, ready := "old", revision.Count(model.Running)
		counts := []text.Line{text.Plain.F("%s ready", model.Number(ready))}
		if i == 0 && r.Wanted >= 0 {
			counts[0] = text.Plain.F("%s of %s ready", model.Number(ready), model.Number(r.Wanted))
		}
		if i == 0 {
			age = "new"
		}
		for _, stage := range []model.Stage{model.Unplaced, model.Starting, model.Unready, model.Terminating} {
			if count := revision.Count(stage); count > 0 {
				mark, _ := stageMark(i == 0, stage)
				counts = append(counts, text.Join(tone.Of(mark), text.Plain.F(" %s %s", model.Number(count), stage)))
			}
		}
		coming := revision.Count(model.Unplaced, model.Starting, model.Unready)
		bar := text.Bar(float64(ready)/float64(whole), float64(coming)/float64(whole), clamp(width/6, 6, 24), tone, tone)
		lines = append(lines, text.Join(tone.F("%s %s ", mark, age), text.Muted.Of(name(revision)).Fit(nameWidth+1), bar, text.Space(1), dotted(counts...)))
	}
	return lines
}
