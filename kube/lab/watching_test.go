package lab_test

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// record has a connection of its own. stop gives an engine on the recording.
func record(t *testing.T, l *lab.Lab) (stop func() *engine.Engine) {
	server, path := connect(t, l), filepath.Join(t.TempDir(), "r.whynode")
	recorder, err := files.NewRecorder(path, files.RecorderOptions{Origin: server.Origin()})
	lab.Must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	feed, ended := &valve{Store: recorder, versions: map[types.UID]string{}}, make(chan error, 1)
	go server.Feed(ctx, feed)
	go server.FeedEvents(ctx, recorder)
	go func() { ended <- recorder.Run(ctx) }()
	select {
	case <-recorder.Begun():
	case err := <-ended:
		t.Fatal(err)
	}
	return func() *engine.Engine {
		feed.catchUp(t, l)
		cancel()
		lab.Must(t, <-ended)
		recording, err := files.OpenRecording(path)
		lab.Must(t, err)
		t.Cleanup(recording.Close)
		e, err := engine.Start(t.Context(), recording.Origin(), engine.Options{Recording: recording})
		lab.Must(t, err)
		return e
	}
}

// TestPlacementsAreReconstructed asks only when all pods are placed, so each answer has to undo all that came after it.
func TestPlacementsAreReconstructed(t *testing.T) {
	t.Parallel()
	const wanted = 50
	l, w := lab.Start(t), newWorld(100, 30, 400)
	l.Kubectl(priorities, "create", "-f", "-")
	l.Create(w.objects...)
	scheduler := l.StartScheduler()
	e, feed := watch(t, l, engine.Options{})
	stopRecording := record(t, l)
	attempts := map[string]lab.Attempt{}
	for _, pod := range w.trials {
		// A claim is bound before its pod is, which the screen warns of.
		claims := len(pod.Spec.ResourceClaims) > 0 || slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.PersistentVolumeClaim != nil })
		if claims || len(pod.Spec.SchedulingGates) > 0 || len(attempts) == wanted {
			continue
		}
		l.Create(pod)
		if attempt := scheduler.FirstAttempt(model.KeyOf(pod), func() {}); attempt.Node == "" {
			lab.Must(t, l.Client.CoreV1().Pods(pod.Namespace).Delete(t.Context(), pod.Name, metav1.DeleteOptions{}))
		} else if len(attempt.Totals) > 0 {
			attempts[pod.Name] = attempt
		}
	}
	feed.catchUp(t, l)
	compared, outdated := 0, 0
	for _, event := range lab.View(t, e).Timeline {
		if event.Kind != model.PodPlaced || attempts[event.Pod.Name].Node == "" {
			continue
		}
		then, errThen := e.Explain(t.Context(), model.KeyOf(event.Pod), event.Before)
		now, errNow := e.Explain(t.Context(), model.KeyOf(event.Pod), model.Current)
		lab.Must(t, errors.Join(errThen, errNow))
		logged := summarizeReal(attempts[event.Pod.Name], event.Pod)
		if diff := cmp.Diff(logged, summarize(then), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-scheduler +whynode):\n%s", event.Subject, diff)
		}
		compared++
		if !cmp.Equal(logged.Scores, summarize(now).Scores) {
			outdated++
		}
	}
	recorded, replayed := stopRecording(), 0
	end, err := recorded.Seek(t.Context(), model.Seek{ToEnd: true})
	lab.Must(t, err)
	for _, event := range slices.Backward(end.Timeline) {
		if event.Kind != model.PodPlaced || attempts[event.Pod.Name].Node == "" {
			continue
		}
		_, errSeek := recorded.Seek(t.Context(), model.Seek{To: event.At.Add(-time.Nanosecond)})
		then, err := recorded.Explain(t.Context(), model.KeyOf(event.Pod), model.Current)
		lab.Must(t, errors.Join(errSeek, err))
		if diff := cmp.Diff(summarizeReal(attempts[event.Pod.Name], event.Pod), summarize(then), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-scheduler +recording):\n%s", event.Subject, diff)
		}
		replayed++
	}
	t.Logf("%d placements; a replay of the present has other scores for %d", compared, outdated)
	if compared != wanted || replayed != wanted || outdated < wanted/2 {
		t.Error("too few to show anything")
	}
}
