package simulate

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

// applyWorkload takes a manifest, the object that it would make by itself, and the stored one or nil.
func (sim *simulation) applyWorkload(m admit.Manifest, object, stored model.Object) (err error) {
	ctrl := sim.controllerOf(model.AsWorkload(object))
	if was, is := workload.Selector(stored), workload.Selector(object); was != nil && !equality.Semantic.DeepEqual(was, is) {
		return fmt.Errorf("spec.selector cannot change, and it is %s in the cluster", metav1.FormatLabelSelector(was))
	}
	if ctrl.Inferred {
		sim.assumeNone("an apply may keep fields of "+ctrl.Ref()+" that its manifest lacks", ctrl.Namespace, model.ObjectKeyOf(object).Kind)
	}
	ctrl.applied, ctrl.named, ctrl.Inferred = true, true, false
	switch own := object.(type) {
	case *batchv1.Job:
		object = sim.jobToRun(ctrl, own, model.As[*batchv1.Job](stored))
	case *batchv1.CronJob:
		object = sim.cronJobToRun(ctrl, own, model.As[*batchv1.CronJob](stored))
	default:
		object, err = sim.merge(m, object, stored)
	}
	if object == nil || err != nil {
		return err
	}
	if _, is := object.(*appsv1.StatefulSet); is {
		if err := validateUpdate(object, stored); err != nil {
			return err
		}
	}
	sim.replace(object)
	ctrl.notSimulated = ctrl.rolled && !ctrl.RollsOut()
	return nil
}

// merge keeps the replicas and the other fields that the manifest leaves out, unless the last apply set them.
func (sim *simulation) merge(m admit.Manifest, created, stored model.Object) (merged model.Object, err error) {
	w, written := model.AsWorkload(created), workload.Replicas(m.Object)
	if stored == nil {
		return created, nil
	}
	applied := trim.AppliedOf(stored)
	merged = created
	switch {
	case applied.Spec != nil:
		merged, err = m.KeepingOthers(created, stored, applied.Spec)
	case !applied.IsKnown && w.RollsOut() && stored.GetResourceVersion() != "":
		keepingAll, err := m.KeepingOthers(created, stored, []byte("{}"))
		if err != nil || !equality.Semantic.DeepEqual(model.SpecOf(keepingAll), model.SpecOf(created)) {
			sim.doubts.Add(model.Doubt{UnderminesFailure: true, OfFiles: true, Sentence: fmt.Sprintf(
				"The template of %s has fields that its manifest lacks, and the files do not say whether an apply would keep them.", w.Ref())})
		}
	}
	if replicas := workload.Replicas(stored); err == nil && replicas != nil && written == nil && !applied.HasReplicas {
		workload.SetReplicas(merged, int(*replicas))
	}
	if err == nil && workload.ReplicaCount(merged) < workload.ReplicaCount(stored) {
		sim.assumeNone("an autoscaler may raise the replicas again", w.Namespace, model.PodAutoscalers)
	}
	return merged, err
}

// jobToRun is the Job to play, or nil if the manifest starts no pod.
func (sim *simulation) jobToRun(ctrl *controller, job, stored *batchv1.Job) model.Object {
	isSuspended := ptr.Deref(job.Spec.Suspend, false)
	hasStarted := len(ctrl.pods) > 0 || stored != nil && (!ptr.Deref(stored.Spec.Suspend, false) || stored.Status.StartTime != nil)
	if !hasStarted {
		if isSuspended {
			sim.note("The Job %s is suspended. The forecast places the pods that it makes once it is resumed.", job.Name)
			job.Spec.Suspend = nil
		}
		return job
	}
	ctrl.notSimulated = true
	if stored == nil {
		return nil
	}
	isSame, isKnown := trim.HaveOneTemplate(job, stored)
	switch {
	case !isKnown && (stored.Status.CompletionTime != nil || equality.Semantic.DeepEqual(stored.Spec.Template.Spec, job.Spec.Template.Spec)):
		sim.doubts.Add(model.Doubt{OfFiles: true, Sentence: fmt.Sprintf("A Job's template cannot change, and the snapshot does not say whether that of %s would.", job.Name)})
	case !isSame:
		ctrl.refusal = rejection("a Job's template cannot change, so it would have to be deleted first")
	case isEnding(stored) || ptr.Deref(job.Spec.Parallelism, 1) == ptr.Deref(stored.Spec.Parallelism, 1):
		ctrl.isUnchanged = true
	default:
		resized := stored.DeepCopy()
		resized.Spec.Parallelism = job.Spec.Parallelism
		return resized
	}
	return nil
}

// cronJobToRun is the CronJob to play one run of, or nil if its runs stay as they were.
func (sim *simulation) cronJobToRun(ctrl *controller, cron, stored *batchv1.CronJob) model.Object {
	if stored != nil && equality.Semantic.DeepEqual(stored.Spec.JobTemplate.Spec, cron.Spec.JobTemplate.Spec) &&
		stored.Annotations[trim.PodSecurityAnnotation] == cron.Annotations[trim.PodSecurityAnnotation] {
		ctrl.isUnchanged = true
		return nil
	}
	sim.note("For the CronJob %s, the forecast places the pods of one run.", cron.Name)
	return cron
}

// validateUpdate passes anything over a stored object that is nil, or is not valid itself, as one from a file written by hand may be.
func validateUpdate(object, stored model.Object) error {
	t := admit.TypeOf(object)
	if stored != nil && t.CheckUpdate(stored, stored) == nil {
		return t.CheckUpdate(object, stored)
	}
	return nil
}
