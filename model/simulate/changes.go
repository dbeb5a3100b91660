package simulate

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

func (sim *simulation) applyChange(c change.Change) error {
	if c.Creates && sim.stored(c.Manifests[0].Object) != nil {
		return c.ExistsAlready()
	} else if c.Verb == change.Apply {
		return sim.apply(c.Manifests)
	}
	kind, known := model.KindOf(c.Target.Type.New())
	if !known {
		return fmt.Errorf("whynode does not read objects of the kind %s", c.Target.Type.Kind)
	}
	targets, err := sim.targetsOf(c, kind)
	if err != nil && sim.lacks(kind) {
		return fmt.Errorf("%w. But %s", err, sim.access.Problem(kind))
	} else if err != nil {
		return err
	}
	switch c.Verb {
	case change.AddNode:
		names := sim.addNodes(c, targets[0].(*v1.Node))
		sim.note("%s: like %s, with its DaemonSet pods and volume limits, but without its images, DRA devices or local volumes.", prose.List(names, 3), targets[0].GetName())
	case change.Upgrade:
		return sim.upgrade(c, model.Map(targets, model.Object.GetName))
	case change.Delete:
		for _, target := range targets {
			sim.delete(target, c.Force)
		}
	default:
		return sim.edit(c, targets)
	}
	return nil
}

// targetsOf looks names up directly where it can, since listing all pods is slow.
func (sim *simulation) targetsOf(c change.Change, kind model.Kind) ([]model.Object, error) {
	named := model.Map(c.Target.Names, func(name string) model.Object { return sim.Get(kind, c.Target.Namespace, name) })
	if len(named) > 0 && !slices.Contains(named, nil) {
		return named, nil
	}
	return c.Target.Among(sim.candidates(kind))
}

// candidates lists the objects of a kind, with a guess at each workload of which only the pods could be read.
func (sim *simulation) candidates(kind model.Kind) []model.Object {
	objects, name := sim.List(kind, ""), kind.Type().Kind
	if model.TemplateOf(kind.New()) == nil {
		return objects
	}
	for _, w := range slices.SortedFunc(maps.Keys(sim.podsByWorkload), model.Workload.Compare) {
		if w.Kind == name && sim.Get(kind, w.Namespace, w.Name) == nil && sim.controllerOf(w).Object != nil && !sim.controllerOf(w).deleted {
			objects = append(objects, sim.controllerOf(w).Object)
		}
	}
	return objects
}

func (sim *simulation) edit(c change.Change, targets []model.Object) error {
	var nodes []*v1.Node
	for _, target := range targets {
		edited, err := c.Edit(target.DeepCopyObject().(model.Object), sim.now)
		if errors.Is(err, jsonpatch.ErrMissing) {
			return fmt.Errorf("%w (whynode holds no env, args, probes or mounts, so a JSON patch cannot point into those)", err)
		} else if err != nil {
			return err
		}
		if c.Verb == change.Patch {
			edited = trimmed(edited, target, c.Phrase)
		}
		if c.Verb == change.Patch && !c.Recreate { // Only a patch can make an object invalid.
			err = validateUpdate(edited, target)
		}
		if err != nil {
			return err
		}
		if node, is := edited.(*v1.Node); is {
			nodes = append(nodes, node)
		} else if claim, is := edited.(*v1.PersistentVolumeClaim); is && c.Recreate {
			if err := sim.recreateClaim(claim, target.(*v1.PersistentVolumeClaim)); err != nil {
				return err
			}
		} else if c.Recreate {
			sim.recreate(edited)
		} else {
			sim.replace(edited)
		}
	}
	before := sim.Nodes()
	if nodes != nil {
		sim.changeNodes(nodes)
	}
	for _, node := range nodes {
		if c.Verb == change.Drain {
			sim.drain(sim.Cluster().Node(node.Name), c.Force)
		} else if c.Verb == change.Fail && before.Node(node.Name).Readiness() == model.NotReady {
			sim.loseAgain(sim.Cluster().Node(node.Name))
		}
	}
	return nil
}

// erasesInTemplate is true of a patch that may take away what whynode has dropped, and so cannot see go.
var erasesInTemplate = regexp.MustCompile(`template.*(null|\$patch|\$retainKeys)`)

// bearsOnPodSecurity is true of a patch to the fields that Pod Security reads.
var bearsOnPodSecurity = regexp.MustCompile(`securityContext|host(Network|PID|IPC|Path|Port)|volumes`)

// trimmed drops what a patch has put into the fields that the stored object lacks, where it would be a fragment. The template still counts as changed.
func trimmed(patched, stored model.Object, phrase string) model.Object {
	before := stored.DeepCopyObject().(model.Object)
	admit.Default(before) // Some defaults are among what is dropped.
	admit.Default(patched)
	if template := model.TemplateOf(patched); template != nil && (!equality.Semantic.DeepEqual(template, model.TemplateOf(before)) || erasesInTemplate.MatchString(phrase)) {
		template.Annotations = map[string]string{"before": fmt.Sprint(model.TemplateOf(stored).Annotations), "patch": phrase}
	}
	if bearsOnPodSecurity.MatchString(phrase) {
		annotations := maps.Clone(patched.GetAnnotations())
		delete(annotations, trim.PodSecurityAnnotation) // It may no longer hold.
		patched.SetAnnotations(annotations)
	}
	model.TrimAgain(patched)
	return patched
}

