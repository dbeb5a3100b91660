package rootcause

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// The codes for a pod that its kubelet has rejected or stopped.
const (
	KubeletRejected    model.Code = "kubelet-rejected"
	EvictedForPressure model.Code = "evicted-for-pressure"
	NodeShutDown       model.Code = "node-shut-down"
)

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
