package report_test

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
)

func TestASearchThatWasCutShortNeverReadsAsNoFix(t *testing.T) {
	for end, want := range map[model.SearchEnd]string{model.SearchComplete: "No fix", model.SearchGaveUp: "reached its limit", model.SearchTimedOut: "ran out of time"} {
		got := report.SearchStatus(model.FixSearch{End: end})
		if !strings.Contains(got, want) || end != model.SearchComplete && !strings.Contains(got, "There may be one") {
			t.Errorf("%s: %q", end, got)
		}
	}
}
