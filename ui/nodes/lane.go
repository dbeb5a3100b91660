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
	narrowestLane             = 50
	shortestLane, tallestLane = 2, 3
)

// lane has a node's room and its state on one line, and names its pods below. The state goes below too where it would leave the bars short.
func (t tile) lane(size image.Point) []text.Line {
	const longestName, leastState, longestBar = 21, len("x dedicated=batch:NoSchedule"), 30
	indent := text.Space(len(" ! "))
	width := size.X - indent.Width()
	nameWidth := min(t.cluster.Names.Longest, longestName) + len("! ")
	barWidth := min(longestBar, (size.X-1-nameWidth-columnGap-leastState)/2-len(" cpu "))
	isNarrow := barWidth < shortestBar
	if isNarrow {
		barWidth = (size.X-1-nameWidth)/2 - len(" cpu ")
	}
	head := underCursor(t.nameCell(text.Strong, nameWidth).Fit(nameWidth), t.focused)
	if t.podsKnown {
		head = text.Join(head, text.Muted.Of(" cpu "), t.bar(v1.ResourceCPU, barWidth), text.Muted.Of(" mem "), t.bar(v1.ResourceMemory, barWidth))
	}
	var below []text.Line
	if isNarrow {
		below = t.stateAndPods(width, size.Y-1)
	} else {
		stateWidth := size.X - 1 - head.Width() - columnGap
		head = text.Join(head, text.Space(columnGap), t.laneState(stateWidth))
		below = t.podsInRows(width, size.Y-1)
		// A note goes under the state, if the pods leave that room.
		if last, start := &below[len(below)-1], width-stateWidth; last.Width()+columnGap <= start {
			*last = text.Join(last.Fit(start), t.laneNote(stateWidth))
		}
	}
	lines := []text.Line{text.Join(gutter(t.focused, t.event != nil), t.fade(head))}
	for _, line := range below {
		lines = append(lines, text.Join(indent, t.fade(line)))
	}
	return widget.Fill(lines, size.X, size.Y)
}

func (t tile) laneState(width int) text.Line {
	switch {
	case t.verdict != nil:
		return t.verdictWith(width, nil)
	case t.node.OutOfService:
		return t.health()
	default:
		return t.stateWith(width, t.taintsInLine)
	}
}

// stateAndPods is the rows of a narrow lane below its bars. In a single row, the pods get what the state leaves.
func (t tile) stateAndPods(width, rows int) []text.Line {
	state := t.laneState(width)
	room := width - state.Width() - columnGap
	beside := func(other text.Line) text.Line { return text.JoinWith(text.Space(columnGap), state, other) }
	switch {
	case rows > 1:
		return append([]text.Line{beside(t.laneNote(room))}, t.podsInRows(width, rows-1)...)
	case room >= roomyCard || !t.podsKnown:
		return []text.Line{beside(t.podsInRows(room, 1)[0])}
	default:
		return []text.Line{beside(text.Join(t.drawPods(t.podLines(), room, 1)...))}
	}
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
	if !t.podsKnown {
		return append([]text.Line{text.Muted.Of(t.unknown)}, make([]text.Line, rows-1)...)
	}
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
