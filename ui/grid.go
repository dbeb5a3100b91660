package ui

import (
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// grid is the nodes, in rows of equal cells under a line that says how they are shown.
type grid struct {
	order   order
	groupBy string
	// chosen is the density that the user picked, if any; density is the one in use.
	chosen, density density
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

// arrangement is all that the rows depend on.
type arrangement struct {
	// nodes is the first place in the cluster's list, which is replaced whenever a node changes.
	nodes         **model.Node
	forecast      *model.Forecast
	answer        *answer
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

func (g *grid) height(row int) int {
	if g.rows[row].nodes == nil {
		return 1
	}
	return g.cell.Y
}

func (g *grid) rewind() { g.cursor, g.top, g.at = "", 0, image.Point{} }

func (e *explorer) arrangeRows(wanted arrangement) {
	g, a, area := &e.grid, wanted.answer, wanted.area
	nodes := e.matchingNodes()
	narrowed := nodes != nil
	if !narrowed {
		nodes = slices.Clone(e.cluster.Nodes)
	}
	if g.order.sort(nodes, a); e.affectedFirst() {
		slices.SortStableFunc(nodes, func(x, y *model.Node) int { return e.whatIf.affected[y.Name] - e.whatIf.affected[x.Name] })
	}
	g.arranged, g.shown, g.narrowed = wanted, len(nodes), narrowed
	if g.density = g.chosen; g.chosen == automatic {
		g.density = densityFor(len(nodes), area)
	}
	sections := e.divide(nodes, area)
	g.cell, g.room, g.share, g.rows = g.density.cell(area, e.cluster.Names.Longest, sections), area.Y, 1, nil
	var salience func(*model.Node) float64
	if g.density == heatMap {
		g.share, salience = nodesPerCell(sections, area), e.salience()
	}
	across := max(1, area.X/g.cell.X)
	g.used = heightOf(sections, g.share*across, g.cell.Y)
	for _, s := range sections {
		if s.title != nil {
			g.rows = append(g.rows, gridRow{heading: s.heading(a, area.X)})
		}
		for chunk := range slices.Chunk(standIns(s.nodes, g.share, salience), across) {
			g.rows = append(g.rows, gridRow{nodes: chunk})
		}
	}
}

func (e *explorer) arrangeGrid() {
	g := &e.grid
	area := image.Pt(e.layout.main.Dx(), e.layout.main.Dy()-1)
	wanted := arrangement{nil, e.whatIf.forecast, e.selection.answer, e.following.rollout, area, g.order, g.chosen, g.groupBy, e.finder.found.text, e.finder.found.cluster}
	if len(e.cluster.Nodes) > 0 {
		wanted.nodes = &e.cluster.Nodes[0]
	}
	if wanted != g.arranged {
		e.arrangeRows(wanted)
	}
	cursor := e.cluster.Node(g.cursor)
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
func (g *grid) goTo(x, y, direction int) {
	if len(g.rows) == 0 {
		g.rewind()
		return
	}
	y = clamp(y, 0, len(g.rows)-1)
	if g.rows[y].nodes == nil && (y == 0 || direction > 0) {
		y++
	} else if g.rows[y].nodes == nil {
		y--
	}
	g.at = image.Pt(clamp(x, 0, len(g.rows[y].nodes)-1), y)
	g.cursor = g.rows[y].nodes[g.at.X].Name
	if y > 0 && g.rows[y-1].nodes == nil {
		g.top = min(g.top, y-1)
	}
	g.top = reveal(g.top, y, len(g.rows), g.room, g.height)
}

// move reports whether the cursor was in the first column.
func (g *grid) move(m motion) (leftmost bool) {
	leftmost = g.at.X == 0
	x := g.at.X + m.columns
	if m.pages == farPages || m.pages == -farPages {
		x = m.pages
	}
	if len(g.rows) > 0 {
		g.goTo(x, m.from(g.at.Y, len(g.rows), g.room/g.cell.Y), m.rows+m.pages)
	}
	return leftmost
}

func (g *grid) click(point image.Point) bool {
	y := rowAt(point.Y-1, g.top, len(g.rows), g.height)
	if y < 0 || point.X/g.cell.X >= len(g.rows[y].nodes) {
		return false
	}
	g.goTo(point.X/g.cell.X, y, +1)
	return true
}

func (g *grid) cursorNode() string {
	for _, row := range g.rows[g.at.Y:] { // After a rewind the cursor may be on a heading.
		if row.nodes != nil {
			return row.nodes[g.at.X].Name
		}
	}
	return ""
}

func (e *explorer) drawGrid(width, height int) []text.Line {
	g := &e.grid
	if state := e.cluster.Access[model.Nodes].State; len(g.rows) == 0 && state != model.Complete { // The reason needs more than a line.
		return text.Hang(text.Space(1), e.describeGrid(width), width-1)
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
		if lines = append(lines, e.drawRow(y)...); len(lines) <= height {
			seen += len(row.nodes)
		}
	}
	var scroll text.Line
	if g.used > g.room {
		scroll = beyond(above, g.shown-above-seen)
	}
	lines[0] = text.Join(text.Space(1), text.Apart(e.describeGrid(width-scroll.Width()-3), scroll, width-2))
	return append(lines, e.drawPreview(width)...)
}

func (e *explorer) describeGrid(width int) text.Line {
	g := &e.grid
	if e.cluster.Access[model.Nodes].State != model.Complete {
		return text.Muted.Of(model.Sentence(e.cluster.Access.Problem(model.Nodes)))
	}
	if len(e.cluster.Nodes) == 0 {
		return text.Warn.Of("The cluster has no nodes.")
	}
	count := text.Strong.Of(model.Count(g.shown, "node"))
	if g.narrowed {
		count = text.Join(count, text.Accent.F(" found by %s", e.finder.found.text))
	}
	var grouping text.Line
	if g.groupBy != "" {
		grouping = text.Muted.F("grouped by %s", model.ShortKey(g.groupBy))
	}
	order := g.order.describe(e.selection.answer)
	if e.affectedFirst() {
		order = "affected first"
	}
	if g.share > 1 {
		return dottedWithin(width, count, text.Muted.F("map, %d to a mark", g.share), text.Muted.Of(order), grouping)
	}
	return dottedWithin(width, count, text.Muted.Of(order), grouping, text.Muted.Of(g.density.String()))
}

func (e *explorer) affectedFirst() bool {
	return e.imagining() && e.grid.order == byFit && e.selection.answer == nil
}

func (e *explorer) drawRow(y int) []text.Line {
	g := &e.grid
	strip := make([]text.Line, g.cell.Y)
	if g.density == heatMap {
		strip[0] = make(text.Line, 0, 2*len(g.rows[y].nodes))
	}
	for x, node := range g.rows[y].nodes {
		t := e.tileOf(node, e.focus == mainPane && g.at == image.Pt(x, y))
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
