package ui

import (
	"context"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// fixInterval is the least time before fixes are proven again for the same cause.
const fixInterval = 5 * time.Second

// fixing is the search for the selected pod's fixes.
type fixing struct {
	model.FixSearch
	Status string
	// cause is the one that they were asked for, at a time.
	cause string
	at    time.Time
	inquiry
}

func (e *explorer) followFixes() {
	s := &e.selection
	f, a := &s.fixing, s.answer
	if a == nil || model.KeyOf(a.Pod) != s.key() || a.placement != nil || e.imagining() || !report.NeedsFix(a.Decision) {
		f.withdraw()
		*f = fixing{}
		return
	}
	if f.cancel != nil || f.answered && f.cause == report.StoryOf(a.Decision).Obstacle && e.now.Sub(f.at) < fixInterval {
		return
	}
	if f.cause == "" {
		f.Status = "Trying fixes…"
	}
	pod, early := s.key(), make(chan []model.Fix, 1)
	f.cause, f.at = report.StoryOf(a.Decision).Obstacle, e.now
	shorten := func(fix model.Fix) model.Fix {
		fix.Summary, fix.Result = report.WithoutDomains(a.Cluster, fix.Summary), report.WithoutDomains(a.Cluster, fix.Result)
		return fix
	}
	asked := e.inquire(&f.inquiry, func(ctx context.Context, backend Backend, asOf model.Generation) func() {
		defer close(early)
		found, err := backend.Fixes(ctx, pod, asOf, func(sofar []model.Fix) {
			select {
			case early <- model.Map(sofar, shorten):
			default: // The whole list follows.
			}
		})
		found.Fixes = model.Map(found.Fixes, shorten)
		return func() {
			f.at = e.now
			if f.FixSearch, f.Status = found, report.SearchStatus(found); err != nil {
				f.Status = model.Sentence("no fix could be tried: " + err.Error())
			}
		}
	})
	if asked {
		subscribe(e, early, func(sofar []model.Fix) {
			if f.cancel != nil && !f.answered && s.key() == pod {
				f.Fixes, e.stale = sofar, true
			}
		})
	}
}

func (e *explorer) copyFix(index int) {
	fixes := e.selection.fixing.Fixes
	if index >= len(fixes) {
		e.tell(text.Warn, "There is no fix to copy.")
		return
	}
	e.run(tea.SetClipboard(text.Printable(fixes[index].Command)))
	e.tell(text.Good, fmt.Sprintf("Sent the command of fix %d to the terminal's clipboard. whynode has not run it.", index+1))
}
