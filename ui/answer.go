package ui

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// answer is a decision with what the panes look up in it.
type answer struct {
	*model.Decision
	// placement is set for a reconstruction.
	placement *model.TimelineEntry
	workload  model.Workload
	// places maps a node to its index in Verdicts.
	places map[string]int
	// placesOfViews is the same by the nodes' addresses, which spares a trip to each name.
	placesOfViews map[*model.Node]int
	// obstacles counts the nodes that each topic holds back, the most first.
	obstacles []obstacle
	// rows are those of the matrix.
	rows [][]*model.Verdict
	// standings words the different verdicts, and standingAt is each verdict's index among them.
	standings  []text.Line
	standingAt []int
	// maxTopics is the most that hold one node back.
	maxTopics int
}

type obstacle struct {
	topic string
	nodes int
}

func newAnswer(decision *model.Decision, placement *model.TimelineEntry) *answer {
	if placement != nil {
		decision.Agreement, decision.Notes = nil, append(reconstructionNotes(decision), decision.Notes...)
	}
	a := &answer{Decision: decision, placement: placement, workload: model.WorkloadOf(decision.Pod), places: make(map[string]int, len(decision.Verdicts))}
	a.rows = model.GroupBy(model.Pointers(decision.Verdicts), report.SameRow)
	a.standings, a.standingAt = standingsOf(decision.Verdicts)
	a.placesOfViews = make(map[*model.Node]int, len(decision.Verdicts))
	counts := map[string]int{}
	for i := range decision.Verdicts {
		node := decision.Verdicts[i].Node
		a.places[node.Name], a.placesOfViews[node] = i, i
		topics := decision.Verdicts[i].Topics()
		a.maxTopics = max(a.maxTopics, len(topics))
		for _, topic := range topics {
			counts[topic]++
		}
	}
	for topic, nodes := range counts {
		a.obstacles = append(a.obstacles, obstacle{topic, nodes})
	}
	slices.SortFunc(a.obstacles, func(x, y obstacle) int { return cmp.Or(y.nodes-x.nodes, cmp.Compare(x.topic, y.topic)) })
	return a
}

func reconstructionNotes(d *model.Decision) []string {
	notes := []string{"This is a reconstruction. In a burst the scheduler also counts pods that it has chosen a node for, but not yet bound."}
	if len(d.Pod.Spec.ResourceClaims) > 0 || slices.ContainsFunc(d.Pod.Spec.Volumes, func(v v1.Volume) bool { return v.PersistentVolumeClaim != nil || v.Ephemeral != nil }) {
		notes = append(notes, "The pod's claims may have been tied to its node by then, which would rule out nodes that the scheduler could choose from.")
	}
	return notes
}

// place is a node's index in Verdicts, or their number if it is newer than the answer.
func (a *answer) place(node *model.Node) int {
	if place, known := a.placesOfViews[node]; known {
		return place
	} else if place, known := a.places[node.Name]; known {
		return place
	}
	return len(a.Verdicts)
}

// verdictOn is nil if there is no answer or no node, or the node is newer than the answer.
func (a *answer) verdictOn(node *model.Node) *model.Verdict {
	if a == nil || node == nil {
		return nil
	}
	if place := a.place(node); place < len(a.Verdicts) {
		return &a.Verdicts[place]
	}
	return nil
}
