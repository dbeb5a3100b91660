package cli

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui"
)

func explorerCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "whynode [POD]",
		Short: "Explore why pods are Pending, and why they land where they do",
		Long: `whynode shows a cluster's nodes live, and replays the scheduler's decision about
any pod on every node. It runs the real scheduler's code, and never writes.

It finds the cluster as kubectl does, and takes all of kubectl's connection flags.`,
		Example: `  whynode demo                  a built-in cluster; needs no kubeconfig
  whynode                       the current context
  whynode -n shop web-7m652     open on one pod
  whynode --from cluster.yaml   saved output of kubectl get nodes,pods -A -o yaml`,
		Args: atMost(1),
	}
	flags := addClusterFlags(command)
	command.ValidArgsFunction = flags.completePods
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := needTerminal(streams); err != nil {
			return err
		}
		ctx, stop := context.WithCancel(command.Context())
		defer stop()
		session, err := flags.open(ctx, streams)
		if err != nil {
			return err
		} else if session.noPods != nil {
			return session.noPods
		}
		options := ui.Options{Namespace: flags.chosenNamespace(), Scope: session.scope, Now: time.Now, ASCII: isASCII(streams.Out)}
		options.ReadManifests = readManifests
		if options.Scope.Anywhere = options.Namespace == ""; len(args) > 0 {
			options.Target = args[0]
		}
		if session.server != nil {
			options.Switchboard = &switchboard{lifetime: command.Context(), flags: *flags, closers: streams.closers, current: session, stop: stop}
		}
		return ui.Run(command.Context(), session.engine, options)
	}
	return command
}

// switchboard implements ui.Switchboard.
type switchboard struct {
	lifetime context.Context
	flags    clusterFlags
	closers  *closers
	current  *session
	stop     context.CancelFunc
}

func (s *switchboard) Contexts() []string { return kube.Contexts(s.flags.kubectl) }

func (s *switchboard) LogIn(in io.Reader, out io.Writer) error {
	return s.current.server.LogIn(s.lifetime, kube.Terminal{In: in, Err: out})
}

func (s *switchboard) Switch(name string, in io.Reader, out io.Writer) (ui.Backend, model.Scope, error) {
	// The flags that named a server, a user or a namespace were meant for the first context.
	flags := s.flags
	flags.kubectl = genericclioptions.NewConfigFlags(false)
	flags.kubectl.KubeConfig, flags.kubectl.Timeout, flags.kubectl.Context = s.flags.kubectl.KubeConfig, s.flags.kubectl.Timeout, &name
	flags.kubectl.Impersonate, flags.kubectl.ImpersonateGroup = s.flags.kubectl.Impersonate, s.flags.kubectl.ImpersonateGroup
	flags.release, flags.schedulerConfig, flags.allNamespaces = "", "", true
	options, err := flags.replayOptions()
	if err != nil {
		return nil, model.Scope{}, err
	}
	ctx, stop := context.WithCancel(s.lifetime)
	s.closers.add(stop)
	server, err := kube.Connect(ctx, flags.kubectl, kube.Terminal{In: in, Err: out})
	if _, ofLogin := errors.AsType[kube.LoginError](err); ofLogin && in == nil {
		return nil, model.Scope{}, ui.ErrNeedsTerminal
	} else if err != nil {
		return nil, model.Scope{}, err
	}
	s.closers.add(server.Close)
	// The feature gates are the process's, so only one engine may run.
	s.stop()
	s.current.engine.Wait()
	s.current.server.Close()
	next, err := flags.watch(ctx, server, options)
	if err != nil {
		return nil, model.Scope{}, err
	}
	s.current, s.stop = next, stop
	return next.engine, next.scope, nil
}
