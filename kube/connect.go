package kube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/safe"
)

// Connect finds the cluster as kubectl would, and checks that its nodes or some pods can be read.
// The server must be closed.
func Connect(ctx context.Context, flags *genericclioptions.ConfigFlags, terminal auth.Terminal) (*Server, error) {
	found, err := findCluster(flags)
	if err != nil {
		return nil, errors.New(safe.WithoutPasswords(err.Error())) // client-go quotes an address that it cannot parse.
	}
	server, err := newServer(ctx, found, terminal)
	if _, ofLogin := errors.AsType[auth.LoginError](err); ofLogin && ctx.Err() == nil {
		return nil, fmt.Errorf("%w. Log in again, and check with: kubectl get nodes", err)
	} else if err != nil {
		return nil, fmt.Errorf("cannot use the credentials of %s: %w", found.name, err)
	}
	if err := server.checkAccess(ctx); err != nil {
		server.Close()
		return nil, err
	}
	server.origin.ClockOffset = server.clock.offset()
	return server, nil
}

// builtInContext is in the commands of the built-in cluster's fixes, so that one which is pasted into a shell fails and changes no real cluster.
const builtInContext = "whynode-demo"

// ConnectBuiltIn is the built-in cluster, watched in the same way as a live one.
func ConnectBuiltIn(ctx context.Context, name string, config *rest.Config) (*Server, error) {
	server, err := newServer(ctx, destination{name: name, context: builtInContext, config: config}, auth.Terminal{})
	if err == nil {
		server.origin.Source = model.BuiltIn
	}
	return server, err
}

func (s *Server) checkAccess(ctx context.Context) error {
	// Some pods are worth showing even without the nodes.
	nodes, err := s.listOne(ctx, model.Nodes, "")
	if err != nil && (!apierrors.IsForbidden(err) || s.probeList(ctx, model.Pods, s.Namespace) != nil) {
		return s.explainRefusal(err)
	}
	s.origin.Version, err = s.release(ctx)
	if err == nil {
		return nil
	}
	assumed := "the newest that it knows"
	if list, is := nodes.(*v1.NodeList); is && len(list.Items) > 0 && list.Items[0].Status.NodeInfo.KubeletVersion != "" {
		s.origin.Version = list.Items[0].Status.NodeInfo.KubeletVersion
		assumed = "that of a kubelet, " + s.origin.Version
	}
	s.origin.VersionNote = fmt.Sprintf("The server did not give its version (%v), so whynode assumes %s. If that is wrong, give --kubernetes-version.", withoutURL(err), assumed)
	return nil
}

// release is the version that the server behaves as. It asks again after a failure that may pass.
func (s *Server) release(ctx context.Context) (string, error) {
	body, err := s.fetchVersion(ctx)
	backoff := newBackoff()
	for retry := 0; retry < 2 && err != nil && !apierrors.IsForbidden(err) && !apierrors.IsNotFound(err) && sleep(ctx, backoff.Step()); retry++ {
		body, err = s.fetchVersion(ctx)
	}
	var info version.Info
	switch {
	case err != nil:
		return "", err
	case json.Unmarshal(body, &info) != nil || info.GitVersion == "":
		return "", errors.New("its answer is not a version")
	case info.EmulationMinor != "" && info.EmulationMinor != strings.TrimSuffix(info.Minor, "+"):
		return "v" + info.EmulationMajor + "." + info.EmulationMinor, nil
	default:
		return info.GitVersion, nil
	}
}

// explainRefusal says why the nodes could not be listed, and what to do.
func (s *Server) explainRefusal(err error) error {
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
		return fmt.Errorf("%s does not let you list nodes: %w. Ask for list and watch on nodes and pods, cluster-wide", name, err)
	case errors.As(err, &status):
		return fmt.Errorf("%s did not list its nodes: %w. Check that %s is a healthy API server, with: kubectl get nodes", name, err, s.host)
	case strings.Contains(err.Error(), "x509:"):
		return fmt.Errorf("cannot trust %s: %w. Check the certificate authority in your kubeconfig", s.host, withoutURL(err))
	default:
		return fmt.Errorf("cannot reach %s at %s: %w. Check your network or VPN, or choose another context with --context", name, s.host, withoutURL(err))
	}
}
