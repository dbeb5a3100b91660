package simulate

import (
	"cmp"
	"fmt"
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
func (p *simulation) create(g *controller, revision string, id podIdentity) bool {
	p.made++
	if p.made > maxPods {
		p.fail(LimitError{fmt.Errorf("it would make over %s pods, which is whynode's limit", model.Number(maxPods))})
	}
	sample := g.examples[revision]
	if sample == nil && revision == g.revision {
		sample = p.admitTemplate(g)
	}
	if sample == nil || p.err != nil {
		return false
	}
	name := cmp.Or(id.name, fmt.Sprintf("%s-new-%d", g.Name, g.serial+1))
	for id.name == "" && p.Get(model.Pods, g.Namespace, name) != nil {
		name += "x"
	}
	pod := workload.NewPodLike(sample, name, types.UID(fmt.Sprintf("%s%s/%s/%d", model.SimulatedUID, g.Kind, g.Workload, g.serial)), revision)
	// The order of creation decides that of the queue.
	pod.CreationTimestamp = metav1.NewTime(p.now.Add(time.Duration(p.made)))
	if template := model.SpecOf(g.Object); template != nil && !g.Inferred && revision == g.revision {
		pod.Spec.NodeName, pod.Spec.SchedulingGates = template.NodeName, template.SchedulingGates
	}
	if id.node != "" {
		pod.Spec.Affinity = daemonutil.ReplaceDaemonSetPodNodeNameNodeAffinity(pod.Spec.Affinity, id.node)
	}
	g.refusal = p.checkAssigned(pod)
	if g.refusal == nil {
		g.refusal = p.quotaUsageOf(g.Namespace).Add(pod)
	}
	if g.refusal != nil {
		return false
	}
	if set, is := g.Object.(*appsv1.StatefulSet); is {
		p.giveIdentity(g, set, pod, sample)
	}
	p.fail(workload.GiveOwnClaims(p, pod, p.podsByWorkload[g.Workload]))
	p.noteGuess(g)

	m := &trackedPod{pod: pod, controller: g, revision: revision}
	g.serial++
	g.fillVacancy(m, id)
	p.tracked[pod.UID], g.pods, p.dirty[g] = m, append(g.pods, m), true
	p.moves++
	if pod.Spec.NodeName == "" {
		p.queue = append(p.queue, m)
	} else {
		pod.Status.Phase = v1.PodRunning
		p.store(m)
		p.placed(m)
	}
	return true
}

func (g *controller) fillVacancy(m *trackedPod, id podIdentity) {
	i := slices.IndexFunc(g.vacancies, func(d *departure) bool {
		return (id.name == "" || id.name == d.Pod.Name) && (id.node == "" || id.node == targetOf(d.Pod))
	})
	if i >= 0 {
		m.replaces, m.since, g.vacancies[i].successor = g.vacancies[i], g.vacancies[i].After, m
		g.vacancies = slices.Delete(g.vacancies, i, i+1)
	}
}

func (p *simulation) noteGuess(g *controller) {
	if g.Object == nil {
		p.note("whynode does not know the controller of a %s, and takes it to replace its pods as a ReplicaSet would.", g.Kind)
	} else if caveat := g.Caveat(p.Cluster().Access); caveat != "" {
		p.note("%s", caveat)
	}
}

func (p *simulation) makeClaim(claim *v1.PersistentVolumeClaim) {
	p.fail(workload.MakeClaim(p, claim))
	if p.quotaUsageOf(claim.Namespace).HasQuota() {
		p.note("The quotas of %s are kept for pods only. One on storage may refuse a new claim.", claim.Namespace)
	}
	if made := model.Find[*v1.PersistentVolumeClaim](p, claim.Namespace, claim.Name); made != nil && strings.HasPrefix(made.Spec.VolumeName, workload.Provisioned) {
		p.note("The class %s provisions a volume before its pod has a node. The forecast lets the pod use it anywhere, but the provisioner may tie it to one zone.", storagehelpers.GetPersistentVolumeClaimClass(made))
	}
}
