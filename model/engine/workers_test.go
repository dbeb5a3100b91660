package engine_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/replay"
)

// hold occupies a worker, as a slow replay would, until the test ends.
func hold(t *testing.T, e *engine.Engine, timeout time.Duration) (result <-chan error, cancel func()) {
	ctx, cancel := context.WithCancel(t.Context())
	running, done := make(chan struct{}), make(chan error, 1)
	go func() {
		_, err := engine.Ask(ctx, e, model.Current, timeout, func(sandbox *replay.Sandbox) (bool, error) {
			err := sandbox.Remove(sandbox.Cluster().Node("n1").Node)
			close(running)
			<-t.Context().Done() // Like a plugin, it takes no notice of its own context.
			return true, err
		})
		done <- err
	}()
	<-running
	return done, cancel
}

func TestViewsAndOtherAnswersGoOnBesideASlowQuestion(t *testing.T) {
	e := lab.Load(t, lab.ThreeNodes+lab.Pod("p", ""))
	result, cancel := hold(t, e, time.Hour)
	e.Delete(lab.View(t, e).Node("n3").Node)
	for view := range e.Views() {
		if view.Access.Settled() && view.Node("n3") == nil {
			break
		}
	}
	if got := model.NodeNames(model.Pointers(lab.Explain(t, e, "p").Verdicts)); !slices.Equal(got, []string{"n1", "n2"}) {
		t.Errorf("replayed on %v: it should see the real change, and not the slow question's", got)
	}
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled question ends with %v", err)
	}
}

func TestAQuestionEndsAtItsDeadline(t *testing.T) {
	result, _ := hold(t, lab.Load(t, lab.ThreeNodes), time.Second)
	if _, timedOut := errors.AsType[model.TimeoutError](<-result); !timedOut {
		t.Error("it did not time out")
	}
}

func TestAnswersThatRunOutOfTimeSaySo(t *testing.T) {
	e, err := engine.Start(t.Context(), model.Origin{}, engine.Options{Timeout: time.Nanosecond})
	lab.Must(t, err)
	found, err := e.Fixes(t.Context(), model.PodKey{Name: "p"}, model.Current, nil)
	if err != nil || found.End != model.SearchTimedOut {
		t.Errorf("%+v, %v", found, err)
	}
}
