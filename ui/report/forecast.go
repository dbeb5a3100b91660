package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// mostRows bounds each list of a forecast.
const mostRows = 30

// Outlook is a forecast in one status.
func Outlook(f *model.Forecast) model.Status {
	unsure := slices.ContainsFunc(f.Unplaced, func(p model.Prospect) bool { return p.Decision.Outcome == model.Undecided && !p.WasPending }) ||
		slices.ContainsFunc(f.Workloads, func(p model.Progress) bool { return p.Undecided })
	switch {
	case unsure || f.Partial:
		return model.Unknown
	case len(f.Unplaced) > 0 || len(f.Blocked()) > 0 || slices.ContainsFunc(f.Leaving, func(d model.Departure) bool { return d.Lost }) ||
		slices.ContainsFunc(f.Workloads, func(p model.Progress) bool { return p.Refused || p.Rollout == model.Stalled }):
		return model.Fail
	default:
		return model.Pass
	}
}

func countOf[T any](items []T, holds func(T) bool) (count int) {
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return count
}

// Summary is a forecast in a few short sentences, the worst first.
func Summary(f *model.Forecast) text.Line {
	var parts []text.Line
	say := func(tone text.Tone, count int, one, many string) {
		if count == 1 {
			parts = append(parts, tone.F("1 %s.", one))
		} else if count > 1 {
			parts = append(parts, tone.F("%s %s.", model.Number(count), many))
		}
	}
	if blocked := f.Blocked(); len(blocked) > 0 {
		budgets := sets.New(slices.Concat(model.Map(blocked, func(h model.Holdout) []string { return h.Budgets })...)...)
		parts = append(parts, text.Bad.F("The drain is blocked by the disruption budget %s.", model.List(sets.List(budgets), 2)))
	}
	unsure := countOf(f.Unplaced, func(p model.Prospect) bool { return p.Decision.Outcome == model.Undecided && !p.WasPending })
	still, fitNow := countOf(f.Unplaced, wasPending), countOf(f.Placed, wasPending)
	say(text.Bad, len(f.Unplaced)-still-unsure, "pod is left without a node", "pods are left without a node")
	say(text.Warn, unsure, "pod cannot be decided", "pods cannot be decided")
	say(text.Bad, countOf(f.Leaving, func(d model.Departure) bool { return d.Lost }), "pod is lost", "pods are lost")
	say(text.Bad, countOf(f.Workloads, func(p model.Progress) bool { return p.Rollout == model.Stalled }), "rollout stalls", "rollouts stall")
	say(text.Bad, countOf(f.Workloads, func(p model.Progress) bool { return p.Refused }), "workload has its pods refused", "workloads have their pods refused")
	say(text.Warn, countOf(f.Workloads, func(p model.Progress) bool { return p.Undecided }), "workload cannot be decided", "workloads cannot be decided")
	say(text.Warn, countOf(f.Leaving, func(d model.Departure) bool { return d.Exit == model.ExitPreemption }), "pod is preempted", "pods are preempted")
	say(text.Plain, countOf(f.Leaving, func(d model.Departure) bool { return d.Exit != model.ExitPreemption }), "pod leaves", "pods leave")
	say(text.Plain, len(f.Placed)-fitNow, "new pod gets a node", "new pods get a node")
	say(text.Good, fitNow, "Pending pod now fits", "Pending pods now fit")
	if parts == nil && f.Partial {
		parts = []text.Line{text.Warn.Of("No pod that you may see moves.")}
	} else if parts == nil {
		parts = []text.Line{text.Plain.Of("No pod moves.")}
	}
	say(text.Warn, still, "pod stays Pending", "pods stay Pending")
	return text.JoinWith(text.Space(1), parts...)
}

func wasPending(p model.Prospect) bool { return p.WasPending }

// Forecast lays out all but the summary.
func Forecast(f *model.Forecast, width int) []text.Line {
	var progress, blocked, staying [][]text.Line
	for _, p := range f.Workloads {
		progress = append(progress, Progress(p, width))
	}
	for _, h := range f.Staying {
		if h.Budgets != nil {
			blocked = append(blocked, row(Mark(model.Fail), onNode(h.Pod), h.Detail, width))
		} else {
			staying = append(staying, row(Mark(model.Skipped), onNode(h.Pod), h.Detail, width))
		}
	}
	is := func(wanted bool) func(model.Prospect) bool {
		return func(p model.Prospect) bool { return p.WasPending != wanted }
	}
	return slices.Concat(
		section("Blocking the drain", blocked),
		section("Left without a node", unplacedRows(slices.DeleteFunc(slices.Clone(f.Unplaced), is(false)), width)),
		section("Workloads", progress),
		section("Leaving", DepartureRows(f, width)),
		section("Pending pods that now fit", placedRows(slices.DeleteFunc(slices.Clone(f.Placed), is(true)), width)),
		section("New pods", placedRows(slices.DeleteFunc(slices.Clone(f.Placed), func(p model.Prospect) bool { return p.WasPending || p.Replaces != nil }), width)),
		section("Staying", staying),
		section("Still Pending", unplacedRows(slices.DeleteFunc(slices.Clone(f.Unplaced), is(true)), width)),
		Notes(f.Notes, width),
	)
}

