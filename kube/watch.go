package kube

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

// Feed implements Source, with an informer for each kind.
func (s *Server) Feed(ctx context.Context, store model.Store) {
	var running sync.WaitGroup
	var watchers []*watcher
	for kind := range model.Kinds() {
		w := &watcher{server: s, kind: kind, version: kind.Type().Version, store: store, settled: make(chan struct{}), objects: cache.NewStore(cache.MetaNamespaceKeyFunc)}
		watchers = append(watchers, w)
		running.Go(func() { w.run(ctx) })
	}
	running.Go(func() { s.failSlowKinds(ctx, watchers) })
	running.Go(func() { s.monitor(ctx, store, watchers) })
	running.Go(func() { s.relistAfterRestore(ctx, watchers) })
	running.Wait()
}

// failSlowKinds keeps a kind that hangs from holding up every answer. The kind still counts if it arrives later.
func (s *Server) failSlowKinds(ctx context.Context, watchers []*watcher) {
	for _, w := range watchers {
		if w.kind.Essential() && !await(ctx, w.settled) {
			return
		}
	}
	if !sleep(ctx, s.timeout) {
		return
	}
	for _, w := range watchers {
		w.update(func() {
			if w.access.State == model.Loading {
				w.access = model.ResourceAccess{State: model.Failed, Cause: "they have not arrived yet"}
			}
		})
	}
}

// watcher keeps one kind in the store, and tells the store how far that kind can be read.
type watcher struct {
	server *Server
	kind   model.Kind
	// version is the one that is watched.
	version string
	store   model.Store
	// settled is closed when the kind is no longer Loading.
	settled chan struct{}
	// objects is what the store has been given: the cache of the last informer that synced.
	objects cache.Store
	// namespace is set while only that one may be read.
	namespace string
	highest   highestVersion

	mutex  sync.Mutex
	access model.ResourceAccess
	synced bool
	// closedAt is when the last watch or poll ended. It is zero while the objects are being watched.
	closedAt  time.Time
	lastError error
	// stopInformer ends the latest informer. It is nil before the first.
	stopInformer context.CancelCauseFunc
}

// newBackoff stays short, since a person is waiting. An informer's own backoff grows to a minute, and cannot be set.
func newBackoff() *wait.Backoff {
	return &wait.Backoff{Duration: time.Second / 2, Factor: 2, Jitter: 0.5, Cap: 5 * time.Second, Steps: math.MaxInt32}
}

// run starts one informer after another. Why the last one stopped decides when, and on which namespace, the next starts.
func (w *watcher) run(ctx context.Context) {
	backoff := newBackoff()
	// Most clusters lack a custom resource, so it is looked up before it is asked for.
	for discover := w.kind.Custom(); ctx.Err() == nil; {
		if discover && !w.discover(ctx) {
			sleep(ctx, recheckInterval)
			continue
		}
		began := time.Now()
		err := w.runInformer(ctx)
		discover = false
		switch {
		// The server checks rights first, so it also forbids a kind that it does not have.
		case apierrors.IsForbidden(err) && !w.kind.Essential() && !w.server.serves(ctx, w.kind, w.version),
			apierrors.IsNotFound(err) && !w.kind.Essential() && (!w.synced || w.server.isUp(ctx)):
			w.giveUp(model.ResourceAccess{State: model.NotServed})
			discover = true
			sleep(ctx, recheckInterval)
		case errors.Is(err, errWiderRights):
			w.namespace = ""
		case apierrors.IsForbidden(err) && w.namespace == "" && w.kind.Namespaced() && w.server.Namespace != "":
			w.namespace = w.server.Namespace
		case apierrors.IsForbidden(err):
			w.giveUp(model.ResourceAccess{State: model.Forbidden})
			w.namespace = ""
			sleep(ctx, recheckInterval)
		case errors.Is(err, errNoWatch):
			w.update(func() {
				w.access.Polled = true
				w.closedAt = time.Now()
			})
			w.namespace = ""
			sleep(ctx, model.PollInterval)
		case errors.Is(err, errRelist): // The informer has already waited.
		default:
			if time.Since(began) > time.Minute {
				backoff = newBackoff()
			}
			w.update(func() { w.failed(err) })
			sleep(ctx, backoff.Step())
		}
	}
}

// discover chooses the version to watch. If there is none that whynode can read, it gives up and reports false.
func (w *watcher) discover(ctx context.Context) bool {
	switch version := w.server.servedVersion(ctx, w.kind); {
	case version == "":
		w.giveUp(model.ResourceAccess{State: model.NotServed})
	case !slices.Contains(w.kind.Versions(), version):
		w.giveUp(w.kind.UnknownVersion(version))
	default:
		w.version = version
		return true
	}
	return false
}

// recheckInterval is how soon a right that is granted, or a custom resource that is installed, is picked up.
const recheckInterval = time.Minute

// update makes a change under the lock, and tells the store if the access has changed.
func (w *watcher) update(change func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	before := w.access
	change()
	if w.access == before {
		return
	}
	w.store.SetAccess(w.kind, w.access)
	if before.State == model.Loading && w.access.State != model.Loading {
		close(w.settled)
	}
}

// giveUp drops the objects, since they could no longer be kept current.
func (w *watcher) giveUp(access model.ResourceAccess) {
	w.update(func() { w.access, w.synced = access, false })
	w.replaceObjects(cache.NewStore(cache.MetaNamespaceKeyFunc))
}

// failed keeps the objects that have arrived. The connection then shows them as stale.
func (w *watcher) failed(err error) {
	w.closed(err)
	if !w.synced {
		w.access = model.ResourceAccess{State: model.Failed, Cause: connectionLostBy(err, time.Time{}).Cause}
	}
}

func (w *watcher) opened() { w.closedAt, w.lastError = time.Time{}, nil }

func (w *watcher) closed(err error) {
	if !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) { // After these the informer falls back on a plain list.
		w.lastError = err
		w.closedAt = cmp.Or(w.closedAt, time.Now())
	}
}

// await reports false if the context ends first.
func await[T any](ctx context.Context, event <-chan T) bool {
	select {
	case <-event:
		return true
	case <-ctx.Done():
		return false
	}
}

func sleep(ctx context.Context, length time.Duration) bool { return await(ctx, time.After(length)) }
