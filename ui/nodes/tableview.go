package nodes

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func (g *Grid) tableRow(gutter text.Line, cell func(c tableColumn) text.Line) text.Line {
	cells := model.Map(g.columns, func(c tableColumn) text.Line { return cell(c).Fit(c.width) })
	return text.Join(gutter, text.JoinWith(text.Space(g.tableGap()), cells...))
}

func (g *Grid) drawTableHeader() text.Line {
	return g.tableRow(text.Space(1), func(c tableColumn) text.Line {
		title := screen.If(c.order == byName, "  ") + c.title
		if c.order == g.order && g.order > byFit {
			return text.Accent.Of(title + " ▾")
		}
		return text.Muted.Of(title)
	})
}

func (g *Grid) drawTableHeading(s *section, focused bool) text.Line {
	arrow := "▾"
	count := text.Muted.F("  %s", prose.Count(len(s.nodes), "node"))
	whole := count
	if len(s.listed) == 0 {
		arrow = "▸"
	} else if len(s.listed) < len(s.nodes) {
		whole = text.Muted.F("  %s of %s shown", prose.Number(len(s.listed)), prose.Number(len(s.nodes)))
	}
	return g.tableRow(gutter(focused, false), func(c tableColumn) text.Line {
		if c.total != nil {
			return c.total(s, c.width)
		} else if c.order != byName {
			return nil
		}
		short := text.Muted.F(" (%s)", prose.Number(len(s.nodes)))
		title := text.FirstFitting(c.width-2, text.Join(s.title, whole), text.Join(s.title, count), text.Join(s.title.Cut(c.width-2-short.Width()), short))
		return underCursor(text.Join(text.Muted.F("%s ", arrow), title).Fit(c.width), focused)
	})
}

func (g *Grid) drawTableRow(t tile) text.Line {
	return g.tableRow(gutter(t.focused, t.event != nil), func(c tableColumn) text.Line {
		if c.order == byName {
			return underCursor(t.fade(c.cell(t, c.width)).Fit(c.width), t.focused)
		}
		return t.fade(c.cell(t, c.width))
	})
}

func (t tile) nameCell(tone text.Tone, width int) text.Line {
	return text.Join(t.mark(), t.nameTone(tone).F(" %s", report.NodeName(t.cluster, t.cluster.Names.Host(t.node.Name), width-2)))
}

func (t tile) podCountCell(width int) text.Line {
	return text.Plain.Of(screen.If(t.podsKnown, prose.Number(len(t.node.Pods)))).Right(width - 1)
}

// verdictCell names the taint that is in the way, and adds the labels that the pod looks at where there is room.
func (t tile) verdictCell(width int) text.Line { return t.verdictWith(width, t.cluster.Labels) }

func (t tile) verdictWith(width int, labels []model.LabelKey) text.Line {
	if t.isDown() {
		return t.statusCell(width)
	} else if t.verdict == nil {
		return nil
	}
	words := t.verdictWords(func(reason model.Reason) string {
		if u, is := reason.(rules.UntoleratedTaint); is && !isInHealth(*u.Taint) {
			return report.TaintMark + " " + shortTaint(*u.Taint, width-2)
		}
		return reason.Brief()
	})
	parts := slices.Concat([]text.Line{text.JoinWith(text.Space(1), t.selectedNote(), t.score())}, words)
	for _, label := range labels {
		isNews := label.Distinguishes && label.Key != v1.LabelTopologyZone && !model.NamesPool(label.Key)
		if value, has := t.node.Labels[label.Key]; has && isNews && slices.Contains(t.answer.Needs.LabelKeys, label.Key) {
			parts = append(parts, text.Accent.Of("has "+labelText(label.Short, value)))
		}
	}
	return withTaintMark(widget.DottedWithin(width, said(parts...)...), width)
}

// withTaintMark puts the mark in place of the word "taint", where the taint's name would otherwise be cut.
func withTaintMark(cell text.Line, width int) text.Line {
	for tone, words := range cell.Spans() {
		if name, isTaint := strings.CutPrefix(words, "taint "); isTaint && len(words) > width {
			return tone.F("%s %s", report.TaintMark, name)
		}
	}
	return cell
}

// statusCell has the node's health if that is amiss, the pods that something is happening to, and its taints, as far as there is room.
func (t tile) statusCell(width int) text.Line {
	return t.stateWith(width, t.notablePods, t.taintsInLine)
}

// stateWith is the node's health if that is amiss, and then as many other parts as there is room for.
func (t tile) stateWith(width int, parts ...func(width int) text.Line) text.Line {
	const gap, leastRoom = len(" . "), 12
	var cell text.Line
	if t.node.Readiness() != model.Ready || t.node.OutOfService {
		cell = t.health()
	}
	for _, part := range parts {
		if room := width - cell.Width() - gap*min(1, len(cell)); room >= leastRoom {
			cell = widget.Dotted(cell, part(room))
		}
	}
	if cell == nil {
		return text.Faint.Of(string(model.Ready))
	}
	return cell
}

func (t tile) taintsInLine(width int) text.Line {
	return text.Join(t.taintLines(ownTaints(t.node), width, 1)...)
}

// notablePods is nil if nothing is happening to any.
func (t tile) notablePods(width int) text.Line {
	notable := model.Filter(t.podLines(), func(p podLine) bool { return p.rank < otherPod })
	slices.SortStableFunc(notable, byRank)
	if t.node.Down && (notable == nil || notable[0].rank != countingDownPod) { // Only its kubelet can end them.
		count := len(model.Filter(t.node.Pods, func(pod *v1.Pod) bool { return pod.DeletionTimestamp != nil }))
		return text.Bad.Of(screen.If(count > 0, prose.Number(count)+" terminating"))
	} else if notable == nil {
		return nil
	}
	names := model.Map(notable, func(p podLine) text.Line { return p.draw(min(width, narrowestCard+10), 0) })
	for shown := len(names); shown > 0; shown-- {
		line := text.JoinWith(text.Space(2), append(names[:shown:shown], text.Muted.Of(screen.If(shown < len(names), fmt.Sprint("+", len(names)-shown))))...)
		if line.Width() <= width {
			return line
		}
	}
	if notable[0].rank == countingDownPod { // A countdown says little without the name of its pod.
		return firstOf(notable, width)
	}
	return t.podsInBrief(width)
}
