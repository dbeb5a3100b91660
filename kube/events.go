package kube

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/model"
)

// Events implements Source.
func (s *Server) Events(ctx context.Context, subject model.Workload) ([]model.Remark, error) {
	if s.origin.Medium == model.Simulated {
		return nil, nil
	}
	body, err := s.fetch(ctx, s.eventsAbout(subject), 0)
	var list v1.EventList
	if err == nil {
		err = runtime.DecodeInto(scheme.Codecs.UniversalDeserializer(), body, &list)
	}
	if apierrors.IsForbidden(err) {
		return nil, errors.New("you may not list events in " + cmp.Or(subject.Namespace, v1.NamespaceDefault))
	}
	return remarksOn(subject, list.Items), withoutURL(err)
}

func (s *Server) eventsAbout(subject model.Workload) *rest.Request {
	about := fields.Set{"involvedObject.kind": subject.Kind, "involvedObject.name": subject.Name}
	return s.clients[model.Pods].Get().Namespace(cmp.Or(subject.Namespace, v1.NamespaceDefault)).Resource("events").Param("fieldSelector", about.AsSelector().String())
}

// WatchEvents calls heard after each burst of events about a subject, until the context ends or that turns out to be forbidden.
func (s *Server) WatchEvents(ctx context.Context, subject model.Workload, heard func()) {
	// The first pause spares the server a watch for each pod that the cursor passes.
	for pause := time.Second / 2; sleep(ctx, pause); pause = min(2*pause, model.PollInterval) {
		stream, err := s.eventsAbout(subject).Param("watch", "true").Watch(ctx)
		if apierrors.IsForbidden(err) {
			return
		} else if err != nil {
			continue
		}
		var lull <-chan time.Time
		for open := true; open; {
			select {
			case _, open = <-stream.ResultChan():
				lull = cmp.Or(lull, time.After(time.Second/4))
			case <-lull:
				lull = nil
				heard()
			}
		}
		stream.Stop()
	}
}

// Events implements Source.
func (s *Saved) Events(_ context.Context, subject model.Workload) ([]model.Remark, error) {
	if s.snapshot != nil && s.snapshot.UnreadEvents[subject.Namespace] != "" {
		return nil, errors.New(s.snapshot.UnreadEvents[subject.Namespace])
	}
	return remarksOn(subject, s.events), nil
}

func remarksOn(subject model.Workload, events []v1.Event) (remarks []model.Remark) {
	subject.Namespace = cmp.Or(subject.Namespace, v1.NamespaceDefault) // Those about nodes are kept there.
	for i := range events {
		event := &events[i]
		if about := event.InvolvedObject; (model.Workload{Kind: about.Kind, Namespace: cmp.Or(about.Namespace, v1.NamespaceDefault), Name: about.Name}) != subject {
			continue
		}
		at := cmp.Or(event.LastTimestamp.Time, event.EventTime.Time, event.CreationTimestamp.Time)
		if event.Series != nil {
			at = event.Series.LastObservedTime.Time
		}
		remarks = append(remarks, model.Remark{Source: cmp.Or(event.Source.Component, event.ReportingController), Reason: event.Reason, Message: event.Message, At: at})
	}
	slices.SortStableFunc(remarks, func(a, b model.Remark) int { return a.At.Compare(b.At) })
	return remarks
}
