package report

import (
	"fmt"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// LastFunnelRow is that of the scores or of the NodePools, if there are any, and else that of the last filter. Row 0 is all nodes.
func LastFunnelRow(d *model.Decision, funnel rules.Funnel) int {
	return len(funnel.Steps) + min(1, d.Feasible+len(d.Pools))
}

// Funnel has a row for all nodes, and one for each filter that removes some. The NodePools come last.
func Funnel(d *model.Decision, funnel rules.Funnel, width int) []text.Line {
	const allNodes, newNodes, longestBar = "all nodes", "NodePools", 30
	total := len(d.Verdicts)
	labelWidth, countWidth := len(allNodes), len(prose.Number(total))
	for _, step := range funnel.Steps {
		labelWidth = max(labelWidth, len(d.Filters[step.Filter]))
	}
	row := func(label string, step rules.FunnelStep, words text.Line) text.Line {
		part := func(nodes int, fill string, tone text.Tone) text.Segment {
			return text.Segment{Share: float64(nodes) / float64(max(1, total)), Fill: fill, Tone: tone}
		}
		bar := text.Stack(min(longestBar, width/5), part(step.Left-step.Unsure, "█", text.Accent), part(step.Unsure, "▒", text.Warn), part(step.Removed, "░", text.Bad))
		count := text.Strong.Of(prose.Number(step.Left))
		if step.Left == 0 {
			count = count.In(text.Bad)
		}
		return text.Join(text.Muted.Of(label).Fit(labelWidth+1), bar, count.Right(countWidth+1), words).Cut(width)
	}
	lines := []text.Line{row(allNodes, rules.FunnelStep{Left: total}, nil)}
	for _, step := range funnel.Steps {
		change := text.Bad.F("−%s", prose.Number(step.Removed))
		if step.Removed == 0 {
			change = text.Warn.F("?%s", prose.Number(step.Unsure))
		}
		separator := " "
		if len(step.Topics) > 1 { // Each reason then begins with a count, which must not run into the step's own.
			separator = ": "
		}
		words := text.Join(text.Muted.Of(" left"), change.Right(countWidth+3), text.Plain.Of(separator))
		room := width - row("", step, words).Width()
		reasons := text.FirstFitting(room, text.Plain.Of(topicsOf(step, 3)), text.Plain.Of(topicsOf(step, 2)), text.Plain.Of(topicsOf(step, 1)))
		lines = append(lines, row(string(d.Filters[step.Filter]), step, text.Join(words, reasons)))
	}
	if d.Pools != nil {
		lines = append(lines, text.Join(text.Muted.Of(newNodes).Fit(labelWidth+1), poolsInBrief(d.Pools)).Cut(width))
	}
	return lines
}

// topicsOf lists a step's reasons. If there are several, each has its count of nodes.
func topicsOf(step rules.FunnelStep, limit int) string {
	if len(step.Topics) == 1 {
		return step.Topics[0]
	}
	counted := model.Map(step.Topics[:min(limit, len(step.Topics))], func(topic string) string { return prose.Number(step.NodesByTopic[topic]) + " " + topic })
	if len(step.Topics) > limit {
		counted = append(counted, "and others")
	}
	return strings.Join(counted, ", ")
}

// FunnelPosition names a row of a funnel.
func FunnelPosition(d *model.Decision, funnel rules.Funnel, row int) string {
	switch {
	case row == 0:
		return "start"
	case row > len(funnel.Steps) && d.Pools != nil:
		return "new nodes"
	case row > len(funnel.Steps):
		return "scores"
	default:
		return fmt.Sprintf("filter %d of %d", row, len(funnel.Steps))
	}
}

// FunnelCaption says what happens in one row of a funnel.
func FunnelCaption(d *model.Decision, funnel rules.Funnel, row int) string {
	if row == 0 {
		return fmt.Sprintf("The scheduler starts with %s. A node has to pass every filter.", prose.Count(len(d.Verdicts), "node"))
	}
	if row > len(funnel.Steps) && d.Pools != nil {
		return "No node is left, so Karpenter asks its pools. " + PoolOutlook(d)
	}
	if row > len(funnel.Steps) {
		return strings.TrimSpace(fmt.Sprintf("It scores the %s left, and takes the best. %s", prose.Count(d.Feasible, "node"), d.WhyBestWins))
	}
	step := funnel.Steps[row-1]
	if step.Removed == 0 {
		return fmt.Sprintf("whynode cannot tell what %s says of %s: %s.", d.Filters[step.Filter], prose.Count(step.Unsure, "node"), topicsOf(step, 3))
	}
	left := prose.Number(step.Left) + prose.Plural(step.Left, " is left", " are left")
	if step.Left == 0 {
		left = "None is left"
	}
	return fmt.Sprintf("%s removes %s: %s. %s.", d.Filters[step.Filter], prose.Count(step.Removed, "node"), topicsOf(step, 3), left)
}
