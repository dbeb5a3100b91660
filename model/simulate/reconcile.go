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
func (p *simulation) reconcile() {
	groups := slices.SortedFunc(maps.Keys(p.dirty), func(a, b *controller) int { return a.Compare(b.Workload) })
	clear(p.dirty)
	for _, g := range groups {
		g.pods = slices.DeleteFunc(g.pods, func(m *trackedPod) bool { return m.gone })
		if g.deleted || g.Kind == "Pod" || g.Object != nil && g.Object.GetDeletionTimestamp() != nil || p.err != nil {
			continue
		}
		switch object := g.Object.(type) {
		case *appsv1.Deployment:
			p.runDeployment(g, object)
		case *appsv1.StatefulSet:
			p.runStatefulSet(g, object)
		case *appsv1.DaemonSet:
			p.runDaemonSet(g, object)
		case *batchv1.Job:
			p.runJob(g, object)
		default:
			p.resize(g, g.revision, g.activePods(anyPod), g.replicas(), model.LeavesByScaling)
		}
	}
}

// resize is the ReplicaSet controller.
func (p *simulation) resize(g *controller, revision string, have []*trackedPod, wanted int, exit model.LeaveReason) {
	for count := len(have); count < wanted && p.create(g, revision, podIdentity{}); {
		count++
	}
	for len(have) > wanted {
		i := len(have) - 1 // If all go, or the last has no node, there is nothing to choose.
		if wanted > 0 && have[i].pod.Spec.NodeName != "" {
			i = workload.NextToDelete(p.Cluster(), podsOf(have))
		}
		p.retire(have[i], exit)
		have = slices.Delete(have, i, i+1)
	}
}
