package await

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/kubernetes/pkg/util/parsers"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/model/workload"
)

// unapplied is a clause on how a workload differs from its manifest. It is empty if it does not, or there is no manifest.
func (f *Follower) unapplied(ctx context.Context, s *subject) string {
	const doubt = ", which may not have been applied"
	written := f.release.written[s.workload]
	if written == nil || s.object == nil {
		return ""
	}
	// mirrored is the manifest with the images as a webhook has rewritten them.
	mirrored := written.DeepCopyObject().(model.Object)
	for container := range podutil.ContainerIter(model.SpecOf(mirrored), podutil.InitContainers|podutil.Containers) {
		if actual := model.ContainerNamed(model.SpecOf(s.object), container.Name); actual != nil {
			if !mayBeSameImage(actual.Image, container.Image) {
				return fmt.Sprintf("it has the image %s, and its manifest %s", actual.Image, container.Image) + doubt
			}
			container.Image = actual.Image
		}
	}
	if s.workload.Kind == "Pod" { // An apply can change little else of a pod.
		return ""
	}
	wanted, actual := workload.Replicas(written), workload.Replicas(s.object)
	if s.workload.RollsOut() && !s.isAutoscaled && wanted != nil && actual != nil && *wanted != *actual {
		return fmt.Sprintf("it has replicas: %d, and its manifest %d", *actual, *wanted) + doubt
	}
	if changesNoTemplate(mirrored, s.object) {
		return ""
	}
	// Only the whole object can show that the difference is admission's. A Job that has ended may be gone by now.
	if whole := *s; f.canFetch(s) && f.readAfresh(ctx, &whole) == nil && (whole.object == nil || wasApplied(written, mirrored, whole.object)) {
		return ""
	}
	return "its template is not that of its manifest" + doubt
}

// changesNoTemplate reports whether an apply would roll nothing out, as whatif tells that.
func changesNoTemplate(written, stored model.Object) bool {
	stored = stored.DeepCopyObject().(model.Object)
	model.Trim(stored)
	after := withDefaults(written)
	model.Trim(after)
	if job, isJob := after.(*batchv1.Job); isJob {
		isSame, _ := trim.HaveOneTemplate(job, stored.(*batchv1.Job))
		return isSame
	}
	if last := trim.AppliedOf(stored).Spec; last != nil {
		var err error
		if after, err = (admit.Manifest{Type: admit.TypeOf(written), Object: written}).KeepingOthers(after, stored, last); err != nil {
			return false
		}
	}
	return equality.Semantic.DeepEqual(model.TemplateOf(after), model.TemplateOf(stored))
}

// wasApplied reports whether a workload's template has all of a manifest's, and nothing from an earlier manifest that this one drops.
func wasApplied(written, mirrored, whole model.Object) bool {
	last := admit.TypeOf(written).New()
	isLast := json.Unmarshal([]byte(whole.GetAnnotations()[v1.LastAppliedConfigAnnotation]), last) == nil &&
		equality.Semantic.DeepEqual(model.TemplateOf(last), model.TemplateOf(written))
	if isLast && len(trim.WritersOf(whole)) == 1 { // Then only admission can have made the difference.
		return true
	}
	wanted, actual := model.TemplateOf(withDefaults(mirrored)), model.TemplateOf(whole)
	return hasAllOf(actual, wanted) && hasAllOf(wanted, trim.TemplateFromManifests(whole, actual))
}

// hasAllOf reports whether a template has all that another states. It may have more.
func hasAllOf(template, part *v1.PodTemplateSpec) bool {
	template = template.DeepCopy()
	// DeepDerivative allows for additions only at the end of a list, and a sidecar may come first.
	isAdded := func(c v1.Container) bool { return model.ContainerNamed(&part.Spec, c.Name) == nil }
	template.Spec.InitContainers = slices.DeleteFunc(template.Spec.InitContainers, isAdded)
	template.Spec.Containers = slices.DeleteFunc(template.Spec.Containers, isAdded)
	return equality.Semantic.DeepDerivative(part, template)
}

func withDefaults(written model.Object) model.Object {
	object := written.DeepCopyObject().(model.Object)
	admit.Default(object)
	return object
}

// mayBeSameImage allows for a webhook that points an image at a mirror, or pins its digest.
func mayBeSameImage(a, b string) bool {
	nameA, tagA, digestA, _ := parsers.ParseImageName(a) // One that is not valid is the kubelet's to refuse.
	nameB, tagB, digestB, _ := parsers.ParseImageName(b)
	agree := func(a, b string) bool { return a == b || a == "" || b == "" }
	return path.Base(nameA) == path.Base(nameB) && agree(tagA, tagB) && agree(digestA, digestB)
}
