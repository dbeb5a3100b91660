package state

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
)

// Result is the one message that brings slow work back to Update. It is dropped if its context has ended.
type Result struct {
	Context context.Context
	Receive func()
}

// Run queues a command for the end of the current Update.
func (s *Session) Run(command tea.Cmd) { s.commands = append(s.commands, command) }

// TakeCommands empties the queue.
func (s *Session) TakeCommands() (all tea.Cmd) {
	all = tea.Batch(s.commands...)
	s.commands = nil
	return all
}

// Async does work on another goroutine. The work must not touch the session or a screen, but the function that it returns may.
func (s *Session) Async(work func() (receive func())) {
	s.Run(func() tea.Msg { return Result{s.Context, work()} })
}

// Subscribe hands each value from a channel to receive, until the context ends.
func Subscribe[T any](ctx context.Context, s *Session, channel <-chan T, receive func(T)) {
	s.Run(func() tea.Msg {
		select {
		case value := <-channel:
			return Result{ctx, func() {
				receive(value)
				Subscribe(ctx, s, channel, receive)
			}}
		case <-ctx.Done():
			return nil
		}
	})
}

// Request keeps the answer to one question up with the cluster.
type Request struct {
	// ctx and cancel are those of the question that is under way, if there is one.
	ctx    context.Context
	cancel context.CancelFunc
	// generation and epoch are those last asked about. answeredAt is zero until an answer has come.
	generation model.Generation
	epoch      int
	answeredAt time.Time
	took       time.Duration
	// expiresAt, unless it is zero, is when the clock alone makes the answer out of date.
	expiresAt time.Time
}

// Cancel drops a question that is under way, and has the next Ask ask again.
func (r *Request) Cancel() {
	if r.cancel != nil {
		r.cancel()
	}
	*r = Request{}
}

// Busy reports whether a question is under way.
func (r *Request) Busy() bool { return r.cancel != nil }

// Question is the slow part of a Request. It returns the function that takes in its answer.
type Question func(ctx context.Context, asOf model.Generation) (receive func())

// HasAged reports whether an answer may no longer hold though nothing has changed, as when a pod has now waited too long.
// took is how long it took to get: on a quiet cluster, a question gets a hundredth of the time at most.
func (s *Session) HasAged(answeredAt time.Time, took time.Duration) bool {
	return s.AsOf() == model.Current && s.Cluster.Origin.Source != model.Files && s.Wall.Sub(answeredAt) >= max(10*time.Second, 100*took)
}

// Ask asks if there is no answer yet, or if the answer is older than interval and the cluster or the clock has moved on. It reports whether it has.
func (s *Session) Ask(r *Request, interval time.Duration, question Question) bool {
	if r.epoch != s.epoch {
		r.Cancel()
	}
	isCurrent := r.generation >= s.Cluster.Generation && !s.HasAged(r.answeredAt, r.took) && (r.expiresAt.IsZero() || s.Wall.Before(r.expiresAt))
	isFresh := !r.answeredAt.IsZero() && (isCurrent || s.Wall.Sub(r.answeredAt) < interval)
	if r.Busy() || isFresh || !s.Cluster.Access.Settled() {
		return false
	}
	// On a busy cluster a question gets a tenth of the time. One that would then be far out of date gets up to a third.
	const longestRest = 2 * time.Second
	rest := min(9*r.took, longestRest) - s.Wall.Sub(r.answeredAt)
	s.start(r, max(2*r.took, rest), question)
	return true
}

func (s *Session) start(r *Request, rest time.Duration, question Question) {
	ctx, cancel := context.WithCancel(s.Context)
	r.ctx = ctx
	r.cancel = cancel
	r.generation = s.Cluster.Generation
	r.epoch = s.epoch
	asOf, clock := s.AsOf(), s.Clock
	s.Run(func() tea.Msg {
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
		start := clock()
		receive := question(ctx, asOf)
		took := clock().Sub(start)
		return Result{ctx, func() {
			cancel()
			r.cancel = nil
			r.answeredAt = s.Wall
			r.took = took
			r.expiresAt = time.Time{}
			s.NeedsArrange = true
			receive()
		}}
	})
}

// Epoch changes when all answers become void.
func (s *Session) Epoch() int { return s.epoch }

// askAgain makes all answers void, when the questions are to be about another moment.
func (s *Session) askAgain() {
	s.epoch++
	s.NeedsArrange = true
}
