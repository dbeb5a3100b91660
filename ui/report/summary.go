package report

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

func countOf[T any](items []T, holds func(T) bool) int { return len(model.Filter(items, holds)) }

// Summary is a forecast in a few short sentences, the worst first.
func Summary(f *model.Forecast) text.Line {
	var parts []text.Line
	say := func(tone text.Tone, count int, one, many string) {
		if count == 1 {
			parts = append(parts, tone.F("1 %s.", one))
		} else if count > 1 {
			parts = append(parts, tone.F("%s %s.", prose.Number(count), many))
		}
	}
	if f.ControlPlaneLost != "" {
		parts = append(parts, text.Bad.F("The control plane stops, since %s.", f.ControlPlaneLost))
	}
	if f.Upgrade != nil {
		parts = append(parts, upgradeInWords(f.Upgrade, f.Cluster.Names))
	}
	if budgets := sets.New(slices.Concat(model.Map(f.Blocked(), func(h model.StayingPod) []string { return h.Budgets })...)...); len(budgets) > 0 {
		parts = append(parts, text.Bad.F("The drain is blocked by the disruption budget %s.", prose.List(sets.List(budgets), 2)))
	} else if blocked := f.Blocked(); len(blocked) > 0 {
		parts = append(parts, text.Bad.F("The drain never ends, since %s terminating.", pods(len(blocked), "stays", "stay")))
	}
	unplaced := f.NewlyUnplaced()
	unsure := countOf(unplaced, func(p model.Placement) bool { return p.Decision.Outcome == model.Undecided })
	stable := model.Filter(f.Placed, func(p model.Placement) bool { return p.Caveat == "" })
	fitNow := countOf(stable, wasPending)
	say(text.Bad, len(unplaced)-unsure, "pod is left without a node", "pods are left without a node")
	say(text.Warn, unsure, "pod cannot be decided", "pods cannot be decided")
	say(text.Bad, countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Lost }), "pod is lost", "pods are lost")
	say(text.Bad, len(f.Unstable()), "pod gets a node where it cannot start or stay", "pods get a node where they cannot start or stay")
	say(text.Bad, len(f.Stranded()), "pod stays on a failed node", "pods stay on failed nodes")
	say(text.Bad, countOf(f.Workloads, func(p model.Progress) bool { return p.Rollout == model.Stalled }), "rollout stalls", "rollouts stall")
	say(text.Bad, countOf(f.Workloads, func(p model.Progress) bool { return p.Refused }), "workload has its pods refused", "workloads have their pods refused")
	say(text.Warn, countOf(f.Workloads, func(p model.Progress) bool { return p.Undecided }), "workload cannot be decided", "workloads cannot be decided")
	say(text.Warn, countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Reason == model.LeavesByPreemption }), "pod is preempted", "pods are preempted")
	hadNoNode := countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Pod.Spec.NodeName == "" })
	say(text.Plain, countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Reason != model.LeavesByPreemption })-hadNoNode, "pod leaves", "pods leave")
	say(text.Plain, hadNoNode, "Pending pod is deleted", "Pending pods are deleted")
	say(text.Plain, len(stable)-fitNow, "new pod gets a node", "new pods get a node")
	say(text.Good, fitNow, "Pending pod now fits", "Pending pods now fit")
	if parts == nil {
		parts = []text.Line{text.Plain.Of("No pod moves.")}
	}
	if len(f.Doubts) > 0 && f.NewHarm() == model.Unknown {
		parts = slices.Insert(parts, 0, text.Warn.Of("There is no sure answer; the first note says why."))
	}
	say(text.Warn, len(f.Unplaced)-len(unplaced), "pod stays Pending", "pods stay Pending")
	return text.JoinWith(text.Space(1), parts...)
}

func wasPending(p model.Placement) bool { return p.WasPending }
