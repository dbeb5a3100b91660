package ui

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/presenter"
	"github.com/whynode-tui/whynode/ui/state"
)

func TestACopyThatIsStartingSaysSoAndItsFailureEndsTheProgram(t *testing.T) {
	now, broken := noon, errors.New("it is broken")
	e := newExplorer(t.Context(), nil, Options{Options: state.Options{Clock: func() time.Time { return now }}})
	demo := Demo{Start: func(context.Context, *scenario.Scenario) (state.Backend, presenter.Player, error) {
		return nil, nil, broken
	}}
	c := newCopying(e, demo, &scenario.Scenario{Copy: &scenario.Copy{Objects: []model.Object{&v1.Node{}, &v1.Pod{}, &v1.Pod{}}}})
	c.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	now = now.Add(12 * time.Second)
	if got := ansi.Strip(c.View().Content); !strings.Contains(got, "Copying 1 node and 2 pods into the built-in cluster… 12s") {
		t.Errorf("it shows:\n%s", got)
	}
	if _, command := c.Update(c.build()); command() != (tea.QuitMsg{}) || !errors.Is(e.Failure, broken) {
		t.Errorf("it goes on, with %v", e.Failure)
	}
}