// editPod lets a pod go from its controller if the selector no longer holds it.
func (sim *simulation) editPod(edited *v1.Pod) {
	tracked := sim.track(model.Find[*v1.Pod](sim, edited.Namespace, edited.Name))
	edited.Generation = max(2, tracked.pod.Generation+1) // It is no longer like its siblings.
	if selector := workload.Selector(tracked.controller.Object); workload.Selects(selector, tracked.pod.Labels) && !workload.Selects(selector, edited.Labels) {
		ctrl := tracked.controller
		ctrl.pods = slices.DeleteFunc(ctrl.pods, func(other *trackedPod) bool { return other == tracked })
		sim.dirty[ctrl] = true
		edited.OwnerReferences = nil
		tracked.controller = sim.controllerOf(model.AsWorkload(edited))
		tracked.controller.pods = append(tracked.controller.pods, tracked)
	}
	sim.record(podEvent{pod: tracked.pod, isGone: true})
	sim.record(podEvent{pod: edited})
	sim.noteRelabelled(edited)
	sim.update(tracked, func(pod *v1.Pod) { *pod = *edited })
}

// recreate deletes a pod or a Job, and makes it again as edited.
func (sim *simulation) recreate(edited model.Object) {
	const detail = "deleted, to be made again"
	switch edited := edited.(type) {
	case *v1.Pod:
		tracked := sim.track(model.Find[*v1.Pod](sim, edited.Namespace, edited.Name))
		ctrl := tracked.controller
		sim.leave(tracked, model.LeavesByRollout, detail)
		sim.remove(tracked)
		if ctrl.Kind == "Pod" {
			ctrl.Object = edited
		}
		ctrl.named = true
		ctrl.examples[tracked.revision], ctrl.refusal = sim.admitAgain(edited, tracked.pod)
		if ctrl.refusal == nil {
			sim.create(ctrl, tracked.revision, podIdentity{name: edited.Name})
		}
	case *batchv1.Job:
		ctrl := sim.controllerOf(model.AsWorkload(edited))
		for _, tracked := range ctrl.activePods(anyPod) {
			sim.leave(tracked, model.LeavesByRollout, detail)
		}
		edited.Status = batchv1.JobStatus{}
		ctrl.failures = 0
		ctrl.deletions = 0
		sim.replace(edited)
		ctrl.rolled = false
	}
}

// admitAgain has the API server's rules make an edited copy of a pod. A pod from a file written by hand may not be valid itself, and then anything passes.
func (sim *simulation) admitAgain(edited, stored *v1.Pod) (*v1.Pod, error) {
	admitted, err := admit.Pod.Create(edited, sim.policiesFor(edited))
	if err == nil {
		model.Trim(admitted)
		return admitted.(*v1.Pod), nil
	}
	original := stored.DeepCopy()
	workload.UnmergeLabelKeys(&original.Spec)
	if _, own := admit.Pod.Create(original, sim.policiesFor(original)); apierrors.IsInvalid(own) || own != nil && sim.lacks(model.PriorityClasses) {
		return edited, nil
	}
	return nil, err
}

// replace stores an object other than a node, and tells its controller.
func (sim *simulation) replace(object model.Object) {
	if pod, is := object.(*v1.Pod); is {
		sim.editPod(pod)
		return
	}
	if model.TemplateOf(object) == nil || !sim.makesPods(object) {
		sim.fail(sim.Put(object))
		return
	}
	ctrl := sim.controllerOf(model.AsWorkload(object))
	previous := ctrl.Object
	old := model.TemplateOf(previous)
	ctrl.Object = object
	ctrl.named = true
	ctrl.deleted = false
	ctrl.isDone = false
	sim.dirty[ctrl] = true
	if old == nil {
		sim.startRevision(ctrl, nil)
	} else if !equality.Semantic.DeepEqual(old, model.TemplateOf(object)) || ctrl.revision == "" && ctrl.examples[""] == nil {
		ctrl.templates[ctrl.revision] = old
		sim.startRevision(ctrl, previous)
	}
	if ctrl.Kind == "DaemonSet" {
		ctrl.review.Insert(model.Map(sim.Cluster().Nodes, (*model.Node).GetName)...)
	}
	if !ctrl.Inferred {
		sim.fail(sim.Put(object))
	}
}

// makesPods is false for a ReplicaSet whose Deployment would undo the change, and for a CronJob that only a phrase names.
func (sim *simulation) makesPods(object model.Object) bool {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil && owner.Kind == "Deployment" {
		sim.fail(fmt.Errorf("%s belongs to deploy/%s, which would undo that. Change the Deployment", model.RefOf(object).Ref(), owner.Name))
		return false
	}
	return model.RefOf(object).Kind != "CronJob" || sim.controllerOf(model.AsWorkload(object)).applied
}

// startRevision begins a new revision of a template. previous is the workload as it was, or nil.
func (sim *simulation) startRevision(ctrl *controller, previous model.Object) {
	if example := ctrl.examples[ctrl.revision]; example != nil && previous != nil {
		ctrl.injected = sim.injectedInto(example, previous)
	}
	ctrl.rolled = len(ctrl.pods) > 0
	for _, revision := range slices.Backward(slices.Clone(ctrl.revisions)) {
		if ctrl.Kind == "Deployment" && ctrl.sizes[revision] > 0 && equality.Semantic.DeepEqual(ctrl.templates[revision], model.TemplateOf(ctrl.Object)) {
			ctrl.setRevision(revision) // The rollout goes back to a ReplicaSet that is there.
			return
		}
	}
	ctrl.setRevision(fmt.Sprint("next", len(ctrl.revisions)+1))
}
