package nodes

import (
	"image"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// card draws a node in full: the verdict, then room, taints, labels and pods.
func (t tile) card(size image.Point) []text.Line {
	width, height := size.X-widget.PadX, size.Y-widget.PadY
	frame := widget.Box{Badge: t.score(), FootRight: health(t.node), Focused: t.focused}
	var body []text.Line
	if t.verdict != nil {
		frame.Title = text.Join(t.mark(), text.Space(1))
		if t.verdict.Rank == 1 {
			frame.Tone = text.Good
		}
		body = t.verdictLines(width, widget.Clamp((height-3)/2, 1, t.answer.MaxTopics))
	}
	nameRoom := width - frame.Title.Width()
	if frame.Badge != nil {
		nameRoom -= frame.Badge.Width() + 2
	}
	frame.Title = text.Join(frame.Title, text.Strong.Of(report.NodeName(t.cluster, t.node.Name, nameRoom)))
	switch {
	case t.hosts():
		frame.FootLeft = text.Accent.Of(report.SelectedMark + " here")
	case t.answer != nil && t.answer.Placement != nil && t.answer.Placement.Node == t.node.Name:
		frame.FootLeft = text.Accent.Of(report.SelectedMark + " chosen")
	case t.countArrivals() > 0:
		frame.FootLeft = report.NewTone.F("%s +%d", report.NewMark, t.countArrivals())
	case t.event != nil:
		frame.FootLeft = text.Warn.F("%s %s", report.RecentMark, t.event.Kind)
	}
	if t.event != nil {
		frame.Tone = text.Warn
	}
	body = append(body, t.details(width, height-len(body)-1)...)
	return frame.Draw(append(widget.Fill(body, width, height-1), t.podMarks(width)), size.X, size.Y)
}

// details shares out a card's middle rows, first to what is most pressing.
func (t tile) details(width, rows int) []text.Line {
	var gauges, taints, labels, evictions int
	left := rows
	give := func(part *int, wanted int) {
		given := widget.Clamp(wanted-*part, 0, left)
		*part, left = *part+given, left-given
	}
	evictionLines := t.evictionLines(width)
	give(&taints, min(1, len(t.node.Spec.Taints)))
	if t.verdict == nil || t.countLeaving() > 0 {
		give(&evictions, len(evictionLines))
	}
	if t.answer != nil && slices.ContainsFunc(t.answer.Needs.LabelKeys, func(key string) bool { return key != v1.LabelHostname }) {
		give(&labels, 1)
	}
	give(&gauges, 1)
	give(&labels, 1)
	give(&gauges, min(rows-2, len(t.gauges(width, rows-2))))
	give(&evictions, len(evictionLines))
	give(&taints, len(t.node.Spec.Taints))
	give(&labels, rows)
	within := func(rows int, lines []text.Line) []text.Line { return lines[:min(rows, len(lines))] }
	return slices.Concat(within(gauges, t.gauges(width, gauges)), within(taints, t.taintLines(width, taints)),
		within(evictions, widget.Overflow(evictionLines, width, evictions)), within(labels, t.labelLines(width, labels)))
}

// verdictLines always fills its rows, so that the gauges of neighbouring cards line up.
func (t tile) verdictLines(width, rows int) []text.Line {
	v := t.verdict
	if v.Status == model.Pass {
		words := "fits, best score"
		switch behind := t.answer.Verdicts[0].Total - v.Total; {
		case t.answer.Feasible == 1:
			words = "the only fit"
		case behind > 0:
			words = "fits, " + model.Count(int(behind), "point") + " behind"
		case v.Tied:
			words = "fits, tied for best"
		}
		return widget.Fill([]text.Line{text.Good.Of(words)}, width, rows)
	}
	failures := slices.CompactFunc(v.DecidingFailures(), func(a, b model.FilterFailure) bool {
		return a.Reason.Topic() == b.Reason.Topic() || a.Reason.Brief() == b.Reason.Brief()
	})
	lines := model.Map(failures, func(f model.FilterFailure) text.Line { return report.Tone(v.Status).Of(f.Reason.Brief()) })
	return widget.Fill(widget.Overflow(lines, width, rows), width, rows)
}

func (t tile) gauges(width, rows int) []text.Line {
	if !t.podsKnown {
		return []text.Line{text.Muted.Of(t.unknown)}
	}
	if rows < 2 {
		half := (width - 1) / 2
		short := func(label string, resource v1.ResourceName) text.Line {
			return text.Join(text.Muted.F("%s ", label), t.bar(resource, half-4))
		}
		return []text.Line{text.Apart(short("cpu", v1.ResourceCPU), short("mem", v1.ResourceMemory), width)}
	}
	resources := []v1.ResourceName{v1.ResourceCPU, v1.ResourceMemory}
	for _, resource := range t.node.Resources() {
		if strings.Contains(string(resource), "/") && len(resources) < rows { // GPUs and their like.
			resources = append(resources, resource)
		}
	}
	return model.Map(resources, func(resource v1.ResourceName) text.Line {
		const figureWidth = len("12.5/128Gi") + 1
		figure := text.Muted.Of(model.FormatShare(resource, t.node.Requested[resource], t.node.Allocatable[resource]))
		label := text.Muted.F("%-3.3s ", model.ShortKey(string(resource)))
		return text.Apart(text.Join(label, t.bar(resource, width-4-max(figureWidth, figure.Width()+1))), figure, width)
	})
}

// bar shows what is requested, and outlines what the selected pod would add.
func (t tile) bar(resource v1.ResourceName, width int) text.Line {
	used, extra, extraTone := t.node.Load(resource), 0.0, text.Accent
	if total := t.node.Allocatable[resource]; t.answer != nil && total > 0 {
		extra = float64(t.answer.Needs.Requests[resource]) / float64(total)
		if t.hosts() {
			used -= extra
		} else if t.node.Requested[resource]+t.answer.Needs.Requests[resource] > total {
			extraTone = text.Bad
		}
	}
	return text.Bar(used, extra, width, loadTone(t.node.Load(resource)), extraTone)
}
