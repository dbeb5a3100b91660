package ui

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// selection is the pod that is asked about, and the latest answer.
type selection struct {
	pod *v1.Pod
	// automatic holds until a pod has been chosen, by anyone.
	automatic bool

	// answer stays on the screen until the next one arrives, so for a moment it may be about the previous pod.
	answer *answer
	err    error

	// request numbers the replay under way, which cancel stops. A result with another number is dropped.
	request int
	cancel  context.CancelFunc
	// asked is the revision last asked about, if answered is set.
	asked    uint64
	answered bool
	took     time.Duration
}

func (s *selection) key() model.PodKey {
	if s.pod == nil {
		return model.PodKey{}
	}
	return model.KeyOf(s.pod)
}

func (s *selection) gone() bool { return errors.Is(s.err, model.ErrPodGone) }

// answer is a decision with what the panes look up in it.
type answer struct {
	*model.Decision
	workload model.Workload
	// places maps a node to its index in Verdicts.
	places map[string]int
	// obstacles counts the nodes that each topic holds back, the most first.
	obstacles []obstacle
}

type obstacle struct {
	topic string
	nodes int
}

func newAnswer(decision *model.Decision) *answer {
	a := &answer{Decision: decision, workload: model.WorkloadOf(decision.Pod), places: make(map[string]int, len(decision.Verdicts))}
	counts := map[string]int{}
	for i := range decision.Verdicts {
		a.places[decision.Verdicts[i].Node.Name] = i
		for _, topic := range decision.Verdicts[i].Topics() {
			counts[topic]++
		}
	}
	for topic, nodes := range counts {
		a.obstacles = append(a.obstacles, obstacle{topic, nodes})
	}
	slices.SortFunc(a.obstacles, func(x, y obstacle) int { return cmp.Or(y.nodes-x.nodes, cmp.Compare(x.topic, y.topic)) })
	return a
}

// verdict is nil if there is no answer, or the node is newer than it.
func (a *answer) verdict(node string) *model.Verdict {
	if a == nil {
		return nil
	}
	if place, known := a.places[node]; known {
		return &a.Verdicts[place]
	}
	return nil
}

type answerMsg struct {
	request int
	answer  *answer
	err     error
	took    time.Duration
}

// selectPod asks about another pod, or about none.
func (e *explorer) selectPod(pod *v1.Pod) {
	s := &e.selection
	if pod != nil && model.KeyOf(pod) == s.key() {
		return
	}
	if s.cancel != nil {
		s.cancel()
	}
	*s = selection{pod: pod, answer: s.answer, request: s.request + 1}
	if pod == nil {
		s.answer = nil
	} else if e.screen != nodeScreen {
		e.grid.rewind()
		e.matrix = matrix{}
	}
	if e.screen == podScreen {
		e.page.top = 0
	}
	e.stale = true
}

// selectAutomatically puts an answer on the screen without a key being pressed.
func (e *explorer) selectAutomatically() {
	if !e.selection.automatic || !e.cluster.Readings.Settled() {
		return
	}
	if e.options.Target != "" {
		var pods []*v1.Pod
		if pods, e.failure = e.cluster.Resolve(e.options.Target, e.options.Scope); e.failure == nil {
			e.selectPod(pods[0])
		}
	} else if groups := e.cluster.PendingIn(e.options.Namespace); len(groups) > 0 && !groups[0].Placed {
		cursor := e.grid.cursor // The user may be among the nodes by now.
		e.selectPod(groups[0].Pods[0])
		e.grid.cursor = cursor
	}
}

// followSelection replays the selected pod if the cluster has changed since it last did.
func (e *explorer) followSelection() tea.Cmd {
	s := &e.selection
	if s.pod == nil || s.cancel != nil || s.answered && s.asked >= e.cluster.Revision || !e.cluster.Readings.Settled() {
		return nil
	}
	ctx, cancel := context.WithCancel(e.ctx)
	s.request, s.cancel, s.asked = s.request+1, cancel, e.cluster.Revision
	// Resting keeps a cluster that never stops changing from taking all of a core.
	request, pod, rest := s.request, s.key(), 2*s.took
	return func() tea.Msg {
		defer cancel()
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
		start := e.options.Now()
		decision, err := e.backend.Explain(ctx, pod)
		if err != nil {
			return answerMsg{request: request, err: err}
		}
		return answerMsg{request: request, answer: newAnswer(decision), took: e.options.Now().Sub(start)}
	}
}

func (e *explorer) receiveAnswer(msg answerMsg) {
	s := &e.selection
	if msg.request != s.request {
		return
	}
	s.answer, s.err, s.took, s.answered, s.cancel = msg.answer, msg.err, msg.took, true, nil
	if msg.answer != nil {
		s.pod, s.asked = msg.answer.Pod, msg.answer.Revision
	}
	e.stale = true
}
