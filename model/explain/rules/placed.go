package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod that fits, or has a node.
var (
	PodFits      = finding.Declare(finding.FitsOrUnknown, "fits", "some node would take it")
	placed       = finding.Declare(finding.OnItsNode, "placed", "it runs there, and would still fit")
	NoLongerFits = finding.Declare(finding.OnItsNode, "no-longer-fits", "it runs there, but would not be placed there now")
)

// fits words why a Pending pod would go where it would.
func (in *pass) fits() model.Finding {
	d, fits := in.d, "fits "+prose.Count(in.d.Feasible, "node")
	d.WhyBestWins = in.whyBestWins()
	f := model.Finding{Code: PodFits, Advice: model.Wait, Label: fits, Headline: "It " + fits, Because: d.WhyBestWins}
	if nominated := d.Verdict(d.Pod.Status.NominatedNodeName); nominated != nil && nominated.Status == model.Pass {
		f.Because = fmt.Sprintf("It is nominated for %s and fits there, so the scheduler takes that node without scoring.", in.host(nominated.Node))
	} else if !d.Cluster.Generation.Simulated() && !strings.HasPrefix(string(d.Pod.UID), model.SimulatedUID) && !d.Pod.CreationTimestamp.IsZero() {
		f.Outlook = model.Outlook{Words: "Wait for the scheduler to place it; act if that takes over a minute."}
	}
	return f
}

// Running is the finding for a pod that runs on its node. below is its words for a pane whose title names that node.
func Running(code model.Code, host, headline, because string, below model.Wording) model.Finding {
	return model.Finding{Code: code, Label: "on " + host, Headline: headline, Because: because, BelowTitle: &below}
}

// placed words how the node of a pod compares with the others now. A check may find that the pod is not well there.
func (in *pass) placed() model.Finding {
	d, host := in.d, in.d.Cluster.ShortName(in.d.Pod.Spec.NodeName)
	own, isOn := d.Verdict(d.Pod.Spec.NodeName), "It is on "+host
	if own == nil || own.Status == model.Unknown {
		const unknown = "Whether it would fit there now is not known"
		why := model.Reason(in.CannotRead(model.Nodes))
		if own != nil {
			why = own.DecidingFailures()[0].Reason
		}
		d.Deciding = why.Key()
		return Running(noSureAnswer, host, isOn, prose.Sentence(fmt.Sprintf("%s. %s, since %s", isOn, unknown, why.Detail())),
			model.Wording{Headline: unknown, Because: prose.Sentence("that is because " + why.Detail())})
	}
	if own.Status == model.Fail {
		headline, why := isOn+", but would not be placed there now", in.whyItNoLongerFits(own)
		return Running(NoLongerFits, host, headline, headline+": "+why, model.Wording{Headline: "It would not be placed there now", Because: "That is because " + why})
	}
	d.WhyBestWins = in.whyBestWins()
	switch best := &d.Verdicts[0]; {
	case d.Feasible == 1:
		fits, surprise := in.fitsForSure(), in.surprise()
		return Running(placed, host, isOn, strings.TrimSpace(fmt.Sprintf("%s, which is the only node that %s. %s", isOn, fits, surprise)), model.Wording{Headline: "No other node " + fits, Because: surprise})
	case own.Rank == 1:
		return Running(placed, host, isOn, isOn+", and no node would beat that now. "+d.WhyBestWins, model.Wording{Headline: "No other node would score higher now", Because: d.WhyBestWins})
	default:
		rank := fmt.Sprintf("now ranks %s of %s with %d points", prose.Number(own.Rank), prose.Number(d.Feasible), own.Total)
		why := fmt.Sprintf("%s has %d, %s.", in.host(best.Node), best.Total, in.gaps(best, own))
		return Running(placed, host, isOn, fmt.Sprintf("%s, which %s. %s", isOn, rank, why), model.Wording{Headline: "Its node " + rank, Because: why})
	}
}

// whyItNoLongerFits begins with a clause, and ends with a full stop.
func (in *pass) whyItNoLongerFits(own *model.Verdict) string {
	sentence := own.DecidingFailures()[0].Reason.Detail()
	if others := own.Topics()[1:]; len(others) > 0 {
		sentence += "; also against it: " + prose.List(others, 3)
	}
	// A DaemonSet's controller deletes a pod whose node it no longer selects.
	if own.Node.Evictions[in.d.Pod.UID].State.Leaving() || in.d.Pod.DeletionTimestamp != nil || model.WorkloadOf(in.d.Pod).Kind == "DaemonSet" {
		return sentence + "."
	}
	return sentence + ". That evicts nothing: it only counts when a pod is placed."
}

