package demo

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"sync"
	"time"
	"unsafe"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubernetes/pkg/controller/tainteviction"
	"k8s.io/utils/clock"

	"github.com/whynode-tui/whynode/kube/timestamps"
	"github.com/whynode-tui/whynode/model"
)

// Clock is the time of a built-in cluster. It can be stopped, and is then behind the wall clock by the length of its stops.
//
// Upstream code stamps objects with the wall clock, so the API server holds those times. Feed translates them for whynode.
type Clock struct {
	mutex sync.Mutex
	stops []stop
	// running is closed while the clock runs.
	running chan struct{}
}

// stop is a time in which the clock stood still, by the wall clock. to is zero while it does.
type stop struct{ from, to time.Time }

func newClock() *Clock {
	c := &Clock{running: make(chan struct{})}
	close(c.running)
	return c
}

// Now is the cluster's time.
func (c *Clock) Now() time.Time { return c.at(time.Now()) }

// at is the cluster's time at a time of the wall clock.
func (c *Clock) at(wall time.Time) time.Time {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var lost time.Duration
	for _, s := range c.stops {
		switch {
		case wall.Before(s.from):
		case s.to.IsZero() || wall.Before(s.to):
			return s.from.Add(-lost)
		default:
			lost += s.to.Sub(s.from)
		}
	}
	return wall.Add(-lost)
}

// since is how long the clock has run since a time that an object in the API server has.
func (c *Clock) since(stamp metav1.Time) time.Duration { return c.Now().Sub(c.at(stamp.Time)) }

// SetStopped stops the clock, and with it every countdown and controller, or lets it go on.
func (c *Clock) SetStopped(stopped bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	last := len(c.stops) - 1
	switch wasStopped := last >= 0 && c.stops[last].to.IsZero(); {
	case stopped && !wasStopped:
		c.stops = append(c.stops, stop{from: time.Now()})
		c.running = make(chan struct{})
	case !stopped && wasStopped:
		c.stops[last].to = time.Now()
		close(c.running)
	}
}

func (c *Clock) hasEverStopped() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return len(c.stops) > 0
}

// awaitRunning reports false if the context has ended.
func (c *Clock) awaitRunning(ctx context.Context) bool {
	c.mutex.Lock()
	running := c.running
	c.mutex.Unlock()
	select {
	case <-running:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// sleepUntil waits until the clock runs and has reached a time. It reports false if the context ends first.
func (c *Clock) sleepUntil(ctx context.Context, due time.Time) bool {
	for c.awaitRunning(ctx) {
		left := due.Sub(c.Now())
		if left <= 0 {
			return true
		}
		select {
		case <-time.After(left):
		case <-ctx.Done():
		}
	}
	return false
}

// timers gives upstream code timers that go by a Clock, until a context ends.
type timers struct {
	clock.RealClock
	ctx   context.Context
	clock *Clock
}

// timer can only be stopped, which is all that the taint eviction controller does with one.
type timer struct {
	clock.Timer
	cancel context.CancelFunc
}

func (t timer) Stop() bool {
	t.cancel()
	return true
}

// AfterFunc implements clock.WithDelayedExecution.
func (t timers) AfterFunc(delay time.Duration, fire func()) clock.Timer {
	ctx, cancel := context.WithCancel(t.ctx)
	due := t.clock.Now().Add(delay)
	go func() {
		defer cancel()
		if t.clock.sleepUntil(ctx, due) {
			fire()
		}
	}()
	return timer{cancel: cancel}
}

// giveTo has the taint eviction controller count down on these timers. Its clock is a field that only upstream's own tests can set by name.
func (t timers) giveTo(evictor *tainteviction.Controller) error {
	field := reflect.ValueOf(evictor).Elem().FieldByName("taintEvictionQueue")
	if field.Kind() == reflect.Pointer {
		field = field.Elem().FieldByName("clock")
	}
	if !field.IsValid() || field.Type() != reflect.TypeFor[clock.WithDelayedExecution]() {
		return errors.New("the taint eviction controller has no clock to replace")
	}
	*(*clock.WithDelayedExecution)(unsafe.Pointer(field.UnsafeAddr())) = t
	return nil
}

// heldTransport keeps the requests of the scheduler and the controllers waiting while the clock is stopped.
type heldTransport struct {
	http.RoundTripper
	clock *Clock
	ctx   context.Context
}

func (t heldTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	t.clock.awaitRunning(t.ctx)
	return t.RoundTripper.RoundTrip(r)
}

// onClock is a store that gets its objects with the times of a Clock.
type onClock struct {
	model.Store
	clock *Clock
}

func (s onClock) Put(object model.Object) {
	if s.clock.hasEverStopped() {
		object = object.DeepCopyObject().(model.Object)
		timestamps.Move(object, s.clock.at)
	}
	s.Store.Put(object)
}
