package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// fits words why a Pending pod would go where it would.
func (w storyWriter) fits(r diagnose.Ranking) Story {
	fits := "fits " + model.Count(w.Feasible, "node")
	if nominated := w.Verdict(w.Pod.Status.NominatedNodeName); nominated != nil && nominated.Status == model.Pass {
		return Story{Label: fits, Headline: "It " + fits, Obstacle: fmt.Sprintf("It is nominated for %s and fits there, so the scheduler takes that node without scoring.", nominated.Node.Name)}
	}
	story := Story{Label: fits, Headline: "It " + fits, Obstacle: w.whyItWins(r)}
	if !w.Cluster.Generation.Simulated() && !strings.HasPrefix(string(w.Pod.UID), model.SimulatedUID) && !w.Pod.CreationTimestamp.IsZero() {
		story.Advice = "Wait for the scheduler to place it; act if that takes over a minute."
	}
	return story
}

// rankOnNode words how the node of a running pod compares with the others now.
func (w storyWriter) rankOnNode(r diagnose.Ranking) (sentences string, titled titledStory) {
	own, best := w.Verdict(w.Pod.Spec.NodeName), &w.Verdicts[0]
	switch {
	case w.Feasible == 1:
		fits, surprise := w.fitsForSure(), w.surprise(r)
		return strings.TrimSpace(fmt.Sprintf("It is on %s, which is the only node that %s. %s", own.Node.Name, fits, surprise)), titledStory{"No other node " + fits, surprise}
	case own.Rank == 1:
		why := w.whyItWins(r)
		return fmt.Sprintf("It is on %s, and no node would beat that now. %s", own.Node.Name, why), titledStory{"No other node would score higher now", why}
	default:
		rank := fmt.Sprintf("now ranks %s of %s with %d points", model.Number(own.Rank), model.Number(w.Feasible), own.Total)
		why := fmt.Sprintf("%s has %d, %s.", best.Node.Name, best.Total, w.gaps(r.Gaps))
		return fmt.Sprintf("It is on %s, which %s. %s", own.Node.Name, rank, why), titledStory{"Its node " + rank, why}
	}
}

// fitsForSure is the verb for the one node that fits, which allows for others that could not be decided.
func (w storyWriter) fitsForSure() string {
	if len(w.Verdicts) > 1 && w.Verdicts[1].Status == model.Unknown {
		return "is known to fit"
	}
	return "fits"
}

// surprise is a sentence on a rule that does less than people expect, or empty.
func (w storyWriter) surprise(r diagnose.Ranking) string {
	return cmp.Or(w.unmetPreference(r.Unmet), w.idleToleration(), w.honouredTaints())
}

// whyItWins is a sentence on the best node, and another if there is something that may surprise.
func (w storyWriter) whyItWins(r diagnose.Ranking) string {
	best := &w.Verdicts[0]
	var sentence string
	switch {
	case w.Feasible == 1:
		sentence = best.Node.Name + " is the only node that " + w.fitsForSure() + "."
	case r.Rival == nil:
		tied := model.Filter(model.Pointers(w.Verdicts), func(v *model.Verdict) bool { return v.Rank == 1 })
		sentence = fmt.Sprintf("It is a tie at %d points between %s, so the scheduler may take any of them.", best.Total, NameNodes(w.Cluster, model.NodesOf(tied), "%s nodes"))
	default:
		sentence = fmt.Sprintf("%s wins with %d points against %d for %s, %s.", best.Node.Name, best.Total, r.Rival.Total, r.Rival.Node.Name, w.gaps(r.Gaps))
	}
	return strings.TrimSpace(sentence + " " + w.surprise(r))
}

// WhyItWins is a sentence on what gave the best node its points. It is empty if no node fits, or the cause is about something else.
func WhyItWins(d *model.Decision) string {
	if ranking, is := d.Cause.(diagnose.Ranking); is && d.Feasible > 0 {
		return WithoutDomains(d.Cluster, storyWriter{Decision: d}.whyItWins(ranking))
	}
	return ""
}

// gaps names the two plugins that most put the best node ahead, and the one that most holds it back.
func (w storyWriter) gaps(gaps []diagnose.Gap) string {
	var gains, losses []string
	for _, gap := range gaps {
		words := fmt.Sprintf("%s (%s)", gap.Plugin, strings.TrimSuffix(fmt.Sprintf("%+d: %s", gap.Points, w.grounds(gap)), ": "))
		if gap.Points > 0 {
			gains = append(gains, words)
		} else {
			losses = append(losses, words)
		}
	}
	through := "through " + model.List(gains[:min(2, len(gains))], 2)
	if losses == nil {
		return through
	}
	return through + ", despite " + losses[0]
}

