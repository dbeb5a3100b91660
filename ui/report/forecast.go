package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// maxRows bounds each list of a forecast.
const maxRows = 30

type forecastLayout struct {
	width int
	names model.NameShortener
	// doubts are the forecast's. Beside one, no part of it gets a tick.
	doubts model.Doubts
	// preemptors has the workload for which each victim makes room.
	preemptors map[model.PodKey]model.Workload
}

func (l forecastLayout) mark(status model.Status) text.Line { return Mark(l.doubts.Qualify(status)) }

// Forecast lays out all but the summary, pod by pod. Printed, it names nodes in full, so that they can be copied.
func Forecast(f *model.Forecast, width int, output Output) []text.Line {
	l := forecastLayout{width: width, doubts: f.Doubts}
	if output == Screen {
		l.names = f.Cluster.Names
	}
	var blocked, staying [][]text.Line
	for _, h := range f.Staying {
		if h.BlocksDrain {
			blocked = append(blocked, l.row(Mark(model.Fail), l.onNode(h.Pod), h.Detail))
		} else {
			staying = append(staying, l.row(Mark(model.Skipped), l.onNode(h.Pod), h.Detail))
		}
	}
	isNew := func(p model.Placement) bool { return !p.WasPending && p.Replaces == nil }
	return slices.Concat(
		section("Blocking the drain", blocked),
		section("Left without a node", l.unplacedRows(model.Filter(f.Unplaced, func(p model.Placement) bool { return !p.WasPending }))),
		section("Workloads", model.Map(f.Workloads, l.progress)),
		section("Leaving", l.departureRows(f)),
		section("Pending pods that now fit", l.placedRows(model.Filter(f.Placed, wasPending))),
		section("New pods", l.placedRows(model.Filter(f.Placed, isNew))),
		section("Staying", staying),
		section("Still Pending", l.unplacedRows(model.Filter(f.Unplaced, wasPending))),
		Notes(f.Notes, width),
	)
}

// Notes sets off some notes, after a blank line.
func Notes(notes []string, width int) []text.Line { return setOff(NoteLines(width, notes...)) }

// setOff puts a blank line before some lines, if there are any.
func setOff(lines []text.Line) []text.Line {
	if lines == nil {
		return nil
	}
	return append([]text.Line{nil}, lines...)
}

func section(title string, rows [][]text.Line) []text.Line {
	if len(rows) == 0 {
		return nil
	}
	lines := slices.Concat([]text.Line{nil, text.Strong.Of(title)}, slices.Concat(rows[:min(len(rows), maxRows)]...))
	if hidden := len(rows) - maxRows; hidden > 0 {
		lines = append(lines, andMore("%s more; -o json lists them all", prose.Number(hidden)))
	}
	return lines
}

// row has its detail on the same line if there is room.
func (l forecastLayout) row(mark, heading text.Line, detail string) []text.Line {
	if whole := text.Join(mark, text.Space(1), heading, text.Muted.F(": %s", detail)); whole.Width() <= l.width && detail != "" {
		return []text.Line{whole}
	}
	return append(Item(mark, heading, l.width), under(text.Muted.Of(detail), l.width)...)
}

func (l forecastLayout) onNode(pod *v1.Pod) text.Line {
	if pod.Spec.NodeName == "" {
		return text.Plain.Of(model.KeyOf(pod).String())
	}
	return text.Plain.F("%s on %s", model.KeyOf(pod), l.names.Host(pod.Spec.NodeName))
}

func (l forecastLayout) destination(p model.Placement) (where text.Line, details []string) {
	where = text.Good.F(" → %s", l.names.Host(p.Pod.Spec.NodeName))
	if p.Tied {
		where = text.Join(where, text.Muted.Of(" (a tie)"))
	}
	if len(p.Victims) > 0 {
		details = append(details, "it preempts "+prose.List(model.PodNames(p.Victims), 3))
	}
	if p.Caveat != "" {
		details = append(details, p.Caveat)
	}
	return where, details
}

// departureRows gives each pod that leaves, with when, why, and where its replacement lands. Those that end badly come first.
func (l forecastLayout) departureRows(f *model.Forecast) [][]text.Line {
	landings := map[types.UID]model.Placement{}
	for _, p := range f.Placed {
		landings[p.Pod.UID] = p
	}
	var bad, others [][]text.Line
	for _, d := range f.Leaving {
		heading := l.onNode(d.Pod)
		details := []string{d.Detail}
		status := model.Skipped
		if d.Reason == model.LeavesByTaint && d.After == 0 {
			details[0] = "evicted at once, since " + d.Detail
		} else if d.Reason == model.LeavesByTaint {
			details[0] = fmt.Sprintf("evicted after %s, since %s", model.FormatTimeLeft(d.After), d.Detail)
		}
		if d.Pod.Spec.NodeName == "" && d.Successor != nil {
			details[0] = "deleted while Pending, and made again"
		}
		switch {
		case d.Successor != nil && d.Successor.Spec.NodeName == "":
			heading = text.Join(heading, text.Bad.Of(" → no node"))
			status = model.Fail
		case d.Successor != nil:
			where, more := l.destination(landings[d.Successor.UID])
			heading = text.Join(heading, where)
			details = append(details, more...)
			status = placementStatus(landings[d.Successor.UID])
		case d.Lost && model.WorkloadOf(d.Pod).Kind == "Pod":
			heading = text.Join(heading, text.Bad.Of(" → lost for good"))
			details = append(details, d.Unreplaced)
			status = model.Fail
		case d.Lost:
			heading = text.Join(heading, text.Bad.Of(" → not replaced"))
			details = append(details, d.Unreplaced)
			status = model.Fail
		case d.Unreplaced != "":
			details = append(details, d.Unreplaced)
		}
		if lines := l.row(l.mark(status), heading, strings.Join(details, "; ")); status == model.Fail {
			bad = append(bad, lines)
		} else {
			others = append(others, lines)
		}
	}
	return append(bad, others...)
}

