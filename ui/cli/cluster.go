package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/ui/text"
)

// clusterFlags choose a cluster, and the part of it to list.
type clusterFlags struct {
	kubectl                  *genericclioptions.ConfigFlags
	from                     []string
	allNamespaces            bool
	release, schedulerConfig string
}

func addClusterFlags(command *cobra.Command) *clusterFlags {
	f := &clusterFlags{kubectl: genericclioptions.NewConfigFlags(false)}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&f.from, "from", nil, "Read the cluster from a snapshot, or kubectl's YAML or JSON output: a `FILE`, a folder, or - for stdin. Repeatable")
	flags.BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "List the pods of all namespaces")
	flags.StringVar(&f.release, "kubernetes-version", "", "The `RELEASE` to behave as, such as 1.34. The default is the cluster's")
	flags.StringVar(&f.schedulerConfig, "scheduler-config", "", "The cluster's KubeSchedulerConfiguration `FILE`")
	f.kubectl.AddFlags(flags)
	flags.Lookup("namespace").Usage = "List only this namespace's pods. The replay still counts all pods"
	flags.Lookup("request-timeout").Usage = "How long the server has to answer a small request; 0 means 5s"
	_ = command.RegisterFlagCompletionFunc("context", f.completeContexts) // These fail only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc("namespace", f.completeNamespaces)
	// These work as in kubectl, but would bury the few that most people need.
	for _, rare := range []string{
		"cache-dir", "client-certificate", "client-key", "certificate-authority", "as-uid", "as-user-extra", "cluster", "user",
		"tls-server-name", "insecure-skip-tls-verify", "token", "disable-compression", "proxy-url",
	} {
		flags.Lookup(rare).Hidden = true
	}
	return f
}

// session is an opened cluster that is being fed to an engine.
type session struct {
	engine *replay.Engine
	// scope is where names are looked up.
	scope model.Scope
	// options are the engine's.
	options replay.Options
	// server is nil for files and for the built-in cluster.
	server *kube.Server
	// noPods is set for files that hold none.
	noPods error
}

// chosenNamespace is empty unless -n narrows the list.
func (f *clusterFlags) chosenNamespace() string {
	if f.allNamespaces {
		return ""
	}
	return *f.kubectl.Namespace
}

func (f *clusterFlags) open(ctx context.Context, streams Streams) (*session, error) {
	options, err := f.replayOptions()
	if err != nil {
		return nil, err
	}
	if len(f.from) > 0 {
		defer announce(streams, "Reading the files…")()
		saved, err := interruptible(ctx, func() (*kube.Saved, error) { return kube.ReadFiles(f.from, streams.In) })
		if err != nil {
			return nil, err
		}
		if options.SchedulerConfig == nil {
			options.SchedulerConfig = saved.SchedulerConfig
		}
		// Files have no context, and so no namespace of their own.
		s, err := start(ctx, saved, model.Scope{Namespace: cmp.Or(f.chosenNamespace(), metav1.NamespaceDefault), Anywhere: f.chosenNamespace() == ""}, options)
		if err == nil {
			s.noPods = saved.NoPods
		}
		return s, err
	}
	server, err := kube.Connect(ctx, f.kubectl, streams.terminal())
	if err != nil {
		return nil, err
	}
	streams.closers.add(server.Close)
	return f.watch(ctx, server, options)
}

func (f *clusterFlags) watch(ctx context.Context, server *kube.Server, options replay.Options) (*session, error) {
	options.WatchEvents, options.Fetch = server.WatchEvents, server.Fetch
	s, err := start(ctx, server, model.Scope{Namespace: server.Namespace, Anywhere: f.allNamespaces}, options)
	if err == nil {
		s.server = server
	}
	return s, err
}

func (f *clusterFlags) replayOptions() (options replay.Options, err error) {
	options.Release = f.release
	if _, err := version.ParseMajorMinor(f.release); f.release != "" && err != nil {
		return options, fmt.Errorf("--kubernetes-version is %q, not a release such as 1.34", f.release)
	}
	if f.schedulerConfig != "" {
		if options.SchedulerConfig, err = kube.ReadDocumentFile(f.schedulerConfig); err != nil {
			return options, fmt.Errorf("--scheduler-config: %w", err)
		}
	}
	options.Kubectl = f.kubectlFlags()
	return options, nil
}

// kubectlFlags have a fix that is pasted into a shell reach the cluster that it was proven for, as the same user. Credentials are left out.
func (f *clusterFlags) kubectlFlags() (flags []string) {
	pass := func(name string, values ...string) {
		for _, value := range values {
			if value != "" {
				flags = append(flags, "--"+name+"="+value)
			}
		}
	}
	pass("kubeconfig", *f.kubectl.KubeConfig)
	pass("context", *f.kubectl.Context)
	pass("cluster", *f.kubectl.ClusterName)
	pass("user", *f.kubectl.AuthInfoName)
	pass("server", *f.kubectl.APIServer)
	pass("as", *f.kubectl.Impersonate)
	pass("as-group", *f.kubectl.ImpersonateGroup...)
	return flags
}

func start(ctx context.Context, source kube.Source, scope model.Scope, options replay.Options) (*session, error) {
	options.Events = source.Events
	engine, err := replay.Start(ctx, source.Origin(), options)
	if err != nil {
		return nil, err
	}
	go source.Feed(ctx, engine)
	return &session{engine: engine, scope: scope, options: options}, nil
}

// load opens the cluster and waits for all of it.
func (f *clusterFlags) load(ctx context.Context, streams Streams) (*session, *model.Cluster, error) {
	s, err := f.open(ctx, streams)
	if err != nil {
		return nil, nil, err
	}
	done := announce(streams, "Loading the cluster…")
	cluster, err := s.loaded(ctx)
	if done(); err == nil {
		mention(streams, cluster.Origin.Skipped)
	}
	return s, cluster, err
}

// mention tells a person something that is no part of the answer, unless it is empty.
func mention(streams Streams, sentence string) {
	if sentence != "" {
		_, _ = fmt.Fprintln(streams.Err, text.Printable(sentence))
	}
}

// loaded waits until all of the cluster has arrived.
func (s *session) loaded(ctx context.Context) (*model.Cluster, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case cluster := <-s.engine.Views():
			if cluster.Link.Stale() {
				return nil, fmt.Errorf("lost the connection to %s: %s. Check it, and try again", cluster.Origin.Name, cluster.Link.Cause)
			}
			switch readings := &cluster.Readings; {
			case !readings.Settled():
			case !readings.Has(model.Pods):
				return nil, errors.New(readings.Problem(model.Pods))
			case readings[model.Nodes].State == model.Failed:
				return nil, errors.New(readings.Problem(model.Nodes))
			default:
				return cluster, nil
			}
		}
	}
}

// interruptible lets ctrl-c end a wait on work that cannot be cancelled, such as reading stdin.
func interruptible[Result any](ctx context.Context, work func() (Result, error)) (Result, error) {
	var result, none Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// announce shows what is taking so long, if it does and a person is watching. The returned function takes it down.
func announce(streams Streams, activity string) (done func()) {
	if !isTerminal(streams.Err) {
		return func() {}
	}
	shown := make(chan struct{})
	timer := time.AfterFunc(300*time.Millisecond, func() {
		_, _ = fmt.Fprint(streams.Err, activity)
		close(shown)
	})
	return func() {
		if !timer.Stop() {
			<-shown
			_, _ = fmt.Fprint(streams.Err, "\r"+ansi.EraseEntireLine)
		}
	}
}
