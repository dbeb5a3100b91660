package nodes

import (
	"fmt"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func (g *Grid) tableRow(gutter text.Line, cell func(c tableColumn) text.Line) text.Line {
	cells := model.Map(g.columns, func(c tableColumn) text.Line { return cell(c).Fit(c.width) })
	return text.Join(gutter, text.JoinWith(text.Space(columnGap), cells...))
}

func (g *Grid) drawTableHeader() text.Line {
	return g.tableRow(text.Space(1), func(c tableColumn) text.Line {
		title := screen.If(c.order == byName, "  ") + c.title
		if c.order == g.order && g.order != byFit {
			return text.Accent.Of(title + " ▾")
		}
		if c.order == byMemory && c.width < len(title) {
			title = "mem"
		}
		return text.Muted.Of(title)
	})
}

func (g *Grid) drawTableHeading(s *section, focused bool) text.Line {
	arrow := "▾"
	count := prose.Count(len(s.nodes), "node")
	if s.shown == 0 {
		arrow = "▸"
	} else if s.shown < len(s.nodes) {
		count = fmt.Sprintf("%d of %s", s.shown, count)
	}
	return g.tableRow(gutter(focused, false), func(c tableColumn) text.Line {
		if c.total != nil {
			return c.total(s, c.width)
		} else if c.order != byName {
			return nil
		}
		short := text.Muted.F(" (%s)", prose.Number(len(s.nodes)))
		title := text.FirstFitting(c.width-2, text.Join(s.title, text.Muted.F("  %s", count)), text.Join(s.title.Cut(c.width-2-short.Width()), short))
		return underCursor(text.Join(text.Accent.F("%s ", arrow), title).Fit(c.width), focused)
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

func (t tile) nameCell(width int) text.Line {
	return text.Join(t.mark(), text.Plain.F(" %s", report.NodeName(t.cluster, t.cluster.Names.Host(t.node.Name), width-2)))
}

func (t tile) podCountCell(width int) text.Line {
	return text.Plain.Of(screen.If(t.podsKnown, prose.Number(len(t.node.Pods)))).Right(width - 1)
}

func (t tile) verdictCell(width int) text.Line {
	if t.verdict == nil {
		return nil
	}
	return widget.DottedWithin(width, append([]text.Line{text.JoinWith(text.Space(1), t.selectedNote(), t.score())}, t.verdictWords()...)...)
}

// statusCell has the pods that something is happening to, after the node's health if that is amiss. If there are none, it has only the health.
func (t tile) statusCell(width int) text.Line {
	var status text.Line
	if t.node.OutOfService {
		status = health(t.node)
		width -= status.Width() + len(" . ")
	}
	notable := model.Filter(t.podLines(), func(p podLine) bool { return p.rank < otherPod })
	if notable == nil {
		return health(t.node)
	}
	slices.SortStableFunc(notable, byRank)
	names := model.Map(notable, func(p podLine) text.Line { return p.draw(min(width, narrowestCard+10), 0) })
	for shown := len(names); shown > 0; shown-- {
		line := text.JoinWith(text.Space(2), append(names[:shown:shown], text.Muted.Of(screen.If(shown < len(names), fmt.Sprint("+", len(names)-shown))))...)
		if line.Width() <= width {
			return widget.Dotted(status, line)
		}
	}
	if notable[0].rank == countingDownPod { // A countdown says little without the name of its pod.
		return widget.Dotted(status, firstOf(notable, width))
	}
	return widget.Dotted(status, t.podsInBrief(width))
}
