package kube

import (
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

// A watch that a proxy has dropped looks like one on a quiet cluster. So no watch lasts long, and the next takes up where it ended.
const (
	watchLength = 30 * time.Second
	// bufferedWatchLength is for nodes and pods behind a proxy that passes a watch on only when it ends.
	bufferedWatchLength = 3 * time.Second
	// watchGrace is how long after its end a watch is given up on.
	watchGrace = 5 * time.Second
)

// How long a list that streams may stand still before it is taken to be held back. Once any has arrived, the server is more likely to be busy.
const firstStreamPatience, streamPatience = 3 * time.Second, 20 * time.Second

// watchBriefly opens a watch that ends after a while, by the server's doing or else by ours.
func (l *listWatch) watchBriefly(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	length := watchLength
	if l.server.isBuffered.Load() {
		l.update(l.opened) // Even the headers may be held back.
		if l.kind.Essential() {
			length = min(length, bufferedWatchLength)
		}
	}
	options.TimeoutSeconds = new(int64(length.Seconds()))
	ctx, cancel := context.WithTimeout(ctx, length+watchGrace) // client-go takes a deadline for the watch's ordinary end.
	stream, err := l.watcher.listWatch(l.namespace).WatchWithContext(ctx, options)
	if err != nil {
		cancel()
		return nil, err
	}
	return stoppingWatch{stream, cancel}, nil
}

// streamList opens the watch that begins with the list. It stops the informer if the list stands still, and ends the watch a while after it.
func (l *listWatch) streamList(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	request, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		if l.awaitStream(request) {
			sleep(request, watchLength)
		}
	}()
	stream, err := l.watcher.listWatch(l.namespace).WatchWithContext(request, options)
	if err != nil {
		cancel()
		return nil, err
	}
	// The informer would list again after the error that our own ending gives.
	quiet := watch.Filter(stream, func(event watch.Event) (watch.Event, bool) {
		return event, event.Type != watch.Error || request.Err() == nil
	})
	return stoppingWatch{quiet, cancel}, nil
}

// awaitStream reports whether the list has arrived.
func (l *listWatch) awaitStream(ctx context.Context) bool {
	arrived, movedAt := l.arrived.Load(), time.Now()
	for {
		select {
		case <-ctx.Done():
			return false
		case <-l.stored:
			l.server.hasStreamed.Store(true)
			return true
		case <-time.After(time.Second):
		}
		patience := firstStreamPatience
		if l.server.hasStreamed.Load() {
			patience = streamPatience
		}
		if now := l.arrived.Load(); now != arrived {
			arrived = now
			movedAt = time.Now()
		} else if l.server.isBuffered.Load() || time.Since(movedAt) >= patience && l.server.isUp(ctx) && l.arrived.Load() == arrived && !l.isStored() {
			l.server.isBuffered.Store(true)
			l.stop(errRelist)
			return false
		}
	}
}

// stoppingWatch ends its request's context with itself.
type stoppingWatch struct {
	watch.Interface
	cancel context.CancelFunc
}

func (w stoppingWatch) Stop() {
	w.Interface.Stop()
	w.cancel()
	go func() {
		for range w.ResultChan() { // A filter blocks for good on an event that nobody takes.
			continue
		}
	}()
}
