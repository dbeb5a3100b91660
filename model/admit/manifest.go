package admit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kubetypes "k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	strictjson "sigs.k8s.io/json"

	"github.com/whynode-tui/whynode/model"
)

// Manifest is an object as someone wrote it.
type Manifest struct {
	JSON []byte
	// Type and Object are nil for a kind that has no bearing on where pods go, such as a ConfigMap.
	Type   *Type
	Object model.Object
}

// unmodelled kinds make pods or bear on where they go, so passing over them would mislead.
var unmodelled = []string{
	"Job", "CronJob", "ReplicationController", "HorizontalPodAutoscaler", "LimitRange", "ResourceQuota", "RuntimeClass",
	"CSINode", "CSIDriver", "CSIStorageCapacity", "VolumeAttachment",
	"ResourceClaim", "ResourceClaimTemplate", "ResourceSlice", "DeviceClass", "DeviceTaintRule",
}

// ReadManifest reads one object from JSON. A field that is misspelt or misplaced is an error.
func ReadManifest(document []byte) (Manifest, error) {
	var head metav1.PartialObjectMetadata
	if err := json.Unmarshal(document, &head); err != nil {
		return Manifest{}, err
	}
	m, title := Manifest{JSON: document, Type: TypeNamed(head.Kind)}, strings.TrimSpace(head.Kind+" "+head.Name)
	switch {
	case head.Kind == "" || head.APIVersion == "":
		return m, errors.New("it has no kind or no apiVersion")
	case slices.Contains(unmodelled, head.Kind):
		return m, fmt.Errorf("%s: whynode cannot simulate a %s", title, head.Kind)
	case m.Type == nil:
		return m, nil
	case head.GroupVersionKind() != m.Type.GroupVersionKind:
		return m, fmt.Errorf("%s: it should be kind %s of apiVersion %s", title, m.Type.Kind, m.Type.GroupVersion())
	case head.Name == "":
		return m, fmt.Errorf("a %s has no metadata.name", head.Kind)
	}
	var err error
	if m.Object, err = m.Type.decode(document); err != nil {
		return m, fmt.Errorf("%s: %w", title, err)
	}
	if m.Object.SetNamespace(""); m.Type.Namespaced() {
		m.Object.SetNamespace(cmp.Or(head.Namespace, metav1.NamespaceDefault))
	}
	return m, nil
}

func (t *Type) decode(document []byte) (model.Object, error) {
	object := t.New()
	mistakes, err := strictjson.UnmarshalStrict(document, object)
	return object, errors.Join(append(mistakes, err)...)
}

// Over is what `kubectl apply` would send for the manifest, given the stored object or nil.
func (m Manifest) Over(stored model.Object) (model.Object, error) {
	var marked unstructured.Unstructured
	if err := marked.UnmarshalJSON(m.JSON); err != nil {
		return nil, err
	}
	// The annotation lets the next manifest remove what this one has set.
	marked.SetAnnotations(withEntry(marked.GetAnnotations(), v1.LastAppliedConfigAnnotation, string(m.JSON)))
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
	schema, err := strategicpatch.NewPatchMetaFromStruct(stored)
	if err != nil {
		return nil, err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch([]byte(stored.GetAnnotations()[v1.LastAppliedConfigAnnotation]), wanted, current, schema, true)
	if err != nil {
		return nil, err
	}
	return Patch(stored, kubetypes.StrategicMergePatchType, patch)
}

func withEntry(entries map[string]string, key, value string) map[string]string {
	if entries == nil {
		entries = map[string]string{}
	}
	entries[key] = value
	return entries
}

// Patch returns a patched copy of an object that has a Type.
func Patch(object model.Object, format kubetypes.PatchType, patch []byte) (model.Object, error) {
	document, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	switch format {
	case kubetypes.StrategicMergePatchType:
		document, err = strategicpatch.StrategicMergePatch(document, patch, object)
	case kubetypes.MergePatchType:
		document, err = jsonpatch.MergePatch(document, patch)
	case kubetypes.JSONPatchType:
		var operations jsonpatch.Patch
		if operations, err = jsonpatch.DecodePatch(patch); err == nil {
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
