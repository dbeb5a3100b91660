package nodes

import (
	"cmp"
	"image"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/screen"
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
	// isRest means that the nodes lack the label.
	isRest bool
	// status sums the nodes up, for the heading.
	status []text.Line
	// listed are those of the nodes that a table has rows for. It and totals are set only for a table.
	listed []*model.Node
	totals model.Totals
}

// divide groups nodes, keeping their order. Unless the user has chosen a label, the groups are the pools.
// Small cells that are sorted by fit go by their verdicts, since they have no room for words.
func (g *Grid) divide(d density, nodes []*model.Node, area image.Point) []section {
	a, most := g.Env.Selection.Answer, area.Y/3
	switch {
	case g.groupBy != "":
		return byLabel(nodes, g.groupBy)
	case d == table && g.order <= byFit && !g.narrowed:
		// A few nodes need no headings. Nor may those cost a node its row, unless the nodes are too many anyway.
		if pools := byPool(nodes); len(pools) > 1 && 2*len(pools) <= len(nodes) && len(nodes) > fewNodes+1 && (len(nodes)+len(pools) < area.Y || len(nodes) >= area.Y) {
			if g.order == byName {
				return sortedByTitle(pools)
			}
			return pools
		}
	case d >= compact && g.order == byFit && a != nil && most > 1:
		return byVerdict(nodes, a, most)
	case d == heatMap && !g.affectedFirst() || d == compact && g.order == byName:
		if pools := byPool(nodes); len(pools) > 1 && (len(pools) <= most || d == heatMap && 2*len(pools) <= area.Y) {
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
		return section{title: text.Strong.Of(cmp.Or(nameOf(group[0]), unnamed)), nodes: group, isRest: nameOf(group[0]) == ""}
	})
}

func sortedByTitle(sections []section) []section {
	slices.SortFunc(sections, func(a, b section) int { return cmp.Compare(a.title.String(), b.title.String()) })
	isRest := func(s section) bool { return s.isRest }
	return append(slices.DeleteFunc(slices.Clone(sections), isRest), model.Filter(sections, isRest)...)
}

// byLabel puts the nodes without the label last.
func byLabel(nodes []*model.Node, key string) []section {
	short := model.ShortKey(key)
	has := func(node *model.Node) bool { return labels.Set(node.Labels).Has(key) }
	groups := model.GroupBy(model.Filter(nodes, has), func(node *model.Node) string { return node.Labels[key] })
	sections := sortedByTitle(model.Map(groups, func(group []*model.Node) section {
		return section{title: text.Strong.Of(labelText(short, group[0].Labels[key])), nodes: group}
	}))
	if others := model.Filter(nodes, func(node *model.Node) bool { return !has(node) }); others != nil {
		sections = append(sections, section{title: text.Strong.Of("no " + short), nodes: others})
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

func (s *section) heading(width int) text.Line {
	counts := widget.DottedWithin(width*2/3, append([]text.Line{text.Muted.Of(prose.Count(len(s.nodes), "node"))}, s.status...)...)
	heading := text.Join(text.Space(1), s.title.Cut(width-counts.Width()-4), text.Space(2), counts, text.Space(1))
	return text.Join(heading, text.Faint.Repeat("─", width-heading.Width()-1))
}

// statusOf counts what is amiss in a group, and says how the selected pod fares there.
func (g *Grid) statusOf(s *section) []text.Line {
	var down, cordoned, leaving, affected int
	for _, node := range s.nodes {
		leaving += node.Leaving
		if node.Down {
			down++
		} else if node.OutOfService {
			cordoned++
		}
		if g.Env.Simulating() && g.Env.WhatIf.Affected[node.Name] > 0 {
			affected++
		}
	}
	count := func(tone text.Tone, number int, what string) text.Line {
		return tone.Of(screen.If(number > 0, prose.Number(number)+" "+what))
	}
	hidesDownNode := down > len(model.Filter(s.listed, func(node *model.Node) bool { return node.Down }))
	switch a := g.Env.Selection.Answer; {
	case a != nil && s.alike:
		return said(count(text.Bad, down, "NotReady"))
	case a != nil && g.Env.Selection.Stepping:
		return said(s.standings(&g.Env.Selection))
	case a != nil && hidesDownNode: // A narrow heading has room only for the first.
		return said(count(text.Bad, down, "NotReady"), s.verdict(a))
	case a != nil:
		return said(s.verdict(a), count(text.Bad, down, "NotReady"))
	case g.Env.Simulating():
		leaving = 0
	}
	return said(count(text.Bad, down, "NotReady"), count(text.Warn, cordoned, "cordoned"), count(text.Warn, leaving, "evicting"), count(text.Change, affected, "affected"))
}

// standings counts the nodes that the present step of a decision removes, and those that are left.
func (s *section) standings(selection *state.Selection) text.Line {
	var counts [removedEarlier + 1]int
	for _, node := range s.nodes {
		standing, _ := standingOf(selection, node)
		counts[standing]++
	}
	left := counts[stillIn] + counts[decided]
	return widget.Dotted(text.Bad.Of(screen.If(counts[removedNow] > 0, prose.Number(counts[removedNow])+" removed now")), text.Accent.Of(screen.If(left > 0, prose.Number(left)+" still in")))
}

// verdict counts the nodes that fit. If none does, it gives what they are all out for.
func (s *section) verdict(a *state.Answer) text.Line {
	if fitting := s.countFitting(a); fitting > 0 {
		return text.Good.F("%s fit", prose.Number(fitting))
	}
	first, isAlike := a.IndexOf(s.nodes[0]), true
	for _, node := range s.nodes {
		i := a.IndexOf(node)
		if i == len(a.Verdicts) || a.Verdicts[i].Status == model.Unknown {
			return text.Warn.Of("not sure")
		}
		isAlike = isAlike && a.HeadingOf[i] == a.HeadingOf[first]
	}
	if !isAlike {
		return text.Muted.Of("none fits")
	} else if a.Verdicts[first].Excluded() {
		return a.Headings[a.HeadingOf[first]].In(text.Muted)
	}
	return a.Headings[a.HeadingOf[first]]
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