// Notes sets off some notes, after a blank line.
func Notes(notes []string, width int) (lines []text.Line) {
	for i, note := range notes {
		if i == 0 {
			lines = []text.Line{nil}
		}
		lines = append(lines, Note(note, width)...)
	}
	return lines
}

func section(title string, rows [][]text.Line) []text.Line {
	if len(rows) == 0 {
		return nil
	}
	lines := slices.Concat([]text.Line{nil, text.Strong.Of(title)}, slices.Concat(rows[:min(len(rows), mostRows)]...))
	if hidden := len(rows) - mostRows; hidden > 0 {
		lines = append(lines, text.Muted.F("  and %s more; -o json lists them all", model.Number(hidden)))
	}
	return lines
}

// row has its detail on the same line if there is room.
func row(mark, heading text.Line, detail string, width int) []text.Line {
	mark = text.Join(mark, text.Space(1))
	if whole := text.Join(mark, heading, text.Muted.F(": %s", detail)); whole.Width() <= width && detail != "" {
		return []text.Line{whole}
	}
	lines := text.Hang(mark, heading, width)
	if detail != "" {
		lines = append(lines, text.Hang(text.Space(4), text.Muted.Of(detail), width)...)
	}
	return lines
}

func onNode(pod *v1.Pod) text.Line {
	if pod.Spec.NodeName == "" {
		return text.Plain.Of(model.KeyOf(pod).String())
	}
	return text.Plain.F("%s on %s", model.KeyOf(pod), pod.Spec.NodeName)
}

func destination(p model.Prospect) (where text.Line, details []string) {
	if where = text.Good.F(" → %s", p.Pod.Spec.NodeName); p.Tied {
		where = text.Join(where, text.Muted.Of(" (a tie)"))
	}
	if len(p.Victims) > 0 {
		details = append(details, "it preempts "+model.List(model.PodNames(p.Victims), 3))
	}
	if p.Caveat != "" {
		details = append(details, p.Caveat)
	}
	return where, details
}

// DepartureRows gives each pod that leaves, with when, why, and where its replacement lands. Those that end badly come first.
func DepartureRows(f *model.Forecast, width int) [][]text.Line {
	landings := map[types.UID]model.Prospect{}
	for _, p := range f.Placed {
		landings[p.Pod.UID] = p
	}
	var bad, others [][]text.Line
	for _, d := range f.Leaving {
		heading, details, status := onNode(d.Pod), []string{d.Detail}, model.Skipped
		if d.Exit == model.ExitTaint && d.After == 0 {
			details[0] = "evicted at once, since " + d.Detail
		} else if d.Exit == model.ExitTaint {
			details[0] = fmt.Sprintf("evicted after %s, since %s", model.FormatTimeLeft(d.After), d.Detail)
		}
		switch {
		case d.Successor != nil && d.Successor.Spec.NodeName == "":
			heading, status = text.Join(heading, text.Bad.Of(" → no node")), model.Fail
		case d.Successor != nil:
			where, more := destination(landings[d.Successor.UID])
			heading, details, status = text.Join(heading, where), append(details, more...), model.Pass
		case d.Lost && model.WorkloadOf(d.Pod).Kind == "Pod":
			heading, details, status = text.Join(heading, text.Bad.Of(" → lost for good")), append(details, d.Unreplaced), model.Fail
		case d.Lost:
			heading, details, status = text.Join(heading, text.Bad.Of(" → not replaced")), append(details, d.Unreplaced), model.Fail
		case d.Unreplaced != "":
			details = append(details, d.Unreplaced)
		}
		if lines := row(Mark(status), heading, strings.Join(details, "; "), width); status == model.Fail {
			bad = append(bad, lines)
		} else {
			others = append(others, lines)
		}
	}
	return append(bad, others...)
}

func placedRows(placed []model.Prospect, width int) [][]text.Line {
	return model.Map(placed, func(p model.Prospect) []text.Line {
		where, details := destination(p)
		return row(Mark(model.Pass), text.Join(text.Plain.Of(model.KeyOf(p.Pod).String()), where), strings.Join(details, "; "), width)
	})
}

