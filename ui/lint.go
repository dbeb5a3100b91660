package ui

import (
	"context"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// lintInterval is the least time before the same workloads are reviewed again.
const lintInterval = 10 * time.Second

// linting is the review of the selected pod's workload, or of all on the lint screen.
type linting struct {
	// subject is the zero Workload for all.
	subject model.Workload
	review  *model.LintResult
	err     error
	at      time.Time
	inquiry
}

func (e *explorer) followLint() {
	l, subject := &e.linting, e.following.workload
	if a := e.selection.answer; a != nil && model.KeyOf(a.Pod) == e.selection.key() {
		subject = a.workload
	}
	request := lint.Request{Wanted: func(w model.Workload) bool { return w == subject }}
	if e.screen == lintScreen {
		subject, request.Wanted = model.Workload{}, lint.In(e.options.Namespace)
	}
	if subject != l.subject {
		l.withdraw()
		*l = linting{subject: subject}
	}
	if subject == (model.Workload{}) && e.screen != lintScreen || l.answered && e.now.Sub(l.at) < lintInterval {
		return
	}
	e.inquire(&l.inquiry, func(ctx context.Context, backend Backend, asOf model.Generation) func() {
		review, err := backend.Lint(ctx, request, asOf)
		return func() { l.review, l.err, l.at = review, err, e.now }
	})
}

// findingsOf is empty until the workload has been reviewed.
func (e *explorer) findingsOf(workload model.Workload) []model.Finding {
	if l := &e.linting; l.subject == workload && l.review != nil {
		return l.review.Findings
	}
	return nil
}

// lintBadge counts a workload's findings for the corner of a pane.
func (e *explorer) lintBadge(workload model.Workload) text.Line {
	findings := e.findingsOf(workload)
	switch {
	case len(findings) == 0:
		return nil
	case findings[0].Severity == model.Warning:
		return text.Warn.F("! lint %d", len(findings))
	default:
		return text.Muted.F("lint %d", len(findings))
	}
}

func (e *explorer) lintPart(workload model.Workload, width int) (lines []text.Line) {
	for _, finding := range e.findingsOf(workload) {
		lines = append(lines, report.Finding(finding, width)...)
	}
	if lines == nil {
		return nil
	}
	return part("Lint", lines)
}

func (e *explorer) lintPage(width int) []text.Line {
	switch l := &e.linting; {
	case l.err != nil:
		return text.Bad.Of(model.Sentence(l.err.Error())).Wrap(width)
	case l.review == nil || l.subject != model.Workload{}:
		return []text.Line{text.Muted.Of("Checking…")}
	default:
		return report.Lint(l.review, width, report.Scrolled)
	}
}
