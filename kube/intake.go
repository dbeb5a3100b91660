package kube

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// A watcher is its reflector's store. An informer would hold every object a second
// time while it lists, and hand on none of them until the last had come.
var _ cache.TransformingStore = (*watcher)(nil)

// pageSize is the most objects that are held untrimmed at once, where a server cannot stream its lists.
const pageSize = 500

// receive sees each object as it comes off the wire. One that has not changed is given up for the stored one.
func (w *watcher) receive(object model.Object) model.Object {
	name := cache.MetaObjectToName(object)
	if known := w.known[name]; known != nil && known.GetResourceVersion() == object.GetResourceVersion() && known.GetUID() == object.GetUID() {
		return known
	}
	trim.Object(object)
	w.sharer.Share(object)
	if !w.synced { // So the engine works while the rest arrives. Later, the store must not get ahead of the deletions.
		w.putEarly(object)
	}
	return object
}

func (w *watcher) putEarly(object model.Object) {
	w.early = append(w.early, object)
	w.store.Put(object)
	if received := len(w.known) + len(w.early); received%progressStep == 0 {
		w.update(func() {
			if w.reading.State == model.Loading {
				w.reading.Received = received
			}
		})
	}
}

// indexEarly has to come before any use of known that is not for the list now arriving, which names each object once.
func (w *watcher) indexEarly() {
	for _, object := range w.early {
		w.known[cache.MetaObjectToName(object)] = object
	}
	w.early = nil
}

// receivePage copies each item, since one that pointed into the page would keep all of it in memory.
func (w *watcher) receivePage(page runtime.Object) (runtime.Object, error) {
	position, err := meta.ListAccessor(page)
	if err != nil {
		return nil, err
	}
	received := &metainternalversion.List{ListMeta: metav1.ListMeta{ResourceVersion: position.GetResourceVersion(), Continue: position.GetContinue()}}
	return received, meta.EachListItemWithAlloc(page, func(item runtime.Object) error {
		received.Items = append(received.Items, w.receive(item.(model.Object)))
		return nil
	})
}

func (w *watcher) put(object model.Object) {
	if name := cache.MetaObjectToName(object); w.known[name] != object {
		w.known[name] = object
		w.store.Put(object)
	}
}

func (w *watcher) keepOnly(items []any) {
	w.indexEarly()
	kept := make(map[model.Object]bool, len(items))
	for _, item := range items {
		kept[w.known[cache.MetaObjectToName(item.(model.Object))]] = true
	}
	for name, object := range w.known {
		if !kept[object] {
			delete(w.known, name)
			w.store.Delete(object)
		}
	}
}

func (w *watcher) Transformer() cache.TransformFunc {
	return func(item any) (any, error) { return w.receive(item.(model.Object)), nil }
}

func (w *watcher) Replace(items []any, _ string) error {
	reading := model.Reading{State: model.Complete}
	if w.namespace != "" {
		reading = model.Reading{State: model.Partial, Namespace: w.namespace}
	}
	if w.synced && reading.State != w.state() { // Objects that come into sight, or go out of it, are no events.
		w.update(func() { w.reading = model.Reading{State: model.Failed, Cause: "your rights have changed"} })
	}
	w.keepOnly(items)
	for _, item := range items {
		w.put(item.(model.Object))
	}
	w.update(func() {
		reading.Polled = w.reading.Polled
		w.reading, w.synced = reading, true
		w.opened()
	})
	return nil
}

func (w *watcher) Add(item any) error { return w.Update(item) }

func (w *watcher) Update(item any) error {
	w.put(w.receive(item.(model.Object)))
	return nil
}

func (w *watcher) Delete(item any) error {
	delete(w.known, cache.MetaObjectToName(item.(model.Object)))
	w.store.Delete(item.(model.Object))
	return nil
}

func (*watcher) Resync() error { return nil }

func (w *watcher) state() model.ReadState {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.reading.State
}
