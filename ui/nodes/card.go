package nodes

import (
	"image"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// card draws a node in full: the verdict, then taints, room, labels and pods.
func (t tile) card(size image.Point) []text.Line {
	width, height := size.X-widget.PadX, size.Y-widget.PadY
	frame := widget.Box{Badge: t.score(), FootLeft: t.cardNote(), FootRight: t.health(), Focused: t.focused}
	if t.node.Readiness() == model.Ready && !t.node.OutOfService && t.podsKnown {
		frame.FootRight = text.Muted.Of(prose.Count(len(t.node.Pods), "pod"))
	}
	var body []text.Line
	frame.Title = text.Join(t.mark(), text.Space(1))
	if t.verdict != nil {
		// Each card keeps as many rows for this, so that the gauges of neighbours line up.
		rows := widget.Clamp((height-4)/2, 1, t.answer.MaxTopics)
		body = widget.Fill(widget.Overflow(t.verdictWords(model.Reason.Brief), width, rows), width, rows)
	}
	nameRoom := width - frame.Title.Width()
	if frame.Badge != nil {
		nameRoom -= frame.Badge.Width() + 2
	}
	frame.Title = text.Join(frame.Title, t.fade(t.nameTone(text.Strong).Of(report.NodeName(t.cluster, t.cluster.Names.Host(t.node.Name), nameRoom))))
	switch {
	case t.standing == removedNow || t.isDown():
		frame.Tone = text.Bad
	case t.countLeaving() > 0:
		frame.Tone = text.Warn
	case t.event != nil:
		frame.Tone = text.Change
	case t.standing == decided && t.verdict != nil && t.verdict.Rank == 1:
		frame.Tone = text.Good
	}
	return frame.Draw(model.Map(append(body, t.details(width, height-len(body), size.Y >= usualCard && size.X < roomyCard)...), t.fade), size.X, size.Y)
}

// selectedNote marks the node that the selected pod is on, or went to.
func (t tile) selectedNote() text.Line {
	switch {
	case t.hosts():
		return text.Accent.Of(report.SelectedMark + " here")
	case t.answer != nil && t.answer.Placement != nil && t.answer.Placement.Node == t.node.Name:
		return text.Accent.Of(report.SelectedMark + " chosen")
	default:
		return nil
	}
}

func (t tile) cardNote() text.Line {
	switch {
	case t.selectedNote() != nil:
		return t.selectedNote()
	case t.countArrivals() > 0:
		return report.NewTone.F("%s +%d", report.NewMark, t.countArrivals())
	case t.event != nil && t.event.Pod != nil:
		return text.Change.F("%s pod %s", report.RecentMark, t.event.Kind)
	case t.event != nil && t.event.Kind != model.Cordoned && t.event.Kind != model.NodeFailed: // The other corner says those.
		return text.Change.F("%s %s", report.RecentMark, t.event.Kind)
	default:
		return nil
	}
}

// details shares out a card's rows, first to what is most pressing.
func (t tile) details(width, rows int, isTall bool) []text.Line {
	var gauges, taints, labels, pods int
	var long []text.Line
	if isTall {
		long = t.longGauges(width)
	}
	left := rows - len(long)
	give := func(part *int, wanted int) {
		given := widget.Clamp(wanted-*part, 0, left)
		*part, left = *part+given, left-given
	}
	podLines, labelRows := t.podLines(), len(t.labelLines(width, rows))
	countUpTo := func(rank podOrder) int {
		return len(model.Filter(podLines, func(p podLine) bool { return p.rank <= rank }))
	}
	give(&taints, min(1, len(t.node.Spec.Taints)))
	give(&pods, max(min(1, len(podLines)), countUpTo(movingPod)))
	if t.answer == nil {
		give(&pods, countUpTo(lesserPod))
	} else if slices.ContainsFunc(t.answer.Needs.LabelKeys, func(key string) bool { return key != v1.LabelHostname }) {
		give(&labels, 1)
	}
	mostGauges := len(t.gauges(width, rows))
	if isTall {
		mostGauges = 0
	}
	give(&gauges, min(mostGauges, 1))
	give(&pods, min(len(podLines), countUpTo(lesserPod)+1))
	give(&labels, min(1, labelRows))
	give(&gauges, min(mostGauges, 2*min(1, left/2)))
	if len(podLines) <= pods+left {
		give(&pods, len(podLines))
	}
	give(&gauges, mostGauges)
	give(&taints, len(t.node.Spec.Taints))
	give(&labels, min(2, labelRows))
	give(&pods, len(podLines))
	give(&labels, labelRows)
	give(&taints, 2*len(t.node.Spec.Taints))
	within := func(rows int, lines []text.Line) []text.Line { return lines[:min(rows, len(lines))] }
	return slices.Concat(long, within(gauges, t.gauges(width, gauges)), within(labels, t.labelLines(width, labels)),
		within(taints, t.taintLines(t.node.Spec.Taints, width, taints)), t.drawPods(podLines, width, pods))
}

// verdictWords has a few words for each rule that keeps the pod off the node, or for how well it fits.
func (t tile) verdictWords(word func(model.Reason) string) []text.Line {
	v := t.verdict
	failures := v.DecidingFailures()
	switch {
	case t.standing == stillIn:
		return []text.Line{text.Accent.Of("still in")}
	case t.standing != decided:
		filter := t.answer.Funnel.Steps[t.step].Filter
		failures = model.Filter(v.Failures, func(f model.FilterFailure) bool { return f.Filter == filter })
	case t.isDown():
		return []text.Line{text.Bad.Of(string(model.NotReady))}
	case v.Status == model.Pass:
		return []text.Line{text.Good.Of(t.fitWords())}
	case v.Excluded():
		return []text.Line{text.Muted.Of(v.Exclusion)}
	}
	if step := t.answer.Funnel.RemovedBy[t.answer.IndexOf(t.node)]; step < len(t.answer.Funnel.Steps) { // The funnel's reason goes first.
		isFirst := func(f model.FilterFailure) bool { return f.Filter == t.answer.Funnel.Steps[step].Filter }
		failures = append(model.Filter(failures, isFirst), slices.DeleteFunc(failures, isFirst)...)
	}
	failures = slices.CompactFunc(failures, func(a, b model.FilterFailure) bool {
		return a.Reason.Topic() == b.Reason.Topic() || word(a.Reason) == word(b.Reason)
	})
	return model.Map(failures, func(f model.FilterFailure) text.Line { return report.Tone(v.Status).Of(word(f.Reason)) })
}

func (t tile) fitWords() string {
	switch behind := t.answer.Verdicts[0].Total - t.verdict.Total; {
	case t.answer.Feasible == 1:
		return "the only fit"
	case behind > 0:
		return "fits, " + prose.Count(int(behind), "point") + " behind"
	case t.verdict.Tied:
		return "fits, tied for best"
	default:
		return "fits, best score"
	}
}

func (t tile) gauges(width, rows int) []text.Line {
	if !t.podsKnown {
		return []text.Line{text.Muted.Of(t.unknown)}
	}
	if half := (width - 1) / 2; rows < 2 && half >= len("cpu ")+shortestBar {
		return []text.Line{text.Apart(t.namedBar(v1.ResourceCPU, half), t.namedBar(v1.ResourceMemory, half), width)}
	} else if rows < 2 {
		return []text.Line{t.fullerBar(width)}
	}
	return model.Map(t.gauged(rows), func(resource v1.ResourceName) text.Line {
		const figureWidth = len("12.5/128Gi") + 1
		figure := text.Muted.Of(model.FormatShare(resource, t.node.Requested[resource], t.node.Allocatable[resource]))
		if width-figureWidth < len("cpu ")+shortestBar {
			return text.Join(t.namedBar(resource, width-len(" 100%")), text.Muted.F("%4.0f%%", 100*t.node.Share(resource).Load()))
		}
		return text.Apart(t.namedBar(resource, width-max(figureWidth, figure.Width()+1)), figure, width)
	})
}

// namedBar has three letters of the resource's name before the bar.
func (t tile) namedBar(resource v1.ResourceName, width int) text.Line {
	return text.Join(text.Muted.F("%-3.3s ", model.ShortKey(string(resource))), t.bar(resource, width-len("cpu ")))
}

// fullerBar is for cpu or for memory, whichever runs out first with the selected pod on the node.
func (t tile) fullerBar(width int) text.Line {
	load := func(resource v1.ResourceName) float64 {
		share := t.node.Share(resource)
		if t.verdict != nil && !t.verdict.Excluded() && !t.hosts() {
			share.Requested += t.answer.Needs.Requests[resource]
		}
		return share.Load()
	}
	switch {
	case !t.podsKnown:
		return text.Muted.Of("?")
	case load(v1.ResourceMemory) > load(v1.ResourceCPU):
		return t.namedBar(v1.ResourceMemory, width)
	default:
		return t.namedBar(v1.ResourceCPU, width)
	}
}

// gauged is cpu and memory, and then GPUs and their like, up to some number in all.
func (t tile) gauged(most int) []v1.ResourceName {
	resources := []v1.ResourceName{v1.ResourceCPU, v1.ResourceMemory}
	for _, resource := range t.node.Resources() {
		if strings.Contains(string(resource), "/") && len(resources) < most {
			resources = append(resources, resource)
		}
	}
	return resources
}

// longGauges gives each bar a line of its own, for a card that is narrow and tall.
func (t tile) longGauges(width int) (lines []text.Line) {
	if !t.podsKnown {
		return t.gauges(width, 1)
	}
	for _, resource := range t.gauged(3) {
		figure := text.Muted.Of(model.FormatShare(resource, t.node.Requested[resource], t.node.Allocatable[resource]))
		lines = append(lines, text.Apart(text.Muted.Of(model.ShortKey(string(resource))), figure, width), t.bar(resource, width))
	}
	return lines
}

// bar shows what is requested, and shades what the selected pod would add.
func (t tile) bar(resource v1.ResourceName, width int) text.Line {
	if t.node.Down { // It has no room to offer, and any fill would be taken for a full node.
		return text.Bad.Repeat("─", width)
	}
	used := t.node.Share(resource).Load()
	extra := 0.0
	extraTone := text.Accent
	if total := t.node.Allocatable[resource]; t.answer != nil && total > 0 && (t.verdict == nil || !t.verdict.Excluded()) {
		extra = float64(t.answer.Needs.Requests[resource]) / float64(total)
		if t.hosts() {
			used -= extra
		} else if t.node.Requested[resource]+t.answer.Needs.Requests[resource] > total {
			extraTone = text.Bad
		}
	}
	return text.Bar(used, extra, width, report.LoadTone(t.node.Share(resource).Load()), extraTone)
}
