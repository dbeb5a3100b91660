package simulate

import (
	"maps"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// delete takes with an object what the garbage collector would.
func (p *simulation) delete(object model.Object, force bool) {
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
	if w := model.RefOf(object); model.TemplateOf(object) != nil && p.makesPods(object) {
		p.deleteWorkload(p.controllerOf(w), "deleted with "+w.Ref())
	}
	p.fail(p.Remove(object))
}

func (p *simulation) deletePod(m *trackedPod, force bool) {
	if model.IsStatic(m.pod) {
		p.staying[m] = model.StayingPod{Detail: "it is a static pod, and deleting its mirror does not stop it"}
		return
	}
	if m.controller.Kind == "Pod" {
		m.controller.deleted = true
	}
	p.leave(m, model.LeavesByDeletion, "deleted")
	if force {
		p.remove(m)
	}
}

func (p *simulation) emptyNamespace(name string) {
	known := sets.KeySet(p.podsByWorkload).Union(sets.KeySet(p.controllers))
	for _, w := range slices.SortedFunc(maps.Keys(known), model.Workload.Compare) {
		if w.Namespace == name {
			p.deleteWorkload(p.controllerOf(w), "its namespace is deleted")
		}
	}
}

func (p *simulation) deleteWorkload(g *controller, detail string) {
	g.deleted, g.Object, g.Inferred = true, nil, false
	clear(g.sizes)
	for _, m := range g.activePods(anyPod) {
		p.leave(m, model.LeavesByScaling, detail)
	}
}

func (p *simulation) deleteJobsOf(cron *batchv1.CronJob) {
	for _, job := range p.List(model.Jobs, cron.Namespace) {
		if model.RefOf(cron).Controls(job) {
			p.delete(job, false)
		}
	}
}

// deleteNode takes its pods with it, as the pod garbage collector does.
func (p *simulation) deleteNode(node *model.Node) {
	for _, pod := range node.Pods {
		m := p.track(pod)
		p.leave(m, model.LeavesByDeletion, "its node is deleted")
		p.remove(m)
	}
	p.fail(p.Remove(node.Node))
	p.reviewNodes([]string{node.Name}, "")
}
