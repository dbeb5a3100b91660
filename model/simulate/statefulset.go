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
func (p *simulation) runStatefulSet(g *controller, set *appsv1.StatefulSet) {
	first, partition := 0, 0
	if set.Spec.Ordinals != nil {
		first = int(set.Spec.Ordinals.Start)
	}
	if rolling := set.Spec.UpdateStrategy.RollingUpdate; rolling != nil {
		partition = int(ptr.Deref(rolling.Partition, 0))
	}
	inOrder, byName := set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement, map[string]*trackedPod{}
	for _, m := range g.pods {
		byName[m.pod.Name] = m
	}
	var replicas []*trackedPod
	for i := range g.replicas() {
		name, revision := fmt.Sprintf("%s-%d", g.Name, first+i), g.revision
		if earlier := cmp.Or(set.Status.CurrentRevision, g.revisions[0]); i < partition && g.examples[earlier] != nil {
			revision = earlier
		}
		m := byName[name]
		delete(byName, name)
		if m == nil && !p.create(g, revision, podIdentity{name: name}) || inOrder && (m == nil || !m.ready()) {
			return
		}
		replicas = append(replicas, m)
	}
	for _, name := range slices.SortedFunc(maps.Keys(byName), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(b, a)) }) {
		p.retire(byName[name], model.LeavesByScaling)
		if inOrder {
			return
		}
	}
	if set.Spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType {
		return
	}
	updatable, unavailable := replicas[min(partition, len(replicas)):], unavailableOf(set, len(replicas))
	if utilfeature.DefaultFeatureGate.Enabled(features.MaxUnavailableStatefulSet) {
		ready := len(slices.DeleteFunc(slices.Clone(replicas), func(m *trackedPod) bool { return m == nil || !m.ready() }))
		p.updateTogether(g, updatable, unavailable-(len(replicas)-ready))
		return
	}
	for _, m := range slices.Backward(updatable) {
		if m != nil && !g.isCurrent(m) {
			p.retire(m, model.LeavesByRollout)
			if unavailable > 1 {
				p.note("The maxUnavailable of the StatefulSet %s is not played, since this release of Kubernetes has that off by default.", g.Workload)
			}
		}
		if m == nil || !m.ready() {
			return
		}
	}
}

// unavailableOf is how many pods an update may have out at once.
func unavailableOf(set *appsv1.StatefulSet, replicas int) (pods int) {
	if rolling := set.Spec.UpdateStrategy.RollingUpdate; rolling != nil && rolling.MaxUnavailable != nil {
		pods, _ = intstr.GetScaledValueFromIntOrPercent(rolling.MaxUnavailable, replicas, false) // It has been validated.
	}
	return max(1, pods)
}

// updateTogether replaces the old pods that are out anyway, and as many ready ones as can be spared. A pod that has just been made is nil.
func (p *simulation) updateTogether(g *controller, updatable []*trackedPod, spare int) {
	for _, m := range slices.Backward(updatable) {
		switch {
		case m == nil || g.isCurrent(m):
		case !m.ready():
			p.retire(m, model.LeavesByRollout)
		case spare > 0:
			p.retire(m, model.LeavesByRollout)
			spare--
		}
	}
}

// giveIdentity turns a pod that was made from a sample, or from the template, into the one of its name. It makes the claims that the pod lacks.
func (p *simulation) giveIdentity(g *controller, set *appsv1.StatefulSet, pod, sample *v1.Pod) {
	pod.Labels = labels.Merge(pod.Labels, labels.Set{appsv1.StatefulSetPodNameLabel: pod.Name, appsv1.PodIndexLabel: strings.TrimPrefix(pod.Name, g.Name+"-")})
	claims := map[string]*v1.PersistentVolumeClaim{}
	for _, volume := range sample.Spec.Volumes {
		if source := volume.PersistentVolumeClaim; source != nil && strings.HasSuffix(source.ClaimName, "-"+sample.Name) {
			claims[volume.Name] = model.Find[*v1.PersistentVolumeClaim](p, g.Namespace, source.ClaimName)
		}
	}
	for i, template := range set.Spec.VolumeClaimTemplates {
		claims[template.Name] = &set.Spec.VolumeClaimTemplates[i]
	}
	// The claim of a pod that has run exists, whether or not we can see it.
	hasRun := slices.ContainsFunc(p.podsByWorkload[g.Workload], func(earlier *v1.Pod) bool { return earlier.Name == pod.Name })
	for _, volume := range slices.Sorted(maps.Keys(claims)) {
		name := workload.MountOwnClaim(pod, volume)
		if like := claims[volume]; like != nil && p.Get(model.VolumeClaims, g.Namespace, name) == nil && (!hasRun || !p.lacks(model.VolumeClaims)) {
			claim := &v1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: g.Namespace, Name: name, UID: types.UID(g.Namespace + "/" + name)}, Spec: like.Spec}
			claim.Spec.VolumeName = ""
			p.makeClaim(claim)
		}
	}
}
