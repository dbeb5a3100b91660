package nodes

import (
	"cmp"
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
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
func (g *Grid) divide(nodes []*model.Node, area image.Point) []section {
	a, most := g.Env.Selection.Answer, area.Y/3
	switch {
	case g.groupBy != "":
		return byLabel(nodes, g.groupBy)
	case g.density != cards && a != nil && most > 1:
		return byVerdict(nodes, a, most)
	case g.density == heatMap && !g.affectedFirst():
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
func byVerdict(nodes []*model.Node, a *state.Answer, most int) []section {
	titles := a.Headings
	if len(titles) > most {
		titles = titles[:most-1]
	}
	sections := model.Map(append(slices.Clip(titles), text.Muted.Of("others")), func(title text.Line) section { return section{title: title, alike: true} })
	for _, node := range nodes {
		i := len(titles)
		if place := a.IndexOf(node); place < len(a.HeadingOf) {
			i = min(i, a.HeadingOf[place])
		}
		sections[i].nodes = append(sections[i].nodes, node)
	}
	return slices.DeleteFunc(sections, func(s section) bool { return s.nodes == nil })
}

func (s section) heading(a *state.Answer, width int) text.Line {
	counts := text.Muted.Of(model.Count(len(s.nodes), "node"))
	if a != nil && !s.alike {
		fitting := 0
		for _, node := range s.nodes {
			if a.IndexOf(node) < a.Feasible {
				fitting++
			}
		}
		counts = widget.Dotted(counts, text.Muted.F("%s fit", model.Number(fitting)))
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
