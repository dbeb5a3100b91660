package simulate

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// departure is a pod's leaving, while its successor may yet change.
type departure struct {
	model.LeavingPod
	member, successor *trackedPod
}

// retire is for a pod that its own controller no longer wants.
func (p *simulation) retire(m *trackedPod, exit model.LeaveReason) {
	detail := "scaled away"
	if exit == model.LeavesByRollout {
		detail = "replaced in the rollout"
	}
	p.leave(m, exit, cmp.Or(m.controller.halted, detail))
}

// leave starts a pod terminating. It returns nil if it already is.
func (p *simulation) leave(m *trackedPod, exit model.LeaveReason, detail string) *departure {
	if !m.active() {
		return nil
	}
	g, d := m.controller, &departure{LeavingPod: model.LeavingPod{Pod: m.pod, Reason: exit, Detail: detail}, member: m}
	if m.real {
		p.departures = append(p.departures, d)
	} else if m.replaces != nil { // Only the first and the last of a line of pods are told of.
		d = m.replaces
		d.successor = nil
	}
	if exit != model.LeavesByScaling && (exit != model.LeavesByRollout || g.Kind != "Deployment") {
		g.vacancies = append(g.vacancies, d)
		g.failures++
		if exit == model.LeavesByDeletion {
			g.deletions++
		}
	}
	delete(p.staying, m)
	p.update(m, func(pod *v1.Pod) { pod.DeletionTimestamp = new(metav1.NewTime(p.now)) })
	p.moves++
	if m.pod.Spec.NodeName == "" {
		p.remove(m)
	} else {
		p.terminating = append(p.terminating, m)
	}
	if !m.real {
		return nil
	}
	return d
}

// removeTerminated removes the terminating pods, but for those whose kubelet is not there to end them. The out-of-service taint has the control plane do it.
func (p *simulation) removeTerminated() {
	cluster := p.Cluster()
	p.terminating = slices.DeleteFunc(p.terminating, func(m *trackedPod) bool {
		if node := cluster.Node(m.pod.Spec.NodeName); node == nil || node.Readiness() != model.NotReady ||
			slices.ContainsFunc(node.Spec.Taints, func(t v1.Taint) bool { return t.Key == v1.TaintNodeOutOfService }) {
			p.remove(m)
		}
		return m.gone
	})
}

func (p *simulation) remove(m *trackedPod) {
	if m.gone {
		return
	}
	usage := p.quotaUsageOf(m.pod.Namespace)
	usage.Remove(m.pod)
	if m.stored {
		p.fail(p.Remove(m.pod))
		p.freed = append(p.freed, cmp.Or(m.pod.Spec.NodeName, m.pod.Status.NominatedNodeName))
	}
	p.moves++
	m.gone, p.dirty[m.controller] = true, true
	if m.controller.Kind == "DaemonSet" {
		m.controller.review.Insert(targetOf(m.pod))
	}
	if usage.HasQuota() {
		for _, g := range p.controllers {
			if g.refusal != nil && g.Namespace == m.pod.Namespace {
				p.dirty[g] = true
			}
		}
	}
}
