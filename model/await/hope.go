package await

import (
	"cmp"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

const (
	// nodeReturn is how long a node may take to reboot, or to be replaced.
	nodeReturn = 15 * time.Minute
	// podArrival is how long another workload's pod counts as on its way. It may itself be waiting for the one that is stuck.
	podArrival = 5 * time.Minute
	// crashesToCount is the restarts from which a container is taken to be broken, and not just early.
	crashesToCount = 3
)

// outlook looks for what could mend a workload's holds, though their advice is to act.
type outlook struct {
	*subject
	sandbox  *replay.Sandbox
	holds    []*Hold
	followed []Progress
	// absent is a workload that is followed too, and has yet to be created. It may be zero.
	absent    model.Workload
	lostNodes []lostNode
}

// hopeFor gives a clause on something that could mend a hold by itself. It is empty if there is nothing.
func (o *outlook) hopeFor(hold *Hold) string {
	for _, look := range []func(*Hold) string{o.doubt, o.ownPods, o.nextRestart, o.nextPull, o.ownNode, o.room, o.quota, o.neighbours} {
		if hope := look(hold); hope != "" {
			return hope
		}
	}
	return ""
}

func (o *outlook) doubt(hold *Hold) string {
	switch d := hold.Decision; {
	case d == nil:
		return ""
	case d.Status() != model.Fail:
		return "whynode cannot be sure of that"
	case d.Pod.Spec.NodeName == "" && o.sandbox.Events(model.RefOf(d.Pod)).Problem != "":
		return "its events cannot be read, and may tell of a node on its way"
	default:
		return ""
	}
}

// ownPods finds a pod whose arrival or going lets the controller take its next step, which may free room or quota, or replace an old pod.
func (o *outlook) ownPods(hold *Hold) string {
	d := hold.Decision
	if d != nil && d.IsPodsOwn && o.isNew(d.Pod) && o.workload.Kind != "Job" {
		return ""
	}
	isUnderWay := func(pod *v1.Pod) bool {
		switch stage := model.StageOf(pod); {
		case d != nil && pod.UID == d.Pod.UID:
			return false
		case hold.Code == deadlineExceeded:
			return o.isLeaving(pod) || o.isSettling(pod)
		default:
			return o.isMoving(pod) || o.workload.Kind == "Job" && stage == model.Running
		}
	}
	needsNoHelp := func(other *Hold) bool {
		isOnlySlow := other != hold && (other.Code == notReady || other.Code == slowToStart) && !o.isPastDeadline
		return other.Advice != model.Act || isOnlySlow
	}
	if slices.ContainsFunc(o.pods, isUnderWay) || slices.ContainsFunc(o.holds, needsNoHelp) {
		return "other pods of it are still under way"
	}
	return ""
}

// nextRestart lets a container crash a few times, and once more after anything that it may need has come up.
func (o *outlook) nextRestart(hold *Hold) string {
	if hold.Code != containerWaiting && hold.Code != outOfMemory {
		return ""
	}
	container := crashingContainer(hold.Decision.Pod)
	if container == nil {
		return ""
	}
	ended := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
	isEarly := container.RestartCount < crashesToCount || !ended.FinishedAt.IsZero() && ended.FinishedAt.Time.Before(o.lastArrival())
	if isEarly || container.State.Running != nil {
		return "it may last after its next restart"
	}
	return ""
}

// nextPull finds a pull that is under way. The container goes on showing the last one's error until that ends.
func (o *outlook) nextPull(hold *Hold) string {
	if hold.Code != imagePullFails && hold.Code != imagePullDenied {
		return ""
	}
	events := o.sandbox.Events(model.RefOf(hold.Decision.Pod)).OfPod(hold.Decision.Pod)
	began := model.LastEvent(events, func(e model.Event) bool { return e.Reason == "Pulling" })
	failed := model.LastEvent(events, func(e model.Event) bool { return e.Reason == "Failed" || e.Reason == "BackOff" })
	if began != nil && failed != nil && began.At.After(failed.At) {
		return "the kubelet is pulling it again"
	}
	return ""
}

// lastArrival is when another workload nearby last got its first ready pod, or a Job completed.
func (o *outlook) lastArrival() time.Time {
	readyAt := func(pod *v1.Pod) time.Time { return model.ConditionOf(pod, v1.PodReady).LastTransitionTime.Time }
	moments := []time.Time{{}}
	for _, pods := range o.neighbourhood() {
		if ready := model.Filter(pods, isRunning); ready != nil {
			moments = append(moments, slices.MinFunc(model.Map(ready, readyAt), time.Time.Compare))
		}
	}
	for _, job := range model.ListOf[*batchv1.Job](o.sandbox, o.workload.Namespace) {
		if job.Status.CompletionTime != nil && !isScheduled(job) {
			moments = append(moments, job.Status.CompletionTime.Time)
		}
	}
	return slices.MaxFunc(moments, time.Time.Compare)
}

func (o *outlook) ownNode(hold *Hold) string {
	if hold.Decision == nil || !isOnNodeThatIsDown(o.cluster, hold.Decision.Pod) {
		return ""
	}
	pod := hold.Decision.Pod
	isReplaced := o.workload.Kind == "Deployment" || o.workload.Kind == "Job"
	switch {
	case o.mayReturn(o.cluster.Node(pod.Spec.NodeName).Node):
		return "its node may be rebooting"
	case isReplaced && pod.DeletionTimestamp == nil && o.cluster.EvictionStatus(pod).State.Leaving():
		return "it is to be evicted and replaced"
	default:
		return ""
	}
}

// room replays a pod that fits nowhere on the cluster as it may soon be: without the pods that end by themselves, and with the nodes that may return.
func (o *outlook) room(hold *Hold) string {
	if hold.Decision == nil || hold.Decision.Outcome != model.Unschedulable {
		return ""
	}
	edits := model.Deleting(o.passingPods(""))
	if o.fitsAfter(hold.Decision.Pod, edits) {
		return "it fits once pods that end by themselves are gone"
	}
	returning := o.returningNodes()
	maps.Copy(edits, returning)
	if len(returning) > 0 && o.fitsAfter(hold.Decision.Pod, edits) {
		return "it fits a node that may soon be in service"
	}
	return ""
}

// fitsAfter is true if the replay fails, since that rules nothing out.
func (o *outlook) fitsAfter(pod *v1.Pod, edits model.Edits) (fits bool) {
	if len(edits) == 0 {
		return false
	}
	err := o.sandbox.Try(func(trial *replay.Sandbox) error {
		if err := trial.Apply(edits); err != nil {
			return err
		}
		d, err := explain.Verdicts(trial, pod)
		fits = err == nil && (d.Outcome != model.Unschedulable || d.Advice == model.Wait)
		return err
	})
	return fits || err != nil
}

// passingPods lists the placed pods that go without anyone's help: those that terminate or run to completion, and the old ones of another rollout that moves.
// The empty namespace means all.
func (o *outlook) passingPods(namespace string) (passing []*v1.Pod) {
	for w, pods := range workload.PodsByWorkload(o.cluster) {
		if namespace != "" && w.Namespace != namespace {
			continue
		}
		newest := model.RevisionOf(workload.Newest(pods))
		isOld := func(pod *v1.Pod) bool { return model.RevisionOf(pod) != newest }
		isRolling := w != o.workload && slices.ContainsFunc(pods, isOld) && slices.ContainsFunc(pods, o.isMoving)
		passing = append(passing, model.Filter(pods, func(pod *v1.Pod) bool {
			return pod.Spec.NodeName != "" && (o.isLeaving(pod) || isMeantToEnd(pod) || isRolling && isOld(pod))
		})...)
	}
	return passing
}

// returningNodes puts back into service those that have lately left it, or the cluster.
func (o *outlook) returningNodes() model.Edits {
	nodes := model.Filter(model.Map(o.cluster.Nodes, func(node *model.Node) *v1.Node { return node.Node }), o.mayReturn)
	for _, lost := range o.lostNodes {
		if o.now.Sub(lost.at) < nodeReturn && o.cluster.Node(lost.node.Name) == nil {
			nodes = append(nodes, lost.node)
		}
	}
	edits := model.Edits{}
	for _, node := range nodes {
		node = node.DeepCopy()
		node.Spec.Unschedulable = false
		node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, marksCondition)
		edits[model.ObjectKeyOf(node)] = node
	}
	return edits
}

