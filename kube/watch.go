package kube

import (
	"context"
	"fmt"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// progressStep is how many objects arrive between two reports of progress.
const progressStep = 250

// Feed implements Source, with an informer for each kind.
func (s *Server) Feed(ctx context.Context, store model.Store) {
	var running sync.WaitGroup
	var watchers []*watcher
	for kind := range model.Kinds() {
		w := &watcher{kind: kind, store: store, settled: make(chan struct{})}
		watchers = append(watchers, w)
		running.Go(func() { w.run(ctx, s.listWatch(kind)) })
	}
	running.Go(func() { s.giveUpOnStragglers(ctx, watchers) })
	running.Go(func() { s.monitor(ctx, store, watchers) })
	running.Wait()
}

func (s *Server) listWatch(kind model.Kind) *cache.ListWatch {
	return cache.NewFilteredListWatchFromClient(s.clients[kind], kind.String(), metav1.NamespaceAll, func(options *metav1.ListOptions) {
		if kind == model.Pods { // The scheduler does not see finished pods either.
			options.FieldSelector = fmt.Sprintf("status.phase!=%s,status.phase!=%s", v1.PodSucceeded, v1.PodFailed)
		}
	})
}

// giveUpOnStragglers keeps a kind that hangs from holding up every answer. It still counts if it arrives later.
func (s *Server) giveUpOnStragglers(ctx context.Context, watchers []*watcher) {
	for _, w := range watchers {
		if w.kind.Essential() {
			select {
			case <-w.settled:
			case <-ctx.Done():
				return
			}
		}
	}
	select {
	case <-time.After(s.patience):
	case <-ctx.Done():
		return
	}
	for _, w := range watchers {
		w.update(func() {
			if w.reading.State == model.Loading {
				w.reading = model.Reading{State: model.Failed, Cause: "they have not arrived yet"}
			}
		})
	}
}

// watcher runs the informer of one kind, and tells the store how that goes.
type watcher struct {
	kind  model.Kind
	store model.Store
	// settled is closed when the kind is no longer Loading.
	settled chan struct{}

	mutex    sync.Mutex
	reading  model.Reading
	received int
	synced   bool
	// closedAt is when the last watch ended. It is zero while one is open.
	closedAt time.Time
	watchErr error
}

func (w *watcher) run(ctx context.Context, source *cache.ListWatch) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// The informer's own error handler hears of few failures, so its calls are observed instead.
	observed := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			list, err := source.ListWithContext(ctx, options)
			w.update(func() { w.listed(err) })
			if apierrors.IsNotFound(err) && !w.kind.Essential() {
				stop()
			}
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			stream, err := source.WatchWithContext(ctx, options)
			w.update(func() { w.opened(err) })
			if err != nil {
				return nil, err
			}
			return observedWatch{stream, w}, nil
		},
	}
	informer := cache.NewSharedInformer(observed, w.kind.New(), 0)
	err := informer.SetTransform(w.receive)
	var registration cache.ResourceEventHandlerRegistration
	if err == nil {
		registration, err = informer.AddEventHandler(w)
	}
	if err != nil {
		w.update(func() { w.listed(err) })
		return
	}
	go func() {
		select {
		case <-registration.HasSyncedChecker().Done():
			w.update(func() { w.synced, w.reading = true, model.Reading{State: model.Complete} })
		case <-ctx.Done():
		}
	}()
	informer.RunWithContext(ctx)
}

// update makes a change under the lock, and passes a new reading on.
func (w *watcher) update(change func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	before := w.reading
	change()
	if w.reading == before {
		return
	}
	w.store.SetReading(w.kind, w.reading)
	if before.State == model.Loading && w.reading.State != model.Loading {
		close(w.settled)
	}
}

func (w *watcher) listed(err error) {
	switch {
	case err == nil:
	case apierrors.IsForbidden(err):
		w.reading = model.Reading{State: model.Forbidden}
	case w.synced: // What we have is kept, and the link shows it as stale.
	case apierrors.IsNotFound(err):
		w.reading = model.Reading{State: model.NotServed}
	default:
		w.reading = model.Reading{State: model.Failed, Cause: withoutURL(err).Error()}
	}
}

func (w *watcher) opened(err error) {
	w.watchErr = err
	if err != nil {
		w.closed()
		return
	}
	w.closedAt = time.Time{}
	if w.synced {
		w.reading = model.Reading{State: model.Complete}
	}
}

func (w *watcher) closed() {
	if w.closedAt.IsZero() {
		w.closedAt = time.Now()
	}
}

type observedWatch struct {
	watch.Interface
	watcher *watcher
}

func (o observedWatch) Stop() {
	o.watcher.update(o.watcher.closed)
	o.Interface.Stop()
}

// receive sees each object as it comes off the wire, before anything stores it.
func (w *watcher) receive(item any) (any, error) {
	if object, is := item.(model.Object); is {
		trim.Object(object)
		w.update(func() {
			if w.received++; w.reading.State == model.Loading && w.received%progressStep == 0 {
				w.reading.Received = w.received
			}
		})
	}
	return item, nil
}

func (w *watcher) OnAdd(item any, _ bool) { w.store.Put(item.(model.Object)) }

func (w *watcher) OnUpdate(_, item any) { w.store.Put(item.(model.Object)) }

func (w *watcher) OnDelete(item any) {
	if missed, is := item.(cache.DeletedFinalStateUnknown); is {
		item = missed.Obj
	}
	if object, is := item.(model.Object); is {
		w.store.Delete(object)
	}
}
