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
func (sim *simulation) delete(object model.Object, force bool) {
	switch object := object.(type) {
	case *v1.Pod:
		sim.deletePod(sim.track(object), force)
		return
	case *v1.Node:
		sim.deleteNode(sim.Cluster().Node(object.Name))
		return
	case *v1.Namespace:
		sim.emptyNamespace(object.Name)
	case *batchv1.CronJob:
		sim.deleteJobsOf(object)
	}
	if w := model.AsWorkload(object); model.TemplateOf(object) != nil && sim.makesPods(object) {
		sim.deleteWorkload(sim.controllerOf(w), "deleted with "+w.Ref())
	}
	sim.fail(sim.Remove(object))
}

func (sim *simulation) deletePod(tracked *trackedPod, force bool) {
	if model.IsStatic(tracked.pod) {
		sim.staying[tracked] = model.StayingPod{Detail: "it is a static pod, and deleting its mirror does not stop it"}
		return
	}
	if tracked.controller.Kind == "Pod" {
		tracked.controller.deleted = true
	}
	if tracked.active() { // Unlike an eviction or the loss of its node, this is no disruption to a Job.
		tracked.controller.deletions++
	}
	sim.leave(tracked, model.LeavesByDeletion, "deleted")
	if force {
		sim.remove(tracked)
	}
}

func (sim *simulation) emptyNamespace(name string) {
	known := sets.KeySet(sim.podsByWorkload).Union(sets.KeySet(sim.controllers))
	for _, w := range slices.SortedFunc(maps.Keys(known), model.Workload.Compare) {
		if w.Namespace == name {
			sim.deleteWorkload(sim.controllerOf(w), "its namespace is deleted")
		}
	}
}

func (sim *simulation) deleteWorkload(ctrl *controller, detail string) {
	ctrl.deleted, ctrl.Object, ctrl.Inferred = true, nil, false
	clear(ctrl.sizes)
	for _, tracked := range ctrl.activePods(anyPod) {
		sim.leave(tracked, model.LeavesByScaling, detail)
	}
}

func (sim *simulation) deleteJobsOf(cron *batchv1.CronJob) {
	for _, job := range sim.List(model.Jobs, cron.Namespace) {
		if model.AsWorkload(cron).Controls(job) {
			sim.delete(job, false)
		}
	}
}

// deleteNode takes its pods with it, as the pod garbage collector does.
func (sim *simulation) deleteNode(node *model.Node) {
	for _, pod := range node.Pods {
		tracked := sim.track(pod)
		if model.IsStatic(pod) { // It is a part of its node, and no loss.
			tracked.controller.deleted = true
		}
		sim.leave(tracked, model.LeavesByDeletion, "its node is deleted")
		sim.remove(tracked)
	}
	sim.fail(sim.Remove(node.Node))
	sim.reviewNodes([]string{node.Name}, "")
}
