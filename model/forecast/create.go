package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// identity is what a controller settles about a new pod. A StatefulSet gives the name, and a DaemonSet the node.
type identity struct{ name, node string }

// create makes a pod of an edition. It reports false if it cannot.
func (p *play) create(g *group, edition string, id identity) bool {
	if p.made++; p.made > mostPods {
		p.fail(fmt.Errorf("it would make over %s pods, which is whynode's limit", model.Number(mostPods)))
	}
	sample := g.samples[edition]
	if sample == nil && edition == g.edition {
		sample = p.sampleOf(g)
	}
	if sample == nil || p.err != nil {
		return false
	}
	name := cmp.Or(id.name, fmt.Sprintf("%s-new-%d", g.Name, g.serial+1))
	for id.name == "" && p.Get(model.Pods, g.Namespace, name) != nil {
		name += "x"
	}
	pod := workload.Sibling(sample, name, types.UID(fmt.Sprintf("%s%s/%s/%d", model.ImaginedUID, g.Kind, g.Workload, g.serial)), edition)
	// The order of creation decides that of the queue.
	pod.CreationTimestamp = metav1.NewTime(p.now.Add(time.Duration(p.made)))
	if template := model.SpecOf(g.Object); template != nil && !g.Guessed && edition == g.edition {
		pod.Spec.NodeName, pod.Spec.SchedulingGates = template.NodeName, template.SchedulingGates
	}
	if id.node != "" {
		pod.Spec.Affinity = daemonutil.ReplaceDaemonSetPodNodeNameNodeAffinity(pod.Spec.Affinity, id.node)
	}
	if g.refusal = p.checkAssigned(pod); g.refusal == nil {
		g.refusal = p.ledgerOf(g.Namespace).Charge(pod)
	}
	if g.refusal != nil {
		return false
	}
	if set, is := g.Object.(*appsv1.StatefulSet); is {
		p.giveIdentity(g, set, pod, sample)
	}
	p.fail(workload.GiveOwnClaims(p, pod, sample))
	p.noteGuess(g)

	m := &member{pod: pod, group: g}
	g.serial++
	g.fillVacancy(m, id)
	p.tracked[pod.UID], g.members, p.dirty[g] = m, append(g.members, m), true
	if p.moves++; pod.Spec.NodeName == "" {
		p.queue = append(p.queue, m)
	} else {
		pod.Status.Phase = v1.PodRunning
		p.store(m)
		p.placed(m)
	}
	return true
}

func (g *group) fillVacancy(m *member, id identity) {
	i := slices.IndexFunc(g.vacancies, func(d *departure) bool {
		return (id.name == "" || id.name == d.Pod.Name) && (id.node == "" || id.node == targetOf(d.Pod))
	})
	if i >= 0 {
		m.replaces, m.since, g.vacancies[i].successor = g.vacancies[i], g.vacancies[i].After, m
		g.vacancies = slices.Delete(g.vacancies, i, i+1)
	}
}

// retemplate starts a new edition. Containers that the pods have and the old template lacks are a webhook's, and are taken to come again.
func (p *play) retemplate(g *group, old *v1.PodSpec) {
	if sample := g.samples[g.edition]; sample != nil && old != nil {
		written := slices.Concat(old.InitContainers, old.Containers, model.SpecOf(g.Object).InitContainers, model.SpecOf(g.Object).Containers)
		extra := func(containers []v1.Container) []v1.Container {
			return slices.DeleteFunc(slices.Clone(containers), func(c v1.Container) bool {
				return slices.ContainsFunc(written, func(own v1.Container) bool { return own.Name == c.Name })
			})
		}
		g.injected = v1.PodSpec{InitContainers: extra(sample.Spec.InitContainers), Containers: extra(sample.Spec.Containers)}
	}
	g.rolled = len(g.members) > 0
	for _, edition := range slices.Backward(slices.Clone(g.editions)) {
		if g.Kind == "Deployment" && g.sizes[edition] > 0 && equality.Semantic.DeepEqual(g.templates[edition], model.TemplateOf(g.Object)) {
			g.adopt(edition) // The rollout goes back to a ReplicaSet that is there.
			return
		}
	}
	g.adopt(fmt.Sprint("next", len(g.editions)+1))
}

func (p *play) noteGuess(g *group) {
	if g.Object == nil {
		p.note("whynode does not know the controller of a %s, and takes it to replace its pods as a ReplicaSet would.", g.Kind)
	} else if caveat := g.Caveat(&p.Cluster().Readings); caveat != "" {
		p.note("%s", caveat)
	}
}
