package ui

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// surveyInterval is the least time before a workload's gist is replayed again.
const surveyInterval = 2 * time.Second

// survey gives each Pending workload on the screen its cause in a few words, one replay at a time.
type survey struct {
	gists map[model.GroupKey]gist
	busy  bool
}

type gist struct {
	words            text.Line
	cause            string
	generation, asOf model.Generation
	// due is when it may be replayed again.
	due time.Time
}

func gistOf(decision *model.Decision) text.Line {
	status, _ := report.FitStatus(decision)
	if decision.Advice == model.Wait && status == model.Fail {
		return text.Warn.F("… %s", report.StoryOf(decision).Label)
	}
	return text.Join(report.Mark(status), report.Tone(status).F(" %s", report.StoryOf(decision).Label))
}

func (e *explorer) continueSurvey() {
	if e.survey.busy || !e.cluster.Access.Settled() {
		return
	}
	var next *model.PendingGroup
	visible := e.sidebar.visible(e.layout.sidebar.Dy() - boxPadY)
	for _, row := range visible {
		if row.group == nil || row.group.Placed {
			continue
		}
		known, asked := e.survey.gists[row.group.GroupKey]
		outdated := !asked || known.asOf != e.asOf() || known.generation < e.cluster.Generation && !e.now.Before(known.due)
		if outdated && (next == nil || known.due.Before(e.survey.gists[next.GroupKey].due)) {
			next = row.group
		}
	}
	if next == nil {
		return
	}
	e.survey.busy = true
	group, found := next.GroupKey, gist{generation: e.cluster.Generation, asOf: e.asOf()}
	pod, peers, now := model.KeyOf(next.Pods[0]), time.Duration(len(visible)), e.options.Now
	e.async(func(ctx context.Context, backend Backend) func() {
		start := now()
		if decision, err := backend.Explain(ctx, pod, found.asOf); err == nil {
			found.words, found.cause, found.generation = gistOf(decision), report.StoryOf(decision).On(report.Scrolled), decision.Cluster.Generation
		}
		// All the gists together get about a tenth of the time.
		end := now()
		found.due = end.Add(max(surveyInterval, 10*peers*end.Sub(start)))
		return func() { e.receiveGist(group, found) }
	})
}

func (e *explorer) receiveGist(group model.GroupKey, found gist) {
	e.survey.busy = false
	e.stale = e.stale || e.survey.gists[group].cause != found.cause
	e.survey.gists[group] = found
	maps.DeleteFunc(e.survey.gists, func(key model.GroupKey, _ gist) bool {
		return !slices.ContainsFunc(e.cluster.Pending, func(group model.PendingGroup) bool { return group.GroupKey == key })
	})
}
