package kube

import (
	"cmp"
	"context"
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/whynode-tui/whynode/model"
)

// Events implements Source.
func (s *Server) Events(ctx context.Context, subject model.Workload) ([]model.Remark, error) {
	if s.origin.Medium == model.Simulated {
		return nil, nil
	}
	about := fields.Set{"involvedObject.kind": subject.Kind, "involvedObject.name": subject.Name}
	body, err := s.fetch(ctx, s.clients[model.Pods].Get().Namespace(subject.Namespace).Resource("events").Param("fieldSelector", about.AsSelector().String()))
	var list v1.EventList
	if err == nil {
		err = runtime.DecodeInto(scheme.Codecs.UniversalDeserializer(), body, &list)
	}
	if apierrors.IsForbidden(err) {
		return nil, errors.New("you may not list events in " + subject.Namespace)
	}
	return remarksOn(subject, list.Items), withoutURL(err)
}

// Events implements Source.
func (s *Saved) Events(_ context.Context, subject model.Workload) ([]model.Remark, error) {
	if s.snapshot != nil && s.snapshot.UnreadEvents[subject.Namespace] != "" {
		return nil, errors.New(s.snapshot.UnreadEvents[subject.Namespace])
	}
	return remarksOn(subject, s.events), nil
}

func remarksOn(subject model.Workload, events []v1.Event) (remarks []model.Remark) {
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
