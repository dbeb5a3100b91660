package checks

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for what a further node would not mend, since a DaemonSet has a part in it.
var (
	daemonLacksPriority = finding.Declare(finding.RootCauses, "daemonset-cannot-preempt", "a DaemonSet's pod finds its node full of pods that it does not outrank")
	portHeldByDaemon    = finding.Declare(finding.RootCauses, "host-port-held-by-daemonset", "a DaemonSet has its host port on every node")
)

// crowdedDaemon finds a DaemonSet's pod whose node was filled before it came, by pods that it does not outrank.
var crowdedDaemon = &Check{When: Blocked, Stage: Room, YieldsTo: []*Check{addedRequest, heldRoom}, Run: func(p *Pass) *model.Finding {
	if p.owner.Kind != "DaemonSet" || p.Code != rules.NotEnoughRoom && p.Code != rules.PodLimitReached {
		return nil
	}
	node := p.Blocked.Shortfall.Node
	movable := model.Filter(node.Pods, func(pod *v1.Pod) bool {
		return !isDaemon(pod) && corev1helpers.PodPriority(pod) >= corev1helpers.PodPriority(p.Pod)
	})
	if movable == nil {
		return nil
	}
	return &model.Finding{
		Code: daemonLacksPriority, Label: "cannot preempt", Root: p.owner.Path(), Continues: true,
		Headline: finding.FirstFitting(p.host(node)+" is full, and its priority is too low to preempt", "Its node is full, and its priority is too low to preempt"),
		Because:  "Its priority is too low to preempt the pods there, and another node would not help it",
		Evidence: []model.Evidence{finding.Seen(node.Node, "it has %s of no lower priority that no DaemonSet ties to it", prose.Count(len(movable), "pod"))},
		Remedies: []model.Remedy{finding.Run("give the DaemonSet a priority class above other pods, or move one of those off "+p.host(node), "restarts the pods that make way", "get", "priorityclasses")},
	}
}}

// heldPort finds a host port that a DaemonSet has on each node, and would have on any new one.
var heldPort = &Check{When: Blocked, Stage: Room, Run: func(p *Pass) *model.Finding {
	const cost = "changes where its clients connect"
	taken, isTaken := p.Blocked.Lead.(rules.PortTaken)
	if !isTaken || model.WorkloadOf(taken.Holder).Kind != "DaemonSet" || p.owner.Owns(taken.Holder) {
		return nil
	}
	holder, port := model.WorkloadOf(taken.Holder), taken.Port.HostPort
	f := &model.Finding{
		Code: portHeldByDaemon, Label: "host port taken", Root: p.owner.Path(),
		Headline: finding.FirstFitting(fmt.Sprintf("The DaemonSet %s has host port %d", holder.Name, port), fmt.Sprintf("A DaemonSet has host port %d", port)),
		Because:  fmt.Sprintf("The DaemonSet %s has that port on each node that it runs on, and would on a new one", holder),
		Evidence: []model.Evidence{finding.Replayed(taken.Holder, "it has host port %d on %s", port, taken.Holder.Spec.NodeName)},
		Remedies: []model.Remedy{finding.Run(fmt.Sprintf("use another host port than %d, unless the DaemonSet %s already does the same job", port, holder), cost, "describe", holder.Ref(), "-n", holder.Namespace)},
	}
	if service := components.LoadBalancerOf(p.Pod); service.Name != "" {
		f.Because += ". k3s made this pod for the LoadBalancer Service " + service.String() + ", whose ports become host ports"
		f.Remedies = []model.Remedy{finding.Run("give the Service "+service.String()+" other ports, or put it behind the one that has them", cost, "get", "services", "-A")}
	}
	return f
}}
