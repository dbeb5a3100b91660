package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod that cluster-autoscaler adds no node for.
var (
	scaleUpFailing  = finding.Declare(finding.AutoscalersAndQueues, "scale-up-failing", "its node group is unhealthy, or backs off for quota, stock or a failed join")
	groupAtMaximum  = finding.Declare(finding.AutoscalersAndQueues, "node-group-at-maximum", "the groups that would do, or the whole cluster, are at their maximum")
	emptyGroup      = finding.Declare(finding.AutoscalersAndQueues, "node-group-at-zero", "a group has no node, and its template lacks the pod's label or resource")
	podIsExpendable = finding.Declare(finding.AutoscalersAndQueues, "priority-too-low-to-scale-up", "cluster-autoscaler adds no node for a priority under -10")
	notScaling      = finding.Declare(finding.AutoscalersAndQueues, "autoscaler-down", "the autoscaler's pods are failing, or it has halted or fallen silent")
)

// scalerStatus is nil unless there is a recent one.
func (p *Pass) scalerStatus() *autoscale.Status {
	status, _ := autoscale.ReadStatus(p.Sandbox)
	if status == nil || status.IsStale(p.Now()) {
		return nil
	}
	return status
}

// scaleUpHasEnded reports whether the status shows, well after the pod's event, that its groups are not scaling up.
func (p *Pass) scaleUpHasEnded() bool {
	triggered := p.scalerEvent("TriggeredScaleUp")
	status := p.scalerStatus()
	if triggered == nil || status == nil || status.Written.Sub(triggered.At) < time.Minute {
		return false
	}
	groups := groupsOf(status, autoscale.TriggeredGroups(*triggered))
	return len(groups) > 0 && !slices.ContainsFunc(groups, func(g autoscale.NodeGroup) bool { return g.ScalingUp || g.Max == 0 })
}

func (p *Pass) scalerEvent(reason string) *model.Event {
	return model.LastEvent(p.events(), func(event model.Event) bool {
		return autoscale.IsFromClusterAutoscaler(event) && event.Reason == reason
	})
}

// groupsOf gives the status of some groups, as far as it is known.
func groupsOf(status *autoscale.Status, names []string) []autoscale.NodeGroup {
	return model.Map(names, func(name string) autoscale.NodeGroup {
		isNamed := func(g autoscale.NodeGroup) bool { return g.Name == name }
		return cmp.Or(model.First(ptr.Deref(status, autoscale.Status{}).Groups, isNamed), autoscale.NodeGroup{Name: name})
	})
}

func isBackingOff(group autoscale.NodeGroup) bool { return group.BackingOff }

// groups are those of cluster-autoscaler that a finding is about. Those that only an event names have only a Name.
type groups struct {
	all []autoscale.NodeGroup
	// isGuess means that only a name ties them to the pod.
	isGuess bool
	// event is the one that tells the most, or nil.
	event *model.Event
}

// String is such as "node group apps", or "its node group" if there is no name.
func (g groups) String() string {
	if len(g.all) == 0 {
		return "its node group"
	}
	return prose.Plural(len(g.all), "node group ", "node groups ") + prose.List(model.Map(g.all, func(group autoscale.NodeGroup) string { return group.Name }), 3)
}

func (g groups) are() string { return g.String() + prose.Plural(max(1, len(g.all)), " is", " are") }

// withEvidence adds what the event and the status say of the groups.
func (p *Pass) withEvidence(g groups, f *model.Finding) *model.Finding {
	f.Evidence = p.saidOfPod(g.event)
	for _, group := range g.all[:min(len(g.all), 3)] {
		if group.Max > 0 {
			f.Evidence = append(f.Evidence, finding.SeenIn(statusObject, fmt.Sprintf("%s has %d of at most %s", group.Name, group.Target, prose.Count(group.Max, "node"))))
		}
	}
	if g.isGuess && g.all != nil {
		f.Evidence = append(f.Evidence, model.Evidence{Object: g.String(), Says: "no object shows that the pod was meant for these nodes", Certainty: model.Inferred})
	}
	return f
}

var statusObject = "configmap/" + model.ClusterAutoscalerStatus.Only()

// atTheCloud is a step that kubectl cannot take. Its command shows cluster-autoscaler's status.
func atTheCloud(summary string) model.Remedy {
	return finding.Look(summary, "get", "configmaps", "-A", "--field-selector", model.ClusterAutoscalerStatus.FieldSelector(), "-o", "yaml")
}

