package nodes

import (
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

func (t tile) evictionsPart(width int) (lines []text.Line) {
	if len(t.evictions) == 0 {
		return nil
	}
	for _, one := range report.EvictionsOn(t.node, "") {
		lines = append(lines, one.InFull(t.now, width)...)
	}
	return widget.Part("What becomes of its pods", lines)
}
