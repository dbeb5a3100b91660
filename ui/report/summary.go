package report

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

func countOf[T any](items []T, holds func(T) bool) (count int) {
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return count
}

// Summary is a forecast in a few short sentences, the worst first.
func Summary(f *model.Forecast) text.Line {
	var parts []text.Line
	say := func(tone text.Tone, count int, one, many string) {
		if count == 1 {
			parts = append(parts, tone.F("1 %s.", one))
		} else if count > 1 {
			parts = append(parts, tone.F("%s %s.", model.Number(count), many))
		}
	}
	if len(f.Unread) > 0 {
		parts = append(parts, text.Warn.F("There is no sure answer, since whynode could not read the %s.", model.List(model.Map(f.Unread, model.Kind.String), 3)))
	}
	if f.Upgrade != nil {
		parts = append(parts, upgradeInWords(f.Upgrade, f.Cluster.Names))
	}
	if blocked := f.Blocked(); len(blocked) > 0 {
		budgets := sets.New(slices.Concat(model.Map(blocked, func(h model.StayingPod) []string { return h.Budgets })...)...)
		parts = append(parts, text.Bad.F("The drain is blocked by the disruption budget %s.", model.List(sets.List(budgets), 2)))
	}
	unsure := countOf(f.Unplaced, func(p model.Placement) bool { return !p.WasPending && p.Decision.Outcome == model.Undecided })
	still := countOf(f.Unplaced, wasPending)
	fitNow := countOf(f.Placed, wasPending)
	say(text.Bad, len(f.Unplaced)-still-unsure, "pod is left without a node", "pods are left without a node")
	say(text.Warn, unsure, "pod cannot be decided", "pods cannot be decided")
	say(text.Bad, countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Lost }), "pod is lost", "pods are lost")
	say(text.Bad, len(f.Stranded()), "pod stays on a failed node", "pods stay on failed nodes")
	say(text.Bad, countOf(f.Workloads, func(p model.Progress) bool { return p.Rollout == model.Stalled }), "rollout stalls", "rollouts stall")
	say(text.Bad, countOf(f.Workloads, func(p model.Progress) bool { return p.Refused }), "workload has its pods refused", "workloads have their pods refused")
	say(text.Warn, countOf(f.Workloads, func(p model.Progress) bool { return p.Undecided }), "workload cannot be decided", "workloads cannot be decided")
	say(text.Warn, countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Reason == model.LeavesByPreemption }), "pod is preempted", "pods are preempted")
	hadNoNode := countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Pod.Spec.NodeName == "" })
	say(text.Plain, countOf(f.Leaving, func(d model.LeavingPod) bool { return d.Reason != model.LeavesByPreemption })-hadNoNode, "pod leaves", "pods leave")
	say(text.Plain, hadNoNode, "Pending pod is deleted", "Pending pods are deleted")
	say(text.Plain, len(f.Placed)-fitNow, "new pod gets a node", "new pods get a node")
	say(text.Good, fitNow, "Pending pod now fits", "Pending pods now fit")
	if parts == nil && f.Partial {
		parts = []text.Line{text.Warn.Of("No pod that you may see moves.")}
	} else if parts == nil {
		parts = []text.Line{text.Plain.Of("No pod moves.")}
	}
	say(text.Warn, still, "pod stays Pending", "pods stay Pending")
	return text.JoinWith(text.Space(1), parts...)
}

func wasPending(p model.Placement) bool { return p.WasPending }
