// Package nodes is the screens about nodes: the grid, the matrix of nodes against plugins, and one node's page.
package nodes

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Commands are the keys that open the matrix and arrange the grid.
func (g *Grid) Commands() []screen.Command {
	env := g.Env
	return []screen.Command{
		{Key: widget.Binding("m", "matrix of nodes against plugins", "m"), Section: screen.Explore, Hint: screen.If(env.Selection.Pod != nil, "matrix"), Run: func() {
			_, isOpen := env.Current().(*Matrix)
			env.CloseAll()
			if !isOpen {
				env.Open(&Matrix{Base: screen.Base{Env: env}})
			}
		}},
		{Key: widget.Binding("g", "group nodes by zone or any label", "g"), Section: screen.Explore, Hint: "group", Run: g.pickLabel},
		{Key: widget.Binding("s", "sort by fit, name, cpu, memory or pods", "s"), Section: screen.Explore, Hint: "sort", Run: func() {
			env.CloseAll()
			g.order = g.order.next(env.Selection.Answer != nil)
			g.rewind()
		}},
		{Key: widget.Binding("d", "draw nodes as cards, compact or a map", "d"), Section: screen.Explore, Hint: "density", Run: func() {
			env.CloseAll()
			g.chosen = g.density.next()
		}},
	}
}

// pickLabel offers the labels to group by. The likeliest next choice comes first.
func (g *Grid) pickLabel() {
	groupBy := func(key string) func() { return func() { g.groupBy, g.top = key, 0 } }
	var choices []screen.Choice
	if g.groupBy != "" {
		choices = []screen.Choice{{Label: "none", Choose: groupBy("")}}
	}
	for _, label := range g.Env.Cluster.Labels {
		choices = append(choices, screen.Choice{Label: label.Key, Detail: model.Count(label.Values, "value"), Choose: groupBy(label.Key)})
	}
	g.Env.Pick("Group nodes by", "No node has such a label.", func() ([]screen.Choice, int) { return choices, 0 })
}
