package checks

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a pod that its kubelet has rejected or stopped.
var (
	kubeletRejected    = finding.Declare(finding.OnItsNode, "kubelet-rejected", "it has failed with `OutOfcpu` or another refusal of the kubelet")
	evictedForPressure = finding.Declare(finding.OnItsNode, "evicted-for-pressure", "the kubelet has evicted it to relieve the node")
	nodeShutDown       = finding.Declare(finding.OnItsNode, "node-shut-down", "it has failed since its node shut down")
)

// endedByNode says why the kubelet ended a Failed pod, and whether that will happen again.
var endedByNode = &Check{When: Ended, Stage: OwnNode, Run: func(p *Pass) *model.Finding {
	pod := p.Pod
	if !model.EndedByNode(pod) {
		return nil
	}
	f := p.howTheKubeletEndedIt()
	if alike := len(model.Filter(p.Cluster.Failed, func(other *v1.Pod) bool { return p.owner.Owns(other) && other.Status.Reason == pod.Status.Reason })); alike > 1 {
		f.Because += ", as happened to " + prose.Count(alike-1, "other replica")
	}
	replacement := p.replacement()
	f.IsOver = replacement != nil && f.Code != kubeletRejected
	if p.node() == nil || replacement != nil && f.Code != evictedForPressure {
		f.Remedies = []model.Remedy{finding.Delete("delete the Failed pod", "loses its record, and any logs", pod)}
	}
	switch template, tolerated := p.template(), p.toleratedPressure(); {
	case template != nil && template.NodeName != "":
		p.blameNodeName(f)
	case f.Code == evictedForPressure && tolerated != "":
		f.Because += ". It tolerates " + tolerated + ", so the scheduler keeps choosing that node"
		f.Evidence = append(f.Evidence, finding.Replayed(pod, "it tolerates the node's taint %s", tolerated))
		f.Remedies = []model.Remedy{finding.EditOwner("narrow its tolerations to leave out "+tolerated+", and then free the "+pressures[tolerated].short+" of "+p.ownHost(), finding.RestartsPods, pod)}
	case replacement != nil:
		f.Outlook = model.Outlook{Words: "Act only to keep it from happening again: " + replacement.Name + " runs in its place."}
	default:
		f.Outlook = model.ActSince("a Failed pod is never tried again.")
	}
	return f
}}

func (p *Pass) howTheKubeletEndedIt() *model.Finding {
	host, status := p.ownHost(), p.Pod.Status
	said := strings.TrimSuffix(status.Reason+": "+prose.Quoted(status.Message), ": ")
	ended := func(code model.Code, label, headline, predicate, remedy string) *model.Finding {
		return &model.Finding{
			Code: code, Label: label, Headline: headline, Because: "The kubelet of " + host + " " + predicate, Root: model.ObjectRef{Kind: "Node", Name: p.Pod.Spec.NodeName}.Path(),
			Evidence: []model.Evidence{finding.Seen(p.Pod, "its status is %s", said)}, Remedies: []model.Remedy{finding.Look(remedy, "describe", "node", p.Pod.Spec.NodeName)},
		}
	}
	relieve := "find the pods that filled " + host + ", and set their requests and limits by what they use"
	switch isEvicted := status.Reason == "Evicted" || status.Reason == "Preempting"; {
	case isEvicted && strings.Contains(status.Message, "The node had condition"):
		return ended(evictedForPressure, "evicted", host+" is under pressure, and turned it away", "is under pressure, and turned it away ("+said+")", relieve)
	case isEvicted:
		return ended(evictedForPressure, "evicted", host+" ran short, and evicted it", "evicted it, to relieve the node ("+prose.Quoted(status.Message)+")", relieve)
	case slices.Contains([]string{"Terminated", "NodeShutdown", "Shutdown", "NodeLost"}, status.Reason):
		return ended(nodeShutDown, "node shut down", host+" shut down under it", "ended it, as the node shut down ("+said+")", "find out why "+host+" shut down")
	default:
		return ended(kubeletRejected, "rejected: "+status.Reason, "The kubelet of "+host+" rejected it: "+status.Reason, "rejected it ("+said+")",
			"mend what the kubelet of "+host+" reports, or make room there")
	}
}

