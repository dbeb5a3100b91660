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
	var state text.Line
	switch {
	case t.verdict != nil:
		state = t.verdictWith(stateWidth, nil)
	case t.node.OutOfService:
		state = t.health()
	default:
		state = t.stateWith(stateWidth, t.taintsInLine)
	}
	lines := []text.Line{text.Join(gutter(t.focused, t.event != nil), t.fade(text.Join(head, text.Space(columnGap), state)))}

	width := size.X - indent.Width()
	below := t.podsInRows(width, size.Y-1)
	if !t.podsKnown {
		below[0] = text.Muted.Of(t.unknown)
	}
	// A note goes under the state, if the pods leave that room.
	if last, start := &below[len(below)-1], width-stateWidth; last.Width()+columnGap <= start {
		*last = text.Join(last.Fit(start), t.laneNote(stateWidth))
	}
	for _, line := range below {
		lines = append(lines, text.Join(indent, t.fade(line)))
	}
	return widget.Fill(lines, size.X, size.Y)
}

// laneNote is the taints where the state has left them out and the verdict does not turn on them, and else the labels.
func (t tile) laneNote(width int) text.Line {
	isLeftOut := t.verdict == nil && t.node.OutOfService || t.verdict != nil && t.verdict.Status == model.Pass
	if isLeftOut && len(ownTaints(t.node)) > 0 {
		return t.taintsInLine(width)
	}
	return text.Join(t.labelLines(width, 1)...)
}

// podsInRows names the pods side by side, in exactly so many rows.
// To name them all, it shortens their notes, and then drops those that matter least. Failing that, it counts the pods that are left.
func (t tile) podsInRows(width, rows int) []text.Line {
	const widestPod, narrowestPod = 44, 28
	pods := t.podLines()
	for podWidth := widestPod; podWidth >= narrowestPod; podWidth -= 4 {
		if lines, left := flowPods(pods, podWidth, width, rows); left == 0 {
			return lines
		}
	}
	ranked := slices.SortedStableFunc(slices.Values(pods), byRank)
	for rank := daemonPod; rank > countingDownPod; rank-- {
		for i := range pods {
			if pods[i].rank != rank || pods[i].note == nil {
				continue
			}
			pods[i].note = nil
			if lines, left := flowPods(pods, narrowestPod, width, rows); left == 0 {
				return lines
			}
		}
	}
	lines, left := flowPods(ranked, narrowestPod, width-len("  +100"), rows)
	lines[rows-1] = text.Join(lines[rows-1], text.Muted.Of(screen.If(left > 0, fmt.Sprint("  +", left))))
	return lines
}

// flowPods fills some rows with pods, and counts those that it has no room for.
func flowPods(pods []podLine, podWidth, width, rows int) (lines []text.Line, left int) {
	lines = make([]text.Line, rows)
	row := 0
	for i, pod := range pods {
		cell := pod.draw(podWidth, 0)
		if lines[row] != nil && lines[row].Width()+columnGap+cell.Width() > width {
			row++
		}
		if row == rows {
			return lines, len(pods) - i
		}
		lines[row] = text.JoinWith(text.Space(columnGap), lines[row], cell)
	}
	return lines, 0
}