func placementStatus(p model.Placement) model.Status {
	if p.Caveat != "" {
		return model.Fail
	}
	return model.Pass
}

func (l forecastLayout) placedRows(placed []model.Placement) [][]text.Line {
	return model.Map(placed, func(p model.Placement) []text.Line {
		where, details := l.destination(p)
		return l.row(l.mark(placementStatus(p)), text.Join(text.Plain.Of(model.KeyOf(p.Pod).String()), where), strings.Join(details, "; "))
	})
}

// unplacedRows folds the pods of a workload that have one obstacle.
func (l forecastLayout) unplacedRows(unplaced []model.Placement) [][]text.Line {
	groups := model.GroupBy(unplaced, func(p model.Placement) string {
		return fmt.Sprint(model.WorkloadOf(p.Pod), p.Decision.Because)
	})
	return model.Map(groups, func(alike []model.Placement) []text.Line {
		first, workload := alike[0], model.WorkloadOf(alike[0].Pod)
		heading := text.Plain.Of(model.KeyOf(first.Pod).String())
		if !first.WasPending && workload.Kind != "Pod" || len(alike) > 1 {
			heading = text.Plain.F("%s of %s", prose.Count(len(alike), "pod"), workloadName(workload))
		}
		status, _ := FitStatus(first.Decision)
		return slices.Concat(l.row(Mark(status), heading, ""), under(text.Plain.Of(ObstacleInForecast(first.Decision)), l.width))
	})
}

// progressInWords is a clause on how far a workload gets.
func progressInWords(p model.Progress) (status model.Status, standing string) {
	status = model.Pass
	standing = fmt.Sprintf("%s of %s would be placed", prose.Number(p.Placed), prose.Count(p.Wanted, "pod"))
	switch {
	case p.Undecided:
		status, standing = model.Unknown, "cannot be decided"
	case p.Rollout == model.Stalled:
		status = model.Fail
		standing = "the rollout would stall, with " + prose.Number(p.Placed) + " of " + prose.Count(p.Wanted, "new pod") + " placed"
	case p.Rollout == model.Held:
		status, standing = model.Skipped, "the rollout would be on hold"
	case p.Rollout == model.RolledOut:
		standing = "the rollout would complete, with " + prose.Number(p.Placed) + " of " + prose.Count(p.Wanted, "pod") + " placed"
	case p.Rollout == model.NotSimulated && p.Refused:
		status, standing = model.Fail, "it would be refused"
	case p.Rollout == model.NotSimulated && p.Workload.Kind != "ReplicaSet" && p.Workload.Kind != "ReplicationController":
		status, standing = model.Skipped, "no new pod"
	case p.Placed < p.Wanted:
		status = model.Fail
	}
	return status, standing
}

// progress says how many of a workload's pods get a node, and where.
func (l forecastLayout) progress(p model.Progress) []text.Line {
	status, standing := progressInWords(p)
	status = l.doubts.Qualify(status)
	lines := Item(Mark(status), text.Join(text.Strong.F("%s: ", workloadName(p.Workload)), Tone(status).Of(standing)), l.width)
	nodes := model.Map(slices.Sorted(maps.Keys(p.Nodes)), func(node string) string { return withCount(l.names.Host(node), p.Nodes[node]) })
	if len(nodes) > 0 {
		lines = append(lines, under(text.Plain.F("on %s", prose.List(nodes, 12)), l.width)...)
	}
	return append(lines, under(text.Plain.Of(p.Detail), l.width)...)
}

// withCount is "worker-1 ×3", or only the name for a count of 1.
func withCount(name string, count int) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%s ×%d", name, count)
}

// Manifests is the report on workloads that are yet to be applied: for each how far it gets, and then why no further.
func Manifests(f *model.Forecast, width int) (lines []text.Line) {
	l := forecastLayout{width: width, doubts: f.Doubts}
	explained := map[*model.Decision]bool{}
	for _, p := range f.Workloads {
		lines = append(lines, l.progress(p)...)
		i := slices.IndexFunc(f.Unplaced, func(u model.Placement) bool { return p.Workload.Owns(u.Pod) })
		if i >= 0 {
			d := f.Unplaced[i].Decision
			explained[d] = true
			const room = 12
			body := slices.Concat(text.Plain.Of(ObstacleInForecast(d)).Wrap(width-4), rejections(d, room, width-4), NoteLines(width-4, d.Notes...))
			lines = slices.Concat(lines, []text.Line{nil}, model.Map(body, func(line text.Line) text.Line { return text.Join(indent(4), line) }), []text.Line{nil})
		}
	}
	if len(lines) > 0 && lines[len(lines)-1] == nil {
		lines = lines[:len(lines)-1]
	}
	if len(f.Workloads) == 0 {
		lines = text.Plain.Of("The manifests have no workload that whynode knows.").Wrap(width)
	}
	others := *f
	others.Leaving = slices.DeleteFunc(slices.Clone(f.Leaving), func(d model.LeavingPod) bool {
		return d.Reason == model.LeavesByRollout || d.Reason == model.LeavesByScaling
	})
	return slices.Concat(lines,
		section("Pods that have to make way", l.departureRows(&others)),
		section("Also left without a node", l.unplacedRows(model.Filter(f.Unplaced, func(p model.Placement) bool { return !explained[p.Decision] }))),
		section("Placed, but not to run", l.placedRows(f.Unstable())),
		Notes(f.Notes, width))
}
