package history

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lookup"
)

// Find reads POD, NAMESPACE/POD, KIND/NAME or NAMESPACE/KIND/NAME. It also finds what is gone, as long as something tells of it.
func (h *History) Find(target string, scope lookup.Scope) (model.ObjectRef, error) {
	parts := strings.Split(target, "/")
	if len(parts) == 3 {
		scope, parts = lookup.Scope{Namespace: parts[0]}, parts[1:]
	}
	kind, name := "pod", parts[len(parts)-1]
	if len(parts) == 2 {
		kind = model.CanonicalKind(parts[0])
	}
	matches := h.named(kind, name)
	inNamespace := func(refs []model.ObjectRef, namespace string) model.ObjectRef {
		return model.First(refs, func(ref model.ObjectRef) bool { return ref.Namespace == namespace })
	}
	namespaces := model.Map(matches, func(ref model.ObjectRef) string { return ref.Namespace })
	switch podThere := inNamespace(h.named("pod", name), parts[0]); {
	case len(parts) > 2:
	case slices.Contains(namespaces, scope.Namespace):
		return inNamespace(matches, scope.Namespace), nil
	case len(parts) == 2 && podThere.Name != "":
		return podThere, nil
	case kind == "node":
		return h.findNode(name)
	case len(matches) > 0:
		return matches[0], scope.CheckElsewhere(target, namespaces)
	}
	return model.ObjectRef{}, UnknownError(target)
}

// UnknownError is about a name of which there is no trace.
type UnknownError string

func (e UnknownError) Error() string {
	return fmt.Sprintf("nothing is known of %q: the cluster does not have it, and no Event tells of it. Events last an hour by default", string(e))
}

// named lists the objects of a kind, in lower case, that have had a name.
func (h *History) named(kind, name string) []model.ObjectRef {
	found := sets.New[model.ObjectRef]()
	consider := func(ref model.ObjectRef) {
		if ref.Name == name && name != "" && strings.EqualFold(ref.Kind, kind) {
			found.Insert(ref)
		}
	}
	for ref := range h.objects {
		consider(ref)
		consider(controllerRef(h.objects[ref])) // A CronJob is known by its Jobs.
	}
	for ref := range h.about {
		consider(ref)
	}
	for _, lives := range h.lives {
		for _, l := range lives {
			consider(l.ref())
			consider(l.controller)
			consider(model.ObjectRef(l.workload))
		}
	}
	return slices.SortedFunc(slices.Values(found.UnsortedList()), model.ObjectRef.Compare)
}

func (h *History) findNode(typed string) (model.ObjectRef, error) {
	names := sets.New(model.Map(h.Cluster.Nodes, (*model.Node).GetName)...)
	for _, entry := range h.Entries {
		names.Insert(entry.Node)
	}
	names.Delete("")
	name, err := model.FullNodeName(typed, sets.List(names))
	if err == nil && !names.Has(name) {
		_, err = h.Cluster.NodeCalled(typed)
	}
	return nodeRef(name), err
}

// IsAbout reports whether an entry is about an object, or about a pod of that node or workload.
func (e *Entry) IsAbout(object model.ObjectRef) bool {
	return e.Object == object || model.ObjectRef(e.Workload) == object || object == nodeRef(e.Node) || e.life != nil && e.life.controller == object
}

// About lists the entries about an object, with those that led to them and those that followed from them.
func (h *History) About(object model.ObjectRef) []*Entry {
	isAbout := func(entry *Entry) bool {
		job := h.objects[model.ObjectRef(entry.Workload)]
		return entry.IsAbout(object) || object.Kind == "CronJob" && job != nil && controllerRef(job) == object
	}
	wanted := sets.New[*Entry]()
	for _, entry := range h.Entries {
		if isAbout(entry) {
			for cause := entry; cause != nil; cause = cause.Cause {
				wanted.Insert(cause)
			}
		}
		for cause := entry.Cause; cause != nil; cause = cause.Cause {
			if isAbout(cause) {
				wanted.Insert(entry)
			}
		}
	}
	return model.Filter(h.Entries, wanted.Has)
}

// InNamespace lists the entries of a namespace, with those of the nodes and other namespaces that led to them.
func (h *History) InNamespace(namespace string) []*Entry {
	wanted := sets.New[*Entry]()
	for _, entry := range h.Entries {
		for cause := entry; cause != nil && entry.Object.Namespace == namespace; cause = cause.Cause {
			wanted.Insert(cause)
		}
	}
	return model.Filter(h.Entries, wanted.Has)
}

// Mentions reports whether an entry has each of some words, which must be in lower case.
func (e *Entry) Mentions(words []string) bool {
	if len(words) == 0 {
		return true
	}
	all := strings.ToLower(string(e.Kind) + " " + e.Subject + " " + e.Words + " " + e.By + " " + e.Node)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
}
