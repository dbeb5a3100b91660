package autoscale

import (
	"context"
	"fmt"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/karpenter/pkg/events"

	"github.com/whynode-tui/whynode/model"
)

// reader is the only client that Karpenter's code gets. It reads whynode's copy of the cluster, and has no means to write.
type reader struct {
	client.Client
	Input
	// lists keeps what has been listed, since each pool's trial asks again.
	lists map[model.ObjectKey][]model.Object
	// unread is a kind of which an object was looked for, and may be there unseen.
	unread model.Kind
}

func newReader(in Input) *reader {
	return &reader{Input: in, lists: map[model.ObjectKey][]model.Object{}}
}

func (r *reader) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	kind, known := model.KindOf(into)
	if !known {
		return fmt.Errorf("whynode does not read a %T", into)
	}
	if !kind.Namespaced() {
		key.Namespace = ""
	}
	stored := r.Objects.Get(kind, key.Namespace, key.Name)
	if stored == nil {
		if !r.Access.Covers(kind, key.Namespace) {
			r.unread = kind
		}
		return apierrors.NewNotFound(kind.Resource().GroupResource(), key.Name)
	}
	reflect.ValueOf(into).Elem().Set(reflect.ValueOf(stored.DeepCopyObject()).Elem())
	return nil
}

func (r *reader) List(_ context.Context, into client.ObjectList, given ...client.ListOption) error {
	itemType := reflect.ValueOf(into).Elem().FieldByName("Items").Type().Elem()
	kind, known := model.KindOf(reflect.New(itemType).Interface().(runtime.Object))
	if !known {
		return fmt.Errorf("whynode does not read a %T", into)
	}
	options := new(client.ListOptions).ApplyOptions(given)
	if options.FieldSelector != nil { // It asks for a node's pods, to see what room is left there. No trial has a node that exists.
		return nil
	}
	key := model.ObjectKey{Kind: kind, Namespace: options.Namespace}
	if _, isKept := r.lists[key]; !isKept {
		r.lists[key] = r.Objects.List(kind, key.Namespace)
	}
	var selected []runtime.Object
	for _, object := range r.lists[key] {
		if options.LabelSelector == nil || options.LabelSelector.Matches(labels.Set(object.GetLabels())) {
			selected = append(selected, object)
		}
	}
	return meta.SetList(into, selected)
}

// noEvents drops the events that Karpenter would write.
type noEvents struct{}

func (noEvents) Publish(...events.Event) {}