// groupScalingUp follows the scale-up that the pod has set off. A later NotTriggerScaleUp must not hide how that failed.
var groupScalingUp = &Check{When: Blocked | AwaitsScaleUp, Stage: NewNodes, YieldsTo: []*Check{nominated}, Run: func(p *Pass) *model.Finding {
	triggered, failed := p.scalerEvent("TriggeredScaleUp"), p.scalerEvent("FailedScaleUp")
	if triggered == nil && failed == nil {
		return nil
	}
	status, g := p.scalerStatus(), groups{event: triggered}
	if triggered != nil {
		g.all = groupsOf(status, autoscale.TriggeredGroups(*triggered))
	}
	isUnderWay := triggered != nil && p.age(triggered.At) < nodeStartup && (failed == nil || triggered.At.After(failed.At))
	// After a failure it turns to another group, or retries the same one. Only another group is a reason to wait.
	triesAnother := status != nil && slices.ContainsFunc(status.Groups, isBackingOff) && slices.ContainsFunc(g.all, func(group autoscale.NodeGroup) bool { return group.ScalingUp })
	switch backsOff := slices.ContainsFunc(g.all, isBackingOff); {
	case isUnderWay && !backsOff && (failed == nil || triesAnother):
		if p.Code != waitsForScaleUp { // It has turned the pod down since.
			return nil
		}
		return p.withEvidence(g, nodeComing("cluster-autoscaler is adding a node for it", "cluster-autoscaler is scaling up "+g.String()+" for it",
			model.NeedsNoFix("act if no node is ready "+prose.Span(nodeStartup)+" after it said so.")))
	case backsOff || failed != nil && p.age(failed.At) < 3*nodeStartup: // Its longest backoff is half an hour.
		g.event = failed
		return p.scaleUpFailure(g, ptr.Deref(failed, model.Event{}).Message)
	default:
		return nil
	}
}}

// scaleUpFailure prefers the error that the status has to the one that it is given.
func (p *Pass) scaleUpFailure(g groups, cloudsError string) *model.Finding {
	neverJoined := slices.ContainsFunc(g.all, func(group autoscale.NodeGroup) bool { return group.Unregistered > 0 })
	if backingOff := model.Filter(g.all, isBackingOff); backingOff != nil {
		g.all, cloudsError = backingOff, cmp.Or(backingOff[0].Error, cloudsError)
	}
	why, remedy := "it is backing off after a failure", atTheCloud("mend what the cloud reports for "+g.String())
	switch {
	case components.OutOfQuota.In(cloudsError):
		why, remedy = outOfQuota, atTheCloud("have the cloud raise that quota, or add a group of machines that have some left")
	case components.OutOfStock.In(cloudsError):
		why, remedy = outOfStock, atTheCloud("add a group with another machine type or zone, or reserve capacity")
	case neverJoined || components.NeverJoined.In(cloudsError):
		why, remedy = "its new machines do not join", atTheCloud("read the boot log of a new machine of "+g.String()+", and check its role, network and image")
	}
	return p.withEvidence(g, ofAutoscaler(scaleUpFailing, "scale-up fails", "cluster-autoscaler gets no node: "+why,
		prose.WithError("cluster-autoscaler cannot scale up "+g.String()+", since "+why, cloudsError), remedy))
}

func isUnhealthy(group autoscale.NodeGroup) bool { return group.Unhealthy }

func cannotGrow(group autoscale.NodeGroup) bool {
	return group.BackingOff || group.Unhealthy || group.Target >= group.Max && group.Max > 0 && !group.ScalingUp
}

