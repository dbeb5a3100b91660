package state

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

const (
	// FrameInterval is the time between two moves while the past plays.
	FrameInterval = 100 * time.Millisecond
	// refetchInterval is how often events are fetched again while it does.
	refetchInterval = 2 * time.Second
)

// speeds are those at which the past can play, as multiples of real time.
var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600}

// Playback moves the cluster in time.
type Playback struct {
	Playing bool
	Speed   float64
	// waiting has the moves that have not been made yet, since only one is made at a time.
	waiting []jump
	isBusy  bool
	// until is where playing stops, or zero.
	until time.Time
	// playedAt and fetchedAt are by the wall clock.
	playedAt, fetchedAt time.Time
	// trigger is the search for that of triggerOf.
	trigger   Request
	triggerOf model.PodKey
	// unborn is the selection that a move to before its pod was made has put aside. Its Pod is nil if there is none.
	unborn Selection
}

// jump is a move that the user has asked for. then, which may be nil, is called once it has been made.
type jump struct {
	model.Seek
	then func()
}

// IsBusy reports whether a move is under way.
func (p *Playback) IsBusy() bool { return p.isBusy }

// IsMoving reports whether a move is under way, or waits to be made.
func (p *Playback) IsMoving() bool { return p.isBusy || len(p.waiting) > 0 }

// InPast reports whether the screens show a moment of a recording, or of the time that has been watched.
func (s *Session) InPast() bool { return !s.Latest.Origin.Moment.IsZero() }

// ReadClock sets the times of the session.
func (s *Session) ReadClock() {
	if !s.Paused() {
		s.Wall = s.Clock()
		s.Now = s.LiveNow()
	}
	if s.InPast() {
		s.Now = s.Latest.Origin.Moment.In(s.Wall.Location())
	}
}

// Seek stops playing, and goes to another moment.
func (s *Session) Seek(seek model.Seek) { s.jump(jump{Seek: seek}) }

// GoTo goes to a moment, and calls then once that is shown.
func (s *Session) GoTo(moment time.Time, then func()) { s.jump(jump{model.Seek{To: moment}, then}) }

// PlayUntil plays the past up to a moment. For the zero one, it plays up to the present.
func (s *Session) PlayUntil(moment time.Time) {
	if s.InPast() {
		s.SetPlaying(true)
		s.Playback.until = moment
	}
}

func (s *Session) jump(to jump) {
	if s.Paused() && to.Before == nil && !to.ToEnd { // A step starts from what is on the screen.
		s.Playback.waiting = append(s.Playback.waiting, jump{Seek: model.Seek{To: s.Now}})
	}
	s.Playback.Playing = false
	s.Playback.waiting = append(s.Playback.waiting, to)
}

// ReturnToLive ends a pause, or a look at a live cluster's past.
func (s *Session) ReturnToLive() {
	s.SetPaused(false)
	if s.InPast() {
		s.Seek(model.Seek{ToEnd: true})
	}
}

// SetPlaying starts or stops the past.
func (s *Session) SetPlaying(playing bool) {
	p := &s.Playback
	if playing && s.isAtEnd() {
		s.Tell(text.Warn, "This is the end of the recording. ( goes to its start.")
		return
	}
	if playing {
		s.leavePlacement()
	} else if p.Playing {
		s.Seek(model.Seek{ToEnd: !s.InPast()}) // Then nothing on the screen is left from an earlier frame.
	}
	p.Playing, p.playedAt, p.until = playing, s.Clock(), time.Time{}
}

func (s *Session) isAtEnd() bool {
	return !s.InPast() || s.Latest.Origin.Moment.Equal(s.Latest.Past.End)
}

// ChangeSpeed goes some places up or down the speeds.
func (s *Session) ChangeSpeed(places int) {
	p := &s.Playback
	p.Speed = speeds[max(0, min(slices.Index(speeds, p.Speed)+places, len(speeds)-1))]
}

// leavePlacement keeps the pod, and asks about it as about any other.
func (s *Session) leavePlacement() { s.Selection.Placement = nil }

