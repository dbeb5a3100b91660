package ui

import (
	"time"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// copying is the screen while the built-in cluster starts as a copy of a saved one, which can take a minute. It then hands over to the explorer.
type copying struct {
	explorer *explorer
	demo     Demo
	scenario *scenario.Scenario
	words    string
	began    time.Time
}

func newCopying(e *explorer, demo Demo, s *scenario.Scenario) *copying {
	var nodes, pods int
	for _, object := range s.Copy.Objects {
		switch object.(type) {
		case *v1.Node:
			nodes++
		case *v1.Pod:
			pods++
		}
	}
	words := "Copying " + prose.Count(nodes, "node") + " and " + prose.Count(pods, "pod") + " into the built-in cluster…"
	return &copying{explorer: e, demo: demo, scenario: s, words: words, began: e.Clock()}
}

func (c *copying) Init() tea.Cmd { return tea.Batch(c.explorer.spinner.Tick, c.build) }

func (c *copying) build() tea.Msg {
	e := c.explorer
	session, player, err := e.buildCluster(c.demo, c.scenario)
	return state.Result{Context: e.lifetime, Receive: func() {
		e.Failure = err
		if err == nil {
			e.present(c.demo, c.scenario, session, player)
		}
	}}
}

func (c *copying) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	e := c.explorer
	var next tea.Cmd
	switch msg := msg.(type) {
	case state.Result:
		msg.Receive()
		if e.Failure != nil {
			return c, tea.Quit
		}
		first := e.Init()
		_, next = e.Update(nil) // It arranges the panes.
		return e, tea.Batch(first, next)
	case tea.KeyPressMsg:
		if key.Matches(msg, quitKey, interruptKey) {
			next = tea.Quit
		}
	case spinner.TickMsg:
		e.spinner, next = e.spinner.Update(msg)
	case tea.WindowSizeMsg, tea.ColorProfileMsg:
		e.handle(msg)
	}
	return c, next
}

func (c *copying) View() tea.View {
	e := c.explorer
	taken := text.Muted.F(" %s", e.Clock().Sub(c.began).Round(time.Second))
	lines := []text.Line{text.Join(text.Brand.Of(" whynode "), text.Strong.F("  %s", c.scenario.Name)), nil}
	lines = append(lines, text.Hang(text.Accent.F(" %s ", e.spinner.View()), text.Join(text.Plain.Of(c.words), taken), e.size.X)...)
	lines = append(lines, nil, text.Join(text.Space(1), widget.Hint(quitKey, "quit")))
	return e.viewOf(e.theme.Paint(widget.Fill(lines, e.size.X, e.size.Y)...))
}
