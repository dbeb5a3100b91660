package model

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/whynode-tui/whynode/model/trim"
)

// Object is a Kubernetes object of one of the kinds.
type Object interface {
	metav1.Object
	runtime.Object
}

// As gives a nil object as a nil pointer.
func As[T Object](object Object) T {
	typed, _ := object.(T)
	return typed
}

// Kind is a type of object that whynode reads. kinds.go lists them all.
type Kind struct{ *kindInfo }

// entry describes a kind whose objects have the Go type T. For a custom resource that is Unstructured.
type entry[T Object] struct {
	// api is the apiVersion, and resource the plural. kind is needed only for a custom resource.
	api, resource, kind string
	// short is kubectl's short name, if there is one.
	short         string
	clusterScoped bool
	// essential means that nothing can be answered without the kind.
	essential bool
	// optional means that older roles do not grant the kind, so that only an answer that could have used it says so.
	optional bool
	// fieldSelector narrows the watch.
	fieldSelector string
	// trim drops what no answer needs, in place. The metadata of every kind is trimmed anyway.
	trim func(T)
}

type kindInfo struct {
	gvk                            schema.GroupVersionKind
	resource, short, fieldSelector string
	namespaced, essential, custom  bool
	optional                       bool
	goType                         reflect.Type
	trim                           func(Object)
}

var registry []Kind

func register[T Object](e entry[T]) Kind {
	goType := reflect.TypeFor[T]()
	kind := Kind{&kindInfo{
		gvk:      schema.FromAPIVersionAndKind(e.api, cmp.Or(e.kind, goType.Elem().Name())),
		resource: e.resource, short: e.short, fieldSelector: e.fieldSelector,
		namespaced: !e.clusterScoped, essential: e.essential, optional: e.optional, custom: e.kind != "", goType: goType,
	}}
	if e.trim != nil {
		kind.trim = func(object Object) { e.trim(object.(T)) }
	}
	registry = append(registry, kind)
	return kind
}

// Kinds yields every kind, nodes and pods first.
func Kinds() iter.Seq[Kind] { return slices.Values(registry) }

func findKind(matches func(Kind) bool) (Kind, bool) {
	if i := slices.IndexFunc(registry, matches); i >= 0 {
		return registry[i], true
	}
	return Kind{}, false
}

// KindOf reports false for an object of no Kind.
func KindOf(object runtime.Object) (Kind, bool) {
	if custom, is := object.(*unstructured.Unstructured); is {
		return KindOfType(custom.GroupVersionKind())
	}
	return findKind(func(k Kind) bool { return k.goType == reflect.TypeOf(object) })
}

// KindOfType finds a kind by its apiVersion and kind.
func KindOfType(gvk schema.GroupVersionKind) (Kind, bool) {
	return findKind(func(k Kind) bool { return k.gvk == gvk })
}

// KindNamed finds a kind by the name that its objects state, such as Deployment.
func KindNamed(name string) (Kind, bool) {
	return findKind(func(k Kind) bool { return k.gvk.Kind == name })
}

// Trim drops from an object what no answer needs, in place. Trimming again changes nothing.
func Trim(object Object) {
	if kind, known := KindOf(object); known && kind.trim != nil {
		kind.trim(object)
	}
	trim.Metadata(object)
}

// New returns an empty object of the kind.
func (k Kind) New() Object {
	object := reflect.New(k.goType.Elem()).Interface().(Object)
	if k.custom {
		object.GetObjectKind().SetGroupVersionKind(k.gvk)
	}
	return object
}

// Type is what an object of the kind states as its apiVersion and kind.
func (k Kind) Type() schema.GroupVersionKind { return k.gvk }

// Resource is where the API serves the kind.
func (k Kind) Resource() schema.GroupVersionResource {
	return k.gvk.GroupVersion().WithResource(k.resource)
}

// FieldSelector selects the objects that are worth watching. Empty means all.
func (k Kind) FieldSelector() string { return k.fieldSelector }

// Namespaced reports whether objects of the kind live in a namespace.
func (k Kind) Namespaced() bool { return k.namespaced }

// Essential reports whether nothing can be answered without the kind.
func (k Kind) Essential() bool { return k.essential }

// Custom reports whether the kind is a custom resource, which most clusters do not have.
func (k Kind) Custom() bool { return k.custom }

// String is the plural that kubectl and RBAC use.
func (k Kind) String() string { return k.resource }

// ShortKind is the way to type a kind: deploy, pod.
func ShortKind(name string) string {
	kind, known := findKind(func(k Kind) bool { return strings.EqualFold(k.gvk.Kind, name) })
	if known && kind.short != "" && kind != Pods && kind != Nodes && kind != CronJobs { // People write those three out.
		return kind.short
	}
	return strings.ToLower(name)
}

// CanonicalKind turns kubectl's spellings, such as deploy and deployments.apps, into the lower-case kind.
func CanonicalKind(spelling string) string {
	spelling, _, _ = strings.Cut(strings.ToLower(spelling), ".")
	kind, known := findKind(func(k Kind) bool {
		return k.short != "" && spelling == k.short || spelling == k.resource || strings.EqualFold(spelling, k.gvk.Kind)
	})
	if known {
		return strings.ToLower(kind.gvk.Kind)
	}
	return strings.TrimSuffix(spelling, "s")
}
