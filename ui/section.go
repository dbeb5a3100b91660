package ui

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// section is the nodes that share a label's value, or a verdict.
type section struct {
	// title is nil if there is only one section, of all nodes.
	title text.Line
	nodes []*model.Node
	// alike means that the title says whether they fit.
	alike bool
}

// divide groups nodes, keeping their order. Small cells have no room for words, so
// unless the user has chosen a label, headings give their verdicts or their pools.
func (e *explorer) divide(nodes []*model.Node, area image.Point) []section {
	g, a, most := &e.grid, e.selection.answer, area.Y/3
	switch {
	case g.groupBy != "":
		return byLabel(nodes, g.groupBy)
	case g.density != cards && a != nil && most > 1:
		return byVerdict(nodes, a, most)
	case g.density == heatMap && !e.affectedFirst():
		if pools := byTitle(nodes, func(node *model.Node) string { return node.Pool }, "no pool"); len(pools) > 1 && len(pools) <= most {
			return pools
		}
	}
	return []section{{nodes: nodes}}
}

func byLabel(nodes []*model.Node, key string) []section {
	short := model.ShortKey(key)
	return byTitle(nodes, func(node *model.Node) string {
		if value, has := node.Labels[key]; has {
			return labelText(short, value)
		}
		return ""
	}, "no "+short)
}

// byTitle sorts the sections by their titles, and puts the nodes without one last.
func byTitle(nodes []*model.Node, titleOf func(*model.Node) string, untitled string) []section {
	groups := model.GroupBy(nodes, titleOf)
	slices.SortFunc(groups, func(a, b []*model.Node) int {
		return cmp.Compare(cmp.Or(titleOf(a[0]), "\uffff"), cmp.Or(titleOf(b[0]), "\uffff"))
	})
	return model.Map(groups, func(group []*model.Node) section {
		return section{title: text.Accent.Of(cmp.Or(titleOf(group[0]), untitled)), nodes: group}
	})
}

func labelText(key, value string) string {
	if value == "" {
		return key
	}
	return key + "=" + value
}

// byVerdict gives the last of its sections to the verdicts that are too many, and to nodes that are newer than the answer.
func byVerdict(nodes []*model.Node, a *answer, most int) []section {
	titles := a.standings
	if len(titles) > most {
		titles = titles[:most-1]
	}
	sections := model.Map(append(slices.Clip(titles), text.Muted.Of("others")), func(title text.Line) section { return section{title: title, alike: true} })
	for _, node := range nodes {
		i := len(titles)
		if place := a.place(node); place < len(a.standingAt) {
			i = min(i, a.standingAt[place])
		}
		sections[i].nodes = append(sections[i].nodes, node)
	}
	return slices.DeleteFunc(sections, func(s section) bool { return s.nodes == nil })
}

// standingsOf words the different verdicts, best first, and gives each verdict's index among them.
func standingsOf(verdicts []model.Verdict) (standings []text.Line, standingAt []int) {
	type standing struct {
		status model.Status
		words  string
	}
	known := map[standing]int{}
	for i := range verdicts {
		v, own := &verdicts[i], standing{verdicts[i].Status, "fits"}
		if v.Excluded() {
			own.words = v.Exclusion
		} else if v.Status != model.Pass {
			own.words = strings.Join(v.Topics(), ", ")
		}
		if _, seen := known[own]; !seen {
			known[own], standings = len(standings), append(standings, report.Tone(v.Status).Of(own.words))
		}
		standingAt = append(standingAt, known[own])
	}
	return standings, standingAt
}

func (s section) heading(a *answer, width int) text.Line {
	counts := text.Muted.Of(model.Count(len(s.nodes), "node"))
	if a != nil && !s.alike {
		fitting := 0
		for _, node := range s.nodes {
			if a.place(node) < a.Feasible {
				fitting++
			}
		}
		counts = dotted(counts, text.Muted.F("%s fit", model.Number(fitting)))
	}
	heading := text.Join(text.Space(1), s.title.Cut(width-counts.Width()-4), text.Space(2), counts, text.Space(1))
	return text.Join(heading, text.Faint.Repeat("─", width-heading.Width()-1))
}

// heightOf is the rows that sections take, with so many nodes to a row of cells.
func heightOf(sections []section, across, cellHeight int) (height int) {
	for _, s := range sections {
		height += (len(s.nodes)+across-1)/across*cellHeight + min(1, len(s.title))
	}
	return height
}
