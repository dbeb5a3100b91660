package report

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// ByWorkload lays a forecast out with one line for each workload, the harmed ones first. It is all but the summary.
func ByWorkload(f *model.Forecast, width int) []text.Line {
	l := layoutByWorkload(f, width)
	var changed, still [][]text.Line
	followers := 0
	for _, effect := range f.Effects() {
		switch status, words := l.effect(effect); {
		case words == "":
			followers += len(effect.Leaving)
		case len(effect.Leaving)+len(effect.Placed)+len(effect.Workloads)+len(effect.Staying) == 0 && len(effect.NewlyUnplaced()) == 0 && effect.Outages == nil:
			still = append(still, l.workloadRow(model.Skipped, effect.Workload, words))
		default:
			changed = append(changed, l.workloadRow(status, effect.Workload, words))
		}
	}
	if followers > 0 {
		words := fmt.Sprintf("Of the pods that leave, %s with their nodes, as DaemonSet and static pods do.", prose.Number(followers)+" "+prose.Plural(followers, "goes", "go"))
		changed = append(changed, text.Muted.Of(words).Wrap(width))
	}
	return slices.Concat(section("Workloads", changed), section("Pending anyway", still), Notes(f.Notes, width))
}

func layoutByWorkload(f *model.Forecast, width int) forecastLayout {
	l := forecastLayout{width: width, names: f.Cluster.Names, doubts: f.Doubts, preemptors: map[model.PodKey]model.Workload{}}
	for _, p := range slices.Concat(f.Placed, f.Unplaced) {
		for _, victim := range p.Victims {
			l.preemptors[model.KeyOf(victim)] = model.WorkloadOf(p.Pod)
		}
	}
	return l
}

// preemptedBy names the preemptor, or the workloads of several.
func (l forecastLayout) preemptedBy(victims []model.LeavingPod) string {
	if !slices.ContainsFunc(victims, func(d model.LeavingPod) bool { return d.Detail != victims[0].Detail }) {
		return victims[0].Detail
	}
	names := sets.New[string]()
	for _, d := range victims {
		w, isKnown := l.preemptors[model.KeyOf(d.Pod)]
		if !isKnown { // A later change has taken the preemptor away.
			return "preempted"
		}
		names.Insert(w.Path())
	}
	return "preempted by " + prose.List(sets.List(names), 2)
}

func workloadName(w model.Workload) string { return w.Ref() + " in " + w.Namespace }

func (l forecastLayout) workloadRow(status model.Status, w model.Workload, words string) []text.Line {
	return Item(l.mark(status), text.Join(text.Strong.F("%s: ", workloadName(w)), text.Plain.Of(words)), l.width)
}

// pods is such as "2 pods are", from the two forms of a verb.
func pods(count int, one, many string) string {
	return prose.Count(count, "pod") + " " + prose.Plural(count, one, many)
}

// harmOf has a clause for each way in which a workload is harmed.
func harmOf(e model.Effect, names model.NameShortener) (clauses []string) {
	if blocked := e.Blocked(); len(blocked) > 0 {
		clauses = append(clauses, fmt.Sprintf("%s the drain, since %s", pods(len(blocked), "blocks", "block"), blocked[0].Detail))
	}
	if unplaced := e.NewlyUnplaced(); len(unplaced) > 0 {
		d := unplaced[0].Decision
		clause := fmt.Sprintf("%s no node (%s)", pods(len(unplaced), "gets", "get"), d.Headline)
		if d.Outcome == model.Undecided { // The whole story says what is missing.
			clause = fmt.Sprintf("%s be decided (%s)", pods(len(unplaced), "cannot", "cannot"), prose.Quoted(d.Because))
		}
		clauses = append(clauses, clause+willingPool(d, "one"))
	}
	if lost := model.Filter(e.Leaving, func(d model.LeavingPod) bool { return d.Lost }); lost != nil {
		clauses = append(clauses, fmt.Sprintf("%s not replaced (%s)", pods(len(lost), "is", "are"), lost[0].Unreplaced))
	}
	if unstable := e.Unstable(); unstable != nil {
		clauses = append(clauses, fmt.Sprintf("%s to %s, but %s", pods(len(unstable), "goes", "go"), names.Host(unstable[0].Pod.Spec.NodeName), unstable[0].Caveat))
	}
	if stranded := e.Stranded(); stranded != nil {
		clauses = append(clauses, fmt.Sprintf("%s on a failed node, since %s", pods(len(stranded), "stays", "stay"), stranded[0].Detail))
	}
	for _, p := range e.Workloads {
		if p.Refused || p.Undecided || p.Rollout == model.Stalled {
			clauses = append(clauses, lowerFirst(prose.Quoted(p.Detail)))
		}
	}
	return clauses
}

// willingPool is the end of a clause about pods that have no node, or empty.
func willingPool(d *model.Decision, node string) string {
	if pool := d.WillingPool(); pool != nil {
		return fmt.Sprintf(", but NodePool %s %s add %s", pool.Name, pool.Answer, node)
	}
	return ""
}

