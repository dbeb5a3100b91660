package kube

import (
	"cmp"
	"context"
	"errors"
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
func (s *Server) Events(ctx context.Context, subject model.ObjectRef) ([]model.Event, error) {
	if s.origin.Source == model.BuiltIn {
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
	return model.EventsAbout(subject, list.Items), withoutURL(err)
}

func (s *Server) eventsAbout(subject model.ObjectRef) *rest.Request {
	about := fields.Set{"involvedObject.kind": subject.Kind, "involvedObject.name": subject.Name}
	return s.clients[model.Pods].Get().Namespace(cmp.Or(subject.Namespace, v1.NamespaceDefault)).Resource("events").Param("fieldSelector", about.AsSelector().String())
}

// WatchEvents calls changed after each burst of events about a subject, until the context ends or that turns out to be forbidden.
func (s *Server) WatchEvents(ctx context.Context, subject model.ObjectRef, changed func()) {
	// The first pause spares the server a watch for each pod that the cursor passes.
	for pause := time.Second / 2; sleep(ctx, pause); pause = min(2*pause, model.PollInterval) {
		stream, err := s.eventsAbout(subject).Param("watch", "true").Watch(ctx)
		if apierrors.IsForbidden(err) {
			return
		} else if err != nil {
			continue
		}
		var quiet <-chan time.Time
		for open := true; open; {
			select {
			case _, open = <-stream.ResultChan():
				quiet = cmp.Or(quiet, time.After(time.Second/4))
			case <-quiet:
				quiet = nil
				changed()
			}
		}
		stream.Stop()
	}
}
