// Package await follows workloads until they have rolled out, and tells when waiting cannot help.
//
// Whether one is done is kubectl's own verdict (status.go). Until then, what holds it is explained as any pod is (holds.go).
// It is given up on only once a cause has lasted for its patience (patience.go), with nothing under way that could mend it (hope.go).
package await

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/replay"
)

// State is how a workload stands. The words are part of the JSON report.
type State string

// The states. All but Waiting are final.
const (
	Waiting State = "waiting"
	Done    State = "done"
	Stuck   State = "stuck"
	// Unknown is for a workload that has no end to wait for, or whose end was not seen.
	Unknown State = "unknown"
)

// Progress is how far one workload has got.
type Progress struct {
	Workload model.Workload
	State    State
	// Status is a clause, in kubectl's words where it has some.
	Status string
	// Hold is what matters most of all that it waits for. It may be nil.
	Hold *Hold
}

// Follower looks at some workloads again and again. One goroutine may use it.
type Follower struct {
	engine  *engine.Engine
	options engine.Options
	release *Release
	grace   time.Duration

	progress []Progress
	// seen has the workloads that have existed at some look.
	seen map[model.Workload]bool
	// timers has, for each workload, since when each of its causes has lasted without hope.
	timers    map[model.Workload]map[timerKey]time.Time
	fetchedAt map[model.ObjectRef]time.Time
	// nodes is those of the last look, and lostNodes those that have gone since the first.
	nodes     []*model.Node
	lostNodes map[string]lostNode
}

// timerKey changes with the workload's spec, since whoever changed that may have mended the cause.
type timerKey struct {
	generation int64
	pod        types.UID
	code       model.Code
}

type lostNode struct {
	node *v1.Node
	at   time.Time
}

// Follow takes the options that the engine was started with. grace is the least time that a cause must last.
func Follow(e *engine.Engine, options engine.Options, release *Release, grace time.Duration) *Follower {
	return &Follower{
		engine: e, options: options, release: release, grace: grace,
		progress: model.Map(release.Workloads, func(w model.Workload) Progress {
			return Progress{Workload: w, State: Waiting, Status: "whynode has yet to look at it"}
		}),
		seen: map[model.Workload]bool{}, timers: map[model.Workload]map[timerKey]time.Time{},
		fetchedAt: map[model.ObjectRef]time.Time{}, lostNodes: map[string]lostNode{},
	}
}

// Progress is as of the last look.
func (f *Follower) Progress() []Progress { return slices.Clone(f.progress) }

// Look brings Progress up to date. While the connection is lost, it judges nothing, and that time counts against no cause.
func (f *Follower) Look(ctx context.Context) (*model.Cluster, error) {
	cluster, err := f.engine.Cluster(ctx)
	if err != nil {
		return nil, err
	}
	if cluster.Connection.Stale() {
		clear(f.timers)
		return cluster, nil
	}
	for i, last := range f.progress {
		if last.State != Waiting {
			continue
		}
		next, err := f.lookAt(ctx, last.Workload)
		if _, isSlow := errors.AsType[model.TimeoutError](err); isSlow {
			continue
		} else if err != nil {
			return nil, err
		}
		f.progress[i] = next
	}
	return cluster, nil
}

// StandsStill reports whether a cluster is one that never changes, so that one look is all there is.
func StandsStill(cluster *model.Cluster) bool {
	return cluster.Origin.Source == model.Files || cluster.Origin.Source == model.Recorded
}

const questionTimeout = 20 * time.Second

// ask runs a question that cannot fail on the cluster as it is.
func ask[Answer any](ctx context.Context, e *engine.Engine, question func(*replay.Sandbox) Answer) (Answer, error) {
	return engine.Ask(ctx, e, model.Current, questionTimeout, func(sandbox *replay.Sandbox) (Answer, error) { return question(sandbox), nil })
}

