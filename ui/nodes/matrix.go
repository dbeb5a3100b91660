package nodes

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// matrixHeading is the lines above the first row: the border, the kind of column, and its plugin.
const matrixHeading = 3

// Matrix shows nodes against plugins. Nodes with identical rows are folded into one.
type Matrix struct {
	screen.Base
	rows    [][]*model.Verdict
	columns []column
	skipped []string
	// cursor names a node in the cursor's row. Empty means the first row.
	cursor string
	list   widget.List
	// left is the first column drawn.
	left, nameWidth int
	// selections is the session's count as last seen.
	selections int
	// lastLeft is as far as the columns scroll.
	lastLeft int
}

// columnKind is the phase of the scheduling cycle that a column is about, and heads the first such column.
type columnKind string

const (
	filterColumn columnKind = "filters"
	scoreColumn  columnKind = "scores"
)

type column struct {
	kind  columnKind
	title string
	cell  func(*model.Verdict) text.Line
}

func (c column) width() int { return max(len(c.title), len("1000")) + 2 }

func widthOf(columns []column) (width int) {
	for _, c := range columns {
		width += c.width()
	}
	return width
}

func (*Matrix) Frame() screen.Frame { return screen.WithSummary }

func (m *Matrix) Arrange(size image.Point) {
	a := m.Env.Selection.Answer
	if a == nil || m.selections != m.Env.Selection.Changes {
		*m = Matrix{Base: m.Base, selections: m.Env.Selection.Changes}
	}
	m.Size = size
	if a == nil {
		return
	}
	m.rows = a.Rows
	if nodes := m.Env.MatchingNodes(); nodes != nil {
		byFit.sort(nodes, a)
		verdicts := slices.DeleteFunc(model.Map(nodes, a.VerdictOn),
			func(v *model.Verdict) bool { return v == nil })
		m.rows = model.GroupBy(verdicts, report.SameRow)
	}
	width := size.X - widget.PadX
	m.list.Height = size.Y - matrixHeading - 1
	m.nameWidth = max(len("node"), report.RowNameWidth(a.Cluster, m.rows, width/3))
	room := width - m.nameWidth - len("| x =1000")
	m.setColumns(a.Decision, func(plugin model.Plugin) string { return string(plugin) })
	if widthOf(m.columns) > room {
		m.setColumns(a.Decision, report.ShortName)
	}
	for m.lastLeft = 0; m.lastLeft < len(m.columns)-1 && widthOf(m.columns[m.lastLeft:]) > room; {
		m.lastLeft++
	}
	cursor := a.VerdictOn(a.Cluster.Node(m.cursor))
	if at := slices.IndexFunc(m.rows, func(row []*model.Verdict) bool { return slices.Contains(row, cursor) }); at >= 0 {
		m.list.Cursor = at
	}
	m.scroll(widget.Motion{})
}