// fitsForSure is the verb for the one node that fits, which allows for others that could not be decided.
func (in *pass) fitsForSure() string {
	if len(in.d.Verdicts) > 1 && in.d.Verdicts[1].Status == model.Unknown {
		return "is known to fit"
	}
	return "fits"
}

// whyBestWins is a sentence on the best node, and another if there is something that may surprise.
func (in *pass) whyBestWins() string {
	d, best := in.d, &in.d.Verdicts[0]
	rival := d.Verdict(d.Pod.Spec.NodeName)
	if rival == nil || rival.Rank == 1 {
		rival = &d.Verdicts[min(1, d.Feasible-1)]
	}
	var sentence string
	switch {
	case d.Feasible == 1:
		sentence = in.host(best.Node) + " is the only node that " + in.fitsForSure() + "."
	case rival.Rank == 1:
		tied := model.Filter(model.Pointers(d.Verdicts), func(v *model.Verdict) bool { return v.Rank == 1 })
		sentence = fmt.Sprintf("It is a tie at %d points between %s, so the scheduler may take any of them.", best.Total, finding.Nodes(d.Cluster, model.NodesOf(tied), "%s nodes"))
	default:
		sentence = fmt.Sprintf("%s wins with %d points against %d for %s, %s.", in.host(best.Node), best.Total, rival.Total, in.host(rival.Node), in.gaps(best, rival))
	}
	return strings.TrimSpace(sentence + " " + in.surprise())
}

// surprise is a sentence on a rule that does less than people expect, or empty.
func (in *pass) surprise() string {
	return cmp.Or(in.unmetPreference(), in.idleToleration(), in.honouredTaints())
}

// unmetPreference is about the heaviest one that the best node does not match.
func (in *pass) unmetPreference() string {
	verdicts := in.d.Verdicts
	unmet := model.Filter(in.preferences(), func(p preference) bool { return !p.terms.Match(verdicts[0].Node.Node) })
	if unmet == nil {
		return ""
	}
	subject := fmt.Sprintf("Its preference for %s (weight %d)", unmet[0].terms.Brief(), unmet[0].weight)
	switch i := slices.IndexFunc(verdicts, func(v model.Verdict) bool { return unmet[0].terms.Match(v.Node.Node) }); {
	case i < 0:
		return subject + " matches no node."
	case verdicts[i].Status == model.Fail:
		return fmt.Sprintf("%s matches no node that fits: %s %s.", subject, in.host(verdicts[i].Node), RejectionOf(&verdicts[i]).state())
	case verdicts[i].Rank > 1:
		return subject + " is only points, and is outscored."
	default:
		return ""
	}
}

// idleToleration points out a toleration that people take to send the pod somewhere.
func (in *pass) idleToleration() string {
	isTolerated := func(taint v1.Taint) bool {
		return taint.Effect != v1.TaintEffectPreferNoSchedule && !components.IsConditionTaint(taint.Key) &&
			slices.ContainsFunc(in.d.Pod.Spec.Tolerations, func(toleration v1.Toleration) bool { return toleration.Key == taint.Key })
	}
	tainted := model.Filter(model.NodesOf(model.Pointers(in.d.Verdicts[:in.d.Feasible])), func(node *model.Node) bool { return slices.ContainsFunc(node.Spec.Taints, isTolerated) })
	affinity := NodeAffinityOf(&in.d.Pod.Spec)
	if len(tainted) == 0 || len(tainted) == in.d.Feasible || len(affinity.PreferredDuringSchedulingIgnoredDuringExecution) > 0 {
		return ""
	}
	return fmt.Sprintf("Its toleration of %s lets it onto %s, but does not draw it there.", model.Filter(tainted[0].Spec.Taints, isTolerated)[0].ToString(), finding.Nodes(in.d.Cluster, tainted, "%s nodes"))
}

func (in *pass) honouredTaints() string {
	tainted := model.Filter(model.Pointers(in.d.Verdicts[in.d.Feasible:]), func(v *model.Verdict) bool { return FirstUntolerated(v) != nil })
	for _, c := range in.d.Pod.Spec.TopologySpreadConstraints {
		if tainted != nil && ptr.Deref(c.NodeTaintsPolicy, "") == v1.NodeInclusionPolicyHonor {
			return fmt.Sprintf("Its nodeTaintsPolicy Honor leaves %s out of the spread by %s.", finding.Nodes(in.d.Cluster, model.NodesOf(tainted), "%s nodes"), c.TopologyKey)
		}
	}
	return ""
}
