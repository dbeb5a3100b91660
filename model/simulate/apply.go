package simulate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// apply does what kubectl apply does, and runs hooks as Helm would.
func (sim *simulation) apply(manifests []admit.Manifest) error {
	isUpgrade := sim.isUpgrade(manifests)
	byTurn := map[turn][]admit.Manifest{}
	for _, m := range manifests {
		byTurn[turnOf(m, isUpgrade)] = append(byTurn[turnOf(m, isUpgrade)], m)
	}
	for now := range neverTurn {
		if now == laterTurn && byTurn[now] != nil {
			sim.followAutoscalers()
			sim.settle()
		}
		for _, m := range byTurn[now] {
			if err := sim.applyManifest(m); err != nil {
				return err
			}
			if now == preHookTurn || now == laterTurn {
				sim.runToEnd(sim.controllerOf(model.AsWorkload(m.Object)))
			}
			sim.reconcile() // Its pods join the queue before those of the next.
		}
	}
	if skipped := byTurn[neverTurn]; skipped != nil {
		names := model.Map(skipped, func(m admit.Manifest) string { return model.RefOf(m.Object).Ref() })
		sim.note("These hooks run at another time, and are left out: %s.", prose.List(names, 3))
	}
	return nil
}

// stored is the cluster's version of a manifest's object, or nil.
func (sim *simulation) stored(written model.Object) model.Object {
	key := model.ObjectKeyOf(written)
	return sim.Get(key.Kind, key.Namespace, key.Name)
}

func (sim *simulation) applyManifest(m admit.Manifest) (err error) {
	if m.Autoscaler != nil {
		sim.applyAutoscaler(m.Autoscaler)
	}
	if m.MakesPods || m.Custom.Kind != "" && sim.ownsPods(m.Custom.Kind) {
		detail := fmt.Sprintf("There is no sure answer, since whynode cannot simulate the controller of a %s.", m.Custom.Kind)
		sim.unsimulated = append(sim.unsimulated, model.Progress{Workload: model.Workload(m.Custom), Nodes: map[string]int{}, Undecided: true, Detail: detail})
	}
	if _, isRead := model.KindOf(m.Object); !isRead {
		return nil
	}
	w := model.AsWorkload(m.Object)
	if replicas := workload.ReplicaCount(m.Object); replicas > change.MostReplicas {
		return tooManyReplicas(w, replicas)
	}
	if model.SpecOf(m.Object) != nil {
		if w.Namespace != metav1.NamespaceDefault && sim.Get(model.Namespaces, "", w.Namespace) == nil && !sim.lacks(model.Namespaces) {
			sim.note("There is no namespace %s. The forecast assumes that it is made first.", w.Namespace)
		}
		if len(hookEvents(m.Object)) > 0 {
			err = sim.deleteEarlierHook(m.Object)
		}
	}
	switch pod, isPod := m.Object.(*v1.Pod); {
	case err != nil:
	case isPod:
		err = sim.applyPod(pod)
	default:
		err = sim.applyObject(m)
	}
	if refusal, is := errors.AsType[rejection](err); is { // The manifest is valid, and this cluster refuses it.
		sim.unsimulated = append(sim.unsimulated, model.Progress{Workload: w, Nodes: map[string]int{}, Rollout: model.NotSimulated, Refused: true, Detail: prose.Sentence(refusal.Error())})
	} else if err != nil {
		return fmt.Errorf("the API server would refuse %s: %w", w.Ref(), err)
	}
	return nil
}

// ownsPods reports whether some object of a custom kind owns pods in this cluster, or a workload that makes them.
func (sim *simulation) ownsPods(kind string) bool {
	isOfKind := func(owner metav1.OwnerReference) bool {
		return owner.Kind == kind && strings.Contains(owner.APIVersion, ".")
	}
	for _, owned := range []model.Kind{model.StatefulSets, model.Deployments, model.DaemonSets, model.Jobs} {
		if slices.ContainsFunc(sim.List(owned, ""), func(object model.Object) bool { return slices.ContainsFunc(object.GetOwnerReferences(), isOfKind) }) {
			return true
		}
	}
	for w, pods := range sim.podsByWorkload {
		if w.Kind == kind && slices.ContainsFunc(pods[0].OwnerReferences, isOfKind) {
			return true
		}
	}
	return false
}

