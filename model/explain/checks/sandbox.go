package checks

import (
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod whose sandbox its node cannot create.
var (
	noPodAddresses    = finding.Declare(finding.OnItsNode, "no-pod-addresses", "the node has no IP address left for it")
	networkPluginDown = finding.Declare(finding.OnItsNode, "network-plugin-down", "the node's network plugin is failing")
	passedOverOnNode  = finding.Declare(finding.OnItsNode, "passed-over-on-node", "its sandbox keeps failing, while a later replica has started on the same node")
	runtimeMissing    = finding.Declare(finding.OnItsNode, "runtime-not-on-node", "the node lacks the handler of its RuntimeClass")
)

// sandboxWrapping is what the kubelet and the runtime put before the words that tell.
var sandboxWrapping = regexp.MustCompile(`^(.* sandbox "[0-9a-f]+": |.*? desc = )`)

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
			Remedies: []model.Remedy{finding.Run("install that runtime on "+host+", or have the RuntimeClass select the nodes that have it", "restarts the node's runtime, or needs the pod recreated",
				"get", "runtimeclasses", "-o", "yaml")},
		}
	case plugin.isBroken() && plugin.pod != p.Pod && !p.Pod.Spec.HostNetwork:
		f = &model.Finding{Code: networkPluginDown, Label: "no pod network", Headline: finding.FirstFitting("The network plugin of "+host+" "+plugin.brief(), plugin.blame())}
		plugin.isWhy(f, "The kubelet cannot give it a network, since the network plugin ")
		p.addMissingRange(f, p.node(), plugin)
	case p.laterSiblingOnNode() != nil:
		f = p.passedOver(p.laterSiblingOnNode(), event)
	case components.NoAddresses.In(event.Message):
		f = p.outOfAddresses(plugin, event)
	case plugin.pod != nil && strings.Contains(event.Message, "network"):
		f = &model.Finding{
			Because: "The kubelet cannot give it a network: " + prose.Quoted(sandboxWrapping.ReplaceAllString(event.Message, "")), Outlook: unlessItClears, Root: finding.PathOf(p.node().Node),
			Remedies: []model.Remedy{finding.Logs("mend what that message names; the log of the node's network plugin has more", plugin.pod)},
		}
	case event.Reason == "FailedCreatePodSandBox" && !strings.Contains(event.Message, "network"):
		f = p.runtimeFails(event)
	default:
		return nil
	}
	f.Evidence = slices.Insert(f.Evidence, 0, finding.SeenInEvent(p.Pod, event))
	return f
}}

func (p *Pass) outOfAddresses(plugin health, event model.Event) *model.Finding {
	const fewPods = 2 // The smallest machines have addresses for more.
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
		remedy = finding.Run("on "+host+", clear the addresses that no pod has from /var/lib/cni/networks", "needs a shell on the node, and care for the addresses in use", "describe", "node", node.Name)
	case addresses > 0:
		because = fmt.Sprintf("That node's range %s has IP addresses for %s and none is left, while it tells the scheduler that it takes %d", node.Spec.PodCIDR, prose.Count(addresses, "pod"), limit)
		remedy = finding.Run("lower maxPods to fit the range, or give nodes larger ranges; until then, cordon "+host+" and recreate the pod", "takes that node out of use meanwhile", "describe", "node", node.Name)
	case plugin.pod != nil && users <= fewPods:
		because = fmt.Sprintf("The network plugin gets no IP address for it. That node has only %s, so its own limit is not the reason: the subnet or pool is used up, or the plugin cannot take addresses from it", pods)
		remedy = finding.Logs("see in the network plugin's log why it gets no addresses", plugin.pod)
	case plugin.pod != nil:
		remedy = finding.Logs("see in the network plugin's log whether the subnet or the node is out of addresses, and enlarge that or lower maxPods", plugin.pod)
	}
	return &model.Finding{Code: noPodAddresses, Label: "no pod address", Headline: host + " has no IP address left for it", Because: because, Remedies: []model.Remedy{remedy}, Root: finding.PathOf(node.Node)}
}

// laterSiblingOnNode is a replica that has started on the pod's node while the pod went on failing there, or nil.
func (p *Pass) laterSiblingOnNode() *v1.Pod {
	const head = time.Minute // Pods that come together race for the last addresses.
	return model.First(slices.Collect(p.node().PodsOf(p.owner.Workload)), func(other *v1.Pod) bool {
		ready := model.ConditionOf(other, v1.PodReady).LastTransitionTime.Time
		return model.StageOf(other) == model.Running && model.RevisionOf(other) == model.RevisionOf(p.Pod) &&
			other.CreationTimestamp.After(p.Pod.CreationTimestamp.Add(head)) && p.kubeletsEvent().At.After(ready)
	})
}