func (f *Follower) lookAt(ctx context.Context, w model.Workload) (Progress, error) {
	s, err := ask(ctx, f.engine, func(sandbox *replay.Sandbox) *subject { return subjectOf(sandbox, w) })
	if err != nil {
		return Progress{}, err
	}
	f.noteNodes(s)
	if kind := w.Key().Kind; !s.cluster.Access.Covers(kind, w.Namespace) && s.object == nil {
		return s.lacksAccess(kind), nil
	}
	// The watch can lag behind the apply that came just before, and it leaves out the pods that have succeeded.
	if s.state != Waiting || s.object == nil && (f.seen[w] || w.Kind == "Pod") {
		if err := f.readAfresh(ctx, s); err != nil {
			return unconfirmed(w, err), ctx.Err()
		}
	}
	if s.object == nil && f.seen[w] && w.Kind == "Job" { // One with ttlSecondsAfterFinished can end and go between two looks.
		if last := f.engine.LastVersion(ctx, w.Key()); statusOf(last).state != Waiting {
			s.setObject(last)
		}
	}
	f.seen[w] = f.seen[w] || s.object != nil
	if words := f.unapplied(ctx, s); words != "" { // Whether its old template is done or stuck says nothing.
		delete(f.timers, w)
		return Progress{Workload: w, State: Waiting, Status: words}, nil
	}
	progress := Progress{Workload: w, State: s.state, Status: s.words}
	if s.state == Done || s.state == Unknown {
		return progress, nil
	}
	holds, err := f.holdsOf(ctx, s)
	if err != nil || len(holds) == 0 {
		delete(f.timers, w)
		return progress, err
	}
	progress.Hold = slices.MinFunc(holds, byUrgency)
	if s.state == Stuck {
		return progress, nil
	}
	return f.decide(ctx, s, progress, holds)
}

// decide gives up on a workload if one of its holds has run out of patience.
func (f *Follower) decide(ctx context.Context, s *subject, progress Progress, holds []*Hold) (Progress, error) {
	final := f.runTimers(s, holds)
	if final == nil {
		return progress, nil
	}
	generation := s.generation()
	if err := f.readAfresh(ctx, s); err != nil {
		clear(f.timers)
		return unconfirmed(s.workload, err), ctx.Err()
	}
	switch {
	case s.state != Waiting || s.generation() != generation: // The next look has the news.
	case s.object == nil && s.workload.Kind == "Pod":
		progress = Progress{Workload: s.workload, State: Unknown, Status: "it was deleted, and whynode did not see how it ended"}
	default:
		progress.State, progress.Hold = Stuck, final
	}
	return progress, nil
}

// runTimers gives a hold that has run out of patience, or nil.
func (f *Follower) runTimers(s *subject, holds []*Hold) (final *Hold) {
	timers := map[timerKey]time.Time{}
	for _, hold := range model.Filter(holds, (*Hold).IsTimed) {
		key := timerKey{generation: s.generation(), code: hold.Code}
		if hold.Decision != nil {
			key.pod = hold.Decision.Pod.UID
		}
		since := cmp.Or(f.timers[s.workload][key], s.now)
		timers[key] = since
		lasted := cmp.Or(hold.confirmedAt, s.now).Sub(since)
		if StandsStill(s.cluster) {
			lasted = s.now.Sub(s.beginningOf(hold))
		}
		if lasted >= hold.Patience {
			final = cmp.Or(final, hold)
		}
	}
	f.timers[s.workload] = timers
	return final
}

func (f *Follower) canFetch(s *subject) bool {
	return f.options.Fetch != nil && s.cluster.Origin.Source == model.Live
}

// readAfresh asks the server itself for the workload, if there is a server.
func (f *Follower) readAfresh(ctx context.Context, s *subject) error {
	if !f.canFetch(s) {
		return nil
	}
	object, err := f.options.Fetch(ctx, model.ObjectRef(s.workload))
	if err == nil {
		s.setObject(object)
	}
	return err
}

func unconfirmed(w model.Workload, err error) Progress {
	return Progress{Workload: w, State: Waiting, Status: "it could not be read: " + err.Error()}
}

func (f *Follower) noteNodes(s *subject) {
	for _, node := range f.nodes {
		if s.cluster.Node(node.Name) == nil {
			f.lostNodes[node.Name] = lostNode{node.Node, s.now}
		}
	}
	f.nodes = s.cluster.Nodes
}
