package kube

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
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
}

// Connect finds the cluster as kubectl would, and checks that its nodes and pods can be read.
func Connect(ctx context.Context, flags *genericclioptions.ConfigFlags) (*Server, error) {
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
	if ptr.Deref(flags.APIServer, "") != "" || name == "" {
		name = config.Host
	}
	server, err := newServer(name, config)
	if err != nil {
		return nil, fmt.Errorf("cannot use the credentials of %s: %w", name, err)
	}
	if server.Namespace, _, err = loader.Namespace(); err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w", err)
	}
	return server, server.greet(ctx)
}

// Simulated is the built-in cluster, watched in the same way as a live one.
func Simulated(name string, config *rest.Config) (*Server, error) {
	server, err := newServer(name, config)
	if err == nil {
		server.origin.Medium = model.Simulated
	}
	return server, err
}

func newServer(name string, config *rest.Config) (*Server, error) {
	server := &Server{
		origin: model.Origin{Medium: model.Live, Name: name}, host: config.Host,
		patience: cmp.Or(config.Timeout, defaultPatience), clients: map[model.Kind]rest.Interface{},
	}
	config = rest.CopyConfig(config)
	config.Timeout = 0 // It would cut every watch short.
	config.QPS = -1    // There is only one watch for each kind.
	config.UserAgent = "whynode"
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	config.NegotiatedSerializer = scheme.Codecs.WithoutConversion()
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return readOnly{next} })
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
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
	for _, kind := range []model.Kind{model.Nodes, model.Pods} {
		body, err := s.fetch(ctx, s.clients[kind].Get().Resource(kind.String()).Param("limit", "1"))
		// A proxy's login page, for one, comes with a 200.
		if list, _ := runtime.Decode(scheme.Codecs.UniversalDeserializer(), body); err == nil && (list == nil || !meta.IsListType(list)) {
			err = apierrors.NewBadRequest("the answer is not a Kubernetes list")
		}
		if err != nil {
			return s.explainRefusal(kind, err)
		}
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
	return s.fetch(ctx, s.clients[model.Nodes].Get().AbsPath("/version").SetHeader("Accept", runtime.ContentTypeJSON))
}

// fetch makes one small request. Its time starts when it reaches for a
// connection, since before that a credential plugin may be waiting for a person.
func (s *Server) fetch(parent context.Context, request *rest.Request) ([]byte, error) {
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	timer := time.AfterFunc(s.patience, func() { cancel(fmt.Errorf("no answer within %s", s.patience)) })
	timer.Stop()
	defer timer.Stop()
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GetConn: func(string) { timer.Reset(s.patience) }})

	// A credential plugin does not heed the context, so it is left behind when that ends.
	done := make(chan rest.Result, 1)
	go func() { done <- request.MaxRetries(0).Do(ctx) }()
	select {
	case result := <-done:
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		body, _ := result.Raw()
		return body, result.Error()
	case <-parent.Done():
		return nil, parent.Err()
	}
}

func (s *Server) explainRefusal(kind model.Kind, err error) error {
	name := s.origin.Name
	var status apierrors.APIStatus
	switch {
	case errors.Is(err, context.Canceled):
		return err
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s refused your credentials. Log in again, or choose another context with --context", name)
	case apierrors.IsForbidden(err):
		return fmt.Errorf("%s does not let you list %s: %w. Ask for list and watch on nodes and pods, cluster-wide", name, kind, err)
	case errors.As(err, &status):
		return fmt.Errorf("%s did not list its %s: %w. Check that %s is a healthy API server, with: kubectl get %s", name, kind, err, s.host, kind)
	case strings.Contains(err.Error(), "getting credentials"):
		return fmt.Errorf("the credential plugin for %s failed: %w. Log in again, and check with: kubectl get nodes", name, withoutURL(err))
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
