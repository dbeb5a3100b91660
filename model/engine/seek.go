package engine

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"time"

	"github.com/whynode-tui/whynode/model"
)

// lookAhead is more than it takes to notice that a connection is lost. A recording is read that much further than it is played.
const lookAhead = time.Minute

// Seek moves the cluster in time, as far as its past goes. Views and answers are then of that moment, and a live cluster's updates wait.
func (e *Engine) Seek(ctx context.Context, seek model.Seek) (*model.Cluster, error) {
	e.seeking.Lock()
	defer e.seeking.Unlock()
	cluster, err := e.Cluster(ctx)
	if err != nil {
		return nil, err
	}
	switch now := cluster.Origin.Now(e.options.Now()); {
	case cluster.Origin.Source == model.Files:
		err = model.ErrNoPast
	case cluster.Past.Start.IsZero() && e.options.Recording == nil: // It is still loading.
	case seek.Before != nil:
		err = e.goBefore(ctx, seek.Before)
	case seek.Event > 0:
		err = e.goToNextEvent(ctx)
	case seek.Event < 0:
		err = e.goToEventBefore(ctx, now)
	case seek.ToEnd:
		err = e.goTo(ctx, endOfTime)
	default:
		err = e.goTo(ctx, cmp.Or(seek.To, now.Add(seek.By)))
	}
	if err != nil {
		return nil, err
	}
	if !seek.IsFrame {
		e.enqueue(e.forgetFetched)
	}
	if e.options.Recording != nil && !seek.IsFrame {
		go e.readAhead()
	}
	return e.Cluster(ctx)
}

// readAhead spares a step of a minute the wait for the recording. That step reports a failure.
func (e *Engine) readAhead() {
	e.seeking.Lock()
	defer e.seeking.Unlock()
	span, err := read(e.lifetime, e, func() [2]time.Time { return [2]time.Time{e.history.readTo, e.view.Next().Origin.Moment} })
	if err != nil {
		return
	}
	if updates, readTo, err := e.options.Recording.Updates(span[0], span[1].Add(lookAhead+time.Minute)); err == nil {
		e.enqueue(func() { e.history.addWaiting(updates, readTo) })
	}
}

var endOfTime = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// do runs a task on the engine's goroutine, and waits for it.
func (e *Engine) do(ctx context.Context, task func()) error {
	_, err := read(ctx, e, func() bool {
		task()
		return true
	})
	return err
}

// window is the time that the journal holds.
func (e *Engine) window(ctx context.Context) (start, readTo time.Time, err error) {
	both, err := read(ctx, e, func() [2]time.Time { return [2]time.Time{e.history.start, e.history.readTo} })
	return both[0], both[1], err
}

// goTo first reads what it needs of a recording, so that no question meets a cluster that is halfway there.
func (e *Engine) goTo(ctx context.Context, moment time.Time) error {
	recording := e.options.Recording
	if recording == nil {
		return e.do(ctx, func() { e.playTo(moment) })
	}
	first, last := recording.Span()
	moment = earlier(later(moment, first), last)
	start, readTo, err := e.window(ctx)
	if err != nil {
		return err
	}
	var state []model.Update
	// The updates before the moment give it a timeline and countdowns, as watching would have.
	stateAt := recording.StateBefore(moment, journalLength)
	restarts := start.IsZero() || moment.Before(start) || stateAt.After(readTo)
	if restarts {
		readTo = stateAt
		if state, err = recording.State(stateAt); err != nil {
			return err
		}
	}
	updates, readTo, err := recording.Updates(readTo, moment.Add(lookAhead))
	if err != nil {
		return err
	}
	return e.do(ctx, func() {
		if restarts {
			e.restart(stateAt, state)
		}
		e.history.addWaiting(updates, readTo)
		e.playTo(moment)
	})
}

func (j *journal) addWaiting(updates []model.Update, readTo time.Time) {
	for _, update := range updates {
		j.steps = append(j.steps, &step{Update: update})
	}
	j.readTo = readTo
}

// restart replaces all that the engine holds with a whole state from its recording.
func (e *Engine) restart(at time.Time, state []model.Update) {
	for _, pod := range e.view.Cluster().Failed {
		e.setObject(model.ObjectKeyOf(pod), nil)
	}
	for key := range e.objects {
		e.setObject(key, nil)
	}
	clear(e.view.Timers)
	cluster := e.view.Edit()
	cluster.Access, cluster.Timeline, cluster.Past.Timeline = nil, nil, nil
	cluster.Past.Start, cluster.Past.End = e.options.Recording.Span()
	cluster.Past.Troubles = e.options.Recording.Troubles()
	forecasts := e.history.forecasts // Their generations must not be given out again.
	e.history = newHistory(e.view)
	e.history.forecasts = forecasts
	for _, update := range state {
		e.playFirst(&step{Update: update})
	}
	e.history.start, e.history.oldest = at, e.view.Next().Generation
}

