package state

import (
	"cmp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// Answer is a decision with all that the screens look up in it. It is worked out once, beside the replay.
type Answer struct {
	*model.Decision
	// Placement is set for a reconstruction.
	Placement *model.TimelineEntry
	Workload  model.Workload
	Funnel    rules.Funnel
	// Topology is nil for a pod without a required spread or affinity.
	Topology *rules.Topology
	// Rows are those of the matrix.
	Rows [][]*model.Verdict
	// Headings words the different verdicts, best first, and HeadingOf is each verdict's index among them.
	Headings  []text.Line
	HeadingOf []int
	// MaxTopics is the most topics that one node fails for.
	MaxTopics int
	// indexByName maps a node to its index in Verdicts. indexByNode is the same, and spares a trip to memory for each name.
	indexByName map[string]int
	indexByNode map[*model.Node]int
}

func newAnswer(d *model.Decision, placement *model.TimelineEntry) *Answer {
	if placement != nil {
		d.Notes = append(reconstructionNotes(d), d.Notes...)
		d.Agreement = nil
		d.Outlook = model.Outlook{} // It has been placed since.
	}
	a := &Answer{
		Decision: d, Placement: placement, Workload: model.WorkloadOf(d.Pod), Rows: model.GroupBy(model.Pointers(d.Verdicts), report.SameRow),
		Funnel: rules.FunnelOf(d), Topology: rules.TopologyOf(d),
		indexByName: make(map[string]int, len(d.Verdicts)), indexByNode: make(map[*model.Node]int, len(d.Verdicts)),
	}
	type heading struct {
		status model.Status
		words  string
	}
	known := map[heading]int{}
	for i, v := range model.Pointers(d.Verdicts) {
		a.indexByName[v.Node.Name], a.indexByNode[v.Node] = i, i
		topics := v.Topics()
		a.MaxTopics = max(a.MaxTopics, len(topics))
		own := heading{v.Status, cmp.Or(v.Exclusion, strings.Join(topics, ", "), "fits")}
		if _, seen := known[own]; !seen {
			known[own] = len(a.Headings)
			a.Headings = append(a.Headings, report.Tone(v.Status).Of(own.words))
		}
		a.HeadingOf = append(a.HeadingOf, known[own])
	}
	return a
}

func reconstructionNotes(d *model.Decision) []string {
	notes := []string{"This is a reconstruction. In a burst the scheduler also counts pods that it has chosen a node for, but not yet bound."}
	if len(d.Pod.Spec.ResourceClaims) > 0 || slices.ContainsFunc(d.Pod.Spec.Volumes, func(v v1.Volume) bool { return v.PersistentVolumeClaim != nil || v.Ephemeral != nil }) {
		notes = append(notes, "The pod's claims may have been tied to its node by then, which would rule out nodes that the scheduler could choose from.")
	}
	return notes
}

// IndexOf is a node's index in Verdicts, or their number if it is newer than the answer.
func (a *Answer) IndexOf(node *model.Node) int {
	if i, known := a.indexByNode[node]; known {
		return i
	}
	if i, known := a.indexByName[node.Name]; known {
		return i
	}
	return len(a.Verdicts)
}

// VerdictOn is nil if there is no answer or no node, or the node is newer than the answer.
func (a *Answer) VerdictOn(node *model.Node) *model.Verdict {
	if a == nil || node == nil {
		return nil
	}
	if i := a.IndexOf(node); i < len(a.Verdicts) {
		return &a.Verdicts[i]
	}
	return nil
}
