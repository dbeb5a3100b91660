package fix

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// specEdits are the candidates that change the pod's spec.
func (p plan) specEdits() []model.Remedy {
	return model.Filter(p.candidates, func(c model.Remedy) bool { return c.EditSpec != nil })
}

// editsTemplate is false if there is no edit, or only the removal of a gate, which the Pending pods themselves must get.
func editsTemplate(edits []model.Remedy) bool {
	return len(edits) > 1 || len(edits) == 1 && edits[0].Impact != rules.RemovesGate
}

// writer writes the steps of one plan for one workload.
type writer struct {
	script
	*subject
	plan
}

// scriptFor changes the cluster first and the pods last, so that the new pods find it ready.
func (s *subject) scriptFor(p plan, kubectl []string) (*script, error) {
	w := &writer{script{kubectl: kubectl, addsNodes: p.addsNodes()}, s, p}
	for _, candidate := range p.candidates {
		if candidate.EditSpec == nil && !candidate.RaisesMaxUnavailable {
			w.changeCluster(candidate)
		}
	}
	for _, edit := range p.specEdits() {
		w.addStep(edit.Summary)
		w.addCost(edit.Cost)
	}
	switch edits := p.specEdits(); {
	case p.raisesMaxUnavailable() && p.maxUnavailable == 0:
		return nil, errNotApplicable
	case len(edits) == 0 && s.isOutdated():
		w.deletePending()
		w.addCost("changes no template, since that has already been done")
	case len(edits) == 0 && !p.raisesMaxUnavailable():
	case !p.raisesMaxUnavailable() && !editsTemplate(edits) || s.Kind == "Pod":
		w.patchPending()
	case s.Object == nil:
		w.editByHand()
	default:
		w.patchWorkload()
	}
	return &w.script, w.err
}