// unplacedRows folds the pods of a workload that have one obstacle.
func unplacedRows(unplaced []model.Prospect, width int) [][]text.Line {
	groups := model.Fold(unplaced, func(p model.Prospect) string { return fmt.Sprint(model.WorkloadOf(p.Pod), p.Decision.Obstacle) })
	return model.Map(groups, func(alike []model.Prospect) []text.Line {
		first, workload := alike[0], model.WorkloadOf(alike[0].Pod)
		heading := text.Plain.Of(model.KeyOf(first.Pod).String())
		if !first.WasPending && workload.Kind != "Pod" || len(alike) > 1 {
			heading = text.Plain.F("%s of %s in %s", model.Count(len(alike), "pod"), workload.Ref(), workload.Namespace)
		}
		status, _ := Standing(first.Decision)
		return slices.Concat(row(Mark(status), heading, "", width), text.Hang(text.Space(4), text.Plain.Of(cmp.Or(first.Decision.Obstacle, first.Decision.Cause)), width))
	})
}

// Progress says how many of a workload's pods get a node, and where.
func Progress(p model.Progress, width int) []text.Line {
	status, standing := model.Pass, fmt.Sprintf("%s of %s would be placed", model.Number(p.Placed), model.Count(p.Wanted, "pod"))
	switch {
	case p.Undecided:
		status, standing = model.Unknown, "cannot be decided"
	case p.Rollout == model.Stalled:
		status, standing = model.Fail, "the rollout would stall, with "+model.Number(p.Placed)+" of "+model.Count(p.Wanted, "new pod")+" placed"
	case p.Rollout == model.Held:
		status, standing = model.Skipped, "the rollout would be on hold"
	case p.Rollout == model.RolledOut:
		standing = "the rollout would complete, with " + model.Number(p.Placed) + " of " + model.Count(p.Wanted, "pod") + " placed"
	case p.Rollout == model.NotPlayed && p.Refused:
		status, standing = model.Fail, "the update would be refused"
	case p.Rollout == model.NotPlayed && p.Workload.Kind == "Job":
		status, standing = model.Skipped, "not played"
	case p.Placed < p.Wanted:
		status = model.Fail
	}
	lines := text.Hang(text.Join(Mark(status), text.Space(1)), text.Join(text.Strong.F("%s in %s: ", p.Workload.Ref(), p.Workload.Namespace), Tone(status).Of(standing)), width)
	nodes := model.Map(slices.Sorted(maps.Keys(p.Nodes)), func(node string) string {
		return strings.TrimSuffix(fmt.Sprintf("%s ×%d", node, p.Nodes[node]), " ×1")
	})
	if len(nodes) > 0 {
		lines = append(lines, text.Hang(text.Space(4), text.Plain.F("on %s", model.List(nodes, 12)), width)...)
	}
	if p.Detail != "" {
		lines = append(lines, text.Hang(text.Space(4), text.Plain.Of(p.Detail), width)...)
	}
	return lines
}

// Manifests is the report on workloads that are yet to be applied: for each how far it gets, and then why no further.
func Manifests(f *model.Forecast, width int) (lines []text.Line) {
	explained := map[*model.Decision]bool{}
	for _, p := range f.Workloads {
		lines = append(lines, Progress(p, width)...)
		i := slices.IndexFunc(f.Unplaced, func(u model.Prospect) bool { return p.Workload.Owns(u.Pod) })
		if i >= 0 {
			d := f.Unplaced[i].Decision
			explained[d] = true
			body := slices.Concat(text.Plain.Of(cmp.Or(d.Obstacle, d.Cause)).Wrap(width-4), evidence(d, width-4))
			lines = slices.Concat(lines, []text.Line{nil}, model.Map(body, func(line text.Line) text.Line { return text.Join(text.Space(4), line) }), []text.Line{nil})
		}
	}
	if len(lines) > 0 && lines[len(lines)-1] == nil {
		lines = lines[:len(lines)-1]
	}
	if len(f.Workloads) == 0 {
		lines = text.Plain.Of("The manifests make no pods.").Wrap(width)
	}
	others := *f
	others.Leaving = slices.DeleteFunc(slices.Clone(f.Leaving), func(d model.Departure) bool { return d.Exit == model.ExitRollout || d.Exit == model.ExitScaling })
	return slices.Concat(lines,
		section("Pods that have to make way", DepartureRows(&others, width)),
		section("Also left without a node", unplacedRows(slices.DeleteFunc(slices.Clone(f.Unplaced), func(p model.Prospect) bool { return explained[p.Decision] }), width)),
		section("Placed, but not to stay", placedRows(slices.DeleteFunc(slices.Clone(f.Placed), func(p model.Prospect) bool { return p.Caveat == "" }), width)),
		Notes(f.Notes, width))
}

func evidence(d *model.Decision, width int) []text.Line {
	const room = 12
	return slices.Concat(rejections(d, room, width), slices.Concat(model.Map(d.Notes, func(note string) []text.Line { return Note(note, width) })...))
}
