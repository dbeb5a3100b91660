// Package ui is the explorer: one Bubble Tea model, with a file for each pane.
//
// Update does no I/O and no replay; those are commands. View changes nothing
// and draws only what is visible.
package ui

import (
	"context"
	"errors"
	"image"
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

// Options says what the explorer opens on.
type Options struct {
	// Namespace narrows the pods that are listed. Empty means all.
	Namespace string
	// Target is the pod to select, looked up in Scope. Empty means the oldest Pending one.
	Target string
	Scope  model.Scope
	Now    func() time.Time
	// ReadManifests is for the phrase apply. The namespace is for objects that state none.
	ReadManifests func(path, namespace string) ([]admit.Manifest, error)
	ASCII         bool
	// Contexts is nil for files and for the built-in cluster.
	Contexts ContextSwitcher
}

// Run shows the explorer until the user leaves or the context ends.
func Run(ctx context.Context, backend Backend, options Options) error {
	return newExplorer(ctx, backend, options).runProgram()
}

// framesPerSecond is how often the renderer wakes, even when nothing changes. Its default would take over 1% of a core.
const framesPerSecond = 30

// spinInterval is slow, since each turn draws the whole screen while the pods need the processor.
const spinInterval = time.Second / 4

func (e *explorer) runProgram() error {
	_, err := tea.NewProgram(e, tea.WithContext(e.lifetime), tea.WithFPS(framesPerSecond)).Run()
	if e.lifetime.Err() != nil || errors.Is(err, tea.ErrInterrupted) { // A signal is a way to leave.
		err = nil
	}
	return errors.Join(e.failure, err)
}

// screen is what fills the main pane.
type screen uint8

const (
	gridScreen screen = iota
	matrixScreen
	nodeScreen
	podScreen
	rolloutScreen
	forecastScreen
	lintScreen
	objectScreen
	evictionScreen
	timelineScreen
	pickerScreen
	helpScreen
)

func (s screen) hasSidebar() bool { return s <= rolloutScreen }

// pane is what the keys act on.
type pane uint8

const (
	sidebarPane pane = iota
	mainPane
)

// place is a screen that esc returns to.
type place struct {
	screen screen
	focus  pane
}

type explorer struct {
	lifetime context.Context
	options  Options
	// demo is nil on any cluster but the built-in one.
	demo *Demo
	// switching is the context that is being opened, or empty.
	switching string
	// failure is why the explorer had to quit.
	failure error
	// commands are those that the message at hand has given rise to.
	commands []tea.Cmd

	size    image.Point
	palette palette
	theme   theme
	// now stands still while the view is paused.
	now     time.Time
	spinner spinner.Model
	layout  layout
	session
}

func newExplorer(ctx context.Context, backend Backend, options Options) *explorer {
	return &explorer{
		lifetime: ctx, options: options, theme: newTheme(palette{}), now: options.Now(),
		spinner: spinner.New(spinner.WithSpinner(spinner.Spinner{Frames: spinner.MiniDot.Frames, FPS: spinInterval})), session: newSession(ctx, backend),
	}
}

type tickMsg struct{}

func (e *explorer) Init() tea.Cmd {
	e.listen()
	return tea.Batch(tea.RequestBackgroundColor, e.awaitTick(), e.spinner.Tick, e.takeCommands())
}

// awaitTick keeps the ages right, and a countdown to within a fraction of a second.
func (e *explorer) awaitTick() tea.Cmd {
	interval := time.Second
	if e.cluster.Evicting > 0 && !e.paused() && e.cluster.Origin.Source != model.Files {
		interval /= 5
	}
	return tea.Every(interval, func(time.Time) tea.Msg { return tickMsg{} })
}

func (e *explorer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !e.paused() {
		e.now = e.options.Now()
	}
	if e.handle(msg); e.failure != nil {
		return e, tea.Quit
	}
	e.settle()
	e.followSelection()
	e.followFixes()
	e.followRollout()
	e.followForecast()
	e.followLint()
	e.consultEvents()
	e.continueSearch()
	e.continueSurvey()
	return e, e.takeCommands()
}

func (e *explorer) run(command tea.Cmd) { e.commands = append(e.commands, command) }

func (e *explorer) takeCommands() (all tea.Cmd) {
	all, e.commands = tea.Batch(e.commands...), nil
	return all
}

func (e *explorer) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.size = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		e.palette.light = !msg.IsDark()
		e.theme = newTheme(e.palette)
	case tea.ColorProfileMsg:
		e.palette.basic = msg.Profile == colorprofile.ANSI
		e.theme = newTheme(e.palette)
	case tea.KeyPressMsg:
		e.handleKey(msg)
	case tea.PasteMsg:
		e.handleTyping(msg)
	case tea.MouseClickMsg:
		e.handleClick(msg.Mouse())
	case tea.MouseWheelMsg:
		e.handleWheel(msg.Mouse())
	case resultMsg:
		if msg.session.Err() == nil {
			msg.receive()
		}
	case tickMsg:
		e.stale = e.stale || e.cluster.Evicting > 0 && e.screen > matrixScreen // Pages hold countdowns.
		if e.run(e.awaitTick()); !e.paused() && !e.imagining() && e.selection.pod == nil {
			e.selectAutomatically() // A pod that was too new may have waited long enough.
		}
	case spinner.TickMsg:
		if !e.cluster.Access.Settled() {
			var next tea.Cmd
			e.spinner, next = e.spinner.Update(msg)
			e.run(next)
		}
	}
}

// settle brings the panes in line with the cluster, the selection and the size, so that View has only to draw.
func (e *explorer) settle() {
	e.chooseCluster()
	e.noteRecent()
	e.notices = e.writeNotices()
	before := e.layout
	wanted := bands{banner: e.imagining(), caption: e.captionHeight(), ticker: e.hasTicker(), notices: len(e.notices)}
	wanted.answer = e.answerHeight(arrangePanes(e.size, e.place, wanted).answer.Dx())
	e.layout = arrangePanes(e.size, e.place, wanted)
	room := e.layout.main.Dy() - boxPadY
	if e.stale || e.layout != before {
		e.stale = false
		e.listPods()
		e.listEvictionStatuses()
		e.writeBrief()
		switch e.screen {
		case gridScreen:
			e.arrangeGrid()
		case matrixScreen:
			e.arrangeMatrix()
		case pickerScreen:
			e.picker.narrow(room)
		case timelineScreen:
			e.moveInTimeline(motion{})
		default:
			e.writePage()
		}
	}
	e.writePreview()
	e.sidebar.reveal(e.selection.key(), e.following.workload, e.layout.sidebar.Dy()-boxPadY)
	e.page.scroll(motion{}, room)
}

// open goes to another screen, remembering this one.
func (e *explorer) open(next screen) {
	e.trail = append(e.trail, e.place)
	e.place, e.page, e.stale = place{next, mainPane}, page{}, true
}

// back undoes the last thing that narrowed the view.
func (e *explorer) back() {
	switch last := len(e.trail) - 1; {
	case last >= 0:
		e.place, e.trail, e.page = e.trail[last], e.trail[:last], page{}
	case e.finder.active():
		e.finder.clear()
	case e.selection.placement != nil:
		e.selectPod(nil)
		e.open(timelineScreen)
	case e.imagining():
		e.returnToReality()
	case e.whatIf.cancel != nil:
		e.whatIf.withdraw()
	case e.selection.pod != nil:
		e.selectPod(nil)
	default:
		e.selectPod(nil)
		e.follow(model.Workload{})
	}
	e.stale = true
}