func (w *writer) changeCluster(candidate model.Remedy) {
	w.addCost(candidate.Cost)
	switch pod := candidate.Force; {
	case pod != nil:
		w.addStep(candidate.Summary)
		w.addChange("delete", "pod", pod.Name, "-n", pod.Namespace, "--force")
		w.addCommand("delete", "pod", pod.Name, "-n", pod.Namespace, "--force", "--wait=false")
		if len(pod.Finalizers) > 0 {
			w.addCommand("patch", "pod", pod.Name, "-n", pod.Namespace, "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)
		}
	case candidate.CopyNode != "" && w.Kind == "DaemonSet":
		w.err = errNotApplicable
	case candidate.CopyNode != "":
		w.addNodes(w.cluster.Node(candidate.CopyNode))
	case candidate.Edit != nil:
		w.addStep(candidate.Summary)
		after := editedTarget(candidate)
		w.recreate(candidate.Target, w.patchBetween(candidate.Target, after, false))
		if manager := workload.ManagerOf(w.objects, candidate.Target); manager.Name != "" {
			w.describeChange(candidate.Target, after, manager)
		}
	default:
		w.addStep(candidate.Summary)
		w.add(candidate.Kubectl...)
	}
}

// edited gives a copy of a pod or a workload the plan's edits.
func (w *writer) edited(original model.Object) model.Object {
	object := original.DeepCopyObject().(model.Object)
	for _, edit := range w.specEdits() {
		if !edit.EditSpec(model.SpecOf(object)) {
			w.err = errNotApplicable
		}
	}
	return object
}

// pendingPods are the words that name them in a command.
func (w *writer) pendingPods() []string {
	return slices.Concat([]string{"pod"}, model.Map(w.pending, (*v1.Pod).GetName), []string{"-n", w.Namespace})
}

func (w *writer) deletePending() {
	w.followUp = "delete the Pending " + prose.List(model.Map(w.pending, (*v1.Pod).GetName), 2)
	w.addStep(w.followUp)
	w.add(append([]string{"delete"}, w.pendingPods()...)...)
	for _, pod := range w.pending {
		w.checkFinalizers(pod)
	}
}

// liftedAtOnce are the finalizers of Kubernetes' own controllers. That of a claim stays only while a pod with a node uses it.
var liftedAtOnce = []string{batchv1.JobTrackingFinalizer, "kubernetes.io/pvc-protection"}

// checkFinalizers is for an object that a command deletes. Whether anything will lift them is not known.
func (w *writer) checkFinalizers(object model.Object) {
	if finalizers := model.Filter(object.GetFinalizers(), func(name string) bool { return !slices.Contains(liftedAtOnce, name) }); finalizers != nil {
		w.addCost(fmt.Sprintf("hangs, with %s terminating, unless something lifts its finalizer %s", object.GetName(), prose.List(finalizers, 2)))
		w.isRisky, w.isUnproven = true, true
	}
}

func (w *writer) patchPending() {
	before := w.pending[0]
	after := w.edited(before).(*v1.Pod)
	patch := w.patchBetween(before, after, false)
	if w.Kind == "Pod" {
		w.describeChange(before, after, w.manager)
	}
	// A pod can gain tolerations and lose gates, but little else.
	after.Spec.Tolerations, after.Spec.SchedulingGates = before.Spec.Tolerations, before.Spec.SchedulingGates
	if equality.Semantic.DeepEqual(after.Spec, before.Spec) {
		w.add(slices.Concat([]string{"patch"}, w.pendingPods(), []string{"--type=json", "-p", patch})...)
		return
	}
	w.addStep("recreate the pod")
	w.addCost("deletes the pod and makes it again, since a bare pod cannot be changed in this way")
	w.recreate(before, w.patchToRecreate(before))
}

// patchToRecreate edits a stored pod, and takes out what the API server has put in and would refuse in a new one.
func (w *writer) patchToRecreate(pod *v1.Pod) string {
	after := w.edited(pod).(*v1.Pod)
	workload.UnmergeLabelKeys(&after.Spec)
	return w.patchBetween(pod, after, false)
}

// recreate edits an object whose spec cannot change. Its command starts from the server's copy, since ours is trimmed.
// It deletes nothing until the new object is in a file, and the server has accepted it in a dry run under another name.
func (w *writer) recreate(object model.Object, patch string) {
	const asDryRun = `[{"op":"move","from":"/metadata/name","path":"/metadata/generateName"},{"op":"remove","path":"/metadata/resourceVersion"}]`
	ref := model.RefOf(object)
	file := "./" + unsafeInFileName.ReplaceAllString(strings.ToLower(ref.Kind)+"-"+w.Namespace+"-"+ref.Name, "_") + ".whynode.json"
	w.checkFinalizers(object)
	w.addCost("leaves the new " + ref.Kind + " in " + file)
	w.addChange("patch", ref.Ref(), "-n", w.Namespace, "--recreate", "-p", patch)
	if _, isClaim := object.(*v1.PersistentVolumeClaim); isClaim { // It may have got a volume, and data, by the time that the command is run.
		patch = `[{"op":"test","path":"/status/phase","value":"Pending"},` + strings.TrimPrefix(patch, "[")
	}
	w.commands = append(w.commands,
		w.line("get", ref.Ref(), "-n", w.Namespace, "-o", "name"), // If it is gone, a second try must not empty the file.
		w.line("get", ref.Ref(), "-n", w.Namespace, "-o", "json")+" | "+w.line("patch", "--local", "-f", "-", "-o", "json", "--type=json", "-p", patch)+" > "+file,
		w.line("patch", "--local", "-f", file, "-o", "json", "--type=json", "-p", asDryRun)+" | "+w.line("create", "--dry-run=server", "-f", "-"),
		w.line("replace", "--force", "-f", file),
	)
}

var unsafeInFileName = regexp.MustCompile(`[^\w.-]`)

// editByHand is for an owner whose template whynode cannot find.
func (w *writer) editByHand() {
	after := w.edited(w.pending[0])
	w.change(w.pending[0], after, w.manager, []string{"edit", w.Ref(), "-n", w.Namespace})
	w.addCost("was tried on the Pending pods only")
	w.addChange(slices.Concat([]string{"patch"}, w.pendingPods(), []string{"--recreate", "-p", w.patchToRecreate(w.pending[0])})...)
}

// patchWorkload edits the template, and adds what its controller needs to bring that to the Pending pods.
func (w *writer) patchWorkload() {
	if w.Inferred {
		w.addCost(fmt.Sprintf("assumes default settings and a template like the pod, since %s could not be read", w.Ref()))
	}
	after, replacesPending := w.edited(w.Object), false
	switch after := after.(type) {
	case *batchv1.Job:
		w.recreateJob(after)
		return
	case *appsv1.Deployment:
		w.setStrategy(after)
		replacesPending = true
	case *appsv1.DaemonSet:
		replacesPending = after.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType
	case *appsv1.StatefulSet: // It waits for a Pending pod to get ready before it would replace it.
		if lowest := w.lowestPendingIndex(); lowest < partitionOf(after) { // Below the partition, a pod is made from the old template again.
			after.Spec.UpdateStrategy.RollingUpdate.Partition = new(lowest)
			w.addStep(fmt.Sprintf("set the partition to %d", lowest))
			w.addCost(liftsHold)
			w.isRisky = true
		}
	}
	patch := w.patchWords(w.Object, after, w.Inferred)
	w.addChange(patch...)
	w.change(w.Object, after, w.manager, patch)
	if !replacesPending {
		w.deletePending()
	}
}

const liftsHold = "rolls out all that has been held back in the template"

func (w *writer) setStrategy(d *appsv1.Deployment) {
	if d.Spec.Paused {
		d.Spec.Paused = false
		w.addStep("resume the rollout")
		w.addCost(liftsHold)
		w.isRisky = true
	}
	if w.maxUnavailable > 0 {
		d.Spec.Strategy.RollingUpdate.MaxUnavailable = new(intstr.FromInt(w.maxUnavailable))
		w.addStep(fmt.Sprintf("set maxUnavailable to %d", w.maxUnavailable))
		w.addCost(fmt.Sprintf("leaves as few as %d of %d ready meanwhile, since old pods must make way first", w.replicas()-w.maxUnavailable, w.replicas()))
	}
}
