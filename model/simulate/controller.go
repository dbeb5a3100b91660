package simulate

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// trackedPod follows a pod from one version of it to the next.
type trackedPod struct {
	pod        *v1.Pod
	controller *controller
	// revision is that of the template that it was made from, also where no label says so.
	revision string
	// real is a pod that was there before the first change. stored means that the sandbox has it: a new one is put there only when it has to be.
	real, stored, gone bool
	replaces           *departure
	// since is when, after the change, the pod was made.
	since     time.Duration
	placement model.Placement
	// preemptions counts the times that it has had others evicted.
	preemptions int
	// knownClass is the class of the version in classified.
	classified *v1.Pod
	knownClass podClass
}

func (tracked *trackedPod) active() bool {
	return tracked.pod.DeletionTimestamp == nil && !tracked.gone
}
func (tracked *trackedPod) ready() bool {
	return !tracked.gone && model.StageOf(tracked.pod) == model.Running
}

func (tracked *trackedPod) isUndecided() bool {
	return tracked.pod.Spec.NodeName == "" && tracked.placement.Decision != nil && tracked.placement.Decision.Outcome == model.Undecided
}

func podsOf(members []*trackedPod) []*v1.Pod {
	return model.Map(members, func(tracked *trackedPod) *v1.Pod { return tracked.pod })
}

// controller is a workload, with what its controller keeps in mind.
type controller struct {
	workload.Owner
	// pods has the terminating pods too.
	pods []*trackedPod
	// revision is that of the current template. examples has a pod of each revision to make more like, and revisions their order, oldest first.
	revision  string
	revisions []string
	examples  map[string]*v1.Pod
	// prototype is that of the pod that was made last.
	prototype prototype
	// templates has those of the revisions that a Deployment could go back to.
	templates map[string]*v1.PodTemplateSpec
	// injected gives a new template what admission was seen to give the pods of the one before. It may be nil.
	injected func(*v1.PodSpec)
	// refusesSidecars is what an applied template says in annotations, which its stored copy lacks.
	refusesSidecars bool
	// wholeTemplate is an applied template before it was trimmed, or nil.
	wholeTemplate *v1.PodTemplateSpec
	// isDone means that its pods have run to their end, as a hook's do. isUnchanged means that a manifest has left a Job or a pod as it is.
	isDone, isUnchanged bool
	// wasRefused means that it could not make its pods before any change.
	wasRefused bool
	// size is the number of pods wanted where no object says, and sizes that of each of a Deployment's ReplicaSets.
	size  int
	sizes map[string]int
	// scaledFrom is the replicas that a Deployment's sizes were made for.
	scaledFrom int
	// review has the nodes that a DaemonSet has to look at again, and hosts those that one that was only guessed at is known to want.
	review, hosts sets.Set[string]
	vacancies     []*departure
	// named is by a change, and applied by a manifest. rolled means that its template has changed, and notSimulated that its pods stay as they are all the same.
	named, applied, rolled, notSimulated, deleted bool
	// halted is a clause on why it makes no more pods, and refusal what the API server said to the last one.
	halted  string
	refusal error
	// serial counts its new pods, failures those that were made to leave, and deletions those of them that were only deleted.
	serial, failures, deletions int
	explained                   bool
	// wasReady means that it has had a ready pod, and wentDown that it has since been without one.
	wasReady, wentDown bool
}

func (sim *simulation) track(pod *v1.Pod) *trackedPod {
	sim.controllerOf(model.WorkloadOf(pod))
	return sim.tracked[pod.UID]
}

func (sim *simulation) controllerOf(w model.Workload) *controller {
	if ctrl := sim.controllers[w]; ctrl != nil {
		return ctrl
	}
	ctrl := &controller{Owner: workload.Owner{Workload: w}, examples: map[string]*v1.Pod{}, templates: map[string]*v1.PodTemplateSpec{},
		sizes: map[string]int{}, review: sets.New[string](), hosts: sets.New[string]()}
	sim.controllers[w] = ctrl
	pods := slices.SortedFunc(slices.Values(sim.podsByWorkload[w]), model.ByAge)
	for _, pod := range pods {
		revision := model.RevisionOf(pod)
		tracked := &trackedPod{pod: pod, controller: ctrl, revision: revision, real: true, stored: true}
		sim.tracked[pod.UID] = tracked
		ctrl.pods = append(ctrl.pods, tracked)
		if sim.unmatched.pods.Has(pod) {
			sim.queue = append(sim.queue, tracked)
		}
		ctrl.setRevision(revision)
		if known := ctrl.examples[revision]; known == nil || !isEdited(pod) {
			ctrl.examples[revision] = pod
		}
		ctrl.hosts.Insert(targetOf(pod))
		if strings.HasPrefix(string(pod.UID), model.SimulatedUID) { // The cluster is itself a forecast's.
			serial, _ := strconv.Atoi(path.Base(string(pod.UID)))
			ctrl.serial = max(ctrl.serial, serial+1)
		}
		ctrl.wasReady = ctrl.wasReady || tracked.ready()
		if tracked.active() {
			ctrl.size++
			ctrl.sizes[revision]++
		}
	}
	if len(pods) > 0 {
		ctrl.Owner = *workload.OwnerOf(sim, pods[len(pods)-1])
	} else if kind, known := model.KindNamed(w.Kind); known {
		ctrl.Object = sim.Get(kind, w.Namespace, w.Name)
	}
	switch object := ctrl.Object.(type) {
	case *appsv1.Deployment:
		sim.readReplicaSets(ctrl)
	case *appsv1.StatefulSet:
		ctrl.setRevision(cmp.Or(object.Status.UpdateRevision, ctrl.revision))
	}
	if ctrl.Inferred {
		workload.SetReplicas(ctrl.Object, ctrl.size) // Without them, a patch would default it to 1.
	}
	ctrl.scaledFrom = ctrl.replicas()
	ctrl.wasRefused = slices.Contains(sim.lackingPods[w.Namespace], w)
	sim.undoResizes(ctrl)
	return ctrl
}

