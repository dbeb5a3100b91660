package kube

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/kubernetes/scheme"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // OIDC, as in kubectl.
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// defaultPatience is how long the server has to answer a small request, unless --request-timeout says otherwise.
const defaultPatience = 5 * time.Second

var errNoKubeconfig = errors.New("no kubeconfig names a cluster. Point --kubeconfig or KUBECONFIG at one, " +
	"choose a context with --context, read saved output with --from, or try: whynode demo")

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

// Connect finds the cluster as kubectl would, and checks that its nodes or some pods can be read.
// The server must be closed.
func Connect(ctx context.Context, flags *genericclioptions.ConfigFlags, terminal Terminal) (*Server, error) {
	loader := flags.ToRawKubeConfigLoader()
	raw, err := loader.RawConfig()
	var config *rest.Config
	if err == nil {
		config, err = loader.ClientConfig()
	}
	if clientcmd.IsEmptyConfig(err) {
		return nil, errNoKubeconfig
	} else if err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w. Check it with: kubectl config get-contexts", err)
	}
	name := cmp.Or(ptr.Deref(flags.Context, ""), raw.CurrentContext)
	// With nothing configured, client-go would try localhost:8080.
	if config.Host == clientcmd.ClusterDefaults.Server && ptr.Deref(flags.APIServer, "") == "" {
		cluster := ptr.Deref(flags.ClusterName, "")
		if chosen := raw.Contexts[name]; chosen != nil && cluster == "" {
			cluster = chosen.Cluster
		}
		if named := raw.Clusters[cluster]; named == nil || named.Server == "" {
			return nil, errNoKubeconfig
		}
	}
	reload := pinned(flags, name, config.Host)
	if ptr.Deref(flags.APIServer, "") != "" || name == "" {
		name = config.Host
	}
	server, err := newServer(ctx, name, config, reload, terminal)
	if _, ofLogin := errors.AsType[LoginError](err); ofLogin && ctx.Err() == nil {
		return nil, fmt.Errorf("%w. Log in again, and check with: kubectl get nodes", err)
	} else if err != nil {
		return nil, fmt.Errorf("cannot use the credentials of %s: %w", name, err)
	}
	if server.Namespace, _, err = loader.Namespace(); err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w", err)
	}
	return server, server.greet(ctx)
}

// pinned reads the kubeconfig again for the same context. It fails if that now leads to another server, whose credentials must not go to this one.
func pinned(flags *genericclioptions.ConfigFlags, context, host string) func() (*rest.Config, error) {
	flags = withContext(flags, context)
	return func() (*rest.Config, error) {
		config, err := flags.ToRawKubeConfigLoader().ClientConfig()
		if err == nil && config.Host != host {
			err = fmt.Errorf("the context %s now leads to another server", context)
		}
		return config, err
	}
}

// withContext copies kubectl's flags, with another --context.
func withContext(flags *genericclioptions.ConfigFlags, context string) *genericclioptions.ConfigFlags {
	copied := genericclioptions.NewConfigFlags(false)
	for field, value := range reflect.ValueOf(flags).Elem().Fields() {
		if field.IsExported() {
			reflect.ValueOf(copied).Elem().FieldByIndex(field.Index).Set(value)
		}
	}
	copied.Context = &context
	return copied
}

// Contexts lists those of the kubeconfig.
func Contexts(flags *genericclioptions.ConfigFlags) []string {
	raw, _ := flags.ToRawKubeConfigLoader().RawConfig() // One that is broken has none.
	return slices.Sorted(maps.Keys(raw.Contexts))
}

// LogIn gets new credentials, with the user's help if the plugin asks for it.
func (s *Server) LogIn(ctx context.Context, terminal Terminal) error {
	return s.login.renew(ctx, terminal)
}

// Close ends any credential plugin that is still running, and all connections.
func (s *Server) Close() {
	s.login.abandon()
	s.wire.CloseAll()
}

// Simulated is the built-in cluster, watched in the same way as a live one.
func Simulated(ctx context.Context, name string, config *rest.Config) (*Server, error) {
	server, err := newServer(ctx, name, config, nil, Terminal{})
	if err == nil {
		server.origin.Medium = model.Simulated
	}
	return server, err
}

