package lab

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

// Load starts an engine on a cluster that is written out in YAML. It needs no control plane.
func Load(t testing.TB, yaml string) *replay.Engine {
	t.Helper()
	saved, err := kube.ReadFiles([]string{"-"}, strings.NewReader(yaml))
	Must(t, err)
	engine, err := replay.Start(t.Context(), saved.Origin(), replay.Options{})
	Must(t, err)
	saved.Feed(t.Context(), engine)
	return engine
}

// Explain replays a pod of the default namespace.
func Explain(t testing.TB, engine *replay.Engine, pod string) *model.Decision {
	t.Helper()
	decision, err := engine.Explain(t.Context(), model.PodKey{Namespace: "default", Name: pod}, model.Present)
	Must(t, err)
	return decision
}
