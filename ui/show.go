package ui

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/text"
)

// Demo is the built-in cluster.
type Demo struct {
	Scenarios []*scenario.Scenario
	// Start builds a fresh cluster, which runs until the context ends.
	Start func(context.Context, *scenario.Scenario) (Backend, Player, error)
}

// Player changes the built-in cluster. The explorer is given none for any other.
type Player interface {
	Play(scenario.Step) error
	Say(phrase string) (outcome string, err error)
	// Progress delivers a sentence on each change that takes a while.
	Progress() <-chan []string
}

// RunDemo shows the explorer on the built-in cluster, starting with one scenario.
func RunDemo(ctx context.Context, demo Demo, first *scenario.Scenario, options Options) error {
	started, err := demo.start(ctx, first)
	if err != nil {
		return err
	}
	e := newExplorer(ctx, nil, options)
	e.demo = &demo
	e.begin(started)
	return e.runProgram()
}

// show is a scenario that is being played.
type show struct {
	Player
	scenario *scenario.Scenario
	// stop ends the cluster, and the session with it.
	stop context.CancelFunc
	// played counts the steps. busy holds while one is played, or the next cluster is built.
	played   int
	busy     bool
	progress []string
}

func (s *show) hasNext() bool { return s.scenario != nil && s.played < len(s.scenario.Steps) }

func (s *show) steps() []scenario.Step {
	return append([]scenario.Step{s.scenario.Setup}, s.scenario.Steps...)
}

func (d *Demo) start(ctx context.Context, s *scenario.Scenario) (session, error) {
	ctx, stop := context.WithCancel(ctx)
	backend, player, err := d.Start(ctx, s)
	if err != nil {
		stop()
		return session{}, err
	}
	started := newSession(ctx, backend)
	started.show = show{Player: player, scenario: s, stop: stop}
	return started, nil
}

func (e *explorer) begin(next session) {
	if e.show.scenario == next.show.scenario { // The presenter has arranged the grid for it.
		next.grid = grid{order: e.grid.order, groupBy: e.grid.groupBy, chosen: e.grid.chosen}
	}
	e.session, e.now = next, e.options.Now()
	e.aim(&e.show.scenario.Setup)
}

// aim turns the screen to what a step is about.
func (e *explorer) aim(step *scenario.Step) {
	e.showGrid()
	e.finder.clear()
	e.follow(step.Rollout)
	if e.selection.wish == nil || e.selection.wish.Select != step.Select {
		e.selectPod(nil)
	}
	if step.Select != "" {
		e.selection.automatic, e.selection.wish = true, step
	}
}

func (e *explorer) handleDemoKey(press tea.KeyPressMsg) {
	switch {
	case e.demo == nil:
		e.tell(text.Warn, "That key works in whynode demo. On your own cluster whynode only reads.")
	case key.Matches(press, keys.scenarios):
		e.pickScenario()
	case key.Matches(press, keys.restart):
		e.startScenario(e.show.scenario)
	case e.show.hasNext():
		e.playNext()
	default:
		e.tell(text.Plain, "There is no further step. R starts again, and S lists the scenarios.")
	}
}

func (e *explorer) playNext() {
	s := &e.show
	if s.busy {
		return
	}
	step, player := &s.scenario.Steps[s.played], s.Player
	s.played, s.busy = s.played+1, true
	e.setPaused(false)
	e.aim(step)
	e.async(func(context.Context, Backend) func() {
		err := player.Play(*step)
		return func() {
			if s.busy = false; err != nil {
				e.complain(fmt.Errorf("step %d failed: %w", s.played, err))
			}
		}
	})
}

func (e *explorer) pickScenario() {
	var choices []choice
	for i, s := range e.demo.Scenarios {
		choices = append(choices, choice{fmt.Sprintf("%2d %s", i, s.Name), s.Title, func() { e.startScenario(s) }})
	}
	e.pick("Scenarios", "No scenario has such a name.", choices)
	e.picker.cursor = slices.Index(e.demo.Scenarios, e.show.scenario)
}

func (e *explorer) startScenario(s *scenario.Scenario) {
	demo, lifetime, current := e.demo, e.lifetime, e.ctx
	e.show.busy = true
	e.tell(text.Accent, "Building the cluster…")
	e.run(func() tea.Msg {
		started, err := demo.start(lifetime, s)
		return resultMsg{lifetime, func() {
			switch {
			case err != nil:
				e.show.busy = false
				e.complain(err)
			case current.Err() != nil: // Another start got there first.
				started.show.stop()
			default:
				e.show.stop()
				e.begin(started)
				e.listen()
			}
		}}
	})
}

// captionLines has the step's number in front, unless a border has room for that.
func (e *explorer) captionLines(number int, step scenario.Step) []text.Line {
	if e.size.Y >= tallHeight {
		return text.Strong.Of(step.Caption).Wrap(e.size.X - boxPadX)
	}
	return text.Hang(text.Accent.F(" %d/%d ", number, len(e.show.scenario.Steps)), text.Strong.Of(step.Caption), e.size.X-1)
}

// captionHeight suits the longest caption, so that the grid keeps still from step to step.
func (e *explorer) captionHeight() (height int) {
	if e.show.scenario == nil {
		return 0
	}
	for i, step := range e.show.steps() {
		if step.Caption != "" {
			height = max(height, len(e.captionLines(i, step)))
		}
	}
	if height > 0 && e.size.Y >= tallHeight {
		height += boxPadY
	}
	return min(height, e.size.Y/4)
}

func (e *explorer) drawCaption(width, height int) []text.Line {
	s := &e.show
	lines := e.captionLines(s.played, s.steps()[s.played])
	if e.size.Y < tallHeight {
		return overflow(lines, width, height)
	}
	frame := box{title: text.Accent.Of(cmp.Or(s.scenario.Title, s.scenario.Name)), badge: text.Muted.F("step %d of %d", s.played, len(s.scenario.Steps)), tone: text.Accent}
	return frame.draw(overflow(lines, width-boxPadX, height-boxPadY), width, height)
}
