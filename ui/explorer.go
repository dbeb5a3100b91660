// Package ui is the explorer's root: the one Bubble Tea model. It lays the panes out, and routes keys and messages to them.
//
// The screens are in ui/nodes, ui/pods and ui/pages, and what they share is in ui/state.
// Update does no I/O and no replay; those are commands. View changes nothing and draws only what is visible.
package ui

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/pages"
	"github.com/whynode-tui/whynode/ui/pods"
	"github.com/whynode-tui/whynode/ui/presenter"
	"github.com/whynode-tui/whynode/ui/prompt"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Options says what the explorer opens on.
type Options struct {
	state.Options
	ASCII bool
	Grid  nodes.Start
	// Node is node/NAME, to open on, or empty.
	Node string
	// Contexts is nil for files and for the built-in cluster.
	Contexts ContextSwitcher
	// Recorded is nil unless the cluster is being recorded. It delivers how that has ended.
	Recorded <-chan error
}

// Run shows the explorer until the user leaves or the context ends.
func Run(ctx context.Context, backend state.Backend, options Options) error {
	e := newExplorer(ctx, backend, options)
	return e.runProgram(e)
}

type explorer struct {
	lifetime context.Context
	options  Options
	// switching is the context that is being opened, or empty.
	switching string
	// watches has what was watched of each context that has been left.
	watches map[string]state.Watch
	size    image.Point
	palette widget.Palette
	theme   widget.Theme
	spinner spinner.Model
	layout  layout
	notices []text.Line

	// The rest belongs to one cluster, and is replaced with the session.
	*screen.Env
	grid      *nodes.Grid
	pods      *pods.List
	summaries []screen.Summary
	finder    *prompt.Finder
	phrase    *prompt.Phrase
	presenter *presenter.Presenter
	// isOpened means that the screen has been arranged as the flags say, which waits for the cluster.
	isOpened bool
	// wasSimulating is whether the last message left a what-if on the screen.
	wasSimulating bool
}

func newExplorer(ctx context.Context, backend state.Backend, options Options) *explorer {
	// The spinner is slow, since each turn draws the whole screen while loading needs the processor.
	e := &explorer{
		lifetime: ctx, options: options, watches: map[string]state.Watch{}, theme: widget.NewTheme(widget.Palette{}),
		spinner: spinner.New(spinner.WithSpinner(spinner.Spinner{Frames: spinner.MiniDot.Frames, FPS: time.Second / 4})),
	}
	e.begin(state.NewSession(ctx, backend, options.Options))
	return e
}

// begin gives a new session its panes.
func (e *explorer) begin(session *state.Session) {
	e.Env = &screen.Env{Session: session}
	e.grid = nodes.NewGrid(e.Env)
	e.pods = pods.NewList(e.Env)
	e.summaries = append(pages.Summaries(e.Env), pods.Answer{Env: e.Env})
	e.finder = prompt.NewFinder(e.Env, e.pods.Move)
	e.phrase = prompt.NewPhrase(e.Env, e.jumps())
	e.isOpened = false
	e.presenter = &presenter.Presenter{Env: e.Env}
	e.Open(e.grid)
	e.OnPods = true
}

// runProgram begins with the explorer itself, or with a screen that hands over to it.
func (e *explorer) runProgram(first tea.Model) error {
	// The renderer wakes for each frame even when nothing changes. At its default rate that takes over 1% of a core.
	_, err := tea.NewProgram(first, tea.WithContext(e.lifetime), tea.WithFPS(30)).Run()
	if e.lifetime.Err() != nil || errors.Is(err, tea.ErrInterrupted) { // A signal is a way to leave.
		err = nil
	}
	return errors.Join(e.Failure, err)
}

func (e *explorer) Init() tea.Cmd {
	e.listen()
	e.awaitRecording()
	return tea.Batch(tea.RequestBackgroundColor, e.awaitTick(), e.TakeCommands())
}

func (e *explorer) listen() {
	state.Subscribe(e.Context, e.Session, e.Backend.Views(), e.ReceiveCluster)
	e.Run(e.spinner.Tick)
}

type tickMsg struct{}