func marksCondition(taint v1.Taint) bool { return components.IsConditionTaint(taint.Key) }

// mayReturn reports whether a node is out of service, and is not known to have been so for long.
func (o *outlook) mayReturn(node *v1.Node) bool {
	taints := model.Filter(node.Spec.Taints, marksCondition)
	if taints == nil && !node.Spec.Unschedulable && model.ReadinessOf(node) != model.NotReady {
		return false
	}
	moments := []time.Time{node.CreationTimestamp.Time}
	if node.Spec.Unschedulable {
		moments = append(moments, cmp.Or(model.CordonOf(node).At, o.now))
	}
	for _, taint := range taints {
		if taint.TimeAdded != nil {
			moments = append(moments, taint.TimeAdded.Time)
		} else if components.IsRemovalTaint(taint.Key) { // Its replacement may be on its way.
			return true
		}
	}
	for _, condition := range node.Status.Conditions {
		moments = append(moments, condition.LastTransitionTime.Time)
	}
	return o.now.Sub(slices.MaxFunc(moments, time.Time.Compare)) < nodeReturn
}

func (o *outlook) quota(hold *Hold) string {
	if hold.Code == quotaExceeded && o.passingPods(o.workload.Namespace) != nil {
		return "pods that end by themselves hold some of the quota"
	}
	return ""
}

