package rootcause

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// The codes for a pod whose own node is why it does not run.
const (
	WrongPlatform      model.Code = "wrong-platform"
	NoPodAddresses     model.Code = "no-pod-addresses"
	NetworkPluginDown  model.Code = "network-plugin-down"
	RuntimeMissing     model.Code = "runtime-not-on-node"
	KubeletRejected    model.Code = "kubelet-rejected"
	EvictedForPressure model.Code = "evicted-for-pressure"
	NodeShutDown       model.Code = "node-shut-down"
)

// The messages of containerd, CRI-O, Docker and the usual network plugins.
var (
	wrongImage  = regexp.MustCompile(`(?i)no match for platform|no matching manifest for|no image found in (image index|manifest list)|exec format error|cannot be used on this platform|operating system does not match`)
	noAddresses = regexp.MustCompile(`(?i)failed to assign an IP|no IP addresses available|no (more )?(available|free) (ip|address)|no IPs available|range is full|InsufficientFreeAddresses|` +
		`not enough IPs|(pools?|addresses|ips|cidrs?|subnet) (is |are )?(exhausted|full)|all CIDR ranges are exhausted|Assigned 0 out of`)
	noRuntime = regexp.MustCompile(`no runtime for "[^"]*" is configured|failed to find runtime handler|RuntimeHandler "[^"]*" not supported`)
)

// Platform is an image that was not built for its node.
type Platform struct {
	model.Code
	Node *model.Node
	// Message is the runtime's. Without one, the sign is that the replicas run on another platform, and fail on this one.
	Message string
	// Key and Value are the label of the other nodes. They are empty if the cluster has only one platform, or several others.
	Key, Value string
	Pod        *v1.Pod
	// Workload is the object with the pod's template, or nil.
	Workload model.Object
}

// PlatformOf is such as linux/arm64.
func PlatformOf(node *model.Node) string {
	return strings.Trim(node.Labels[v1.LabelOSStable]+"/"+node.Labels[v1.LabelArchStable], "/")
}

func (s *search) wrongPlatform() model.Cause {
	node := s.Cluster.Node(s.Pod.Spec.NodeName)
	statuses := slices.Concat(s.Pod.Status.InitContainerStatuses, s.Pod.Status.ContainerStatuses)
	if model.StageOf(s.Pod) == model.Running || s.Advice != model.Act && !slices.ContainsFunc(statuses, isFailing) {
		return nil
	}
	p := Platform{Code: WrongPlatform, Node: node, Pod: s.Pod}
	for _, message := range append(model.Map(s.events(), func(e model.Event) string { return e.Message }), model.ContainerTrouble(s.Pod)) {
		if wrongImage.MatchString(message) {
			p.Message = message
		}
	}
	others := s.platformsThatRun(node)
	switch {
	case others == nil && p.Message == "":
		return nil
	case others == nil:
		others = model.Filter(s.Cluster.Nodes, func(other *model.Node) bool { return PlatformOf(other) != PlatformOf(node) })
	}
	for _, key := range []string{v1.LabelArchStable, v1.LabelOSStable} {
		differing := model.Filter(others, func(other *model.Node) bool { return other.Labels[key] != node.Labels[key] })
		if values := model.GroupBy(differing, func(other *model.Node) string { return other.Labels[key] }); len(values) == 1 && len(differing) == len(others) {
			p.Key, p.Value = key, values[0][0].Labels[key]
		}
	}
	if s.template() != nil && s.owner.RollsOut() {
		p.Workload = s.owner.Object
	}
	return p
}

// platformsThatRun lists the nodes on which the pod's replicas run, if they fail on every node of this platform and on no other.
// One failing node proves nothing, since a pod can crash for any reason.
func (s *search) platformsThatRun(own *model.Node) (running []*model.Node) {
	failing := sets.New[string]()
	for _, pod := range s.Cluster.PodsOf(s.owner.Workload) {
		node := s.Cluster.Node(pod.Spec.NodeName)
		if node == nil || model.RevisionOf(pod) != model.RevisionOf(s.Pod) {
			continue
		}
		fails := slices.ContainsFunc(slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses), isFailing)
		switch isAlike := PlatformOf(node) == PlatformOf(own); {
		case isAlike != fails:
			return nil
		case model.StageOf(pod) == model.Running:
			running = append(running, node)
		case fails:
			failing.Insert(node.Name)
		}
	}
	if len(failing) < 2 {
		return nil
	}
	return running
}