// groupBlocked finds that every group which would do is at its maximum, unhealthy or backing off.
// The pod's event does not show that by itself: cluster-autoscaler names those states before it looks whether the pod would fit.
var groupBlocked = &Check{When: Blocked, Stage: NewNodes, YieldsTo: []*Check{claimComing, groupScalingUp, nominated, ownedTaint, poolBlocked, tooUnimportantToScaleUp}, Run: func(p *Pass) *model.Finding {
	nodes := rules.WorthCopying(p.Decision)
	if nodes == nil || p.WillingPool() != nil {
		return nil
	}
	status := cmp.Or(p.scalerStatus(), &autoscale.Status{})
	g := groups{all: groupsWith(status, model.NodesOf(nodes)), event: p.scalerEvent("NotTriggerScaleUp")}
	g.isGuess = g.all == nil
	says := func(message components.Message) bool { return g.event != nil && message.In(g.event.Message) }
	if g.isGuess && status.Object != nil && (says(components.GroupAtMaximum) || says(components.GroupBackingOff) || says(components.GroupUnhealthy)) {
		// A group whose nodes are known, and are not among those that would do, is beside the point.
		known := groupsWith(status, p.Cluster.Nodes)
		g.all = model.Filter(status.Groups, func(group autoscale.NodeGroup) bool { return cannotGrow(group) && !slices.Contains(known, group) })
		if g.all == nil {
			return nil
		}
	}
	switch {
	case g.event == nil && slices.ContainsFunc(status.Groups, func(group autoscale.NodeGroup) bool { return group.Target == 0 && !cannotGrow(group) }):
		return nil // Until cluster-autoscaler has turned the pod down, an empty group may yet do.
	case says(components.ClusterAtLimit):
		return p.withEvidence(groups{event: g.event}, ofAutoscaler(groupAtMaximum, "cluster at its limit", "The cluster has reached cluster-autoscaler's limit",
			"cluster-autoscaler adds no node, since the cluster has reached its limit on nodes, cpu or memory", atTheCloud("raise cluster-autoscaler's limit on the whole cluster")))
	case len(model.Filter(g.all, cannotGrow)) < len(g.all):
		return nil
	case slices.ContainsFunc(g.all, isBackingOff) || g.all == nil && says(components.GroupBackingOff):
		return p.scaleUpFailure(g, "")
	case slices.ContainsFunc(g.all, isUnhealthy) || g.all == nil && says(components.GroupUnhealthy):
		g.all = model.Filter(g.all, isUnhealthy)
		return p.withEvidence(g, ofAutoscaler(scaleUpFailing, "node group unhealthy", prose.Capitalize(g.are())+" unhealthy, so no node comes",
			"cluster-autoscaler adds no node, since "+g.are()+" unhealthy: too many machines are not ready or have not joined",
			atTheCloud("bring back or remove the machines of "+g.String()+" that are not ready")))
	case g.all != nil || says(components.GroupAtMaximum):
		state := g.are() + " at " + prose.Plural(max(1, len(g.all)), "its", "their") + " maximum"
		if len(g.all) == 1 {
			state += " of " + prose.Count(g.all[0].Max, "node")
		}
		return p.withEvidence(g, ofAutoscaler(groupAtMaximum, "node group at its maximum", prose.Capitalize(state), "cluster-autoscaler adds no node, since "+state,
			atTheCloud("raise the maximum size of "+g.String()+" at the cloud")))
	default:
		return nil
	}
}}

func groupsWith(status *autoscale.Status, nodes []*model.Node) (found []autoscale.NodeGroup) {
	for _, node := range nodes {
		if group := status.GroupOf(node); group != nil && !slices.Contains(found, *group) {
			found = append(found, *group)
		}
	}
	return found
}

// tooUnimportantToScaleUp goes by cluster-autoscaler's default. An event of its own on the pod shows that it has been given a lower cutoff.
var tooUnimportantToScaleUp = &Check{When: Blocked, Stage: NewNodes, YieldsTo: []*Check{claimComing, nominated, ownedTaint, poolBlocked}, Run: func(p *Pass) *model.Finding {
	priority := corev1helpers.PodPriority(p.Pod)
	if priority >= components.ExpendablePriority || p.scalerStatus() == nil || p.Autoscaler != nil || p.WillingPool() != nil || rules.WorthCopying(p.Decision) == nil {
		return nil
	}
	f := ofAutoscaler(podIsExpendable, "priority too low", "Its priority is too low for cluster-autoscaler to add a node",
		fmt.Sprintf("cluster-autoscaler adds no node for it, since its priority of %d is under the default cutoff of %d", priority, components.ExpendablePriority),
		finding.Run(fmt.Sprintf("if it is worth a new node, give it a priority of %d or more", components.ExpendablePriority), finding.RestartsPods, "get", "priorityclasses"))
	f.Evidence = []model.Evidence{finding.Seen(p.Pod, "its priority is %d", priority)}
	f.NeedsNoSearch = false
	return f
}}

