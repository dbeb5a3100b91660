package ui

import (
	"context"
	"time"

	"github.com/whynode-tui/whynode/model"
)

// inquiry keeps the answer to one question up with the cluster.
type inquiry struct {
	// cancel stops the replay under way, if there is one.
	cancel context.CancelFunc
	// asked is the revision last asked about, if answered is set.
	asked    model.Generation
	answered bool
	took     time.Duration
}

// withdraw drops a replay that is under way, so that the question is asked afresh.
func (q *inquiry) withdraw() {
	if q.cancel != nil {
		q.cancel()
	}
	*q = inquiry{}
}

// question is the slow part of an inquiry. It returns the function that takes in its answer.
type question func(ctx context.Context, backend Backend, asOf model.Generation) (receive func())

// inquire asks again if the cluster has changed since it last did, and reports whether it has.
func (e *explorer) inquire(q *inquiry, ask question) bool {
	if q.cancel != nil || q.answered && q.asked >= e.cluster.Generation || !e.cluster.Access.Settled() {
		return false
	}
	ctx, cancel := context.WithCancel(e.ctx)
	q.cancel, q.asked = cancel, e.cluster.Generation
	// Resting keeps a cluster that never stops changing from taking all of a core.
	asOf, rest, now := e.asOf(), 2*q.took, e.options.Now
	e.async(func(_ context.Context, backend Backend) func() {
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
		start := now()
		receive := ask(ctx, backend, asOf)
		took := now().Sub(start)
		return func() {
			if ctx.Err() == nil {
				cancel()
				q.cancel, q.answered, q.took, e.stale = nil, true, took, true
				receive()
			}
		}
	})
	return true
}