// grounds says what in the cluster has a plugin score one node higher than another. It may be empty.
func (w storyWriter) grounds(gap diagnose.Gap) string {
	higher, lower := gap.Higher, gap.Lower
	switch g := gap.Grounds.(type) {
	case diagnose.Preference:
		return fmt.Sprintf("%s has the preferred %s", higher.Name, g.Terms.Brief())
	case v1.Taint:
		return fmt.Sprintf("%s has the taint %s", lower.Name, g.ToString())
	case diagnose.Loads:
		return fmt.Sprintf("%s would have %d%% cpu and %d%% memory requested, against %d%% and %d%%", higher.Name, g.Higher.CPU, g.Higher.Memory, g.Lower.CPU, g.Lower.Memory)
	case diagnose.SpreadCounts:
		if _, labelled := lower.Labels[g.Key]; !labelled {
			return fmt.Sprintf("%s has no %s label", lower.Name, g.Key)
		}
		spread := "its spread constraint"
		if len(w.Pod.Spec.TopologySpreadConstraints) == 0 {
			spread = "the built-in spreading of replicas"
		}
		return fmt.Sprintf("%s counts %s in %s, against %d in %s", spread, model.Count(g.Higher, "pod"), cmp.Or(higher.Labels[g.Key], higher.Name), g.Lower, lower.Labels[g.Key])
	case diagnose.Neighbour:
		if g.Avoided {
			return fmt.Sprintf("it would rather avoid %s", model.KeyOf(g.Pod))
		}
		return fmt.Sprintf("it would rather be near %s", model.KeyOf(g.Pod))
	}
	return map[model.Plugin]string{
		"NodeResourcesBalancedAllocation": "it suits the balance of cpu and memory on " + higher.Name + " better",
		"InterPodAffinity":                "the affinity of pods that are already placed favours " + higher.Name,
		"ImageLocality":                   higher.Name + " already has more of its images",
		"VolumeBinding":                   "the storage on " + higher.Name + " suits its claims better",
		"DynamicResources":                higher.Name + " has an earlier choice of device",
	}[gap.Plugin]
}

func (w storyWriter) unmetPreference(p *diagnose.Preference) string {
	if p == nil {
		return ""
	}
	subject := fmt.Sprintf("Its preference for %s (weight %d)", p.Terms.Brief(), p.Weight)
	switch i := slices.IndexFunc(w.Verdicts, func(v model.Verdict) bool { return p.Terms.Match(v.Node.Node) }); {
	case i < 0:
		return subject + " matches no node."
	case w.Verdicts[i].Status == model.Fail:
		return fmt.Sprintf("%s matches no node that fits: %s %s.", subject, w.Verdicts[i].Node.Name, stateOf(*diagnose.RejectionOf(&w.Verdicts[i])))
	case w.Verdicts[i].Rank > 1:
		return subject + " is only points, and is outscored."
	default:
		return ""
	}
}

// idleToleration points out a toleration that people take to send the pod somewhere.
func (w storyWriter) idleToleration() string {
	isTolerated := func(taint v1.Taint) bool {
		return taint.Effect != v1.TaintEffectPreferNoSchedule && !model.IsConditionTaint(taint.Key) &&
			slices.ContainsFunc(w.Pod.Spec.Tolerations, func(toleration v1.Toleration) bool { return toleration.Key == taint.Key })
	}
	tainted := model.Filter(model.NodesOf(model.Pointers(w.Verdicts[:w.Feasible])), func(node *model.Node) bool { return slices.ContainsFunc(node.Spec.Taints, isTolerated) })
	affinity := ptr.Deref(ptr.Deref(w.Pod.Spec.Affinity, v1.Affinity{}).NodeAffinity, v1.NodeAffinity{})
	if len(tainted) == 0 || len(tainted) == w.Feasible || len(affinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0 {
		return ""
	}
	return fmt.Sprintf("Its toleration of %s lets it onto %s, but does not draw it there.", model.Filter(tainted[0].Spec.Taints, isTolerated)[0].ToString(), NameNodes(w.Cluster, tainted, "%s nodes"))
}

func (w storyWriter) honouredTaints() string {
	tainted := model.Filter(model.Pointers(w.Verdicts[w.Feasible:]), func(v *model.Verdict) bool { return evidence.FirstUntolerated(v) != nil })
	for _, c := range w.Pod.Spec.TopologySpreadConstraints {
		if tainted != nil && ptr.Deref(c.NodeTaintsPolicy, "") == v1.NodeInclusionPolicyHonor {
			return fmt.Sprintf("Its nodeTaintsPolicy Honor leaves %s out of the spread by %s.", NameNodes(w.Cluster, model.NodesOf(tainted), "%s nodes"), c.TopologyKey)
		}
	}
	return ""
}
