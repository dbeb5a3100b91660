package ui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// timeCommands are the keys that move the cluster in time. Each pair of keys is a step back and one forward.
func (e *explorer) timeCommands() []screen.Command {
	isPast, isLive := e.InPast(), e.Latest.Past.End.IsZero()
	pair := func(back, forward, help, hint string, run func(direction int)) screen.Command {
		return screen.Command{
			Key: widget.Binding(back+" "+forward, help, back, forward), Section: screen.More, Hint: screen.If(isPast, hint), Urgent: true, RealOnly: true,
			Run: func() { run(map[string]int{back: -1, forward: 1}[e.Key]) },
		}
	}
	return []screen.Command{
		pair("[", "]", "an event back in time, or on", "event", func(direction int) { e.Seek(model.Seek{Event: direction}) }),
		pair("{", "}", "a minute back or on", "minute", func(direction int) { e.Seek(model.Seek{By: time.Duration(direction) * time.Minute}) }),
		pair(",", ".", "to the trouble before, or the next", "trouble", e.seekMark),
		pair("(", ")", "to the start, or to the end or now", screen.If(!isLive, "start, end"), func(direction int) {
			e.Seek(model.Seek{To: e.Latest.Past.Start, ToEnd: direction > 0})
		}),
		pair("<", ">", "play the past slower or faster", "speed", func(direction int) {
			if !isPast {
				e.Tell(text.Warn, "That key is for the past. [ goes back in time.")
				return
			}
			e.ChangeSpeed(direction)
		}),
	}
}

// wayToNow begins the footer in the past of a cluster that goes on. It says how far back that is, and how to return.
func (e *explorer) wayToNow() text.Line {
	if !e.InPast() || !e.Latest.Past.End.IsZero() || e.Simulating() {
		return nil
	}
	ago := duration.ShortHumanDuration(max(time.Second, e.LiveNow().Sub(e.Now)))
	return text.Join(text.Caution.F(" ◂ %s ago ", ago), text.Accent.Of(" )"), text.Strong.Of(" back to now "))
}

// strip is the time that the cluster can be shown in, as a line of cells between two labels.
type strip struct {
	// latest is the last moment that can be shown. On a live cluster, end lies ahead of it.
	start, latest, end time.Time
	left, right        text.Line
	cells              int
}

func (e *explorer) strip() strip {
	const keysWidth = len("[ rewind ")
	past := e.Latest.Past
	s := strip{start: cmp.Or(past.Start, e.LiveNow()), latest: cmp.Or(past.End, e.LiveNow()), end: past.End}
	if s.end.IsZero() { // The strip grows in steps, so that its marks do not creep.
		span := 2 * time.Minute
		for span < min(s.latest.Sub(s.start), model.Lately) {
			span *= 2
		}
		s.end = s.start.Add(max(span, s.latest.Sub(s.start)))
	}
	layout := "15:04"
	if length := s.end.Sub(s.start); length > 24*time.Hour {
		layout = "Jan 2 15:04"
	} else if length < 10*time.Minute {
		layout = time.TimeOnly
	}
	s.left = text.Muted.F(" %s ", s.start.In(e.Now.Location()).Format(layout))
	end := s.end.In(e.Now.Location()).Format(layout) + " "
	if past.End.IsZero() { // Its end lies ahead, so a word there would be taken for the present.
		s.left, end = text.Join(text.Muted.Of(" from"), s.left), ""
	}
	mark := cmp.Or(screen.If(e.Playback.Playing, "▸"), screen.If(e.Playback.IsBusy(), "…"), "‖")
	s.right = text.Join(text.Muted.F(" %s ", end), text.Accent.F("%s %g×", mark, e.Playback.Speed).Fit(keysWidth))
	if !e.InPast() {
		s.right = text.Join(text.Muted.F(" %s ", end), text.Join(text.Accent.Of("["), text.Muted.Of(" rewind")).Fit(keysWidth))
	}
	s.cells = max(2, e.size.X-s.left.Width()-s.right.Width())
	return s
}