// setRevision makes a revision the current one.
func (ctrl *controller) setRevision(revision string) {
	ctrl.revision = revision
	ctrl.revisions = append(slices.DeleteFunc(ctrl.revisions, func(e string) bool { return e == revision }), revision)
}

func (ctrl *controller) replicas() int {
	if ctrl.deleted {
		return 0
	}
	return int(ptr.Deref(workload.Replicas(ctrl.Object), int32(ctrl.size)))
}

func (ctrl *controller) isCurrent(tracked *trackedPod) bool {
	return !ctrl.RollsOut() || model.RevisionOf(tracked.pod) == ctrl.revision
}

// activePods lists the pods that are not terminating, and pass a test.
func (ctrl *controller) activePods(wanted func(*trackedPod) bool) []*trackedPod {
	return model.Filter(ctrl.pods, func(tracked *trackedPod) bool { return tracked.active() && wanted(tracked) })
}

func anyPod(*trackedPod) bool { return true }

// update edits a shallow copy of a pod, and has its controller look.
func (sim *simulation) update(tracked *trackedPod, edit func(*v1.Pod)) {
	pod := *tracked.pod
	edit(&pod)
	tracked.pod, sim.dirty[tracked.controller] = &pod, true
	if tracked.stored {
		sim.fail(sim.Put(tracked.pod))
	}
}

func (sim *simulation) store(tracked *trackedPod) {
	if !tracked.stored && !tracked.gone {
		tracked.stored = true
		sim.fail(sim.Put(tracked.pod))
	}
}

// reconcile gives a turn to each controller that has something new to see.
func (sim *simulation) reconcile() {
	groups := slices.SortedFunc(maps.Keys(sim.dirty), func(a, b *controller) int { return a.Compare(b.Workload) })
	clear(sim.dirty)
	for _, ctrl := range groups {
		ctrl.pods = slices.DeleteFunc(ctrl.pods, func(tracked *trackedPod) bool { return tracked.gone })
		if ctrl.deleted || ctrl.isDone || ctrl.Kind == "Pod" || ctrl.Object != nil && ctrl.Object.GetDeletionTimestamp() != nil || sim.err != nil {
			continue
		}
		ctrl.noteOutage()
		switch object := ctrl.Object.(type) {
		case *appsv1.Deployment:
			sim.runDeployment(ctrl, object)
		case *appsv1.StatefulSet:
			sim.runStatefulSet(ctrl, object)
		case *appsv1.DaemonSet:
			sim.runDaemonSet(ctrl, object)
		case *batchv1.Job:
			sim.runJob(ctrl, object)
		default:
			sim.resize(ctrl, ctrl.revision, ctrl.activePods(anyPod), ctrl.replicas(), model.LeavesByScaling)
		}
	}
}

// noteOutage leaves out DaemonSets, which serve their nodes, and Jobs, which serve nobody.
func (ctrl *controller) noteOutage() {
	if ctrl.wasReady && ctrl.Kind != "DaemonSet" && ctrl.Kind != "Job" && ctrl.replicas() > 0 && !slices.ContainsFunc(ctrl.pods, (*trackedPod).ready) {
		ctrl.wentDown = true
	}
}

// resize is the ReplicaSet controller.
func (sim *simulation) resize(ctrl *controller, revision string, have []*trackedPod, wanted int, reason model.LeaveReason) {
	for count := len(have); count < wanted && sim.create(ctrl, revision, podIdentity{}); {
		count++
	}
	if len(have) <= wanted {
		return
	}
	inOrder := workload.InOrderOfDeletion(podsOf(have), podsOf(ctrl.activePods(anyPod)), sim.now)
	for _, pod := range inOrder[:len(have)-wanted] {
		sim.retire(sim.tracked[pod.UID], reason)
	}
}
