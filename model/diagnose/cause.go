package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/whynode-tui/whynode/model"
)

// Conclude sums up a decision whose verdicts are ranked, as its Cause and Gist.
func Conclude(d *model.Decision) (cause, gist string) {
	if len(d.Verdicts) == 0 && d.Outcome != model.Gated && d.Outcome != model.Bound {
		return "The cluster has no nodes.", "no nodes"
	}
	switch d.Outcome {
	case model.Schedulable:
		return whyItWins(d), "fits " + model.Count(d.Feasible, "node")
	case model.Bound:
		return whereItStands(d), "starting on " + d.Pod.Spec.NodeName
	case model.Gated:
		return whyGated(d), gated{}.Topic()
	case model.Undecided:
		doubt := firstDoubt(d)
		return model.Sentence("there is no sure answer, since " + doubt.Detail()), doubt.Topic()
	default:
		return whyNoneFits(d)
	}
}

func firstDoubt(d *model.Decision) model.Reason {
	for i := range d.Verdicts {
		for _, finding := range d.Verdicts[i].Findings {
			if doubt, is := finding.Reason.(Doubt); is {
				return doubt
			}
		}
	}
	return Quote("the replay did not finish")
}

func whyNoneFits(d *model.Decision) (cause, gist string) {
	nearest := &d.Verdicts[0]
	findings := nearest.Deciding()
	for _, finding := range findings {
		if _, is := finding.Reason.(podWide); is {
			return "No node can take the pod: " + finding.Reason.Detail() + ".", finding.Reason.Topic()
		}
	}
	if len(d.Verdicts) == 1 {
		return fmt.Sprintf("The only node, %s, cannot take the pod: %s.", nearest.Node.Name, failures(findings)), findings[0].Reason.Topic()
	}
	return fmt.Sprintf("%s comes nearest: %s.", nearest.Node.Name, failures(findings)), findings[0].Reason.Topic()
}

// failures words the first of a node's findings in full, and names the others.
func failures(findings []model.Finding) string {
	first := findings[0].Reason
	var others []string
	for _, finding := range findings[1:] {
		if topic := finding.Reason.Topic(); topic != first.Topic() && !slices.Contains(others, topic) {
			others = append(others, topic)
		}
	}
	if others == nil {
		return first.Detail()
	}
	return first.Detail() + ". Also against it: " + model.List(others, 3)
}

func whyGated(d *model.Decision) string {
	fitting, unsure := 0, 0
	for i := range d.Verdicts {
		switch slices.Max(d.Verdicts[i].Filters[1:]) { // The gates are the first filter.
		case model.Unknown:
			unsure++
		case model.Pass, model.Skipped:
			fitting++
		case model.Fail:
		}
	}
	cause := model.Sentence(gated(d.Pod.Spec.SchedulingGates).Detail())
	if unsure > 0 {
		return cause
	}
	return fmt.Sprintf("%s After that it would fit %s of %s.", cause, model.Number(fitting), model.Count(len(d.Verdicts), "node"))
}

func whyItWins(d *model.Decision) string {
	best := &d.Verdicts[0]
	if nominated := d.Verdict(d.Pod.Status.NominatedNodeName); nominated != nil && nominated.Status == model.Pass && d.Outcome == model.Schedulable {
		return fmt.Sprintf("The pod is nominated for %s and fits there, so the scheduler takes that node without scoring.", nominated.Node.Name)
	}
	if d.Feasible == 1 {
		if len(d.Verdicts) > 1 && d.Verdicts[1].Status == model.Unknown {
			return best.Node.Name + " is the only node that is known to fit."
		}
		return best.Node.Name + " is the only node that fits."
	}
	if best.Tied {
		tied := slices.IndexFunc(d.Verdicts, func(v model.Verdict) bool { return v.Rank != 1 })
		if tied < 0 {
			tied = len(d.Verdicts)
		}
		return fmt.Sprintf("%s tie at %d points, so the scheduler may take any of them.",
			model.List(model.NodeNames(model.Refs(d.Verdicts[:tied])), 3), best.Total)
	}
	second := &d.Verdicts[1]
	return fmt.Sprintf("%s wins with %d points against %d for %s, %s.", best.Node.Name, best.Total, second.Total, second.Node.Name, lead(d, best, second))
}

// lead names the plugins that put one node ahead of another, and those that hold it back.
func lead(d *model.Decision, ahead, behind *model.Verdict) string {
	order := make([]int, len(d.Scorers))
	for i := range order {
		order[i] = i
	}
	gap := func(i int) int64 { return ahead.Scores[i] - behind.Scores[i] }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(max(gap(b), -gap(b)), max(gap(a), -gap(a))) })
	var gains, losses []string
	for _, i := range order {
		if words := fmt.Sprintf("%s (%+d)", d.Scorers[i].Plugin, gap(i)); gap(i) > 0 {
			gains = append(gains, words)
		} else if gap(i) < 0 {
			losses = append(losses, words)
		}
	}
	if losses == nil {
		return "through " + model.List(gains, 3)
	}
	return "through " + model.List(gains, 3) + ", despite " + model.List(losses, 2)
}

func whereItStands(d *model.Decision) string {
	name := d.Pod.Spec.NodeName
	switch own := d.Verdict(name); {
	case own == nil:
		return fmt.Sprintf("The pod is assigned to %s, which does not exist.", name)
	case own.Status == model.Unknown:
		return fmt.Sprintf("The pod is on %s. Whether it would fit there now is not known: %s.", name, own.Deciding()[0].Reason.Topic())
	case own.Status == model.Fail:
		cause := fmt.Sprintf("The pod is on %s, but would not be placed there now: %s.", name, failures(own.Deciding()))
		if fate := own.Node.Fates[d.Pod.UID]; !fate.Kind.Leaving() && d.Pod.DeletionTimestamp == nil {
			cause += " That evicts nothing: it only counts when a pod is placed."
		}
		return cause
	case own.Rank == 1:
		return fmt.Sprintf("The pod is on %s, and no node would beat it now. %s", name, whyItWins(d))
	default:
		best := &d.Verdicts[0]
		return fmt.Sprintf("The pod is on %s, which now ranks %s of %s with %d points. %s has %d, %s.",
			name, model.Number(own.Rank), model.Number(d.Feasible), own.Total, best.Node.Name, best.Total, lead(d, best, own))
	}
}
