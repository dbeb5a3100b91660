package report

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/model/rootcause"
)

// obstacle is the words for one rule that keeps a pod off every node. They make up: "It needs <need>, but <but>. <Then>."
type obstacle struct {
	headline string
	// need follows "It needs", and but follows "It". then is a whole sentence without its full stop. Each may be empty.
	need, but, then string
}

// obstacle picks the words for a cause. A new cause gets its case here.
func (w storyWriter) obstacle() obstacle {
	switch c := w.blocked.Cause.(type) {
	case diagnose.Shortage:
		return w.shortage(c)
	case diagnose.MissingLabel:
		return w.missingLabel(c)
	case diagnose.ConflictingExpressions:
		return conflictingExpressions(c)
	case diagnose.UnevenSpread:
		return w.unevenSpread(c)
	case diagnose.KeptApart:
		return w.keptApart(c)
	case diagnose.NoPodToJoin:
		return w.noPodToJoin(c)
	case diagnose.UnusableClaim:
		return w.unusableClaim(c)
	case diagnose.Conflict:
		return conflict(c)
	case diagnose.Rejected:
		return w.rejected(c.Reason)
	}
	if w.blocked.Cause == diagnose.AffinityEmpty {
		return emptyAffinity
	}
	return w.outOfService()
}

// noNodeFits puts what narrows the choice of nodes before the rule that leaves none of them.
func (w storyWriter) noNodeFits() Story {
	b, o := w.blocked, w.obstacle()
	if w.Root != nil && !w.explanation.adds {
		o.but, o.then = "", ""
	}
	subject, needs := "It", model.Map(b.Requirements, needOf)
	if w.isDaemon() {
		subject = fmt.Sprintf("It is the DaemonSet's pod for %s, and", b.MatchingNodes[0].Name)
		needs = nil
	}
	if o.need != "" {
		needs = append(needs, o.need)
	}
	var sentences []string
	switch need := "needs " + model.List(slices.Compact(needs), 4); {
	case len(needs) > 0 && o.but != "":
		sentences = []string{subject + " " + need + ", but " + o.but}
	case len(needs) > 0:
		sentences = []string{subject + " " + need}
	case o.but != "":
		sentences = []string{subject + " " + o.but}
	}
	if o.then != "" {
		sentences = append(sentences, o.then)
	}
	story := Story{Label: b.Lead.Topic(), Headline: o.headline, Obstacle: strings.Join(sentences, ". "), Advice: "Act: waiting will not help."}
	if story.Obstacle == "" {
		return story
	}
	if len(b.Also) > 0 {
		story.Obstacle += "; it would also need " + model.List(model.Map(b.Also, needOf), 3)
	}
	_, isTold := w.Root.(rootcause.OwnedTaint)
	if spread, _ := b.Cause.(diagnose.UnevenSpread); b.OutOfService != nil && !isTold && (spread.Emptiest == nil || spread.Emptiest.Node != b.OutOfService.Node) {
		story.Obstacle += fmt.Sprintf("; %s would fit, but %s", b.OutOfService.Node.Name, stateOf(*b.OutOfService))
	}
	story.Obstacle += "."
	switch {
	case b.Cause == diagnose.NodesOutOfService:
		story.Advice = "Act: it stays Pending until a node is back in service."
	case b.ForLackOfRoom && b.CauseCode() == diagnose.NotEnoughRoom:
		story.Advice = "Act: nothing under way will make room (requests count, not usage)."
	case b.ForLackOfRoom:
		story.Advice = "Act: nothing under way will make room."
	}
	return story
}

func (w storyWriter) isDaemon() bool {
	return model.WorkloadOf(w.Pod).Kind == "DaemonSet" && len(w.blocked.MatchingNodes) == 1 && len(w.blocked.Requirements) > 0
}

