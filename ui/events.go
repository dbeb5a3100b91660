package ui

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
)

// hearing keeps up with the events that answers draw on, without polling for them.
type hearing struct {
	// followed is the Pending pod whose events are watched, until stop is called.
	followed model.Workload
	stop     context.CancelFunc
	// asked has the workloads that lack pods.
	asked map[model.Workload]asking
}

type asking struct {
	times int
	next  time.Time
}

func (e *explorer) consultEvents() {
	h := &e.hearing
	var subject model.Workload
	if pod := e.selection.pod; pod != nil && model.StageOf(pod).Pending() && !e.selection.gone() && e.asOf() == model.Current {
		subject = model.RefOf(pod)
	}
	if subject != h.followed {
		if h.followed = subject; h.stop != nil {
			h.stop()
		}
		if ctx, stop := context.WithCancel(e.ctx); subject == (model.Workload{}) {
			stop()
		} else {
			h.stop = stop
			e.async(func(_ context.Context, backend Backend) func() {
				backend.FollowEvents(ctx, subject)
				return func() {}
			})
		}
	}
	e.consultMissingPods()
}

// consultMissingPods looks a few times for why a workload lacks pods, since the event comes a moment after the lack.
func (e *explorer) consultMissingPods() {
	const maxWorkloads, maxTimes, pause = 10, 3, 5 * time.Second
	h, missingPods := &e.hearing, e.latest.MissingPods[:min(maxWorkloads, len(e.latest.MissingPods))]
	maps.DeleteFunc(h.asked, func(w model.Workload, a asking) bool {
		return !e.now.Before(a.next) && !slices.ContainsFunc(missingPods, func(s model.MissingPods) bool { return s.Workload == w })
	})
	for _, s := range missingPods {
		a := h.asked[s.Workload]
		if s.Workload.Kind == "Deployment" || s.Refusal != "" && a.times > 0 || a.times == maxTimes || e.now.Before(a.next) {
			continue
		}
		h.asked[s.Workload] = asking{a.times + 1, e.now.Add(pause << a.times)}
		e.async(func(ctx context.Context, backend Backend) func() {
			_, _ = backend.FetchEvents(ctx, s.Workload) // If it fails, the cause stays unknown.
			return func() {}
		})
	}
}
