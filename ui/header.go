package ui

import (
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// drawHeader is a solid band in the past, so that nobody in a room takes that for the present. Only what is broken keeps its colour.
func (e *explorer) drawHeader() (band text.Line) {
	if !e.InPast() {
		return e.headerWords()
	}
	for tone, words := range e.headerWords().Spans() {
		if tone == text.Alarm || tone == text.Bad {
			band = append(band, text.Alarm.Of(words)...)
		} else {
			band = append(band, text.Caution.Of(words)...)
		}
	}
	return band
}

// headerWords says which cluster this is and how far it can be trusted. The counts give way to that.
func (e *explorer) headerWords() text.Line {
	cluster, width := e.Cluster, e.size.X
	const longestName = 32
	lead := text.Brand.Of(" whynode ")
	if e.InPast() {
		lead = e.pastMoment()
	}
	left := text.JoinWith(text.Space(2),
		lead,
		text.Strong.Of(text.Elide(cluster.Origin.Name, min(longestName, width/4))),
		e.freshness(),
		e.paused(),
		text.Accent.Of(screen.If(e.options.Recorded != nil, "● recording")),
		unreadableKinds(cluster),
		text.Warn.Of(screen.If(cluster.Origin.Caveat != "", "! incomplete (see ?)")),
	)
	if connection := e.Latest.Connection; connection.Stale() {
		return text.Join(left, text.Bad.F(": %s", connection.Cause)).Fit(width)
	}
	right := text.Join(e.counts(width-left.Width()-3), text.Space(1))
	if left.Width()+right.Width() >= width {
		return left.Fit(width)
	}
	return text.Apart(left, right, width)
}

// counts sums the cluster up. Trouble gets the room first.
func (e *explorer) counts(width int) text.Line {
	cluster := e.Cluster
	var pending, starting int
	for _, group := range cluster.Pending {
		if group.Placed {
			starting += len(group.Pods)
		} else {
			pending += len(group.Pods)
		}
	}
	if starting > 0 && cluster.Access.Has(model.Nodes) {
		for _, pod := range cluster.Nodeless {
			if model.StageOf(pod) == model.Starting { // Its node does not exist, so nothing starts it.
				starting--
			}
		}
	}
	type part struct {
		words text.Line
		// rank is highest for the part that gives way first.
		rank int
	}
	var parts []part
	add := func(applies bool, rank int, words text.Line) {
		if applies && words != nil {
			parts = append(parts, part{words, rank})
		}
	}
	stalled := len(e.Overview.Stalled())
	add(true, 1, e.presenter.Position())
	add(cluster.Access.Has(model.Nodes), 5, text.Muted.Of(prose.Count(len(cluster.Nodes), "node")))
	add(cluster.Down > 0, 0, text.Alarm.F(" %s NotReady ", prose.Number(cluster.Down)))
	add(cluster.Access.Has(model.Pods), 7, text.Muted.Of(prose.Count(cluster.PodCount, "pod")))
	add(pending > 0, 2, text.Warn.F("%s Pending", prose.Number(pending)))
	add(cluster.Evicting > 0 && cluster == e.Present, 4, text.Warn.F("%s evicting", prose.Number(cluster.Evicting)))
	add(starting > 0, 6, text.Muted.F("%s starting", prose.Number(starting)))
	add(stalled > 0, 3, text.Bad.F("%s%s stalled", screen.If(e.Overview.HasMore, "at least "), prose.Count(stalled, "rollout")))
	add(true, 8, text.Muted.Of(cluster.Origin.Version))
	for {
		line := widget.Dotted(model.Map(parts, func(p part) text.Line { return p.words })...)
		if line.Width() <= width || len(parts) <= 1 {
			return line
		}
		last := widget.Most(parts, func(p part) int { return p.rank })
		parts = model.Filter(parts, func(p part) bool { return p.rank != last })
	}
}

func (e *explorer) freshness() text.Line {
	switch cluster := e.Latest; {
	case e.Simulating() && !cluster.Connection.Stale():
		return nil // The banner says what this is.
	case e.Demo && !e.InPast():
		return text.Accent.Of("◆ simulated")
	case cluster.Connection.Stale() && e.InPast():
		return text.Bad.F("✗ gap since %s", e.TimeOfDay(cluster.Connection.LostAt.Add(cluster.Origin.ClockOffset)))
	case e.InPast():
		return nil
	case cluster.Connection.Stale():
		return text.Bad.F("✗ stale since %s", e.TimeOfDay(cluster.Connection.LostAt.Add(cluster.Origin.ClockOffset)))
	case !cluster.Access.Settled():
		return text.Accent.F("%s loading", e.spinner.View())
	case cluster.Origin.Source == model.Files && !cluster.Origin.Latest.IsZero():
		return text.Accent.F("◆ saved, as of %s", cluster.Origin.Latest.In(e.Now.Location()).Format("Jan 2 15:04"))
	case cluster.Origin.Source == model.Files:
		return text.Accent.Of("◆ saved")
	case e.AsOf() != model.Current:
		return nil
	case len(cluster.Access.Polled()) > 0:
		return text.Warn.F("◔ listed every %s (see ?)", model.PollInterval)
	default:
		return text.Good.Of("● live")
	}
}

// pastMoment says that the screen is not showing the present.
func (e *explorer) pastMoment() text.Line {
	day := screen.If(e.Now.Format(time.DateOnly) != e.Wall.Format(time.DateOnly), e.Now.Format("on Jan 2 "))
	return text.Plain.F(" ◂ THE PAST, as it was %sat %s", day, e.TimeOfDay(e.Now))
}

func (e *explorer) paused() text.Line {
	if !e.Paused() {
		return nil
	}
	if missed := lastNumber(e.Latest.Timeline) - lastNumber(e.Present.Timeline); missed > 0 {
		return text.Warn.F("‖ paused, %s waiting", prose.Count(missed, "event"))
	}
	return text.Warn.Of("‖ paused")
}

func unreadableKinds(cluster *model.Cluster) text.Line {
	// A role from before a custom resource was added does not grant it. The help page lists it all the same.
	unreadable := model.Map(cluster.Access.Unreadable(), model.Kind.String)
	switch pods := cluster.Access[model.Pods]; {
	case len(unreadable) == 0:
		return nil
	case pods.State == model.Partial:
		return text.Warn.F("! sees only %s (see ?)", pods.Namespace)
	case len(unreadable) == 1:
		return text.Warn.F("! can't read %s", unreadable[0])
	default:
		return text.Warn.F("! can't read %d kinds (see ?)", len(unreadable))
	}
}

func lastNumber(events []model.TimelineEntry) int {
	if len(events) == 0 {
		return 0
	}
	return events[len(events)-1].Number
}
