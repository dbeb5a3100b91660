package forecast

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// reconcile gives a turn to each controller that has something new to see.
func (p *play) reconcile() {
	groups := slices.SortedFunc(maps.Keys(p.dirty), func(a, b *group) int { return a.Compare(b.Workload) })
	clear(p.dirty)
	for _, g := range groups {
		g.members = slices.DeleteFunc(g.members, func(m *member) bool { return m.gone })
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
			p.resize(g, g.edition, g.those(anyMember), g.replicas(), model.ExitScaling)
		}
	}
}

// resize is the ReplicaSet controller.
func (p *play) resize(g *group, edition string, have []*member, wanted int, exit model.Exit) {
	for count := len(have); count < wanted && p.create(g, edition, identity{}); {
		count++
	}
	for len(have) > wanted {
		i := len(have) - 1 // If all go, or the last has no node, there is nothing to choose.
		if wanted > 0 && have[i].pod.Spec.NodeName != "" {
			i = workload.NextToGo(p.Cluster(), podsOf(have))
		}
		p.dismiss(have[i], exit)
		have = slices.Delete(have, i, i+1)
	}
}
