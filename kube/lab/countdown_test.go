package lab_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/kubernetes/pkg/util/taints"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

func tolerate(key string, seconds int) string {
	return fmt.Sprintf("{key: %s, operator: Exists, effect: NoExecute, tolerationSeconds: %d}", key, seconds)
}

const forever = "{operator: Exists}"

// mix is a pod on a node of its own.
type mix struct {
	name        string
	tolerations []string
	// first and second are the node's taints, a few seconds apart. A late pod is made between them.
	first, second string
	late          bool
	want          model.EvictionState
}

var mixes = []mix{
	{"untolerated", nil, "", "a:NoExecute", false, model.EvictedNow},
	{"wrong-effect", []string{"{key: a, operator: Exists, effect: NoSchedule}"}, "", "a:NoExecute", false, model.EvictedNow},
	{"zero-seconds", []string{tolerate("a", 0)}, "", "a:NoExecute", false, model.EvictedNow},
	{"timed", []string{tolerate("a", 5)}, "", "a:NoExecute", false, model.CountingDown},
	{"first-match-counts", []string{tolerate("a", 9), tolerate("a", 4), forever}, "", "a:NoExecute", false, model.CountingDown},
	{"shortest-wins", []string{tolerate("a", 12), tolerate("b", 5)}, "", "a:NoExecute b:NoExecute", false, model.CountingDown},
	{"one-of-two-for-good", []string{tolerate("b", 6), forever}, "", "a:NoExecute b:NoExecute", false, model.CountingDown},
	{"timer-is-not-moved", []string{tolerate("a", 14), tolerate("b", 4)}, "a:NoExecute", "a:NoExecute b:NoExecute", false, model.CountingDown},
	{"timer-outlives-its-taint", []string{tolerate("a", 12), tolerate("b", 60)}, "a:NoExecute b:NoExecute", "b:NoExecute", false, model.CountingDown},
	{"second-is-untolerated", []string{tolerate("a", 60)}, "a:NoExecute", "a:NoExecute b:NoExecute", false, model.EvictedNow},
	{"placed-after-the-taint", []string{tolerate("a", 8)}, "a:NoExecute", "a:NoExecute", true, model.CountingDown},
	{"for-good", []string{forever, tolerate("a", 1)}, "a:NoExecute", "a:NoExecute", false, model.ToleratedForever},
	{"cancelled", []string{tolerate("a", 11)}, "a:NoExecute", "", false, model.NoEviction},
	{"no-schedule", nil, "a:NoSchedule", "a:NoSchedule", false, model.NoEviction},
}

// TestCountdownsEndWhenTheRealControllerEvicts reads each pod's eviction status after the last change, and then waits to see what the controller does.
// A wrong rule is off by seconds in every round. A busy machine is so only at times, so a mix that is off is tried again.
func TestCountdownsEndWhenTheRealControllerEvicts(t *testing.T) {
	t.Parallel()
	r := countdownRig{Lab: lab.Start(t), t: t}
	r.StartControllers()
	r.engine, _ = watch(t, r.Lab, engine.Options{})
	// The canary's eviction shows that the controller is up.
	r.Kubectl(lab.Node("canary", "", "taints: [{key: a, effect: NoExecute}]")+lab.Pod("canary", "nodeName: canary"), "create", "-f", "-")
	r.awaitEviction("canary")

	round, left := 0, mixes
	lab.Eventually(t, func() error {
		round++
		misses := r.play(left, fmt.Sprint("-", round))
		left = model.Filter(left, func(m mix) bool { return misses[m.name] != nil })
		return errors.Join(slices.Collect(maps.Values(misses))...)
	})
}

type countdownRig struct {
	*lab.Lab
	t      *testing.T
	engine *engine.Engine
}

// play tries some mixes at once, on nodes and pods whose names have a suffix.
func (r countdownRig) play(mixes []mix, suffix string) (misses map[string]error) {
	var early, late string
	for _, m := range mixes {
		early += lab.Node(m.name+suffix, "", "")
		pod := lab.Pod(m.name+suffix, fmt.Sprintf("nodeName: %s, tolerations: [%s]", m.name+suffix, strings.Join(m.tolerations, ", ")))
		if m.late {
			late += pod
		} else {
			early += pod
		}
	}
	r.Kubectl(early, "create", "-f", "-")
	for _, m := range mixes {
		r.setTaints(m.name+suffix, m.first)
	}
	allTolerationsEnd := time.Now().Add(14 * time.Second)
	time.Sleep(2 * time.Second) // So that a timer that started at the wrong change would be off by more than is allowed.
	if late != "" {
		r.Kubectl(late, "create", "-f", "-")
	}

	statuses := map[string]model.EvictionStatus{}
	for _, m := range mixes {
		r.setTaints(m.name+suffix, m.second)
		statuses[m.name] = r.statusOf(m.name + suffix)
	}
	for _, m := range mixes {
		if m.want.Leaving() {
			r.awaitEviction(m.name + suffix)
		} else {
			time.Sleep(time.Until(allTolerationsEnd))
		}
	}
	misses = map[string]error{}
	for _, m := range mixes {
		status, at := statuses[m.name], r.evictedAt(m.name+suffix)
		if status.State != m.want || at.IsZero() == m.want.Leaving() || m.want.Leaving() && at.Sub(status.Due).Abs() > time.Second {
			misses[m.name] = fmt.Errorf("%s: state %v, due at %s, and evicted at %s", m.name+suffix, status.State, status.Due.Format(time.StampMilli), at.Format(time.StampMilli))
			r.t.Log(misses[m.name])
		}
	}
	return misses
}

// setTaints waits until the engine has seen them.
func (r countdownRig) setTaints(name, written string) {
	wanted, _, err := taints.ParseTaints(strings.Fields(written))
	lab.Must(r.t, err)
	patch, err := json.Marshal(map[string]any{"spec": map[string]any{"taints": wanted}})
	lab.Must(r.t, err)
	_, err = r.Client.CoreV1().Nodes().Patch(r.t.Context(), name, types.MergePatchType, patch, metav1.PatchOptions{})
	lab.Must(r.t, err)
	lab.Eventually(r.t, func() error {
		if node := lab.View(r.t, r.engine).Node(name); node == nil || len(node.Spec.Taints) != len(wanted) {
			return fmt.Errorf("the engine has not seen the taints of %s", name)
		}
		return nil
	})
}

// statusOf has a pod that is evicted now, or has just been, as due now.
func (r countdownRig) statusOf(name string) (status model.EvictionStatus) {
	lab.Eventually(r.t, func() error {
		node := lab.View(r.t, r.engine).Node(name)
		switch {
		case !r.evictedAt(name).IsZero():
			status.State = model.EvictedNow
		case len(node.Pods) == 0:
			return fmt.Errorf("the engine has not seen the pod %s", name)
		default:
			status = node.Evictions[node.Pods[0].UID]
		}
		return nil
	})
	if status.State == model.EvictedNow {
		status.Due = time.Now()
	}
	return status
}

// evictedAt is zero for a pod that has not been evicted.
func (r countdownRig) evictedAt(pod string) time.Time {
	return model.First(lab.View(r.t, r.engine).Timeline, func(e model.TimelineEntry) bool { return e.Kind == model.PodEvicted && e.Pod.Name == pod }).At
}

func (r countdownRig) awaitEviction(pod string) {
	lab.Eventually(r.t, func() error {
		if r.evictedAt(pod).IsZero() {
			return fmt.Errorf("%s has not been evicted", pod)
		}
		return nil
	})
}
