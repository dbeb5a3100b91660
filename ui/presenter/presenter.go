// Package presenter plays a scenario on the built-in cluster, step by step, and draws its captions.
package presenter

import (
	"fmt"
	"image"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"

	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Player changes the built-in cluster. The explorer is given none for any other.
type Player interface {
	state.ClusterClock
	Play(scenario.Step) error
	Say(phrase, namespace string) (outcome string, err error)
	// Progress delivers a sentence on each change that takes a while.
	Progress() <-chan []string
}

// Presenter is a scenario that is being played. Outside the demo it has no Player, and only says so.
type Presenter struct {
	Env       *screen.Env
	Player    Player
	Scenario  *scenario.Scenario
	Scenarios []*scenario.Scenario
	// Start replaces the session with a fresh cluster for a scenario.
	Start func(*scenario.Scenario)
	// Progress is the Player's latest.
	Progress []string
	// Auto plays the steps without a key. After the last, it starts Next.
	Auto bool
	Next *scenario.Scenario
	// shownAt is when the present caption could first be read. It is zero until the cluster is on the screen.
	shownAt time.Time
	// began has the cluster's time at which each step was played. busy holds while one is.
	began []time.Time
	busy  bool
	// presses counts those for the next step that came while it was busy.
	presses int
	// shown is the number of the step on the screen, which is an earlier one in the past. The setup is 0.
	shown int
	// commands has those of each step, and measured the caption's height at the latest width.
	commands [][]change.Command
	measured image.Point
}

// Begin turns the screen to the scenario's setup, and listens to the Player.
func (p *Presenter) Begin() {
	p.turnTo(&p.Scenario.Setup)
	state.Subscribe(p.Env.Context, p.Env.Session, p.Player.Progress(), func(progress []string) { p.Progress = progress })
}

// HasSteps is false outside the demo, and for a scenario that is only a cluster.
func (p *Presenter) HasSteps() bool { return p.Player != nil && len(p.Scenario.Steps) > 0 }

// Commands are the demo's keys.
func (p *Presenter) Commands() []screen.Command {
	hasNext := p.HasSteps() && p.shown < len(p.Scenario.Steps)
	command := func(binding key.Binding, hint string, run func()) screen.Command {
		if p.Player == nil {
			run = func() {
				p.Env.Tell(text.Warn, "That key works in whynode demo. On your own cluster whynode only reads.")
			}
		}
		return screen.Command{Key: binding, Section: screen.Demo, Hint: screen.If(p.Player != nil && !p.Env.Simulating(), hint), Urgent: true, Run: run}
	}
	// These are a clicker's keys. Without steps, they move by a page.
	clicker := screen.Command{Key: widget.Binding("pgdn pgup", "in a scenario, a step on or back", "pgdown", "pgup"), Section: screen.More}
	if p.HasSteps() {
		clicker.Run = func() { map[string]func(){"pgdown": p.forward, "pgup": p.back}[p.Env.Key]() }
	}
	return []screen.Command{
		command(widget.Binding("n", "the next step; pgup goes back", "n"), screen.If(hasNext, "next step"), p.forward),
		clicker,
		command(widget.Binding("R", "restart the scenario", "R"), screen.If(p.shown > 0 && !hasNext, "restart"), func() { p.Start(p.Scenario) }),
		command(widget.Binding("S", "list the scenarios", "S"), "scenarios", p.pickScenario),
	}
}

// turnTo shows what a step is about.
func (p *Presenter) turnTo(step *scenario.Step) {
	env := p.Env
	env.CloseAll()
	env.Find("")
	p.selectFor(step)
}

func (p *Presenter) selectFor(step *scenario.Step) {
	env := p.Env
	env.Overview.ChosenNode, env.Rollout.Browsing = "", false
	env.SetRollout(step.Rollout)
	if env.Selection.Step == nil || env.Selection.Step.Select != step.Select {
		env.Select(nil)
	}
	if step.Select != "" {
		env.Selection.Automatic, env.Selection.Step = true, step
	}
}

func (p *Presenter) step(number int) *scenario.Step {
	if number == 0 {
		return &p.Scenario.Setup
	}
	return &p.Scenario.Steps[number-1]
}

// endOf is the last moment of a step, or zero for the latest, which has not ended.
func (p *Presenter) endOf(number int) time.Time {
	if number == len(p.began) {
		return time.Time{}
	}
	return p.began[number].Add(-time.Nanosecond)
}

// back shows the cluster as the step before left it. Nothing is undone, so ties cannot fall otherwise the second time.
func (p *Presenter) back() {
	if p.presses > 0 {
		p.presses--
		return
	}
	if p.shown == 0 {
		p.Env.Tell(text.Plain, "This is the start.")
		return
	}
	p.shown--
	step := p.step(p.shown)
	p.Env.GoTo(p.endOf(p.shown), func() { p.turnInPast(step) })
}

// forward plays the next step. One that has been played before is shown again as it happened.
func (p *Presenter) forward() {
	switch {
	case p.shown < len(p.began):
		p.shown++
		step, end := p.step(p.shown), p.endOf(p.shown)
		p.Env.GoTo(p.began[p.shown-1], func() {
			p.turnInPast(step)
			if !p.Env.Playback.IsMoving() { // Otherwise the presenter has clicked on.
				p.Env.PlayUntil(end)
			}
		})
	case p.shown < len(p.Scenario.Steps):
		p.playNext()
	case p.Env.InPast():
		p.Env.ReturnToLive()
	default:
		p.Env.Tell(text.Plain, "There is no further step. R starts again, and S lists the scenarios.")
	}
}

// turnInPast first lets go of the selected pod, which belongs to another moment.
func (p *Presenter) turnInPast(step *scenario.Step) {
	p.Env.Select(nil)
	p.turnTo(step)
	p.Env.SelectAutomatically()
}

// followMoment keeps the step to the moment that is shown, whichever key has gone there.
// The screen is then as the room saw it, unless the user has chosen something else to look at.
func (p *Presenter) followMoment() {
	env, was := p.Env, p.shown
	if env.Playback.IsMoving() {
		return
	}
	p.shown = len(p.began)
	for env.InPast() && p.shown > 0 && p.began[p.shown-1].After(env.Now) {
		p.shown--
	}
	if p.shown != was && !env.IsBrowsing() {
		env.Select(nil)
		p.selectFor(p.step(p.shown))
		env.SelectAutomatically()
	}
}

func (p *Presenter) playNext() {
	if p.busy {
		p.presses++
		p.Env.ReturnToLive() // A step cannot end while the clock is stopped.
		return
	}
	p.began = append(p.began, p.Player.Now())
	p.shown = len(p.began)
	number, step := p.shown, p.step(p.shown)
	p.busy = true
	p.shownAt = time.Time{}
	if p.Env.Simulating() {
		p.Env.StopSimulating()
	}
	p.Env.ReturnToLive()
	p.turnTo(step)
	p.Env.SelectAutomatically() // A step that changes nothing brings no new view.
	p.Env.Async(func() func() {
		err := p.Player.Play(*step)
		return func() {
			p.busy = false
			if err != nil {
				p.Env.Complain(fmt.Errorf("step %d failed: %w", number, err))
				p.presses = 0 // The next step would build on it.
			}
			for p.presses > 0 && !p.busy {
				p.presses--
				p.forward()
			}
		}
	})
}

func (p *Presenter) pickScenario() {
	p.Env.Pick("Scenarios", "No scenario has such a name.", func() (choices []screen.Choice, cursor int) {
		for i, s := range p.Scenarios {
			choices = append(choices, screen.Choice{Label: fmt.Sprintf("%2d %s", i, s.Name), Detail: s.Title, Choose: func() { p.Start(s) }})
		}
		return choices, slices.Index(p.Scenarios, p.Scenario)
	})
}
