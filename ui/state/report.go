package state

import (
	"cmp"
	"context"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// Report is the latest answer to a slow question, ready to be laid out.
type Report struct {
	// Ask runs on another goroutine. The function that it returns lays the answer out.
	Ask func(ctx context.Context, asOf model.Generation) (report.Layout, error)
	// Waiting is shown until the first answer, in place of the usual words.
	Waiting string
	Request
	layOut report.Layout
	err    error
}

// KeepFresh asks for a report, and again now and then while the cluster changes.
func (s *Session) KeepFresh(r *Report) {
	ask := r.Ask
	s.Ask(&r.Request, 10*time.Second, func(ctx context.Context, asOf model.Generation) func() {
		layOut, err := ask(ctx, asOf)
		return func() { r.layOut, r.err = layOut, err }
	})
}

// Lines is the answer, or why there is none yet.
func (r *Report) Lines(width int) []text.Line {
	switch {
	case r.err != nil:
		return text.Bad.Of(prose.Sentence(r.err.Error())).Wrap(width)
	case r.layOut == nil:
		return text.Muted.Of(cmp.Or(r.Waiting, "Working it out…")).Wrap(width)
	default:
		return r.layOut(width)
	}
}
