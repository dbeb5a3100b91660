package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/history"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// OrEarlierMark goes before a time that is only the latest at which something can have happened.
const OrEarlierMark = "≤"

// Told is the part of a history that was asked for.
type Told struct {
	History *history.History
	Entries []*history.Entry
	// Of names the cluster, the namespace or the object.
	Of string
	// older counts the entries that were left out for their age.
	older int
}

// LeaveOutBefore drops the entries before a moment.
func (t *Told) LeaveOutBefore(moment time.Time) {
	t.older = history.CountBefore(t.Entries, moment)
	t.Entries = t.Entries[t.older:]
}

// Notes say where knowledge ends.
func (t Told) Notes() []string {
	notes := t.History.Doubts.Notes()
	if len(notes) == 0 || !t.History.EventsSince.IsZero() {
		notes = append(notes, t.History.Limit())
	}
	if t.older > 0 {
		notes = append(notes, fmt.Sprintf("--since leaves out %s.", prose.Count(t.older, "older event")))
	}
	return notes
}

// timeOf has a mark before a time that may be too late.
func (t Told) timeOf(entry *history.Entry) string {
	written := entry.At.In(t.History.Now.Location()).Format(time.TimeOnly)
	if entry.MayBeOlder {
		return OrEarlierMark + written
	}
	return written
}

func (t Told) dayOf(entry *history.Entry) string {
	return entry.At.In(t.History.Now.Location()).Format("Monday 2006-01-02, MST")
}

// markNote explains the mark, if some entry has it.
func markNote(entries []*history.Entry) []string {
	if slices.ContainsFunc(entries, func(e *history.Entry) bool { return e.MayBeOlder }) {
		return []string{OrEarlierMark + " marks a program's last write to the object. The change itself may be older."}
	}
	return nil
}

func (t Told) nothing() string { return "Nothing is known to have happened to " + t.Of + "." }

// History lays out one line for each entry, under a heading for each day.
func History(t Told, width int) (lines []text.Line) {
	if len(t.Entries) == 0 {
		lines = text.Plain.Of(t.nothing()).Wrap(width)
	}
	kindWidth := widget.Most(t.Entries, func(e *history.Entry) int { return len(e.Kind) })
	day := ""
	for _, entry := range t.Entries {
		if own := t.dayOf(entry); own != day {
			day = own
			lines = append(lines, text.Strong.Of(day))
		}
		label := text.Join(text.Muted.Of(t.timeOf(entry)).Right(len(time.TimeOnly)+1), text.Space(2), text.Plain.Of(string(entry.Kind)).Fit(kindWidth+2))
		words := text.JoinWith(text.Space(1), text.Plain.Of(entry.Object.Path()), text.Plain.Of(entry.Words), text.Muted.F("[%s]", Provenance(entry)))
		lines = append(lines, text.Hang(label, words, width)...)
	}
	return append(lines, Notes(append(markNote(t.Entries), t.Notes()...), width)...)
}

// Provenance says who did it, and how we know: "kubectl-taint, from the object".
func Provenance(entry *history.Entry) string {
	source := map[history.Source]string{history.Watched: "watched", history.FromEvent: "from an Event", history.FromObject: "from the object"}[entry.Source]
	if entry.By == "" {
		return source
	}
	return "by " + entry.By + ", " + source
}

// HistoryInMarkdown is the timeline of a post-mortem: a table for each day, with a row for each incident.
func HistoryInMarkdown(t Told) string {
	parts := []string{"**" + escapeMarkdown("What happened to "+t.Of) + "**"}
	if len(t.Entries) == 0 {
		parts = []string{escapeMarkdown(t.nothing())}
	}
	incidents := t.History.Fold(t.Entries)
	leadOf := func(incident *history.Incident) *history.Entry { return incident.Leads[0] }
	for _, ofDay := range model.GroupBy(incidents, func(i *history.Incident) string { return t.dayOf(leadOf(i)) }) {
		rows := []string{"| Time | What happened | By | Known from |", "| --- | --- | --- | --- |"}
		for _, incident := range ofDay {
			sources := model.Map(incident.Sources(), func(source history.Source) string {
				return map[history.Source]string{history.Watched: "watching", history.FromEvent: "Events", history.FromObject: "objects"}[source]
			})
			cells := []string{t.timeOf(leadOf(incident)), incident.Sentence, cmp.Or(prose.List(incident.By(), 3), "–"), strings.Join(sources, ", ")}
			rows = append(rows, "| "+strings.Join(model.Map(cells, escapeInline), " | ")+" |")
		}
		parts = append(parts, escapeMarkdown(t.dayOf(leadOf(ofDay[0]))), strings.Join(rows, "\n"))
	}
	for _, note := range append(markNote(model.Map(incidents, leadOf)), t.Notes()...) {
		parts = append(parts, "Note: "+escapeInline(note))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// Story is the part of a pod's report on its past, after a blank line. It is nil if there is none.
func Story(pod, story string, width int) []text.Line {
	if story == "" {
		return nil
	}
	return append([]text.Line{nil, text.Strong.Of("History of " + pod)}, text.Plain.Of(story).Wrap(width)...)
}

// GonePod is the report on a pod that only the history knows.
func GonePod(pod model.PodKey, headline, story string, notes []string, width int) []text.Line {
	title := text.Strong.F("%s is gone: %s", pod, lowerFirst(headline))
	return slices.Concat(title.Wrap(width), []text.Line{nil}, text.Plain.Of(story).Wrap(width), Notes(notes, width))
}
