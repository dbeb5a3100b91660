package checks

import (
	"fmt"
	"net/netip"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod whose sandbox its node cannot create.
var (
	noPodAddresses    = finding.Declare(finding.OnItsNode, "no-pod-addresses", "the node has no IP address left for it")
	networkPluginDown = finding.Declare(finding.OnItsNode, "network-plugin-down", "the node's network plugin is failing")
	runtimeMissing    = finding.Declare(finding.OnItsNode, "runtime-not-on-node", "the node lacks the handler of its RuntimeClass")
)

// sandboxFailure reads the kubelet's event, and looks at the node's network plugin.
var sandboxFailure = &Check{When: Starting, Stage: Nodes, Run: func(p *Pass) (f *model.Finding) {
	if p.Code != sandboxFails {
		return nil
	}
	host, event := p.ownHost(), p.kubeletsEvent()
	switch plugin := p.networkOn(p.node()); {
	case components.NoRuntime.In(event.Message):
		f = &model.Finding{
			Code: runtimeMissing, Label: "runtime missing", Headline: host + " lacks the runtime of its RuntimeClass", Because: "That node's container runtime has no handler for the pod's RuntimeClass",
			Remedies: []model.Remedy{finding.ByHand("install that runtime on "+host+", or have the RuntimeClass select the nodes that have it", "restarts the node's runtime, or needs the pod recreated",
				"get", "runtimeclasses", "-o", "yaml")},
		}
	case plugin.isBroken() && plugin.pod != p.Pod && !p.Pod.Spec.HostNetwork:
		f = &model.Finding{Code: networkPluginDown, Label: "no pod network", Headline: finding.FirstFitting("The network plugin of "+host+" "+plugin.brief(), plugin.blame())}
		plugin.isWhy(f, "The kubelet cannot give it a network, since the network plugin ")
	case components.NoAddresses.In(event.Message):
		f = p.outOfAddresses(plugin, event)
	default:
		return nil
	}
	f.Evidence = slices.Insert(f.Evidence, 0, finding.SeenInEvent(p.Pod, event))
	return f
}}

func (p *Pass) outOfAddresses(plugin health, event model.Event) *model.Finding {
	node, host := p.node(), p.ownHost()
	users := len(model.Filter(node.Pods, func(pod *v1.Pod) bool { return !pod.Spec.HostNetwork && model.StageOf(pod) != model.Starting }))
	pods, limit := prose.Count(users, "pod"), node.Allocatable[v1.ResourcePods]
	because := fmt.Sprintf("The network plugin has no IP address left for it there, beside %s, while the scheduler goes by the node's pod limit of %d", pods, limit)
	remedy := finding.Describe("check whether the address range of "+host+" is full or has leaked addresses, and enlarge or clean it", node.Node)
	addresses := 0
	if prefix, err := netip.ParsePrefix(node.Spec.PodCIDR); err == nil && prefix.Addr().Is4() && components.FromHostLocal.In(event.Message) {
		const reserved = 3 // host-local leaves out the network, the gateway and the broadcast address.
		addresses = 1<<(32-prefix.Bits()) - reserved
	}
	switch {
	case users < addresses/2:
		because = fmt.Sprintf("That node's range %s has no IP address left, though its pods use %d of the %d, so addresses have leaked", node.Spec.PodCIDR, users, addresses)
		remedy = finding.ByHand("on "+host+", clear the addresses that no pod has from /var/lib/cni/networks", "needs a shell on the node, and care for the addresses in use", "describe", "node", node.Name)
	case addresses > 0:
		because = fmt.Sprintf("That node's range %s has IP addresses for %s and none is left, while it tells the scheduler that it takes %d", node.Spec.PodCIDR, prose.Count(addresses, "pod"), limit)
		remedy = finding.ByHand("lower maxPods to fit the range, or give nodes larger ranges; until then, cordon "+host+" and recreate the pod", "takes that node out of use meanwhile", "describe", "node", node.Name)
	case plugin.pod != nil:
		remedy = finding.Logs("see in the network plugin's log whether the subnet or the node is out of addresses, and enlarge that or lower maxPods", plugin.pod)
	}
	return &model.Finding{Code: noPodAddresses, Label: "no pod address", Headline: host + " has no IP address left for it", Because: because, Remedies: []model.Remedy{remedy}}
}
