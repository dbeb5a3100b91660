package simulate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// podIdentity is what a controller settles about a new pod. A StatefulSet gives the name, and a DaemonSet the node.
type podIdentity struct{ name, node string }

// create makes a pod of a revision. It reports false if it cannot.
func (sim *simulation) create(ctrl *controller, revision string, id podIdentity) bool {
	sim.made++
	if sim.made > maxPods {
		sim.fail(LimitError{fmt.Errorf("it would make over %s pods, which is whynode's limit", model.Number(maxPods))})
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
	pod := workload.NewPodLike(sample, name, types.UID(fmt.Sprintf("%s%s/%s/%d", model.SimulatedUID, ctrl.Kind, ctrl.Workload, ctrl.serial)), revision)
	// The order of creation decides that of the queue.
	pod.CreationTimestamp = metav1.NewTime(sim.now.Add(time.Duration(sim.made)))
	if template := model.SpecOf(ctrl.Object); template != nil && !ctrl.Inferred && revision == ctrl.revision {
		pod.Spec.NodeName, pod.Spec.SchedulingGates = template.NodeName, template.SchedulingGates
	}
	if id.node != "" {
		pod.Spec.Affinity = daemonutil.ReplaceDaemonSetPodNodeNameNodeAffinity(pod.Spec.Affinity, id.node)
	}
	ctrl.refusal = sim.checkAssigned(pod)
	if ctrl.refusal == nil {
		ctrl.refusal = sim.quotaUsageOf(ctrl.Namespace).Add(pod)
	}
	if ctrl.refusal != nil {
		return false
	}
	if set, is := ctrl.Object.(*appsv1.StatefulSet); is {
		sim.giveIdentity(ctrl, set, pod, sample)
	}
	sim.fail(workload.GiveOwnClaims(sim, pod, sim.podsByWorkload[ctrl.Workload]))
	sim.noteGuess(ctrl)

	tracked := &trackedPod{pod: pod, controller: ctrl, revision: revision}
	ctrl.serial++
	if first := sim.podsByWorkload[ctrl.Workload]; len(first) == 0 || !maps.Equal(first[0].Labels, pod.Labels) {
		sim.relabelled.Insert(ctrl)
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
	} else if caveat := ctrl.Caveat(sim.Nodes().Access); caveat != "" {
		sim.note("%s", caveat)
	}
}

func (sim *simulation) makeClaim(claim *v1.PersistentVolumeClaim) {
	sim.fail(workload.MakeClaim(sim, claim))
	sim.forgetFailures(func(last failedAttempt) bool { return last.mounts(claim) })
	if sim.quotaUsageOf(claim.Namespace).HasQuota() {
		sim.note("The quotas of %s are kept for pods only. One on storage may refuse a new claim.", claim.Namespace)
	}
	for _, quota := range model.ListOf[*v1.ResourceQuota](sim, claim.Namespace) {
		for name := range quota.Spec.Hard {
			sim.skipsStorageQuota = sim.skipsStorageQuota || strings.HasSuffix(string(name), "requests.storage") || strings.HasSuffix(string(name), "persistentvolumeclaims")
		}
	}
	if made := model.Find[*v1.PersistentVolumeClaim](sim, claim.Namespace, claim.Name); made != nil && strings.HasPrefix(made.Spec.VolumeName, workload.Provisioned) {
		sim.note("The class %s provisions a volume before its pod has a node. The forecast lets the pod use it anywhere, but the provisioner may tie it to one zone.", storagehelpers.GetPersistentVolumeClaimClass(made))
	}
}
