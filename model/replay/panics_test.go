package replay_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

func TestAPanicInAPluginIsAnErrorOnThatPodAlone(t *testing.T) {
	engine := lab.Load(t, lab.Node("n1", "", "")+lab.Node("n2", "", "")+lab.Pod("cursed", "")+lab.Pod("plain", ""))
	lab.InSandbox(t, engine, func(sandbox *replay.Sandbox) error {
		sandbox.Sabotage("cursed")
		return nil
	})
	if d := lab.Explain(t, engine, "cursed"); d.Outcome != model.Undecided || !strings.Contains(d.Because, "panicked") || !strings.Contains(d.Because, "sabotage") {
		t.Errorf("%s: %s", d.Outcome, d.Because)
	}
	if d := lab.Explain(t, engine, "plain"); d.Feasible != 2 {
		t.Errorf("the next pod gets: %s", d.Because)
	}
}
