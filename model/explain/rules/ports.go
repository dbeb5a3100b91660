package rules

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

var hostPortTaken = finding.Declare(finding.NoNodeFits, "host-port-taken", "other pods hold its host port")

// PortTaken is a host port that another pod holds.
type PortTaken struct {
	Port   *v1.ContainerPort
	Holder *v1.Pod
	// byHostNetwork means that the port is a host port only because of hostNetwork.
	byHostNetwork bool
}

func explainPorts(_ context.Context, in *CycleInput) Explainer {
	wanted := schedutil.GetHostPorts(in.Pod)
	return func(onNode NodeInput, _ *fwk.Status) []Reason {
		var reasons []Reason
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
	if p.byHostNetwork {
		port += ", which the pod needs because of hostNetwork,"
	}
	return fmt.Sprintf("host port %s is held by %s", port, namePod(p.Holder))
}

func (p PortTaken) Key() model.ReasonKey {
	return model.ReasonKey{Rule: "port", Name: strconv.Itoa(int(p.Port.HostPort))}
}

func (p PortTaken) Need() string { return fmt.Sprint("host port ", p.Port.HostPort) }
func (PortTaken) tier() tier     { return noRoom }

func (p PortTaken) explain(b *blockage) obstacle {
	o := b.byNearest(hostPortTaken, p, fmt.Sprintf("Host port %d is taken on every node that it could use", p.Port.HostPort))
	o.fallback = finding.Describe(fmt.Sprintf("decide whether it or %s should have %s", model.KeyOf(p.Holder), p.Need()), p.Holder)
	return o
}
