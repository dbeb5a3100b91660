package nodes

import (
	"cmp"
	"maps"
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
	gpu := tableColumn{
		title: "gpu", order: byFit, cell: func(t tile, _ int) text.Line { return g.gpus(t.node.Totals) },
		total: func(s *section, _ int) text.Line { return g.gpus(s.totals) },
	}
	pods := tableColumn{title: "pods", order: byPods, cell: tile.podCountCell, total: g.podTotal}
	taints := tableColumn{title: "taints", order: byTaints, cell: func(t tile, width int) text.Line { return text.Join(t.taintLines(width, 1)...) }, total: g.sharedTaints}
	last := tableColumn{title: "status", order: byFit, cell: tile.statusCell}
	if g.Env.Selection.Answer != nil {
		last = tableColumn{title: "verdict", order: byFit, cell: tile.verdictCell, total: g.groupVerdict}
	}
	podLabel, podLabelWidth := g.podLabelColumn()
	nameWidth, taintWidth := g.Env.Cluster.Names.Longest+2, 0
	gpuWidth := 0
	for _, s := range sections {
		gpuWidth = max(gpuWidth, g.gpus(s.totals).Width())
		nameWidth = max(nameWidth, s.title.Width()+len("> ")+min(1, len(s.title))*len("  10 of 10 nodes"))
		for _, node := range s.nodes {
			if node.Tainted && taintWidth < widestTaint {
				taint := node.Spec.Taints[0]
				taintWidth = max(taintWidth, min(widestTaint, len(taint.Key)+len(taint.Value)+len(taint.Effect)+len("x =: +1")))
			}
		}
	}
	room := width - 1 + columnGap
	give := func(wanted int, columns ...*tableColumn) {
		cost := 0
		for _, c := range columns {
			cost += max(0, wanted-c.width) + columnGap*(min(1, wanted)-min(1, c.width))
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
	give(min(nameWidth, 18, room/2), &name)
	give(min(18, room-columnGap), &last)
	if a := g.Env.Selection.Answer; a != nil && slices.ContainsFunc(slices.Collect(maps.Keys(a.Needs.Requests)), model.IsGPU) {
		give(gpuWidth, &gpu)
	}
	give(5, &cpu, &memory)
	give(min(nameWidth, 21), &name)
	give(10, &cpu, &memory)
	give(varyingWidth(sections, func(node *model.Node) string { return node.Pool }), &pool)
	give(varyingWidth(sections, func(node *model.Node) string { return node.Zone }), &zone)
	give(min(taintWidth, 16), &taints)
	give(podLabelWidth, &podLabel)
	give(5, &pods)
	give(gpuWidth, &gpu)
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
	return model.Filter([]tableColumn{name, pool, zone, podLabel, cpu, memory, gpu, pods, taints, last}, func(c tableColumn) bool { return c.width > 0 })
}

// podLabelColumn is for the first label that the selected pod looks at, that tells nodes apart, and that has no column yet. Its width is 0 if there is none.
func (g *Grid) podLabelColumn() (column tableColumn, width int) {
	const least, most = 8, 16
	a := g.Env.Selection.Answer
	i := slices.IndexFunc(g.Env.Cluster.Labels, func(label model.LabelKey) bool {
		return a != nil && label.Distinguishes && slices.Contains(a.Needs.LabelKeys, label.Key) && label.Key != v1.LabelTopologyZone && !model.NamesPool(label.Key)
	})
	if i < 0 {
		return column, 0
	}
	label := g.Env.Cluster.Labels[i]
	cell := func(t tile, _ int) text.Line {
		if value, has := t.node.Labels[label.Key]; has {
			return text.Accent.Of(cmp.Or(value, `""`))
		}
		return text.Faint.Of("–")
	}
	return tableColumn{title: label.Short, order: byFit, cell: cell}, widget.Clamp(len(label.Short), least, most)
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

func (g *Grid) gpus(totals model.Totals) text.Line {
	if !g.seesAllPods() {
		return nil
	}
	return report.GPUs(totals.GPU)
}

func (g *Grid) podTotal(s *section, width int) text.Line {
	return text.Plain.Of(screen.If(g.seesAllPods(), prose.Number(s.totals.Pods))).Right(width - 1)
}

// sharedTaints is empty unless the group's nodes have the same first taint.
func (g *Grid) sharedTaints(s *section, width int) text.Line {
	first := s.nodes[0].Spec.Taints
	if s.shown == len(s.nodes) || len(first) == 0 || slices.ContainsFunc(s.nodes, func(node *model.Node) bool {
		return !node.Tainted || node.Spec.Taints[0].ToString() != first[0].ToString()
	}) {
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
		return text.Good.F("%s fit", prose.Number(fitting))
	}
	first, isAlike := a.IndexOf(s.nodes[0]), true
	for _, node := range s.nodes {
		i := a.IndexOf(node)
		if i == len(a.Verdicts) || a.Verdicts[i].Status == model.Unknown {
			return text.Warn.Of("not sure")
		}
		isAlike = isAlike && a.HeadingOf[i] == a.HeadingOf[first]
	}
	if !isAlike {
		return text.Muted.Of("none fits")
	} else if a.Verdicts[first].Excluded() {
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
