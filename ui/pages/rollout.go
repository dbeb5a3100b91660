package pages

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func rolloutCommand(env *screen.Env) screen.Command {
	return screen.Command{Key: widget.Binding("r", "follow a workload's rollout", "r"), Section: screen.Watch, Hint: "rollout", RealOnly: true, Run: func() { pickWorkload(env) }}
}

func pickWorkload(env *screen.Env) {
	cluster, namespace := env.Cluster, env.Namespace
	likeliest := env.Rollout.Workload
	if env.Selection.Pod != nil {
		likeliest = model.WorkloadOf(env.Selection.Pod)
	}
	env.Pick("Follow the rollout of", "No such Deployment, StatefulSet or DaemonSet has pods.", func() ([]screen.Choice, int) {
		all, widest := cluster.Workloads(namespace), 0
		for _, c := range all {
			widest = max(widest, len(c.Workload.Namespace))
		}
		choices := model.Map(all, func(c model.WorkloadSummary) screen.Choice {
			detail := fmt.Sprintf("%s of %s ready", model.Number(c.Ready), model.Number(c.Pods))
			if c.Mixed {
				detail = "rolling out, " + detail
			}
			return screen.Choice{Label: fmt.Sprintf("%-*s  %s", widest, c.Workload.Namespace, c.Workload.Ref()), Detail: detail, Choose: func() {
				env.Select(nil)
				env.SetRollout(c.Workload)
			}}
		})
		return choices, slices.IndexFunc(all, func(c model.WorkloadSummary) bool { return c.Workload == likeliest })
	})
}

func rolloutTone(f *state.Rollout) text.Tone {
	if f.Progress == nil {
		return text.Plain
	}
	return map[model.RolloutState]text.Tone{model.RolledOut: text.Good, model.Rolling: text.Accent, model.Stalled: text.Bad, model.Held: text.Warn}[f.Progress.State]
}

func rolloutTitle(f *state.Rollout) text.Line {
	title := text.Join(text.Strong.Of(f.Workload.Ref()), text.Muted.F(" in %s", f.Workload.Namespace))
	if f.Progress == nil {
		return title
	}
	return widget.Dotted(title, rolloutTone(f).Of(string(f.Progress.State)))
}

// rolloutPage is the followed rollout in full.
type rolloutPage struct{ screen.Page }

func (*rolloutPage) Frame() screen.Frame { return screen.WithPods }

func (p *rolloutPage) Arrange(size image.Point) {
	p.Write(size, func(width int) (text.Line, []text.Line) {
		f := &p.Env.Rollout
		return rolloutTitle(f), append(rolloutLines(f, p.Env.Cluster, width), report.Findings(p.Env.Findings(f.Workload), width)...)
	})
}

type rolloutSummary struct{ env *screen.Env }

func (s rolloutSummary) Applies() bool         { return s.env.Rollout.Active() }
func (rolloutSummary) Arrange(image.Point) int { return 0 }
func (s rolloutSummary) Page() screen.Screen   { return &rolloutPage{screen.NewPage(s.env)} }

func (s rolloutSummary) Draw(size image.Point) []text.Line {
	env, width, height := s.env, size.X, size.Y
	f, inner, rows := &env.Rollout, width-widget.PadX, height-widget.PadY
	frame := widget.Box{Title: rolloutTitle(f), Tone: rolloutTone(f)}
	r := f.Progress
	if r == nil {
		return frame.Draw(rolloutLines(f, env.Cluster, inner), width, height)
	}
	if strategy := text.Muted.Of(r.Strategy); frame.Title.Width()+strategy.Width()+3 <= inner {
		frame.Badge = strategy
	}
	progress, cause := revisionLines(r, inner), causeLines(r, inner)
	spreads := model.Map(r.Spreads, func(s model.Spread) text.Line { return spreadLine(s, env.Cluster, inner) })
	body := slices.Concat(progress, spreads, cause)
	if r.State == model.Stalled && len(body) > rows && len(progress) > 0 {
		body = slices.Concat(progress[:1], cause, progress[1:], spreads)
	}
	body = append(body, env.Current().NodeDetails(inner)...)
	if len(body) > rows {
		frame.FootRight = text.Muted.Of("enter for more")
	}
	return frame.Draw(body, width, height)
}

func rolloutLines(f *state.Rollout, cluster *model.Cluster, width int) []text.Line {
	r := f.Progress
	switch {
	case f.Err != nil:
		return text.Bad.Of(model.Sentence(f.Err.Error())).Wrap(width)
	case r == nil:
		return []text.Line{text.Muted.Of("Looking…")}
	}
	lines := slices.Concat(revisionLines(r, width), causeLines(r, width))
	if r.Strategy != "" {
		lines = append(lines, text.Muted.F("Strategy: %s", r.Strategy))
	}
	for _, s := range r.Spreads {
		lines = append(lines, widget.Part("Spread by "+s.Key, spreadTable(s, cluster, width))...)
	}
	return lines
}