func (p *Pass) passedOver(sibling *v1.Pod, event model.Event) *model.Finding {
	supplier := "whatever sets up a pod's network"
	if names := model.Filter(slices.Sorted(maps.Keys(p.Needs.Requests)), v1helper.IsExtendedResourceName); names != nil {
		supplier = "whatever hands out " + string(names[0])
	}
	parts := strings.Split(event.Message, ": ")
	return &model.Finding{
		Code: passedOverOnNode, Label: "passed over", Headline: "Its sandbox keeps failing, where a later replica has started", Root: p.owner.Path(),
		Because: fmt.Sprintf("The kubelet cannot set it up (%s), yet the later replica %s has started on that node. So the node works, and %s has likely passed this pod over",
			prose.Quoted(parts[len(parts)-1]), sibling.Name, supplier),
		Evidence: []model.Evidence{finding.Seen(sibling, "it was created later, and runs on the same node")},
		Remedies: []model.Remedy{finding.Delete("delete the pod, so that its replacement is set up afresh", "loses nothing, since the pod has never run", p.Pod)},
	}
}

// addMissingRange is for a failing network plugin on a node that has been given no addresses for pods.
func (p *Pass) addMissingRange(f *model.Finding, node *model.Node, plugin health) {
	hasRange := func(other *model.Node) bool { return other.Spec.PodCIDR != "" }
	if hasRange(node) || plugin.pod == nil || !plugin.isBroken() {
		return
	}
	switch {
	case slices.ContainsFunc(p.Cluster.Nodes, hasRange):
		f.Because += ". Unlike other nodes, " + p.host(node) + " has no podCIDR, so the cluster's range for pods is likely used up"
		f.Remedies = append(f.Remedies, finding.Look("check how many nodes kube-controller-manager's --cluster-cidr has room for", "get", "nodes", "-o", "custom-columns=NAME:.metadata.name,CIDR:.spec.podCIDR"))
	case components.NeedsPodCIDR(plugin.owner(), &plugin.pod.Spec):
		f.Because += ". It needs each node's podCIDR, and no node has one, as when kubeadm was run without --pod-network-cidr"
		f.Remedies = append(f.Remedies, finding.Run("give kube-controller-manager --allocate-node-cidrs, and the plugin's range as --cluster-cidr", "restarts it", "get", "pods", "-n", "kube-system"))
	default:
		return
	}
	f.Evidence = slices.Insert(f.Evidence, 0, finding.Seen(node.Node, "it has no podCIDR"))
}

// runtimeFails takes the node for the root if other workloads' pods are stuck there too, or the pod's replicas start elsewhere.
func (p *Pass) runtimeFails(event model.Event) *model.Finding {
	node, host := p.node(), p.ownHost()
	runtime := strings.TrimSpace("container runtime " + strings.Replace(node.Status.NodeInfo.ContainerRuntimeVersion, "://", " ", 1))
	f := &model.Finding{
		Headline: finding.FirstFitting("The container runtime of "+host+" cannot create its sandbox", "Its node's container runtime cannot create its sandbox"),
		Because:  "That node's " + runtime + " cannot create its sandbox: " + prose.Quoted(sandboxWrapping.ReplaceAllString(event.Message, "")),
		Outlook:  unlessItClears,
		Remedies: []model.Remedy{finding.Describe("on "+host+", read the logs of the container runtime and the kubelet, and mend or restart the runtime", node.Node)},
	}
	stuck := model.Filter(node.Pods, func(pod *v1.Pod) bool {
		return !p.owner.Owns(pod) && model.StageOf(pod) == model.Starting && model.ContainerTrouble(pod) == "" && !p.within(maxUnanswered, pod.CreationTimestamp.Time)
	})
	elsewhere := model.First(p.Cluster.PodsOf(p.owner.Workload), func(pod *v1.Pod) bool {
		return model.StageOf(pod) == model.Running && pod.Spec.NodeName != node.Name && model.RevisionOf(pod) == model.RevisionOf(p.Pod)
	})
	switch {
	case stuck != nil:
		f.Because += fmt.Sprintf(". %s stuck there too, so it is likely the node, and not this pod", prose.Count(len(stuck), "other pod")+prose.Plural(len(stuck), " is", " are"))
		f.Evidence = []model.Evidence{finding.Seen(stuck[0], "it does not start on %s either", host)}
	case elsewhere != nil:
		f.Because += ". A replica runs on " + p.Cluster.ShortName(elsewhere.Spec.NodeName) + ", so it is likely the node, and not this pod"
		f.Evidence = []model.Evidence{finding.Seen(elsewhere, "it has the same spec, and runs")}
	default:
		f.Root = p.owner.Path()
		return f
	}
	f.Root = finding.PathOf(node.Node)
	f.Evidence = append(f.Evidence, finding.Inferred(node.Node, "it is what the stuck pods have in common"))
	return f
}