func (s strip) cellOf(moment time.Time) int {
	share := float64(moment.Sub(s.start)) / float64(max(1, s.end.Sub(s.start)))
	return widget.Clamp(int(share*float64(s.cells-1)+0.5), 0, s.cells-1)
}

var troubleTones = map[model.Trouble]text.Tone{
	model.PodLeftPending: text.Warn, model.PodDisrupted: text.Bad, model.NodeClosed: text.Warn, model.NodeWentDown: text.Bad, model.Gap: text.Bad,
}

var troubleMarks = map[model.Trouble]string{model.PodLeftPending: "▲", model.PodDisrupted: "▲", model.NodeClosed: "▼", model.NodeWentDown: "▼", model.Gap: "░"}

// worstIn gives each cell the first of its worst troubles.
func (s strip) worstIn(troubles []model.TroubleAt) []model.TroubleAt {
	worst := make([]model.TroubleAt, s.cells)
	for _, t := range troubles {
		for cell := s.cellOf(t.At.Add(-t.Lasted)); cell <= s.cellOf(t.At); cell++ {
			if t.Trouble > worst[cell].Trouble {
				worst[cell] = t
			}
		}
	}
	return worst
}

func (e *explorer) drawStrip() []text.Line {
	s := e.strip()
	now, latest := s.cellOf(e.Now), s.cellOf(s.latest)
	worst := s.worstIn(e.Latest.Past.Troubles)
	cells := make([]text.Line, s.cells)
	isFree := make([]bool, s.cells)
	for cell := range cells {
		switch {
		case cell == now && (e.InPast() || worst[cell].Trouble == model.NoTrouble):
			cells[cell], isFree[cell] = text.Accent.Of("◉"), !e.InPast()
		case worst[cell].Trouble != model.NoTrouble:
			cells[cell] = troubleTones[worst[cell].Trouble].Of(troubleMarks[worst[cell].Trouble])
		case cell < now && e.InPast():
			cells[cell], isFree[cell] = text.Accent.Of("━"), true
		case cell <= latest:
			cells[cell], isFree[cell] = text.Muted.Of("─"), true
		default:
			cells[cell], isFree[cell] = text.Faint.Of("·"), true
		}
	}
	// The worst marks get their words first. Those follow their marks, unless the strip ends there.
	for trouble := model.NodeWentDown; trouble > model.NoTrouble; trouble-- {
		// Pods are counted from the last words or the last worse mark, which may hide some in its own cell.
		since := 0
		for first := 0; first < s.cells; first++ {
			if worst[first].Trouble > trouble || trouble >= model.NodeClosed {
				since = first
			}
			if worst[first].Trouble != trouble {
				continue
			}
			last := first
			for last+1 < s.cells && worst[last+1].Trouble == trouble {
				last++
			}
			for _, label := range e.labelMarks(s, trouble, since, last) {
				at := last + 1
				if at+label.Width() > s.cells {
					at = first - label.Width()
				}
				if end := at + label.Width(); at >= 0 && !slices.Contains(isFree[at:end], false) {
					clear(cells[at:end])
					clear(isFree[at:end])
					cells[at], since = label, last+1
					break
				}
			}
			first = last
		}
	}
	if e.Latest.Past.End.IsZero() {
		labelPresent(cells[latest:], isFree[latest:], e.InPast())
	}
	return []text.Line{text.Join(s.left, text.Join(cells...), s.right).Fit(e.size.X)}
}

// labelPresent writes "now" after the first of some cells. Where a trouble's words have taken that place, it follows them, with a mark between.
func labelPresent(cells []text.Line, isFree []bool, isInPast bool) {
	label, mark := text.Muted.Of(" now "), text.Join(text.Muted.Of("─"), text.Accent.Of("◉"))
	if isInPast { // The moment that is shown has that mark.
		mark = text.Muted.Of("──")
	}
	for at := 1; at+label.Width() <= len(cells); at++ {
		if end := at + label.Width(); !slices.Contains(isFree[at:end], false) {
			clear(cells[at:end])
			cells[at] = label
			return
		}
		if at == 1 {
			label = text.Join(mark, label)
		}
	}
}

