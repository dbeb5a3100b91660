package cli

import (
	"context"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// loadForNamespace is load for a report that -n narrows.
func (f *clusterFlags) loadForNamespace(ctx context.Context, streams Streams) (*session, *model.Cluster, error) {
	s, cluster, err := f.load(ctx, streams)
	if err != nil {
		return nil, nil, err
	}
	return s, cluster, f.checkNamespace(ctx, s)
}

// checkNamespace fails if -n names one that is known not to exist, about which every report would be an all-clear.
// A command that is given manifests does not call it, since they may be for a namespace that is yet to be made.
func (f *clusterFlags) checkNamespace(ctx context.Context, s *session) error {
	name := f.chosenNamespace()
	if name == "" || name == v1.NamespaceDefault { // Every cluster has that one.
		return nil
	}
	_, err := engine.Ask(ctx, s.engine, model.Current, time.Minute, func(sandbox *replay.Sandbox) (any, error) {
		cluster := sandbox.Cluster()
		// kubectl's output often lacks the namespaces themselves. Its other objects then tell which there are.
		access := cluster.Access
		seesAll := access.Has(model.Namespaces) || access[model.Namespaces].State == model.NotSaved && access[model.Pods].State == model.Complete
		if !seesAll || sandbox.Get(model.Namespaces, "", name) != nil {
			return nil, nil
		}
		known := sets.New(model.Map(sandbox.List(model.Namespaces, ""), model.Object.GetName)...)
		for kind := range model.Kinds() {
			known.Insert(model.Map(sandbox.List(kind, ""), model.Object.GetNamespace)...)
		}
		known.Insert(model.Map(cluster.Failed, (*v1.Pod).GetNamespace)...)
		if known.Has(name) {
			return nil, nil
		}
		return nil, fmt.Errorf("there is no namespace %q. There are %s", name, prose.List(sets.List(known.Delete("")), 20))
	})
	return err
}
