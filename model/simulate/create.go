package simulate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// podIdentity is what a controller settles about a new pod. A StatefulSet gives the name, and a DaemonSet the node.
type podIdentity struct{ name, node string }

// create makes a pod of a revision. It reports false if it cannot.
func (sim *simulation) create(ctrl *controller, revision string, id podIdentity) bool {
	sim.made++
	if sim.made > maxPods {
		sim.fail(LimitError{fmt.Errorf("it would make over %s pods, which is whynode's limit", prose.Number(maxPods))})
	}
	sample := ctrl.examples[revision]
	if sample == nil && revision == ctrl.revision {
		sample = sim.admitTemplate(ctrl)
	}
	if sample == nil || sim.err != nil {
		return false
	}
	name := cmp.Or(id.name, fmt.Sprintf("%s-new-%d", ctrl.Name, ctrl.serial+1))
	for id.name == "" && sim.Get(model.Pods, ctrl.Namespace, name) != nil {
		name += "x"
	}
	pod := sim.replicaOf(ctrl, sample, revision)
	if id != (podIdentity{}) { // Its volumes or its affinity are about to be changed.
		pod = pod.DeepCopy()
	}
	pod.Name = name
	pod.UID = types.UID(fmt.Sprintf("%s%s/%s/%d", model.SimulatedUID, ctrl.Kind, ctrl.Workload, ctrl.serial))
	// The order of creation decides that of the queue.
	pod.CreationTimestamp = metav1.NewTime(sim.now.Add(time.Duration(sim.made)))
	if template := model.SpecOf(ctrl.Object); template != nil && !ctrl.Inferred && revision == ctrl.revision {
		pod.Spec.NodeName, pod.Spec.SchedulingGates = template.NodeName, template.SchedulingGates
	}
	if id.node != "" {
		pod.Spec.Affinity = daemonutil.ReplaceDaemonSetPodNodeNameNodeAffinity(pod.Spec.Affinity, id.node)
	}
	ctrl.refusal = sim.admitPod(ctrl, revision, pod, sample)
	if ctrl.refusal != nil {
		return false
	}
	sim.fail(workload.GiveOwnClaims(sim, pod, sim.podsByWorkload[ctrl.Workload]))
	sim.noteGuess(ctrl)

	tracked := &trackedPod{pod: pod, controller: ctrl, revision: revision}
	ctrl.serial++
	if first := sim.podsByWorkload[ctrl.Workload]; len(first) == 0 || !maps.Equal(first[0].Labels, pod.Labels) {
		sim.noteRelabelled(pod)
	}
	ctrl.fillVacancy(tracked, id)
	sim.tracked[pod.UID] = tracked
	ctrl.pods = append(ctrl.pods, tracked)
	sim.dirty[ctrl] = true
	sim.moves++
	if pod.Spec.NodeName == "" {
		sim.queue = append(sim.queue, tracked)
	} else {
		pod.Status.Phase = v1.PodRunning
		sim.store(tracked)
		sim.placed(tracked)
	}
	return true
}

// prototype is a new pod without a name, and what it was made from.
type prototype struct {
	pod, sample *v1.Pod
	revision    string
	// refusal is that of the LimitRanges and classes, which is the same for all such pods.
	refusal error
}

// replicaOf gives a new pod that shares its labels, containers and all other parts with its siblings.
func (sim *simulation) replicaOf(ctrl *controller, sample *v1.Pod, revision string) *v1.Pod {
	if ctrl.prototype.sample != sample || ctrl.prototype.revision != revision {
		pod := workload.NewPodLike(sample, "", "", revision)
		ctrl.prototype = prototype{pod, sample, revision, sim.readmit(ctrl, pod, revision)}
	}
	return new(*ctrl.prototype.pod)
}

// admitPod makes a StatefulSet's claims for a new pod, and charges the pod to its quotas, unless something refuses it.
func (sim *simulation) admitPod(ctrl *controller, revision string, pod, sample *v1.Pod) error {
	if err := cmp.Or(ctrl.prototype.refusal, sim.checkPodSecurity(ctrl, revision), sim.checkAssigned(pod)); err != nil {
		return err
	}
	if set, is := ctrl.Object.(*appsv1.StatefulSet); is {
		if err := sim.giveIdentity(ctrl, set, pod, sample); err != nil {
			return err
		}
	}
	usage := sim.quotaUsageOf(ctrl.Namespace)
	if usage.LimitsClaims() && slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.Ephemeral != nil }) {
		sim.doubt("A quota limits storage in %s, and whynode does not count the ephemeral volumes of %s against it.", ctrl.Namespace, ctrl.Ref())
	}
	if ctrl.named { // A pod that only takes another's place needs no more quota than that one had.
		sim.assumeNone("the API server may change or refuse the new pods", ctrl.Namespace, model.LimitRanges, model.Quotas, model.Namespaces)
	}
	return usage.Add(pod)
}

func (ctrl *controller) fillVacancy(tracked *trackedPod, id podIdentity) {
	i := slices.IndexFunc(ctrl.vacancies, func(d *departure) bool {
		return (id.name == "" || id.name == d.Pod.Name) && (id.node == "" || id.node == targetOf(d.Pod))
	})
	if i >= 0 {
		tracked.replaces = ctrl.vacancies[i]
		tracked.since = ctrl.vacancies[i].After
		ctrl.vacancies[i].successor = tracked
		ctrl.vacancies = slices.Delete(ctrl.vacancies, i, i+1)
	}
}

func (sim *simulation) noteGuess(ctrl *controller) {
	if ctrl.Object == nil {
		sim.note("whynode does not know the controller of a %s, and takes it to replace its pods as a ReplicaSet would.", ctrl.Kind)
	} else if caveat := ctrl.Caveat(sim.access); caveat != "" {
		sim.note("%s", caveat)
	}
}