// troubleWords has the kinds of event behind each trouble, with a word for each.
var troubleWords = map[model.Trouble]map[model.TimelineKind]string{
	model.NodeWentDown:   {model.NodeFailed: "down"},
	model.NodeClosed:     {model.Cordoned: "cordoned", model.Tainted: "tainted", model.NodeRemoved: "removed"},
	model.PodDisrupted:   {model.PodEvicted: "evicted", model.PodPreempted: "preempted"},
	model.PodLeftPending: {model.PodPending: "went Pending"},
}

// labelMarks says what happened in some cells, in full and then briefly: "worker-3 down", "down". It is nil if the timeline does not reach them.
func (e *explorer) labelMarks(s strip, trouble model.Trouble, first, last int) []text.Line {
	entries := e.Latest.Past.Timeline
	end, _ := slices.BinarySearchFunc(entries, last+1, func(entry model.TimelineEntry, cell int) int { return s.cellOf(entry.At) - cell })
	var lead *model.TimelineEntry
	objects := map[model.ObjectRef]bool{}
	for i := end - 1; i >= 0 && s.cellOf(entries[i].At) >= first; i-- {
		if entry := &entries[i]; troubleWords[trouble][entry.Kind] != "" && (lead == nil || lead.Kind == entry.Kind) {
			lead, objects[entry.Object] = entry, true
		}
	}
	if lead == nil {
		return nil
	}
	subject := prose.Number(len(objects))
	if trouble >= model.NodeClosed {
		subject = prose.Plural(len(objects), e.Latest.Names.Host(lead.Node), subject+" nodes")
	}
	tone, word := troubleTones[trouble], troubleWords[trouble][lead.Kind]
	return []text.Line{tone.F(" %s %s ", subject, word), tone.F(" %s ", word)}
}

// isMoment is true of a mark that there is something to see at.
func isMoment(mark model.TroubleAt) bool {
	return mark.Trouble != model.NoTrouble && mark.Trouble != model.Gap
}

// clickStrip goes to a mark's own moment, since a cell may stand for many minutes.
func (e *explorer) clickStrip(column int) {
	s := e.strip()
	cell := widget.Clamp(column-s.left.Width(), 0, s.cells-1)
	if marked := s.worstIn(e.Latest.Past.Troubles)[cell]; isMoment(marked) {
		e.Seek(model.Seek{To: marked.At})
		return
	}
	e.Seek(model.Seek{To: s.start.Add(s.end.Sub(s.start) / time.Duration(s.cells-1) * time.Duration(cell)), ToEnd: cell >= s.cellOf(s.latest)})
}

// seekMark goes to the nearest mark of the strip in a direction.
func (e *explorer) seekMark(direction int) {
	marks := model.Filter(e.strip().worstIn(e.Latest.Past.Troubles), func(mark model.TroubleAt) bool {
		return isMoment(mark) && mark.At.Compare(e.Now) == direction
	})
	switch {
	case len(marks) == 0:
		e.Tell(text.Plain, "No trouble is marked "+map[int]string{-1: "before", 1: "after"}[direction]+" this moment.")
	case direction > 0:
		e.Seek(model.Seek{To: marks[0].At})
	default:
		e.Seek(model.Seek{To: marks[len(marks)-1].At})
	}
}

// awaitRecording tells when the recording that is made beside the explorer has ended. It outlasts a switch of the context, which ends it.
func (e *explorer) awaitRecording() {
	if e.options.Recorded == nil {
		return
	}
	e.Run(func() tea.Msg {
		err := <-e.options.Recorded
		return state.Result{Context: e.lifetime, Receive: func() {
			e.options.Recorded = nil
			if err != nil {
				e.Complain(fmt.Errorf("the recording has stopped: %w", err))
			}
		}}
	})
}