// awaitTick keeps the ages right, and a countdown to within a fraction of a second.
func (e *explorer) awaitTick() tea.Cmd {
	interval := time.Second
	if e.Playback.Playing {
		interval = state.FrameInterval
	} else if e.InPast() || e.Cluster.Evicting > 0 && !e.Paused() && e.Cluster.Origin.Source != model.Files {
		interval /= 5
	}
	return tea.Every(interval, func(time.Time) tea.Msg { return tickMsg{} })
}

func (e *explorer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	e.ReadClock()
	e.handle(msg)
	e.openAsAsked()
	if e.Failure != nil {
		return e, tea.Quit
	}
	if e.wasSimulating && !e.Simulating() { // The open pages were about the simulated cluster.
		e.CloseAll()
	}
	e.wasSimulating = e.Simulating()
	e.finder.Sync()
	if e.activePrompt() == nil {
		e.presenter.Sync()
	}
	e.Sync()
	for _, open := range e.Screens() {
		open.Sync()
	}
	e.arrange()
	return e, e.TakeCommands()
}

func (e *explorer) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.size = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		e.palette.Light = !msg.IsDark()
		e.theme = widget.NewTheme(e.palette)
	case tea.ColorProfileMsg:
		e.palette.Basic = msg.Profile == colorprofile.ANSI
		e.theme = widget.NewTheme(e.palette)
	case tea.KeyPressMsg:
		e.handleKey(msg)
	case tea.PasteMsg:
		e.edit(msg)
	case tea.MouseClickMsg:
		e.handleClick(msg.Mouse())
	case tea.MouseWheelMsg:
		e.handleWheel(msg.Mouse())
	case state.Result:
		if msg.Context.Err() == nil {
			msg.Receive()
		}
	case tickMsg:
		e.NeedsArrange = e.NeedsArrange || e.Cluster.Evicting > 0 && e.Current().Frame() < screen.WithSummary // Pages hold countdowns.
		e.Run(e.awaitTick())
		if e.Selection.Pod == nil {
			e.SelectAutomatically() // A pod that was too new may have waited long enough.
		}
	case spinner.TickMsg:
		if !e.Cluster.Access.Settled() {
			var next tea.Cmd
			e.spinner, next = e.spinner.Update(msg)
			e.Run(next)
		}
	}
}

// summary is what the pane above the nodes shows. The last is the selected pod's answer, which also says that there is none.
func (e *explorer) summary() screen.Summary {
	if e.Selection.Pod != nil {
		return e.summaries[len(e.summaries)-1]
	}
	return e.summaries[slices.IndexFunc(e.summaries, screen.Summary.Applies)]
}

// arrange brings the panes in line with the session and the size, so that View has only to draw.
func (e *explorer) arrange() {
	e.notices = e.writeNotices()
	e.grid.Planned = plannedNodes(e.presenter.Scenario)
	before, frame := e.layout, e.Current().Frame()
	isStage := e.presenter.HasSteps() && e.size.X < wideWidth
	wanted := bands{
		caption: min(e.presenter.CaptionHeight(e.size.X), e.size.Y/4), pools: nodes.PoolsHeight(e.Present, e.size.Y), nodes: e.grid.WantedHeight(isStage),
		hasTime: e.Latest.Origin.Source != model.Files, isStage: isStage,
		notices: len(e.notices), isBrowsing: e.IsBrowsing(),
		isWhatIf: e.Simulating(), isPast: e.InPast(), hasNews: len(e.Recent) > 0,
	}
	e.layout = arrangePanes(e.size, frame, e.OnPods, wanted)
	if !e.layout.summary.Empty() {
		e.summary().Arrange(e.layout.summary.Dx())
	}
	if e.NeedsArrange || e.layout != before {
		e.NeedsArrange = false
		e.Current().Arrange(e.layout.main.Size())
		list := e.layout.pods.Size()
		if isStage && e.layout.pods.Empty() { // It is out of sight, but a key can still choose from it.
			list = image.Pt(narrowList, e.layout.summary.Dy())
		}
		e.pods.Arrange(list)
	}
	e.pods.Sync()
}