func (m *Matrix) setColumns(d *model.Decision, title func(model.Plugin) string) {
	m.columns, m.skipped = nil, nil
	for i, plugin := range d.Filters {
		if len(d.Verdicts) > 0 && d.Verdicts[0].Filters[i] == model.Skipped { // A filter is skipped on all nodes or none.
			m.skipped = append(m.skipped, title(plugin))
			continue
		}
		m.columns = append(m.columns, column{filterColumn, title(plugin), func(v *model.Verdict) text.Line { return report.Mark(v.Filters[i]) }})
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
	m.columns = append(m.columns, column{scoreColumn, "total", score(text.Strong, func(v *model.Verdict) int64 { return v.Total })})
	for i, scorer := range d.Scorers {
		m.columns = append(m.columns, column{scoreColumn, title(scorer.Plugin), score(text.Plain, func(v *model.Verdict) int64 { return v.Scores[i] })})
	}
}

func (m *Matrix) scroll(motion widget.Motion) {
	m.list.Move(motion, len(m.rows))
	m.left = widget.Clamp(m.left+motion.Columns, 0, m.lastLeft)
}

func (m *Matrix) Move(motion widget.Motion) (atLeftEdge bool) {
	atLeftEdge = m.left == 0
	m.scroll(motion)
	m.cursor = m.Node()
	return atLeftEdge
}

func (m *Matrix) Click(point image.Point) bool {
	return m.list.Click(point.Y-matrixHeading, len(m.rows), m.Move)
}

func (m *Matrix) Enter() {
	if len(m.rows) > 0 {
		Open(m.Env, m.Node())
	}
}

func (m *Matrix) Node() string {
	if len(m.rows) == 0 {
		return ""
	}
	return m.rows[m.list.Cursor][0].Node.Name
}

func (m *Matrix) NodeDetails(width int) []text.Line {
	if len(m.rows) == 0 {
		return nil
	}
	return describeNode(m.Env, m.Node(), m.rows[m.list.Cursor][1:], width)
}

func (*Matrix) Hints() []key.Binding {
	return []key.Binding{widget.Binding("↑↓←→", "move", "up"), widget.As(screen.Enter, "open"), widget.As(screen.Tab, "pane"), widget.Binding("/", "find", "/")}
}

func (m *Matrix) Draw() []text.Line {
	width, height := m.Size.X, m.Size.Y
	inner := width - widget.PadX
	frame := widget.Box{Title: text.Strong.Of("Matrix"), Focused: !m.Env.OnPods}
	if m.Env.Selection.Answer == nil {
		return frame.Draw(text.Muted.Of("The matrix is about one pod. Select one first.").Wrap(inner), width, height)
	}
	lead := m.nameWidth + len("| x =1000")
	columns := m.columns[m.left:]
	for len(columns) > 1 && lead+widthOf(columns) > inner {
		columns = columns[:len(columns)-1]
	}
	kinds, titles := text.Space(lead), text.Muted.Of("   node").Fit(lead)
	for i, c := range columns {
		if i == 0 || c.kind != columns[i-1].kind {
			kinds = text.Join(kinds.Fit(titles.Width()+2), text.Accent.Of(string(c.kind)))
		}
		titles = text.Join(titles, text.Muted.Of(c.title).Right(c.width()))
	}
	body := []text.Line{kinds, titles}
	end := m.list.End(len(m.rows))
	for i := m.list.Top; i < end; i++ {
		body = append(body, m.drawRow(m.Env.Selection.Answer.Cluster, m.rows[i], columns, lead, i == m.list.Cursor && frame.Focused))
	}
	if hidden := len(m.columns) - m.left - len(columns); m.left > 0 || hidden > 0 {
		frame.Badge = text.Muted.F("← %d  %d →", m.left, hidden)
	}
	frame.FootRight = widget.Beyond(m.list.Top, len(m.rows)-end)
	if m.skipped != nil {
		frame.FootLeft = text.Muted.F("nothing to check: %s", prose.List(m.skipped, len(m.skipped)))
	}
	return frame.Draw(body, width, height)
}

func (m *Matrix) drawRow(cluster *model.Cluster, row []*model.Verdict, columns []column, lead int, focused bool) text.Line {
	v := row[0]
	name := text.Join(report.Mark(v.Status), text.Space(1), report.RowName(cluster, row, m.nameWidth))
	rank := text.Line(nil)
	if v.Status == model.Pass {
		rank = text.Good.Of(report.Rank(v))
	}
	line := text.Join(gutter(focused, false), underCursor(text.Apart(name, rank, lead-1), focused))
	for _, c := range columns {
		cell := c.cell(v)
		if c.kind == filterColumn { // A mark sits under the middle of its title.
			cell = cell.Fit(len(c.title)/2 + 1)
		}
		if cell == nil {
			break // A node that does not fit has no scores.
		}
		line = text.Join(line, cell.Right(c.width()))
	}
	return text.Join(line, text.Space(2), text.Muted.Of(strings.Join(v.Topics(), ", ")))
}