// nodes names the nodes that the pod was meant for.
func (w storyWriter) nodes() string {
	b := w.blocked
	if len(b.Requirements) > 0 && len(b.Nodes) > 1 && len(b.Nodes) == len(b.MatchingNodes) {
		return "those " + model.Count(len(b.Nodes), "node")
	}
	return NameNodes(w.Cluster, b.Nodes, "the %s nodes that it could use")
}

// needOf says what a rule asks of a node, to follow "It needs".
func needOf(reason model.Reason) string {
	switch r := reason.(type) {
	case evidence.SelectorMismatch:
		return model.ShortKey(r.Key) + "=" + r.Value
	case evidence.AffinityMismatch:
		if len(r.Terms) == 1 && len(r.Terms[0]) > 0 {
			return r.Terms.Brief()
		}
		return "a node that meets its node affinity"
	case evidence.ProfileMismatch:
		return "a node that the scheduler's profile allows"
	case evidence.MissingTopologyLabel:
		return "a node with the label " + r.Key
	case evidence.NoMatchingPod:
		return fmt.Sprintf("a pod matching %s %s (pod affinity)", evidence.DescribeSelector(r.Terms[0].Selector), sameDomain(r.Terms[0].TopologyKey))
	case evidence.VolumeElsewhere:
		return fmt.Sprintf("%s (for its claim %s)", r.Terms.Brief(), r.Claim.Name)
	case evidence.VolumeInOtherZone:
		return fmt.Sprintf("%s (for its claim %s)", r.Claim.Volume.Labels[r.VolumeKey], r.Claim.Name)
	case *evidence.Shortage:
		return amountOf(r.Resource, r.Requested)
	case evidence.Skew:
		return fmt.Sprintf("an even spread by %s (maxSkew %d)", domainOf(r.Key), r.MaxSkew)
	case evidence.AntiAffinity:
		return fmt.Sprintf("a %s that anti-affinity allows", domainOf(r.Term.TopologyKey))
	case evidence.PortTaken:
		return fmt.Sprint("host port ", r.Port.HostPort)
	case evidence.AttachLimit:
		return "room to attach a volume of " + r.Driver
	case evidence.UntoleratedTaint:
		if model.IsConditionTaint(r.Taint.Key) {
			return "a node that is in service"
		}
		return "a toleration of " + r.Taint.ToString()
	case evidence.Cordon:
		return "a node that is in service"
	case evidence.MissingFeature:
		return "a kubelet with " + string(r)
	case evidence.ClaimProblem:
		if r.Code == evidence.VolumeInUse {
			return "its volume to itself"
		}
		if r.Claim != "" {
			return "a volume for its claim " + r.Claim
		}
		return "a device for its claim"
	default:
		return fmt.Sprintf("a node without %q", reason.Topic())
	}
}

// domainOf is a topology key as people say it.
func domainOf(key string) string {
	if key == v1.LabelHostname {
		return "node"
	}
	return model.ShortKey(key)
}

func sameDomain(key string) string {
	if key == v1.LabelHostname {
		return "on the same node"
	}
	return "in the same " + domainOf(key)
}

// stateOf says in a few words what is wrong with a node, to follow its name.
func stateOf(rejection diagnose.Rejection) string {
	switch r := rejection.Reason.(type) {
	case evidence.Cordon:
		return "is cordoned"
	case evidence.UntoleratedTaint:
		switch r.Taint.Key {
		case v1.TaintNodeUnschedulable:
			return "is cordoned"
		case v1.TaintNodeNotReady, v1.TaintNodeUnreachable:
			for _, condition := range rejection.Node.Status.Conditions {
				if condition.Type == v1.NodeReady && condition.Message != "" {
					return "is not ready (" + strings.TrimSuffix(condition.Message, ".") + ")"
				}
			}
			return "is not ready"
		}
		return "has the taint " + r.Taint.ToString()
	case *evidence.Shortage:
		switch {
		case r.Allocatable == 0:
			return r.Brief()
		case r.Allocatable < r.Requested:
			return "is too small (" + r.Brief() + ")"
		}
		return "is full (" + r.Brief() + ")"
	case evidence.VolumeElsewhere, evidence.VolumeInOtherZone:
		return "cannot reach claim " + evidence.BoundClaimOf(r)
	case evidence.SelectorMismatch, evidence.AffinityMismatch:
		return "does not have " + needOf(r)
	default:
		return "is ruled out (" + r.Topic() + ")"
	}
}

