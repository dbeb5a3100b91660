// Package replay runs the upstream scheduler's plugins over a copy of a
// cluster, and keeps that copy up to date. Nothing in it can reach an API server.
package replay

import (
	"cmp"
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

// viewInterval is the least time between two views, so that a busy cluster cannot flood the screen.
const viewInterval = 100 * time.Millisecond

// Engine is a model.Store that answers questions about what is in it.
//
// One goroutine owns the scheduler's state. Changes and questions queue up for
// it in one line, so an answer reflects every change made before the question.
type Engine struct {
	mutex sync.Mutex
	queue []func()
	wake  chan struct{}
	views chan *model.Cluster
	done  <-chan struct{}
	// stopped is closed when the goroutine has ended.
	stopped chan struct{}

	world
	witness *witness
	// futures are the latest forecasts, oldest first.
	futures []future
	// damage is the first change that could not be stored. No answer can be trusted after it.
	damage error
}

var _ model.Store = (*Engine)(nil)

// Options says how an engine differs from the usual.
type Options struct {
	// Now is time.Now if nil.
	Now func() time.Time
	// Release is the Kubernetes release to behave as, if not the origin's. Engines that are in use at one time must have the same.
	Release string
	// SchedulerConfig is a KubeSchedulerConfiguration, in JSON or YAML.
	SchedulerConfig []byte
	// Events fetches those about a pod or a workload, oldest first. It may be nil.
	Events func(context.Context, model.Workload) ([]model.Event, error)
	// WatchEvents calls heard whenever a subject has a new event, until the context ends. It may be nil.
	WatchEvents func(ctx context.Context, subject model.Workload, heard func())
	// Fetch gets an object whole. If it is nil, or gives nil, the stored one has to do.
	Fetch func(context.Context, model.Workload) (model.Object, error)
	// Kubectl is the flags that point the commands of fixes at this cluster.
	Kubectl []string
}

// Start runs an empty engine until the context ends.
func Start(ctx context.Context, origin model.Origin, options Options) (*Engine, error) {
	if options.Now == nil {
		options.Now = time.Now
	}
	state, err := newState(ctx, cmp.Or(options.Release, origin.Version), options)
	if err != nil {
		return nil, err
	}
	e := &Engine{
		wake: make(chan struct{}, 1), views: make(chan *model.Cluster, 1), done: ctx.Done(), stopped: make(chan struct{}),
		witness: newWitness(state),
	}
	e.world = world{state, newViewer(origin, e.witness.timers)}
	go e.run()
	return e, nil
}

// Wait returns once the context has ended, and the engine has stopped reading the feature gates.
func (e *Engine) Wait() { <-e.stopped }

func (e *Engine) run() {
	defer close(e.stopped)
	var shown *model.Cluster
	publish := time.After(0)
	var rest time.Time
	for {
		select {
		case <-e.done:
			return
		case <-e.wake:
			queue := e.takeQueue()
			for i, task := range queue {
				task()
				queue[i] = nil // It holds an object that the next may replace.
			}
			if publish == nil {
				publish = time.After(time.Until(rest))
			}
		case <-publish:
			publish = nil
			if view := e.cluster(); view != shown {
				shown, rest = view, time.Now().Add(viewInterval)
				e.offer(view)
			}
		}
	}
}

// offer replaces a view that nobody has taken yet.
func (e *Engine) offer(view *model.Cluster) {
	select {
	case <-e.views:
	default:
	}
	e.views <- view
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

func (e *Engine) takeQueue() []func() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	queue := e.queue
	e.queue = nil
	return queue
}

// Put implements model.Store.
func (e *Engine) Put(object model.Object) { e.change(object, object) }

// Delete implements model.Store.
func (e *Engine) Delete(object model.Object) { e.change(object, nil) }

func (e *Engine) change(subject, replacement model.Object) {
	kind, known := model.KindOf(subject)
	if !known || kind == model.VolumeAttachments && e.release < countsAttachments {
		return
	}
	at := e.options.Now()
	e.enqueue(func() {
		err := recoverPanic(func() error {
			undo, err := e.apply(edit{kind, cache.MetaObjectToName(subject), replacement})
			if undo.object != replacement {
				e.witness.see(&e.viewer.next, undo, replacement, at)
				e.viewer.note(kind, undo.object, replacement)
				e.viewer.next.Timeline = e.witness.timeline.Entries()
			}
			return err
		})
		if e.damage == nil {
			e.damage = err
		}
	})
}

// SetAccess implements model.Store.
func (e *Engine) SetAccess(kind model.Kind, access model.ResourceAccess) {
	e.enqueue(func() {
		if before := e.viewer.next.Access[kind]; before != access {
			cluster := e.viewer.edit()
			cluster.Access = maps.Collect(maps.All(cluster.Access))
			cluster.Access[kind] = access
			if before.State != access.State {
				cluster.Generation++
			}
		}
	})
}

// SetConnection implements model.Store.
func (e *Engine) SetConnection(connection model.Connection) {
	at := e.options.Now()
	e.enqueue(func() {
		if e.viewer.next.Connection != connection {
			e.witness.backAt = at
			e.viewer.edit().Connection = connection
		}
	})
}

// Views delivers the cluster after it has changed, to one reader. A slow reader misses the views between.
func (e *Engine) Views() <-chan *model.Cluster { return e.views }

// Cluster returns the cluster as it is now.
func (e *Engine) Cluster(ctx context.Context) (*model.Cluster, error) {
	return ask(ctx, e, func() (*model.Cluster, error) { return e.cluster(), nil })
}

// Explain replays the scheduler's decision about a pod, in the present or at a past
// generation. It fails with model.ErrPodGone if there is no such pod.
func (e *Engine) Explain(ctx context.Context, pod model.PodKey, asOf model.Generation) (*model.Decision, error) {
	return askAbout(ctx, e, asOf, func(w world) (*model.Decision, error) { return w.explain(ctx, pod) })
}

// askAbout answers a question about the cluster as it was at a generation.
func askAbout[Answer any](ctx context.Context, e *Engine, asOf model.Generation, question func(world) (Answer, error)) (Answer, error) {
	return ask(ctx, e, func() (answer Answer, err error) {
		if e.damage != nil {
			return answer, e.damage
		}
		if asOf >= e.viewer.next.Generation && !asOf.Simulated() {
			return question(e.world)
		}
		way, err := e.wayTo(asOf)
		if err != nil {
			return answer, err
		}
		err = e.imagine(way, asOf, func(w world) (err error) {
			answer, err = question(w)
			return err
		})
		return answer, err
	})
}

// ask has the engine's goroutine answer a question, unless it is withdrawn first.
func ask[Answer any](ctx context.Context, e *Engine, question func() (Answer, error)) (Answer, error) {
	var answer, none Answer
	result := make(chan error, 1)
	e.enqueue(func() {
		err := ctx.Err()
		if err == nil {
			err = recoverPanic(func() (err error) {
				answer, err = question()
				return err
			})
		}
		result <- err
	})
	select {
	case err := <-result:
		return answer, err
	case <-ctx.Done():
		return none, ctx.Err()
	case <-e.done:
		return none, context.Canceled
	}
}
