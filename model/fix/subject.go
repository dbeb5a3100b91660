package fix

import (
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	deploymentutil "k8s.io/kubernetes/pkg/controller/deployment/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// subject is the workload that a search is about.
type subject struct {
	*workload.Owner
	objects model.Objects
	cluster *model.Cluster
	manager workload.Manager
	// cronJob made the workload. It is nil for any but a Job, and if it cannot be read.
	cronJob *batchv1.CronJob
	// hasOwnVolumes means that each pod of a StatefulSet has volumes of its own, and the one that was asked about is bound to one.
	hasOwnVolumes bool
	// pending starts with the pod that was asked about.
	pending, running []*v1.Pod
}

func subjectOf(sandbox *replay.Sandbox, key model.PodKey) (*subject, error) {
	asked := model.Find[*v1.Pod](sandbox, key.Namespace, key.Name)
	if asked == nil || asked.Spec.NodeName != "" {
		return nil, model.ErrPodGone
	}
	s := &subject{Owner: workload.OwnerOf(sandbox, asked), objects: sandbox, cluster: sandbox.Cluster(), pending: []*v1.Pod{asked}}
	s.manager = s.Manager(sandbox, asked)
	if set, is := s.Object.(*appsv1.StatefulSet); is && len(set.Spec.VolumeClaimTemplates) > 0 {
		s.hasOwnVolumes = slices.ContainsFunc(rules.ClaimsOf(sandbox, asked), func(c rules.Claim) bool { return c.VolumeName() != "" })
	}
	if job, is := s.Object.(*batchv1.Job); is {
		if parent := metav1.GetControllerOfNoCopy(job); parent != nil && parent.Kind == "CronJob" {
			s.cronJob = model.Find[*batchv1.CronJob](sandbox, job.Namespace, parent.Name)
		}
	}
	for _, pod := range sandbox.Cluster().PodsOf(s.Workload) {
		switch {
		case pod == asked || pod.DeletionTimestamp != nil:
		case pod.Spec.NodeName == "":
			s.pending = append(s.pending, pod)
		default:
			s.running = append(s.running, pod)
		}
	}
	slices.SortFunc(s.pending[1:], model.ByAge)
	return s, nil
}

func (s *subject) replicas() int {
	return int(ptr.Deref(workload.Replicas(s.Object), int32(len(s.pending)+len(s.running))))
}

// isOutdated reports whether a StatefulSet's template has changed since it made the Pending pod, which it will not replace by itself.
func (s *subject) isOutdated() bool {
	set, is := s.Object.(*appsv1.StatefulSet)
	return is && set.Status.UpdateRevision != "" && set.Status.UpdateRevision != model.RevisionOf(s.pending[0]) && partitionOf(set) <= s.lowestPendingIndex()
}

// lowestPendingIndex is the place of a StatefulSet's first Pending pod among its replicas, which is what a partition counts.
func (s *subject) lowestPendingIndex() int32 {
	first := ptr.Deref(model.As[*appsv1.StatefulSet](s.Object).Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start
	return slices.Min(model.Map(s.pending, func(pod *v1.Pod) int32 {
		ordinal, _ := strconv.ParseInt(strings.TrimPrefix(pod.Name, s.Name+"-"), 10, 32) // Its controller names each pod so.
		return max(0, int32(ordinal)-first)
	}))
}

func partitionOf(set *appsv1.StatefulSet) int32 {
	if rolling := set.Spec.UpdateStrategy.RollingUpdate; rolling != nil {
		return ptr.Deref(rolling.Partition, 0)
	}
	return 0
}

// maxUnavailableValues lists the values of maxUnavailable that are worth a first try with a plan, gentlest first. 0 leaves it as it is.
// allowed is the value that the Deployment has.
func (s *subject) maxUnavailableValues(p plan) (values []int, allowed int) {
	d, is := s.Object.(*appsv1.Deployment)
	if !is || d.Spec.Strategy.RollingUpdate == nil || len(s.running) == 0 || !p.raisesMaxUnavailable() && !editsTemplate(p.specEdits()) {
		return []int{0}, 0
	}
	replicas, rolling := s.replicas(), d.Spec.Strategy.RollingUpdate
	_, resolved, _ := deploymentutil.ResolveFenceposts(rolling.MaxSurge, rolling.MaxUnavailable, int32(replicas)) // They have been validated.
	allowed = int(resolved)
	if !p.raisesMaxUnavailable() || allowed >= replicas {
		values = []int{0}
	}
	if allowed < replicas {
		// The Pending pods already use up part of the allowance.
		values = append(values, min(replicas, max(allowed, replicas-len(s.running))+1), replicas)
	}
	return slices.Compact(values), allowed
}
