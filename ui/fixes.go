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

const (
	// fixInterval is the least time before fixes are proven again for the same cause.
	fixInterval = 5 * time.Second
	// eventInterval is the time between two fetches of one subject's events.
	eventInterval = 15 * time.Second
)

// fixing is the search for the selected pod's fixes.
type fixing struct {
	report.Fixes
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
	if f.cancel != nil || f.answered && f.cause == a.Cause && e.now.Sub(f.at) < fixInterval {
		return
	}
	if f.cause == "" {
		f.Status = "Trying fixes…"
	}
	pod := s.key()
	f.cause, f.at = a.Cause, e.now
	e.inquire(&f.inquiry, func(ctx context.Context, backend Backend, asOf model.Revision) func() {
		found, err := backend.Fixes(ctx, pod, asOf)
		return func() {
			if f.Fixes = (report.Fixes{Found: found, Status: report.NoFix}); err != nil {
				f.Status = model.Sentence("no fix could be tried: " + err.Error())
			}
		}
	})
}

func (e *explorer) copyFix(index int) {
	fixes := e.selection.fixing.Found
	if index >= len(fixes) {
		e.tell(text.Warn, "There is no fix to copy.")
		return
	}
	e.run(tea.SetClipboard(text.Printable(fixes[index].Command)))
	e.tell(text.Good, fmt.Sprintf("Sent the command of fix %d to the terminal's clipboard. whynode has not run it.", index+1))
}

// consultEvents fetches the events of the selected pod while it is Pending, and of each workload that lacks pods for no known cause.
func (e *explorer) consultEvents() {
	const mostWorkloads = 10
	var subjects []model.Workload
	if pod := e.selection.pod; pod != nil && model.StageOf(pod).Pending() && !e.selection.gone() {
		subjects = append(subjects, model.Workload{Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name})
	}
	for _, shortfall := range e.cluster.Shortfalls[:min(mostWorkloads, len(e.cluster.Shortfalls))] {
		if shortfall.Workload.Kind != "Deployment" {
			subjects = append(subjects, shortfall.Workload)
		}
	}
	for subject, at := range e.consulted {
		if e.now.Sub(at) >= eventInterval {
			delete(e.consulted, subject)
		}
	}
	for _, subject := range subjects {
		if _, recent := e.consulted[subject]; !recent && !e.consulting && e.asOf() == model.Present {
			e.consulted[subject], e.consulting = e.now, true
			e.async(func(ctx context.Context, backend Backend) func() {
				_, _ = backend.Consult(ctx, subject)
				return func() { e.consulting = false }
			})
		}
	}
}
