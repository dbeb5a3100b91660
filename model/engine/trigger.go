package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

const (
	// clockSlack allows for timestamps in whole seconds, and for a change to reach whynode.
	clockSlack = 5 * time.Second
	// triggerTimeout allows for reading several whole states of a large cluster.
	triggerTimeout = 2 * time.Minute
	// triggerLifetime only bounds memory, since the past does not change.
	triggerLifetime = time.Hour
)

// triggerKey is the same for the Pending replicas that share a trigger.
type triggerKey struct {
	owner types.UID
	// since is when the first of them was turned down, in Unix time.
	since   int64
	pending int
}

func triggerKeyOf(d *model.Decision) triggerKey {
	sinceOf := func(pod *v1.Pod) int64 {
		return cmp.Or(model.ConditionOf(pod, v1.PodScheduled).LastTransitionTime, pod.CreationTimestamp).Unix()
	}
	key, owner := triggerKey{owner: d.Pod.UID, since: sinceOf(d.Pod)}, metav1.GetControllerOfNoCopy(d.Pod)
	if owner == nil || owner.Kind == "DaemonSet" || owner.Kind == "StatefulSet" { // Their pods differ from each other.
		return key
	}
	key.owner = owner.UID
	for _, pod := range d.Cluster.Nodeless {
		if pod.Spec.NodeName == "" && metav1.GetControllerOfNoCopy(pod) != nil && metav1.GetControllerOfNoCopy(pod).UID == owner.UID {
			key.since = min(key.since, sinceOf(pod))
			key.pending++
		}
	}
	return key
}

// knownTrigger is the best trigger for a decision without a search. isSettled means that a search would add nothing.
func (e *Engine) knownTrigger(d *model.Decision) (trigger *model.Trigger, isSettled bool) {
	start := d.Cluster.Past.Start
	if d.Outcome != model.Unschedulable || d.Ahead != nil || start.IsZero() || d.Cluster.Generation.Simulated() {
		return d.Trigger, true
	}
	key := triggerKeyOf(d)
	kept, isKept := e.triggers.Get(key)
	proven, _ := kept.(*model.Trigger)
	switch traced := d.Trigger; {
	case proven == nil:
		return traced, isKept || key.since < start.Unix()
	case traced != nil && traced.Object != proven.Object && !traced.Time.After(proven.Time) && slices.Contains([]string{"placed", "nominated", "changed"}, proven.What):
		// The last straw is mostly an effect of the root's change, as when a dead node's pods fill the others.
		return traced, true
	default:
		return proven, true
	}
}

// ProveTrigger searches the past that has been watched or recorded for the change after which a decision's pod no longer fitted.
// It gives the decision's own trigger if it finds none in time. Later decisions have what it finds.
func (e *Engine) ProveTrigger(ctx context.Context, d *model.Decision, asOf model.Generation) *model.Trigger {
	if trigger, isSettled := e.knownTrigger(d); isSettled {
		return trigger
	}
	key := triggerKeyOf(d)
	proven, err := Ask(ctx, e, asOf, triggerTimeout, func(sandbox *replay.Sandbox) (*model.Trigger, error) {
		return e.bisect(sandbox, d, time.Unix(key.since, 0).Add(clockSlack))
	})
	if ctx.Err() == nil && !errors.Is(err, errMoved) { // After any other failure, a second search would fare no better.
		e.triggers.Set(key, proven, triggerLifetime)
	}
	trigger, _ := e.knownTrigger(d)
	return trigger
}

var errMoved = errors.New("the cluster has been moved in time")

// bisect searches back from a moment by which the pod had been turned down.
func (e *Engine) bisect(sandbox *replay.Sandbox, d *model.Decision, end time.Time) (*model.Trigger, error) {
	present := sandbox.Cluster()
	latest, err := read(sandbox.Context(), e, func() *period {
		if e.view.Next().Past.Seeks != d.Cluster.Past.Seeks {
			return nil
		}
		return e.history.periodUpTo(end, present.Generation)
	})
	if latest == nil {
		return nil, cmp.Or(err, errMoved)
	}
	b := &bisection{sandbox: sandbox, demand: demandOf(sandbox, d.Pod), recording: e.options.Recording, release: e.release, present: model.Edits{}}
	if b.recording != nil {
		for kind := range model.Kinds() {
			for _, object := range sandbox.List(kind, "") {
				b.present[model.ObjectKeyOf(object)] = object
			}
		}
	}
	if b.recording != nil && end.Before(latest.start) {
		latest = b.recorded(b.recording.StateBefore(end, journalLength), end)
	}
	trigger := b.run(latest)
	if b.failure != nil {
		return nil, b.failure
	}
	return trigger, nil
}
