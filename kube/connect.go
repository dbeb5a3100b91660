package kube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/model"
)

// Connect finds the cluster as kubectl would, and checks that its nodes or some pods can be read.
// The server must be closed.
func Connect(ctx context.Context, flags *genericclioptions.ConfigFlags, terminal auth.Terminal) (*Server, error) {
	found, err := findCluster(flags)
	if err != nil {
		return nil, err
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

// ConnectBuiltIn is the built-in cluster, watched in the same way as a live one.
func ConnectBuiltIn(ctx context.Context, name string, config *rest.Config) (*Server, error) {
	server, err := newServer(ctx, destination{name: name, config: config}, auth.Terminal{})
	if err == nil {
		server.origin.Source = model.BuiltIn
	}
	return server, err
}

func (s *Server) checkAccess(ctx context.Context) error {
	// Some pods are worth showing even without the nodes.
	if err := s.probeList(ctx, model.Nodes, ""); err != nil && (!apierrors.IsForbidden(err) || s.probeList(ctx, model.Pods, s.Namespace) != nil) {
		return s.explainRefusal(err)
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
