package ui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/ui/text"
)

// Backend is where the explorer gets its cluster and its answers.
type Backend interface {
	Views() <-chan *model.Cluster
	Explain(ctx context.Context, pod model.PodKey, asOf model.Generation) (*model.Decision, error)
	Rollout(ctx context.Context, workload model.Workload, asOf model.Generation) (*model.Rollout, error)
	Fixes(ctx context.Context, pod model.PodKey, asOf model.Generation, progress func([]model.Fix)) (model.FixSearch, error)
	// FetchEvents fetches a subject's events. If they are news, a new view follows.
	FetchEvents(ctx context.Context, subject model.Workload) (map[model.Workload][]model.Event, error)
	// FollowEvents fetches them now and at each new event, until the context ends.
	FollowEvents(ctx context.Context, subject model.Workload)
	Describe(ctx context.Context, subject model.Workload) (*model.Description, error)
	Forecast(ctx context.Context, changes []change.Change) (*model.Forecast, error)
	Lint(ctx context.Context, request lint.Request, asOf model.Generation) (*model.LintResult, error)
}

// session is all that belongs to one cluster. Starting a scenario, or a change of context, replaces it whole.
type session struct {
	// ctx ends with the session.
	ctx     context.Context
	end     context.CancelFunc
	backend Backend

	// latest is the newest view. present is that too, unless the view is paused.
	// cluster is what the panes show: the present, the moment before a placement, or what a forecast ends in.
	latest, present, cluster *model.Cluster
	pause                    pause
	// stale means that what the panes list must be worked out again.
	stale bool

	place
	trail []place

	selection        selection
	following        following
	whatIf           whatIf
	linting          linting
	survey           survey
	finder           finder
	sidebar          sidebar
	grid             grid
	preview          preview
	matrix           matrix
	picker           picker
	page             page
	timeline         timeline
	evictionStatuses evictionStatuses
	show             show
	prompt           prompt
	notices          []text.Line

	hearing    hearing
	inspection inspection
}

func newSession(ctx context.Context, backend Backend) session {
	empty := &model.Cluster{}
	ctx, end := context.WithCancel(ctx)
	return session{
		ctx: ctx, end: end, backend: backend, latest: empty, present: empty, cluster: empty, stale: true,
		hearing:   hearing{asked: map[model.Workload]asking{}},
		selection: selection{automatic: true},
		survey:    survey{gists: map[model.GroupKey]gist{}},
		finder:    finder{input: newInput("/", "name, label selector or taint")},
		prompt:    prompt{input: newInput(":", "a change, such as cordon worker-2")},
	}
}

// resultMsg brings the result of slow work back to Update. It is dropped if its session has ended.
type resultMsg struct {
	session context.Context
	receive func()
}

// async does work off the UI's path. The work must not touch the explorer, but the function that it returns may.
func (e *explorer) async(work func(context.Context, Backend) (receive func())) {
	ctx, backend := e.ctx, e.backend
	e.run(func() tea.Msg { return resultMsg{ctx, work(ctx, backend)} })
}

// subscribe hands each value from a channel to receive, until it is closed or the session ends.
func subscribe[T any](e *explorer, channel <-chan T, receive func(T)) {
	e.async(func(ctx context.Context, _ Backend) func() {
		select {
		case value, open := <-channel:
			return func() {
				if open {
					receive(value)
					subscribe(e, channel, receive)
				}
			}
		case <-ctx.Done():
			return nil
		}
	})
}

func (e *explorer) listen() {
	subscribe(e, e.backend.Views(), e.receiveCluster)
	if e.show.Player != nil {
		subscribe(e, e.show.Progress(), func(progress []string) { e.show.progress = progress })
	}
}

func (e *explorer) receiveCluster(cluster *model.Cluster) {
	e.latest = cluster
	if !e.paused() && !e.imagining() {
		e.chooseCluster()
		e.selectAutomatically()
	}
}

func (e *explorer) chooseCluster() {
	if !e.paused() {
		e.present = e.latest
	}
	shown := e.present
	if a := e.selection.answer; a != nil && a.placement != nil {
		shown = a.Cluster
	} else if e.imagining() {
		shown = e.whatIf.forecast.Cluster
	}
	e.cluster, e.stale = shown, e.stale || shown != e.cluster
}

// pause is the latest time that the view stood still. to is zero while it does.
type pause struct{ from, to time.Time }

func (e *explorer) paused() bool { return !e.pause.from.IsZero() && e.pause.to.IsZero() }

func (e *explorer) setPaused(paused bool) {
	if paused == e.paused() || !e.latest.Access.Settled() {
		return
	}
	if e.now = e.options.Now(); paused {
		e.pause = pause{from: e.now}
	} else {
		e.pause.to = e.now
	}
	e.askAfresh() // An answer can be ahead of the view.
}

// askAfresh drops the questions under way, when they are to be about another moment.
func (e *explorer) askAfresh() {
	e.selection.withdraw()
	e.selection.fixing.withdraw()
	e.following.withdraw()
	e.linting.withdraw()
	e.stale = true
}

// asOf is the revision to ask about.
func (e *explorer) asOf() model.Generation {
	switch {
	case e.selection.placement != nil:
		return e.selection.placement.Before
	case e.imagining():
		return e.whatIf.forecast.Cluster.Generation
	case e.paused():
		return e.present.Generation
	default:
		return model.Current
	}
}
