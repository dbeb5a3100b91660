package kube

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/model"
)

// defaultPatience is how long the server has to answer a small request, unless --request-timeout says otherwise.
const defaultPatience = 5 * time.Second

// Server is a live cluster.
type Server struct {
	// Namespace is the one that kubectl would use.
	Namespace string

	origin   model.Origin
	host     string
	patience time.Duration
	clients  map[model.Kind]rest.Interface
	login    *login
	wire     *wire
}

func newServer(ctx context.Context, to destination, terminal Terminal) (*Server, error) {
	server := &Server{
		Namespace: to.namespace, origin: model.Origin{Medium: model.Live, Name: to.name}, host: to.config.Host,
		patience: cmp.Or(to.config.Timeout, defaultPatience), clients: map[model.Kind]rest.Interface{}, wire: newWire(to.config.Dial),
	}
	server.login = &login{name: to.name, lifetime: ctx, load: func() (*rest.Config, error) { return rest.CopyConfig(to.config), nil }, dial: server.wire.DialContext}
	if err := server.login.renew(ctx, terminal); err != nil {
		return nil, err
	} else if to.reload != nil {
		server.login.load = to.reload
	}
	// No timeout, which would cut every watch short.
	client := &http.Client{Transport: readOnly{server.login}}
	config := rest.CopyConfig(to.config)
	config.QPS = -1 // There is only one watch for each kind.
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	config.NegotiatedSerializer = leanCodecs{scheme.Codecs.WithoutConversion()}
	var err error
	for kind := range model.Kinds() {
		group := kind.Resource().GroupVersion()
		config.GroupVersion, config.APIPath = &group, "/apis"
		if group.Group == "" {
			config.APIPath = "/api"
		}
		if server.clients[kind], err = rest.RESTClientForConfigAndClient(config, client); err != nil {
			return nil, err
		}
	}
	return server, nil
}

// Origin implements Source.
func (s *Server) Origin() model.Origin { return s.origin }

// LogIn gets new credentials, with the user's help if the plugin asks for it.
func (s *Server) LogIn(ctx context.Context, terminal Terminal) error {
	return s.login.renew(ctx, terminal)
}

// Close ends any credential plugin that is still running, and all connections.
func (s *Server) Close() {
	s.login.abandon()
	s.wire.CloseAll()
}
