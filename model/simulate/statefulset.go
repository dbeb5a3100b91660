package simulate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	utilfeature "k8s.io/apiserver/pkg/util/feature"
	"k8s.io/kubernetes/pkg/features"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// runStatefulSet makes the missing pods, removes those beyond the last ordinal, and then updates from the last to the first.
func (sim *simulation) runStatefulSet(ctrl *controller, set *appsv1.StatefulSet) {
	first := int(ptr.Deref(set.Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start)
	rolling := ptr.Deref(set.Spec.UpdateStrategy.RollingUpdate, appsv1.RollingUpdateStatefulSetStrategy{})
	partition := int(ptr.Deref(rolling.Partition, 0))
	inOrder := set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement
	byName := map[string]*trackedPod{}
	for _, tracked := range ctrl.pods {
		byName[tracked.pod.Name] = tracked
	}
	var replicas []*trackedPod
	for i := range ctrl.replicas() {
		name := fmt.Sprintf("%s-%d", ctrl.Name, first+i)
		revision := ctrl.revision
		if earlier := cmp.Or(set.Status.CurrentRevision, ctrl.revisions[0]); i < partition && ctrl.examples[earlier] != nil {
			revision = earlier
		}
		tracked := byName[name]
		delete(byName, name)
		if tracked == nil && !sim.create(ctrl, revision, podIdentity{name: name}) || inOrder && (tracked == nil || !tracked.ready()) {
			return
		}
		replicas = append(replicas, tracked)
	}
	for _, name := range slices.SortedFunc(maps.Keys(byName), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(b, a)) }) {
		sim.retire(byName[name], model.LeavesByScaling)
		if inOrder {
			return
		}
	}
	if set.Spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType {
		return
	}
	updatable := replicas[min(partition, len(replicas)):]
	unavailable, _ := intstr.GetScaledValueFromIntOrPercent(rolling.MaxUnavailable, len(replicas), false) // It is 0 if unset.
	if utilfeature.DefaultFeatureGate.Enabled(features.MaxUnavailableStatefulSet) {
		out := model.Filter(replicas, func(tracked *trackedPod) bool { return tracked == nil || !tracked.ready() })
		sim.updateTogether(ctrl, updatable, max(1, unavailable)-len(out))
		return
	}
	for _, tracked := range slices.Backward(updatable) {
		if tracked != nil && !ctrl.isCurrent(tracked) {
			sim.retire(tracked, model.LeavesByRollout)
			if unavailable > 1 {
				sim.note("The maxUnavailable of the StatefulSet %s is not played, since this release of Kubernetes has that off by default.", ctrl.Workload)
			}
		}
		if tracked == nil || !tracked.ready() {
			return
		}
	}
}

// updateTogether replaces the old pods that are out anyway, and as many ready ones as can be spared. A pod that has just been made is nil.
func (sim *simulation) updateTogether(ctrl *controller, updatable []*trackedPod, spare int) {
	for _, tracked := range slices.Backward(updatable) {
		switch {
		case tracked == nil || ctrl.isCurrent(tracked):
		case !tracked.ready():
			sim.retire(tracked, model.LeavesByRollout)
		case spare > 0:
			sim.retire(tracked, model.LeavesByRollout)
			spare--
		}
	}
}

// giveIdentity turns a pod that was made from a sample, or from the template, into the one of its name. It makes the claims that the pod lacks, unless one is refused.
func (sim *simulation) giveIdentity(ctrl *controller, set *appsv1.StatefulSet, pod, sample *v1.Pod) error {
	pod.Labels = labels.Merge(pod.Labels, labels.Set{appsv1.StatefulSetPodNameLabel: pod.Name, appsv1.PodIndexLabel: strings.TrimPrefix(pod.Name, ctrl.Name+"-")})
	claims := map[string]*v1.PersistentVolumeClaim{}
	for _, volume := range sample.Spec.Volumes {
		if source := volume.PersistentVolumeClaim; source != nil && strings.HasSuffix(source.ClaimName, "-"+sample.Name) {
			claims[volume.Name] = model.Find[*v1.PersistentVolumeClaim](sim, ctrl.Namespace, source.ClaimName)
		}
	}
	for i, template := range set.Spec.VolumeClaimTemplates {
		claims[template.Name] = &set.Spec.VolumeClaimTemplates[i]
	}
	// The claim of a pod that has run exists, whether or not we can see it.
	hasRun := slices.ContainsFunc(sim.podsByWorkload[ctrl.Workload], func(earlier *v1.Pod) bool { return earlier.Name == pod.Name })
	for _, volume := range slices.Sorted(maps.Keys(claims)) {
		name := workload.MountOwnClaim(pod, volume)
		if like := claims[volume]; like != nil && sim.Get(model.VolumeClaims, ctrl.Namespace, name) == nil && (!hasRun || !sim.lacks(model.VolumeClaims)) {
			claim := &v1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: ctrl.Namespace, Name: name, UID: types.UID(ctrl.Namespace + "/" + name)}, Spec: like.Spec}
			claim.Spec.VolumeName = ""
			if err := sim.makeClaim(claim); err != nil {
				return fmt.Errorf("its claim %s is refused, since %w", name, err)
			}
		}
	}
	return nil
}
