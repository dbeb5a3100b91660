package eviction

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

func toleration(key string, seconds *int64) v1.Toleration {
	return v1.Toleration{Key: key, Operator: v1.TolerationOpExists, Effect: v1.TaintEffectNoExecute, TolerationSeconds: seconds}
}

func tainted(keys ...string) *v1.Node {
	return &v1.Node{Spec: v1.NodeSpec{Taints: model.Map(keys, func(key string) v1.Taint { return v1.Taint{Key: key, Effect: v1.TaintEffectNoExecute} })}}
}

func tolerating(tolerations ...v1.Toleration) *v1.Pod {
	return &v1.Pod{Spec: v1.PodSpec{Tolerations: tolerations}}
}

func TestPredict(t *testing.T) {
	ten, sixty := new(int64(10)), new(int64(60))
	for name, c := range map[string]struct {
		node  *v1.Node
		pod   *v1.Pod
		state model.EvictionState
		left  time.Duration
	}{
		"no taint":                            {tainted(), tolerating(), model.NoEviction, 0},
		"no toleration":                       {tainted("a"), tolerating(), model.EvictedNow, 0},
		"one of two is tolerated":             {tainted("a", "b"), tolerating(toleration("a", nil)), model.EvictedNow, 0},
		"no time limit":                       {tainted("a"), tolerating(toleration("a", nil)), model.ToleratedForever, 0},
		"zero seconds":                        {tainted("a"), tolerating(toleration("a", new(int64(0)))), model.EvictedNow, 0},
		"the first toleration that matches":   {tainted("a"), tolerating(toleration("a", sixty), toleration("a", ten)), model.CountingDown, time.Minute},
		"the shortest over all of the taints": {tainted("a", "b"), tolerating(toleration("a", sixty), toleration("b", ten)), model.CountingDown, 10 * time.Second},
	} {
		if status, left := Predict(c.node, c.pod); status.State != c.state || left != c.left {
			t.Errorf("%s: state %d with %s left, want %d with %s", name, status.State, left, c.state, c.left)
		}
	}
}

func TestARunningTimerIsKeptUntilItsTaintGoes(t *testing.T) {
	timers, start := Timers{}, time.Unix(1000, 0)
	timers.Update(tainted("a"), tolerating(toleration("a", new(int64(60)))), Moment{At: start, Fresh: true})
	shorter := tolerating(toleration("a", new(int64(5))))
	timers.Update(tainted("a"), shorter, Moment{At: start.Add(time.Second), Fresh: true})
	if got := timers.EvictionStatus(tainted("a"), shorter); !got.Due.Equal(start.Add(time.Minute)) || !got.ChangedSinceStart {
		t.Errorf("%+v", got)
	}
	timers.Update(tainted(), shorter, Moment{At: start, Fresh: true})
	if len(timers) > 0 {
		t.Error("the timer outlives its taint")
	}
}
