package kube

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

const (
	// pageSize is the most objects that are held untrimmed at once, where a list has to come in pages.
	pageSize = 500
	// progressStep is how many objects arrive between two reports of progress.
	progressStep = 250
)

// listWatch makes the requests of one informer. It notes how they fare, and stops the informer at a failure, which that would only log.
type listWatch struct {
	*watcher
	// previous is the cache of the informer before this one.
	previous cache.Store
	began    time.Time
	stop     context.CancelCauseFunc
	// stored is closed once the store has the list.
	stored chan struct{}
	// isFirst means that the store has no list of this kind yet.
	isFirst bool
	// listed means that a plain list has come, and no watch has followed it yet.
	listed   bool
	sharer   trim.Sharer
	received int
	// arrived counts the same from another goroutine, with the objects that were known already.
	arrived atomic.Int64
}

// transform sees each object as it arrives. For one that has not changed it returns the stored one, so that nothing is held twice.
func (l *listWatch) transform(object model.Object) model.Object {
	// Listed objects pass through here twice. A stated type marks the second pass, when the object shares parts and must not be changed.
	if !l.kind.Custom() && !object.GetObjectKind().GroupVersionKind().Empty() {
		return object
	}
	l.arrived.Add(1)
	l.highest.note(object.GetResourceVersion())
	item, _, _ := l.previous.Get(object)
	if known, is := item.(model.Object); is && known.GetResourceVersion() == object.GetResourceVersion() && known.GetUID() == object.GetUID() {
		return known
	}
	object.GetObjectKind().SetGroupVersionKind(l.kind.Type().GroupKind().WithVersion(l.version))
	model.Trim(object)
	l.sharer.Share(object)
	if l.isFirst && !l.isStored() { // On the first list, store each object at once. Record it in previous, so that it is deleted if the list fails.
		_ = l.previous.Add(object) // Any object has a key.
		l.store.Put(object)
	}
	l.received++
	if l.received%progressStep == 0 {
		l.update(func() {
			if l.access.State == model.Loading {
				l.access.Received = l.received
			}
		})
	}
	return object
}

// stopAtRelist leaves a second list to the next informer, since an informer only says when its first has synced.
func (l *listWatch) stopAtRelist() bool {
	if l.isStored() {
		l.stop(errRelist)
	}
	return l.isStored()
}

func (l *listWatch) isStored() bool {
	select {
	case <-l.stored:
		return true
	default:
		return false
	}
}

func (l *listWatch) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	if l.stopAtRelist() {
		return nil, errRelist
	}
	if options.Continue == "" && !l.kind.Custom() && !l.server.isBuffered.Load() {
		whole, err := l.listWhole(ctx)
		if !mayWorkInPages(err) {
			l.noteList(err)
			return whole, err
		}
	}
	return l.listPage(ctx, options)
}

// mayWorkInPages is true of a list that was cut off, that took the server too long, or that a proxy has rewritten.
func mayWorkInPages(err error) bool {
	refusal, isRefused := errors.AsType[*apierrors.StatusError](err)
	return err != nil && (!isRefused || refusal.Status().Code >= http.StatusInternalServerError)
}

func (l *listWatch) noteList(err error) {
	l.listed = err == nil
	if err != nil {
		l.stop(err)
	}
}

func (l *listWatch) listPage(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	// Version 0 would have the server ignore the limit, and send all in one piece.
	options.ResourceVersion = ""
	options.Limit = cmp.Or(options.Limit, pageSize)
	page, err := l.watcher.listWatch(l.namespace).ListWithContext(ctx, options)
	l.noteList(err)
	if err != nil {
		return nil, err
	}
	position, err := meta.ListAccessor(page)
	if err != nil {
		return nil, err
	}
	trimmed := &metainternalversion.List{ListMeta: metav1.ListMeta{ResourceVersion: position.GetResourceVersion(), Continue: position.GetContinue()}}
	// Each item is copied, since one that pointed into the page would keep all of it in memory.
	return trimmed, meta.EachListItemWithAlloc(page, func(item runtime.Object) error {
		trimmed.Items = append(trimmed.Items, l.transform(item.(model.Object)))
		return nil
	})
}

