package replay

import (
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// terminatingPods sorts the terminating pods into those that are about to go, and those on a node that is down or long past their time.
func (box *Sandbox) terminatingPods() (leaving, stuck []*v1.Pod) {
	for _, pod := range slices.SortedFunc(maps.Values(box.terminating), model.ByName) {
		node := box.view.Node(pod.Spec.NodeName)
		if node != nil && model.ReadinessOf(node) != model.NotReady && box.Now().Before(pod.DeletionTimestamp.Add(diagnose.Overdue)) {
			leaving = append(leaving, pod)
		} else {
			stuck = append(stuck, pod)
		}
	}
	return leaving, stuck
}

// predecessors lists the running pods of a Deployment's earlier revisions, for a pod of a later one.
func (s *Scheduler) predecessors(pod *v1.Pod, cluster *model.Cluster) (older []*v1.Pod) {
	workload := model.WorkloadOf(pod)
	if workload.Kind != "Deployment" {
		return nil
	}
	sets, _ := s.factory.Apps().V1().ReplicaSets().Lister().ReplicaSets(pod.Namespace).List(labels.Everything())
	active := slices.DeleteFunc(sets, func(set *appsv1.ReplicaSet) bool {
		owner := metav1.GetControllerOfNoCopy(set)
		return owner == nil || owner.Name != workload.Name || set.Status.Replicas == 0
	})
	if len(active) == 1 && active[0].Name == metav1.GetControllerOfNoCopy(pod).Name { // This spares a search of all pods.
		return nil
	}
	for _, other := range cluster.PodsOf(workload) {
		if model.RevisionOf(other) != model.RevisionOf(pod) && other.Spec.NodeName != "" && other.DeletionTimestamp == nil &&
			!pod.CreationTimestamp.Before(&other.CreationTimestamp) {
			older = append(older, other)
		}
	}
	return older
}

// blockers finds the first kind of pods whose going alone would let a pod fit.
func (box *Sandbox) blockers(d *model.Decision) (found diagnose.Blockers, err error) {
	leaving, stuck := box.terminatingPods()
	for _, kind := range []struct {
		pods  []*v1.Pod
		found *[]*v1.Pod
	}{{leaving, &found.Awaited}, {stuck, &found.Stuck}, {box.predecessors(d.Pod, d.Cluster), &found.Predecessors}} {
		if len(kind.pods) == 0 {
			continue
		}
		err = box.withEdits(model.Deleting(kind.pods), func() error {
			after, err := box.decide(box.ctx, d.Cluster, d.Pod, d.Pod, nil)
			if err == nil && after.decision.Feasible > 0 {
				*kind.found = likeliest(kind.pods, d.Pod, after.decision.Verdicts[0].Node.Name)
			}
			return err
		})
		if err != nil || *kind.found != nil {
			break
		}
	}
	if err != nil {
		return found, err
	}
	return found, box.refresh()
}

// likeliest narrows pods down to those on the node that would be freed, or else those of the pod's own workload or namespace.
func likeliest(pods []*v1.Pod, blocked *v1.Pod, freed string) []*v1.Pod {
	for _, matters := range []func(*v1.Pod) bool{
		func(pod *v1.Pod) bool { return pod.Spec.NodeName == freed },
		model.WorkloadOf(blocked).Owns,
		func(pod *v1.Pod) bool { return pod.Namespace == blocked.Namespace },
	} {
		if some := slices.DeleteFunc(slices.Clone(pods), func(pod *v1.Pod) bool { return !matters(pod) }); len(some) > 0 {
			return some
		}
	}
	return pods
}
