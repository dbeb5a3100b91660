package nodes

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func (t tile) countLeaving() int {
	if t.evictions == nil {
		return 0
	}
	return t.node.Leaving
}

// evictionLines names each pod while a taint evicts some. At other times it only counts them.
func (t tile) evictionLines(width int) (lines []text.Line) {
	if len(t.evictions) == 0 {
		return nil
	}
	if t.countLeaving() > 0 {
		all := report.EvictionsOn(t.node, "")
		// On a small card a countdown matters more than a pod that is already on its way out.
		if gone := slices.IndexFunc(all, func(f report.Eviction) bool { return f.State != model.Evicted }); gone > 0 && all[gone].State.Leaving() {
			all = append(all[gone:], all[:gone]...)
		}
		for _, one := range all {
			mark, tone := report.EvictionMark(one.EvictionStatus)
			brief := tone.Of(one.Brief(t.now))
			lines = append(lines, text.Join(tone.F("%s ", mark), brief, text.Plain.F(" %s", text.Elide(one.Pod.Name, width-brief.Width()-3))))
		}
		return lines
	}
	mismatched := 0
	for _, eviction := range t.evictions {
		if eviction.Mismatch != "" {
			mismatched++
		}
	}
	switch {
	case mismatched == 1:
		return []text.Line{text.Muted.Of("≠ 1 would not fit now")}
	case mismatched > 1:
		return []text.Line{text.Muted.F("≠ %d would not fit now", mismatched)}
	default:
		return []text.Line{text.Muted.F("∞ %d staying for good", len(t.evictions))}
	}
}

func (t tile) evictionsPart(width int) (lines []text.Line) {
	if len(t.evictions) == 0 {
		return nil
	}
	for _, one := range report.EvictionsOn(t.node, "") {
		lines = append(lines, one.InFull(t.now, width)...)
	}
	return widget.Part("What becomes of its pods", lines)
}