// newServer takes a way to load the config again, or nil.
func newServer(ctx context.Context, name string, config *rest.Config, reload func() (*rest.Config, error), terminal Terminal) (*Server, error) {
	server := &Server{
		origin: model.Origin{Medium: model.Live, Name: name}, host: config.Host,
		patience: cmp.Or(config.Timeout, defaultPatience), clients: map[model.Kind]rest.Interface{}, wire: newWire(),
	}
	first := config
	server.login = &login{name: name, lifetime: ctx, load: func() (*rest.Config, error) { return rest.CopyConfig(first), nil }, dial: server.wire.DialContext}
	if err := server.login.renew(ctx, terminal); err != nil {
		return nil, err
	} else if reload != nil {
		server.login.load = reload
	}
	// No timeout, which would cut every watch short.
	client := &http.Client{Transport: readOnly{server.login}}
	config = rest.CopyConfig(config)
	config.QPS = -1 // There is only one watch for each kind.
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	config.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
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

func (s *Server) greet(ctx context.Context) error {
	peek := func(kind model.Kind, namespace string) error {
		const throttledTries = 3
		body, err := s.fetch(ctx, s.clients[kind].Get().Namespace(namespace).Resource(kind.String()).Param("limit", "1"), throttledTries)
		// A proxy's login page, for one, comes with a 200.
		if list, _ := runtime.Decode(scheme.Codecs.UniversalDeserializer(), body); err == nil && (list == nil || !meta.IsListType(list)) {
			err = apierrors.NewBadRequest("the answer is not a Kubernetes list")
		}
		return err
	}
	// Some pods are worth showing even without the nodes.
	if err := peek(model.Nodes, ""); err != nil && (!apierrors.IsForbidden(err) || peek(model.Pods, s.Namespace) != nil) {
		return s.explainRefusal(model.Nodes, err)
	}
	// If the version is hidden, the newest is assumed.
	var info version.Info
	if body, err := s.fetchVersion(ctx); err == nil && json.Unmarshal(body, &info) == nil {
		s.origin.Version = info.GitVersion
		if info.EmulationMinor != "" && info.EmulationMinor != strings.TrimSuffix(info.Minor, "+") { // It behaves as an older release.
			s.origin.Version = "v" + info.EmulationMajor + "." + info.EmulationMinor
		}
	}
	return nil
}

func (s *Server) fetchVersion(ctx context.Context) ([]byte, error) {
	return s.fetch(ctx, s.clients[model.Nodes].Get().AbsPath("/version").SetHeader("Accept", runtime.ContentTypeJSON), 0)
}

// fetch makes one small request, and makes it again a number of times if the server asks for that.
func (s *Server) fetch(ctx context.Context, request *rest.Request, retries int) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, s.patience, timeoutError(s.patience))
	defer cancel()
	result := request.MaxRetries(retries).Do(ctx)
	body, err := result.Raw()
	if _, ofLogin := errors.AsType[LoginError](err); ctx.Err() != nil && !ofLogin {
		return nil, context.Cause(ctx)
	}
	return body, result.Error()
}

type timeoutError time.Duration

func (e timeoutError) Error() string { return "no answer within " + time.Duration(e).String() }

func (s *Server) explainRefusal(kind model.Kind, err error) error {
	name := s.origin.Name
	var status apierrors.APIStatus
	switch {
	case errors.Is(err, context.Canceled):
		return err
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s refused your credentials. Log in again, or choose another context with --context", name)
	case apierrors.IsTooManyRequests(err):
		return fmt.Errorf("%s is overloaded, and throttles requests. Try again in a moment", name)
	case apierrors.IsForbidden(err):
		return fmt.Errorf("%s does not let you list %s: %w. Ask for list and watch on nodes and pods, cluster-wide", name, kind, err)
	case errors.As(err, &status):
		return fmt.Errorf("%s did not list its %s: %w. Check that %s is a healthy API server, with: kubectl get %s", name, kind, err, s.host, kind)
	case strings.Contains(err.Error(), "x509:"):
		return fmt.Errorf("cannot trust %s: %w. Check the certificate authority in your kubeconfig", s.host, withoutURL(err))
	default:
		return fmt.Errorf("cannot reach %s at %s: %w. Check your network or VPN, or choose another context with --context", name, s.host, withoutURL(err))
	}
}

// withoutURL drops the request that net/http puts in front of its errors.
func withoutURL(err error) error {
	if failed, is := errors.AsType[*url.Error](err); is {
		return failed.Err
	}
	return err
}