func (p Platform) steps() (steps []Step) {
	build := byHand("use an image that is also built for "+PlatformOf(p.Node), "restarts the workload's pods", "describe", "pod", p.Pod.Name, "-n", p.Pod.Namespace)
	if _, isSelected := p.Pod.Spec.NodeSelector[p.Key]; p.Key == "" || isSelected {
		return []Step{build}
	}
	selects := Step{
		Summary: "select " + p.Key + "=" + p.Value + ", if that is what the image is built for", Cost: "restarts the workload's pods, and keeps them off the other nodes",
		Kubectl: []string{"get", "nodes", "-L", p.Key},
	}
	if p.Workload != nil {
		selects.Target, selects.Edit = p.Workload, func(object model.Object) {
			spec := model.SpecOf(object)
			spec.NodeSelector = labels.Merge(spec.NodeSelector, labels.Set{p.Key: p.Value})
		}
	}
	return []Step{selects, build}
}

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

// Ended is a pod that its kubelet has rejected or stopped. Its status has the reason.
type Ended struct {
	model.Code
	Pod *v1.Pod
	// Pinned is the workload whose template names the node, or nil.
	Pinned model.Object
	// Replacement is a younger pod of the workload that runs, or nil.
	Replacement *v1.Pod
	// Tolerated is a taint for the node's pressure that the pod tolerates, so that the scheduler keeps choosing the node. It may be empty.
	Tolerated string
	// Alike counts the workload's pods that have ended for the same reason, with this one.
	Alike int
	// hasData means that the pod keeps some on its node.
	hasData, isNodeGone bool
}

func (s *search) endedByNode() model.Cause {
	status := s.Pod.Status
	if !model.EndedByNode(s.Pod) {
		return nil
	}
	e := Ended{Code: KubeletRejected, Pod: s.Pod, hasData: diagnose.HostPaths(s, s.Pod) != nil, isNodeGone: s.Cluster.Node(s.Pod.Spec.NodeName) == nil}
	switch status.Reason {
	case "Evicted", "Preempting":
		e.Code = EvictedForPressure
	case "Terminated", "NodeShutdown", "Shutdown", "NodeLost":
		e.Code = NodeShutDown
	}
	if template := s.template(); template != nil && template.NodeName != "" {
		e.Pinned = s.owner.Object
	}
	if node := s.Cluster.Node(s.Pod.Spec.NodeName); node != nil && e.Code == EvictedForPressure && s.owner.Kind != "DaemonSet" {
		for _, taint := range node.Spec.Taints {
			// Kubernetes itself has most pods tolerate memory pressure.
			if PressureOf(taint.Key) != "" && taint.Key != v1.TaintNodeMemoryPressure && s.Needs.Tolerates(taint) {
				e.Tolerated = taint.Key
			}
		}
	}
	e.Alike = len(model.Filter(s.Cluster.Failed, func(pod *v1.Pod) bool { return s.owner.Owns(pod) && pod.Status.Reason == status.Reason }))
	for _, pod := range s.Cluster.PodsOf(s.owner.Workload) {
		isSuccessor := s.Pod.CreationTimestamp.Before(&pod.CreationTimestamp) && (s.owner.Kind != "DaemonSet" || pod.Spec.NodeName == s.Pod.Spec.NodeName)
		if isSuccessor && model.StageOf(pod) == model.Running {
			e.Replacement = pod
		}
	}
	return e
}

func (e Ended) steps() []Step {
	node := e.Pod.Spec.NodeName
	remove := Step{Summary: "delete the Failed pod", Cost: "loses its record, and any logs", Kubectl: []string{"delete", "pod", e.Pod.Name, "-n", e.Pod.Namespace}}
	switch {
	case e.Pinned != nil && e.Code == KubeletRejected && model.RefOf(e.Pinned).RollsOut() && !e.hasData:
		return []Step{{
			Summary: "take nodeName out of the template, so that the scheduler chooses", Cost: "restarts the workload's pods, on any node that fits",
			Target: e.Pinned, Edit: func(object model.Object) { model.SpecOf(object).NodeName = "" },
		}}
	case e.isNodeGone:
		return []Step{remove}
	case e.Tolerated != "":
		owner := model.WorkloadOf(e.Pod)
		return []Step{byHand("narrow its tolerations to leave out "+e.Tolerated+", and then free the "+PressureOf(e.Tolerated)+" of "+node, "restarts the workload's pods", "get", owner.Ref(), "-n", owner.Namespace, "-o", "yaml")}
	case e.Code == EvictedForPressure:
		return []Step{look("find the pods that filled "+node+", and set their requests and limits by what they use", "describe", "node", node)}
	case e.Replacement != nil:
		return []Step{remove}
	case e.Code == NodeShutDown:
		return []Step{look("find out why "+node+" shut down", "describe", "node", node)}
	default:
		return []Step{look("mend what the kubelet of "+node+" reports, or make room there", "describe", "node", node)}
	}
}
