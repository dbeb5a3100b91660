package kube

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

// These stop an informer that has its objects.
var (
	errNoWatch     = errors.New("watching is forbidden")
	errWiderRights = errors.New("all namespaces may now be read")
	errRelist      = errors.New("the watch cannot be resumed")
)

// runInformer lists the objects, and watches them until they have to be listed again. It returns why.
func (w *watcher) runInformer(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	w.update(func() { w.stopInformer = stop })
	source := &listWatch{watcher: w, previous: w.objects, isFirst: !w.synced, began: time.Now(), stop: stop, stored: make(chan struct{})}
	// Without the lock, an event could reach the store in the midst of the list that came before it.
	var delivery sync.Mutex
	deliver := func(give func(model.Object), item any) {
		if tombstone, is := item.(cache.DeletedFinalStateUnknown); is {
			item = tombstone.Obj
		}
		delivery.Lock()
		defer delivery.Unlock()
		give(item.(model.Object))
	}
	objects, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: &cache.ListWatch{ListWithContextFunc: source.list, WatchFuncWithContext: source.watch},
		ObjectType:    w.example(),
		Transform:     func(item any) (any, error) { return source.transform(item.(model.Object)), nil },
		Handler: cache.ResourceEventHandlerDetailedFuncs{
			AddFunc: func(item any, isInInitialList bool) {
				if !isInInitialList {
					deliver(w.store.Put, item)
				}
			},
			UpdateFunc: func(_, item any) { deliver(w.store.Put, item) },
			DeleteFunc: func(item any) { deliver(w.store.Delete, item) },
		},
	})
	var running sync.WaitGroup
	running.Go(func() { informer.RunWithContext(ctx) })
	if awaitList(ctx, informer) {
		delivery.Lock()
		w.storeList(objects)
		delivery.Unlock()
		close(source.stored)
	}
	running.Wait()
	return context.Cause(ctx)
}

// awaitList waits until an informer has stored all of its first list.
// Up to Kubernetes 1.32, its queue closes the channel before it stores the last object. HasSynced waits for that too.
func awaitList(ctx context.Context, informer cache.Controller) bool {
	return await(ctx, informer.HasSyncedChecker().Done()) && informer.HasSynced()
}

// storeList gives the store the objects of an informer that has just synced.
func (w *watcher) storeList(objects cache.Store) {
	access := model.ResourceAccess{State: model.Complete}
	if w.namespace != "" {
		access = model.ResourceAccess{State: model.Partial, Namespace: w.namespace}
	}
	w.update(func() {
		if w.synced && access.State != w.access.State { // Keeps the objects that come into sight, or go out of it, off the timeline.
			w.access = model.ResourceAccess{State: model.Failed, Cause: "your rights have changed"}
		}
	})
	w.replaceObjects(objects)
	w.update(func() {
		access.Polled = w.access.Polled
		w.access, w.synced = access, true
		w.opened()
	})
}

// replaceObjects deletes first, so that a pod and its replacement are never both in the store.
func (w *watcher) replaceObjects(next cache.Store) {
	for _, item := range w.objects.List() {
		if _, exists, _ := next.Get(item); !exists {
			w.store.Delete(item.(model.Object))
		}
	}
	for _, item := range next.List() {
		w.store.Put(item.(model.Object))
	}
	w.objects = next
}
