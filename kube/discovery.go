package kube

import (
	"context"
	"encoding/json"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

// serves asks discovery whether the server has a kind. If discovery gives no clear answer, the kind is worth a try.
func (s *Server) serves(ctx context.Context, kind model.Kind) bool {
	body, err := s.fetch(ctx, s.clients[kind].Get().SetHeader("Accept", runtime.ContentTypeJSON), 0)
	if apierrors.IsNotFound(err) {
		return !s.isUp(ctx)
	}
	var served metav1.APIResourceList
	if err != nil || json.Unmarshal(body, &served) != nil || served.GroupVersion == "" {
		return true
	}
	return slices.ContainsFunc(served.APIResources, func(resource metav1.APIResource) bool { return resource.Name == kind.String() })
}

// isUp tells a 404 from the API server from that of a gateway whose server is away.
func (s *Server) isUp(ctx context.Context) bool {
	err := s.probeList(ctx, model.Nodes, "")
	return err == nil || apierrors.IsForbidden(err)
}

// listWatch reads a kind in one namespace. The empty one means all.
func (s *Server) listWatch(kind model.Kind, namespace string) *cache.ListWatch {
	if !kind.Custom() {
		return cache.NewFilteredListWatchFromClient(s.clients[kind], kind.String(), namespace, func(options *metav1.ListOptions) {
			options.FieldSelector = kind.FieldSelector()
		})
	}
	client := s.dynamic.Resource(kind.Resource()).Namespace(namespace)
	return &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return client.List(ctx, options)
		},
		WatchFuncWithContext: client.Watch,
	}
}
