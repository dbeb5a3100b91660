package kube

import (
	"cmp"
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/kube/decode"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/safe"
)

// defaultTimeout is how long the server has to answer a small request, unless --request-timeout says otherwise.
const defaultTimeout = 5 * time.Second

// Server is a live cluster.
type Server struct {
	// Namespace is the one that kubectl would use.
	Namespace string

	origin  model.Origin
	host    string
	timeout time.Duration
	clients map[model.Kind]rest.Interface
	dynamic dynamic.Interface
	login   *auth.Login
	dialer  *dialer
	clock   serverClock
	groups  groupList
	// hasStreamed means that some list has arrived as a stream. isBuffered means that a proxy holds responses back, so that none can.
	hasStreamed, isBuffered atomic.Bool
}

func newServer(ctx context.Context, to destination, terminal auth.Terminal) (*Server, error) {
	server := &Server{
		Namespace: to.namespace, origin: model.Origin{Source: model.Live, Name: to.name, Context: to.context}, host: safe.BareAddress(to.config.Host),
		timeout: cmp.Or(to.config.Timeout, defaultTimeout), clients: map[model.Kind]rest.Interface{}, dialer: newDialer(to.config.Dial),
	}
	server.login = &auth.Login{Name: to.name, Lifetime: ctx, Load: func() (*rest.Config, error) { return rest.CopyConfig(to.config), nil }, Dial: server.dialer.DialContext}
	if err := server.login.Renew(ctx, terminal); err != nil {
		return nil, err
	} else if to.reload != nil {
		server.login.Load = to.reload
	}
	server.clock.RoundTripper = server.login
	// No timeout, which would cut every watch short.
	client := &http.Client{Transport: readOnly{&server.clock}}
	config := rest.CopyConfig(to.config)
	config.QPS = -1 // There is only one watch for each kind.
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	config.NegotiatedSerializer = decode.Codecs()
	var err error
	server.dynamic, err = dynamic.NewForConfigAndClient(config, client)
	if err != nil {
		return nil, err
	}
	for kind := range model.Kinds() {
		group := kind.Resource().GroupVersion()
		config.GroupVersion, config.APIPath = &group, "/apis"
		if group.Group == "" {
			config.APIPath = "/api"
		}
		server.clients[kind], err = rest.RESTClientForConfigAndClient(config, client)
		if err != nil {
			return nil, err
		}
	}
	server.clients[model.EventKind] = server.clients[model.Pods]
	return server, nil
}

// Origin implements Source.
func (s *Server) Origin() model.Origin { return s.origin }

// LogIn gets new credentials, with the user's help if the plugin asks for it.
func (s *Server) LogIn(ctx context.Context, terminal auth.Terminal) error {
	return s.login.Renew(ctx, terminal)
}

// Close ends any credential plugin that is still running, and all connections.
func (s *Server) Close() {
	s.login.Abandon()
	s.dialer.CloseAll()
}
