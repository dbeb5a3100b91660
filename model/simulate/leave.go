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
	leaver, successor *trackedPod
}

// retire is for a pod that its own controller no longer wants.
func (sim *simulation) retire(tracked *trackedPod, reason model.LeaveReason) {
	detail := "scaled away"
	if reason == model.LeavesByRollout {
		detail = "replaced in the rollout"
	}
	sim.leave(tracked, reason, cmp.Or(tracked.controller.halted, detail))
}

// leave starts a pod terminating. It returns nil if it already is.
func (sim *simulation) leave(tracked *trackedPod, reason model.LeaveReason, detail string) *departure {
	if !tracked.active() {
		return nil
	}
	ctrl := tracked.controller
	d := &departure{LeavingPod: model.LeavingPod{Pod: tracked.pod, Reason: reason, Detail: detail}, leaver: tracked}
	if tracked.real {
		sim.departures = append(sim.departures, d)
	} else if tracked.replaces != nil { // Only the first and the last of a line of pods are told of.
		d = tracked.replaces
		d.successor = nil
	}
	d.Moves++
	if reason != model.LeavesByScaling && (reason != model.LeavesByRollout || ctrl.Kind != "Deployment") {
		ctrl.vacancies = append(ctrl.vacancies, d)
		ctrl.failures++
	}
	delete(sim.staying, tracked)
	sim.update(tracked, func(pod *v1.Pod) { pod.DeletionTimestamp = new(metav1.NewTime(sim.now)) })
	sim.record(podEvent{pod: tracked.pod})
	if tracked.pod.Spec.NodeName == "" {
		sim.remove(tracked)
	} else {
		sim.terminating = append(sim.terminating, tracked)
	}
	if !tracked.real {
		return nil
	}
	return d
}

// removeTerminated removes the terminating pods, but for those whose kubelet is not there to end them. The out-of-service taint has the control plane do it.
func (sim *simulation) removeTerminated() {
	cluster := sim.Nodes()
	sim.terminating = slices.DeleteFunc(sim.terminating, func(tracked *trackedPod) bool {
		if node := cluster.Node(tracked.pod.Spec.NodeName); node == nil || node.Readiness() != model.NotReady ||
			slices.ContainsFunc(node.Spec.Taints, func(t v1.Taint) bool { return t.Key == v1.TaintNodeOutOfService }) {
			sim.remove(tracked)
		}
		return tracked.gone
	})
}

func (sim *simulation) remove(tracked *trackedPod) {
	if tracked.gone {
		return
	}
	tracked.gone, sim.dirty[tracked.controller] = true, true
	sim.vacate(tracked)
	if tracked.controller.Kind == "DaemonSet" {
		tracked.controller.review.Insert(targetOf(tracked.pod))
	}
}

// vacate frees all that a pod holds: its quota, its room and its volumes.
func (sim *simulation) vacate(tracked *trackedPod) {
	sim.release(tracked.pod)
	if tracked.stored {
		sim.fail(sim.Remove(tracked.pod))
	}
	tracked.stored = false
	sim.record(podEvent{pod: tracked.pod, isGone: true})
	sim.retryAttachments()
}
