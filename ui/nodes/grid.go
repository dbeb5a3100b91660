package nodes

import (
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Grid is the explorer's first screen: the nodes, in rows of equal cells under a line that says how they are shown.
type Grid struct {
	screen.Base
	Settings
	// density is the one in use.
	density density
	preview preview
	// selections and search are the session's as last seen. When either changes, the cursor goes back to the first node.
	selections int
	search     string
	// cursor names a node, so that it stays put when the nodes move. Empty means the first.
	cursor string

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
}

// NewGrid has no rows until it is arranged.
func NewGrid(env *screen.Env) *Grid { return &Grid{Base: screen.Base{Env: env}} }

func (*Grid) Frame() screen.Frame { return screen.WithTicker }

func (g *Grid) Sync() {
	if page, isOpen := g.Env.Current().(*Page); isOpen {
		g.cursor = page.name
	} else if g.selections != g.Env.Selection.Changes || g.search != g.Env.Search.Text && g.Env.Search.Text != "" {
		g.rewind()
	}
	g.selections, g.search = g.Env.Selection.Changes, g.Env.Search.Text
}

func (g *Grid) Enter() {
	if g.Node() != "" {
		Open(g.Env, g.Node())
	}
}

func (g *Grid) NodeDetails(width int) []text.Line {
	if g.preview.lines != nil { // That says more.
		return nil
	}
	return describeNode(g.Env, g.Node(), nil, width)
}

// arrangement is all that the rows depend on.
type arrangement struct {
	// nodes is the first place in the cluster's list, which is replaced whenever a node changes.
	nodes         **model.Node
	forecast      *model.Forecast
	answer        *state.Answer
	rollout       *model.Rollout
	area          image.Point
	order         order
	density       density
	groupBy, find string
	// searched is the cluster in which the search was last made.
	searched *model.Cluster
}

// gridRow is a heading, or some nodes side by side.
type gridRow struct {
	heading text.Line
	nodes   []*model.Node
}

func (g *Grid) height(row int) int {
	if g.rows[row].nodes == nil {
		return 1
	}
	return g.cell.Y
}

func (g *Grid) rewind() { g.cursor, g.top, g.at = "", 0, image.Point{} }

func (g *Grid) arrangeRows(wanted arrangement) {
	a, area := wanted.answer, wanted.area
	nodes := g.Env.MatchingNodes()
	narrowed := nodes != nil
	if !narrowed {
		nodes = slices.Clone(g.Env.Cluster.Nodes)
	}
	g.order.sort(nodes, a)
	if g.affectedFirst() {
		slices.SortStableFunc(nodes, func(x, y *model.Node) int { return g.Env.WhatIf.Affected[y.Name] - g.Env.WhatIf.Affected[x.Name] })
	}
	g.arranged, g.shown, g.narrowed = wanted, len(nodes), narrowed
	g.density = g.chosen
	if g.chosen == automatic {
		g.density = densityFor(len(nodes), area)
	}
	sections := g.divide(nodes, area)
	g.cell, g.room, g.share, g.rows = g.density.cell(area, g.Env.Cluster.Names.Longest, sections), area.Y, 1, nil
	var importance func(*model.Node) float64
	if g.density == heatMap {
		g.share, importance = nodesPerCell(sections, area), g.importance()
	}
	across := max(1, area.X/g.cell.X)
	g.used = heightOf(sections, g.share*across, g.cell.Y)
	for _, s := range sections {
		if s.title != nil {
			g.rows = append(g.rows, gridRow{heading: s.heading(a, area.X)})
		}
		for chunk := range slices.Chunk(representatives(s.nodes, g.share, importance), across) {
			g.rows = append(g.rows, gridRow{nodes: chunk})
		}
	}
}

func (g *Grid) Arrange(size image.Point) {
	defer g.writePreview()
	g.Size = size
	area := image.Pt(size.X, size.Y-1)
	wanted := arrangement{nil, g.Env.WhatIf.Forecast, g.Env.Selection.Answer, g.Env.Rollout.Progress, area, g.order, g.chosen, g.groupBy, g.Env.Search.Found.Text, g.Env.Search.Found.Cluster}
	if len(g.Env.Cluster.Nodes) > 0 {
		wanted.nodes = &g.Env.Cluster.Nodes[0]
	}
	if wanted != g.arranged {
		g.arrangeRows(wanted)
	}
	cursor := g.Env.Cluster.Node(g.cursor)
	for y, row := range g.rows {
		if x := slices.Index(row.nodes, cursor); x >= 0 {
			g.goTo(x, y, +1)
			return
		}
	}
	// The cursor's node is gone, and its neighbour takes over; or there is no cursor, and it stays that way.
	pinned := g.cursor != ""
	g.goTo(g.at.X, g.at.Y, +1)
	if !pinned {
		g.cursor = ""
	}
}

// goTo puts the cursor on the node nearest to a cell, passing a heading in the given direction.
func (g *Grid) goTo(x, y, direction int) {
	if len(g.rows) == 0 {
		g.rewind()
		return
	}
	y = widget.Clamp(y, 0, len(g.rows)-1)
	if g.rows[y].nodes == nil && (y == 0 || direction > 0) {
		y++
	} else if g.rows[y].nodes == nil {
		y--
	}
	g.at = image.Pt(widget.Clamp(x, 0, len(g.rows[y].nodes)-1), y)
	g.cursor = g.rows[y].nodes[g.at.X].Name
	if y > 0 && g.rows[y-1].nodes == nil {
		g.top = min(g.top, y-1)
	}
	g.top = widget.Reveal(g.top, y, len(g.rows), g.room, g.height)
}

func (g *Grid) Move(m widget.Motion) (leftmost bool) {
	leftmost = g.at.X == 0
	x := g.at.X + m.Columns
	if m.Pages == widget.FarPages || m.Pages == -widget.FarPages {
		x = m.Pages
	}
	if len(g.rows) > 0 {
		g.goTo(x, m.From(g.at.Y, len(g.rows), g.room/g.cell.Y), m.Rows+m.Pages)
	}
	g.writePreview()
	return leftmost
}

func (g *Grid) Click(point image.Point) bool {
	y := widget.RowAt(point.Y-1, g.top, len(g.rows), g.height)
	if y < 0 || point.X/g.cell.X >= len(g.rows[y].nodes) {
		return false
	}
	was := g.Node()
	g.goTo(point.X/g.cell.X, y, +1)
	g.writePreview()
	return g.Node() == was
}

func (g *Grid) Node() string {
	for _, row := range g.rows[g.at.Y:] { // After a rewind the cursor may be on a heading.
		if row.nodes != nil {
			return row.nodes[g.at.X].Name
		}
	}
	return ""
}

func (g *Grid) Draw() []text.Line {
	width, height := g.Size.X, g.Size.Y
	if state := g.Env.Cluster.Access[model.Nodes].State; len(g.rows) == 0 && state != model.Complete { // The reason needs more than a line.
		return text.Hang(text.Space(1), g.describeGrid(width), width-1)
	}
	lines := []text.Line{nil}
	above, seen := 0, 0
	for y, row := range g.rows {
		if y < g.top {
			above += len(row.nodes)
			continue
		}
		if len(lines) >= height {
			break
		}
		if row.nodes == nil {
			lines = append(lines, row.heading)
			continue
		}
		lines = append(lines, g.drawRow(y)...)
		if len(lines) <= height {
			seen += len(row.nodes)
		}
	}
	var scroll text.Line
	if g.used > g.room {
		scroll = widget.Beyond(above, g.shown-above-seen)
	}
	lines[0] = text.Join(text.Space(1), text.Apart(g.describeGrid(width-scroll.Width()-3), scroll, width-2))
	return append(lines, g.drawPreview(width)...)
}

func (g *Grid) describeGrid(width int) text.Line {
	if g.Env.Cluster.Access[model.Nodes].State != model.Complete {
		return text.Muted.Of(model.Sentence(g.Env.Cluster.Access.Problem(model.Nodes)))
	}
	if len(g.Env.Cluster.Nodes) == 0 {
		return text.Warn.Of("The cluster has no nodes.")
	}
	count := text.Strong.Of(model.Count(g.shown, "node"))
	if g.narrowed {
		count = text.Join(count, text.Accent.F(" found by %s", g.Env.Search.Found.Text))
	}
	var grouping text.Line
	if g.groupBy != "" {
		grouping = text.Muted.F("grouped by %s", model.ShortKey(g.groupBy))
	}
	order := g.order.describe(g.Env.Selection.Answer)
	if g.affectedFirst() {
		order = "affected first"
	}
	if g.share > 1 {
		return widget.DottedWithin(width, count, text.Muted.F("map, %d to a mark", g.share), text.Muted.Of(order), grouping)
	}
	return widget.DottedWithin(width, count, text.Muted.Of(order), grouping, text.Muted.Of(g.density.String()))
}

func (g *Grid) affectedFirst() bool {
	return g.Env.Simulating() && g.order == byFit && g.Env.Selection.Answer == nil
}

func (g *Grid) drawRow(y int) []text.Line {
	strip := make([]text.Line, g.cell.Y)
	if g.density == heatMap {
		strip[0] = make(text.Line, 0, 2*len(g.rows[y].nodes))
	}
	for x, node := range g.rows[y].nodes {
		t := tileOf(g.Env, node, !g.Env.OnPods && g.at == image.Pt(x, y))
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