// replacement is a younger pod of the workload that runs, or nil.
func (p *Pass) replacement() (found *v1.Pod) {
	for _, pod := range p.Cluster.PodsOf(p.owner.Workload) {
		isSuccessor := p.Pod.CreationTimestamp.Before(&pod.CreationTimestamp) && (p.owner.Kind != "DaemonSet" || pod.Spec.NodeName == p.Pod.Spec.NodeName)
		if isSuccessor && model.StageOf(pod) == model.Running {
			found = pod
		}
	}
	return found
}

// toleratedPressure is the key of a pressure taint on the pod's node that the pod tolerates, or empty.
// It leaves out DaemonSets and memory pressure, since Kubernetes itself adds those tolerations.
func (p *Pass) toleratedPressure() string {
	if p.node() == nil || p.owner.Kind == "DaemonSet" {
		return ""
	}
	return model.First(p.node().Spec.Taints, func(taint v1.Taint) bool {
		return pressures[taint.Key].short != "" && taint.Key != v1.TaintNodeMemoryPressure && p.Needs.Tolerates(taint)
	}).Key
}

func (p *Pass) blameNodeName(f *model.Finding) {
	f.Root = p.owner.Path()
	f.Because += ". Its template sets nodeName, which bypasses the scheduler, so each new pod goes there too"
	f.Evidence = append(f.Evidence, finding.Seen(p.owner.Object, "its template has nodeName: %s", p.Pod.Spec.NodeName))
	if p.Feasible > 0 && p.Verdicts[0].Node != p.node() {
		f.Evidence = append(f.Evidence, finding.Replayed(p.Verdicts[0].Node.Node, "the pod would fit here"))
	}
	if f.Code == kubeletRejected && p.owner.RollsOut() && rules.HostPaths(p, p.Pod) == nil {
		f.Remedies = []model.Remedy{finding.Patch("take nodeName out of the template, so that the scheduler chooses", finding.RestartsPods+", on any node that fits",
			p.owner.Object, func(spec *v1.PodSpec) { spec.NodeName = "" })}
	}
}

// addVersionSkew is for a pod that its node does not get going. Kubernetes supports no kubelet that is newer than the API server.
func (p *Pass) addVersionSkew() {
	if p.situation() != Starting || p.IsPodsOwn {
		return
	}
	kubelet, _ := version.ParseGeneric(p.node().Status.NodeInfo.KubeletVersion)
	server, _ := version.ParseGeneric(p.serverVersion())
	if kubelet != nil && server != nil && kubelet.Minor() > server.Minor() {
		p.Because += fmt.Sprintf(" Its kubelet, 1.%d, is newer than the API server, 1.%d, which Kubernetes does not support.", kubelet.Minor(), server.Minor())
		p.Evidence = append(p.Evidence, finding.Seen(p.node().Node, "its kubelet is %s", kubelet))
		p.Remedies = slices.Insert(p.Remedies, 0, finding.Run("put the kubelet of "+p.ownHost()+" back to the control plane's release, or upgrade that first", "restarts it", "get", "nodes"))
	}
}

// serverVersion goes by the API server's own pod where it can, since files give only the kubelets' versions.
func (p *Pass) serverVersion() string {
	return cached(p, "server version", func() string {
		for pod := range p.Cluster.Pods() {
			if server := model.ContainerNamed(&pod.Spec, "kube-apiserver"); server != nil && model.IsStatic(pod) && p.Cluster.Origin.Source == model.Files {
				return server.Image[strings.LastIndex(server.Image, ":")+1:]
			}
		}
		return p.Cluster.Origin.Version
	})
}
