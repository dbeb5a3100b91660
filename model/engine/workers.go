package engine

import (
	"cmp"
	"context"
	"maps"
	"sync/atomic"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/view"
)

const (
	// maxWorkers bounds memory, since each worker has a scheduler's cache of all pods. They share the objects themselves.
	maxWorkers = 3
	// spareDelay is how long a question waits for a busy worker before another is built.
	spareDelay = 300 * time.Millisecond
)

// worker answers one question at a time, on its own copy of the cluster.
type worker struct {
	scheduler *replay.Scheduler
	// backlog is the changes that the copy lacks. Only the engine's goroutine may touch it.
	backlog model.Edits
}

// pool holds the workers that are free.
type pool struct {
	idle chan *worker
	// spare has a token for each worker that may still be built.
	spare chan struct{}
	// updating counts the workers that are only catching up. Building another would take longer than waiting for those.
	updating *atomic.Int32
}

func newPool() pool {
	p := pool{make(chan *worker, maxWorkers), make(chan struct{}, maxWorkers), &atomic.Int32{}}
	for range maxWorkers - 1 {
		p.spare <- struct{}{}
	}
	return p
}

// drain waits until no worker is busy, and leaves none to be had.
func (p pool) drain() {
	for range maxWorkers {
		select {
		case <-p.idle:
		case <-p.spare:
		}
	}
}

func (e *Engine) newWorker() (*worker, error) {
	scheduler, err := replay.NewScheduler(e.lifetime, e.release, e.options.SchedulerConfig, e.options.Now)
	if err != nil {
		return nil, err
	}
	w := &worker{scheduler: scheduler}
	e.enqueue(func() { w.backlog, e.workers = maps.Clone(e.objects), append(e.workers, w) })
	return w, nil
}

func (w *worker) takeBacklog() (backlog model.Edits) {
	backlog, w.backlog = w.backlog, model.Edits{}
	return backlog
}

// updateIdleWorker spares the next question the wait for a backlog.
func (e *Engine) updateIdleWorker() {
	select {
	case w := <-e.pool.idle:
		backlog := w.takeBacklog()
		e.pool.updating.Add(1)
		go func() {
			w.scheduler.Update(backlog)
			e.pool.idle <- w
			e.pool.updating.Add(-1)
		}()
	default:
	}
}

func (e *Engine) acquire(ctx context.Context) (*worker, error) {
	var spare chan struct{}
	for {
		select {
		case w := <-e.pool.idle:
			return w, nil
		case <-spare:
			return e.newWorker() // It cannot fail where the first has not.
		case <-time.After(spareDelay):
			if e.pool.updating.Load() == 0 {
				spare = e.pool.spare
			}
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// Ask runs a question on a copy of the cluster as of a generation. It returns at the deadline with a model.TimeoutError,
// and at once if the context ends, even if the scheduler's code has yet to notice.
func Ask[Answer any](ctx context.Context, e *Engine, asOf model.Generation, timeout time.Duration, question func(*replay.Sandbox) (Answer, error)) (Answer, error) {
	timeout = cmp.Or(e.options.Timeout, timeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, model.TimeoutError(timeout))
	defer cancel()
	defer context.AfterFunc(e.lifetime, cancel)()
	var answer, none Answer
	w, err := e.acquire(ctx)
	if err != nil {
		return none, err
	}
	done := make(chan error, 1)
	go func() {
		err := e.runOn(ctx, w, asOf, func(sandbox *replay.Sandbox) (err error) {
			answer, err = question(sandbox)
			return err
		})
		e.pool.idle <- w
		done <- err
	}()
	select {
	case err = <-done:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return none, context.Cause(ctx)
	}
	return answer, err
}

// runOn brings a worker up to date, takes it to the generation that is asked about, and runs the question there.
func (e *Engine) runOn(ctx context.Context, w *worker, asOf model.Generation, question func(*replay.Sandbox) error) error {
	type handOver struct {
		backlog, rewind model.Edits
		view            *view.Builder
		err             error
	}
	// The question's own context must not end this, or the backlog would be lost.
	h, err := read(e.lifetime, e, func() handOver {
		rewind, err := e.history.editsTo(asOf)
		return handOver{w.takeBacklog(), rewind, e.view.Fork(), err}
	})
	w.scheduler.Update(h.backlog)
	err = cmp.Or(err, h.err)
	if err != nil {
		return err
	}
	return w.scheduler.WithSandbox(ctx, h.view, func(sandbox *replay.Sandbox) error {
		if h.rewind != nil {
			if err := sandbox.Apply(h.rewind); err != nil {
				return err
			}
			sandbox.SetGeneration(asOf)
		}
		return question(sandbox)
	})
}
