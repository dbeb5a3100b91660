package fix

import (
	"fmt"
	"maps"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// recreateJob is the only way to change a Job's template.
func (w *writer) recreateJob(after *batchv1.Job) {
	w.describeChange(w.Object, after, w.manager)
	if !ptr.Deref(after.Spec.ManualSelector, false) { // These name the old Job, and the server sets them again.
		after.Spec.Selector = nil
		maps.DeleteFunc(after.Spec.Template.Labels, func(key, _ string) bool {
			return model.ShortKey(key) == "controller-uid" || model.ShortKey(key) == "job-name"
		})
	}
	patch := w.patchBetween(w.Object, after, w.Inferred)
	switch parent := metav1.GetControllerOfNoCopy(after); {
	case w.manager.Resource != "":
	case w.cronJob != nil:
		w.patchCronJob()
	case parent != nil:
		w.addCost(fmt.Sprintf("leaves the %s %s to be changed too, and that may start another Job beside this one", parent.Kind, parent.Name))
	}
	if done := int(after.Status.Succeeded); done+len(w.running) > 0 {
		w.addCost(fmt.Sprintf("throws away the work of %s and %s", prose.Count(done, "finished pod"), prose.Count(len(w.running), "running pod")))
		w.isRisky = true
	}
	// A CronJob loses track of a Job that is made again, and would start another beside it.
	if w.cronJob != nil && w.cronJob.Spec.ConcurrencyPolicy != "" && w.cronJob.Spec.ConcurrencyPolicy != batchv1.AllowConcurrent {
		w.addStep("delete the Job")
		w.addCost("gives up this run, since the CronJob's runs must not overlap, so the result holds for its next Job")
		w.addCommand("delete", w.Ref(), "-n", w.Namespace)
		w.addChange("patch", w.Ref(), "-n", w.Namespace, "--recreate", "-p", patch)
		return
	}
	w.addStep("recreate the Job")
	w.addCost("starts the Job over, since its template cannot change")
	w.recreate(after, patch)
}

// patchCronJob gives later Jobs the edits too. It leaves a CronJob alone whose template is no longer the Job's.
func (w *writer) patchCronJob() {
	after := w.cronJob.DeepCopy()
	for _, edit := range w.specEdits() {
		if !edit.EditSpec(model.SpecOf(after)) {
			w.addCost(fmt.Sprintf("leaves the CronJob %s as it is, since its template is not this Job's", after.Name))
			return
		}
	}
	w.addStep("change the CronJob " + after.Name + " too")
	w.change(w.cronJob, after, w.manager, w.patchWords(w.cronJob, after, false))
}
