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

// rowsOf counts the rows that a terminal takes for lines, some of which it has to break.
func rowsOf(lines []text.Line, width int) (rows int) {
	for _, line := range lines {
		rows += 1 + max(0, line.Width()-1)/width
	}
	return rows
}

// Agreement is a few words on whether the cluster's scheduler says the same, or nil.
func Agreement(d *model.Decision) text.Line {
	switch {
	case d.Agreement == nil:
		return nil
	case d.Agreement.Agrees:
		return text.Good.Of("agrees with the cluster's scheduler")
	case d.Outcome == model.Undecided:
		return text.Warn.Of("not checked against the cluster")
	default:
		return text.Warn.Of("differs from the cluster's scheduler")
	}
}

// Asides gives what goes with the cause: autoscalers' remarks, a disagreement, and the notes.
func Asides(d *model.Decision) []string {
	asides := slices.Clone(d.Remarks)
	if d.Agreement != nil && !d.Agreement.Agrees {
		asides = append(asides, d.Agreement.Detail)
	}
	return append(asides, d.Notes...)
}

func closing(d *model.Decision, width int) (lines []text.Line) {
	if d.Preemption != nil && !d.Preemption.Helps() {
		lines = text.Muted.Of(model.Sentence(d.Preemption.Detail())).Wrap(width)
	}
	if d.Message != "" {
		lines = append(lines, text.Hang(text.Muted.Of("In Kubernetes' words: "), text.Muted.Of(d.Message), width)...)
	}
	if d.Agreement != nil && d.Agreement.Agrees {
		lines = append(lines, text.Join(text.Good.Of("✓ The replay "), Agreement(d), text.Good.Of(".")).Wrap(width)...)
	}
	if lines == nil {
		return nil
	}
	return append([]text.Line{nil}, lines...)
}

// Shortfall is the report on a workload whose pods are refused.
func Shortfall(s model.Shortfall, width int) []text.Line {
	title := text.Join(Mark(model.Fail), text.Strong.F(" %s in %s ", s.Workload.Ref(), s.Workload.Namespace), text.Bad.F("lacks %s", model.Count(s.Missing, "pod")))
	return append([]text.Line{title, nil}, text.Plain.Of(s.Cause).Wrap(width)...)
}
