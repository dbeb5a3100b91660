package report_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func TestASearchThatWasCutShortNeverReadsAsNoFix(t *testing.T) {
	for end, want := range map[model.SearchEnd]string{model.SearchComplete: "No fix", model.SearchGaveUp: "reached its limit", model.SearchTimedOut: "ran out of time"} {
		got := report.SearchStatus(model.FixSearch{End: end})
		if !strings.Contains(got, want) || end != model.SearchComplete && !strings.Contains(got, "There may be one") {
			t.Errorf("%s: %q", end, got)
		}
	}
}

func TestAStepInHelmHasTheResultOfItsStopgap(t *testing.T) {
	inHelm := model.Remedy{Summary: "Tolerate it, in Helm release a/b"}
	for isProven, want := range map[bool]string{true: "Fix 1  Tolerate it, in Helm release a/b → the pod fits n1", false: "Try 1  Tolerate it, in Helm release a/b"} {
		fixes := []model.Remedy{inHelm, {Summary: "Roll back"}, {Summary: "Tolerate it, as a stopgap", InTool: &inHelm, Proven: isProven, Result: "the pod fits n1"}}
		got := text.Bare(append(report.FixHeading(fixes, 0, 80), report.FixHeading(fixes, 1, 80)...))
		if got != want+"\nTry 2  Roll back\n" {
			t.Errorf("proven %t:\n%s", isProven, got)
		}
	}
}

func TestLintCallsOnlyProvenMovesAFix(t *testing.T) {
	for want, moves := range map[string]*model.Remedy{"Try: Do it.": nil, "Fix: Do it.": {Proven: true}} {
		if got := text.Bare(report.Finding(model.LintFinding{Fix: "Do it.", Moves: moves}, 80)); !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}
