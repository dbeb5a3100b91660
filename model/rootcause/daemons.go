package rootcause

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes for what a further node would not mend, since a DaemonSet has a part in it.
const (
	DaemonLacksPriority model.Code = "daemonset-cannot-preempt"
	PortHeldByDaemon    model.Code = "host-port-held-by-daemonset"
)

// CrowdedDaemon is a DaemonSet's pod whose node was filled before it came, by pods that it does not outrank.
type CrowdedDaemon struct {
	model.Code
	Node *model.Node
	Pod  *v1.Pod
	// Movable counts the pods there that could run on another node.
	Movable int
}

func (s *search) crowdedDaemon() model.Cause {
	shortage, _ := s.blocked.Cause.(diagnose.Shortage)
	if s.owner.Kind != "DaemonSet" || shortage.Code != diagnose.NotEnoughRoom && shortage.Code != diagnose.PodLimitReached {
		return nil
	}
	movable := model.Filter(shortage.Node.Pods, func(pod *v1.Pod) bool {
		return !isDaemon(pod) && corev1helpers.PodPriority(pod) >= corev1helpers.PodPriority(s.Pod)
	})
	if movable == nil {
		return nil
	}
	return CrowdedDaemon{DaemonLacksPriority, shortage.Node, s.Pod, len(movable)}
}

func isDaemon(pod *v1.Pod) bool {
	return model.WorkloadOf(pod).Kind == "DaemonSet" || model.IsStatic(pod)
}

func (c CrowdedDaemon) steps() []Step {
	return []Step{byHand("give the DaemonSet a priority class above other pods, or move one of those off "+c.Node.Name, "restarts the pods that make way", "get", "priorityclasses")}
}

// HeldPort is a host port that a DaemonSet has on each node, and would have on any new one.
type HeldPort struct {
	model.Code
	Port   int32
	Holder *v1.Pod
	// Service is the LoadBalancer that k3s has made the pod for. Its name is empty for any other pod.
	Service model.ObjectRef
}

func (s *search) heldPort() model.Cause {
	taken, is := s.blocked.Lead.(evidence.PortTaken)
	if !is || model.WorkloadOf(taken.Holder).Kind != "DaemonSet" || s.owner.Owns(taken.Holder) {
		return nil
	}
	const prefix = "svccontroller.k3s.cattle.io/"
	service := model.ObjectRef{Kind: "Service", Namespace: s.Pod.Labels[prefix+"svcnamespace"], Name: s.Pod.Labels[prefix+"svcname"]}
	return HeldPort{PortHeldByDaemon, taken.Port.HostPort, taken.Holder, service}
}

func (p HeldPort) steps() []Step {
	if p.Service.Name != "" {
		return []Step{byHand("give the Service "+p.Service.String()+" other ports, or put it behind the one that has them", "changes where its clients connect", "get", "services", "-A")}
	}
	holder := model.WorkloadOf(p.Holder)
	summary := fmt.Sprintf("use another host port than %d, unless the DaemonSet %s already does the same job", p.Port, holder)
	return []Step{byHand(summary, "changes where its clients connect", "describe", holder.Ref(), "-n", holder.Namespace)}
}
