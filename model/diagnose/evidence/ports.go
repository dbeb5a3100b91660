package evidence

import (
	"context"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/whynode-tui/whynode/model"
)

// PortTaken is a host port that another pod holds.
type PortTaken struct {
	Port   *v1.ContainerPort
	Holder *v1.Pod
	// ByHostNetwork means that the port is a host port only because of hostNetwork.
	ByHostNetwork bool
}

func explainPorts(_ context.Context, in *CycleInput) Explainer {
	wanted := schedutil.GetHostPorts(in.Pod)
	return func(onNode NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
		for i, port := range wanted {
			if !onNode.Info.GetUsedPorts().CheckConflict(port.HostIP, string(port.Protocol), port.HostPort) {
				continue
			}
			if holder := firstPod(onNode.Info.GetPods(), func(pod *v1.Pod) bool { return holdsPort(pod, port) }); holder != nil {
				reasons = append(reasons, PortTaken{&wanted[i], holder, in.Pod.Spec.HostNetwork})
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

func (p PortTaken) Topic() string   { return fmt.Sprintf("port %d taken", p.Port.HostPort) }
func (p PortTaken) Brief() string   { return p.Topic() }
func (PortTaken) Distance() float64 { return Crowded }

func (p PortTaken) Detail() string {
	port := fmt.Sprintf("%d/%s", p.Port.HostPort, p.Port.Protocol)
	if p.Port.HostIP != "" {
		port += " on " + p.Port.HostIP
	}
	if p.ByHostNetwork {
		port += ", which the pod needs because of hostNetwork,"
	}
	return fmt.Sprintf("host port %s is held by %s", port, NamePod(p.Holder))
}
