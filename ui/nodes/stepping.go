package nodes

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
)

// standing is where a node stands while the user steps through a decision.
type standing uint8

const (
	// decided shows the node's whole verdict, as at any other time.
	decided standing = iota
	removedNow
	stillIn
	removedEarlier
)

// standingOf also gives the step that removes the node.
func standingOf(selection *state.Selection, node *model.Node) (_ standing, step int) {
	a := selection.Answer
	if !selection.Stepping || a.VerdictOn(node) == nil {
		return decided, 0
	}
	step = a.Funnel.RemovedBy[a.IndexOf(node)]
	switch row := step + 1; {
	case row > selection.FunnelRow:
		return stillIn, step
	case step == len(a.Funnel.Steps):
		return decided, step
	case row == selection.FunnelRow:
		return removedNow, step
	default:
		return removedEarlier, step
	}
}

// byStanding is for nodes that do not all fit on the screen by name. Those that the step is about come first.
func byStanding(nodes []*model.Node, selection *state.Selection) []section {
	sections := []section{
		decided:        {title: text.Good.Of("scored"), alike: true},
		removedNow:     {title: text.Bad.Of("removed now"), alike: true},
		stillIn:        {title: text.Accent.Of("still in"), alike: true},
		removedEarlier: {title: text.Muted.Of("already out"), alike: true},
	}
	for _, node := range nodes {
		standing, _ := standingOf(selection, node)
		sections[standing].nodes = append(sections[standing].nodes, node)
	}
	return slices.DeleteFunc(sections, func(s section) bool { return s.nodes == nil })
}
