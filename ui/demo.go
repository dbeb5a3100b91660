package ui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/presenter"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
)

// Demo is the built-in cluster.
type Demo struct {
	Scenarios []*scenario.Scenario
	// Playlist has the scenarios that play by themselves, in turn and over again. It is empty unless they do.
	Playlist []*scenario.Scenario
	// Start builds a fresh cluster, which runs until the context ends.
	Start func(context.Context, *scenario.Scenario) (state.Backend, presenter.Player, error)
}

// RunDemo shows the explorer on the built-in cluster, starting with one scenario.
func RunDemo(ctx context.Context, demo Demo, first *scenario.Scenario, options Options) error {
	options.Demo = true
	e := newExplorer(ctx, nil, options)
	if first.Copy != nil {
		return e.runProgram(newCopying(e, demo, first))
	}
	session, player, err := e.buildCluster(demo, first)
	if err != nil {
		return err
	}
	e.present(demo, first, session, player)
	return e.runProgram(e)
}

// buildCluster is slow, and touches nothing that changes. The cluster ends with its session.
func (e *explorer) buildCluster(demo Demo, s *scenario.Scenario) (*state.Session, presenter.Player, error) {
	session := state.NewSession(e.lifetime, nil, e.options.Options)
	backend, player, err := demo.Start(session.Context, s)
	if err != nil {
		session.End()
	}
	session.Backend, session.ClusterClock = backend, player
	return session, player, err
}

func (e *explorer) present(demo Demo, s *scenario.Scenario, session *state.Session, player presenter.Player) {
	oldGrid, isRestart := e.grid, e.presenter.Scenario == s
	e.End()
	if e.Backend != nil { // It is not the first.
		session.Namespace, session.Target = e.Namespace, ""
	}
	e.begin(session)
	if isRestart { // The presenter has arranged the grid for this scenario.
		e.grid.Settings, e.isOpened = oldGrid.Settings, true
	}
	e.phrase.Apply = player.Say
	e.presenter = &presenter.Presenter{Env: e.Env, Player: player, Scenario: s, Scenarios: demo.Scenarios, Start: func(next *scenario.Scenario) { e.startScenario(demo, next) }}
	if len(demo.Playlist) > 0 {
		e.presenter.Auto = true
		e.presenter.Next = demo.Playlist[(slices.Index(demo.Playlist, s)+1)%len(demo.Playlist)]
	}
	e.presenter.Begin()
	if s.Copy != nil || e.Target != "" { // It opens as a real cluster does.
		e.Selection.Automatic, e.Selection.Step = true, nil
	}
}

func (e *explorer) startScenario(demo Demo, s *scenario.Scenario) {
	current := e.Session
	e.Tell(text.Accent, "Building the cluster…")
	e.Run(func() tea.Msg {
		session, player, err := e.buildCluster(demo, s)
		return state.Result{Context: e.lifetime, Receive: func() {
			switch {
			case err != nil:
				e.Complain(err)
			case e.Session != current: // Another start got there first.
				session.End()
			default:
				e.present(demo, s, session, player)
				e.listen()
			}
		}}
	})
}
