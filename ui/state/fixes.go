package state

import (
	"context"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
)

// Fixes is the search for the selected pod's fixes.
type Fixes struct {
	model.FixSearch
	// Status is a sentence on a search that is under way, or has found none.
	Status string
	// Chosen is the index of the fix that the keys act on.
	Chosen int
	// cause is the one that they were asked for.
	cause   model.Code
	request Request
}

func (s *Session) syncFixes() {
	f, a := &s.Selection.Fixes, s.Selection.Answer
	if a == nil || model.KeyOf(a.Pod) != s.Selection.Key() || a.Placement != nil || s.Simulating() || !report.NeedsFix(a.Decision) {
		f.request.Cancel()
		*f = Fixes{}
		return
	}
	if f.cause != a.Story.Code { // The fixes for another cause would be no use.
		f.request.Cancel()
		*f = Fixes{cause: a.Story.Code, Status: "Trying fixes…"}
	}
	pod, early := s.Selection.Key(), make(chan []model.Fix, 1)
	shorten := func(fix model.Fix) model.Fix {
		fix.Summary, fix.Result = report.WithoutDomains(a.Cluster, fix.Summary), report.WithoutDomains(a.Cluster, fix.Result)
		return fix
	}
	asked := s.Ask(&f.request, 5*time.Second, func(ctx context.Context, asOf model.Generation) func() {
		found, err := s.Backend.Fixes(ctx, pod, asOf, func(sofar []model.Fix) {
			select {
			case early <- model.Map(sofar, shorten):
			default: // The whole list follows.
			}
		})
		found.Fixes = model.Map(found.Fixes, shorten)
		status := report.SearchStatus(found)
		if err != nil {
			status = model.Sentence("no fix could be tried: " + err.Error())
		}
		return func() {
			f.FixSearch, f.Status = found, status
			f.Chosen = max(0, min(f.Chosen, len(f.Fixes)-1))
		}
	})
	if asked {
		Subscribe(f.request.ctx, s, early, func(sofar []model.Fix) {
			if f.End == "" {
				f.Fixes, s.NeedsArrange = sofar, true
			}
		})
	}
}
