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
func (sim *simulation) readReplicaSets(ctrl *controller) {
	owned := sim.ReplicaSetsOf(ctrl.Workload)
	slices.SortStableFunc(owned, func(a, b *appsv1.ReplicaSet) int { return rollout.NumberOf(a) - rollout.NumberOf(b) })
	for _, set := range owned {
		revision := strings.TrimPrefix(set.Name, ctrl.Name+"-")
		ctrl.setRevision(revision)
		ctrl.templates[revision] = set.Spec.Template.DeepCopy()
		delete(ctrl.templates[revision].Labels, appsv1.DefaultDeploymentUniqueLabelKey)
		ctrl.sizes[revision] = int(ptr.Deref(set.Spec.Replicas, 1))
		if wanted, err := strconv.Atoi(set.Annotations[deploymentutil.DesiredReplicasAnnotation]); err == nil {
			ctrl.size = wanted
		}
	}
}

// runDeployment sizes a Deployment's ReplicaSets, and then gives each its turn.
func (sim *simulation) runDeployment(ctrl *controller, d *appsv1.Deployment) {
	replicas, before := ctrl.replicas(), maps.Clone(ctrl.sizes)
	active := model.Filter(ctrl.revisions, func(revision string) bool { return ctrl.sizes[revision] != 0 })
	var surge, unavailable int32
	if rolling := d.Spec.Strategy.RollingUpdate; rolling != nil {
		surge, unavailable, _ = deploymentutil.ResolveFenceposts(rolling.MaxSurge, rolling.MaxUnavailable, int32(replicas)) // They have been validated.
	}
	reason := model.LeavesByRollout
	switch scaled := replicas != ctrl.scaledFrom; {
	case len(active) == 1 && (active[0] == ctrl.revision || scaled || d.Spec.Paused):
		ctrl.sizes[active[0]], reason = replicas, model.LeavesByScaling
	case len(active) > 1 && scaled:
		ctrl.scaleInProportion(active, replicas, int(surge))
		reason = model.LeavesByScaling
	case d.Spec.Paused && (len(active) > 0 || ctrl.templates[ctrl.revision] == nil): // It makes no new ReplicaSet.
	case d.Spec.Strategy.RollingUpdate == nil:
		clear(ctrl.sizes)
		if !slices.ContainsFunc(ctrl.pods, func(tracked *trackedPod) bool { return !ctrl.isCurrent(tracked) }) {
			ctrl.sizes[ctrl.revision] = replicas
		}
	default:
		ctrl.roll(replicas, int(surge), min(replicas, int(unavailable)))
	}
	if !maps.Equal(before, ctrl.sizes) || ctrl.scaledFrom != replicas {
		sim.dirty[ctrl], ctrl.scaledFrom = true, replicas
	}
	for _, revision := range ctrl.revisions {
		if ctrl.sizes[revision] != before[revision] {
			sim.storeReplicaSet(ctrl, d, revision)
		}
		have := ctrl.activePods(func(tracked *trackedPod) bool { return model.RevisionOf(tracked.pod) == revision })
		sim.resize(ctrl, revision, have, ctrl.sizes[revision], reason)
	}
}

func (ctrl *controller) total() (total int) {
	for _, size := range ctrl.sizes {
		total += size
	}
	return total
}

// scaleInProportion is what scaling does in the midst of a rollout.
func (ctrl *controller) scaleInProportion(active []string, replicas, surge int) {
	if replicas == 0 {
		clear(ctrl.sizes)
		return
	}
	total, allowed := ctrl.total(), replicas+surge
	for _, revision := range active {
		ctrl.sizes[revision] = int(math.Round(float64(ctrl.sizes[revision]*allowed) / float64(total)))
	}
	largest := slices.MaxFunc(active, func(a, b string) int { return ctrl.sizes[a] - ctrl.sizes[b] })
	ctrl.sizes[largest] = max(0, ctrl.sizes[largest]+allowed-ctrl.total())
}

// roll takes one step of a rolling update: the new ReplicaSet grows into the surge, and the old ones shrink as far as enough pods stay ready.
func (ctrl *controller) roll(replicas, surge, unavailable int) {
	ready, allReady := map[string]int{}, 0
	for _, tracked := range ctrl.activePods((*trackedPod).ready) {
		ready[model.RevisionOf(tracked.pod)]++
		allReady++
	}
	ctrl.sizes[ctrl.revision] = min(replicas, ctrl.sizes[ctrl.revision]+max(0, replicas+surge-ctrl.total()))
	leastReady := replicas - unavailable
	old := ctrl.revisions[:len(ctrl.revisions)-1]
	spare := ctrl.total() - leastReady - (ctrl.sizes[ctrl.revision] - ready[ctrl.revision])
	if spare <= 0 {
		return
	}
	for _, revision := range old { // Pods that are not ready go first.
		fewer := max(0, min(spare, ctrl.sizes[revision]-ready[revision]))
		ctrl.sizes[revision] -= fewer
		spare -= fewer
	}
	spare = allReady - leastReady
	for _, revision := range old {
		fewer := max(0, min(spare, ctrl.sizes[revision]))
		ctrl.sizes[revision] -= fewer
		spare -= fewer
	}
}

// storeReplicaSet is for the scheduler, whose default spread goes by the selector of a pod's ReplicaSet.
func (sim *simulation) storeReplicaSet(ctrl *controller, d *appsv1.Deployment, revision string) {
	name := ctrl.Name + "-" + revision
	set := model.Find[*appsv1.ReplicaSet](sim, ctrl.Namespace, name).DeepCopy()
	if set == nil && d.Spec.Selector == nil {
		return
	} else if set == nil {
		number := 1
		if at := slices.Index(ctrl.revisions, revision); at > 0 {
			if earlier := model.Find[*appsv1.ReplicaSet](sim, ctrl.Namespace, ctrl.Name+"-"+ctrl.revisions[at-1]); earlier != nil {
				number += rollout.NumberOf(earlier)
			}
		}
		set = &appsv1.ReplicaSet{ObjectMeta: metav1.ObjectMeta{
			Namespace: ctrl.Namespace, Name: name, UID: types.UID(ctrl.Namespace + "/" + name), Annotations: map[string]string{deploymentutil.RevisionAnnotation: strconv.Itoa(number)},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(d, model.Deployments.Type())},
		}}
		set.Spec.Selector = d.Spec.Selector.DeepCopy()
		set.Spec.Selector.MatchLabels = labels.Merge(set.Spec.Selector.MatchLabels, labels.Set{appsv1.DefaultDeploymentUniqueLabelKey: revision})
	}
	set.Spec.Replicas = new(int32(ctrl.sizes[revision]))
	set.Status.Replicas = int32(ctrl.sizes[revision])
	sim.fail(sim.Put(set))
}
