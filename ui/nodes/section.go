package nodes

import (
	"cmp"
	"image"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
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
	// shown is how many of the nodes a table lists. totals is set only for a table.
	shown  int
	totals model.Totals
}

// divide groups nodes, keeping their order. Small cells have no room for words, so
// unless the user has chosen a label, headings give their verdicts or their pools.
func (g *Grid) divide(d density, nodes []*model.Node, area image.Point) []section {
	a, most := g.Env.Selection.Answer, area.Y/3
	switch {
	case g.groupBy != "":
		return byLabel(nodes, g.groupBy)
	case d == table && g.order == byFit && !g.narrowed:
		// The headings must not cost a node its row, unless the nodes are too many anyway.
		if pools := byPool(nodes); len(pools) > 1 && len(pools) < len(nodes) && (len(nodes)+len(pools) < area.Y || len(nodes) >= area.Y) {
			return pools
		}
	case d >= compact && a != nil && most > 1:
		return byVerdict(nodes, a, most)
	case d == heatMap && !g.affectedFirst():
		if pools := byPool(nodes); len(pools) > 1 && len(pools) <= most {
			return sortedByTitle(pools)
		}
	}
	return []section{{nodes: nodes}}
}

// byPool goes by zone if no node has a pool. The sections are in the order of their first nodes.
func byPool(nodes []*model.Node) []section {
	nameOf := func(node *model.Node) string { return node.Pool }
	unnamed := "no pool"
	if !slices.ContainsFunc(nodes, func(node *model.Node) bool { return node.Pool != "" }) {
		nameOf = func(node *model.Node) string { return node.Zone }
		unnamed = "no zone"
	}
	return model.Map(model.GroupBy(nodes, nameOf), func(group []*model.Node) section {
		return section{title: text.Accent.Of(cmp.Or(nameOf(group[0]), unnamed)), nodes: group}
	})
}

func sortedByTitle(sections []section) []section {
	slices.SortFunc(sections, func(a, b section) int { return cmp.Compare(a.title.String(), b.title.String()) })
	return sections
}

// byLabel puts the nodes without the label last.
func byLabel(nodes []*model.Node, key string) []section {
	short := model.ShortKey(key)
	has := func(node *model.Node) bool { return labels.Set(node.Labels).Has(key) }
	groups := model.GroupBy(model.Filter(nodes, has), func(node *model.Node) string { return node.Labels[key] })
	sections := sortedByTitle(model.Map(groups, func(group []*model.Node) section {
		return section{title: text.Accent.Of(labelText(short, group[0].Labels[key])), nodes: group}
	}))
	if others := model.Filter(nodes, func(node *model.Node) bool { return !has(node) }); others != nil {
		sections = append(sections, section{title: text.Accent.Of("no " + short), nodes: others})
	}
	return sections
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

func (s *section) heading(a *state.Answer, width int) text.Line {
	counts := text.Muted.Of(prose.Count(len(s.nodes), "node"))
	if a != nil && !s.alike {
		counts = widget.Dotted(counts, text.Muted.F("%s fit", prose.Number(s.countFitting(a))))
	}
	heading := text.Join(text.Space(1), s.title.Cut(width-counts.Width()-4), text.Space(2), counts, text.Space(1))
	return text.Join(heading, text.Faint.Repeat("─", width-heading.Width()-1))
}

func (s *section) countFitting(a *state.Answer) (count int) {
	for _, node := range s.nodes {
		if a.IndexOf(node) < a.Feasible {
			count++
		}
	}
	return count
}

// heightOf is the rows that sections take, with so many nodes to a row of cells.
func heightOf(sections []section, across, cellHeight int) (height int) {
	for _, s := range sections {
		height += (len(s.nodes)+across-1)/across*cellHeight + min(1, len(s.title))
	}
	return height
}
