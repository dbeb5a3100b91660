package simulate

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/workload"
)

// apply stores manifests. What pods depend on goes first, since their controllers would retry until it is there.
func (sim *simulation) apply(manifests []admit.Manifest) error {
	turn := func(m admit.Manifest) int {
		switch {
		case model.SpecOf(m.Object) != nil:
			return 2
		case m.Type == admit.VolumeClaim, m.Type == admit.Node: // These count against quotas, a node through its DaemonSet pods, so the quotas must be there first.
			return 1
		default:
			return 0
		}
	}
	for _, m := range slices.SortedStableFunc(slices.Values(manifests), func(a, b admit.Manifest) int { return turn(a) - turn(b) }) {
		kind, read := model.KindOf(m.Object)
		if m.Kind == "HorizontalPodAutoscaler" {
			sim.note("A HorizontalPodAutoscaler is not played: the replicas are those that the workload states.")
		}
		if w := m.CustomWorkload; w != (model.Workload{}) && !m.MakesPods {
			sim.note("whynode does not know what a %s does. If %s makes pods, they are left out.", w.Kind, w.Name)
		} else if m.MakesPods {
			detail := fmt.Sprintf("There is no sure answer, since whynode cannot simulate the controller of a %s.", w.Kind)
			sim.unsimulated = append(sim.unsimulated, model.Progress{Workload: w, Nodes: map[string]int{}, Undecided: true, Detail: detail})
		}
		if !read {
			continue
		}
		w := model.RefOf(m.Object)
		if replicas := ptr.Deref(workload.Replicas(m.Object), 0); replicas > change.MostReplicas {
			return fmt.Errorf("%s has %s replicas, and whynode's limit is %s", w.Ref(), model.Number(int(replicas)), model.Number(change.MostReplicas))
		}
		if w.Namespace != "" && sim.Get(model.Namespaces, "", w.Namespace) == nil && !sim.lacks(model.Namespaces) && model.SpecOf(m.Object) != nil && w.Namespace != metav1.NamespaceDefault {
			sim.note("There is no namespace %s. The forecast assumes that it is made first.", w.Namespace)
		}
		var err error
		if pod, is := m.Object.(*v1.Pod); is {
			err = sim.applyPod(pod)
		} else {
			err = sim.applyObject(m, sim.Get(kind, w.Namespace, w.Name))
		}
		if err != nil {
			return fmt.Errorf("the API server would refuse %s: %w", w.Ref(), err)
		}
		sim.reconcile() // Its pods join the queue before those of the next.
	}
	return nil
}

func (sim *simulation) applyPod(written *v1.Pod) error {
	w := model.RefOf(written)
	if existing := model.Find[*v1.Pod](sim, w.Namespace, w.Name); existing != nil {
		sim.note("The pod %s exists, and its update is not played. The forecast deletes it and makes it again.", w)
		m := sim.track(existing)
		sim.leave(m, model.LeavesByRollout, "made again from the manifest")
		sim.remove(m)
	}
	written = written.DeepCopy()
	written.OwnerReferences = nil
	ctrl := sim.controllerOf(w)
	ctrl.Object = written
	ctrl.named = true
	ctrl.applied = true
	ctrl.deleted = false
	ctrl.revision = model.RevisionOf(written)
	clear(ctrl.examples)
	sim.create(ctrl, ctrl.revision, podIdentity{name: w.Name})
	if apierrors.IsInvalid(ctrl.refusal) {
		return ctrl.refusal
	}
	return nil
}

// applyObject takes the stored one, or nil. The manifest replaces all of its spec, but for replicas that it leaves out.
func (sim *simulation) applyObject(m admit.Manifest, stored model.Object) error {
	written := m.Object.DeepCopyObject().(model.Object)
	if stored != nil {
		keepReplicas(written, stored)
	}
	object, err := m.Type.Create(written, admit.Policies{})
	if err != nil {
		return err
	}
	model.Trim(object)
	if stored != nil {
		object.SetUID(stored.GetUID())
		object.SetCreationTimestamp(stored.GetCreationTimestamp())
	}
	switch object := object.(type) {
	case *v1.Node:
		sim.changeNodes([]*v1.Node{object})
	case *v1.PersistentVolumeClaim:
		if stored == nil {
			sim.makeClaim(object)
		}
	case *unstructured.Unstructured:
		if stored != nil { // An apply leaves the status alone.
			object.Object["status"] = stored.(*unstructured.Unstructured).Object["status"]
		}
		return sim.Put(object)
	case *v1.PersistentVolume:
		object.Status.Phase = v1.VolumeAvailable
		if stored == nil {
			return sim.Put(object)
		}
	default:
		if template := model.TemplateOf(m.Object); template != nil {
			sim.controllerOf(model.RefOf(object)).refusesSidecars = optsOut(&template.ObjectMeta, &template.Spec)
			return sim.applyWorkload(object, stored)
		}
		return sim.Put(object)
	}
	return nil
}

func keepReplicas(written, stored model.Object) {
	switch written := written.(type) {
	case *appsv1.Deployment:
		written.Spec.Replicas = cmp.Or(written.Spec.Replicas, workload.Replicas(stored))
	case *appsv1.StatefulSet:
		written.Spec.Replicas = cmp.Or(written.Spec.Replicas, workload.Replicas(stored))
	}
}

func (sim *simulation) applyWorkload(object, stored model.Object) error {
	ctrl := sim.controllerOf(model.RefOf(object))
	if was, is := workload.Selector(stored), workload.Selector(object); was != nil && !equality.Semantic.DeepEqual(was, is) {
		return fmt.Errorf("spec.selector cannot change, and it is %s in the cluster", metav1.FormatLabelSelector(was))
	}
	exists := stored != nil || len(ctrl.pods) > 0
	ctrl.applied, ctrl.named, ctrl.Inferred = true, true, false
	switch object := object.(type) {
	case *batchv1.Job:
		if exists {
			old, _ := stored.(*batchv1.Job)
			ctrl.notSimulated = true
			if old != nil && !ptr.Deref(old.Spec.Suspend, false) && !equality.Semantic.DeepEqual(old.Spec.Template.Spec, object.Spec.Template.Spec) {
				ctrl.refusal = rejection("a Job's template cannot change, so it would have to be deleted first")
			}
			return nil
		}
	case *appsv1.StatefulSet:
		if err := validateUpdate(object, stored); err != nil {
			return err
		}
	case *batchv1.CronJob:
		sim.note("For the CronJob %s, the forecast places the pods of one run.", object.Name)
	}
	sim.replace(object)
	ctrl.notSimulated = ctrl.rolled && !ctrl.RollsOut()
	return nil
}

// validateUpdate passes anything over a stored object that is nil, or is not valid itself, as one from a file written by hand may be.
func validateUpdate(object, stored model.Object) error {
	t := admit.TypeOf(object)
	if stored != nil && t.CheckUpdate(stored, stored) == nil {
		return t.CheckUpdate(object, stored)
	}
	return nil
}
