package nodes

import (
	"slices"

	"github.com/charmbracelet/x/ansi"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// taintSign tells how a taint bears on the selected pod. Those that keep it out weigh least, to come first.
func taintSign(taint v1.Taint, a *state.Answer) (mark string, tone text.Tone, weight int) {
	switch {
	case a == nil && (taint.Effect == v1.TaintEffectNoExecute || components.IsConditionTaint(taint.Key)):
		return report.TaintMark, text.Warn, 0
	case a == nil: // It only sets the node aside for some pods.
		return report.TaintMark, text.Muted, 0
	case a.Needs.Tolerates(taint) && isInHealth(taint): // Every pod tolerates those for a while, and that is no good news.
		return report.TaintMark, text.Muted, 2
	case a.Needs.Tolerates(taint):
		return "✓", text.Good, 2
	case taint.Effect == v1.TaintEffectPreferNoSchedule:
		return "~", text.Warn, 1
	default:
		return "✗", text.Bad, 0
	}
}

// isInHealth is true of the taints that only repeat what health says.
func isInHealth(taint v1.Taint) bool {
	return taint.Key == v1.TaintNodeUnschedulable || taint.Key == v1.TaintNodeNotReady || taint.Key == v1.TaintNodeUnreachable
}

// ownTaints leaves out those that the node's health accounts for.
func ownTaints(node *model.Node) []v1.Taint {
	return model.Filter(node.Spec.Taints, func(taint v1.Taint) bool { return !node.OutOfService || !isInHealth(taint) })
}

func (t tile) taintLines(taints []v1.Taint, width, rows int) []text.Line {
	weigh := func(taint v1.Taint) int {
		_, _, weight := taintSign(taint, t.answer)
		if taint.Effect == v1.TaintEffectNoExecute {
			return 2*weight - 1
		}
		return 2 * weight
	}
	taints = slices.SortedStableFunc(slices.Values(taints), func(a, b v1.Taint) int { return weigh(a) - weigh(b) })
	var lines []text.Line
	for i, taint := range taints {
		mark, tone, _ := taintSign(taint, t.answer)
		if t.verdict != nil && t.verdict.Excluded() && t.standing == decided { // The node is beside the point.
			tone = text.Muted
		}
		room := width - 2
		if i == max(1, rows)-1 && i < len(taints)-1 {
			room -= len(" +1")
		}
		name := labelText(model.ShortKey(taint.Key), taint.Value) + ":"
		if hasSpareRows := rows >= 2*len(taints); hasSpareRows && len(name) <= room && len(name)+len(taint.Effect) > room {
			lines = append(lines, tone.F("%s %s", mark, name), tone.F("  %s", taint.Effect))
		} else {
			lines = append(lines, tone.F("%s %s", mark, shortTaint(taint, room)))
		}
	}
	return widget.Overflow(lines, width, rows)
}

// shortTaint gives up the key's prefix, then the effect's ending, then the middle of the key.
// NoSchedule is what a taint usually is, so that is left out whole, as in a verdict.
func shortTaint(taint v1.Taint, width int) string {
	const shortestEffect = 4 // Three letters tell the effects apart.
	if whole := taint.ToString(); len(whole) <= width {
		return whole
	}
	name := labelText(model.ShortKey(taint.Key), taint.Value)
	if taint.Effect == v1.TaintEffectNoSchedule && ansi.StringWidth(name)+1+len(taint.Effect) > width {
		return ansi.Truncate(name, width, "…")
	}
	start := text.Elide(name, width-shortestEffect-1) + ":"
	return start + ansi.Truncate(string(taint.Effect), max(shortestEffect, width-ansi.StringWidth(start)), "…")
}

// labelLines flows the labels that the pod looks at, then those that tell nodes apart.
func (t tile) labelLines(width, rows int) []text.Line {
	var podKeys []string
	if t.answer != nil {
		podKeys = t.answer.Needs.LabelKeys
	}
	var items []text.Line
	for _, key := range podKeys {
		short := model.ShortKey(key)
		if i := slices.IndexFunc(t.cluster.Labels, func(l model.LabelKey) bool { return l.Key == key }); i >= 0 {
			short = t.cluster.Labels[i].Short
		}
		if value, has := t.node.Labels[key]; !has {
			items = append(items, text.Accent.F("%sno %s", report.PodLabelMark, short))
		} else if key != v1.LabelHostname { // The title says that.
			items = append(items, text.Accent.Of(report.PodLabelMark+labelText(short, value)))
		}
	}
	urgent := len(items)
	for _, label := range t.cluster.Labels {
		if value, has := t.node.Labels[label.Key]; has && label.Distinguishes && !slices.Contains(podKeys, label.Key) && labelText(label.Short, value) != t.node.Name {
			items = append(items, text.Muted.Of(labelText(label.Short, value)))
		}
	}
	lines := []text.Line{nil}
	for i, item := range items {
		last := &lines[len(lines)-1]
		switch joined := text.JoinWith(text.Space(2), *last, item); {
		case *last == nil || joined.Width() <= width:
			*last = joined
		case len(lines) < rows:
			lines = append(lines, item)
		case i < urgent:
			*last = joined // Cut short, but not passed over for a lesser one.
		}
	}
	return model.Filter(lines, func(line text.Line) bool { return line != nil })
}
