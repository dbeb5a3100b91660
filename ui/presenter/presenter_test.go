package presenter

import (
	"image"
	"slices"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/pages"
	"github.com/whynode-tui/whynode/ui/screen/screentest"
)

// recorder is a Player that notes the captions of the steps that it is given.
type recorder struct {
	Player
	played []string
}

func (r *recorder) Play(step scenario.Step) error {
	r.played = append(r.played, step.Caption)
	return nil
}

func TestEachStepIsPlayedOnceAndTurnsTheScreenToItsPod(t *testing.T) {
	h, player := screentest.New(t, lab.Load(t, lab.ThreeNodes+lab.Pod("a", "")+lab.Pod("b", ""))), &recorder{}
	h.Open(pages.Timeline(h.Env, 0))
	p := &Presenter{Env: h.Env, Player: player, Scenario: &scenario.Scenario{Steps: []scenario.Step{{Caption: "One"}, {Caption: "Two", Select: "b", Namespace: "default"}}}}
	for range 3 {
		h.Press(p.Commands(), "n")
	}
	h.SelectAutomatically()
	h.Sees(append(p.DrawCaption(image.Pt(80, 1), false), h.Notice.Words), "2/2 Two", "There is no further step")
	if !slices.Equal(player.played, []string{"One", "Two"}) || h.Selection.Key().Name != "b" {
		t.Errorf("played %v, and selected %s", player.played, h.Selection.Key())
	}
}
