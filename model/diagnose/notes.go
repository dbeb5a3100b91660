package diagnose

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// FullScoringLimit is how many feasible nodes the scheduler looks for at the least before it stops.
const FullScoringLimit = 100

// Notes says what limits a decision: what could not be read, and what was assumed.
func (s *CycleInput) Notes(d *model.Decision, around Circumstances) []string {
	var notes []string
	unsaved := sets.New[model.Kind]()
	note := func(n need, consequence string) {
		switch {
		case s.lacks(n):
			if words := model.Sentence(consequence + ", since " + s.Readings.Problem(n.kind)); !slices.Contains(notes, words) {
				notes = append(notes, words)
			}
		case s.Readings[n.kind].State == model.NotSaved:
			unsaved.Insert(n.kind)
		}
	}
	for _, plugin := range d.Filters {
		for _, n := range s.needsOf(plugin) {
			// The cause of an undecided pod already gives its first doubt.
			if d.Outcome != model.Undecided || firstDoubt(d) != model.Reason(s.CannotRead(n.kind)) {
				note(n, "some filters could not be run")
			}
		}
	}
	if s.Readings[model.Pods].State == model.Partial && d.Outcome != model.Undecided {
		notes = append(notes, model.Sentence("more may stand in the way, since "+s.Readings.Problem(model.Pods)))
	}
	if d.Feasible > 1 {
		for _, n := range s.scoringNeeds() {
			note(n, "scores may be off")
		}
	}
	if d.Preemption.Helps() && !d.Preemption.Underway {
		note(need{kind: model.DisruptionBudgets}, "the victims may differ")
	}
	if around.Events.Problem != "" && d.Advice == model.Act {
		notes = append(notes, "An autoscaler may be adding a node. The pod's events would say so, but "+around.Events.Problem+".")
	}
	if kinds := slices.DeleteFunc(slices.Collect(model.Kinds()), func(kind model.Kind) bool { return !unsaved.Has(kind) }); len(kinds) > 0 {
		notes = append(notes, fmt.Sprintf("The files hold no %s, so the replay assumes that there are none. To be sure, use a snapshot, or add: %s",
			model.Either(model.Map(kinds, model.Kind.String)), model.SaveCommand(kinds...)))
	}
	if d.Feasible > FullScoringLimit {
		notes = append(notes, "With this many nodes the real scheduler scores only a sample of them, so it may choose a lower one.")
	}
	return notes
}
