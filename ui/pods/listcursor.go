package pods

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/widget"
)

// find returns the last row that holds a pod, so that a member wins over its workload; or -1.
func (l *List) find(key model.PodKey) int {
	for i, row := range slices.Backward(l.rows) {
		if row.holds(key) {
			return i
		}
	}
	return -1
}

func (l *List) reveal() {
	l.cursor = l.rowOfWorkload()
	if l.cursor < 0 {
		l.cursor = l.find(l.env.Selection.Key())
	}
	l.chooseRowHeight()
	if l.cursor > 0 && (l.rows[l.cursor-1].heading != nil || l.rows[l.cursor-1].outage != nil) { // The headings above the first row of a part come into sight with it.
		l.top = min(l.top, max(0, l.cursor-2))
	}
	l.top = widget.Reveal(l.top, l.cursor, len(l.rows), l.size.Y-widget.PadY, l.height)
	for range 2 { // Making room for the outage can hide a row, which then takes a line too.
		l.top = widget.Reveal(l.top, l.cursor, len(l.rows), l.size.Y-widget.PadY-l.pinnedHeight(), l.height)
	}
}

// pinnedHeight is the lines of the pinned outage: its own, and one that counts the rows that are hidden below it.
func (l *List) pinnedHeight() int {
	switch l.pinned() {
	case -1:
		return 0
	case l.top - 1:
		return 1
	default:
		return 2
	}
}

// pinned is the row of the last outage that has scrolled away, which stays in sight above the others; or -1.
// It is not put above the workloads of another root, which would pass for its own.
func (l *List) pinned() int {
	if l.top >= len(l.rows) || l.rows[0].outage == nil {
		return -1
	}
	for row, above := range slices.Backward(l.rows[:l.top]) {
		if above.outage != nil {
			return row
		} else if above.isIncident && (l.rows[l.top].branch != "" || l.rows[l.top].member) {
			break
		}
	}
	return -1
}

// rowOfWorkload finds the row that stands for the selected workload as a whole, or for the chosen outage, or returns -1.
func (l *List) rowOfWorkload() int {
	if node := l.env.Overview.ChosenNode; node != "" {
		return slices.IndexFunc(l.rows, func(row podRow) bool { return row.outage != nil && slices.Contains(row.outage.Nodes, node) })
	}
	selected := l.env.Rollout.Workload
	if pod := l.env.Selection.Pod; pod != nil && l.chosen.Owns(pod) {
		selected = l.chosen
	} else if pod != nil || !l.env.Rollout.Active() {
		return -1
	}
	return slices.IndexFunc(l.rows, func(row podRow) bool {
		return row.lacking != nil && row.lacking.Workload == selected && l.chosen != selected || row.workload != nil && row.workload.Workload == selected
	})
}

// chooseRowHeight puts a pod's status beside its name if the pane is wide, or is too short for pods without a cause to tell.
func (l *List) chooseRowHeight() {
	const wide, wideEnough = 44, 30
	width := l.size.X - widget.PadX
	l.rowHeight, l.nameWidth = 2, 0
	hasCauses := slices.ContainsFunc(l.rows, func(row podRow) bool { return row.group != nil })
	if width < wide && (width < wideEnough || hasCauses || 2*len(l.rows) <= l.size.Y-widget.PadY) {
		return
	}
	l.rowHeight = 1
	for _, row := range l.rows[:min(len(l.rows), 100)] {
		switch {
		case row.group != nil:
			l.nameWidth = max(l.nameWidth, len(row.group.Workload.String())+len(" x9"))
		case row.pod != nil && !row.member:
			l.nameWidth = max(l.nameWidth, len(model.KeyOf(row.pod).String()))
		case row.lacking != nil:
			l.nameWidth = max(l.nameWidth, len(row.lacking.Workload.String()))
		}
	}
	l.nameWidth = min(l.nameWidth, width*9/20, width-20)
}

// Click selects the row on a line of the pane. It reports whether that was selected already.
func (l *List) Click(line int) bool {
	row := l.pinned()
	if row < 0 || line != 1 {
		row = widget.RowAt(line-1-l.pinnedHeight(), l.top, len(l.rows), l.height)
	}
	if row >= 0 && row != l.cursor && l.rows[row].heading == nil {
		l.selectRow(l.rows[row])
	}
	return row >= 0 && row == l.cursor
}

func (l *List) visible() []podRow {
	end, room := l.top, l.size.Y-widget.PadY-l.pinnedHeight()
	for ; end < len(l.rows) && l.height(end) <= room; end++ {
		room -= l.height(end)
	}
	if end > l.top+1 && end < len(l.rows) && l.rows[end-1].heading != nil { // By itself, "Workloads ready" would read as a verdict.
		end--
	}
	return l.rows[l.top:end]
}

// Move selects another pod.
func (l *List) Move(move widget.Motion) {
	if len(l.rows) == 0 {
		return
	}
	next := move.From(l.cursor, len(l.rows), l.size.Y/l.rowHeight-widget.PadY)
	// A jump stops at the last Pending pod, before it goes on to the workloads.
	if end := slices.IndexFunc(l.rows, func(row podRow) bool { return row.heading != nil && !row.isIncident }) - 1; l.cursor < end && next > end {
		next = end
	}
	next = l.passHeadings(next, next >= l.cursor)
	// An expanded workload's own row stands for its first member, so going up has to pass it.
	if next > 0 && next < l.cursor && l.rows[next].group != nil && l.rows[next].holds(l.env.Selection.Key()) {
		next--
	}
	if next != l.cursor && l.rows[next].heading == nil {
		l.selectRow(l.rows[next])
	}
}

// passHeadings finds the nearest row that can be chosen. It turns round at the top.
func (l *List) passHeadings(row int, down bool) int {
	for !down && row > 0 && l.rows[row].heading != nil {
		row--
	}
	for row < len(l.rows)-1 && l.rows[row].heading != nil {
		row++
	}
	for row > 0 && l.rows[row].heading != nil { // The list ends with one.
		row--
	}
	return row
}

func (l *List) selectRow(row podRow) {
	env := l.env
	l.chosen, env.NeedsArrange = model.Workload{}, true
	if env.Rollout.Browsing && env.Current().Frame() != screen.WithPods || env.Cluster.Refusal(env.Rollout.Workload) != "" {
		env.SetRollout(model.Workload{})
	}
	switch w := row.workload; {
	case row.outage != nil:
		env.SelectWorkload(model.Workload{})
		env.Overview.ChosenNode = row.outage.Nodes[0]
	case row.lacking != nil:
		env.SelectWorkload(row.lacking.Workload)
	case w == nil:
		env.Select(row.pod)
	case w.Workload.RollsOut() && !env.Simulating():
		env.SelectWorkload(w.Workload)
		l.chosen, env.Rollout.Browsing = w.Workload, true
	default: // Its pods light up as those of the selected pod's workload.
		env.Select(w.Example)
		l.chosen = w.Workload
	}
}

// CanFold reports whether the cursor is on a workload with several Pending pods.
func (l *List) CanFold() bool {
	return l.cursor >= 0 && (l.rows[l.cursor].member || l.rows[l.cursor].group != nil && len(l.rows[l.cursor].group.Pods) > 1)
}

// Fold lists the Pending pods of the selected workload, or folds them again.
func (l *List) Fold() {
	if l.env.Selection.Pod == nil {
		return
	}
	group := model.GroupKeyOf(l.env.Selection.Pod)
	if l.expanded == group {
		group = model.GroupKey{}
	}
	l.expanded, l.env.NeedsArrange = group, true
}
