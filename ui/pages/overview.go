package pages

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// overview is the pane above the nodes while nothing is selected: what is down, counting down or rolling out, and the totals by pool and by zone.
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

func (o *overview) Arrange(int) {
	o.refresh(o.env)
	if cluster := o.env.Cluster; cluster != o.totalled {
		o.totalled = cluster
		o.pools = totalsBy(cluster.Nodes, func(node *model.Node) string { return node.Pool })
		o.zones = totalsBy(cluster.Nodes, func(node *model.Node) string { return node.Zone })
	}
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

// outage is the one that the pane is about, or nil. It gives way to what is happening elsewhere, unless the user has chosen it.
func (o *overview) outage() *model.Finding {
	all := &o.env.Overview
	isElsewhere := func(e report.Eviction) bool {
		node := o.cluster.Node(e.Pod.Spec.NodeName)
		return !node.Down && node.Leaving > 0
	}
	switch {
	case all.ChosenNode != "":
		return all.OutageOf(all.ChosenNode)
	case o.leaving > 0 && o.listed[0].State != model.Evicted:
		return all.OutageOf(o.listed[0].Pod.Spec.NodeName)
	case len(all.Outages) == 0 || slices.ContainsFunc(o.listed, isElsewhere) || slices.ContainsFunc(all.Rollouts, isOwnTrouble):
		return nil
	default:
		return all.Outages[len(all.Outages)-1]
	}
}

// Step is the one that the pane shows for an outage, or nil.
func (o *overview) Step() *model.Remedy {
	if outage := o.outage(); outage != nil {
		if steps := outage.Fixes(nil, true); len(steps) > 0 {
			return &steps[0]
		}
	}
	return nil
}

// isOwnTrouble is false for a rollout that only waits for a node that is down.
func isOwnTrouble(r *model.Rollout) bool { return r.Stuck == nil || !r.Stuck.NodeDown }

// outageLines says why the nodes are down, what to do, and what becomes of their pods.
func (o *overview) outageLines(f *model.Finding, width, rows int) (lines []text.Line) {
	why, _ := strings.CutPrefix(f.Because, f.Headline+": ") // The title says as much.
	lines = text.Plain.Of(why).Wrap(width)
	leaving := model.Filter(o.listed, func(e report.Eviction) bool {
		return e.State.Leaving() && slices.Contains(f.Nodes, e.Pod.Spec.NodeName)
	})
	var heading []text.Line
	if len(leaving) > 0 && leaving[0].State == model.CountingDown {
		heading = []text.Line{text.Muted.Of("Time left until eviction")}
	}
	if steps := f.Fixes(nil, true); len(steps) > 0 {
		const firstFew = 3
		lines = slices.Concat(lines, report.FixHeading(steps, 0, width), report.FixCost(steps[0], width))
		// The command gives way to the first countdowns and their heading.
		command := report.FixCommand(steps[0], width)
		if leaving == nil || len(lines)+len(command)+len(heading)+min(len(leaving), firstFew) <= rows {
			lines = append(lines, command...)
		}
	}
	if len(leaving) > 0 && len(lines)+len(leaving)+1 < rows {
		lines = append(lines, nil)
	}
	if len(lines)+min(2, len(leaving)) < rows {
		lines = append(lines, heading...)
	}
	return append(lines, o.brief(leaving, o.env.Now, width, rows-len(lines))...)
}

// happenings is the frame and the lines for what is going on. There are no lines if nothing is.
func (o *overview) happenings(width, rows int) (widget.Box, []text.Line) {
	rollouts := o.rolloutLines(width)
	var frame widget.Box
	if o.showsEvictions() {
		frame.FootRight = widget.Hint(evictionsKey, "list all "+prose.Number(o.total))
	}
	switch outage := o.outage(); {
	case outage != nil:
		frame.Title, frame.Badge, frame.Tone = report.OutageHeading(o.env.Cluster, outage, width), report.AdviceBadge(outage.Advice), text.Bad
		frame.Title = widget.Dotted(frame.Title, text.Bad.Of(o.env.AgeOf(outage)))
		return frame, o.outageLines(outage, width, rows)
	case o.showsEvictions():
		frame.Title = report.EvictionsHeading(o.cluster, o.listed[0])
		if o.leaving > 0 {
			frame.Tone = text.Warn
		}
		return frame, append(o.brief(o.listed, o.env.Now, width, max(1, rows-min(len(rollouts), rows/2))), rollouts...)
	case rollouts != nil:
		frame.Title, frame.Tone = text.Strong.Of("Rolling out"), rolloutTone(o.env.Overview.Rollouts[0])
		return frame, rollouts
	default:
		return widget.Box{Title: text.Join(text.Strong.Of("The cluster"), text.Muted.Of(" · requested of allocatable"))}, nil
	}
}

func (o *overview) rolloutLines(width int) (lines []text.Line) {
	for _, r := range o.env.Overview.Rollouts {
		title := text.Join(text.Strong.Of(r.Workload.String()), rolloutTone(r).F(" %s  ", r.State)).Cut(width / 2)
		lines = append(lines, text.Join(title, report.RolloutBar(r, width-title.Width())))
		if cause := text.Plain.Of(report.RolloutCause(r, o.env.Cluster)); len(o.env.Overview.Rollouts) == 1 {
			lines = append(lines, text.Hang(text.Space(2), cause, width)...)
		} else {
			lines = append(lines, text.Join(text.Space(2), cause))
		}
	}
	return lines
}

func (o *overview) hasTotals() bool {
	access := o.env.Cluster.Access
	return access[model.Pods].State == model.Complete && access.Has(model.Nodes)
}

func (o *overview) totalsLines(width, rows int) []text.Line {
	const gap, narrowest, widest = 4, 54, 100
	if !o.hasTotals() {
		return text.Muted.Of("There are no totals, since whynode cannot see all nodes and pods. Press / to find a pod, and ? for help.").Wrap(width)
	}
	all := groupTotals{"total", model.TotalsOf(o.env.Cluster.Nodes)}
	switch half := min(widest, (width-gap)/2); {
	case o.pools != nil && o.zones != nil && len(o.pools)+len(o.zones)+4 <= rows && half < narrowest:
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
	nameWidth, podsWidth := len("no pool"), 0
	for _, group := range slices.Concat(o.pools, o.zones) { // So that the two tables line up.
		nameWidth = max(nameWidth, min(len(group.name), width/3))
	}
	if width >= leastForPods {
		podsWidth = len(" 150,000")
	}
	downWidth := 0
	if o.env.Cluster.Down > 0 {
		downWidth = len(prose.Number(o.env.Cluster.Down)) + len("  down")
	}
	gpuWidth := 0
	for _, group := range groups {
		if gpus := report.GPUs(group.GPU); gpus != nil && width >= leastForPods {
			gpuWidth = max(gpuWidth, gpus.Width()+2)
		}
	}
	gaugeWidth := (width-nameWidth-countWidth-downWidth-podsWidth-gpuWidth)/2 - 2
	row := func(name, nodes, down, cpu, memory, gpus, pods text.Line) text.Line {
		return text.Join(name.Fit(nameWidth), nodes.Right(countWidth), down.Right(downWidth), text.Space(2), cpu.Fit(gaugeWidth), text.Space(2), memory.Fit(gaugeWidth), gpus.Right(gpuWidth).Cut(gpuWidth), pods.Right(podsWidth).Cut(podsWidth))
	}
	lines := []text.Line{row(text.Muted.Of(title), text.Muted.Of("nodes"), nil, text.Muted.Of("cpu"), text.Muted.Of("memory"), text.Muted.Of("gpu"), text.Muted.Of("pods"))}
	for _, group := range groups {
		name := text.Strong.Of(text.Elide(cmp.Or(group.name, "no "+title), nameWidth))
		down := text.Bad.Of(screen.If(group.Down > 0, prose.Number(group.Down)+" down"))
		lines = append(lines, row(name, text.Plain.Of(prose.Number(group.Nodes)), down, report.Gauge(group.CPU, gaugeWidth), report.Gauge(group.Memory, gaugeWidth), report.GPUs(group.GPU), text.Plain.Of(prose.Number(group.Pods))))
	}
	if hidden > 0 {
		lines = append(lines, text.Muted.Of("and more; g groups the nodes"))
	}
	return lines
}

func (o *overview) Draw(size image.Point) []text.Line {
	width, rows := size.X-widget.PadX, size.Y-widget.PadY
	lines := o.env.Current().NodeDetails(width)
	frame, happening := o.happenings(width, rows-len(lines))
	lines = append(happening, lines...)
	if room := rows - len(lines) - 1; lines == nil {
		lines = o.totalsLines(width, rows)
	} else if room >= max(len(o.pools), 1)+2 && room >= min(len(o.zones), 3)+2 && len(o.pools)+len(o.zones) > 0 {
		lines = slices.Concat(lines, []text.Line{nil}, o.totalsLines(width, room))
	} else {
		return frame.Draw(lines, size.X, size.Y)
	}
	if nodeless := len(o.env.Cluster.Nodeless); nodeless > 0 && o.hasTotals() { // The header counts those too.
		frame.FootRight = widget.Dotted(frame.FootRight, text.Muted.F("and %s without a node", prose.Count(nodeless, "pod")))
	}
	return frame.Draw(lines, size.X, size.Y)
}