func (w storyWriter) outOfService() obstacle {
	nodes := w.blocked.Nodes
	state := stateOf(diagnose.Rejection{Node: nodes[0], Reason: w.blocked.Lead})
	if len(nodes) == 1 {
		return obstacle{headline: nodes[0].Name + " " + state, then: fmt.Sprintf("The only node that it could use, %s, %s", nodes[0].Name, state)}
	}
	others := NameNodes(w.Cluster, nodes[1:], "%s more") + plural(len(nodes)-1, " is", " are")
	return obstacle{
		headline: "No node that it could use is in service",
		then:     fmt.Sprintf("No node that it could use is in service: %s %s, and %s out too", nodes[0].Name, state, others),
	}
}

func conflict(c diagnose.Conflict) obstacle {
	needs := model.Map(c.Rules, func(r diagnose.Rejection) string { return needOf(r.Reason) })
	nearest := model.Map(c.Rules[:2], func(r diagnose.Rejection) string { return r.Node.Name + " " + stateOf(r) })
	need := model.List(needs, 4)
	return obstacle{headline: firstThatFits("No one node has "+need, "Its rules can each be met, but not on one node"), need: need, then: "Each can be met, but not on one node: " + strings.Join(nearest, ", and ")}
}

// rejected words the rules whose evidence on one node is the whole story.
func (w storyWriter) rejected(reason model.Reason) obstacle {
	switch r := reason.(type) {
	case evidence.UntoleratedTaint:
		o := obstacle{but: fmt.Sprintf("does not tolerate the taint %s on %s", r.Taint.ToString(), w.nodes())}
		o.headline = firstThatFits("It does not tolerate the taint "+r.Taint.ToString(), "It does not tolerate the "+r.Topic())
		if others := w.blocked.OtherTaints; len(others) > 0 {
			o.but += ", nor " + model.List(model.Map(others, func(other model.Reason) string { return "the " + other.Topic() }), 3) + " on the rest"
		}
		if miss := r.NearestToleration(); miss != "" {
			o.then = "Its toleration has " + miss
		}
		return o
	case evidence.VolumeElsewhere, evidence.VolumeInOtherZone:
		return obstacle{headline: "Its volume is where the cluster has no node", need: needOf(r), then: "No node is there, so bring one up, or give the pod a new claim"}
	case evidence.PortTaken:
		return obstacle{headline: fmt.Sprintf("Host port %d is taken on every node that it could use", r.Port.HostPort), need: needOf(r), then: w.onNearest(r)}
	case evidence.AttachLimit:
		return obstacle{headline: "No node that it could use can attach its volumes", need: needOf(r), then: w.onNearest(r)}
	case evidence.NameConflict, evidence.Quote:
		return obstacle{headline: "No node can take it: " + r.Brief(), then: "No node can take it: " + r.Detail()}
	default:
		return obstacle{headline: "It needs " + needOf(r), need: needOf(r), then: w.onNearest(r)}
	}
}

// onNearest gives the evidence of the node that is nearest to fitting, and says how many others fail alike.
func (w storyWriter) onNearest(reason model.Reason) string {
	nodes := w.blocked.Nodes
	sentence := fmt.Sprintf("On %s, %s", nodes[0].Name, reason.Detail())
	if len(nodes) > 1 {
		sentence += "; it is much the same on " + NameNodes(w.Cluster, nodes[1:], "%s other nodes")
	}
	return sentence
}
