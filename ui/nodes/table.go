package nodes

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// tableColumn is one column of the table of nodes.
type tableColumn struct {
	title string
	// order is the one that a click on the title chooses.
	order order
	// width is 0 for a column that is left out.
	width int
	cell  func(t tile, width int) text.Line
	// total is for the heading of a group. It may be nil.
	total func(s *section, width int) text.Line
}

const columnGap = 2

// headerRows is the lines above the grid's rows that do not scroll, besides the first.
func (g *Grid) headerRows() int {
	if g.density == table {
		return 1
	}
	return 0
}

// tableColumns leaves out a label that all nodes share, or that the headings give.
func (g *Grid) tableColumns(sections []section, width int) []tableColumn {
	name := tableColumn{title: "node", order: byName, cell: tile.nameCell}
	pool := tableColumn{title: "pool", order: byPoolName, cell: func(t tile, _ int) text.Line { return text.Muted.Of(t.node.Pool) }}
	zone := tableColumn{title: "zone", order: byZone, cell: func(t tile, _ int) text.Line { return text.Muted.Of(t.node.Zone) }}
	cpu := g.gaugeColumn(v1.ResourceCPU, byCPU, func(totals model.Totals) model.Share { return totals.CPU })
	memory := g.gaugeColumn(v1.ResourceMemory, byMemory, func(totals model.Totals) model.Share { return totals.Memory })
	pods := tableColumn{title: "pods", order: byPods, cell: tile.podCountCell, total: g.podTotal}
	taints := tableColumn{title: "taints", order: byTaints, cell: func(t tile, width int) text.Line { return text.Join(t.taintLines(width, 1)...) }, total: g.sharedTaints}
	last := tableColumn{title: "status", order: byFit, cell: tile.statusCell}
	if g.Env.Selection.Answer != nil {
		last = tableColumn{title: "verdict", order: byFit, cell: tile.verdictCell, total: g.groupVerdict}
	}
	nameWidth, taintWidth := g.Env.Cluster.Names.Longest+2, 0
	for _, s := range sections {
		nameWidth = max(nameWidth, s.title.Width()+len("> ")+min(1, len(s.title))*len(" (10 of 10)"))
		if slices.ContainsFunc(s.nodes, func(node *model.Node) bool { return node.Tainted }) {
			taintWidth = 40
		}
	}
	room := width - 1 + columnGap
	give := func(wanted int, columns ...*tableColumn) {
		cost := 0
		for _, c := range columns {
			cost += max(0, wanted-c.width) + columnGap*(min(1, wanted)-min(1, c.width))
		}
		for _, c := range columns {
			if cost <= room {
				c.width = max(c.width, wanted)
			}
		}
		if cost <= room {
			room -= cost
		}
	}
	// The most important come first.
	give(min(nameWidth, 18, room/2), &name)
	give(min(18, room-columnGap), &last)
	give(5, &cpu, &memory)
	give(min(nameWidth, 28), &name)
	give(10, &cpu, &memory)
	give(varyingWidth(sections, func(node *model.Node) string { return node.Pool }), &pool)
	give(varyingWidth(sections, func(node *model.Node) string { return node.Zone }), &zone)
	give(min(taintWidth, 16), &taints)
	give(5, &pods)
	give(24, &last)
	give(min(nameWidth, 44), &name)
	give(13, &cpu, &memory)
	give(min(taintWidth, 22), &taints)
	give(figureGauge, &cpu, &memory)
	give(min(taintWidth, 32), &taints)
	give(34, &last)
	give(50, &last)
	give(figureGauge+14, &cpu, &memory)
	give(taintWidth, &taints)
	last.width += max(0, room)
	return model.Filter([]tableColumn{name, pool, zone, cpu, memory, pods, taints, last}, func(c tableColumn) bool { return c.width > 0 })
}

// varyingWidth is that of a column's longest value, or 0 if no section has two values.
func varyingWidth(sections []section, valueOf func(*model.Node) string) int {
	const widest = 24
	width, varies := len("zone ▾"), false
	for _, s := range sections {
		for _, node := range s.nodes {
			width, varies = max(width, len(valueOf(node))), varies || valueOf(node) != valueOf(s.nodes[0])
		}
	}
	if !varies {
		return 0
	}
	return min(width, widest)
}

// figureGauge is the least width at which a gauge gives amounts in place of a percent.
const figureGauge = 21

