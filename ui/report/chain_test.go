package report_test

import (
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func TestAChainDoesNotQuoteWhatTheStoryHasQuoted(t *testing.T) {
	for _, says := range []string{"its condition is Unknown: Kubelet stopped", "Kubelet stopped"} {
		for because, isShown := range map[string]bool{"It is not ready: Kubelet stopped.": false, "It is not ready.": true} {
			d := &model.Decision{}
			d.Because, d.Evidence = because, []model.Evidence{{Object: "shop/pod/web", Says: says}}
			if got := text.Bare(report.Chain(d, false, time.Time{}, 80, 10)); strings.Contains(got, "Kubelet stopped") != isShown {
				t.Errorf("after %q, the chain is %q", because, got)
			}
		}
	}
}
