package kube

import (
	"bufio"
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/kube/demo/memapi"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

// fault gives the status with which a request fails, or 0 to let it through.
type fault func(*http.Request) int

// These are the statuses of a request that is never answered, of one whose answer stops after its first bytes, and of one that a proxy passes on in blocks.
const hangs, stalls, buffers = -1, -2, -3

func always(status int) fault { return func(*http.Request) int { return status } }

// onlyFor limits a fault to the paths with some ending.
func onlyFor(ending string, status int) fault {
	return func(r *http.Request) int {
		if strings.HasSuffix(r.URL.Path, ending) {
			return status
		}
		return 0
	}
}

func withoutWatch(next fault) fault {
	return func(r *http.Request) int {
		if r.URL.Query().Has("watch") {
			return http.StatusForbidden
		}
		return next(r)
	}
}

// rig is a Server that feeds a store over pipes, from an API server in memory.
type rig struct {
	t   *testing.T
	api *memapi.Server

	mutex sync.Mutex
	fault fault
	// down refuses connections. frozen connections carry nothing more, and stay open.
	down          bool
	conns, frozen []net.Conn
	requests      int
	// silenced is the moment up to which the watches that were opened get nothing more, and never end.
	silenced time.Time

	objects    map[model.ObjectRef]string
	access     model.Access
	connection model.Connection
}

func newRig(t *testing.T, initial fault) *rig {
	SilenceLogs()
	r := &rig{t: t, api: memapi.New(), fault: initial, objects: map[model.ObjectRef]string{}, access: model.Access{}}
	r.create(admit.Namespace, &v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "default"}})
	r.addNode("old")
	server, err := newServer(t.Context(), destination{namespace: "default", config: &rest.Config{Host: "http://localhost", Dial: r.dial}}, auth.Terminal{})
	r.must(err)
	var feeding sync.WaitGroup
	feeding.Go(func() { server.Feed(t.Context(), r) })
	t.Cleanup(func() {
		server.Close()
		feeding.Wait()
		time.Sleep(time.Minute) // For what client-go has left asleep.
		server.Close()
	})
	synctest.Wait()
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) create(t *admit.Type, object model.Object) {
	_, err := r.api.Create(t, object)
	r.must(err)
}

func (r *rig) addNode(name string) {
	r.create(admit.Node, &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}})
}

func (r *rig) locked(work func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	work()
}

func (r *rig) Put(o model.Object) {
	r.locked(func() { r.objects[model.RefOf(o)] = o.GetResourceVersion() })
}

func (r *rig) Delete(o model.Object) { r.locked(func() { delete(r.objects, model.RefOf(o)) }) }

func (r *rig) SetAccess(kind model.Kind, to model.ResourceAccess) {
	r.locked(func() { r.access[kind] = to })
}

func (r *rig) SetConnection(connection model.Connection) {
	r.locked(func() { r.connection = connection })
}

// after lets time pass, and then looks at the store.
func (r *rig) after(length time.Duration, look func()) {
	time.Sleep(length)
	synctest.Wait()
	r.locked(look)
}

// mustBeFresh is called under the lock.
func (r *rig) mustBeFresh() {
	r.t.Helper()
	want := map[model.ObjectRef]string{}
	for _, o := range slices.Concat(memapi.List[model.Object](r.api, admit.Node), memapi.List[model.Object](r.api, admit.Namespace)) {
		want[model.RefOf(o)] = o.GetResourceVersion()
	}
	if r.connection.Stale() || !maps.Equal(r.objects, want) {
		r.t.Errorf("the link is %+v, and the store has %v, want %v", r.connection, r.objects, want)
	}
	for kind := range model.Kinds() {
		if r.access[kind] != (model.ResourceAccess{State: model.Complete}) && !kind.Custom() && kind.Only() == "" {
			r.t.Fatalf("%s are %+v", kind, r.access[kind])
		}
	}
}

// cut closes all connections, and has later requests meet a fault.
func (r *rig) cut(next fault, down bool) {
	r.locked(func() {
		for _, conn := range r.conns {
			_ = conn.Close()
		}
		r.conns, r.fault, r.down = nil, next, down
	})
}

func (r *rig) freeze() {
	r.locked(func() { r.frozen, r.conns, r.fault = append(r.frozen, r.conns...), nil, always(hangs) })
}

func (r *rig) dial(context.Context, string, string) (near net.Conn, err error) {
	r.locked(func() {
		if r.down {
			r.requests, err = r.requests+1, syscall.ECONNREFUSED
			return
		}
		var far net.Conn
		near, far = net.Pipe()
		r.conns = append(r.conns, far)
		go func() { _ = (&http.Server{Handler: r}).Serve(&oneConn{conn: freezable{far, r}}) }()
	})
	return near, err
}

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	var status int
	r.locked(func() { r.requests, status = r.requests+1, r.fault(request) })
	switch {
	case status == hangs:
		<-request.Context().Done()
	case status > 0:
		if status == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(status)
	case request.URL.Path != "/version":
		ctx := request.Context()
		if seconds, err := strconv.Atoi(request.URL.Query().Get("timeoutSeconds")); err == nil {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, time.Duration(seconds)*time.Second)
			defer cancel()
		}
		response, err := r.api.RoundTrip(request.WithContext(ctx))
		if err != nil {
			return
		}
		defer func() { _ = response.Body.Close() }()
		maps.Copy(w.Header(), response.Header)
		if status == buffers {
			blocks := bufio.NewWriterSize(flushing{w}, 4096)
			_, _ = io.Copy(struct{ io.Writer }{blocks}, response.Body)
			if blocks.Available() == blocks.Size() || response.StatusCode != http.StatusOK {
				w.WriteHeader(response.StatusCode)
			}
			_ = blocks.Flush()
			return
		}
		w.WriteHeader(response.StatusCode)
		_, _ = flushing{w}.Write(nil)
		if status == stalls {
			_, _ = io.CopyN(flushing{w}, response.Body, 2000)
			<-ctx.Done()
			return
		}
		watch := silenceable{flushing{w}, r, time.Now()}
		_, _ = io.Copy(watch, response.Body)
		if watch.isSilent() {
			<-request.Context().Done()
		}
	}
}

type flushing struct{ http.ResponseWriter }

func (f flushing) Write(content []byte) (int, error) {
	defer f.ResponseWriter.(http.Flusher).Flush()
	return f.ResponseWriter.Write(content)
}

type silenceable struct {
	io.Writer
	rig    *rig
	opened time.Time
}

func (s silenceable) isSilent() (silent bool) {
	s.rig.locked(func() { silent = !s.opened.After(s.rig.silenced) })
	return silent
}

func (s silenceable) Write(content []byte) (int, error) {
	if s.isSilent() {
		return len(content), nil
	}
	return s.Writer.Write(content)
}

type freezable struct {
	net.Conn
	rig *rig
}

func (f freezable) Write(content []byte) (int, error) {
	var frozen bool
	f.rig.locked(func() { frozen = slices.Contains(f.rig.frozen, f.Conn) })
	if frozen {
		return len(content), nil
	}
	return f.Conn.Write(content)
}

// oneConn is a listener for a connection that has been made.
type oneConn struct{ conn net.Conn }

func (*oneConn) Close() error { return nil }

func (*oneConn) Addr() net.Addr { return &net.TCPAddr{} }

func (l *oneConn) Accept() (conn net.Conn, err error) {
	conn, l.conn = l.conn, nil
	if conn == nil {
		err = net.ErrClosed
	}
	return conn, err
}