// applyPod makes a pod again if it differs from the one that is there. The server would refuse that update, but the forecast still shows where the new one would go.
func (sim *simulation) applyPod(written *v1.Pod) error {
	w := model.AsWorkload(written)
	ctrl := sim.controllerOf(w)
	ctrl.named = true
	ctrl.applied = true
	existing := model.Find[*v1.Pod](sim, w.Namespace, w.Name)
	if existing != nil && canBecome(existing, written) {
		ctrl.isUnchanged = true
		sim.addTolerations(existing, written.Spec.Tolerations)
		return nil
	} else if existing != nil {
		tracked := sim.track(existing)
		sim.leave(tracked, model.LeavesByRollout, "made again from the manifest")
		sim.remove(tracked)
	}
	written = written.DeepCopy()
	written.OwnerReferences = nil
	ctrl.Object = written
	ctrl.wholeTemplate = &v1.PodTemplateSpec{ObjectMeta: written.ObjectMeta, Spec: written.Spec}
	ctrl.deleted = false
	ctrl.revision = model.RevisionOf(written)
	clear(ctrl.examples)
	sim.create(ctrl, ctrl.revision, podIdentity{name: w.Name})
	if apierrors.IsInvalid(ctrl.refusal) {
		return ctrl.refusal
	}
	if existing != nil && ctrl.refusal == nil {
		ctrl.notSimulated = true
		ctrl.refusal = rejection("a pod's spec cannot change in this way, so it would have to be deleted first")
	}
	return nil
}

// canBecome reports whether a manifest leaves alone all of a pod that bears on its place and cannot be updated.
func canBecome(existing, written *v1.Pod) bool {
	wanted, has := written.Spec.DeepCopy(), existing.Spec.DeepCopy()
	workload.UnmergeLabelKeys(has)
	for _, c := range slices.Concat(wanted.InitContainers, wanted.Containers) {
		if own := model.ContainerNamed(has, c.Name); own == nil || !equality.Semantic.DeepDerivative(c.Resources, own.Resources) {
			return false
		}
	}
	return equality.Semantic.DeepEqual(wanted.Affinity, has.Affinity) && equality.Semantic.DeepEqual(wanted.TopologySpreadConstraints, has.TopologySpreadConstraints) &&
		equality.Semantic.DeepDerivative(wanted.NodeSelector, has.NodeSelector) && (len(wanted.NodeSelector) > 0 || len(has.NodeSelector) == 0 || has.NodeName != "")
}

func (sim *simulation) addTolerations(existing *v1.Pod, tolerations []v1.Toleration) {
	edited := existing.DeepCopy()
	workload.Additions{Tolerations: tolerations}.AddTo(&edited.Spec)
	if len(edited.Spec.Tolerations) > len(existing.Spec.Tolerations) {
		sim.editPod(edited)
	}
}

func (sim *simulation) applyObject(m admit.Manifest) error {
	stored := sim.stored(m.Object)
	object, err := m.Type.Create(m.Object, admit.Policies{})
	if err != nil {
		return err
	}
	if stored == nil && sim.podsByWorkload[model.AsWorkload(object)] == nil {
		if err := admit.CheckObjectCount(sim, object); err != nil {
			return rejection(err.Error())
		}
	}
	wholeTemplate := model.TemplateOf(object).DeepCopy()
	model.Trim(object)
	if stored != nil {
		object.SetUID(stored.GetUID())
		object.SetCreationTimestamp(stored.GetCreationTimestamp())
	}
	if stored != nil && wholeTemplate == nil {
		object, err = afterUpdate(m, object, stored)
		if err != nil {
			return rejection("the API server would refuse the update: " + err.Error())
		}
	}
	switch object := object.(type) {
	case *v1.Node:
		if stored != nil { // An apply leaves the status alone.
			object.Status = stored.(*v1.Node).Status
			change.TaintByCondition(object, sim.now)
		}
		sim.changeNodes([]*v1.Node{object})
	case *v1.PersistentVolumeClaim:
		return sim.applyClaim(object, model.As[*v1.PersistentVolumeClaim](stored))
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
		if wholeTemplate == nil {
			return sim.Put(object)
		}
		ctrl := sim.controllerOf(model.AsWorkload(object))
		ctrl.wholeTemplate = wholeTemplate
		ctrl.refusesSidecars = optsOut(&wholeTemplate.ObjectMeta, &wholeTemplate.Spec)
		return sim.applyWorkload(m, object, stored)
	}
	return nil
}

// afterUpdate is what an apply makes of a stored object other than a workload. created is what the manifest would make by itself.
func afterUpdate(m admit.Manifest, created, stored model.Object) (model.Object, error) {
	switch stored.(type) {
	case *v1.Node, *v1.Namespace, *v1.PersistentVolume, *v1.PersistentVolumeClaim: // Much of these is another writer's, and stays.
		merged, err := m.Over(stored)
		if err != nil {
			return nil, err
		}
		model.TrimAgain(merged)
		return merged, validateUpdate(merged, stored)
	default:
		return created, validateUpdate(created, stored)
	}
}

// applyClaim makes a claim, or charges the quota for one that grows.
func (sim *simulation) applyClaim(claim, stored *v1.PersistentVolumeClaim) (err error) {
	switch {
	case stored == nil:
		err = sim.makeClaim(claim)
	case claim.Spec.Resources.Requests.Storage().Cmp(*stored.Spec.Resources.Requests.Storage()) > 0:
		grown := stored.DeepCopy()
		grown.Spec.Resources = claim.Spec.Resources
		sim.quotaUsageOf(claim.Namespace).Remove(stored)
		err = sim.chargeClaim(grown)
	}
	if err != nil {
		return rejection(err.Error())
	}
	return nil
}
