// Package engine owns the state of one cluster. It takes in changes, publishes views, and answers questions.
//
// One goroutine applies the changes, and never does slow work. Each question runs beside it, on a worker's own copy of the cluster.
package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/checks"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/view"
)

// viewInterval is the least time between two views, so that a busy cluster cannot flood the screen.
const viewInterval = 100 * time.Millisecond

// Engine is a model.Store that answers questions about what is in it. An answer reflects every change made before its question.
type Engine struct {
	lifetime context.Context
	options  Options
	release  replay.Release

	mutex sync.Mutex
	queue []func()
	wake  chan struct{}
	views chan *model.Cluster
	// stopped is closed when run has returned.
	stopped      chan struct{}
	pool         pool
	eventLog     eventLogCache
	checks       checks.Cache
	usage        usageFetches
	queueOutcome atomic.Pointer[queueOutcome]
	// recent has what was lately fetched or simulated, under keys of several types.
	recent momentCache
	// triggers has those that have been sought, by their triggerKey. One that was not found is nil.
	triggers *cache.Expiring
	// seeking is held during a move in time, which may take several tasks.
	seeking sync.Mutex

	// Only the tasks in the queue may touch these.
	objects model.Edits
	view    *view.Builder
	history *history
	workers []*worker
}

var _ model.Store = (*Engine)(nil)

// Options says how an engine differs from the usual.
type Options struct {
	// Now is the time at the origin if nil.
	Now func() time.Time
	// Release is the Kubernetes release to behave as, if not the origin's. Engines that are in use at one time must have the same.
	Release string
	// SchedulerConfig is a KubeSchedulerConfiguration, in JSON or YAML.
	SchedulerConfig []byte
	// Timeout, unless it is 0, replaces the deadline of every kind of question.
	Timeout time.Duration
	// Events fetches those about a pod or a workload, oldest first. It may be nil.
	Events func(context.Context, model.ObjectRef) ([]model.Event, error)
	// EventLog fetches the Events that tell of the past of some namespaces, or of all. It may be nil.
	EventLog func(ctx context.Context, namespaces []string) model.EventLog
	// WatchEvents calls changed whenever a subject has a new event, until the context ends. It may be nil.
	WatchEvents func(ctx context.Context, subject model.ObjectRef, changed func())
	// Fetch gets an object whole. If it is nil, or gives nil, the stored one has to do.
	Fetch func(context.Context, model.ObjectRef) (model.Object, error)
	// Owner fetches a custom resource of any kind, trimmed to its owners and its status. It gives nil if it cannot, and may be nil.
	Owner func(ctx context.Context, namespace string, owner metav1.OwnerReference) model.Object
	// Usage fetches what nodes and pods use. It may be nil.
	Usage func(context.Context) model.Usage
	// Kubectl is the flags that point the commands of fixes at this cluster. Unless they name a context, the origin's is added.
	Kubectl []string
	// Recording, if it is set, is the source of the objects, the events and the usage. The engine is empty until its first Seek.
	Recording model.Recording
}

// Start runs an empty engine until the context ends.
func Start(ctx context.Context, origin model.Origin, options Options) (*Engine, error) {
	if options.Now == nil {
		options.Now = func() time.Time { return time.Now().Add(origin.ClockOffset) }
	}
	if options.Release != "" {
		origin.VersionNote = ""
	}
	namesContext := slices.ContainsFunc(options.Kubectl, func(flag string) bool { return strings.HasPrefix(flag, "--context=") })
	if origin.Context != "" && !namesContext {
		options.Kubectl = append(slices.Clip(options.Kubectl), "--context="+origin.Context)
	}
	release, err := replay.Emulate(cmp.Or(options.Release, origin.Version))
	if err != nil {
		return nil, err
	}
	e := &Engine{
		lifetime: ctx, options: options, release: release, pool: newPool(), triggers: cache.NewExpiring(),
		wake: make(chan struct{}, 1), views: make(chan *model.Cluster, 1), stopped: make(chan struct{}),
		objects: model.Edits{}, view: view.NewBuilder(origin),
	}
	e.history = newHistory(e.view)
	e.recent.clear()
	e.fetchAsOfMoment()
	first, err := e.newWorker()
	if err != nil {
		return nil, err
	}
	e.pool.idle <- first
	go e.run()
	return e, nil
}

// Options is what the engine was started with, and what it has added, such as the context in Kubectl.
func (e *Engine) Options() Options { return e.options }

// Wait returns once the context has ended, and the engine has stopped reading the feature gates.
func (e *Engine) Wait() {
	<-e.stopped
	e.pool.drain()
}

func (e *Engine) run() {
	defer close(e.stopped)
	var shown *model.Cluster
	var earliest time.Time
	publish := time.After(0)
	for {
		select {
		case <-e.lifetime.Done():
			return
		case <-e.wake:
			e.runQueue()
			if publish == nil {
				publish = time.After(time.Until(earliest))
			}
		case <-publish:
			publish = nil
			e.updateIdleWorker()
			if cluster := e.view.Cluster(); cluster != shown {
				shown = cluster
				earliest = time.Now().Add(viewInterval)
				e.publish(cluster)
			}
		}
	}
}

// publish replaces a view that nobody has taken yet.
func (e *Engine) publish(cluster *model.Cluster) {
	select {
	case <-e.views:
	default:
	}
	e.views <- cluster
}

// Views delivers the cluster after it has changed, to one reader. A slow reader misses the views between.
func (e *Engine) Views() <-chan *model.Cluster { return e.views }

// Cluster returns the cluster as it is now.
func (e *Engine) Cluster(ctx context.Context) (*model.Cluster, error) {
	return read(ctx, e, e.view.Cluster)
}

func (e *Engine) enqueue(task func()) {
	e.mutex.Lock()
	e.queue = append(e.queue, task)
	e.mutex.Unlock()
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

func (e *Engine) runQueue() {
	e.mutex.Lock()
	queue := e.queue
	e.queue = nil
	e.mutex.Unlock()
	for i, task := range queue {
		task()
		queue[i] = nil // It holds an object that the next task may replace.
	}
}

// read has the engine's goroutine look something up, after all the changes so far.
func read[T any](ctx context.Context, e *Engine, lookUp func() T) (none T, err error) {
	result := make(chan T, 1)
	e.enqueue(func() { result <- lookUp() })
	select {
	case value := <-result:
		return value, nil
	case <-ctx.Done():
		return none, context.Cause(ctx)
	case <-e.lifetime.Done():
		return none, context.Canceled
	}
}

// Put implements model.Store.
func (e *Engine) Put(object model.Object) { e.change(model.ObjectKeyOf(object), object) }

// Delete implements model.Store.
func (e *Engine) Delete(object model.Object) { e.change(model.ObjectKeyOf(object), nil) }

func (e *Engine) change(key model.ObjectKey, after model.Object) {
	e.update(model.Update{Key: key, Object: after})
}

// SetAccess implements model.Store.
func (e *Engine) SetAccess(kind model.Kind, access model.ResourceAccess) {
	e.update(model.Update{Key: model.ObjectKey{Kind: kind}, Access: &access})
}

// SetConnection implements model.Store.
func (e *Engine) SetConnection(connection model.Connection) {
	e.update(model.Update{Connection: &connection})
}

func (e *Engine) update(update model.Update) {
	update.At = e.options.Now()
	e.enqueue(func() { e.receive(update) })
}
