package nodes

import (
	"image"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Grid is the explorer's first screen: the nodes, in rows of equal cells under a line that says how they are shown.
type Grid struct {
	screen.Base
	Settings
	// Planned is how many nodes a scenario ends with, or 0. Those that are yet to come have their places kept.
	Planned int
	// density is the one in use.
	density density
	preview preview
	// selections and search are the session's as last seen. When either changes, the cursor goes back to where it rests.
	selections int
	search     string
	cursor     cursor
	// folded has the titles of the groups that the user has folded or unfolded.
	folded   map[string]bool
	columns  []tableColumn
	arrivals arrivals

	// arranged is what the rows were made from.
	arranged arrangement
	cell     image.Point
	// room is the height that the rows may take, and used what they do.
	room, used int
	// share is how many nodes a cell stands for.
	share    int
	rows     []gridRow
	shown    int
	narrowed bool
	// top is the first row drawn, and at is the cursor's column and row.
	top int
	at  image.Point
}

// Settings is how the user has arranged the grid.
type Settings struct {
	order   order
	groupBy string
	// chosen is the density that the user picked, if any.
	chosen density
	// only is nil unless a flag has chosen some of the nodes. It is a pointer so that settings can be compared.
	only *labels.Selector
}

// NewGrid has no rows until it is arranged.
func NewGrid(env *screen.Env) *Grid {
	return &Grid{Base: screen.Base{Env: env}, folded: map[string]bool{}}
}

func (*Grid) Frame() screen.Frame { return screen.WithTicker }

func (g *Grid) Sync() {
	if page, isOpen := g.Env.Current().(*Page); isOpen {
		g.cursor = cursor{node: page.name}
	} else if g.selections != g.Env.Selection.Changes && (g.order == byFit || g.used <= g.room) || g.search != g.Env.Search.Text && g.Env.Search.Text != "" {
		g.rewind()
	}
	g.selections, g.search = g.Env.Selection.Changes, g.Env.Search.Text
}

func (g *Grid) Enter() {
	if g.Node() != "" {
		Open(g.Env, g.Node())
	} else {
		g.Fold()
	}
}

func (g *Grid) NodeDetails(width int) []text.Line {
	if g.preview.lines != nil { // That says more.
		return nil
	}
	return describeNode(g.Env, g.Node(), nil, width)
}

func (g *Grid) Draw() []text.Line {
	width, height := g.Size.X, g.Size.Y
	if state := g.Env.Cluster.Access[model.Nodes].State; len(g.rows) == 0 && state != model.Complete { // The reason needs more than a line.
		return text.Hang(text.Space(1), g.describeGrid(width), width-1)
	}
	lines := []text.Line{nil}
	if g.density == table && len(g.rows) > 0 {
		lines = append(lines, g.drawTableHeader())
	}
	end := g.top
	for y := g.top; y < len(g.rows) && len(lines) < height; y++ {
		lines = append(lines, g.drawRow(y)...)
		if len(lines) <= height {
			end = y + 1
		}
	}
	var scroll text.Line
	if g.used > g.room {
		scroll = widget.Beyond(countNodes(g.rows[:g.top]), countNodes(g.rows[end:]))
	}
	lines[0] = text.Join(text.Space(1), text.Apart(g.describeGrid(width-scroll.Width()-3), scroll, width-2))
	return append(lines, g.drawPreview(width)...)
}

func countNodes(rows []gridRow) (count int) {
	for _, row := range rows {
		count += len(row.nodes)
	}
	return count
}

func (g *Grid) describeGrid(width int) text.Line {
	if g.Env.Cluster.Access[model.Nodes].State != model.Complete {
		return text.Muted.Of(prose.Sentence(g.Env.Cluster.Access.Problem(model.Nodes)))
	}
	if len(g.Env.Cluster.Nodes) == 0 {
		return text.Warn.Of("The cluster has no nodes.")
	}
	count := text.Strong.Of(prose.Count(g.shown, "node"))
	if g.narrowed {
		count = text.Join(count, text.Accent.F(" found by %s", g.Env.Search.Found.Text))
	} else if g.only != nil {
		count = text.Join(count, text.Muted.F(" of %s", prose.Number(len(g.Env.Cluster.Nodes))))
	}
	var grouping text.Line
	if g.groupBy != "" {
		grouping = text.Muted.F("grouped by %s", model.ShortKey(g.groupBy))
	}
	order := g.order.describe(g.Env.Selection.Answer)
	if g.affectedFirst() {
		order = "affected first"
	} else if g.order == byName && g.arrivals.last > 0 {
		order += ", new ones last"
	}
	if g.share > 1 {
		return widget.DottedWithin(width, count, text.Muted.F("map, %d to a mark", g.share), text.Muted.Of(order), grouping)
	}
	return widget.DottedWithin(width, count, text.Muted.Of(order), grouping, text.Muted.Of(g.density.String()), g.legend(), g.changeLegend())
}

func (g *Grid) drawRow(y int) []text.Line {
	row, hasCursor := g.rows[y], !g.Env.OnPods && g.at.Y == y
	switch {
	case g.density == table && row.heading != nil:
		return []text.Line{g.drawTableHeading(row.heading, hasCursor)}
	case g.density == table:
		return []text.Line{g.drawTableRow(tileOf(g.Env, row.nodes[0], hasCursor))}
	case row.heading != nil:
		return []text.Line{row.heading.heading(g.Size.X)}
	}
	strip := make([]text.Line, g.cell.Y)
	if g.density == heatMap {
		strip[0] = make(text.Line, 0, 2*len(row.nodes))
	}
	for x, node := range row.nodes {
		t := tileOf(g.Env, node, hasCursor && g.at.X == x)
		if g.density == heatMap && !t.focused && t.event == nil { // A screen has thousands of these.
			strip[0] = append(append(strip[0], blank...), t.heat()...)
			continue
		}
		for i, line := range t.draw(g.density, g.cell) {
			strip[i] = append(strip[i], line...)
		}
	}
	return strip
}

var blank = text.Space(1)

// legend explains the bars, which show what is requested and not what is used.
func (g *Grid) legend() text.Line {
	if g.density > table {
		return nil
	}
	legend := text.Join(text.Amount.Of("█"), text.Muted.Of(" requested"))
	if g.Env.Selection.Answer != nil {
		legend = text.Join(legend, text.Accent.Of("  ▒"), text.Muted.Of(" this pod"))
	}
	return legend
}

// changeLegend is nil unless a node has the mark.
func (g *Grid) changeLegend() text.Line {
	if g.Env.Cluster != g.Env.Present || len(g.Env.Recent) == 0 {
		return nil
	}
	return text.Join(text.Change.Of(report.RecentMark), text.Muted.Of(" changed"))
}
