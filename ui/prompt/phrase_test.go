package prompt

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/ui/pages"
	"github.com/whynode-tui/whynode/ui/screen/screentest"
	"github.com/whynode-tui/whynode/ui/text"
)

func TestAPhraseIsCompletedSimulatedAndRecalled(t *testing.T) {
	h := screentest.New(t, lab.Load(t, lab.ThreeNodes))
	h.Open(pages.Timeline(h.Env, 0))
	p := NewPhrase(h.Env, nil)
	press := func(codes ...rune) {
		for _, code := range codes {
			p.Key(tea.KeyPressMsg{Code: code})
			h.Settle()
		}
	}
	p.open("cordon n9")
	press(tea.KeyEnter)
	h.Sees([]text.Line{h.Notice.Words}, "there is no node")
	if !p.Input().Focused() || h.Simulating() {
		t.Error("a phrase that fails should stay in the prompt, and change nothing")
	}
	p.set("cord")
	press(tea.KeyTab, tea.KeyTab, tea.KeyTab)
	typed := p.Input().Value()
	press(tea.KeyEnter)
	if typed != "cordon n2" || !h.Cluster.Node("n2").Spec.Unschedulable || h.Latest.Node("n2").Spec.Unschedulable {
		t.Errorf("%q should cordon n2, in the simulated cluster only", typed)
	}
	p.open("")
	press(tea.KeyUp)
	if p.Input().Value() != typed {
		t.Errorf("up recalls %q", p.Input().Value())
	}
}
