package lab

import (
	_ "embed" // For the sample.
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/trim"
)

// Load starts an engine on a cluster that is written out in YAML. It needs no control plane.
func Load(t testing.TB, yaml string) *replay.Engine {
	t.Helper()
	saved := read(t, yaml)
	engine, err := replay.Start(t.Context(), saved.Origin(), replay.Options{})
	Must(t, err)
	saved.Feed(t.Context(), engine)
	return engine
}

//go:embed sample.yaml
var sample string

// Noon is the moment that the sample's timestamps lead up to.
var Noon = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

// Sample starts an engine on a dozen nodes with pods that are Pending for different reasons.
func Sample(t testing.TB, now func() time.Time) *replay.Engine {
	t.Helper()
	return LoadLive(t, sample, now)
}

// LoadLive is Load for a cluster that passes for a live one, so that what is put in later counts as seen happening.
func LoadLive(t testing.TB, yaml string, now func() time.Time) *replay.Engine {
	t.Helper()
	engine, err := replay.Start(t.Context(), model.Origin{Name: "sample", Version: "v1.37.2"}, replay.Options{Now: now})
	Must(t, err)
	read(t, yaml).Feed(t.Context(), engine)
	for kind := range model.Kinds() {
		engine.SetAccess(kind, model.ResourceAccess{State: model.Complete})
	}
	return engine
}

func read(t testing.TB, yaml string) *files.Saved {
	t.Helper()
	saved, err := files.ReadFiles([]string{"-"}, strings.NewReader(yaml))
	Must(t, err)
	return saved
}

// View is an engine's cluster.
func View(t testing.TB, engine *replay.Engine) *model.Cluster {
	t.Helper()
	cluster, err := engine.Cluster(t.Context())
	Must(t, err)
	return cluster
}

// Explain replays a pod of the default namespace.
func Explain(t testing.TB, engine *replay.Engine, pod string) *model.Decision {
	t.Helper()
	decision, err := engine.Explain(t.Context(), model.PodKey{Namespace: "default", Name: pod}, model.Current)
	Must(t, err)
	return decision
}

// LoadLarge starts an engine on a Large cluster that passes for a live one.
func LoadLarge(t testing.TB, nodes int) *replay.Engine {
	t.Helper()
	engine, err := replay.Start(t.Context(), model.Origin{Name: "large", Version: "v1.37.2"}, replay.Options{})
	Must(t, err)
	var sharer trim.Sharer
	for object := range Large(nodes) {
		model.Trim(object)
		sharer.Share(object)
		engine.Put(object)
	}
	for kind := range model.Kinds() {
		engine.SetAccess(kind, model.ResourceAccess{State: model.Complete})
	}
	return engine
}
