package history

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	extensionsv1beta1 "k8s.io/api/extensions/v1beta1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

func (r *reader) readWorkload(object model.Object) {
	ref := model.RefOf(object)
	r.objects[ref] = object
	switch object := object.(type) {
	case *appsv1.Deployment:
		r.deployment(model.Workload(ref))
	case *appsv1.ReplicaSet:
		r.readReplicaSet(object)
	case *appsv1.StatefulSet, *appsv1.DaemonSet, *batchv1.Job:
		r.noteController(ref, model.Workload(ref))
	case *v1.ResourceQuota:
		r.readQuota(object)
	}
}

func limitsOf(quota *v1.ResourceQuota) string {
	var limits []string
	for name, limit := range quota.Spec.Hard {
		limits = append(limits, fmt.Sprintf("%s=%s", name, &limit))
	}
	slices.Sort(limits)
	return cmp.Or(prose.List(limits, 4), "no limits")
}

func (r *reader) readQuota(quota *v1.ResourceQuota) {
	created, writer := quota.CreationTimestamp.Time, model.LastWriter(quota, model.LimitsField)
	entry := model.TimelineEntry{Kind: model.QuotaChanged, Object: model.RefOf(quota), By: writer.Manager}
	// Times are whole seconds, so a change in the first one shows only in its manager, which creates nothing.
	isChanged := writer.At.After(created) || slices.Contains([]string{"kubectl-patch", "kubectl-edit"}, writer.Manager)
	switch {
	case isChanged:
		entry.Words = "is set to " + limitsOf(quota)
		r.add(FromObject, writer.At, entry).MayBeOlder = true
	case writer.Manager == "": // Without managed fields, its limits may have changed since.
		entry.Words = "is created"
		r.add(FromObject, created, entry)
	default:
		entry.Words = "is created with " + limitsOf(quota)
		r.add(FromObject, created, entry)
	}
}

// controllerEvents is by reason.
var controllerEvents = map[string]func(*reader, report){
	"SuccessfulCreate": (*reader).readCreation,
	"SuccessfulDelete": (*reader).readDeletion,
	"FailedCreate":     (*reader).readRefusal,
}

// podInMessage matches "Created pod: web-x", and a StatefulSet's "Delete Pod db-0 in StatefulSet db successful".
var podInMessage = regexp.MustCompile(`(?i)^(?:created?|deleted?) pod:? (\S+)`)

// podOf is zero for a message about something else, such as a claim.
func podOf(report report) model.PodKey {
	if match := podInMessage.FindStringSubmatch(report.says); match != nil {
		return model.PodKey{Namespace: report.object().Namespace, Name: match[1]}
	}
	return model.PodKey{}
}

func (r *reader) readCreation(report report) {
	if pod := podOf(report); pod.Name != "" {
		r.lifeBornAt(pod, report.at, report.InvolvedObject.Kind == "StatefulSet").controller = report.object()
	}
}

func (r *reader) readDeletion(report report) {
	pod := podOf(report)
	if pod.Name == "" {
		return
	}
	if l := r.leave(pod, "", report.at, model.TimelineEntry{Kind: model.PodDeleted, Leaves: model.LeavesByDeletion}); l != nil {
		l.controller = report.object()
		l.wasDeletedByController = true
	}
}

func refusalOf(w model.Workload, message string) model.TimelineEntry {
	refusal := prose.Excerpt(strings.TrimPrefix(message, "Error creating: "))
	entry := aboutWorkload(model.PodsRefused, w, "cannot create pods: "+refusal)
	entry.Refusal = refusal
	return entry
}

func (r *reader) readRefusal(report report) {
	r.add(FromEvent, report.at, refusalOf(r.workloadFor(report.object()), report.says))
}

// rescale is a HorizontalPodAutoscaler's word that it has scaled a workload.
type rescale struct {
	*Entry
	reason string
}

// readRescale reads "New size: 3; reason: All metrics below target".
func (r *reader) readRescale(report report) {
	autoscaler := model.As[*unstructured.Unstructured](r.objects[report.object()])
	size, reason, isRead := strings.Cut(strings.TrimPrefix(report.says, "New size: "), "; reason: ")
	if autoscaler == nil || !isRead {
		return
	}
	target, _, _ := unstructured.NestedStringMap(autoscaler.Object, "spec", "scaleTargetRef")
	w := model.Workload{Kind: target["kind"], Namespace: autoscaler.GetNamespace(), Name: target["name"]}
	entry := &Entry{TimelineEntry: aboutWorkload(model.Scaled, w, "to "+size+" ("+reason+")"), Source: FromEvent}
	entry.At = report.at
	entry.By = report.object().Path()
	r.rescales = append(r.rescales, rescale{entry, reason})
}

