package simulate

import (
	"fmt"
	"math"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	jobutil "k8s.io/kubernetes/pkg/controller/job/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// runJob counts a pod that was made to leave as a failure, as the controller does.
func (sim *simulation) runJob(ctrl *controller, job *batchv1.Job) {
	failures := ctrl.failures
	limit := ptr.Deref(job.Spec.BackoffLimit, math.MaxInt32)
	have := ctrl.activePods(anyPod)
	wanted := ctrl.replicas()
	action := onDisruption(job)
	if action == batchv1.PodFailurePolicyActionIgnore { // A plain deletion is no disruption.
		failures = ctrl.deletions
	}
	disrupted := ctrl.failures - ctrl.deletions
	switch {
	case isEnding(job):
		wanted = len(have)
	case action == batchv1.PodFailurePolicyActionFailJob && disrupted > 0:
		ctrl.halted, wanted = "its Job's podFailurePolicy fails the Job on a disruption", 0
	case failures > 0 && job.Status.Failed+int32(failures) > limit:
		ctrl.halted = fmt.Sprintf("that takes its Job past backoffLimit %d, so the Job fails", limit)
		wanted = 0
	case failures > 0 && ptr.Deref(job.Spec.BackoffLimitPerIndex, 1) == 0, action == batchv1.PodFailurePolicyActionFailIndex && disrupted > 0:
		ctrl.halted = "its index is not tried again, so the Job fails in the end"
		wanted = len(have)
	case job.Spec.Completions == nil && job.Status.Succeeded > 0: // A work queue is done once a pod has succeeded, and the others only run out.
		wanted = min(wanted, len(have))
	case ptr.Deref(job.Spec.PodReplacementPolicy, "") == batchv1.Failed && wanted > len(have):
		wanted = max(len(have), wanted-(len(ctrl.pods)-len(have)))
	}
	sim.resize(ctrl, ctrl.revision, have, wanted, model.LeavesByScaling)
}

// isEnding reports whether a Job's outcome is settled, though it may still have pods.
func isEnding(job *batchv1.Job) bool {
	return jobutil.IsJobFinished(job) || slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return (c.Type == batchv1.JobFailureTarget || c.Type == batchv1.JobSuccessCriteriaMet) && c.Status == v1.ConditionTrue
	})
}

// onDisruption is the action of the first rule that matches an evicted pod, or empty.
func onDisruption(job *batchv1.Job) batchv1.PodFailurePolicyAction {
	for _, rule := range ptr.Deref(job.Spec.PodFailurePolicy, batchv1.PodFailurePolicy{}).Rules {
		if slices.ContainsFunc(rule.OnPodConditions, func(c batchv1.PodFailurePolicyOnPodConditionsPattern) bool { return c.Type == v1.DisruptionTarget }) {
			return rule.Action
		}
	}
	return ""
}
