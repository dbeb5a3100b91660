package nodes

import (
	"fmt"
	"image"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// The sizes of a lane, which is a card without a border, as wide as the grid.
const (
	narrowestLane             = 72
	shortestLane, tallestLane = 2, 3
)

// lane has a node's room and its state on one line, and names its pods below.
func (t tile) lane(size image.Point) []text.Line {
	const longestName, leastState, longestBar = 21, len("x dedicated=batch:NoSchedule"), 30
	indent := text.Space(len(" ! "))
	nameWidth := min(t.cluster.Names.Longest, longestName) + len("! ")
	barWidth := min(longestBar, (size.X-1-nameWidth-columnGap-leastState)/2-len(" cpu "))
	head := underCursor(t.nameCell(text.Strong, nameWidth).Fit(nameWidth), t.focused)
	if t.podsKnown {
		head = text.Join(head, text.Muted.Of(" cpu "), t.bar(v1.ResourceCPU, barWidth), text.Muted.Of(" mem "), t.bar(v1.ResourceMemory, barWidth))
	}
	stateWidth := size.X - 1 - head.Width() - columnGap
	state := t.stateWith(stateWidth, t.taintsInLine)
	if t.verdict != nil {
		state = t.verdictCell(stateWidth)
	}
	lines := []text.Line{text.Join(gutter(t.focused, t.event != nil), t.fade(text.Join(head, text.Space(columnGap), state)))}

	width := size.X - indent.Width()
	below := t.podsInRows(width, size.Y-1)
	if !t.podsKnown {
		below[0] = text.Muted.Of(t.unknown)
	}
	// The labels go under the state, if the pods leave that room.
	if last, start := &below[len(below)-1], width-stateWidth; last.Width()+columnGap <= start {
		*last = text.Join(last.Fit(start), t.laneNote(stateWidth))
	}
	for _, line := range below {
		lines = append(lines, text.Join(indent, t.fade(line)))
	}
	return widget.Fill(lines, size.X, size.Y)
}

// laneNote is the labels, or a taint that the selected pod tolerates, since its verdict then does not name it.
func (t tile) laneNote(width int) text.Line {
	if t.verdict != nil && t.verdict.Status == model.Pass && len(ownTaints(t.node)) > 0 {
		return t.taintsInLine(width)
	}
	return text.Join(t.labelLines(width, 1)...)
}

// podsInRows names the pods side by side, in exactly so many rows. If they are too many, those that matter go first, and the rest are counted.
func (t tile) podsInRows(width, rows int) []text.Line {
	const gap, widestPod, narrowestPod = 2, 44, 24
	pods := t.podLines()
	fill := func(podWidth, room int) (lines []text.Line, left int) {
		lines = make([]text.Line, rows)
		row := 0
		for i, pod := range pods {
			cell := pod.draw(podWidth, 0)
			if lines[row] != nil && lines[row].Width()+gap+cell.Width() > room {
				row++
			}
			if row == rows {
				return lines, len(pods) - i
			}
			lines[row] = text.JoinWith(text.Space(gap), lines[row], cell)
		}
		return lines, 0
	}
	for podWidth := widestPod; podWidth >= narrowestPod; podWidth -= 4 {
		if lines, left := fill(podWidth, width); left == 0 {
			return lines
		}
	}
	slices.SortStableFunc(pods, byRank)
	lines, left := fill(narrowestPod, width-len("  +100"))
	lines[rows-1] = text.Join(lines[rows-1], text.Muted.Of(screen.If(left > 0, fmt.Sprint("  +", left))))
	return lines
}
