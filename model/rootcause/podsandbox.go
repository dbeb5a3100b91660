package rootcause

import (
	"net/netip"
	"regexp"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// The codes for a pod whose sandbox its node cannot create.
const (
	NoPodAddresses    model.Code = "no-pod-addresses"
	NetworkPluginDown model.Code = "network-plugin-down"
	RuntimeMissing    model.Code = "runtime-not-on-node"
)

// The messages of the usual network plugins and container runtimes.
var (
	noAddresses = regexp.MustCompile(`(?i)failed to assign an IP|no IP addresses available|no (more )?(available|free) (ip|address)|no IPs available|range is full|InsufficientFreeAddresses|` +
		`not enough IPs|(pools?|addresses|ips|cidrs?|subnet) (is |are )?(exhausted|full)|all CIDR ranges are exhausted|Assigned 0 out of`)
	noRuntime = regexp.MustCompile(`no runtime for "[^"]*" is configured|failed to find runtime handler|RuntimeHandler "[^"]*" not supported`)
)

// SandboxFailure is a node that cannot set a pod up.
type SandboxFailure struct {
	model.Code
	Node  *model.Node
	Event model.Event
	Pod   *v1.Pod
	// Plugin is the node's network plugin.
	Plugin Component
	// Users counts the node's pods that have an address. Addresses is the size of its podCIDR, if the plugin takes them from there, and else 0.
	Users, Addresses int
}

func (s *search) sandboxFailure() model.Cause {
	reported, _ := s.Cause.(diagnose.Reported)
	if reported.Code != diagnose.SandboxFails {
		return nil
	}
	f := SandboxFailure{Node: s.Cluster.Node(s.Pod.Spec.NodeName), Event: reported.Event, Pod: s.Pod}
	f.Plugin = s.onNode(networkPlugin, f.Node)
	switch {
	case noRuntime.MatchString(reported.Message):
		f.Code = RuntimeMissing
	case f.Plugin.IsBroken() && f.Plugin.Pod != s.Pod && !s.Pod.Spec.HostNetwork:
		f.Code = NetworkPluginDown
	case noAddresses.MatchString(reported.Message):
		f.Code = NoPodAddresses
		f.Users = len(model.Filter(f.Node.Pods, func(pod *v1.Pod) bool { return !pod.Spec.HostNetwork && model.StageOf(pod) != model.Starting }))
		if prefix, err := netip.ParsePrefix(f.Node.Spec.PodCIDR); err == nil && prefix.Addr().Is4() && strings.Contains(reported.Message, "in range set") {
			const reserved = 3 // host-local leaves out the network, the gateway and the broadcast address.
			f.Addresses = 1<<(32-prefix.Bits()) - reserved
		}
	default:
		return nil
	}
	return f
}

// HasLeaked reports whether the range is full though few pods use it.
func (f SandboxFailure) HasLeaked() bool { return f.Users < f.Addresses/2 }

func (f SandboxFailure) steps() []Step {
	switch {
	case f.Code == RuntimeMissing:
		return []Step{byHand("install that runtime on "+f.Node.Name+", or have the RuntimeClass select the nodes that have it", "restarts the node's runtime, or needs the pod recreated", "get", "runtimeclasses", "-o", "yaml")}
	case f.Code == NetworkPluginDown:
		return f.Plugin.steps()
	case f.HasLeaked():
		return []Step{byHand("on "+f.Node.Name+", clear the addresses that no pod has from /var/lib/cni/networks", "needs a shell on the node, and care for the addresses in use", "describe", "node", f.Node.Name)}
	case f.Addresses > 0:
		return []Step{byHand("lower maxPods to fit the range, or give nodes larger ranges; until then, cordon "+f.Node.Name+" and recreate the pod", "takes that node out of use meanwhile", "describe", "node", f.Node.Name)}
	case f.Plugin.Pod != nil:
		return []Step{logsOf("see in the network plugin's log whether the subnet or the node is out of addresses, and enlarge that or lower maxPods", f.Plugin.Pod)}
	default:
		return []Step{describe("check whether the address range of "+f.Node.Name+" is full or has leaked addresses, and enlarge or clean it", f.Node.Node)}
	}
}
