package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/rootcause"
)

// excerpt keeps the start of a cloud's error, which can fill a screen.
func excerpt(message string) string {
	const longest = 240
	return ansi.Truncate(quoted(message), longest, "…")
}

// withError ends a clause with what the cloud said, if anything.
func withError(clause, message string) string {
	return strings.TrimSuffix(clause+" ("+excerpt(message)+")", " ()")
}

func (w storyWriter) evidenceOfEvent(event *model.Event) []Evidence {
	if event == nil {
		return nil
	}
	return []Evidence{about(w.Pod, Seen, "%s says (%s): %s", event.Source, event.Reason, excerpt(event.Message))}
}

func (w storyWriter) poolCause(c rootcause.PoolCause) explanation {
	pool, detail := "NodePool "+c.Pool.Name, c.Pool.Reason.Detail()
	e := explanation{because: "Karpenter adds no node from " + pool + ", since " + detail}
	e.evidence = append([]Evidence{{"nodepool/" + c.Pool.Name, detail, Replayed}}, w.evidenceOfEvent(c.Refusal)...)
	switch reason := c.Pool.Reason.(type) {
	case autoscale.AtLimit:
		e.label = "pool at its limit"
		e.headline = pool + " is at its " + reason.Topic()
		if reason.Used < reason.Limit {
			e.headline = pool + " is too near its " + reason.Topic()
		}
		if c.Pool.Answer == model.PoolMay && c.Refusal == nil {
			e.because = "Karpenter has added no node from " + pool + ", most likely since " + detail
		}
	case autoscale.Unready:
		e.label = "pool not ready"
		e.headline = pool + " is not ready"
		if reason.Class.Name != "" {
			e.headline = reason.Class.Kind + " " + reason.Class.Name + " is not ready, so no node comes"
		}
	case autoscale.Tainted:
		e.label = "pool's taint"
		e.headline = "It does not tolerate the taint of " + pool
	case autoscale.Mismatch:
		e.label = "no pool fits"
		e.headline = "No NodePool offers " + reason.Wanted.String()
		e.because = "No NodePool can add a node for it. For " + c.Pool.Name + ", " + detail
		if !w.allPoolsLack(reason.Wanted.Key) {
			e.headline = "No NodePool offers all that it needs"
		} else if reason.Offered.Key == "" && !reason.OfVolume {
			e.because = "Karpenter adds no node, since no NodePool offers " + reason.Wanted.String() + " either"
		}
	}
	switch c.Code {
	case rootcause.WaitsForPool:
		e.label = "waits for a new node"
		e.headline = pool + " can add a node for it"
		e.because = "Karpenter's " + pool + " can add a node for it: " + detail
		e.advice = "Wait, no fix is needed: Karpenter orders a node within seconds; act if it has not after a minute."
	case rootcause.KarpenterRefuses:
		e.label, e.headline = "Karpenter refuses", "Karpenter finds no kind of node for it"
		e.because = withError("Karpenter finds no kind of node for it, though the spec of "+pool+" allows the pod", strings.TrimPrefix(c.Refusal.Message, "Failed to schedule pod, "))
	}
	return e
}

func (w storyWriter) allPoolsLack(key string) bool {
	return model.Filter(w.Pools, func(v model.PoolVerdict) bool {
		mismatch, _ := v.Reason.(autoscale.Mismatch)
		return mismatch.Wanted.Key != key
	}) == nil
}

var failureWords = map[autoscale.Failure]string{
	autoscale.OutOfQuota: "the cloud's quota is used up", autoscale.OutOfStock: "the cloud has no capacity left", autoscale.NeverJoined: "its new machines do not join",
}

func launch(c rootcause.Launch) explanation {
	claim := "NodeClaim " + c.Claim.Name
	var e explanation
	if c.Claim.Object != nil && c.Claim.Stage != "" {
		e.evidence = []Evidence{about(c.Claim.Object, Seen, "it is %s, %s after it was created", c.Claim.Stage, span(c.Age))}
	}
	if c.Error != "" {
		e.evidence = append(e.evidence, Evidence{"nodeclaims", excerpt(c.Error), Seen})
	}
	switch c.Code {
	case rootcause.LaunchFailing:
		why := failureWords[autoscale.FailureIn(c.Error)]
		e.label = "launches fail"
		e.headline = strings.TrimSuffix("Karpenter's launches fail: "+why, ": ")
		e.because = fmt.Sprintf("Karpenter has tried%s to launch a node from NodePool %s, and none is on its way", forSpan(c.Waited), c.Claim.Pool)
		e.because = withError(strings.TrimSuffix(e.because+": "+why, ": "), c.Error)
		if c.Failures > 0 {
			e.evidence = append(e.evidence, Evidence{"nodeclaims", fmt.Sprintf("%d of those that it was nominated for came to nothing", c.Failures), Seen})
		}
	case rootcause.NodeNotJoining:
		e.label, e.headline = "node does not join", "The machine that Karpenter launched does not become a ready node"
		e.because = withError(fmt.Sprintf("Karpenter launched %s for it %s ago, and that is still %s", claim, span(c.Age), c.Claim.Stage), c.Claim.Awaited().Message)
		if c.Failures > 0 {
			e.because += ". Earlier machines for it never joined"
		}
	case rootcause.ExpectedToFit:
		e.label, e.headline = "Karpenter expects a fit", "Karpenter adds no node, since it expects the pod to fit one"
		e.because = "Karpenter adds no node, since by its own reckoning the pod fits " + c.Claim.Node
		e.evidence = []Evidence{about(c.Claim.Object, Seen, "the pod is still being nominated for it, though it is ready")}
	default:
		return comingNode(c, e)
	}
	return e
}