func (s *Session) syncPlayback() {
	p := &s.Playback
	switch passed := s.Wall.Sub(p.playedAt); {
	case p.isBusy:
	case len(p.waiting) > 0:
		next := p.waiting[0]
		p.waiting = p.waiting[1:]
		s.seek(next.Seek, func() {
			s.SetPaused(false)
			s.leavePlacement()
			s.askAgain()
			s.refetchEvents()
			if next.then != nil {
				next.then()
			}
		})
	case p.Playing && passed >= FrameInterval/2:
		p.playedAt = s.Wall
		// A move that has had to read a lot does not make the next one longer still.
		frame := model.Seek{By: time.Duration(float64(min(passed, time.Second)) * p.Speed), IsFrame: true}
		isLast := !p.until.IsZero() && !s.Now.Add(frame.By).Before(p.until)
		if isLast {
			frame = model.Seek{To: p.until}
		}
		s.seek(frame, func() {
			if isLast || s.isAtEnd() {
				s.SetPlaying(false)
			} else if s.Wall.Sub(p.fetchedAt) >= refetchInterval {
				s.refetchEvents()
			}
		})
	}
	s.followPast()
}

func (s *Session) seek(seek model.Seek, then func()) {
	p := &s.Playback
	p.isBusy = true
	s.Async(func() func() {
		cluster, err := s.Backend.Seek(s.Context, seek)
		return func() {
			p.isBusy = false
			if err != nil {
				p.Playing, p.waiting = false, nil
				s.Complain(err)
				return
			}
			if s.Simulating() { // It began from another moment.
				s.StopSimulating()
			}
			s.ReceiveCluster(cluster)
			then()
			s.ReadClock()
		}
	})
}

func (s *Session) refetchEvents() {
	s.events.request.Cancel()
	s.events = eventWatch{fetches: map[model.Workload]fetchCount{}}
	s.Playback.fetchedAt = s.Wall
}

// followPast lets go of a pod that did not exist at the moment, unless the user has chosen it and it has gone since.
// One that the user has chosen is selected again as soon as it exists.
func (s *Session) followPast() {
	selection, unborn := &s.Selection, &s.Playback.unborn
	if unborn.Pod != nil && !s.isYetToCome(unborn.Pod) {
		if selection.Changes == unborn.Changes && selection.Step == nil { // Nobody has chosen another meanwhile.
			s.Select(unborn.Pod)
		}
		*unborn = Selection{}
	}
	if !s.InPast() || !selection.Gone() {
		return
	}
	isYetToCome := s.isYetToCome(selection.Pod)
	if isYetToCome && selection.Changes > 0 && selection.Step == nil && unborn.Pod == nil {
		s.Tell(text.Plain, selection.Key().String()+" did not exist yet.")
		*unborn = Selection{Pod: selection.Pod, Changes: selection.Changes}
	}
	if isYetToCome || selection.Changes == 0 {
		step := selection.Step
		s.Select(nil)
		s.Selection.Automatic, s.Selection.Step = true, step
		s.SelectAutomatically()
	}
}

func (s *Session) isYetToCome(pod *v1.Pod) bool {
	return s.InPast() && !pod.CreationTimestamp.Time.Before(s.Now.Truncate(time.Second))
}

// syncTrigger has the selected pod's answer asked for again, once the change that left it Pending has been proven.
func (s *Session) syncTrigger() {
	p, a := &s.Playback, s.Selection.Answer
	if pod := s.Selection.Key(); pod != p.triggerOf {
		p.trigger.Cancel()
		p.triggerOf = pod
	}
	if a == nil || model.KeyOf(a.Pod) != p.triggerOf || a.Outcome != model.Unschedulable || p.Playing || s.Simulating() || a.Cluster.Past.Seeks != s.Latest.Past.Seeks {
		return
	}
	s.Ask(&p.trigger, 5*time.Second, func(ctx context.Context, asOf model.Generation) func() {
		trigger := s.Backend.ProveTrigger(ctx, a.Decision, asOf)
		return func() {
			if trigger != a.Trigger {
				s.Selection.request.Cancel()
			}
		}
	})
}

// SelectPlacement goes to the moment just before a placement, and asks about its pod.
func (s *Session) SelectPlacement(placement model.TimelineEntry) {
	from := s.Latest.Origin.Moment
	s.jump(jump{model.Seek{Before: &placement}, func() {
		s.Select(nil)
		s.Select(placement.Pod)
		s.Selection.Placement, s.Selection.cameFrom = &placement, from
	}})
}

// ReturnFromPlacement goes back to the moment at which the placement was chosen.
func (s *Session) ReturnFromPlacement(then func()) {
	from := s.Selection.cameFrom
	s.Select(nil)
	s.jump(jump{model.Seek{To: from, ToEnd: from.IsZero()}, then})
}
