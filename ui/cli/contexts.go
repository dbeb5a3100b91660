package cli

import (
	"context"
	"errors"
	"io"

	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/ui"
	"github.com/whynode-tui/whynode/ui/state"
)

// contextSwitcher implements ui.ContextSwitcher.
type contextSwitcher struct {
	lifetime context.Context
	flags    clusterFlags
	closers  *closers
	current  *session
	stop     context.CancelFunc
}

func (s *contextSwitcher) Contexts() []string { return kube.Contexts(s.flags.kubectl) }

func (s *contextSwitcher) LogIn(in io.Reader, out io.Writer) error {
	return s.current.server.LogIn(s.lifetime, auth.Terminal{In: in, Err: out})
}

func (s *contextSwitcher) Switch(name string, in io.Reader, out io.Writer) (state.Backend, lookup.Scope, error) {
	// The flags that named a server, a user or a namespace were meant for the first context.
	flags := clusterFlags{kubectl: genericclioptions.NewConfigFlags(false), allNamespaces: true}
	flags.kubectl.KubeConfig = s.flags.kubectl.KubeConfig
	flags.kubectl.Timeout = s.flags.kubectl.Timeout
	flags.kubectl.Context = &name
	flags.kubectl.Impersonate, flags.kubectl.ImpersonateGroup = s.flags.kubectl.Impersonate, s.flags.kubectl.ImpersonateGroup

	ctx, stop := context.WithCancel(s.lifetime)
	s.closers.add(stop)
	server, err := kube.Connect(ctx, flags.kubectl, auth.Terminal{In: in, Err: out})
	if _, ofLogin := errors.AsType[auth.LoginError](err); ofLogin && in == nil {
		return nil, lookup.Scope{}, ui.ErrNeedsTerminal
	} else if err != nil {
		return nil, lookup.Scope{}, err
	}
	s.closers.add(server.Close)
	// The feature gates are the process's, so only one engine may run.
	s.stop()
	s.current.engine.Wait()
	s.current.server.Close()
	next, err := flags.watch(ctx, server, engine.Options{Kubectl: flags.kubectlFlags()})
	if err != nil {
		return nil, lookup.Scope{}, err
	}
	s.current, s.stop = next, stop
	return next.engine, next.scope, nil
}
