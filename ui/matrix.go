package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// matrixHeading is the lines above the first row: the border, the kind of column, and its plugin.
const matrixHeading = 3

// matrix shows nodes against plugins. Nodes with identical rows are folded into one.
type matrix struct {
	rows    [][]*model.Verdict
	columns []column
	skipped []string
	// cursor names a node in the cursor's row. Empty means the first row.
	cursor string
	// at is the cursor's row, top the first row drawn, and left the first column.
	at, top, left   int
	nameWidth, room int
	// lastLeft is as far as the columns scroll.
	lastLeft int
}

type column struct {
	kind, title string
	cell        func(*model.Verdict) text.Line
}

func (c column) width() int { return max(len(c.title), len("1000")) + 2 }

func widthOf(columns []column) (width int) {
	for _, c := range columns {
		width += c.width()
	}
	return width
}

func (e *explorer) arrangeMatrix() {
	m, a := &e.matrix, e.selection.answer
	if a == nil {
		*m = matrix{}
		return
	}
	m.rows = a.rows
	if nodes := e.matchingNodes(); nodes != nil {
		byFit.sort(nodes, a)
		verdicts := slices.DeleteFunc(model.Map(nodes, a.verdictOn),
			func(v *model.Verdict) bool { return v == nil })
		m.rows = model.GroupBy(verdicts, report.SameRow)
	}
	width := e.layout.main.Dx() - boxPadX
	m.room, m.nameWidth = e.layout.main.Dy()-matrixHeading-1, len("node")
	for _, row := range m.rows {
		m.nameWidth = max(m.nameWidth, report.RowName(a.Cluster, row, width/3).Width())
	}
	room := width - m.nameWidth - len("| x =1000")
	if m.setColumns(a.Decision, func(plugin model.Plugin) string { return string(plugin) }); widthOf(m.columns) > room {
		m.setColumns(a.Decision, report.ShortName)
	}
	for m.lastLeft = 0; m.lastLeft < len(m.columns)-1 && widthOf(m.columns[m.lastLeft:]) > room; {
		m.lastLeft++
	}
	cursor := a.verdictOn(a.Cluster.Node(m.cursor))
	if at := slices.IndexFunc(m.rows, func(row []*model.Verdict) bool { return slices.Contains(row, cursor) }); at >= 0 {
		m.at = at
	}
	m.reveal()
}

func (m *matrix) setColumns(d *model.Decision, title func(model.Plugin) string) {
	m.columns, m.skipped = nil, nil
	for i, plugin := range d.Filters {
		if len(d.Verdicts) > 0 && d.Verdicts[0].Filters[i] == model.Skipped { // A filter is skipped on all nodes or none.
			m.skipped = append(m.skipped, title(plugin))
			continue
		}
		m.columns = append(m.columns, column{"filters", title(plugin), func(v *model.Verdict) text.Line { return report.Mark(v.Filters[i]) }})
	}
	if d.Feasible == 0 {
		return
	}
	score := func(tone text.Tone, of func(*model.Verdict) int64) func(*model.Verdict) text.Line {
		return func(v *model.Verdict) text.Line {
			if v.Status != model.Pass {
				return nil
			}
			return tone.Of(strconv.FormatInt(of(v), 10))
		}
	}
	m.columns = append(m.columns, column{"scores", "total", score(text.Strong, func(v *model.Verdict) int64 { return v.Total })})
	for i, scorer := range d.Scorers {
		m.columns = append(m.columns, column{"scores", title(scorer.Plugin), score(text.Plain, func(v *model.Verdict) int64 { return v.Scores[i] })})
	}
}

func (m *matrix) reveal() {
	m.at, m.left = clamp(m.at, 0, len(m.rows)-1), clamp(m.left, 0, m.lastLeft)
	m.top = reveal(m.top, m.at, len(m.rows), m.room, oneLine)
}

// move reports whether the first column was in sight.
func (m *matrix) move(move motion) (leftmost bool) {
	leftmost = m.left == 0
	m.at, m.left = move.from(m.at, len(m.rows), m.room), m.left+move.columns
	m.reveal()
	m.cursor = m.cursorNode()
	return leftmost
}

func (m *matrix) click(line int) bool {
	row := rowAt(line-matrixHeading, m.top, min(len(m.rows), m.top+m.room), oneLine)
	if row >= 0 {
		m.move(motion{rows: row - m.at})
	}
	return row >= 0
}

func (m *matrix) cursorRow() []*model.Verdict {
	if len(m.rows) == 0 {
		return nil
	}
	return m.rows[m.at]
}

func (m *matrix) cursorNode() string {
	if row := m.cursorRow(); row != nil {
		return row[0].Node.Name
	}
	return ""
}

func (e *explorer) drawMatrix(width, height int) []text.Line {
	m, inner := &e.matrix, width-boxPadX
	frame := box{title: text.Strong.Of("Matrix"), focused: e.focus == mainPane}
	if e.selection.answer == nil {
		return frame.draw(text.Muted.Of("The matrix is about one pod. Select one first.").Wrap(inner), width, height)
	}
	lead := m.nameWidth + len("| x =1000")
	columns := m.columns[m.left:]
	for len(columns) > 1 && lead+widthOf(columns) > inner {
		columns = columns[:len(columns)-1]
	}
	kinds, titles := text.Space(lead), text.Muted.Of("   node").Fit(lead)
	for i, c := range columns {
		if i == 0 || c.kind != columns[i-1].kind {
			kinds = text.Join(kinds.Fit(titles.Width()+2), text.Accent.Of(c.kind))
		}
		titles = text.Join(titles, text.Muted.Of(c.title).Right(c.width()))
	}
	body := []text.Line{kinds, titles}
	end := min(len(m.rows), m.top+max(0, m.room))
	for i := m.top; i < end; i++ {
		body = append(body, m.drawRow(e.selection.answer.Cluster, m.rows[i], columns, lead, i == m.at && frame.focused))
	}
	if hidden := len(m.columns) - m.left - len(columns); m.left > 0 || hidden > 0 {
		frame.badge = text.Muted.F("← %d  %d →", m.left, hidden)
	}
	frame.footRight = beyond(m.top, len(m.rows)-end)
	if m.skipped != nil {
		frame.footLeft = text.Muted.F("nothing to check: %s", model.List(m.skipped, len(m.skipped)))
	}
	return frame.draw(body, width, height)
}

func (m *matrix) drawRow(cluster *model.Cluster, row []*model.Verdict, columns []column, lead int, focused bool) text.Line {
	v := row[0]
	gutter, name, rank := text.Space(1), text.Join(report.Mark(v.Status), text.Space(1), report.RowName(cluster, row, m.nameWidth)), text.Line(nil)
	if v.Status == model.Pass {
		rank = text.Good.Of(report.Rank(v))
	}
	label := text.Apart(name, rank, lead-1)
	if focused {
		gutter, label = text.Accent.Of("▌"), label.In(text.Cursor)
	}
	line := text.Join(gutter, label)
	for _, c := range columns {
		cell := c.cell(v)
		if c.kind == "filters" { // A mark sits under the middle of its title.
			cell = cell.Fit(len(c.title)/2 + 1)
		}
		if cell == nil {
			break // The scores that a node out of the running lacks.
		}
		line = text.Join(line, cell.Right(c.width()))
	}
	return text.Join(line, text.Space(2), text.Muted.Of(strings.Join(v.Topics(), ", ")))
}
