package fix

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// rewrite is the edits of a plan, as one.
type rewrite []diagnose.Candidate

func (r rewrite) apply(spec *v1.PodSpec) error {
	for _, remedy := range r {
		if !remedy.Spec(spec) {
			return errUnfit
		}
	}
	return nil
}

// replace brings the edits to the workload's pods in the way that its controller would, and places them.
func (t *trial) replace(edits rewrite, p plan) error {
	for _, remedy := range edits {
		t.script.add(remedy.Summary, remedy.Cost, "")
	}
	if len(edits) == 0 && t.outdated {
		t.deletePending()
		t.script.add("", "gives up nothing, since the template has already been changed", "")
		return t.renewPending(nil)
	}
	if len(edits) == 0 || len(edits) == 1 && edits[0].Impact == diagnose.RemovesGate || t.owner.Kind == "Pod" && t.owner.Object != nil {
		return t.editPending(edits)
	}
	if t.owner.Object == nil {
		t.script.add("", fmt.Sprintf("has to be made by hand wherever a %s keeps its pod template, and was tried on the Pending pods only", t.owner.Kind),
			t.script.line("edit", t.owner.Ref(), "-n", t.owner.Namespace))
		return t.renewPending(edits)
	}
	after := t.owner.Object.DeepCopyObject().(model.Object)
	if err := edits.apply(model.SpecOf(after)); err != nil {
		return err
	}
	if t.owner.Inferred {
		t.script.add("", fmt.Sprintf("assumes default settings and a template like the pod, since %s could not be read", t.owner.Ref()), "")
	}
	switch after := after.(type) {
	case *appsv1.Deployment:
		return t.rollDeployment(after, edits, p)
	case *appsv1.StatefulSet:
		return t.rollStatefulSet(after, edits)
	case *appsv1.DaemonSet:
		return t.rollDaemonSet(after, edits)
	case *batchv1.Job:
		return t.recreateJob(after, edits)
	default:
		err := t.patchOwner(after)
		t.deletePending()
		return errors.Join(err, t.renewPending(edits))
	}
}

func (t *trial) patchOwner(after model.Object) error {
	if operator := metav1.GetControllerOfNoCopy(after); operator != nil {
		t.script.add("", fmt.Sprintf("will be undone by the operator of %s %s, unless the change is made there", operator.Kind, operator.Name), "")
	}
	patch, err := patchBetween(t.owner.Object, after, t.owner.Inferred)
	t.script.add("", "", t.script.line("patch", t.owner.Ref(), "-n", t.owner.Namespace, "--type=json", "-p", patch))
	return err
}

func (t *trial) deletePending() {
	names := model.Map(t.pending, (*v1.Pod).GetName)
	t.script.add("delete the Pending "+model.List(names, 2), "", t.script.line(slices.Concat([]string{"delete", "pod"}, names, []string{"-n", t.owner.Namespace})...))
}

// recreate edits an object whose spec cannot change. It starts from the server's copy, since ours is trimmed.
func (t *trial) recreate(patch string) {
	t.script.add("", "", strings.Join([]string{
		t.script.line("get", t.owner.Ref(), "-n", t.owner.Namespace, "-o", "json"),
		t.script.line("patch", "--local", "-f", "-", "-o", "json", "--type=json", "-p", patch),
		t.script.line("replace", "--force", "-f", "-"),
	}, " | "))
}

// editPending changes the Pending pods themselves, if at all.
func (t *trial) editPending(edits rewrite) error {
	pods := model.Map(t.pending, (*v1.Pod).DeepCopy)
	for _, pod := range pods {
		if err := edits.apply(&pod.Spec); err != nil {
			return err
		}
	}
	if len(edits) > 0 {
		patch, err := patchBetween(t.pending[0], pods[0], false)
		if err != nil {
			return err
		}
		rest := pods[0].Spec // A pod can gain tolerations and lose gates, but little else.
		rest.Tolerations, rest.SchedulingGates = t.pending[0].Spec.Tolerations, t.pending[0].Spec.SchedulingGates
		if equality.Semantic.DeepEqual(rest, t.pending[0].Spec) {
			t.script.add("", "", t.script.line(slices.Concat([]string{"patch", "pod"}, model.Map(pods, (*v1.Pod).GetName), []string{"-n", t.owner.Namespace, "--type=json", "-p", patch})...))
		} else {
			t.script.add("recreate the pod", "deletes the pod and makes it again, since a bare pod cannot be changed in this way", "")
			t.recreate(patch)
		}
	}
	t.wanted = len(pods)
	_, err := t.placeAll(pods)
	return err
}

// renewPending replaces the Pending pods with ones from the edited template.
func (t *trial) renewPending(edits rewrite) error {
	var pods []*v1.Pod
	for _, old := range t.pending {
		pod, err := t.successor(old, edits)
		if err = errors.Join(err, t.Remove(old)); err != nil {
			return err
		}
		pods = append(pods, pod)
	}
	t.wanted += len(pods)
	_, err := t.placeAll(pods)
	return err
}

// successor is the pod that the edited template would give in place of another.
func (t *trial) successor(old *v1.Pod, edits rewrite) (*v1.Pod, error) {
	t.serial++
	name := old.Name
	if t.owner.Kind != "StatefulSet" {
		name = fmt.Sprintf("%s-%d", old.Name, t.serial)
	}
	pod := workload.NewPodLike(old, name, types.UID(fmt.Sprintf("%s-%d", old.UID, t.serial)), "fixed")
	return pod, errors.Join(edits.apply(&pod.Spec), workload.GiveOwnClaims(t, pod, old))
}

func (t *trial) recreateJob(after *batchv1.Job, edits rewrite) error {
	if !ptr.Deref(after.Spec.ManualSelector, false) { // These name the old Job's UID.
		after.Spec.Selector = nil
		maps.DeleteFunc(after.Spec.Template.Labels, func(key, _ string) bool { return model.ShortKey(key) == "controller-uid" })
	}
	patch, err := patchBetween(t.owner.Object, after, t.owner.Inferred)
	if err != nil {
		return err
	}
	t.script.add("recreate the Job", "starts the Job over, since its template cannot change", "")
	if parent := metav1.GetControllerOfNoCopy(after); parent != nil {
		t.script.add("", fmt.Sprintf("leaves the %s %s to be changed too, for its later Jobs", parent.Kind, parent.Name), "")
	}
	t.recreate(patch)
	return t.sweep(edits, len(t.pending)+len(t.running))
}

// sweep takes all old pods away, and then places a number of new ones.
func (t *trial) sweep(edits rewrite, count int) error {
	var pods []*v1.Pod
	for range count {
		pod, err := t.successor(t.pending[0], edits)
		if err != nil {
			return err
		}
		pods = append(pods, pod)
	}
	for _, old := range slices.Concat(t.pending, t.running) {
		if err := t.TakeOut(old); err != nil {
			return err
		}
	}
	t.wanted = count
	_, err := t.placeAll(pods)
	return err
}
