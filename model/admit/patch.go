package admit

import (
	"encoding/json"
	"errors"
	"fmt"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	kubetypes "k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/whynode-tui/whynode/model"
)

// Over is what `kubectl apply` would send for the manifest, given the stored object or nil.
func (m Manifest) Over(stored model.Object) (model.Object, error) {
	var marked unstructured.Unstructured
	if err := marked.UnmarshalJSON(m.JSON); err != nil {
		return nil, err
	}
	// The annotation lets the next manifest remove what this one has set.
	marked.SetAnnotations(labels.Merge(marked.GetAnnotations(), labels.Set{v1.LastAppliedConfigAnnotation: string(m.JSON)}))
	marked.SetNamespace(m.Object.GetNamespace())
	wanted, err := marked.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if stored == nil {
		return m.Type.decode(wanted)
	}
	current, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	return applyTo(stored, []byte(stored.GetAnnotations()[v1.LastAppliedConfigAnnotation]), wanted, current)
}

// applyTo is kubectl's three-way merge. It returns a copy of the stored object, whose fields are those in current.
func applyTo(stored model.Object, lastApplied, wanted, current []byte) (model.Object, error) {
	schema, _ := strategicpatch.NewPatchMetaFromStruct(stored) // It fails only for what is not a struct.
	patch, err := strategicpatch.CreateThreeWayMergePatch(lastApplied, wanted, current, schema, true)
	if err != nil {
		return nil, err
	}
	return Patch(stored, kubetypes.StrategicMergePatchType, patch)
}

// Patch returns a patched copy of an object that has a Type.
func Patch(object model.Object, format kubetypes.PatchType, patch []byte) (model.Object, error) {
	document, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	if format == kubetypes.StrategicMergePatchType && TypeOf(object) == NodePool {
		return nil, errors.New("a custom resource takes no strategic patch. Add --type=merge")
	}
	switch format {
	case kubetypes.StrategicMergePatchType:
		document, err = strategicpatch.StrategicMergePatch(document, patch, object)
	case kubetypes.MergePatchType:
		document, err = jsonpatch.MergePatch(document, patch)
	case kubetypes.JSONPatchType:
		var operations jsonpatch.Patch
		operations, err = jsonpatch.DecodePatch(patch)
		if err == nil {
			document, err = operations.Apply(document)
		}
	default:
		err = fmt.Errorf("patches of type %s are not supported", format)
	}
	if err != nil {
		return nil, err
	}
	return TypeOf(object).decode(document)
}
