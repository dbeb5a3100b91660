package lab

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Proxy stands on loopback between a client and the API server, and misbehaves on demand.
// It takes any token that it has not been told to refuse, and passes requests on as the Operator's.
type Proxy struct {
	*httptest.Server
	lab *Lab

	mutex     sync.Mutex
	intercept func(*http.Request) (status int)
	// era grows whenever the connection starts or stops hanging. A connection of an earlier one hangs for good.
	era     int
	hanging bool
	conns   []net.Conn
}

// StartProxy runs one until the test ends.
func (l *Lab) StartProxy() *Proxy {
	config, err := clientcmd.BuildConfigFromFlags("", l.Kubeconfig(Operator))
	Must(l.t, err)
	target, err := url.Parse(l.address)
	Must(l.t, err)
	forward := &httputil.ReverseProxy{FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Header.Del("Authorization")
	}}
	forward.Transport, err = rest.TransportFor(config)
	Must(l.t, err)
	p := &Proxy{lab: l}
	p.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mutex.Lock()
		intercept := p.intercept
		p.mutex.Unlock()
		status := 0
		if intercept != nil {
			status = intercept(r)
		}
		if status == 0 {
			forward.ServeHTTP(w, r)
			return
		}
		if status == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(status)
	}))
	p.Listener = proxyListener{p.Listener, p}
	p.EnableHTTP2 = true
	p.Config.ErrorLog = forward.ErrorLog
	p.StartTLS()
	l.t.Cleanup(func() {
		p.Intercept(nil)
		p.Close()
	})
	return p
}

// Kubeconfig writes one for the proxy, to the same path each time. cluster and user are further fields, in flow style.
func (p *Proxy) Kubeconfig(cluster, user string) string {
	return p.lab.write("proxy.kubeconfig", fmt.Appendf(nil, `{current-context: proxy, contexts: [{name: proxy, context: {cluster: c, user: u}}],
  clusters: [{name: c, cluster: {server: %q, insecure-skip-tls-verify: true, %s}}], users: [{name: u, user: {%s}}]}`, p.URL, cluster, user))
}

// Intercept cuts all connections. From then on a request gets the status that answer gives, unless that is 0 or answer is nil.
func (p *Proxy) Intercept(answer func(*http.Request) int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.intercept, p.conns = answer, nil
}

// Hang lets nothing through while during runs. No connection is closed, and none from before the end ever works again.
func (p *Proxy) Hang(during func()) {
	set := func(hanging bool) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.era, p.hanging = p.era+1, hanging
	}
	set(true)
	during()
	set(false)
}

type proxyListener struct {
	net.Listener
	proxy *Proxy
}

func (l proxyListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.proxy.mutex.Lock()
	defer l.proxy.mutex.Unlock()
	l.proxy.conns = append(l.proxy.conns, conn)
	return proxyConn{conn, l.proxy, l.proxy.era}, nil
}

type proxyConn struct {
	net.Conn
	proxy *Proxy
	era   int
}

func (c proxyConn) Write(content []byte) (int, error) {
	c.proxy.mutex.Lock()
	hangs := c.proxy.hanging || c.proxy.era != c.era
	c.proxy.mutex.Unlock()
	if hangs {
		return len(content), nil
	}
	return c.Conn.Write(content)
}
