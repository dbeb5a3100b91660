package report

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// Fixes is how far the search for fixes has got. The zero value is for a pod that needs none.
type Fixes struct {
	Found []model.Fix
	// Status stands in for an empty list.
	Status string
}

// NoFix is the Status after a search that found nothing.
const NoFix = "No fix that whynode tried gets all of the pods a node."

// NeedsFix reports whether a decision is one to search fixes for.
func NeedsFix(d *model.Decision) bool {
	return d.Advice == model.Act && (d.Outcome == model.Unschedulable || d.Outcome == model.Gated)
}

// FixHeading gives a fix and its result. number counts from 1.
func FixHeading(number int, fix model.Fix, width int) []text.Line {
	return text.Hang(text.Accent.F("Fix %d  ", number), text.Join(text.Strong.Of(fix.Summary), text.Good.F(" → %s", fix.Result)), width)
}

// lines keeps a printed report within some rows, by giving the later fixes only their headings. The first is always whole.
func (f Fixes) lines(width int, medium Medium, room int) (lines []text.Line) {
	if len(f.Found) == 0 && f.Status != "" {
		return slices.Concat([]text.Line{nil}, text.Muted.Of(f.Status).Wrap(width))
	}
	indent := text.Space(len("Fix 1  "))
	for whole := len(f.Found); whole > 0; whole-- {
		lines = []text.Line{nil}
		for i, fix := range f.Found {
			lines = append(lines, FixHeading(i+1, fix, width)...)
			cost := text.Hang(indent, text.Muted.F("It %s.", fix.Cost), width)
			switch {
			case i >= whole:
			case medium == Printed: // On one line, however long, so that it can be copied.
				lines = slices.Concat(lines, cost, []text.Line{text.Join(indent, text.Plain.Of(fix.Command))})
			default:
				lines = slices.Concat(lines, cost, text.Hang(indent, text.Plain.Of(fix.Command), width))
			}
		}
		if whole < len(f.Found) {
			lines = append(lines, text.Hang(indent, text.Muted.Of("For every command, add | cat or -o json."), width)...)
		}
		if medium == Scrolled || rowsOf(lines, width) <= room {
			break
		}
	}
	return lines
}