// readTemplates dates the templates of StatefulSets and DaemonSets by their last writers, where their pods bear that out.
func (r *reader) readTemplates() {
	for ref, object := range r.objects {
		var isNewest func(*v1.Pod) bool
		hasChanged := false
		switch set := object.(type) {
		case *appsv1.StatefulSet:
			isNewest = func(pod *v1.Pod) bool { return model.RevisionOf(pod) == set.Status.UpdateRevision }
		case *appsv1.DaemonSet:
			generation := set.Annotations[appsv1.DeprecatedTemplateGeneration]
			hasChanged = generation != "" && generation != "1"
			isNewest = func(pod *v1.Pod) bool {
				return pod.Labels[extensionsv1beta1.DaemonSetTemplateGenerationKey] == generation
			}
		default:
			continue
		}
		writer := model.LastWriter(object, model.TemplateField)
		isOlder := false
		for _, l := range r.podsOf[model.Workload(ref)] {
			isOlder = isOlder || l.isPresent && isNewest(l.pod) && l.born.Before(writer.At)
			hasChanged = hasChanged || l.isPresent && !isNewest(l.pod) || l.wasDeletedByController && l.left.At.After(writer.At) && r.namesakeAfter(l) != nil
		}
		if hasChanged && !isOlder {
			entry := aboutWorkload(model.TemplateChanged, model.Workload(ref), "gets a new template")
			entry.By = writer.Manager
			r.add(FromObject, writer.At, entry).MayBeOlder = true
		}
	}
}

// explainWorkloads says who scaled a workload or changed its template, and what its pods were refused after.
func (r *reader) explainWorkloads() {
	for ref, entries := range r.about {
		object := r.objects[ref]
		for _, entry := range entries {
			if entry.Kind == model.PodsRefused {
				entry.follows(r.changeBehind(entry.Workload, entry.At))
			}
		}
		if _, isDeployment := object.(*appsv1.Deployment); !isDeployment {
			continue
		}
		if changed := r.latest(ref, endOfTime, ofKind(model.TemplateChanged)); changed != nil {
			writer := model.LastWriter(object, model.TemplateField)
			if lag := changed.At.Sub(writer.At); lag >= -clockSlack && lag <= rolloutLag(object) {
				changed.By = writer.Manager
			}
		}
		scaled := r.latest(ref, endOfTime, ofKind(model.Scaled))
		if scaled != nil && scaled.By == "" && scaled.Replicas == workload.ReplicaCount(object) {
			scaled.By = replicasWriter(object, scaled.At)
		}
	}
	for _, rescale := range r.rescales {
		scaled := r.latest(rescale.Object, rescale.At.Add(maxReactionTime), ofKind(model.Scaled))
		if scaled != nil && isNear(scaled.At, rescale.At) {
			scaled.By = rescale.By
			scaled.Words += " (" + rescale.reason + ")"
			continue
		}
		r.about[rescale.Object] = append(r.about[rescale.Object], rescale.Entry)
		slices.SortFunc(r.about[rescale.Object], ByTime)
	}
}

var endOfTime = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// changeBehind is the scale-up or the new template for which a workload's controller made a pod at a moment, or nil.
func (r *reader) changeBehind(w model.Workload, moment time.Time) *Entry {
	// longestRollout is generous, since a pod that replaces one which was evicted is told apart before this is asked.
	const longestRollout = time.Hour
	change := r.latest(model.ObjectRef(w), moment.Add(clockSlack), func(e *Entry) bool {
		return e.Kind == model.TemplateChanged || e.Kind == model.Scaled && e.Added >= 0
	})
	if change == nil || moment.Sub(change.At) > longestRollout || change.Kind == model.Scaled && moment.Sub(change.At) > reportingLag {
		return nil
	}
	if end, hasEnded := r.rolloutEnds[change]; hasEnded && moment.After(end) {
		return nil
	}
	return change
}
