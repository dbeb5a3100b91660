package replay

import (
	"context"
	"reflect"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// mostConsulted bounds the subjects whose events are kept.
const mostConsulted = 1000

// Consult fetches the events about a pod or a workload, for later answers to draw on.
// They are not watched, since a cluster has far more events than pods.
func (e *Engine) Consult(ctx context.Context, subject model.Workload) {
	if e.options.Events == nil {
		return
	}
	remarks, err := e.options.Events(ctx, subject)
	if ctx.Err() != nil {
		return
	}
	heard := diagnose.Hearsay{Remarks: remarks}
	if err != nil {
		heard.Problem = err.Error()
	}
	e.enqueue(func() {
		if reflect.DeepEqual(e.hearsay[subject], heard) {
			return
		}
		if len(e.hearsay) >= mostConsulted {
			clear(e.hearsay)
		}
		e.hearsay[subject] = heard
		e.viewer.edit().Revision++
		e.viewer.staleShortfalls = true
	})
}

// clock is zero for saved files, whose ages mean nothing now.
func (s *state) clock(origin model.Origin) time.Time {
	if origin.Medium == model.Files {
		return time.Time{}
	}
	return s.options.Now()
}
