package ui

import (
	"maps"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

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
	words    text.Line
	revision uint64
	// due is when it may be replayed again.
	due time.Time
}

type gistMsg struct {
	group model.GroupKey
	gist
}

func gistOf(decision *model.Decision) text.Line {
	status, _ := report.Standing(decision)
	return text.Join(report.Mark(status), report.Tone(status).F(" %s", decision.Gist))
}

func (e *explorer) continueSurvey() tea.Cmd {
	if e.survey.busy || !e.cluster.Readings.Settled() {
		return nil
	}
	var next *model.PendingGroup
	visible := e.sidebar.visible(e.layout.sidebar.Dy() - boxPadY)
	for _, row := range visible {
		if row.group == nil || row.group.Placed {
			continue
		}
		known, asked := e.survey.gists[row.group.GroupKey]
		outdated := !asked || known.revision < e.cluster.Revision && !e.now.Before(known.due)
		if outdated && (next == nil || known.due.Before(e.survey.gists[next.GroupKey].due)) {
			next = row.group
		}
	}
	if next == nil {
		return nil
	}
	e.survey.busy = true
	msg := gistMsg{next.GroupKey, gist{revision: e.cluster.Revision}}
	pod, peers := model.KeyOf(next.Pods[0]), time.Duration(len(visible))
	return func() tea.Msg {
		start := e.options.Now()
		if decision, err := e.backend.Explain(e.ctx, pod); err == nil {
			msg.words, msg.revision = gistOf(decision), decision.Revision
		}
		// All the gists together get about a tenth of the time.
		end := e.options.Now()
		msg.due = end.Add(max(surveyInterval, 10*peers*end.Sub(start)))
		return msg
	}
}

func (e *explorer) receiveGist(msg gistMsg) {
	e.survey.busy = false
	e.survey.gists[msg.group] = msg.gist
	maps.DeleteFunc(e.survey.gists, func(key model.GroupKey, _ gist) bool {
		return !slices.ContainsFunc(e.cluster.Pending, func(group model.PendingGroup) bool { return group.GroupKey == key })
	})
}
