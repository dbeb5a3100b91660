package forecast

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

// member follows a pod from one version of it to the next.
type member struct {
	pod   *v1.Pod
	group *group
	// real is a pod that was there before the first change. stored means that the bench has it: a new one is put there only when it has to be.
	real, stored, gone bool
	replaces           *departure
	// since is when, after the change, the pod was made.
	since    time.Duration
	prospect model.Prospect
}

func (m *member) active() bool { return m.pod.DeletionTimestamp == nil && !m.gone }
func (m *member) ready() bool  { return !m.gone && model.StageOf(m.pod) == model.Running }

func podsOf(members []*member) []*v1.Pod {
	return model.Map(members, func(m *member) *v1.Pod { return m.pod })
}

// group is a workload, with what its controller keeps in mind.
type group struct {
	workload.Owner
	// members has the terminating pods too.
	members []*member
	// edition is that of the current template. samples has a pod of each edition to make more like, and editions their order, oldest first.
	edition  string
	editions []string
	samples  map[string]*v1.Pod
	// templates has those of the editions that a Deployment could go back to.
	templates map[string]*v1.PodTemplateSpec
	// injected are the containers that a webhook gave the pods of an earlier edition.
	injected v1.PodSpec
	// size is the number of pods wanted where no object says, and sizes that of each of a Deployment's ReplicaSets.
	size  int
	sizes map[string]int
	// scaledFrom is the replicas that a Deployment's sizes were made for.
	scaledFrom int
	// review has the nodes that a DaemonSet has to look at again, and hosts those that one that was only guessed at is known to want.
	review, hosts sets.Set[string]
	vacancies     []*departure
	// named is by a change, and applied by a manifest. rolled means that its template has changed, and unplayed that its pods stay as they are all the same.
	named, applied, rolled, unplayed, deleted bool
	// halted is a clause on why it makes no more pods, and refusal what the API server said to the last one.
	halted  string
	refusal error
	// serial counts its new pods, failures those that were made to leave, and deletions those of them that were only deleted.
	serial, failures, deletions int
	explained                   bool
}

func (p *play) track(pod *v1.Pod) *member {
	p.groupOf(model.WorkloadOf(pod))
	return p.tracked[pod.UID]
}

func (p *play) groupOf(w model.Workload) *group {
	if g := p.groups[w]; g != nil {
		return g
	}
	g := &group{Owner: workload.Owner{Workload: w}, samples: map[string]*v1.Pod{}, templates: map[string]*v1.PodTemplateSpec{},
		sizes: map[string]int{}, review: sets.New[string](), hosts: sets.New[string]()}
	p.groups[w] = g
	pods := slices.SortedFunc(slices.Values(p.members[w]), model.ByAge)
	for _, pod := range pods {
		m := &member{pod: pod, group: g, real: true, stored: true}
		p.tracked[pod.UID], g.members = m, append(g.members, m)
		edition := model.EditionOf(pod)
		g.adopt(edition)
		g.samples[edition] = pod
		if g.hosts.Insert(targetOf(pod)); m.active() {
			g.size++
			g.sizes[edition]++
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
		g.adopt(cmp.Or(object.Status.UpdateRevision, g.edition))
	}
	g.scaledFrom = g.replicas()
	return g
}

// adopt makes an edition the current one.
func (g *group) adopt(edition string) {
	g.edition, g.editions = edition, append(slices.DeleteFunc(g.editions, func(e string) bool { return e == edition }), edition)
}

func (g *group) replicas() int {
	if g.deleted {
		return 0
	}
	return int(ptr.Deref(workload.Replicas(g.Object), int32(g.size)))
}

func (g *group) isCurrent(m *member) bool {
	return !g.RollsOut() || model.EditionOf(m.pod) == g.edition
}

// those lists the members that are not terminating, and pass a test.
func (g *group) those(wanted func(*member) bool) (found []*member) {
	for _, m := range g.members {
		if m.active() && wanted(m) {
			found = append(found, m)
		}
	}
	return found
}

func anyMember(*member) bool { return true }

// update edits a shallow copy of a pod, and has its controller look.
func (p *play) update(m *member, edit func(*v1.Pod)) {
	pod := *m.pod
	edit(&pod)
	if m.pod, p.dirty[m.group] = &pod, true; m.stored {
		p.fail(p.Put(m.pod))
	}
}

func (p *play) store(m *member) {
	if !m.stored && !m.gone {
		m.stored = true
		p.fail(p.Put(m.pod))
	}
}
