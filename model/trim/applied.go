package trim

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/client-go/applyconfigurations"
	"k8s.io/client-go/kubernetes/scheme"
	appsdefaults "k8s.io/kubernetes/pkg/apis/apps/v1"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/typed"
)

// An apply removes only the fields that the last apply set, and keeps those of any other writer, such as a kubectl patch.
// The last-applied annotation and the managed fields say which those are. Both are dropped, and these stand for them.
const (
	// appliedSpecAnnotation is wholeSpec, or else the workload with only the applied fields of its spec, trimmed, as JSON.
	appliedSpecAnnotation = "whynode/applied-spec"
	wholeSpec             = "all"
	// appliedReplicasAnnotation is there if the last apply set the replicas.
	appliedReplicasAnnotation = "whynode/applied-replicas"
)

type object interface {
	metav1.Object
	runtime.Object
}

// Applied is what the last apply of a workload set.
type Applied struct {
	// IsKnown is false if the workload was saved without the annotation and the managed fields.
	IsKnown bool
	// Spec is the workload as JSON, with only the applied fields. It is nil if nobody else has changed the spec, but for its replicas.
	Spec        []byte
	HasReplicas bool
}

// AppliedOf reads a trimmed workload.
func AppliedOf(workload metav1.Object) Applied {
	spec, isKnown := workload.GetAnnotations()[appliedSpecAnnotation]
	applied := Applied{IsKnown: isKnown, HasReplicas: workload.GetAnnotations()[appliedReplicasAnnotation] != ""}
	if isKnown && spec != wholeSpec {
		applied.Spec = []byte(spec)
	}
	return applied
}

func isApplier(entry metav1.ManagedFieldsEntry) bool {
	return entry.Operation == metav1.ManagedFieldsOperationApply || entry.Manager == "kubectl-client-side-apply" || deploymentTools.MatchString(entry.Manager)
}

// WritersOf gives the managers that have a part in the spec of a whole workload, but for its replicas and restarts.
func WritersOf(workload metav1.Object) []metav1.ManagedFieldsEntry {
	return slices.DeleteFunc(slices.Clone(workload.GetManagedFields()), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Subresource != "" || entry.FieldsV1 == nil || !changesSpec(entry)
	})
}

// TemplateFromManifests gives the part of a whole workload's template that manifests have set, or that anyone has if none was applied.
// What admission has added belongs to no manager. Without managed fields that cannot be told apart, and it gives all.
func TemplateFromManifests(workload object, template *v1.PodTemplateSpec) *v1.PodTemplateSpec {
	writers := WritersOf(workload)
	if slices.ContainsFunc(writers, isApplier) {
		writers = slices.DeleteFunc(writers, func(entry metav1.ManagedFieldsEntry) bool { return !isApplier(entry) })
	}
	var owned specFields
	fields, err := fieldsOf(workload, writers)
	if len(writers) == 0 || err != nil || json.Unmarshal(fields, &owned) != nil {
		return template
	}
	delete(owned.Spec.Template.Annotations, RestartAnnotation)
	return &owned.Spec.Template
}

func noteApplied(workload object, template *v1.PodTemplateSpec, summary labels.Set) {
	var appliers, others []metav1.ManagedFieldsEntry
	for _, entry := range workload.GetManagedFields() {
		switch {
		case entry.Subresource != "" || entry.FieldsV1 == nil:
		case isApplier(entry):
			appliers = append(appliers, entry)
		case changesSpec(entry):
			others = append(others, entry)
		}
	}
	lastApplied := []byte(workload.GetAnnotations()[v1.LastAppliedConfigAnnotation])
	if len(lastApplied) == 0 && appliers == nil && (others == nil || workload.GetAnnotations()[HelmRelease] != "") {
		return
	}
	setsReplicas := func(entry metav1.ManagedFieldsEntry) bool {
		return bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:replicas"`))
	}
	if bytes.Contains(lastApplied, []byte(`"replicas":`)) || len(lastApplied) == 0 && slices.ContainsFunc(appliers, setsReplicas) {
		summary[appliedReplicasAnnotation] = "true"
	}
	if appliers != nil && others == nil { // Most workloads end here, at next to no cost.
		summary[appliedSpecAnnotation] = wholeSpec
		return
	}
	var err error
	if len(lastApplied) == 0 {
		lastApplied, err = fieldsOf(workload, appliers)
	}
	if err == nil {
		noteAppliedSpec(template, lastApplied, summary)
	}
}

// specFields is the part of a spec that the three kinds which roll out have in common, with the fields of any of them that pace a rollout.
type specFields struct {
	Spec struct {
		Template       v1.PodTemplateSpec `json:"template"`
		Strategy       json.RawMessage    `json:"strategy,omitempty"`
		UpdateStrategy json.RawMessage    `json:"updateStrategy,omitempty"`
		Paused         bool               `json:"paused,omitempty"`
	} `json:"spec"`
}

func noteAppliedSpec(live *v1.PodTemplateSpec, lastApplied []byte, summary labels.Set) {
	var applied specFields
	if json.Unmarshal(lastApplied, &applied) != nil {
		return
	}
	withDefaults := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Template: *applied.Spec.Template.DeepCopy()}}
	appsdefaults.SetObjectDefaults_Deployment(withDefaults)
	trimSpec(&applied.Spec.Template.Spec)
	applied.Spec.Template.Annotations = nil
	// The same manifest again rolls nothing out, unless someone has since changed a field of its own.
	if equality.Semantic.DeepDerivative(withDefaults.Spec.Template, *live) {
		applied.Spec.Template.Annotations = map[string]string{digestAnnotation: digestOf(withDefaults.Spec.Template)}
	}
	written, _ := json.Marshal(applied) // All of it has just been parsed.
	summary[appliedSpecAnnotation] = string(written)
}

// ignoredFields are those that others set on most workloads, and that no merge has to keep.
var ignoredFields = fieldpath.NewSet(fieldpath.MakePathOrDie("spec", "replicas"), fieldpath.MakePathOrDie("spec", "template", "metadata", "annotations", RestartAnnotation))

func changesSpec(entry metav1.ManagedFieldsEntry) bool {
	fields := &fieldpath.Set{}
	if fields.FromJSON(entry.FieldsV1.GetRawReader()) != nil {
		return true
	}
	return !fields.Leaves().Difference(ignoredFields).WithPrefix(fieldpath.PathElement{FieldName: new("spec")}).Empty()
}

var typeConverter = sync.OnceValue(func() managedfields.TypeConverter { return applyconfigurations.NewTypeConverter(scheme.Scheme) })

// fieldsOf gives, as JSON, the fields of a workload that some managers own.
func fieldsOf(workload object, managers []metav1.ManagedFieldsEntry) ([]byte, error) {
	owned := &fieldpath.Set{}
	for _, entry := range managers {
		fields := &fieldpath.Set{}
		if err := fields.FromJSON(entry.FieldsV1.GetRawReader()); err != nil {
			return nil, err
		}
		owned = owned.Union(fields)
	}
	whole, err := typeConverter().ObjectToTyped(workload, typed.AllowDuplicates)
	if err != nil {
		return nil, err
	}
	return json.Marshal(whole.ExtractItems(owned.Leaves(), typed.WithAppendKeyFields()).AsValue().Unstructured())
}
