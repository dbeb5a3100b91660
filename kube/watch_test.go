package kube

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

// These tests run on a fake clock, so they hold the promises about time on any machine.
// The same outages against the real control plane are in ui/e2e.

const promised, longestWatch = 10 * time.Second, 10 * time.Minute

// atEachPhase runs a test at moments all over the probe's cycle.
func atEachPhase(t *testing.T, name string, test func(*testing.T, time.Duration)) {
	for phase := time.Millisecond; phase < probeInterval; phase += probeInterval / 4 {
		t.Run(fmt.Sprint(name, " at ", phase), func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, phase) }) })
	}
}

func TestAnOutageShowsWithinTenSecondsAndLeavesNoTrace(t *testing.T) {
	failing := func(f fault) func(*rig) { return func(r *rig) { r.cut(f, false) } }
	for name, begin := range map[string]func(*rig){
		"killed":             func(r *rig) { r.cut(always(0), true) },
		"hung":               (*rig).freeze,
		"throttled":          failing(always(http.StatusTooManyRequests)),
		"token expired":      failing(always(http.StatusUnauthorized)),
		"gateway says 404":   failing(always(http.StatusNotFound)),
		"nodes throttled":    failing(onlyFor("/nodes", http.StatusTooManyRequests)),
		"nodes hung":         failing(onlyFor("/nodes", hangs)),
		"nodes not relisted": failing(onlyFor("/nodes", http.StatusServiceUnavailable)),
	} {
		atEachPhase(t, name, func(t *testing.T, phase time.Duration) {
			r := newRig(t, always(0))
			r.after(2*probeInterval+phase, r.mustBeFresh)
			began := time.Now()
			begin(r)
			_, err := r.api.Delete(admit.Node, cache.ObjectName{Name: "old"}, metav1.DeleteOptions{})
			r.must(err)
			r.addNode("new")
			isStale := func() {
				if since := began.Sub(r.connection.LostAt); since < 0 || since > probeInterval {
					t.Errorf("%s after an outage at %s, the link is %+v", time.Since(began), began, r.connection)
				}
			}
			r.after(promised, isStale)
			r.after(promised, func() { r.requests = 0 })
			r.after(promised, func() {
				// When it is throttled, it asks as often as the server says.
				isStale()
				if r.requests > 12*len(r.access) {
					t.Errorf("%d requests in %s are no backoff", r.requests, promised)
				}
			})
			r.cut(always(0), false)
			r.after(2*promised, r.mustBeFresh)
		})
	}
}

func TestASlowLinkIsLiveUntilItHangs(t *testing.T) {
	for busy := 10 * time.Second; busy < 18*time.Second; busy += time.Second / 2 {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, onlyFor("/version", hangs))
			const step = 100 * time.Millisecond
			for i := range busy/step + 1 {
				r.after(step, func() {})
				r.addNode(fmt.Sprint("node-", int(i)))
			}
			r.after(0, r.mustBeFresh)
			began := time.Now()
			r.freeze()
			r.after(promised, func() {
				if !r.connection.Stale() || r.connection.LostAt.After(began) {
					t.Errorf("after a hang at %s, the link is %+v", began, r.connection)
				}
			})
		})
	}
}

func TestPodsThatAreThrottledFromTheStartAreNotAwaitedForever(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, onlyFor("/pods", http.StatusTooManyRequests))
		r.after(2*time.Second, func() {
			if r.access.Settled() {
				t.Error("it gives up at the first refusal")
			}
		})
		r.after(2*promised, func() {
			if !strings.Contains(r.access.Problem(model.Pods), "throttles") {
				t.Error(r.access.Problem(model.Pods))
			}
		})
		r.cut(always(0), false)
		r.after(2*promised, r.mustBeFresh)
	})
}

func TestAFirstListThatBreaksOffLeavesNoGhosts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const nodes = 50
		r := newRig(t, onlyFor("/nodes", hangs))
		for i := range nodes {
			r.addNode(fmt.Sprint("node-", i))
		}
		r.cut(onlyFor("/nodes", stalls), false)
		r.after(promised, func() {
			if r.access.Has(model.Nodes) {
				t.Fatalf("%d objects have come, and nodes are %+v", len(r.objects), r.access[model.Nodes])
			}
		})
		for i := range nodes {
			_, err := r.api.Delete(admit.Node, cache.ObjectName{Name: fmt.Sprint("node-", i)}, metav1.DeleteOptions{})
			r.must(err)
		}
		r.cut(always(0), false)
		r.after(2*promised, r.mustBeFresh)
	})
}

func TestRightsThatAreGrantedArePickedUp(t *testing.T) {
	inOneNamespace := onlyFor("/v1/pods", http.StatusForbidden)
	for name, c := range map[string]struct {
		before fault
		want   model.ResourceAccess
		within time.Duration
	}{
		"none":                    {onlyFor("/pods", http.StatusForbidden), model.ResourceAccess{State: model.Forbidden}, time.Minute},
		"one namespace":           {inOneNamespace, model.ResourceAccess{State: model.Partial, Namespace: "default"}, longestWatch},
		"no watch":                {withoutWatch(always(0)), model.ResourceAccess{State: model.Complete, Polled: true}, model.PollInterval},
		"one namespace, no watch": {withoutWatch(inOneNamespace), model.ResourceAccess{State: model.Partial, Namespace: "default", Polled: true}, model.PollInterval},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, c.before)
			for range 125 {
				r.after(time.Second, func() {
					if r.access[model.Pods] != c.want || r.connection.Stale() {
						t.Fatalf("%s: pods are %+v, and the link is %+v", name, r.access[model.Pods], r.connection)
					}
				})
			}
			r.locked(func() { r.fault = always(0) })
			r.after(c.within, r.mustBeFresh)
		})
	}
}

func TestAPollThatHangsIsStale(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withoutWatch(always(0)))
		listed := time.Now()
		r.locked(func() { r.fault = withoutWatch(onlyFor("/nodes", hangs)) })
		r.after(model.PollInterval+promised, func() {
			if !r.connection.LostAt.Equal(listed) {
				t.Errorf("after a list at %s, the link is %+v", listed, r.connection)
			}
		})
	})
}

func TestARightThatIsWithdrawnTakesItsObjectsWithinTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(0))
		r.locked(func() { r.fault = onlyFor("/nodes", http.StatusForbidden) })
		r.after(longestWatch+promised, func() {
			if r.access[model.Nodes].State != model.Forbidden || len(r.objects) != 1 || r.connection.Stale() {
				t.Errorf("nodes are %+v, the link is %+v, and the store has %v", r.access[model.Nodes], r.connection, r.objects)
			}
		})
	})
}

func TestAKindThatTheServerGivesUpIsNoOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(0))
		r.cut(onlyFor("/deviceclasses", http.StatusNotFound), false)
		r.after(promised, func() {
			if r.access[model.DeviceClasses].State != model.NotServed || r.connection.Stale() {
				t.Errorf("device classes are %+v, and the link is %+v", r.access[model.DeviceClasses], r.connection)
			}
		})
	})
}

func TestAListWhoseWatchNeverOpensIsStale(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(r *http.Request) int {
			switch query := r.URL.Query(); {
			case query.Has("sendInitialEvents"): // As on a server that cannot stream its lists.
				return http.StatusUnprocessableEntity
			case query.Has("watch"):
				return hangs
			default:
				return 0
			}
		})
		r.after(promised, func() {
			if !r.connection.Stale() {
				t.Error("it passes for live")
			}
		})
	})
}
