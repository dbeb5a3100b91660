package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/lookup"
)

// session is an opened cluster that is being fed to an engine.
type session struct {
	engine *engine.Engine
	// scope is where names are looked up.
	scope lookup.Scope
	// options are the engine's.
	options engine.Options
	// server is nil for files and for the built-in cluster.
	server *kube.Server
	// noPods is set for files that hold none.
	noPods error
	// recorded is nil unless the session is being recorded. It delivers how that has ended.
	recorded <-chan error
}

func (f *clusterFlags) open(ctx context.Context, streams Streams) (*session, error) {
	options, err := f.replayOptions()
	if err != nil {
		return nil, err
	}
	switch {
	case f.isDemo():
		return f.openDemo(ctx, streams, options)
	case f.isFromRecording():
		return f.openRecording(ctx, streams, options)
	case f.at != "":
		return nil, errAtWithoutRecording
	case len(f.from) > 0:
		defer showProgress(streams, "Reading the files…")()
		saved, err := interruptible(ctx, func() (*files.Saved, error) { return files.ReadFiles(f.from, streams.In) })
		if err != nil {
			return nil, err
		}
		if options.SchedulerConfig == nil {
			options.SchedulerConfig = saved.SchedulerConfig
		}
		s, err := start(ctx, saved, f.scopeOfFiles(), options)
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

// scopeOfFiles is all namespaces by default. Files have no context, and so no namespace of their own.
func (f *clusterFlags) scopeOfFiles() lookup.Scope {
	return lookup.Scope{Namespace: cmp.Or(f.chosenNamespace(), metav1.NamespaceDefault), Anywhere: f.chosenNamespace() == ""}
}

func (f *clusterFlags) watch(ctx context.Context, server *kube.Server, options engine.Options) (s *session, err error) {
	var source kube.Source = server
	var recorded <-chan error
	if f.recording.path != "" {
		if err := checkReplayable(ctx, server.Origin(), options); err != nil {
			return nil, err
		}
		if source, recorded, err = f.recording.beside(ctx, server, options); err != nil {
			return nil, err
		}
	}
	options.WatchEvents, options.Fetch = server.WatchEvents, server.Fetch
	s, err = start(ctx, source, lookup.Scope{Namespace: server.Namespace, Anywhere: f.allNamespaces}, options)
	if err == nil {
		s.server, s.recorded = server, recorded
	}
	return s, err
}

func start(ctx context.Context, source kube.Source, scope lookup.Scope, options engine.Options) (*session, error) {
	options.Events, options.Owner, options.Usage = source.Events, source.Owner, source.Usage
	options.EventLog = source.EventLog
	started, err := engine.Start(ctx, source.Origin(), options)
	if err != nil {
		return nil, err
	}
	go source.Feed(ctx, started)
	return &session{engine: started, scope: scope, options: started.Options()}, nil
}

// load opens the cluster and waits for all of it.
func (f *clusterFlags) load(ctx context.Context, streams Streams) (*session, *model.Cluster, error) {
	if streams.warm != nil {
		return streams.warm.lend(ctx, streams, f)
	}
	s, err := f.open(ctx, streams)
	if err != nil {
		return nil, nil, err
	}
	done := showProgress(streams, "Loading the cluster…")
	cluster, err := s.loaded(ctx)
	done()
	if err == nil {
		printNote(streams, cluster.Origin.Skipped)
		printNote(streams, cluster.Origin.VersionNote)
	}
	return s, cluster, err
}

// loaded waits until all of the cluster has arrived.
func (s *session) loaded(ctx context.Context) (*model.Cluster, error) {
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case cluster := <-s.engine.Views():
			if err := checkUsable(cluster); err != nil {
				return nil, err
			} else if cluster.Access.Settled() {
				return cluster, nil
			}
		}
	}
}

// checkUsable says why no report can be made of a cluster. One that is only still loading passes.
func checkUsable(cluster *model.Cluster) error {
	switch access := cluster.Access; {
	case cluster.Connection.Stale() && cluster.Origin.Source == model.Recorded:
		return inGap(cluster)
	case cluster.Connection.Stale():
		return lostConnection(cluster, cluster.Connection.Cause)
	case !access.Settled():
		return nil
	case !access.Has(model.Pods):
		return errors.New(access.Problem(model.Pods))
	case access[model.Nodes].State == model.Failed:
		return errors.New(access.Problem(model.Nodes))
	default:
		return nil
	}
}

func lostConnection(cluster *model.Cluster, cause string) error {
	return fmt.Errorf("lost the connection to %s: %s. Check it, and try again", cluster.Origin.Name, cause)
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
