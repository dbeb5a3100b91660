package replay

import (
	"context"
	"reflect"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// mostConsulted bounds the subjects whose events are kept.
const mostConsulted = 1000

// Consult fetches the events about a workload, or a pod and its unbound claims, for later answers to draw on.
// They are not watched, since a cluster has far more events than pods. It returns them too, by their subjects, and why they could not be fetched.
func (e *Engine) Consult(ctx context.Context, subject model.Workload) (fetched map[model.Workload][]model.Remark, err error) {
	if e.options.Events == nil {
		return nil, nil
	}
	remarks, err := e.options.Events(ctx, subject)
	heard := diagnose.Hearsay{Remarks: remarks}
	fetched = map[model.Workload][]model.Remark{subject: remarks}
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
		if reflect.DeepEqual(e.hearsay[subject], heard) {
			return
		}
		if len(e.hearsay) >= mostConsulted {
			clear(e.hearsay)
		}
		e.hearsay[subject] = heard
		e.viewer.edit().Revision++
		e.viewer.staleShortfalls = true
	})
	return fetched, err
}

// unboundClaims lists those of a pod.
func (s *state) unboundClaims(subject model.Workload) []model.Workload {
	pod := model.As[*v1.Pod](s.shelves[model.Pods].get(cache.NewObjectName(subject.Namespace, subject.Name)))
	if pod == nil || subject.Kind != "Pod" {
		return nil
	}
	scene := diagnose.Scene{Pod: pod, Objects: s.factory}
	return model.Map(scene.UnboundClaims(), func(name string) model.Workload {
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