func lowerFirst(sentence string) string {
	if sentence == "" {
		return ""
	}
	return strings.ToLower(sentence[:1]) + sentence[1:]
}

// effect is empty for a workload that nothing happens to, such as a DaemonSet on a node that is drained.
func (l forecastLayout) effect(e model.Effect) (model.Status, string) {
	status, clauses := e.NewHarm(), harmOf(e, l.names)
	if e.Down != nil {
		clauses = append(clauses, "no pod is left ready")
	} else if e.Outages != nil {
		clauses = append(clauses, "no pod is ready for a while")
	}
	for _, p := range e.Workloads {
		_, standing := progressInWords(p)
		clauses = slices.Insert(clauses, 0, standing)
		if p.Detail != "" && status == model.Pass {
			clauses = append(clauses, lowerFirst(prose.Quoted(p.Detail)))
		}
	}
	isStatic := len(e.Leaving) > 0 && model.IsStatic(e.Leaving[0].Pod)
	if (e.Workload.Kind == "DaemonSet" || isStatic) && e.Workloads == nil && clauses == nil && !slices.ContainsFunc(e.Leaving, isEvicted) && len(e.Unplaced) == 0 {
		return status, "" // It only follows the nodes.
	}
	clauses = slices.Concat(clauses, l.departuresOf(e), l.arrivalsOf(e))
	if staying := model.Filter(e.Staying, func(s model.StayingPod) bool { return !s.BlocksDrain && !s.IsDown && !model.IsStatic(s.Pod) }); staying != nil {
		clauses = append(clauses, fmt.Sprintf("%s, since %s", pods(len(staying), "stays", "stay"), staying[0].Detail))
	}
	if still := len(e.Unplaced) - len(e.NewlyUnplaced()); still > 0 {
		d := e.Unplaced[0].Decision
		clauses = append(clauses, fmt.Sprintf("%s Pending (%s)%s", pods(still, "stays", "stay"), d.Headline, willingPool(d, "a node")))
	}
	if status == model.Pass && (e.Outages != nil || len(e.Unplaced) > 0) {
		status = model.Skipped
	}
	return status, strings.Join(clauses, "; ")
}

func isEvicted(d model.LeavingPod) bool {
	return d.Reason == model.LeavesByTaint || d.Reason == model.LeavesByPreemption
}

// departuresOf leaves out a rollout's own, which its standing tells of.
func (l forecastLayout) departuresOf(e model.Effect) []string {
	leaving := model.Filter(e.Leaving, func(d model.LeavingPod) bool { return d.Reason != model.LeavesByRollout })
	return model.Map(model.GroupBy(leaving, func(d model.LeavingPod) model.LeaveReason { return d.Reason }), func(alike []model.LeavingPod) string {
		first := alike[0]
		how := map[model.LeaveReason]string{
			model.LeavesByDrain: "evicted", model.LeavesByTaint: "evicted at once", model.LeavesByPreemption: l.preemptedBy(alike), model.LeavesByDeletion: "deleted", model.LeavesByScaling: "removed",
		}[first.Reason]
		if first.Reason == model.LeavesByTaint && first.After > 0 {
			how = "evicted after " + model.FormatTimeLeft(first.After)
		}
		if moves := widget.Most(alike, func(d model.LeavingPod) int { return d.Moves }); moves > 1 {
			how += fmt.Sprintf(" %s%d times", prose.Plural(len(alike), "", "up to "), moves)
		}
		return pods(len(alike), "is ", "are ") + how
	})
}

func (l forecastLayout) arrivalsOf(e model.Effect) []string {
	stable := model.Filter(e.Placed, func(p model.Placement) bool { return p.Caveat == "" })
	return model.Map(model.GroupBy(stable, wasPending), func(alike []model.Placement) string {
		nodes := sets.List(sets.New(model.Map(alike, func(p model.Placement) string { return l.names.Host(p.Pod.Spec.NodeName) })...))
		where := prose.List(nodes, 2)
		if len(nodes) > 2 {
			where = prose.Count(len(nodes), "node")
		}
		if alike[0].WasPending {
			return prose.Count(len(alike), "Pending pod") + prose.Plural(len(alike), " now fits ", " now fit ") + where
		}
		return prose.Count(len(alike), "new pod") + prose.Plural(len(alike), " goes to ", " go to ") + where
	})
}

// upgradeInWords is a sentence on how far an upgrade gets.
func upgradeInWords(u *model.Upgrade, names model.NameShortener) text.Line {
	replaced := prose.Number(u.Replaced) + " of " + prose.Count(u.Nodes, "node") + " replaced"
	switch {
	case u.StalledOn != nil:
		return text.Bad.F("The upgrade stalls on %s, with %s.", prose.List(model.Map(u.StalledOn, names.Host), 2), replaced)
	case u.Replaced < u.Nodes:
		return text.Accent.F("After round %d the upgrade has %s.", u.Rounds, replaced)
	default:
		return text.Good.F("The upgrade replaces %s in %s.", prose.Count(u.Nodes, "node"), prose.Count(u.Rounds, "round"))
	}
}
