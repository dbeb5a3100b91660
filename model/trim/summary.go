package trim

import (
	"encoding/json"
	"maps"
	"path"
	"strings"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	batchdefaults "k8s.io/kubernetes/pkg/apis/batch/v1"
	psapi "k8s.io/pod-security-admission/api"
	pspolicy "k8s.io/pod-security-admission/policy"
)

// Summarize notes, in a workload's annotations, what a forecast needs to know of the fields that are about to be dropped.
func Summarize(workload metav1.Object, template *v1.PodTemplateSpec) {
	_, isTrimmed := template.Annotations[digestAnnotation]
	if owner := metav1.GetControllerOfNoCopy(workload); isTrimmed || workload.GetAnnotations()[PodSecurityAnnotation] != "" || owner != nil && owner.Kind == "Deployment" {
		return
	}
	summary := labels.Set{PodSecurityAnnotation: strictestLevelOf(template)}
	switch workload := workload.(type) {
	case *batchv1.Job:
		summary[jobDigestAnnotation] = jobDigests(workload)
	case *appsv1.Deployment, *appsv1.StatefulSet, *appsv1.DaemonSet:
		noteApplied(workload.(object), template, summary)
	}
	workload.SetAnnotations(labels.Merge(workload.GetAnnotations(), summary))
}

// PodSecurityAnnotation has the strictest Pod Security level that a workload's template meets, and after a colon what keeps it from the next.
const PodSecurityAnnotation = "whynode/pod-security"

var podSecurity = sync.OnceValue(func() pspolicy.Evaluator {
	evaluator, _ := pspolicy.NewEvaluator(pspolicy.DefaultChecks(), nil) // Upstream's own checks are valid.
	return evaluator
})

// Violations lists how a template that has not been trimmed falls short of a Pod Security level. It is empty if it meets it.
func Violations(level psapi.LevelVersion, template *v1.PodTemplateSpec) string {
	result := pspolicy.AggregateCheckResults(podSecurity().EvaluatePod(level, &template.ObjectMeta, &template.Spec))
	return result.ForbiddenReason()
}

func strictestLevelOf(template *v1.PodTemplateSpec) string {
	violations := func(level psapi.Level) string {
		return Violations(psapi.LevelVersion{Level: level, Version: psapi.LatestVersion()}, template)
	}
	restricted := violations(psapi.LevelRestricted)
	if restricted == "" {
		return string(psapi.LevelRestricted)
	}
	if baseline := violations(psapi.LevelBaseline); baseline != "" {
		return string(psapi.LevelPrivileged) + ":" + baseline
	}
	return string(psapi.LevelBaseline) + ":" + restricted
}

// jobDigestAnnotation has the digest of a Job's template, and that of the one last applied, which a webhook may have added to.
const jobDigestAnnotation = "whynode/job-digests"

func jobDigests(job *batchv1.Job) string {
	digest := func(job *batchv1.Job) string {
		template := job.Spec.Template
		template.Labels = maps.Clone(template.Labels)
		maps.DeleteFunc(template.Labels, func(key, _ string) bool { return path.Base(key) == "controller-uid" || path.Base(key) == "job-name" })
		return digestOf(template)
	}
	applied := &batchv1.Job{}
	if json.Unmarshal([]byte(job.Annotations[v1.LastAppliedConfigAnnotation]), applied) != nil {
		return digest(job)
	}
	batchdefaults.SetObjectDefaults_Job(applied)
	return digest(job) + "," + digest(applied)
}

// HaveOneTemplate compares two trimmed Jobs. isKnown is false if one was saved by a release that kept no digest.
func HaveOneTemplate(a, b *batchv1.Job) (same, isKnown bool) {
	digestsOf := func(job *batchv1.Job) []string { return strings.Split(job.Annotations[jobDigestAnnotation], ",") }
	return sets.New(digestsOf(a)...).HasAny(digestsOf(b)...), a.Annotations[jobDigestAnnotation] != "" && b.Annotations[jobDigestAnnotation] != ""
}