func (g *Grid) gaugeColumn(resource v1.ResourceName, o order, pick func(model.Totals) model.Share) tableColumn {
	const figureWidth, percentWidth = len(" 12.5/60.6Gi"), len(" 100%")
	cell := func(t tile, width int) text.Line {
		share := pick(t.node.Totals)
		switch {
		case !t.podsKnown:
			return text.Muted.Of("?")
		case width >= figureGauge:
			return text.Join(t.bar(resource, width-figureWidth), text.Muted.F(" %s", model.FormatShare(resource, share.Requested, share.Allocatable)))
		case width >= 2*percentWidth:
			return text.Join(t.bar(resource, width-percentWidth), text.Muted.F("%4.0f%%", 100*share.Load()))
		default:
			return t.bar(resource, width)
		}
	}
	total := func(s *section, width int) text.Line {
		if width >= figureGauge {
			width -= figureWidth - percentWidth
		}
		if !g.seesAllPods() {
			return nil
		}
		return report.Gauge(pick(s.totals), width)
	}
	return tableColumn{title: string(resource), order: o, cell: cell, total: total}
}

func (g *Grid) seesAllPods() bool { return g.Env.Cluster.Access[model.Pods].State == model.Complete }

func (g *Grid) podTotal(s *section, width int) text.Line {
	return text.Plain.Of(screen.If(g.seesAllPods(), model.Number(s.totals.Pods))).Right(width - 1)
}

// sharedTaints is empty unless the group's nodes have the same first taint.
func (g *Grid) sharedTaints(s *section, width int) text.Line {
	first := s.nodes[0].Spec.Taints
	if s.shown == len(s.nodes) || len(first) == 0 || slices.ContainsFunc(s.nodes, func(node *model.Node) bool { return !node.Tainted || !node.Spec.Taints[0].MatchTaint(&first[0]) }) {
		return nil
	}
	mark, tone, _ := taintSign(first[0], g.Env.Selection.Answer)
	if v := g.Env.Selection.Answer.VerdictOn(s.nodes[0]); v != nil && v.Excluded() {
		tone = text.Muted
	}
	return tone.F("%s %s", mark, shortTaint(first[0], width-2))
}

// groupVerdict counts the nodes that fit. If none does, it gives what they are all out for.
func (g *Grid) groupVerdict(s *section, _ int) text.Line {
	a := g.Env.Selection.Answer
	if g.Env.Selection.Stepping {
		return nil
	}
	if fitting := s.countFitting(a); fitting > 0 {
		return text.Good.F("%s fit", model.Number(fitting))
	}
	first := a.IndexOf(s.nodes[0])
	for _, node := range s.nodes {
		if i := a.IndexOf(node); i == len(a.Verdicts) || a.HeadingOf[i] != a.HeadingOf[first] {
			return text.Muted.Of("none fits")
		}
	}
	if a.Verdicts[first].Excluded() {
		return a.Headings[a.HeadingOf[first]].In(text.Muted)
	}
	return a.Headings[a.HeadingOf[first]]
}

func (g *Grid) sortByColumnAt(x int) {
	for _, c := range g.columns {
		x -= c.width + columnGap
		if x < 0 {
			g.sortBy(c.order)
			return
		}
	}
}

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
		return text.FirstFitting(c.width, text.Muted.Of(title), text.Muted.F("%.3s", title))
	})
}

func (g *Grid) drawTableHeading(s *section, focused bool) text.Line {
	arrow, count, shortCount := "▾", model.Count(len(s.nodes), "node"), model.Number(len(s.nodes))
	if s.shown == 0 {
		arrow = "▸"
	} else if s.shown < len(s.nodes) {
		count, shortCount = fmt.Sprintf("%d of %s", s.shown, count), fmt.Sprintf("%d of %s", s.shown, shortCount)
	}
	return g.tableRow(gutter(focused, false), func(c tableColumn) text.Line {
		if c.total != nil {
			return c.total(s, c.width)
		} else if c.order != byName {
			return nil
		}
		short := text.Muted.F(" (%s)", shortCount)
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
	return text.Plain.Of(screen.If(t.podsKnown, model.Number(len(t.node.Pods)))).Right(width - 1)
}

func (t tile) verdictCell(width int) text.Line {
	if t.verdict == nil {
		return nil
	}
	return widget.DottedWithin(width, append([]text.Line{text.JoinWith(text.Space(1), t.selectedNote(), t.score())}, t.verdictWords()...)...)
}

// statusCell is the node's health if that is amiss, and then the pods that something is happening to, or else a mark for each pod.
func (t tile) statusCell(width int) text.Line {
	var status text.Line
	if t.node.OutOfService {
		status = health(t.node)
		width -= status.Width() + len(" . ")
	}
	notable := model.Filter(t.podLines(), func(p podLine) bool { return p.rank < otherPod })
	if notable == nil {
		return widget.Dotted(status, t.podMarks(width))
	}
	slices.SortStableFunc(notable, byRank)
	names := model.Map(notable, func(p podLine) text.Line { return p.draw(min(width, narrowestCard+10), 0) })
	for shown := len(names); shown > 0; shown-- {
		line := text.JoinWith(text.Space(2), append(names[:shown:shown], text.Muted.Of(screen.If(shown < len(names), fmt.Sprint("+", len(names)-shown))))...)
		if line.Width() <= width {
			return widget.Dotted(status, line)
		}
	}
	return widget.Dotted(status, t.podMarks(width))
}
