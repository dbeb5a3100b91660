package kube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// progressStep is how many objects arrive between two reports of progress.
const progressStep = 250

// Feed implements Source, with a watch for each kind.
func (s *Server) Feed(ctx context.Context, store model.Store) {
	var running sync.WaitGroup
	var watchers []*watcher
	for kind := range model.Kinds() {
		w := &watcher{server: s, kind: kind, store: store, settled: make(chan struct{}), known: map[cache.ObjectName]model.Object{}}
		watchers = append(watchers, w)
		running.Go(func() { w.run(ctx) })
	}
	running.Go(func() { s.giveUpOnStragglers(ctx, watchers) })
	running.Go(func() { s.monitor(ctx, store, watchers) })
	running.Wait()
}

// giveUpOnStragglers keeps a kind that hangs from holding up every answer. It still counts if it arrives later.
func (s *Server) giveUpOnStragglers(ctx context.Context, watchers []*watcher) {
	for _, w := range watchers {
		if w.kind.Essential() && !await(ctx, w.settled) {
			return
		}
	}
	if !sleep(ctx, s.patience) {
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

// watcher keeps one kind in the store, and tells the store how that goes.
type watcher struct {
	server *Server
	kind   model.Kind
	store  model.Store
	// settled is closed when the kind is no longer Loading.
	settled chan struct{}
	// known and early are what the store has. They, sharer and namespace belong to the goroutine of run.
	known map[cache.ObjectName]model.Object
	// early has the first list as it arrives. A map would give each collection during the load three more pointers to follow for each object.
	early  []model.Object
	sharer trim.Sharer
	// namespace is set while only that one may be read.
	namespace string

	mutex   sync.Mutex
	reading model.Reading
	synced  bool
	// closedAt is when the last watch or poll ended. It is zero while the objects are being watched.
	closedAt time.Time
	trouble  error
}

// reconnection is how a watch backs off. It stays short, since a person is waiting.
func reconnection() *wait.Backoff {
	return &wait.Backoff{Duration: time.Second / 2, Factor: 2, Jitter: 0.5, Cap: 5 * time.Second, Steps: math.MaxInt32}
}

func (w *watcher) run(ctx context.Context) {
	backoff := reconnection()
	for ctx.Err() == nil {
		began := time.Now()
		err := w.session(ctx)
		switch {
		case apierrors.IsNotFound(err) && !w.kind.Essential() && (!w.synced || w.isRetired(ctx)):
			w.giveUp(model.NotServed)
			return
		case errors.Is(err, errWiderRights):
			w.namespace = ""
		case apierrors.IsForbidden(err) && w.namespace == "" && w.kind.Namespaced() && w.server.Namespace != "":
			w.namespace = w.server.Namespace
		case apierrors.IsForbidden(err):
			w.giveUp(model.Forbidden)
			w.namespace = ""
			sleep(ctx, 2*model.PollInterval) // The right may yet be granted.
		case errors.Is(err, errNoWatch):
			w.update(func() { w.reading.Polled, w.closedAt = true, time.Now() })
			w.namespace = ""
			sleep(ctx, model.PollInterval)
		default:
			if time.Since(began) > time.Minute {
				backoff = reconnection()
			}
			w.update(func() { w.failed(err) })
			sleep(ctx, backoff.Step())
		}
	}
}

// isRetired tells a kind that the server no longer has from a gateway that answers 404 while the server is away.
func (w *watcher) isRetired(ctx context.Context) bool {
	err := w.server.peek(ctx, model.Nodes, "")
	return (err == nil || apierrors.IsForbidden(err)) && apierrors.IsNotFound(w.server.peek(ctx, w.kind, w.namespace))
}

// These end a session that has its objects.
var (
	errNoWatch     = errors.New("watching is forbidden")
	errWiderRights = errors.New("all namespaces may now be read")
)

// session lists the objects, and then watches them until they have to be listed again.
func (w *watcher) session(ctx context.Context) error {
	source := cache.NewFilteredListWatchFromClient(w.server.clients[w.kind], w.kind.String(), w.namespace, func(options *metav1.ListOptions) {
		if w.kind == model.Pods { // The scheduler does not see finished pods either.
			options.FieldSelector = fmt.Sprintf("status.phase!=%s,status.phase!=%s", v1.PodSucceeded, v1.PodFailed)
		}
	})
	began, listed := time.Now(), false
	observed := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			w.indexEarly()
			// Version 0 would have the server ignore the limit, and send all in one piece. Each page is trimmed as it comes.
			options.ResourceVersion, options.Limit = "", cmp.Or(options.Limit, pageSize)
			page, err := source.ListWithContext(ctx, options)
			if listed = err == nil; !listed {
				return nil, err
			}
			return w.receivePage(page)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			w.indexEarly()
			resumes, justListed := options.SendInitialEvents == nil, listed
			listed = false
			if justListed { // The list grows old until the watch has opened.
				w.update(func() { w.closed(nil) })
			} else if resumes && w.namespace != "" && w.server.peek(ctx, w.kind, "") == nil {
				return nil, errWiderRights
			}
			stream, err := source.WatchWithContext(ctx, options)
			switch {
			case apierrors.IsForbidden(err) && resumes && justListed:
				return nil, errNoWatch
			case apierrors.IsForbidden(err) && resumes: // Only a list can tell how much is still allowed.
				return nil, errors.New(err.Error())
			case apierrors.IsTooManyRequests(err) && time.Since(began) > w.server.patience: // The reflector would try for ever, and tell nobody.
				w.update(func() { w.failed(err) })
				return nil, err
			case err != nil:
				w.update(func() { w.closed(err) })
				return nil, err
			case resumes:
				w.update(w.opened)
			}
			w.update(func() { w.reading.Polled = false })
			return observedWatch{stream, w}, nil
		},
	}
	return cache.NewReflectorWithOptions(observed, w.kind.New(), w, cache.ReflectorOptions{Name: w.kind.String(), Backoff: reconnection()}).ListAndWatchWithContext(ctx)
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

// giveUp drops the objects, since they would grow old unseen.
func (w *watcher) giveUp(state model.ReadState) {
	w.update(func() { w.reading, w.synced = model.Reading{State: state}, false })
	w.keepOnly(nil)
}

// failed takes nil for a watch that has expired. What has arrived is kept, and the link shows it as stale.
func (w *watcher) failed(err error) {
	if w.closed(err); err != nil && !w.synced {
		w.reading = model.Reading{State: model.Failed, Cause: troubleOf(err, time.Time{}).Cause}
	}
}

func (w *watcher) opened() { w.closedAt, w.trouble = time.Time{}, nil }

func (w *watcher) closed(err error) {
	if !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) { // These only have the reflector fall back on a list.
		w.trouble, w.closedAt = err, cmp.Or(w.closedAt, time.Now())
	}
}

type observedWatch struct {
	watch.Interface
	watcher *watcher
}

func (o observedWatch) Stop() {
	o.watcher.update(func() { o.watcher.closed(nil) })
	o.Interface.Stop()
}
