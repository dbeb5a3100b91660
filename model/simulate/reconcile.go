package simulate

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// reconcile gives a turn to each controller that has something new to see.
func (sim *simulation) reconcile() {
	groups := slices.SortedFunc(maps.Keys(sim.dirty), func(a, b *controller) int { return a.Compare(b.Workload) })
	clear(sim.dirty)
	for _, ctrl := range groups {
		ctrl.pods = slices.DeleteFunc(ctrl.pods, func(tracked *trackedPod) bool { return tracked.gone })
		if ctrl.deleted || ctrl.Kind == "Pod" || ctrl.Object != nil && ctrl.Object.GetDeletionTimestamp() != nil || sim.err != nil {
			continue
		}
		switch object := ctrl.Object.(type) {
		case *appsv1.Deployment:
			sim.runDeployment(ctrl, object)
		case *appsv1.StatefulSet:
			sim.runStatefulSet(ctrl, object)
		case *appsv1.DaemonSet:
			sim.runDaemonSet(ctrl, object)
		case *batchv1.Job:
			sim.runJob(ctrl, object)
		default:
			sim.resize(ctrl, ctrl.revision, ctrl.activePods(anyPod), ctrl.replicas(), model.LeavesByScaling)
		}
	}
}

// resize is the ReplicaSet controller.
func (sim *simulation) resize(ctrl *controller, revision string, have []*trackedPod, wanted int, reason model.LeaveReason) {
	for count := len(have); count < wanted && sim.create(ctrl, revision, podIdentity{}); {
		count++
	}
	for len(have) > wanted {
		i := len(have) - 1 // If all go, or the last has no node, there is nothing to choose.
		if wanted > 0 && have[i].pod.Spec.NodeName != "" {
			i = workload.NextToDelete(sim.Cluster(), podsOf(have))
		}
		sim.retire(have[i], reason)
		have = slices.Delete(have, i, i+1)
	}
}
