package state

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/history"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// block is the pod that the user was last told to act on, since it got no node.
type block struct {
	pod      types.UID
	workload model.Workload
	label    string
	// first and last are the generations in which it was seen to be blocked.
	first, last model.Generation
}

func (s *Session) noteBlock(a *Answer) {
	if a.Advice != model.Act || a.Pod.Spec.NodeName != "" || s.Simulating() || s.InPast() {
		return
	}
	if s.block.pod != a.Pod.UID {
		s.block = block{pod: a.Pod.UID, workload: a.Workload, first: a.Cluster.Generation}
	}
	s.block.label, s.block.last = a.Label, a.Cluster.Generation
}

// Fixed says that the selected pod's trouble has been dealt with while the user looked. It is nil if it has not.
func (s *Session) Fixed() text.Line {
	b, pod, a := s.block, s.Selection.Pod, s.Selection.Answer
	if pod == nil || model.WorkloadOf(pod) != b.workload || s.Simulating() || s.InPast() {
		return nil
	}
	template := s.changeSince(b.first, func(e *model.TimelineEntry) bool { return e.Kind == model.TemplateChanged && e.Workload == b.workload })
	isFree := a != nil && a.Pod == pod && a.Status() == model.Pass && a.Code != rules.NoLongerFits
	waiting := s.Cluster.Unplaced(b.workload)
	var change string
	switch {
	case !isFree && template != "" && pod.UID == b.pod:
		return text.Change.F("%s %s, after this pod was made.", report.RecentMark, template)
	case !isFree || pod.UID != b.pod && template == "":
		return nil
	case pod.UID != b.pod:
		change = template
	default:
		opensNode := func(kinds ...model.TimelineKind) func(*model.TimelineEntry) bool {
			return func(e *model.TimelineEntry) bool {
				verdict := a.VerdictOn(s.Cluster.Node(e.Node))
				return slices.Contains(kinds, e.Kind) && verdict != nil && verdict.Status == model.Pass
			}
		}
		// A node's taints follow its state after a moment, in which the pod is still blocked.
		change = cmp.Or(s.changeSince(b.first, opensNode(model.NodeBack, model.Uncordoned, model.NodeJoined)), s.changeSince(b.last, opensNode(model.Untainted, model.Labelled)))
	}
	if pod.Spec.NodeName == "" {
		waiting--
	}
	words := fmt.Sprintf("No longer blocked (%s)", b.label)
	if change != "" {
		words = "Fixed: " + change
	}
	if waiting > 0 {
		return text.Warn.F("%s. But %s has %s without a node.", words, b.workload.Ref(), prose.Count(waiting, "more pod"))
	}
	return text.Good.F("✓ %s.", words)
}

// changeSince is a clause on the latest wanted entry of the timeline after a generation. It is empty if there is none.
func (s *Session) changeSince(generation model.Generation, wanted func(*model.TimelineEntry) bool) string {
	entries := s.Present.Timeline
	for i := len(entries) - 1; i >= 0 && entries[i].Before >= generation; i-- {
		if e := &entries[i]; wanted(e) {
			verb := (&history.Entry{TimelineEntry: *e}).Verb()
			return fmt.Sprintf("%s %s at %s", report.ObjectName(s.Cluster, e.Object.Path()), verb, s.TimeOfDay(e.At))
		}
	}
	return ""
}