// neighbours finds a workload that may be about to provide what is missing, such as a database, a Secret or a webhook.
func (o *outlook) neighbours(hold *Hold) string {
	if gracesOf(hold.Code) <= settled || slices.Contains([]model.Code{imagePullFails, rolloutPaused}, hold.Code) {
		return ""
	}
	if o.absent.Name != "" {
		return "it may need " + o.absent.Ref() + ", which has yet to be created"
	}
	neighbours := o.neighbourhood()
	for _, w := range slices.SortedFunc(maps.Keys(neighbours), model.Workload.Compare) {
		pods := neighbours[w]
		isAtWork := func(pod *v1.Pod) bool {
			return isMeantToEnd(pod) && isRunning(pod) && (o.isFollowed(w) || o.now.Sub(pod.CreationTimestamp.Time) < podArrival)
		}
		if slices.ContainsFunc(pods, isAtWork) || !slices.ContainsFunc(pods, isRunning) && o.mayArrive(model.Filter(pods, o.isArriving)) {
			return "it may need " + w.Ref() + ", which is still under way"
		}
	}
	return ""
}

// mayArrive reports whether one of another workload's new pods has a node, or may get one without a person's help.
func (o *outlook) mayArrive(pods []*v1.Pod) bool {
	if len(pods) == 0 {
		return false
	}
	if slices.ContainsFunc(pods, func(pod *v1.Pod) bool { return pod.Spec.NodeName != "" }) {
		return true
	}
	d, err := explain.Verdicts(o.sandbox, workload.Newest(pods))
	if err != nil || d.Status() != model.Fail || d.Advice != model.Act || gracesOf(d.Code) != settled {
		return true
	}
	return o.autoscalerHasYetToRefuse(d) || o.room(&Hold{Finding: &d.Finding, Decision: d}) != ""
}

// neighbourhood has the pods of the other workloads that are followed, or are in the namespace. A CronJob's are left out, since there is always another.
func (o *outlook) neighbourhood() map[model.Workload][]*v1.Pod {
	all := workload.PodsByWorkload(o.cluster)
	maps.DeleteFunc(all, func(w model.Workload, _ []*v1.Pod) bool {
		if w == o.workload || w.Namespace != o.workload.Namespace && !o.isFollowed(w) {
			return true
		}
		job := model.Find[*batchv1.Job](o.sandbox, w.Namespace, w.Name)
		return w.Kind == "Job" && job != nil && isScheduled(job)
	})
	return all
}

func (o *outlook) isFollowed(w model.Workload) bool {
	return slices.ContainsFunc(o.followed, func(p Progress) bool { return p.Workload == w })
}

func isScheduled(job *batchv1.Job) bool {
	owner := metav1.GetControllerOfNoCopy(job)
	return owner != nil && owner.Kind == "CronJob"
}

// isMoving reports whether a placed pod is about to be available, or gone.
func (o *outlook) isMoving(pod *v1.Pod) bool {
	return pod.Spec.NodeName != "" && (o.isLeaving(pod) || o.isArriving(pod) || o.isSettling(pod))
}

func (o *outlook) isLeaving(pod *v1.Pod) bool {
	return pod.DeletionTimestamp != nil && o.now.Before(pod.DeletionTimestamp.Add(replay.Overdue)) && !isOnNodeThatIsDown(o.cluster, pod)
}

func (o *outlook) isArriving(pod *v1.Pod) bool {
	return model.StageOf(pod) < model.Running && !isFailing(pod) && o.now.Sub(pod.CreationTimestamp.Time) < podArrival
}

// isSettling reports whether a pod is ready, while its controller has yet to count one as available. That takes minReadySeconds,
// and longer for a controller that backs off since a quota refuses its next pod. So it goes by the status, and not by the clock.
func (o *outlook) isSettling(pod *v1.Pod) bool {
	w := model.WorkloadOf(pod)
	if !isRunning(pod) || !w.RollsOut() {
		return false
	}
	switch owner := o.sandbox.Get(w.Key().Kind, w.Namespace, w.Name).(type) {
	case *appsv1.Deployment:
		return owner.Status.ReadyReplicas > owner.Status.AvailableReplicas
	case *appsv1.StatefulSet:
		return owner.Status.ReadyReplicas > owner.Status.AvailableReplicas
	case *appsv1.DaemonSet:
		return owner.Status.NumberReady > owner.Status.NumberAvailable
	default:
		return false
	}
}

func isRunning(pod *v1.Pod) bool { return model.StageOf(pod) == model.Running }

// isFailing reports whether a container cannot start, or has crashed more than a few times.
func isFailing(pod *v1.Pod) bool {
	crashing := crashingContainer(pod)
	return model.ContainerTrouble(pod) != "" || crashing != nil && crashing.RestartCount >= crashesToCount
}

// crashingContainer is one that has ended, and is not ready again. It may be nil.
func crashingContainer(pod *v1.Pod) *v1.ContainerStatus {
	return model.First(model.Pointers(slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)), func(status *v1.ContainerStatus) bool {
		return !status.Ready && status.LastTerminationState.Terminated != nil
	})
}
