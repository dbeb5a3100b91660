package admit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes/scheme"
	strictjson "sigs.k8s.io/json"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// Manifest is an object as someone wrote it.
type Manifest struct {
	JSON []byte
	// Type and Object are nil for a kind that has no bearing on where pods go, such as a ConfigMap.
	Type   *Type
	Object model.Object
	// Kind and Labels are those that it states.
	Kind   string
	Labels labels.Set
	// Custom names a custom resource that whynode does not read, and is zero for any other object. MakesPods means that it looks as if it does that.
	Custom    model.ObjectRef
	MakesPods bool
	// Autoscaler is set for a HorizontalPodAutoscaler.
	Autoscaler model.Object
}

// ReadManifest reads one object from JSON. A field that is misspelt or misplaced is an error.
// namespace is for an object that states none; if it is empty, default is.
func ReadManifest(document []byte, namespace string) (Manifest, error) {
	var head metav1.PartialObjectMetadata
	if err := json.Unmarshal(document, &head); err != nil {
		return Manifest{}, err
	}
	m := Manifest{JSON: document, Kind: head.Kind, Labels: head.Labels}
	namespace = cmp.Or(head.Namespace, namespace, metav1.NamespaceDefault)
	title := strings.TrimSpace(head.Kind + " " + head.Name)
	if head.Kind == "" || head.APIVersion == "" {
		return m, errors.New("it has no kind or no apiVersion")
	}
	// Other projects have their own Services, Jobs and StatefulSets.
	if group := head.GroupVersionKind().Group; strings.Contains(group, ".") && head.GroupVersionKind() != NodePool.GroupVersionKind && !slices.ContainsFunc(types, func(t *Type) bool { return t.Group == group }) {
		if !scheme.Scheme.Recognizes(head.GroupVersionKind()) {
			m.Custom = model.ObjectRef{Kind: head.Kind, Namespace: namespace, Name: head.Name}
			m.MakesPods = seemsToMakePods(head.GroupVersionKind(), document)
		}
		return m, nil
	}
	if kind, _ := model.KindOfType(head.GroupVersionKind()); kind == model.PodAutoscalers {
		m.Autoscaler = kind.New()
		err := json.Unmarshal(document, m.Autoscaler)
		m.Autoscaler.SetNamespace(namespace)
		model.Trim(m.Autoscaler)
		return m, err
	}
	m.Type = TypeNamed(head.Kind)
	switch {
	case m.Type == NodePool && head.GroupVersionKind().Group != NodePool.Group:
		m.Type = nil
		return m, nil
	case m.Type == nil:
		meant := prose.Nearest(head.Kind, model.Map(types, func(t *Type) string { return t.Kind }))
		if meant != "" && !scheme.Scheme.Recognizes(head.GroupVersionKind()) {
			return m, fmt.Errorf("%s: there is no such kind. Did you mean %s?", title, meant)
		}
		return m, nil
	case head.GroupVersionKind() != m.Type.GroupVersionKind:
		return m, fmt.Errorf("%s: it should be kind %s of apiVersion %s", title, m.Type.Kind, m.Type.GroupVersion())
	}
	var err error
	m.Object, err = m.Type.decode(document)
	if err != nil {
		return m, fmt.Errorf("%s: %w", title, err)
	}
	if head.Name == "" && head.GenerateName == "" {
		return m, fmt.Errorf("a %s has no metadata.name", head.Kind)
	} else if head.Name == "" {
		m.Object.SetName(fmt.Sprintf("%s%05x", head.GenerateName, crc32.ChecksumIEEE(document)>>12))
	}
	m.Object.SetNamespace("")
	if m.Type.Namespaced() {
		m.Object.SetNamespace(namespace)
	}
	return m, nil
}

func (t *Type) decode(document []byte) (model.Object, error) {
	object := t.New()
	if service, is := object.(*v1.Service); is { // Only its selector bears on where pods go.
		var used struct {
			metav1.ObjectMeta `json:"metadata"`
			Spec              struct {
				Selector map[string]string `json:"selector"`
			} `json:"spec"`
		}
		err := json.Unmarshal(document, &used)
		service.ObjectMeta, service.Spec.Selector = used.ObjectMeta, used.Spec.Selector
		return service, err
	}
	mistakes, err := strictjson.UnmarshalStrict(document, object, strictjson.DisallowUnknownFields)
	if err != nil || len(mistakes) == 0 {
		return object, err
	}
	return object, errors.New(strings.Join(model.Map(mistakes, t.explainMistake), "; "))
}
