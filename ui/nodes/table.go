package nodes

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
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

const columnGap, widestTaint = 2, 48

// shortestBar is the least that reads from across a room. Where two such bars do not fit, a node gets one.
const shortestBar = 10

// tableGap is the cells between two columns.
func (g *Grid) tableGap() int {
	const roomy = 72
	if g.Size.X < roomy {
		return 1
	}
	return columnGap
}

// headerRows is the lines above the grid's rows that do not scroll, besides the first.
func (g *Grid) headerRows() int {
	if g.density == table {
		return 1
	}
	return 0
}

// tableColumns leaves out a label that all nodes share, or that the headings give. The selected pod changes no width.
func (g *Grid) tableColumns(sections []section, width int) []tableColumn {
	name := tableColumn{title: "node", order: byName, cell: func(t tile, width int) text.Line { return t.nameCell(text.Plain, width) }}
	pool := tableColumn{title: "pool", order: byPoolName, cell: func(t tile, _ int) text.Line { return text.Muted.Of(t.node.Pool) }}
	zone := tableColumn{title: "zone", order: byZone, cell: func(t tile, _ int) text.Line { return text.Muted.Of(t.node.Zone) }}
	cpu := g.gaugeColumn(v1.ResourceCPU, byCPU, func(totals model.Totals) model.Share { return totals.CPU })
	memory := g.gaugeColumn(v1.ResourceMemory, byMemory, func(totals model.Totals) model.Share { return totals.Memory })
	fuller := tableColumn{title: "requested", order: byCPU, cell: tile.fullerBar, total: g.fullerTotal}
	gpu := tableColumn{
		title: "gpu", order: byFit, cell: func(t tile, _ int) text.Line { return g.gpus(t.node.Totals) },
		total: func(s *section, _ int) text.Line { return g.gpus(s.totals) },
	}
	pods := tableColumn{title: "pods", order: byPods, cell: tile.podCountCell, total: g.podTotal}
	last := tableColumn{title: "state", order: byFit, cell: tile.statusCell, total: g.groupState}
	if g.Env.Selection.Answer != nil {
		last.title, last.cell = "verdict", tile.verdictCell
	}
	nameWidth, taintWidth := g.Env.Cluster.Names.Longest+2, 0
	gpuWidth, foldedWidth := 0, 0
	for _, s := range sections {
		gpuWidth = max(gpuWidth, g.gpus(s.totals).Width())
		nameWidth = max(nameWidth, s.title.Width()+len("> ")+min(1, len(s.title))*len("  10 nodes"))
		foldedWidth = max(foldedWidth, s.title.Width()+min(1, len(s.title))*len(">   1 of 10 shown"))
		for _, node := range s.nodes {
			if !node.Tainted {
				continue
			}
			for _, taint := range ownTaints(node) {
				taintWidth = max(taintWidth, min(widestTaint, len(model.ShortKey(taint.Key))+len(taint.Value)+len(taint.Effect)+len("x =: +1")))
			}
		}
	}
	gap := g.tableGap()
	room := width - 1 + gap
	give := func(wanted int, columns ...*tableColumn) {
		cost := 0
		for _, c := range columns {
			cost += max(0, wanted-c.width) + gap*(min(1, wanted)-min(1, c.width))
		}
		if cost > room {
			return
		}
		room -= cost
		for _, c := range columns {
			c.width = max(c.width, wanted)
		}
	}
	// The most important come first.
	give(min(nameWidth, 15, room/2), &name)
	give(min(18, room-gap), &last)
	wholeName := min(g.Env.Cluster.Names.Longest+2, 21)
	gauges := []*tableColumn{&cpu, &memory}
	if room-max(0, wholeName-name.width) >= 2*(gap+shortestBar) {
		give(shortestBar, gauges...)
	} else {
		gauges = []*tableColumn{&fuller}
		give(len("cpu ")+shortestBar, gauges...)
	}
	give(wholeName, &name)
	give(min(taintWidth, 32), &last)
	give(min(nameWidth, 21), &name)
	give(20, &last)
	give(percentGauge, gauges...)
	give(26, &last)
	give(gpuWidth, &gpu)
	give(max(32, taintWidth), &last)
	give(varyingWidth(sections, func(node *model.Node) string { return node.Pool }), &pool)
	give(varyingWidth(sections, func(node *model.Node) string { return node.Zone }), &zone)
	give(min(nameWidth, 44), &name)
	give(5, &pods)
	give(min(max(nameWidth, foldedWidth), 44), &name)
	for gauge := shortestBar; gauge <= longestGauge; gauge++ {
		give(gauge, gauges...)
		if gauge > figureGauge/2 {
			give(gauge+12, &last)
		}
	}
	last.width += max(0, room)
	return model.Filter([]tableColumn{name, pool, zone, cpu, memory, fuller, gpu, pods, last}, func(c tableColumn) bool { return c.width > 0 })
}

