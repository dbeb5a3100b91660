package report

import (
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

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

// Caveats gives what goes with the cause: autoscalers' events, a disagreement, and the notes.
func Caveats(d *model.Decision) []string {
	asides := slices.Clone(d.Events)
	if d.Agreement != nil && !d.Agreement.Agrees {
		asides = append(asides, d.Agreement.Detail)
	}
	return append(asides, d.Notes...)
}

func footnotes(d *model.Decision, width int) (lines []text.Line) {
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
