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

	"github.com/whynode-tui/whynode/model"
)

// Backend is where the explorer gets its cluster and its answers.
type Backend interface {
	Views() <-chan *model.Cluster
	Explain(context.Context, model.PodKey) (*model.Decision, error)
}

// Options says what the explorer opens on.
type Options struct {
	// Namespace narrows the pods that are listed. Empty means all.
	Namespace string
	// Target is the pod to select, looked up in Scope. Empty means the oldest Pending one.
	Target string
	Scope  model.Scope
	Now    func() time.Time
}

// Run shows the explorer until the user leaves or the context ends.
func Run(ctx context.Context, backend Backend, options Options) error {
	e := newExplorer(ctx, backend, options)
	_, err := tea.NewProgram(e, tea.WithContext(ctx)).Run()
	if ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted) {
		return nil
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
	groupScreen
	helpScreen
)

func (s screen) hasSidebar() bool { return s <= podScreen }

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
	ctx     context.Context
	backend Backend
	options Options
	// failure is why the explorer had to quit.
	failure error

	size  image.Point
	theme theme
	now   time.Time
	place
	trail  []place
	layout layout

	cluster *model.Cluster
	// stale means that what the panes list must be worked out again.
	stale bool

	selection selection
	survey    survey
	finder    finder
	sidebar   sidebar
	grid      grid
	matrix    matrix
	grouper   grouper
	page      page
	spinner   spinner.Model
}

func newExplorer(ctx context.Context, backend Backend, options Options) *explorer {
	return &explorer{
		ctx: ctx, backend: backend, options: options,
		theme: newTheme(true), now: options.Now(), cluster: &model.Cluster{},
		selection: selection{automatic: true},
		survey:    survey{gists: map[model.GroupKey]gist{}},
		finder:    finder{input: newInput("/", "name, label selector or taint")},
		grouper:   grouper{input: newInput("group by: ", "type to narrow the labels")},
		spinner:   spinner.New(spinner.WithSpinner(spinner.MiniDot)),
	}
}

type (
	// clusterMsg is a view, with the command that waits for the next.
	clusterMsg struct {
		*model.Cluster
		next tea.Cmd
	}
	secondMsg struct{}
)

func (e *explorer) Init() tea.Cmd {
	return tea.Batch(tea.RequestBackgroundColor, e.awaitCluster, awaitSecond(), e.spinner.Tick)
}

func (e *explorer) awaitCluster() tea.Msg {
	select {
	case cluster := <-e.backend.Views():
		return clusterMsg{cluster, e.awaitCluster}
	case <-e.ctx.Done():
		return nil
	}
}

func awaitSecond() tea.Cmd {
	return tea.Every(time.Second, func(time.Time) tea.Msg { return secondMsg{} })
}

func (e *explorer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	e.now = e.options.Now()
	command := e.handle(msg)
	if e.failure != nil {
		return e, tea.Quit
	}
	e.settle()
	return e, tea.Batch(command, e.followSelection(), e.continueSearch(), e.continueSurvey())
}

func (e *explorer) handle(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.size = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		e.theme = newTheme(msg.IsDark())
	case tea.KeyPressMsg:
		return e.handleKey(msg)
	case tea.PasteMsg:
		return e.handleTyping(msg)
	case tea.MouseClickMsg:
		e.handleClick(msg.Mouse())
	case tea.MouseWheelMsg:
		e.handleWheel(msg.Mouse())
	case clusterMsg:
		e.cluster, e.stale = msg.Cluster, true
		e.selectAutomatically()
		return msg.next
	case answerMsg:
		e.receiveAnswer(msg)
	case gistMsg:
		e.receiveGist(msg)
	case foundMsg:
		e.receiveFound(msg)
	case secondMsg:
		return awaitSecond()
	case spinner.TickMsg:
		if !e.cluster.Readings.Settled() {
			var next tea.Cmd
			e.spinner, next = e.spinner.Update(msg)
			return next
		}
	}
	return nil
}

// settle brings the panes in line with the cluster, the selection and the size, so that View has only to draw.
func (e *explorer) settle() {
	before := e.layout
	e.layout = arrangePanes(e.size, e.screen, e.focus)
	if e.stale || e.layout != before {
		e.stale = false
		e.listPods()
		switch e.screen {
		case gridScreen:
			e.arrangeGrid()
		case matrixScreen:
			e.arrangeMatrix()
		case groupScreen:
			e.grouper.narrow(e.cluster.Labels, e.grid.groupBy != "", e.layout.main.Dy()-boxPadY)
		case nodeScreen, podScreen, helpScreen:
			e.writePage()
		}
	}
	e.sidebar.reveal(e.selection.key(), e.layout.sidebar.Dy()-boxPadY)
	e.page.scroll(motion{}, e.layout.main.Dy()-boxPadY)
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
	default:
		e.selectPod(nil)
	}
	e.stale = true
}
