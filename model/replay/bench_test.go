package replay_test

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// BenchmarkReplay times a replay, and one with its cause too, in turn with the bare upstream calls on the same state. The figures are their ratios.
func BenchmarkReplay(b *testing.B) {
	e, ctx := lab.LoadLarge(b, 5000), b.Context()
	questions := map[string]model.PodKey{}
	for i, reason := range []string{"taint", "label", "cpu", "anti-affinity", "spread"} {
		questions[reason] = lab.LargePending(i)
	}
	for pod := range lab.View(b, e).Pods() {
		if name := map[string]string{"app-2": "fits", "app-1": "fits-with-spread"}[pod.Labels["app"]]; name != "" && questions[name] == (model.PodKey{}) {
			fresh := workload.NewPodLike(pod, name, types.UID(name), model.RevisionOf(pod))
			questions[name] = model.KeyOf(fresh)
			e.Put(fresh)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(questions)) {
		pod := questions[name]
		b.Run(name, func(b *testing.B) {
			var bare, verdicts, explained time.Duration
			timed := func(sum *time.Duration, count func(context.Context, model.PodKey) (int, error)) int {
				start := time.Now()
				feasible, err := count(ctx, pod)
				*sum += time.Since(start)
				lab.Must(b, err)
				return feasible
			}
			explain := func(ctx context.Context, pod model.PodKey) (int, error) {
				d, err := e.Explain(ctx, pod, model.Current)
				return cmp.Or(d, &model.Decision{}).Feasible, err
			}
			inSandbox := func(count func(*replay.Sandbox, *v1.Pod) (int, error)) func(context.Context, model.PodKey) (int, error) {
				return func(ctx context.Context, pod model.PodKey) (int, error) {
					return engine.Ask(ctx, e, model.Current, time.Hour, func(sandbox *replay.Sandbox) (int, error) {
						return count(sandbox, model.Find[*v1.Pod](sandbox, pod.Namespace, pod.Name))
					})
				}
			}
			round := func() int {
				counts := []int{timed(&explained, explain), timed(&verdicts, inSandbox((*replay.Sandbox).Verdicts)), timed(&bare, inSandbox((*replay.Sandbox).Bare))}
				if slices.Min(counts) != slices.Max(counts) {
					b.Fatalf("they disagree on how many nodes fit: %v", counts)
				}
				return counts[0]
			}
			fits := round() > 0
			bare, verdicts, explained = 0, 0, 0
			for b.Loop() {
				round()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(bare.Seconds()*1000/float64(b.N), "bare-ms")
			b.ReportMetric(float64(verdicts)/float64(bare), "replay/bare")
			b.ReportMetric(float64(explained)/float64(bare), "with-cause/bare")
			if !fits {
				const searches = 20 // A collection slows several in a row, so a median of a few would jump.
				var first time.Duration
				for range searches {
					first += timeFirstFix(b, e, pod) / searches
				}
				b.ReportMetric(first.Seconds()*1000, "first-fix-ms")
				b.ReportMetric(float64(first)*float64(b.N)/float64(bare), "first-fix/bare")
			}
		})
	}
}

func timeFirstFix(b *testing.B, e *engine.Engine, pod model.PodKey) (took time.Duration) {
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	start := time.Now()
	_, err := e.Fixes(ctx, pod, model.Current, func([]model.Remedy) {
		took = cmp.Or(took, time.Since(start))
		stop()
	})
	if took == 0 {
		b.Fatalf("no fix: %v", err)
	}
	return took
}