func comingNode(c rootcause.Launch, e explanation) explanation {
	e.label, e.headline = "waits for a new node", "Karpenter is adding a node for it"
	e.advice = "Wait, no fix is needed: act if no node is ready " + span(diagnose.NodeStartup) + " after the launch."
	if c.Claim.Object == nil {
		e.because = withError("Karpenter's first launch for it came to nothing, and it will try another kind of machine", c.Error)
		e.advice = "Wait: act if no node is on its way once the pod is 2 minutes old."
		return e
	}
	node := strings.TrimSuffix("NodeClaim "+c.Claim.Name+" ("+c.Claim.InstanceType+")", " ()")
	if c.IsGuess {
		e.headline = "Karpenter is adding a node that could hold it"
		e.evidence = append(e.evidence, about(c.Claim.Object, Inferred, "it is younger than the pod, and large enough"))
	}
	e.because = fmt.Sprintf("%s: %s is %s, %s after it was ordered", e.headline, node, c.Claim.Stage, span(c.Age))
	return e
}

func (w storyWriter) groupCause(c rootcause.GroupCause) explanation {
	groups := c.GroupNames()
	be := plural(max(1, len(c.Groups)), " is", " are")
	e := explanation{evidence: w.evidenceOfEvent(c.Event)}
	for _, group := range c.Groups[:min(len(c.Groups), 3)] {
		if group.Max > 0 {
			e.evidence = append(e.evidence, Evidence{"configmap/" + model.ClusterAutoscalerStatus.Only(), fmt.Sprintf("%s has %d of at most %s", group.Name, group.Target, model.Count(group.Max, "node")), Seen})
		}
	}
	if c.IsGuess && c.Groups != nil {
		e.evidence = append(e.evidence, Evidence{groups, "no object shows that the pod was meant for these nodes", Inferred})
	}
	switch {
	case c.Code == rootcause.ScaleUpFailing:
		why := cmp.Or(failureWords[c.Failure], "it is backing off after a failure")
		e.label = "scale-up fails"
		e.headline = "cluster-autoscaler gets no node: " + why
		e.because = withError("cluster-autoscaler cannot scale up "+groups+", since "+why, c.Error)
	case c.Code == rootcause.GroupAtMaximum && c.Groups == nil && !c.IsGuess:
		e.label, e.headline = "cluster at its limit", "The cluster has reached cluster-autoscaler's limit"
		e.because = "cluster-autoscaler adds no node, since the cluster has reached its limit on nodes, cpu or memory"
	case c.Code == rootcause.GroupAtMaximum:
		state := be + " at " + plural(max(1, len(c.Groups)), "its", "their") + " maximum"
		if len(c.Groups) == 1 {
			state += " of " + model.Count(c.Groups[0].Max, "node")
		}
		e.label = "node group at its maximum"
		e.headline = model.Capitalize(groups + state)
		e.because = "cluster-autoscaler adds no node, since " + groups + state
	case c.Code == rootcause.GroupAtZero:
		need := cmp.Or(c.Label, string(c.Resource))
		e.label = "empty group does not match"
		e.headline = "cluster-autoscaler knows of no group with " + need
		e.because = fmt.Sprintf("%s%s at zero nodes, so cluster-autoscaler goes by its template alone, and finds no group with %s", model.Capitalize(groups), be, need)
		if c.ByTaint {
			e.headline = "No empty node group's template suits it"
			e.because = withError(model.Capitalize(groups)+be+" at zero nodes, and by its template cluster-autoscaler rules it out, for a taint or for the lack of "+need, c.Event.Message)
		}
	default:
		e.label = "waits for a new node"
		e.headline = "cluster-autoscaler is adding a node for it"
		e.because = "cluster-autoscaler is scaling up " + groups + " for it"
		e.advice = "Wait, no fix is needed: act if no node is ready " + span(diagnose.NodeStartup) + " after it said so."
	}
	return e
}

func stoppedAutoscaler(c rootcause.StoppedAutoscaler) explanation {
	status := "configmap/" + model.ClusterAutoscalerStatus.Only()
	e := explanation{label: "autoscaler down"}
	switch {
	case c.Component.IsBroken():
		e.headline = "No node is coming: " + c.Component.Role + " " + briefState(c.Component)
		e.evidence = evidenceOfComponent(c.Component)
		e.because = "No node is coming, since " + c.Component.Role + " " + stateOfComponent(c.Component)
	case c.Silent > 0:
		e.headline = "cluster-autoscaler seems to have stopped"
		e.because = "cluster-autoscaler seems to have stopped: it has not written its status" + forSpan(c.Silent)
		e.evidence = []Evidence{{status, "it was last written " + span(c.Silent) + " ago", Seen}}
	default:
		e.headline, e.because = "cluster-autoscaler has halted: too many nodes are not ready", "cluster-autoscaler adds no node while so many are not ready"
		e.evidence = []Evidence{{status, "the cluster's health is Unhealthy", Seen}}
	}
	return e
}

// afterCause keeps why today's nodes will not do, before why no other comes.
func afterCause(e explanation) explanation {
	e.adds = true
	return e
}
