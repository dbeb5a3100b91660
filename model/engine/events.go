package engine

import (
	"context"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// FetchEvents fetches the events about a workload, or about a pod and its unbound claims, for later answers to draw on.
// Events are not watched cluster-wide, since a cluster has far more of them than pods. It also returns them, by their subjects.
func (e *Engine) FetchEvents(ctx context.Context, subject model.ObjectRef) (map[model.Workload][]model.Event, error) {
	if e.options.Events == nil {
		return nil, nil
	}
	own, err := e.options.Events(ctx, subject)
	events, fetched := model.Events{Own: own}, map[model.Workload][]model.Event{subject: own}
	claims, _ := read(ctx, e, func() []model.Workload { return e.unboundClaims(subject) })
	for _, claim := range claims {
		fetched[claim], _ = e.options.Events(ctx, claim) // Any error is the one that the pod's events have met.
		events.OfClaims = append(events.OfClaims, fetched[claim]...)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		events.Problem = err.Error()
	}
	e.enqueue(func() { e.view.SetEvents(subject, events) })
	return fetched, err
}

// unboundClaims is empty for a subject that is no pod.
func (e *Engine) unboundClaims(subject model.ObjectRef) (claims []model.Workload) {
	pod := model.As[*v1.Pod](e.objects[subject.Key()])
	if pod == nil {
		return nil
	}
	for i := range pod.Spec.Volumes {
		key := model.ObjectKey{Kind: model.VolumeClaims, Namespace: pod.Namespace, Name: model.ClaimName(pod, &pod.Spec.Volumes[i])}
		if claim := model.As[*v1.PersistentVolumeClaim](e.objects[key]); claim != nil && claim.Spec.VolumeName == "" {
			claims = append(claims, model.RefOf(claim))
		}
	}
	return claims
}

// FollowEvents fetches a subject's events now and whenever it has a new one, until the context ends or no more can come.
func (e *Engine) FollowEvents(ctx context.Context, subject model.ObjectRef) {
	fetch := func() { _, _ = e.FetchEvents(ctx, subject) } // Answers note a failure.
	fetch()
	if e.options.WatchEvents != nil {
		e.options.WatchEvents(ctx, subject, fetch)
	}
}