func causeLines(r *model.Rollout, width int) (lines []text.Line) {
	if cause := report.RolloutCause(r); cause != "" {
		lines = text.Plain.Of(cause).Wrap(width)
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
		mark, tone := report.StageMark(i == 0, model.Running)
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
				mark, _ := report.StageMark(i == 0, stage)
				counts = append(counts, text.Join(tone.Of(mark), text.Plain.F(" %s %s", model.Number(count), stage)))
			}
		}
		coming := revision.Count(model.Unplaced, model.Starting, model.Unready)
		bar := text.Bar(float64(ready)/float64(whole), float64(coming)/float64(whole), widget.Clamp(width/6, 6, 24), tone, tone)
		lines = append(lines, text.Join(tone.F("%s %s ", mark, age), text.Muted.Of(name(revision)).Fit(nameWidth+1), bar, text.Space(1), widget.Dotted(counts...)))
	}
	return lines
}

func skewOf(s model.Spread) text.Line {
	skew := 0
	for _, domain := range s.Domains {
		skew = max(skew, domain.Count-s.Minimum)
	}
	tone, limit := text.Plain, "max"
	if skew > s.MaxSkew {
		tone = text.Warn
	}
	if !s.Required {
		limit = "prefers"
	}
	return text.Join(tone.F("skew %d", skew), text.Muted.F(" (%s %d)", limit, s.MaxSkew))
}

// spreadLine gives each domain's count and, where it is above the minimum, its skew. The fullest go first if not all fit.
func spreadLine(s model.Spread, cluster *model.Cluster, width int) text.Line {
	label := text.Muted.F("%s ", model.ShortKey(s.Key))
	if s.OneRevision {
		label = text.Muted.F("%s, one revision: ", model.ShortKey(s.Key))
	}
	line := func(domains []model.Domain) text.Line {
		return text.Join(label, skewOf(s), text.Space(2), widget.Dotted(model.Map(domains, func(d model.Domain) text.Line {
			count := text.Join(text.Muted.F("%s ", report.WithoutDomains(cluster, d.Name)), text.Strong.F("%d", d.Count))
			if d.Count == s.Minimum {
				return count
			}
			return text.Join(count, text.Warn.F(" +%d", d.Count-s.Minimum))
		})...))
	}
	if len(s.Domains) < width/4 && line(s.Domains).Width() <= width {
		if s.LeftOut > 0 {
			return widget.DottedWithin(width, line(s.Domains), text.Muted.F("%s not counted", model.Count(s.LeftOut, "node")))
		}
		return line(s.Domains)
	}
	return line(fullestFirst(s.Domains, width/4))
}

func fullestFirst(domains []model.Domain, limit int) []model.Domain {
	sorted := slices.SortedStableFunc(slices.Values(domains), func(a, b model.Domain) int { return cmp.Compare(b.Count, a.Count) })
	return sorted[:min(limit, len(sorted))]
}

func spreadTable(s model.Spread, cluster *model.Cluster, width int) []text.Line {
	const maxDomains = 200
	counted := "old and new pods count together"
	if s.OneRevision {
		counted = "each revision counts by itself; this is the newest that has pods"
	}
	lines := text.Hang(text.Space(2), text.Join(skewOf(s), text.Muted.F(" above a minimum of %d; %s", s.Minimum, counted)), width)
	if s.LeftOut > 0 {
		lines = append(lines, text.Hang(text.Space(2), text.Muted.F("The scheduler leaves out %s, and any pods there, for their taints or labels.", model.Count(s.LeftOut, "node")), width)...)
	}
	domains, nameWidth := fullestFirst(s.Domains, maxDomains), 0
	for _, d := range domains {
		nameWidth = max(nameWidth, min(len(d.Name), width/2))
	}
	for _, d := range domains {
		name := text.Plain.F("  %s", report.NodeName(cluster, d.Name, nameWidth)).Fit(nameWidth + 2)
		lines = append(lines, text.Join(name, text.Strong.Of(model.Count(d.Count, "pod")).Right(10), text.Muted.F("  skew %d", d.Count-s.Minimum)))
	}
	if hidden := len(s.Domains) - len(domains); hidden > 0 {
		lines = append(lines, text.Muted.F("  and %s more", model.Number(hidden)))
	}
	return lines
}