// playTo plays or undoes the journal's steps up to a moment.
func (e *Engine) playTo(moment time.Time) {
	h := e.history
	moment = later(moment, h.start)
	isPresent := e.options.Recording == nil && !moment.Before(e.options.Now())
	played := len(h.steps)
	if isPresent {
		moment = time.Time{}
	} else {
		played = sort.Search(len(h.steps), func(i int) bool { return h.steps[i].At.After(moment) })
	}
	e.playUpTo(played, moment)
}

// playUpTo leaves a number of steps played, and shows that as the cluster of a moment. The zero moment is the present.
func (e *Engine) playUpTo(played int, moment time.Time) {
	h := e.history
	for h.played > played {
		e.undoLast()
	}
	for h.played < played {
		e.playNext()
	}
	for i := range h.forecasts {
		h.forecasts[i].isVoid = true
	}
	cluster := e.view.Edit()
	cluster.Generation++ // The clock alone can change an answer.
	cluster.Origin.Moment = moment
	cluster.Past.Seeks++
	cluster.Connection = h.connectionAt(moment)
	cluster.Timeline = cluster.Past.Timeline
	if h.played < len(h.steps) && h.steps[h.played].wasPlayed {
		all, next := cluster.Past.Timeline, h.steps[h.played].generation
		cluster.Timeline = slices.Clip(all[:sort.Search(len(all), func(i int) bool { return all[i].Before >= next })])
	}
	h.forgetOldest()
}

// connectionAt is lost from when it was lost, and not only from when that was noticed.
func (h *history) connectionAt(moment time.Time) model.Connection {
	for _, s := range h.steps[h.played:] {
		if s.At.Sub(moment) > lookAhead {
			break
		}
		if s.Connection != nil && s.Connection.Stale() && s.Connection.LostAt.Add(h.Next().Origin.ClockOffset).Before(moment) {
			return *s.Connection
		}
	}
	return h.connection
}

// goBefore goes by the entry's generation if it can, since several steps may have one time.
func (e *Engine) goBefore(ctx context.Context, entry *model.TimelineEntry) error {
	isThere, err := read(ctx, e, func() bool {
		i := slices.IndexFunc(e.history.steps, func(s *step) bool { return s.isEvent && s.generation == entry.Before })
		if i >= 0 {
			e.playUpTo(i, entry.At)
		}
		return i >= 0
	})
	if isThere || err != nil {
		return err
	}
	if e.options.Recording == nil {
		return model.ErrTooOld
	}
	if first, _ := e.options.Recording.Span(); !entry.At.After(first) {
		return model.ErrTooOld
	}
	return e.goTo(ctx, entry.At.Add(-time.Nanosecond))
}

// goToNextEvent ends at the end if there is none.
func (e *Engine) goToNextEvent(ctx context.Context) error {
	for {
		found, err := read(ctx, e, func() time.Time {
			h := e.history
			for h.played < len(h.steps) {
				if s := e.playNext(); s.isEvent {
					e.playTo(s.At)
					return s.At
				}
			}
			e.playTo(cmp.Or(h.readTo, endOfTime))
			return time.Time{}
		})
		if err != nil || e.options.Recording == nil {
			return err
		}
		if !found.IsZero() {
			return e.goTo(ctx, found) // It looks ahead.
		}
		_, readTo, err := e.window(ctx)
		if _, last := e.options.Recording.Span(); err != nil || !readTo.Before(last) {
			return err
		}
		updates, readTo, err := e.options.Recording.Updates(readTo, readTo.Add(lookAhead))
		if err != nil {
			return err
		}
		e.enqueue(func() { e.history.addWaiting(updates, readTo) })
	}
}

// goToEventBefore ends at the start if there is none.
func (e *Engine) goToEventBefore(ctx context.Context, now time.Time) error {
	for {
		start, err := read(ctx, e, func() time.Time {
			h := e.history
			for _, s := range slices.Backward(h.steps[:h.played]) {
				if s.isEvent && s.At.Before(now) {
					e.playTo(s.At)
					return time.Time{}
				}
			}
			return h.start
		})
		if err != nil || start.IsZero() {
			return err
		}
		if e.options.Recording == nil {
			return e.goTo(ctx, start)
		}
		if first, _ := e.options.Recording.Span(); !start.After(first) {
			return e.goTo(ctx, first)
		}
		if err := e.reopenAt(ctx, start); err != nil {
			return err
		}
	}
}

// reopenAt has the journal end at a moment, and reach as far back from there as it can.
func (e *Engine) reopenAt(ctx context.Context, moment time.Time) error {
	if err := e.goTo(ctx, moment.Add(-time.Nanosecond)); err != nil {
		return err
	}
	return e.goTo(ctx, moment)
}

func earlier(a, b time.Time) time.Time {
	return slices.MinFunc([]time.Time{a, b}, time.Time.Compare)
}

func later(a, b time.Time) time.Time {
	return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare)
}
