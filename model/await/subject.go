package await

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/rollout"
	"github.com/whynode-tui/whynode/model/workload"
)

// subject is one workload at one look.
type subject struct {
	workload model.Workload
	// object is nil if there is no such workload.
	object model.Object
	status
	cluster *model.Cluster
	now     time.Time
	// pods is oldest first. newest is the revision of the current template, or empty if no pod has that.
	pods   []*v1.Pod
	newest string
	// isAutoscaled means that a HorizontalPodAutoscaler sets its replicas.
	isAutoscaled bool
}

func subjectOf(sandbox *replay.Sandbox, w model.Workload) *subject {
	s := &subject{workload: w, cluster: sandbox.Cluster(), now: sandbox.Now()}
	s.setObject(stored(sandbox, w))
	if pod, isPod := s.object.(*v1.Pod); isPod { // It may have a controller.
		s.pods = []*v1.Pod{pod}
		return s
	}
	s.pods = s.cluster.PodsOf(w)
	slices.SortFunc(s.pods, model.ByAge)
	if w.RollsOut() {
		s.newest = rollout.NewestRevision(w, s.pods, sandbox)
		autoscalers, _ := workload.Autoscalers(sandbox, w.Namespace) // One that cannot be read excuses nothing.
		s.isAutoscaled = slices.ContainsFunc(autoscalers, func(a workload.Autoscaler) bool { return a.Target == w })
	}
	return s
}

// stored finds a Failed pod too.
func stored(sandbox *replay.Sandbox, w model.Workload) model.Object {
	if w.Kind == "Pod" {
		if pod := sandbox.Cluster().FailedPod(model.PodKey{Namespace: w.Namespace, Name: w.Name}); pod != nil {
			return pod
		}
	}
	return sandbox.Get(w.Key().Kind, w.Namespace, w.Name)
}

func (s *subject) setObject(object model.Object) { s.object, s.status = object, statusOf(object) }

func (s *subject) generation() int64 {
	if s.object == nil {
		return 0
	}
	return s.object.GetGeneration()
}

// isObserved reports whether the controller has acted on the latest spec. Until then, the pods tell of an earlier one.
func (s *subject) isObserved() bool {
	switch object := s.object.(type) {
	case *appsv1.Deployment:
		return object.Status.ObservedGeneration >= object.Generation
	case *appsv1.StatefulSet:
		return object.Status.ObservedGeneration >= object.Generation
	case *appsv1.DaemonSet:
		return object.Status.ObservedGeneration >= object.Generation
	default:
		return true
	}
}

func (s *subject) isNew(pod *v1.Pod) bool {
	return !s.workload.RollsOut() || model.RevisionOf(pod) == s.newest
}

// waitsFor reports whether the workload cannot be done while a pod stays as it is.
func (s *subject) waitsFor(pod *v1.Pod) bool {
	stage := model.StageOf(pod)
	if stage == model.Running {
		return false
	}
	switch object := s.object.(type) {
	case *appsv1.Deployment:
		if stage == model.Terminating {
			return object.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType && !s.isNew(pod)
		}
		return s.isNew(pod)
	case *appsv1.DaemonSet: // It does not count a node whose taints it does not tolerate, though its pod stays there.
		return object.Status.NumberMisscheduled == 0 || !isOnNodeThatIsDown(s.cluster, pod)
	case *appsv1.StatefulSet, *v1.Pod:
		return true
	default:
		return stage != model.Terminating
	}
}

// beginningOf is the earliest that a hold can have begun. It stands in for a timer in a cluster that stands still.
func (s *subject) beginningOf(hold *Hold) time.Time {
	if hold.Decision != nil {
		return hold.Decision.Pod.CreationTimestamp.Time
	}
	return s.object.GetCreationTimestamp().Time
}

// lacksAccess goes on waiting for a kind that has only failed to arrive.
func (s *subject) lacksAccess(kind model.Kind) Progress {
	progress := Progress{Workload: s.workload, State: Unknown, Status: s.cluster.Access.Problem(kind)}
	if state := s.cluster.Access[kind].State; state == model.Failed || state == model.Loading {
		progress.State = Waiting
	}
	return progress
}

func isOnNodeThatIsDown(cluster *model.Cluster, pod *v1.Pod) bool {
	node := cluster.Node(pod.Spec.NodeName)
	return node != nil && node.Readiness() == model.NotReady
}
