package ui

import (
	"image"
	"maps"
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
	pool := model.PoolLabel(e.cluster.Labels)
	switch {
	case g.groupBy != "":
		return byLabel(nodes, g.groupBy)
	case g.density != cards && a != nil && g.order == byFit && most > 1:
		return byVerdict(nodes, a, most)
	case g.density == heatMap && pool != nil && pool.Values < most && !e.affectedFirst():
		return byLabel(nodes, pool.Key)
	default:
		return []section{{nodes: nodes}}
	}
}

// byLabel puts the nodes without the label last.
func byLabel(nodes []*model.Node, key string) []section {
	byValue := map[string][]*model.Node{}
	var unlabelled []*model.Node
	for _, node := range nodes {
		if value, has := node.Labels[key]; has {
			byValue[value] = append(byValue[value], node)
		} else {
			unlabelled = append(unlabelled, node)
		}
	}
	sections := model.Map(slices.Sorted(maps.Keys(byValue)), func(value string) section {
		return section{title: text.Accent.Of(labelText(model.ShortKey(key), value)), nodes: byValue[value]}
	})
	if unlabelled != nil {
		sections = append(sections, section{title: text.Accent.F("no %s", model.ShortKey(key)), nodes: unlabelled})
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
func byVerdict(nodes []*model.Node, a *answer, most int) []section {
	titles := a.standings
	if len(titles) > most {
		titles = titles[:most-1]
	}
	sections := model.Map(append(slices.Clip(titles), text.Muted.Of("others")), func(title text.Line) section { return section{title: title, alike: true} })
	for _, node := range nodes {
		i := len(titles)
		if place, known := a.places[node.Name]; known {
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
		if v.Aside() {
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
			if place, known := a.places[node.Name]; known && place < a.Feasible {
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
