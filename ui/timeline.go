package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

const (
	recentMark = "»"
	// highlight is long enough for an audience to find what has changed.
	highlight = 6 * time.Second
	// eventDetailRows is what the timeline keeps for the cursor's event in full.
	eventDetailRows = 3
)

// timeline is the feed of what happened: a ticker under the grid, and a screen of its own.
type timeline struct {
	// cursor is an event's number. At 0 it keeps to the newest.
	cursor int
	// at and top are the cursor's and the first row's index among the events.
	at, top int
	// recent has the most telling event of each node that has just changed.
	recent map[string]*model.TimelineEntry
}

func lastNumber(events []model.TimelineEntry) int {
	if len(events) == 0 {
		return 0
	}
	return events[len(events)-1].Number
}

// isRecent counts from when the event could first be seen, which a pause puts off.
func (e *explorer) isRecent(event *model.TimelineEntry) bool {
	seen := event.At
	if seen.After(e.pause.from) && seen.Before(e.pause.to) {
		seen = e.pause.to
	}
	return e.now.Sub(seen) < highlight
}

func (e *explorer) noteRecent() {
	const maxRecent = 1000
	events := e.present.Timeline
	e.timeline.recent = map[string]*model.TimelineEntry{}
	for i := len(events) - 1; i >= max(0, len(events)-maxRecent) && e.isRecent(&events[i]); i-- {
		// A change to the node is the cause of those to its pods.
		if known := e.timeline.recent[events[i].Node]; known == nil || known.Pod != nil && events[i].Pod == nil {
			e.timeline.recent[events[i].Node] = &events[i]
		}
	}
}

func eventTone(kind model.TimelineKind) text.Tone {
	switch kind {
	case model.PodPlaced, model.PodAssigned, model.NodeJoined, model.NodeBack, model.Uncordoned, model.Untainted:
		return text.Good
	case model.PodEvicted, model.PodPreempted, model.NodeFailed, model.NodeRemoved:
		return text.Bad
	case model.PodPending, model.Tainted, model.Cordoned:
		return text.Warn
	case model.PodDeleted, model.PodEnded:
		return text.Muted
	default:
		return text.Accent
	}
}

func (e *explorer) eventLine(event *model.TimelineEntry) text.Line {
	mark, subject, words := text.Space(1), text.Plain, text.Muted
	if e.isRecent(event) {
		mark, subject, words = text.Warn.Of(recentMark), text.Strong, text.Plain
	}
	return text.Join(mark, text.Muted.F(" %s ", e.clock(event.At)), eventTone(event.Kind).Of(string(event.Kind)).Fit(len(model.Uncordoned)+1),
		subject.Of(report.WithoutDomains(e.present, strings.TrimPrefix(event.Subject, "default/"))), words.F(" %s", report.WithoutDomains(e.present, event.Words)))
}

func (e *explorer) hasTicker() bool {
	return !e.imagining() && (len(e.present.Timeline) > 0 || e.show.scenario != nil && len(e.show.scenario.Steps) > 0)
}

// tickerRows is how many events the ticker shows, and from which of its lines.
func (e *explorer) tickerRows() (rows, firstLine int) {
	if e.size.Y >= tallHeight {
		return e.layout.ticker.Dy() - boxPadY, 1
	}
	return e.layout.ticker.Dy(), 0
}

func (e *explorer) drawTicker(width, height int) []text.Line {
	events := e.present.Timeline
	rows, border := e.tickerRows()
	var body []text.Line
	for i := max(0, len(events)-rows); i < len(events); i++ {
		body = append(body, e.eventLine(&events[i]))
	}
	if body == nil {
		body = []text.Line{text.Muted.Of("  Nothing has happened yet.")}
	}
	if border == 0 {
		return body
	}
	return box{title: text.Strong.Of("Timeline"), badge: hint(keys.timeline, "all")}.draw(body, width, height)
}

func (e *explorer) clickTicker(line int) {
	if rows, border := e.tickerRows(); line >= border && line-border < rows {
		e.openEvent(max(0, len(e.present.Timeline)-rows) + line - border)
	} else {
		e.open(timelineScreen)
	}
}

func (e *explorer) timelineRows() int { return max(1, e.layout.main.Dy()-boxPadY-eventDetailRows) }

func (e *explorer) moveInTimeline(move motion) {
	t, events := &e.timeline, e.present.Timeline
	if t.at = len(events) - 1; len(events) == 0 {
		return
	}
	if t.cursor > 0 {
		t.at = max(0, t.cursor-events[0].Number)
	}
	t.at = move.from(t.at, len(events), e.timelineRows())
	if t.cursor = events[t.at].Number; t.at == len(events)-1 {
		t.cursor = 0
	}
	t.top = reveal(t.top, t.at, len(events), e.timelineRows(), oneLine)
}

func (e *explorer) clickTimeline(line int) {
	t := &e.timeline
	switch row := t.top + line; {
	case line < 0 || line >= e.timelineRows() || row >= len(e.present.Timeline):
	case row == t.at:
		e.openEvent(row)
	default:
		e.moveInTimeline(motion{rows: row - t.at})
	}
}

// eventAction says what enter would do.
func (e *explorer) eventAction() string {
	if events := e.present.Timeline; len(events) > 0 && events[e.timeline.at].Kind == model.PodPlaced {
		return "replay it as it was"
	}
	return "open"
}

// openEvent goes to what an event is about. For a placement that is the moment before.
func (e *explorer) openEvent(index int) {
	if index < 0 || index >= len(e.present.Timeline) {
		return
	}
	event := e.present.Timeline[index]
	e.showGrid()
	e.timeline.cursor = event.Number
	switch {
	case event.Kind == model.PodPlaced:
		e.reconstruct(event)
	case event.Pod != nil:
		e.selectPod(event.Pod)
	case event.Node != "":
		e.grid.cursor = event.Node
		e.open(nodeScreen)
	default:
		namespace, name, _ := strings.Cut(event.Subject, "/")
		e.selectPod(nil)
		e.follow(model.Workload{Kind: "Deployment", Namespace: namespace, Name: name})
	}
}

func (e *explorer) drawTimeline(width, height int) []text.Line {
	t, events, inner := &e.timeline, e.present.Timeline, width-boxPadX
	frame := box{title: text.Strong.Of("Timeline"), badge: text.Muted.Of(model.Count(len(events), "event")), focused: true}
	if len(events) == 0 {
		empty := "Nothing has happened since whynode began to watch."
		if e.present.Origin.Source == model.Files {
			empty = "Saved files have no timeline."
		}
		return frame.draw(text.Muted.Of(empty).Wrap(inner), width, height)
	}
	if events[0].Number > 1 {
		frame.badge = text.Muted.F("the latest %s", model.Count(len(events), "event"))
	}
	end := min(len(events), t.top+e.timelineRows())
	var body []text.Line
	for i := t.top; i < end; i++ {
		body = append(body, listRow(e.eventLine(&events[i]), i == t.at, inner))
	}
	frame.footRight = beyond(t.top, len(events)-end)
	event := events[t.at]
	detail := text.Join(eventTone(event.Kind).F("%s: ", event.Kind), text.Strong.Of(event.Subject), text.Plain.F(" %s", event.Words)).Wrap(inner)
	return frame.draw(slices.Concat(fill(body, inner, e.timelineRows()), []text.Line{text.Faint.Repeat("─", inner)}, detail), width, height)
}
