package simulate

import (
	"cmp"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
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
}

func (m *trackedPod) active() bool { return m.pod.DeletionTimestamp == nil && !m.gone }
func (m *trackedPod) ready() bool  { return !m.gone && model.StageOf(m.pod) == model.Running }

func podsOf(members []*trackedPod) []*v1.Pod {
	return model.Map(members, func(m *trackedPod) *v1.Pod { return m.pod })
}

// controller is a workload, with what its controller keeps in mind.
type controller struct {
	workload.Owner
	// pods has the terminating pods too.
	pods []*trackedPod
	// revision is that of the current template. samples has a pod of each revision to make more like, and revisions their order, oldest first.
	revision  string
	revisions []string
	examples  map[string]*v1.Pod
	// templates has those of the revisions that a Deployment could go back to.
	templates map[string]*v1.PodTemplateSpec
	// injected gives a new template what admission was seen to give the pods of the one before. It may be nil.
	injected func(*v1.PodSpec)
	// size is the number of pods wanted where no object says, and sizes that of each of a Deployment's ReplicaSets.
	size  int
	sizes map[string]int
	// scaledFrom is the replicas that a Deployment's sizes were made for.
	scaledFrom int
	// review has the nodes that a DaemonSet has to look at again, and hosts those that one that was only guessed at is known to want.
	review, hosts sets.Set[string]
	vacancies     []*departure
	// named is by a change, and applied by a manifest. rolled means that its template has changed, and unplayed that its pods stay as they are all the same.
	named, applied, rolled, notSimulated, deleted bool
	// halted is a clause on why it makes no more pods, and refusal what the API server said to the last one.
	halted  string
	refusal error
	// serial counts its new pods, failures those that were made to leave, and deletions those of them that were only deleted.
	serial, failures, deletions int
	explained                   bool
}

func (p *simulation) track(pod *v1.Pod) *trackedPod {
	p.controllerOf(model.WorkloadOf(pod))
	return p.tracked[pod.UID]
}

func (p *simulation) controllerOf(w model.Workload) *controller {
	if g := p.controllers[w]; g != nil {
		return g
	}
	g := &controller{Owner: workload.Owner{Workload: w}, examples: map[string]*v1.Pod{}, templates: map[string]*v1.PodTemplateSpec{},
		sizes: map[string]int{}, review: sets.New[string](), hosts: sets.New[string]()}
	p.controllers[w] = g
	pods := slices.SortedFunc(slices.Values(p.podsByWorkload[w]), model.ByAge)
	for _, pod := range pods {
		m := &trackedPod{pod: pod, controller: g, revision: model.RevisionOf(pod), real: true, stored: true}
		p.tracked[pod.UID], g.pods = m, append(g.pods, m)
		revision := model.RevisionOf(pod)
		g.setRevision(revision)
		g.examples[revision] = pod
		g.hosts.Insert(targetOf(pod))
		if m.active() {
			g.size++
			g.sizes[revision]++
		}
	}
	if len(pods) > 0 {
		g.Owner = *workload.OwnerOf(p, pods[len(pods)-1])
	} else if kind, known := model.KindNamed(w.Kind); known {
		g.Object = p.Get(kind, w.Namespace, w.Name)
	}
	switch object := g.Object.(type) {
	case *appsv1.Deployment:
		p.readReplicaSets(g)
	case *appsv1.StatefulSet:
		g.setRevision(cmp.Or(object.Status.UpdateRevision, g.revision))
	}
	if g.Inferred {
		g.AssumeReplicas(g.size)
	}
	g.scaledFrom = g.replicas()
	return g
}

// setRevision makes a revision the current one.
func (g *controller) setRevision(revision string) {
	g.revision, g.revisions = revision, append(slices.DeleteFunc(g.revisions, func(e string) bool { return e == revision }), revision)
}

func (g *controller) replicas() int {
	if g.deleted {
		return 0
	}
	return int(ptr.Deref(workload.Replicas(g.Object), int32(g.size)))
}

func (g *controller) isCurrent(m *trackedPod) bool {
	return !g.RollsOut() || model.RevisionOf(m.pod) == g.revision
}

// activePods lists the members that are not terminating, and pass a test.
func (g *controller) activePods(wanted func(*trackedPod) bool) (found []*trackedPod) {
	for _, m := range g.pods {
		if m.active() && wanted(m) {
			found = append(found, m)
		}
	}
	return found
}

func anyPod(*trackedPod) bool { return true }

// update edits a shallow copy of a pod, and has its controller look.
func (p *simulation) update(m *trackedPod, edit func(*v1.Pod)) {
	pod := *m.pod
	edit(&pod)
	m.pod, p.dirty[m.controller] = &pod, true
	if m.stored {
		p.fail(p.Put(m.pod))
	}
}

func (p *simulation) store(m *trackedPod) {
	if !m.stored && !m.gone {
		m.stored = true
		p.fail(p.Put(m.pod))
	}
}
