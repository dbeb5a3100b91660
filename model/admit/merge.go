package admit

import (
	"encoding/json"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/whynode-tui/whynode/model"
)

// KeepingOthers gives a workload the fields of the stored one that an apply of its manifest leaves alone.
// created is the manifest as it would be stored by itself. It and stored are trimmed. lastApplied is as in trim.Applied.
func (m Manifest) KeepingOthers(created, stored model.Object, lastApplied []byte) (model.Object, error) {
	written := m.Object.DeepCopyObject().(model.Object)
	model.TrimAgain(written)
	before := m.Type.New()
	if err := json.Unmarshal(lastApplied, before); err != nil {
		return nil, err
	}
	isSameManifest := maps.Equal(model.TemplateOf(before).Annotations, model.TemplateOf(created).Annotations)
	kept, err := applyTo(stored, mergedFields(before), mergedFields(written), mergedFields(stored))
	if err != nil {
		return nil, err
	}
	merged := created.DeepCopyObject().(model.Object)
	switch merged := merged.(type) {
	case *appsv1.Deployment:
		merged.Spec.Strategy = kept.(*appsv1.Deployment).Spec.Strategy
		merged.Spec.Paused = kept.(*appsv1.Deployment).Spec.Paused
	case *appsv1.StatefulSet:
		merged.Spec.UpdateStrategy = kept.(*appsv1.StatefulSet).Spec.UpdateStrategy
	case *appsv1.DaemonSet:
		merged.Spec.UpdateStrategy = kept.(*appsv1.DaemonSet).Spec.UpdateStrategy
	}
	template := model.TemplateOf(merged)
	template.Labels = model.TemplateOf(kept).Labels
	template.Spec = model.TemplateOf(kept).Spec
	if isSameManifest { // Then the fields that were dropped stay as they are too.
		template.Annotations = model.TemplateOf(stored).Annotations
	}
	Default(merged)
	model.TrimAgain(merged)
	return merged, nil
}

// mergedFields has a workload's template, without its digest, and the fields that pace its rollout.
func mergedFields(workload model.Object) []byte {
	whole, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(workload) // API types always can be.
	spec := whole["spec"].(map[string]any)
	unstructured.RemoveNestedField(spec, "template", "metadata", "annotations")
	maps.DeleteFunc(spec, func(field string, _ any) bool {
		return !slices.Contains([]string{"template", "strategy", "updateStrategy", "paused"}, field)
	})
	written, _ := json.Marshal(map[string]any{"spec": spec})
	return written
}
