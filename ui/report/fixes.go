package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// SearchStatus says why a search that has ended has no fix, or may have missed some. It is empty if there is nothing to say.
func SearchStatus(search model.FixSearch) string {
	how := map[model.SearchEnd]string{model.SearchGaveUp: "reached its limit", model.SearchTimedOut: "ran out of time"}[search.End]
	switch {
	case search.End == model.SearchComplete && len(search.Fixes) == 0:
		return "No fix that whynode tried gets all of the pods a node."
	case search.HasUnprovable:
		return "No fix could be proven, since whynode cannot run every filter for this pod. There may be one."
	case how == "":
		return ""
	case len(search.Fixes) == 0:
		return "The search for a fix " + how + " before it had tried everything. There may be one."
	default:
		return "The search " + how + ", so there may be more fixes."
	}
}

// Simulated is the one of some fixes that was simulated for another: that itself, or for a step in Helm, Argo CD or Flux, the stopgap that makes the same change.
// It is nil for mere advice.
func Simulated(fixes []model.Remedy, index int) *model.Remedy {
	for i, fix := range fixes {
		if fix.Proven && (i == index || fix.InTool != nil && fix.InTool.Summary == fixes[index].Summary) {
			return &fixes[i]
		}
	}
	return nil
}

// FixHeading gives one of some fixes, with its result if it has been simulated.
func FixHeading(fixes []model.Remedy, index, width int) []text.Line {
	label, words := text.Accent.F("Try %d  ", index+1), text.Strong.Of(fixes[index].Summary)
	if simulated := Simulated(fixes, index); simulated != nil {
		label = text.Accent.F("Fix %d  ", index+1)
		words = text.Join(words, text.Good.F(" → %s", simulated.Result))
	}
	return text.Hang(label, words, width)
}

// markUnproven ends a step's heading, and is never split over two lines.
func markUnproven(heading []text.Line, indent text.Line, width int) []text.Line {
	mark, last := text.Muted.F("(%s)", unproven), len(heading)-1
	if whole := text.Join(heading[last], text.Space(1), mark); whole.Width() <= width {
		return append(heading[:last], whole)
	}
	return append(heading, text.Join(indent, mark))
}

// FixIndent puts a line under the words of a FixHeading.
var FixIndent = text.Space(len("Fix 1  "))

// unproven does not say "proven", which the cause above it may well be.
const unproven = "not simulated"

// diffLines has the change for a workload that a tool manages, since there the command alone does not last.
func diffLines(fix model.Remedy) (lines []text.Line) {
	if fix.ManagedBy == "" {
		return nil
	}
	for line := range strings.Lines(fix.Diff) {
		tone := cmp.Or(map[byte]text.Tone{'+': text.Good, '-': text.Bad}[line[0]], text.Muted)
		lines = append(lines, text.Join(FixIndent, tone.Of(strings.TrimSuffix(line, "\n"))))
	}
	return lines
}

// FixCost says what a fix gives up, under its heading.
func FixCost(fix model.Remedy, width int) []text.Line {
	if fix.Cost == "" {
		return nil
	}
	return text.Hang(FixIndent, text.Muted.F("Cost: it %s.", fix.Cost), width)
}

// FixCommand is nil for a fix that no command carries out.
func FixCommand(fix model.Remedy, width int) []text.Line {
	if fix.Command == "" {
		return nil
	}
	return text.Hang(FixIndent, text.Plain.Of(fix.Command), width)
}

// fixLines keeps a printed report within some rows, by giving the later fixes only their headings. The first is always whole.
func fixLines(fixes []model.Remedy, searchStatus string, width int, output Output, room int) (lines []text.Line) {
	var status []text.Line
	if searchStatus != "" {
		lines = []text.Line{nil}
		status = text.Muted.Of(searchStatus).Wrap(width)
	}
	for whole := len(fixes); whole > 0; whole-- {
		lines = []text.Line{nil}
		for i, fix := range fixes {
			heading := FixHeading(fixes, i, width)
			if Simulated(fixes, i) == nil {
				heading = markUnproven(heading, FixIndent, width)
			}
			lines = append(lines, heading...)
			if i >= whole {
				continue
			}
			if output == Stdout { // On one line, however long, so that it can be copied.
				lines = slices.Concat(lines, FixCost(fix, width), FixCommand(fix, Unwrapped), diffLines(fix))
			} else {
				lines = slices.Concat(lines, FixCost(fix, width), FixCommand(fix, width), diffLines(fix))
			}
		}
		if whole < len(fixes) {
			lines = append(lines, text.Hang(FixIndent, text.Muted.Of("For every command, add | cat or -o json."), width)...)
		}
		if output == Screen || width == Unwrapped || rowsOf(lines, width) <= room {
			break
		}
	}
	return append(lines, status...)
}
