package pages

import (
	"cmp"
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// overview is the pane above the nodes while nothing is selected: what is counting down or rolling out, and the totals by pool and by zone.
type overview struct {
	env *screen.Env
	evictions
	// pools and zones were added up from totalled.
	pools, zones []groupTotals
	totalled     *model.Cluster
}

type groupTotals struct {
	name string
	model.Totals
}

// Applies leaves it to the answer's pane to say that the cluster is loading, or that a scenario's pod is missing.
func (o *overview) Applies() bool {
	return o.env.Cluster.Access.Settled() && o.env.Selection.Step == nil
}

func (o *overview) Page() screen.Screen {
	if len(o.listed) == 0 {
		return nil
	}
	return &evictionPage{Page: screen.NewPage(o.env)}
}

func (o *overview) Arrange(width int) (least, wanted int) {
	enough := 12
	o.refresh(o.env)
	if cluster := o.env.Cluster; cluster != o.totalled {
		o.totalled = cluster
		o.pools = totalsBy(cluster.Nodes, func(node *model.Node) string { return node.Pool })
		o.zones = totalsBy(cluster.Nodes, func(node *model.Node) string { return node.Zone })
	}
	if !o.showsEvictions() && len(o.env.Overview.Rollouts) == 0 { // Then it asks only for the two tables side by side.
		enough = min(enough, max(len(o.pools), len(o.zones)+1)+2)
	}
	return widget.PadY + 2, widget.PadY + len(o.lines(width-widget.PadX, enough))
}

// totalsBy is nil if no node is in a group.
func totalsBy(nodes []*model.Node, groupOf func(*model.Node) string) []groupTotals {
	groups := model.Map(model.GroupBy(nodes, groupOf), func(group []*model.Node) groupTotals { return groupTotals{groupOf(group[0]), model.TotalsOf(group)} })
	if len(groups) == 1 && groups[0].name == "" {
		return nil
	}
	slices.SortFunc(groups, func(a, b groupTotals) int { return cmp.Compare(cmp.Or(a.name, "\uffff"), cmp.Or(b.name, "\uffff")) })
	return groups
}

// showsEvictions is true in the demo even of pods that stay, since its scenarios are about those too.
func (o *overview) showsEvictions() bool {
	return o.leaving > 0 || o.env.Demo && o.env.Present.Timeline != nil && len(o.listed) > 0
}

func (o *overview) lines(width, rows int) []text.Line {
	lines := o.env.Current().NodeDetails(width)
	rollouts := o.rolloutLines(width)
	if o.showsEvictions() {
		lines = append(lines, o.brief(o.env.Now, width, max(1, rows-len(lines)-min(len(rollouts), rows/2)))...)
	}
	lines = append(lines, rollouts...)
	if len(lines) == 0 {
		lines = o.totalsLines(width, rows)
		if len(lines) < rows && o.env.Cluster.Access[model.Pods].State == model.Complete && o.env.Overview.HasNoMixedRevisions() {
			lines = append(lines, text.Good.F("✓ No rollout%s is half done, and no taint evicts a pod.", screen.If(o.env.Namespace != "", " in "+o.env.Namespace)))
		}
		return lines
	}
	if room := rows - len(lines) - 1; room >= 2 && len(o.pools)+len(o.zones) > 0 {
		lines = slices.Concat(lines, []text.Line{nil}, o.totalsLines(width, room))
	}
	return lines
}

func (o *overview) rolloutLines(width int) (lines []text.Line) {
	for _, r := range o.env.Overview.Rollouts {
		title := text.Join(text.Strong.Of(r.Workload.String()), rolloutTone(r).F(" %s  ", r.State)).Cut(width / 2)
		cause := text.Plain.F("  %s", report.RolloutCause(r, o.env.Cluster))
		lines = append(lines, text.Join(title, report.RolloutBar(r, width-title.Width())), cause)
	}
	return lines
}

func (o *overview) totalsLines(width, rows int) []text.Line {
	const gap, narrowest, widest = 4, 34, 80
	if access := o.env.Cluster.Access; access[model.Pods].State != model.Complete || !access.Has(model.Nodes) {
		return text.Muted.Of("There are no totals, since whynode cannot see all nodes and pods. Press / to find a pod, and ? for help.").Wrap(width)
	}
	all := groupTotals{"total", model.TotalsOf(o.env.Cluster.Nodes)}
	switch half := min(widest, (width-gap)/2); {
	case o.pools != nil && o.zones != nil && len(o.pools)+len(o.zones)+4 <= rows && half < widest:
		return slices.Concat(o.totalsTable("pool", o.pools, nil, width, rows), []text.Line{nil}, o.totalsTable("zone", o.zones, &all, width, rows))
	case o.pools != nil && o.zones != nil && half >= narrowest:
		return text.Beside(o.totalsTable("pool", o.pools, nil, half, rows), half+gap, o.totalsTable("zone", o.zones, &all, half, rows))
	case o.pools == nil && o.zones != nil:
		return o.totalsTable("zone", o.zones, &all, min(widest, width), rows)
	default:
		return o.totalsTable(screen.If(o.pools != nil, "pool"), o.pools, &all, min(widest, width), rows)
	}
}

// totalsTable ends with all, unless that is nil or there is no room.
func (o *overview) totalsTable(title string, groups []groupTotals, all *groupTotals, width, rows int) []text.Line {
	const countWidth, leastForPods = len("  nodes"), 48
	if all != nil {
		groups = append(slices.Clip(groups), *all)
	}
	hidden := 0
	if len(groups) >= rows {
		hidden = len(groups) - max(0, rows-2)
		groups = groups[:len(groups)-hidden]
	}
	nameWidth, podsWidth := len("total"), 0
	for _, group := range slices.Concat(o.pools, o.zones) { // So that the two tables line up.
		nameWidth = max(nameWidth, min(len(group.name), width/3))
	}
	if width >= leastForPods {
		podsWidth = len(" 150,000")
	}
	gpuWidth := 0
	for _, group := range groups {
		if gpus := report.GPUs(group.GPU); gpus != nil && width >= leastForPods {
			gpuWidth = max(gpuWidth, gpus.Width()+2)
		}
	}
	gaugeWidth := (width-nameWidth-countWidth-podsWidth-gpuWidth)/2 - 2
	row := func(name, nodes, cpu, memory, gpus, pods text.Line) text.Line {
		return text.Join(name.Fit(nameWidth), nodes.Right(countWidth), text.Space(2), cpu.Fit(gaugeWidth), text.Space(2), memory.Fit(gaugeWidth), gpus.Right(gpuWidth).Cut(gpuWidth), pods.Right(podsWidth).Cut(podsWidth))
	}
	lines := []text.Line{row(text.Muted.Of(title), text.Muted.Of("nodes"), text.Muted.Of("cpu"), text.Muted.Of("memory"), text.Muted.Of("gpu"), text.Muted.Of("pods"))}
	for _, group := range groups {
		name := text.Strong.Of(text.Elide(cmp.Or(group.name, "none"), nameWidth))
		lines = append(lines, row(name, text.Plain.Of(prose.Number(group.Nodes)), report.Gauge(group.CPU, gaugeWidth), report.Gauge(group.Memory, gaugeWidth), report.GPUs(group.GPU), text.Plain.Of(prose.Number(group.Pods))))
	}
	if hidden > 0 {
		lines = append(lines, text.Muted.Of("and more; g groups the nodes"))
	}
	return lines
}

func (o *overview) Draw(size image.Point) []text.Line {
	frame := widget.Box{Title: text.Join(text.Strong.Of("The cluster"), text.Muted.Of(" · requested of allocatable"))}
	switch {
	case o.showsEvictions():
		frame.Title = o.title()
		frame.FootRight = widget.Hint(evictionsKey, "all "+prose.Number(o.total))
	case len(o.env.Overview.Rollouts) > 0:
		frame.Title = text.Strong.Of("Rolling out")
		frame.Tone = text.Accent
	}
	if o.leaving > 0 {
		frame.Tone = text.Bad
	}
	return frame.Draw(o.lines(size.X-widget.PadX, size.Y-widget.PadY), size.X, size.Y)
}
