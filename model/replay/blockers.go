package replay

import (
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/workload"
)

// Overdue is how long a pod may go on terminating after its grace period.
const Overdue = 2 * time.Minute

// Blockers are pods that alone keep a pod from fitting. At most one kind is set.
type Blockers struct {
	// Awaited are about to go. Stuck are terminating too, but will not finish by themselves.
	Awaited, Stuck []*v1.Pod
	// Predecessors are of an earlier revision of the pod's Deployment.
	Predecessors []*v1.Pod
	// JobSiblings run for the pod's own Job, whose pods are seen to finish.
	JobSiblings []*v1.Pod
}

// Leaving lists the terminating pods that are about to go.
func (box *Sandbox) Leaving() []*v1.Pod {
	leaving, _ := box.terminatingPods(func(*v1.Pod) bool { return true })
	return leaving
}

// terminatingPods sorts the terminating pods into those that are about to go, and those on a node that is down or long past their time.
func (box *Sandbox) terminatingPods(wanted func(*v1.Pod) bool) (leaving, stuck []*v1.Pod) {
	pods := model.Filter(slices.Collect(maps.Values(box.terminating)), wanted)
	slices.SortFunc(pods, model.ByName)
	for _, pod := range pods {
		node := box.view.Node(pod.Spec.NodeName)
		if node != nil && model.ReadinessOf(node) != model.NotReady && box.Now().Before(pod.DeletionTimestamp.Add(Overdue)) {
			leaving = append(leaving, pod)
		} else {
			stuck = append(stuck, pod)
		}
	}
	return leaving, stuck
}

// predecessors lists the running pods of a Deployment's earlier revisions, for a pod of a later one.
func (s *Scheduler) predecessors(pod *v1.Pod, cluster *model.Cluster) (older []*v1.Pod) {
	deployment := model.WorkloadOf(pod)
	if deployment.Kind != "Deployment" {
		return nil
	}
	active := model.Filter(s.ReplicaSetsOf(deployment), func(set *appsv1.ReplicaSet) bool { return set.Status.Replicas > 0 })
	if len(active) == 1 && active[0].Name == metav1.GetControllerOfNoCopy(pod).Name { // This spares a search of all pods.
		return nil
	}
	for _, other := range cluster.PodsOf(deployment) {
		if model.RevisionOf(other) != model.RevisionOf(pod) && other.Spec.NodeName != "" && other.DeletionTimestamp == nil &&
			!pod.CreationTimestamp.Before(&other.CreationTimestamp) {
			older = append(older, other)
		}
	}
	return older
}

// jobSiblings lists the running pods of a pod's Job, if some have finished without it. Those of a Job that needs all its pods at once never would.
func (s *Scheduler) jobSiblings(d *model.Decision) []*v1.Pod {
	w := model.WorkloadOf(d.Pod)
	if job := model.Find[*batchv1.Job](s, w.Namespace, w.Name); w.Kind != "Job" || job == nil || job.Status.Succeeded == 0 {
		return nil
	}
	return model.Filter(d.Cluster.PodsOf(w), func(pod *v1.Pod) bool { return model.StageOf(pod) == model.Running })
}

// mayBeInTheWay rules out the pods whose going cannot change a decision. When a zone is down, thousands are terminating there.
func (box *Sandbox) mayBeInTheWay(d *model.Decision) func(*v1.Pod) bool {
	usable := sets.New[string]()
	for _, v := range model.Pointers(d.Verdicts) {
		if !FailsWhateverThePods(d, v) {
			usable.Insert(v.Node.Name)
		}
	}
	selectors := box.selectorsOf(d.Pod)
	hasClaims := len(rules.ClaimsOf(box, d.Pod)) > 0
	return func(other *v1.Pod) bool {
		return usable.Has(other.Spec.NodeName) || hasClaims && other.Namespace == d.Pod.Namespace ||
			workload.AnyMatches(selectors, other) || workload.Repels(other, d.Pod)
	}
}

// blockers finds the first kind of pods whose going alone would let a pod fit.
func (box *Sandbox) blockers(d *model.Decision) (found Blockers, err error) {
	var leaving, stuck []*v1.Pod
	if len(box.terminating) > 0 {
		leaving, stuck = box.terminatingPods(box.mayBeInTheWay(d))
	}
	for _, kind := range []struct {
		pods  []*v1.Pod
		found *[]*v1.Pod
	}{{leaving, &found.Awaited}, {stuck, &found.Stuck}, {box.predecessors(d.Pod, d.Cluster), &found.Predecessors}, {box.jobSiblings(d), &found.JobSiblings}} {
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
		if err != nil {
			return found, err
		} else if *kind.found != nil {
			break
		}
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
		if some := model.Filter(pods, matters); len(some) > 0 {
			return some
		}
	}
	return pods
}
