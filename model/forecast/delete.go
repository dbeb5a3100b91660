package forecast

import (
	"maps"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// delete takes with an object what the garbage collector would.
func (p *play) delete(object model.Object, force bool) {
	switch object := object.(type) {
	case *v1.Pod:
		p.deletePod(p.track(object), force)
		return
	case *v1.Node:
		p.deleteNode(p.Cluster().Node(object.Name))
		return
	case *v1.Namespace:
		p.emptyNamespace(object.Name)
	case *batchv1.CronJob:
		p.deleteJobsOf(object)
	}
	if w := model.Identify(object); model.TemplateOf(object) != nil && p.makesPods(object) {
		p.deleteGroup(p.groupOf(w), "deleted with "+w.Ref())
	}
	p.fail(p.Remove(object))
}

func (p *play) deletePod(m *member, force bool) {
	if model.IsStatic(m.pod) {
		p.holdouts[m] = model.Holdout{Detail: "it is a static pod, and deleting its mirror does not stop it"}
		return
	}
	if m.group.Kind == "Pod" {
		m.group.deleted = true
	}
	p.leave(m, model.ExitDeletion, "deleted")
	if force {
		p.remove(m)
	}
}

func (p *play) emptyNamespace(name string) {
	known := sets.KeySet(p.members).Union(sets.KeySet(p.groups))
	for _, w := range slices.SortedFunc(maps.Keys(known), model.Workload.Compare) {
		if w.Namespace == name {
			p.deleteGroup(p.groupOf(w), "its namespace is deleted")
		}
	}
}

func (p *play) deleteGroup(g *group, detail string) {
	g.deleted, g.Object, g.Guessed = true, nil, false
	clear(g.sizes)
	for _, m := range g.those(anyMember) {
		p.leave(m, model.ExitScaling, detail)
	}
}

func (p *play) deleteJobsOf(cron *batchv1.CronJob) {
	for _, job := range p.List(model.Jobs, cron.Namespace) {
		if model.Identify(cron).Controls(job) {
			p.delete(job, false)
		}
	}
}

// deleteNode takes its pods with it, as the pod garbage collector does.
func (p *play) deleteNode(node *model.Node) {
	for _, pod := range node.Pods {
		m := p.track(pod)
		p.leave(m, model.ExitDeletion, "its node is deleted")
		p.remove(m)
	}
	p.fail(p.Remove(node.Node))
	p.reviewNodes([]string{node.Name}, "")
}
