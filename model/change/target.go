package change

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/prose"
)

// Target is the objects that a change acts on: those with the names, or those that the selector matches.
type Target struct {
	Type *admit.Type
	// Namespace is empty if none was given. Then it is Home, or the only one that has a match.
	Namespace, Home string
	Names           []string
	Selector        labels.Selector
	// shortLabels is that of the Setting.
	shortLabels bool
}

// Among picks the target from all objects of its type. Finding none is an error.
func (t Target) Among(all []model.Object) ([]model.Object, error) {
	kind := model.ShortKind(t.Type.Kind)
	var picked []model.Object
	if t.Selector != nil && t.shortLabels && t.Type == admit.Node {
		t.Selector = model.InFull(t.Selector, labelKeysOf(all...))
	}
	if t.Selector != nil {
		found, err := t.matching(all, t.Selector.String(), func(o model.Object) bool { return t.Selector.Matches(labels.Set(o.GetLabels())) })
		if err != nil {
			return nil, err
		}
		if found == nil {
			return nil, fmt.Errorf("no %s%s has the labels %s%s", kind, t.where(), t.Selector, model.NearestLabels(t.Selector, model.Map(all, model.Object.GetLabels)))
		}
		return found, nil
	}
	for _, name := range t.Names {
		if t.Type == admit.Node {
			full, err := model.FullNodeName(name, model.Map(all, model.Object.GetName))
			if err != nil {
				return nil, err
			}
			name = full
		}
		found, err := t.matching(all, name, func(o model.Object) bool { return o.GetName() == name })
		if err != nil {
			return nil, err
		}
		if found == nil {
			return nil, fmt.Errorf("there is no %s %q%s%s", kind, name, t.where(), t.suggestAmong(all, name))
		}
		if !slices.Contains(picked, found[0]) { // A node can be named both with and without its domain.
			picked = append(picked, found...)
		}
	}
	return picked, nil
}

func labelKeysOf(nodes ...model.Object) []model.LabelKey {
	return model.LabelKeysOf(model.Map(nodes, func(node model.Object) *model.Node { return &model.Node{Node: node.(*v1.Node)} }))
}

// keyOn is the key of a node's label that a typed one stands for.
func (t Target) keyOn(node *v1.Node, typed string) string {
	if !t.shortLabels {
		return typed
	}
	return model.FullKey(typed, labelKeysOf(node))
}

// labelsOn does the same for the labels that are to be set.
func (t Target) labelsOn(node *v1.Node, typed labels.Set) labels.Set {
	inFull := labels.Set{}
	for key, value := range typed {
		inFull[t.keyOn(node, key)] = value
	}
	return inFull
}

// suggestAmong goes on from an error about a name that the target's namespace lacks.
func (t Target) suggestAmong(all []model.Object, name string) string {
	var known, elsewhere []string
	for _, object := range all {
		switch {
		case t.where() == "" || object.GetNamespace() == t.Namespace:
			known = append(known, object.GetName())
		case object.GetName() == name:
			elsewhere = append(elsewhere, object.GetNamespace())
		}
	}
	if elsewhere != nil {
		return ". There is one in " + prose.List(elsewhere, 3)
	}
	if t.Type == admit.Node && !strings.Contains(name, ".") { // It was typed without its domain.
		names := model.NewNameShortener(model.Map(all, func(node model.Object) *model.Node { return &model.Node{Node: node.(*v1.Node)} }))
		known = model.Map(known, names.Host)
	}
	return suggest(name, known)
}

func (t Target) where() string {
	if t.Namespace == "" || !t.Type.Namespaced() {
		return ""
	}
	return " in namespace " + t.Namespace
}

func (t Target) matching(all []model.Object, typed string, matches func(model.Object) bool) ([]model.Object, error) {
	byNamespace := map[string][]model.Object{}
	for _, object := range all {
		if namespace := object.GetNamespace(); matches(object) {
			byNamespace[namespace] = append(byNamespace[namespace], object)
		}
	}
	switch namespaces := slices.Sorted(maps.Keys(byNamespace)); {
	case t.Namespace != "" && t.Type.Namespaced():
		return byNamespace[t.Namespace], nil
	case len(namespaces) == 0 || byNamespace[t.Home] != nil:
		return byNamespace[t.Home], nil
	default:
		return byNamespace[namespaces[0]], lookup.Scope{Anywhere: true}.CheckElsewhere(typed, namespaces)
	}
}

// suggest goes on from an error about a name that is not among the known ones.
func suggest(name string, known []string) string {
	if nearest := prose.Nearest(name, known); nearest != "" {
		return ". Did you mean " + nearest + "?"
	}
	if len(known) > 0 {
		return ". Choose from " + prose.List(known, 4)
	}
	return ""
}
