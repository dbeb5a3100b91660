package replay

import (
	"context"
	"reflect"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// maxConsulted bounds the subjects whose events are kept.
const maxConsulted = 1000

// Consult fetches the events about a workload, or a pod and its unbound claims, for later answers to draw on.
// They are not watched, since a cluster has far more events than pods. It returns them too, by their subjects, and why they could not be fetched.
func (e *Engine) Consult(ctx context.Context, subject model.Workload) (fetched map[model.Workload][]model.Event, err error) {
	if e.options.Events == nil {
		return nil, nil
	}
	events, err := e.options.Events(ctx, subject)
	heard := diagnose.PodEvents{Events: events}
	fetched = map[model.Workload][]model.Event{subject: events}
	claims, _ := ask(ctx, e, func() ([]model.Workload, error) { return e.unboundClaims(subject), nil })
	for _, claim := range claims {
		more, _ := e.options.Events(ctx, claim) // Any error is the one that the pod's events have met.
		heard.OfClaims, fetched[claim] = append(heard.OfClaims, more...), more
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		heard.Problem = err.Error()
	}
	e.enqueue(func() {
		if reflect.DeepEqual(e.events[subject], heard) {
			return
		}
		if len(e.events) >= maxConsulted {
			clear(e.events)
		}
		e.events[subject] = heard
		e.viewer.edit().Generation++
		e.viewer.staleMissingPods = true
	})
	return fetched, err
}

// unboundClaims lists those of a pod.
func (s *state) unboundClaims(subject model.Workload) []model.Workload {
	pod := model.As[*v1.Pod](s.informers[model.Pods].get(cache.NewObjectName(subject.Namespace, subject.Name)))
	if pod == nil || subject.Kind != "Pod" {
		return nil
	}
	input := diagnose.CycleInput{Pod: pod, Informers: s.factory}
	return model.Map(input.UnboundClaims(), func(name string) model.Workload {
		return model.Workload{Kind: "PersistentVolumeClaim", Namespace: pod.Namespace, Name: name}
	})
}

// Follow consults a subject now and at each new event, until the context ends or no more can come.
func (e *Engine) Follow(ctx context.Context, subject model.Workload) {
	consult := func() { _, _ = e.Consult(ctx, subject) } // Answers note a failure.
	if consult(); e.options.WatchEvents != nil {
		e.options.WatchEvents(ctx, subject, consult)
	}
}