// watch serves both the watch that streams the list, and those that resume after it.
func (l *listWatch) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	if options.SendInitialEvents == nil {
		stream, err := l.resume(ctx, options)
		if err != nil {
			l.stop(err)
		}
		return stream, err
	}
	if l.stopAtRelist() {
		return nil, errRelist
	}
	if l.server.isBuffered.Load() {
		return nil, apierrors.NewInvalid(schema.GroupKind{}, "a proxy holds back streams", nil)
	}
	return l.open(ctx, options, l.streamList) // After an error the informer falls back on a plain list.
}

func (l *listWatch) resume(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	await(ctx, l.stored)
	justListed := l.listed
	l.listed = false
	l.update(func() { l.closedAt = cmp.Or(l.closedAt, time.Now()) }) // The objects grow old until the watch has opened.
	if !justListed && l.namespace != "" && l.mayListAll(ctx) {
		return nil, errWiderRights
	}
	stream, err := l.open(ctx, options, l.watchBriefly)
	switch {
	case apierrors.IsForbidden(err) && justListed:
		return nil, errNoWatch
	case apierrors.IsForbidden(err): // Only a list can tell how much is still allowed.
		return nil, errRelist
	case err == nil:
		l.update(l.opened)
	}
	return stream, err
}

// open retries while the server refuses connections or throttles, in place of the informer, whose backoff is too long.
func (l *listWatch) open(ctx context.Context, options metav1.ListOptions, request cache.WatchFuncWithContext) (watch.Interface, error) {
	backoff := newBackoff()
	wasAway := false
	for {
		stream, err := request(ctx, options)
		wasAway = wasAway || utilnet.IsConnectionRefused(err)
		switch {
		case err == nil && wasAway && l.isStored(): // The server may have come back with another history.
			stream.Stop()
			return nil, errRelist
		case err == nil:
			l.update(func() { l.access.Polled = false })
			return observedWatch{stream, l.watcher}, nil
		case apierrors.IsTooManyRequests(err) && time.Since(l.began) > l.server.timeout:
			l.update(func() { l.failed(err) })
		default:
			l.update(func() { l.closed(err) })
		}
		if !apierrors.IsTooManyRequests(err) && !utilnet.IsConnectionRefused(err) {
			return nil, err
		}
		if !sleep(ctx, backoff.Step()) {
			return nil, ctx.Err()
		}
	}
}

// observedWatch notes when the informer is done with a watch.
type observedWatch struct {
	watch.Interface
	watcher *watcher
}

func (o observedWatch) Stop() {
	o.watcher.update(func() { o.watcher.closed(nil) })
	o.Interface.Stop()
}

// listWatch reads the watcher's kind in its namespace.
func (w *watcher) listWatch(namespace string) *cache.ListWatch {
	resource := w.kind.Resource()
	if !w.kind.Custom() {
		return cache.NewFilteredListWatchFromClient(w.server.clients[w.kind], resource.Resource, namespace, func(options *metav1.ListOptions) {
			options.FieldSelector = w.kind.FieldSelector()
		})
	}
	resource.Version = w.version
	client := w.server.dynamic.Resource(resource).Namespace(namespace)
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return client.List(ctx, options)
		},
		WatchFuncWithContext: client.Watch,
	}
}

// mayListAll reports whether the watcher's kind may be read in every namespace.
func (w *watcher) mayListAll(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, w.server.timeout)
	defer cancel()
	_, err := w.listWatch("").ListWithContext(ctx, metav1.ListOptions{Limit: 1})
	return err == nil
}

// example is an empty object in the version that is watched.
func (w *watcher) example() model.Object {
	object := w.kind.New()
	if w.kind.Custom() {
		object.GetObjectKind().SetGroupVersionKind(w.kind.Type().GroupKind().WithVersion(w.version))
	}
	return object
}