// groupAtZero is for a pod that needs what no node has. With no node to copy, cluster-autoscaler knows only what a group's template says.
var groupAtZero = &Check{When: Blocked, Stage: NoNewNodes, YieldsTo: []*Check{autoscalerDown, noPoolFits, poolAboutToAdd}, Run: func(p *Pass) *model.Finding {
	var need, what, tag string
	var hints []string
	switch label, resource := p.Blocked.Label, string(p.Blocked.Shortfall.Resource); {
	case len(label.Wanted) > 0:
		need, what, hints = label.Key+"="+label.Wanted[0], "label", label.Wanted
		tag = "label/" + need
	case p.Code == rules.ResourceMissing:
		need, what, hints = resource, "resource", []string{model.ShortKey(resource)}
		tag = "resources/" + need
	}
	status, g := p.scalerStatus(), groups{isGuess: true, event: p.scalerEvent("NotTriggerScaleUp")}
	if status == nil || g.event == nil || need == "" || p.hasLikelyTypo() {
		return nil
	}
	g.all = model.Filter(status.Groups, autoscale.NodeGroup.IsScaledToZero)
	if named := model.Filter(g.all, func(group autoscale.NodeGroup) bool {
		return slices.ContainsFunc(hints, func(hint string) bool { return len(hint) > 2 && strings.Contains(group.Name, hint) })
	}); named != nil {
		g.all = named
	}
	if g.all == nil {
		return nil
	} else if slices.ContainsFunc(g.all, isBackingOff) {
		return p.scaleUpFailure(g, "")
	}
	isEmpty := prose.Capitalize(g.are()) + " at zero nodes"
	template := prose.Plural(len(g.all), "its template", "their templates")
	meant := prose.Plural(len(g.all), "", "one of ") + g.String()
	f := ofAutoscaler(emptyGroup, "empty group does not match", "cluster-autoscaler knows of no group with "+need,
		isEmpty+", so cluster-autoscaler goes by "+template+" alone, and finds no group with "+need,
		atTheCloud(fmt.Sprintf("if %s is meant for it, put the %s in its template (on AWS, the tag k8s.io/cluster-autoscaler/node-template/%s)", meant, what, tag)))
	if strings.Contains(g.event.Message, "taint") {
		f.Headline = "No empty node group's template suits it"
		f.Because = prose.WithError(isEmpty+", and by "+template+" cluster-autoscaler rules "+prose.Plural(len(g.all), "it", "them")+" out, for a taint or for the lack of "+need, g.event.Message)
		f.Remedies = []model.Remedy{atTheCloud("compare the pod with the template of " + g.String() + ", which needs what the pod asks for, and no taint that the pod does not tolerate")}
	}
	f.NeedsNoSearch = false
	return p.withEvidence(g, f)
}}

// autoscalerDown finds one that should add a node for the pod, and is not working.
var autoscalerDown = &Check{When: Blocked, Stage: NoNewNodes, Run: func(p *Pass) *model.Finding {
	status, _ := autoscale.ReadStatus(p)
	component := components.Karpenter
	if p.WillingPool() == nil {
		if status == nil || p.Pools != nil || !p.Blocked.ForLackOfRoom { // A cluster that has moved to Karpenter often keeps an old status.
			return nil
		}
		component = components.ClusterAutoscaler
	}
	f := &model.Finding{Code: notScaling, Label: "autoscaler down", Continues: true}
	switch autoscaler := p.healthOf(component, nil); {
	case autoscaler.pod == p.Pod:
		return nil
	case autoscaler.isBroken():
		f.Headline = "No node is coming: " + autoscaler.role + " " + autoscaler.brief()
		autoscaler.isWhy(f, "No node is coming, since "+autoscaler.role+" ")
	case component == components.Karpenter:
		return nil
	case status.IsStale(p.Now()) && !p.Cluster.Connection.Stale():
		f.Headline = "cluster-autoscaler seems to have stopped"
		f.Because = f.Headline + ": it has not written its status" + prose.ForSpan(p.age(status.Written))
		f.Evidence = []model.Evidence{finding.SeenIn(statusObject, "it was last written "+prose.Span(p.age(status.Written))+" ago")}
		f.Remedies = []model.Remedy{atTheCloud("check that cluster-autoscaler still runs, or add a node by hand")}
	case status.Halted:
		f.Headline, f.Because = "cluster-autoscaler has halted: too many nodes are not ready", "cluster-autoscaler adds no node while so many are not ready"
		f.Evidence = []model.Evidence{finding.SeenIn(statusObject, "the cluster's health is Unhealthy")}
		f.Remedies = []model.Remedy{finding.Look("bring back or remove the nodes that are not ready", "get", "nodes")}
	default:
		return nil
	}
	return f
}}
