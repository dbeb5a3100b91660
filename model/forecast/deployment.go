package forecast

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

// readReplicaSets corrects what the pods alone suggest of a Deployment's editions.
func (p *play) readReplicaSets(g *group) {
	owned := slices.DeleteFunc(model.ListOf[*appsv1.ReplicaSet](p, g.Namespace), func(set *appsv1.ReplicaSet) bool { return !g.Controls(set) })
	slices.SortStableFunc(owned, func(a, b *appsv1.ReplicaSet) int { return rollout.NumberOf(a) - rollout.NumberOf(b) })
	for _, set := range owned {
		edition := strings.TrimPrefix(set.Name, g.Name+"-")
		g.adopt(edition)
		g.templates[edition] = set.Spec.Template.DeepCopy()
		delete(g.templates[edition].Labels, appsv1.DefaultDeploymentUniqueLabelKey)
		g.sizes[edition] = int(ptr.Deref(set.Spec.Replicas, 1))
		if wanted, err := strconv.Atoi(set.Annotations[deploymentutil.DesiredReplicasAnnotation]); err == nil {
			g.size = wanted
		}
	}
}

// runDeployment sizes a Deployment's ReplicaSets, and then gives each its turn.
func (p *play) runDeployment(g *group, d *appsv1.Deployment) {
	replicas, before := g.replicas(), maps.Clone(g.sizes)
	active := slices.DeleteFunc(slices.Clone(g.editions), func(edition string) bool { return g.sizes[edition] == 0 })
	var surge, unavailable int32
	if rolling := d.Spec.Strategy.RollingUpdate; rolling != nil {
		surge, unavailable, _ = deploymentutil.ResolveFenceposts(rolling.MaxSurge, rolling.MaxUnavailable, int32(replicas)) // They have been validated.
	}
	exit := model.ExitRollout
	switch scaled := replicas != g.scaledFrom; {
	case len(active) == 1 && (active[0] == g.edition || scaled || d.Spec.Paused):
		g.sizes[active[0]], exit = replicas, model.ExitScaling
	case len(active) > 1 && scaled:
		g.scaleInProportion(active, replicas, int(surge))
		exit = model.ExitScaling
	case d.Spec.Paused && (len(active) > 0 || g.templates[g.edition] == nil): // It makes no new ReplicaSet.
	case d.Spec.Strategy.RollingUpdate == nil:
		clear(g.sizes)
		if !slices.ContainsFunc(g.members, func(m *member) bool { return !g.isCurrent(m) }) {
			g.sizes[g.edition] = replicas
		}
	default:
		g.roll(replicas, int(surge), min(replicas, int(unavailable)))
	}
	if !maps.Equal(before, g.sizes) || g.scaledFrom != replicas {
		p.dirty[g], g.scaledFrom = true, replicas
	}
	for _, edition := range g.editions {
		if g.sizes[edition] != before[edition] {
			p.storeReplicaSet(g, d, edition)
		}
		p.resize(g, edition, g.those(ofEdition(edition)), g.sizes[edition], exit)
	}
}

func ofEdition(edition string) func(*member) bool {
	return func(m *member) bool { return model.EditionOf(m.pod) == edition }
}

func (g *group) total() (total int) {
	for _, size := range g.sizes {
		total += size
	}
	return total
}

// scaleInProportion is what scaling does in the midst of a rollout.
func (g *group) scaleInProportion(active []string, replicas, surge int) {
	if replicas == 0 {
		clear(g.sizes)
		return
	}
	total, allowed := g.total(), replicas+surge
	for _, edition := range active {
		g.sizes[edition] = int(math.Round(float64(g.sizes[edition]*allowed) / float64(total)))
	}
	largest := slices.MaxFunc(active, func(a, b string) int { return g.sizes[a] - g.sizes[b] })
	g.sizes[largest] = max(0, g.sizes[largest]+allowed-g.total())
}

// roll takes one step of a rolling update: the new ReplicaSet grows into the surge, and the old ones shrink as far as enough pods stay ready.
func (g *group) roll(replicas, surge, unavailable int) {
	ready, allReady := map[string]int{}, 0
	for _, m := range g.those((*member).ready) {
		ready[model.EditionOf(m.pod)]++
		allReady++
	}
	g.sizes[g.edition] = min(replicas, g.sizes[g.edition]+max(0, replicas+surge-g.total()))
	leastReady, old := replicas-unavailable, g.editions[:len(g.editions)-1]
	spare := g.total() - leastReady - (g.sizes[g.edition] - ready[g.edition])
	if spare <= 0 {
		return
	}
	for _, edition := range old { // Pods that are not ready go first.
		fewer := max(0, min(spare, g.sizes[edition]-ready[edition]))
		g.sizes[edition], spare = g.sizes[edition]-fewer, spare-fewer
	}
	spare = allReady - leastReady
	for _, edition := range old {
		fewer := max(0, min(spare, g.sizes[edition]))
		g.sizes[edition], spare = g.sizes[edition]-fewer, spare-fewer
	}
}

// storeReplicaSet is for the scheduler, whose default spread goes by the selector of a pod's ReplicaSet.
func (p *play) storeReplicaSet(g *group, d *appsv1.Deployment, edition string) {
	name := g.Name + "-" + edition
	set := model.Find[*appsv1.ReplicaSet](p, g.Namespace, name).DeepCopy()
	if set == nil && d.Spec.Selector == nil {
		return
	} else if set == nil {
		number := 1
		if at := slices.Index(g.editions, edition); at > 0 {
			if earlier := model.Find[*appsv1.ReplicaSet](p, g.Namespace, g.Name+"-"+g.editions[at-1]); earlier != nil {
				number += rollout.NumberOf(earlier)
			}
		}
		set = &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{
			Namespace: g.Namespace, Name: name, UID: types.UID(g.Namespace + "/" + name), Annotations: map[string]string{deploymentutil.RevisionAnnotation: strconv.Itoa(number)},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(d, model.Deployments.Type())},
		}}
		set.Spec.Selector = d.Spec.Selector.DeepCopy()
		set.Spec.Selector.MatchLabels = labels.Merge(set.Spec.Selector.MatchLabels, labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: edition})
	}
	set.Spec.Replicas, set.Status.Replicas = new(int32(g.sizes[edition])), int32(g.sizes[edition])
	p.fail(p.Put(set))
}
