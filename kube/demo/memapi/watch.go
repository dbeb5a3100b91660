package memapi

import (
	"bytes"
	"context"
	"io"
	"strconv"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/streaming"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/utils/ptr"
)

// watcher is the body of a watch's response. It holds what has not been read, so a write never waits for a reader.
type watcher struct {
	// arrived has the server's lock, which guards the other fields too.
	arrived *sync.Cond
	unread  bytes.Buffer
	encoder streaming.Encoder
	closed  bool
	cancel  context.CancelFunc
}

func (s *Server) watch(ctx context.Context, collection *collection, options metav1.ListOptions) (*watcher, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	w := &watcher{arrived: sync.NewCond(&s.mutex)}
	w.encoder = streaming.NewEncoder(protobuf.StreamSerializer.NewFrameWriter(&w.unread), protobuf.StreamSerializer.Serializer)
	if ptr.Deref(options.SendInitialEvents, false) {
		if err := s.sendAll(collection, w); err != nil {
			return nil, err
		}
	} else if from, _ := strconv.ParseUint(options.ResourceVersion, 10, 64); from < collection.changed {
		return nil, apierrors.NewResourceExpired("no history is kept") // The client lists again.
	}
	collection.watchers.Insert(w)
	ctx, w.cancel = context.WithCancel(ctx)
	context.AfterFunc(ctx, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		collection.watchers.Delete(w)
		w.closed = true
		w.arrived.Broadcast()
	})
	return w, nil
}

func (s *Server) sendAll(collection *collection, w *watcher) error {
	for _, r := range collection.sorted() {
		w.send(watch.Added, r.wire)
	}
	bookmark := collection.rules.New()
	bookmark.SetResourceVersion(strconv.FormatUint(s.version, 10))
	bookmark.SetAnnotations(map[string]string{metav1.InitialEventsAnnotationKey: "true"})
	wire, err := encode(bookmark)
	w.send(watch.Bookmark, wire)
	return err
}

func (w *watcher) send(change watch.EventType, wire []byte) {
	if err := w.encoder.Encode(&metav1.WatchEvent{Type: string(change), Object: runtime.RawExtension{Raw: wire}}); err != nil {
		w.closed = true
	}
	w.arrived.Broadcast()
}

func (w *watcher) Read(into []byte) (int, error) {
	w.arrived.L.Lock()
	defer w.arrived.L.Unlock()
	for w.unread.Len() == 0 && !w.closed {
		w.arrived.Wait()
	}
	if w.closed {
		return 0, io.EOF
	}
	return w.unread.Read(into)
}

func (w *watcher) Close() error {
	w.cancel()
	return nil
}