// varyingWidth is that of a column's longest value, or 0 if no section has two values.
func varyingWidth(sections []section, valueOf func(*model.Node) string) int {
	const widest = 24
	width, varies := len("zone ▾"), false
	for _, s := range sections {
		for _, node := range s.nodes {
			width = max(width, len(valueOf(node)))
			varies = varies || valueOf(node) != valueOf(s.nodes[0])
		}
	}
	if !varies {
		return 0
	}
	return min(width, widest)
}

// percentGauge is the least width at which a gauge gives a percent, and figureGauge that at which it gives amounts.
const percentGauge, figureGauge, longestGauge = shortestBar + len(" 100%"), 34, 52

func (g *Grid) gaugeColumn(resource v1.ResourceName, o order, pick func(model.Totals) model.Share) tableColumn {
	const figureWidth, percentWidth = len(" 12.5/60.6Gi"), len(" 100%")
	gaugeBar := func(width int) int {
		switch {
		case width >= figureGauge:
			return width - figureWidth
		case width >= percentGauge:
			return width - percentWidth
		default:
			return width
		}
	}
	cell := func(t tile, width int) text.Line {
		share := pick(t.node.Totals)
		switch {
		case !t.podsKnown:
			return text.Muted.Of("?")
		case t.node.Down:
			return t.bar(resource, gaugeBar(width))
		case width >= figureGauge:
			return text.Join(t.bar(resource, gaugeBar(width)), text.Muted.F(" %s", model.FormatShare(resource, share.Requested, share.Allocatable)))
		case width >= percentGauge:
			return text.Join(t.bar(resource, gaugeBar(width)), text.Muted.F("%4.0f%%", 100*share.Load()))
		default:
			return t.bar(resource, width)
		}
	}
	total := func(s *section, width int) text.Line {
		if width >= figureGauge {
			width -= figureWidth - percentWidth
		}
		return g.groupGauge(s, pick(s.totals), width)
	}
	return tableColumn{title: string(resource), order: o, cell: cell, total: total}
}

func (g *Grid) groupGauge(s *section, share model.Share, width int) text.Line {
	switch tone := report.LoadTone(share.Load()); {
	case !g.seesAllPods():
		return nil
	case len(s.listed) == len(s.nodes): // A bar would pass for another node's.
		return text.Plain.F("%.0f%%", 100*share.Load()).Right(width)
	case width < percentGauge:
		return text.Bar(share.Load(), 0, width, tone, tone)
	default:
		return report.Gauge(share, width)
	}
}

func (g *Grid) fullerTotal(s *section, width int) text.Line {
	if !g.seesAllPods() {
		return nil
	}
	label, share := "cpu ", s.totals.CPU
	if s.totals.Memory.Load() > share.Load() {
		label, share = "mem ", s.totals.Memory
	}
	return text.Join(text.Muted.Of(label), g.groupGauge(s, share, width-len(label)))
}

func (g *Grid) seesAllPods() bool { return g.Env.Cluster.Access[model.Pods].State == model.Complete }

func (g *Grid) gpus(totals model.Totals) text.Line {
	if !g.seesAllPods() {
		return nil
	}
	return report.GPUs(totals.GPU)
}

func (g *Grid) podTotal(s *section, width int) text.Line {
	return text.Plain.Of(screen.If(g.seesAllPods(), prose.Number(s.totals.Pods))).Right(width - 1)
}

// groupState speaks for the nodes that are folded away, with the taint that they share.
func (g *Grid) groupState(s *section, width int) text.Line {
	if len(s.listed) == len(s.nodes) {
		return nil
	}
	parts, first := s.status, ownTaints(s.nodes[0])
	lacksIt := func(node *model.Node) bool {
		return !slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return taint.MatchTaint(&first[0]) && taint.Value == first[0].Value })
	}
	if g.Env.Selection.Answer == nil && len(first) > 0 && !slices.ContainsFunc(s.nodes, lacksIt) {
		mark, tone, _ := taintSign(first[0], nil)
		parts = append(slices.Clip(parts), tone.F("%s %s", mark, shortTaint(first[0], width-2)))
	}
	return withTaintMark(widget.DottedWithin(width, parts...), width)
}

// said leaves out the parts that are empty.
func said(parts ...text.Line) []text.Line {
	return model.Filter(parts, func(part text.Line) bool { return part != nil })
}

func (g *Grid) sortByColumnAt(x int) {
	for _, c := range g.columns {
		x -= c.width + g.tableGap()
		if x < 0 {
			g.sortBy(c.order)
			return
		}
	}
}
