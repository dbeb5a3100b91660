package simulate

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	deploymentutil "k8s.io/kubernetes/pkg/controller/deployment/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/rollout"
)

// readReplicaSets corrects what the pods alone suggest of a Deployment's revisions.
func (p *simulation) readReplicaSets(g *controller) {
	owned := slices.DeleteFunc(model.ListOf[*appsv1.ReplicaSet](p, g.Namespace), func(set *appsv1.ReplicaSet) bool { return !g.Controls(set) })
	slices.SortStableFunc(owned, func(a, b *appsv1.ReplicaSet) int { return rollout.NumberOf(a) - rollout.NumberOf(b) })
	for _, set := range owned {
		revision := strings.TrimPrefix(set.Name, g.Name+"-")
		g.setRevision(revision)
		g.templates[revision] = set.Spec.Template.DeepCopy()
		delete(g.templates[revision].Labels, appsv1.DefaultDeploymentUniqueLabelKey)
		g.sizes[revision] = int(ptr.Deref(set.Spec.Replicas, 1))
		if wanted, err := strconv.Atoi(set.Annotations[deploymentutil.DesiredReplicasAnnotation]); err == nil {
			g.size = wanted
		}
	}
}

// runDeployment sizes a Deployment's ReplicaSets, and then gives each its turn.
func (p *simulation) runDeployment(g *controller, d *appsv1.Deployment) {
	replicas, before := g.replicas(), maps.Clone(g.sizes)
	active := slices.DeleteFunc(slices.Clone(g.revisions), func(revision string) bool { return g.sizes[revision] == 0 })
	var surge, unavailable int32
	if rolling := d.Spec.Strategy.RollingUpdate; rolling != nil {
		surge, unavailable, _ = deploymentutil.ResolveFenceposts(rolling.MaxSurge, rolling.MaxUnavailable, int32(replicas)) // They have been validated.
	}
	exit := model.LeavesByRollout
	switch scaled := replicas != g.scaledFrom; {
	case len(active) == 1 && (active[0] == g.revision || scaled || d.Spec.Paused):
		g.sizes[active[0]], exit = replicas, model.LeavesByScaling
	case len(active) > 1 && scaled:
		g.scaleInProportion(active, replicas, int(surge))
		exit = model.LeavesByScaling
	case d.Spec.Paused && (len(active) > 0 || g.templates[g.revision] == nil): // It makes no new ReplicaSet.
	case d.Spec.Strategy.RollingUpdate == nil:
		clear(g.sizes)
		if !slices.ContainsFunc(g.pods, func(m *trackedPod) bool { return !g.isCurrent(m) }) {
			g.sizes[g.revision] = replicas
		}
	default:
		g.roll(replicas, int(surge), min(replicas, int(unavailable)))
	}
	if !maps.Equal(before, g.sizes) || g.scaledFrom != replicas {
		p.dirty[g], g.scaledFrom = true, replicas
	}
	for _, revision := range g.revisions {
		if g.sizes[revision] != before[revision] {
			p.storeReplicaSet(g, d, revision)
		}
		p.resize(g, revision, g.activePods(ofRevision(revision)), g.sizes[revision], exit)
	}
}

func ofRevision(revision string) func(*trackedPod) bool {
	return func(m *trackedPod) bool { return model.RevisionOf(m.pod) == revision }
}

func (g *controller) total() (total int) {
	for _, size := range g.sizes {
		total += size
	}
	return total
}

// scaleInProportion is what scaling does in the midst of a rollout.
func (g *controller) scaleInProportion(active []string, replicas, surge int) {
	if replicas == 0 {
		clear(g.sizes)
		return
	}
	total, allowed := g.total(), replicas+surge
	for _, revision := range active {
		g.sizes[revision] = int(math.Round(float64(g.sizes[revision]*allowed) / float64(total)))
	}
	largest := slices.MaxFunc(active, func(a, b string) int { return g.sizes[a] - g.sizes[b] })
	g.sizes[largest] = max(0, g.sizes[largest]+allowed-g.total())
}

// roll takes one step of a rolling update: the new ReplicaSet grows into the surge, and the old ones shrink as far as enough pods stay ready.
func (g *controller) roll(replicas, surge, unavailable int) {
	ready, allReady := map[string]int{}, 0
	for _, m := range g.activePods((*trackedPod).ready) {
		ready[model.RevisionOf(m.pod)]++
		allReady++
	}
	g.sizes[g.revision] = min(replicas, g.sizes[g.revision]+max(0, replicas+surge-g.total()))
	leastReady, old := replicas-unavailable, g.revisions[:len(g.revisions)-1]
	spare := g.total() - leastReady - (g.sizes[g.revision] - ready[g.revision])
	if spare <= 0 {
		return
	}
	for _, revision := range old { // Pods that are not ready go first.
		fewer := max(0, min(spare, g.sizes[revision]-ready[revision]))
		g.sizes[revision], spare = g.sizes[revision]-fewer, spare-fewer
	}
	spare = allReady - leastReady
	for _, revision := range old {
		fewer := max(0, min(spare, g.sizes[revision]))
		g.sizes[revision], spare = g.sizes[revision]-fewer, spare-fewer
	}
}

// storeReplicaSet is for the scheduler, whose default spread goes by the selector of a pod's ReplicaSet.
func (p *simulation) storeReplicaSet(g *controller, d *appsv1.Deployment, revision string) {
	name := g.Name + "-" + revision
	set := model.Find[*appsv1.ReplicaSet](p, g.Namespace, name).DeepCopy()
	if set == nil && d.Spec.Selector == nil {
		return
	} else if set == nil {
		number := 1
		if at := slices.Index(g.revisions, revision); at > 0 {
			if earlier := model.Find[*appsv1.ReplicaSet](p, g.Namespace, g.Name+"-"+g.revisions[at-1]); earlier != nil {
				number += rollout.NumberOf(earlier)
			}
		}
		set = &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{
			Namespace: g.Namespace, Name: name, UID: types.UID(g.Namespace + "/" + name), Annotations: map[string]string{deploymentutil.RevisionAnnotation: strconv.Itoa(number)},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(d, model.Deployments.Type())},
		}}
		set.Spec.Selector = d.Spec.Selector.DeepCopy()
		set.Spec.Selector.MatchLabels = labels.Merge(set.Spec.Selector.MatchLabels, labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: revision})
	}
	set.Spec.Replicas, set.Status.Replicas = new(int32(g.sizes[revision])), int32(g.sizes[revision])
	p.fail(p.Put(set))
}
