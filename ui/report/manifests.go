package report

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// Manifests is the report on workloads that are yet to be applied: for each how far it gets, and then why no further.
func Manifests(f *model.Forecast, width int) (lines []text.Line) {
	l, explained := forecastLayout{width: width}, map[*model.Decision]bool{}
	for _, p := range f.Workloads {
		lines = append(lines, l.progress(p)...)
		i := slices.IndexFunc(f.Unplaced, func(u model.Placement) bool { return p.Workload.Owns(u.Pod) })
		if i >= 0 {
			d := f.Unplaced[i].Decision
			explained[d] = true
			body := slices.Concat(text.Plain.Of(StoryOf(d).Obstacle).Wrap(width-4), nodeReasons(d, width-4))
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
	others.Leaving = slices.DeleteFunc(slices.Clone(f.Leaving), func(d model.LeavingPod) bool {
		return d.Reason == model.LeavesByRollout || d.Reason == model.LeavesByScaling
	})
	return slices.Concat(lines,
		section("Pods that have to make way", l.departureRows(&others)),
		section("Also left without a node", l.unplacedRows(slices.DeleteFunc(slices.Clone(f.Unplaced), func(p model.Placement) bool { return explained[p.Decision] }))),
		section("Placed, but not to stay", l.placedRows(slices.DeleteFunc(slices.Clone(f.Placed), func(p model.Placement) bool { return p.Caveat == "" }))),
		Notes(f.Notes, width))
}

func nodeReasons(d *model.Decision, width int) []text.Line {
	const room = 12
	return slices.Concat(rejections(d, room, width), slices.Concat(model.Map(d.Notes, func(note string) []text.Line { return Note(note, width) })...))
}
