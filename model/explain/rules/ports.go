package rules

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

var hostPortTaken = finding.Declare(finding.NoNodeFits, "host-port-taken", "other pods hold its host port")

// PortTaken is a host port that another pod holds.
type PortTaken struct {
	*traits
	Port   *v1.ContainerPort
	Holder *v1.Pod
	// byHostNetwork means that the port is a host port only because of hostNetwork.
	byHostNetwork bool
}

func explainPorts(in *CycleInput) Explainer {
	wanted := schedutil.GetHostPorts(in.Pod)
	taken := model.Map(wanted, func(port v1.ContainerPort) *traits {
		number := fmt.Sprint(port.HostPort)
		return &traits{id: model.ReasonKey{Rule: "port", Name: number}, topic: "port " + number + " taken", need: "host port " + number, distance: Crowded, level: noRoom}
	})
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		for i, port := range wanted {
			if !onNode.GetUsedPorts().CheckConflict(port.HostIP, string(port.Protocol), port.HostPort) {
				continue
			}
			if holder := firstPod(onNode.GetPods(), func(pod *v1.Pod) bool { return holdsPort(pod, port) }); holder != nil {
				reasons = append(reasons, PortTaken{taken[i], &wanted[i], holder, in.Pod.Spec.HostNetwork})
			}
		}
		return reasons
	}
}

func holdsPort(pod *v1.Pod, wanted v1.ContainerPort) bool {
	return slices.ContainsFunc(schedutil.GetHostPorts(pod), func(held v1.ContainerPort) bool {
		used := fwk.HostPortInfo{}
		used.Add(held.HostIP, string(held.Protocol), held.HostPort)
		return used.CheckConflict(wanted.HostIP, string(wanted.Protocol), wanted.HostPort)
	})
}

func (p PortTaken) Detail() string {
	port := fmt.Sprintf("%d/%s", p.Port.HostPort, p.Port.Protocol)
	if p.Port.HostIP != "" {
		port += " on " + p.Port.HostIP
	}
	if p.byHostNetwork {
		port += ", which the pod needs because of hostNetwork,"
	}
	return fmt.Sprintf("host port %s is held by %s", port, namePod(p.Holder))
}

func (p PortTaken) explain(b *blockage) obstacle {
	o := b.byNearest(hostPortTaken, fmt.Sprintf("Host port %d is taken on every node that it could use", p.Port.HostPort))
	o.fallback = finding.Describe(fmt.Sprintf("decide whether it or %s should have %s", model.KeyOf(p.Holder), p.Need()), p.Holder)
	return o
}
