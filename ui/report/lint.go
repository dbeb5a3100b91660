package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// CountFindings counts findings in words: "2 warnings and 1 note". It is empty if there are none.
func CountFindings(findings []model.LintFinding) string {
	var parts []string
	for _, severity := range []model.Severity{model.Warning, model.Note} {
		if count := countOf(findings, func(f model.LintFinding) bool { return f.Severity == severity }); count > 0 {
			parts = append(parts, prose.Count(count, string(severity)))
		}
	}
	return prose.List(parts, len(parts))
}

// Finding gives one finding, with its evidence and its fix.
func Finding(f model.LintFinding, width int) []text.Line {
	mark, tone := "! ", text.Warn
	if f.Severity == model.Note {
		mark, tone = "– ", text.Muted
	}
	label := "Try: " // As in every report, a fix is what has been proven.
	if f.Moves != nil && f.Moves.Proven {
		label = "Fix: "
	}
	return slices.Concat(
		text.Hang(tone.Of(mark).As(text.Mark), text.Join(text.Strong.F("%s  ", workloadName(f.Workload)), tone.F("%s: %s", f.Severity, f.ID)), width),
		text.Hang(indent(2), text.Plain.Of(f.Evidence), width),
		text.Hang(text.Join(indent(2), text.Accent.Of(label)), text.Plain.Of(f.Fix), width))
}

// movesLines has the cost and the command of a finding's moves, under its fix.
func movesLines(moves *model.Remedy, width int, output Output) []text.Line {
	if moves == nil {
		return nil
	}
	if output == Stdout { // On one line, however long, so that it can be copied.
		return append(FixCost(*moves, width), FixCommand(*moves, Unwrapped)...)
	}
	return append(FixCost(*moves, width), FixCommand(*moves, width)...)
}

// Lint lays out lint's findings, and sums them up. On the screen it gives only the first of a great many.
func Lint(r *model.LintResult, width int, output Output) (lines []text.Line) {
	const maxScrolled = 50
	for i, finding := range r.Findings {
		if output == Screen && i == maxScrolled {
			lines = append(lines, text.Muted.F("and %s more: narrow them with N, or run whynode lint", prose.Number(len(r.Findings)-i)), nil)
			break
		}
		lines = slices.Concat(lines, Finding(finding, width), movesLines(finding.Moves, width, output), []text.Line{nil})
	}
	none := "no findings"
	if len(r.Doubts) > 0 {
		none += " in what could be checked"
	}
	summary := fmt.Sprintf("Checked %s: %s", prose.Count(r.Checked, "workload"), cmp.Or(CountFindings(r.Findings), none))
	if r.Status() == model.Unknown {
		summary = "There is no sure answer. " + summary
	}
	if r.Ignored > 0 {
		summary += fmt.Sprintf(", besides %s ignored", prose.Number(r.Ignored))
	}
	return slices.Concat(lines, text.Plain.Of(summary+".").Wrap(width), Notes(r.Notes, width))
}

// Findings is the part of a page about one workload's findings. It is empty if there are none.
func Findings(findings []model.LintFinding, width int) []text.Line {
	if len(findings) == 0 {
		return nil
	}
	return widget.Part("Lint", slices.Concat(model.Map(findings, func(f model.LintFinding) []text.Line {
		return append(Finding(f, width), movesLines(f.Moves, width, Screen)...)
	})...))
}
