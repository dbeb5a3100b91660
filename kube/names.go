package kube

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
)

// mostNames keeps a completion quick on a large cluster.
const mostNames = "2000"

// Names lists some objects of a kind, for a shell to complete. The empty namespace means all.
func (s *Server) Names(ctx context.Context, kind model.Kind, namespace string) []string {
	request := s.clients[kind].Get().NamespaceIfScoped(namespace, kind.Namespaced()).Resource(kind.String()).Param("limit", mostNames)
	body, err := s.fetch(ctx, request.SetHeader("Accept", "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"), 0)
	var list metav1.PartialObjectMetadataList
	if err != nil || json.Unmarshal(body, &list) != nil {
		return nil
	}
	return model.Map(list.Items, func(item metav1.PartialObjectMetadata) string { return item.Name })
}

// Names is as for a Server. The namespaces are those of the pods too, since files often hold none.
func (s *Saved) Names(kind model.Kind, namespace string) []string {
	names := sets.New[string]()
	for name := range s.objects[kind] {
		if namespace == "" || !kind.Namespaced() || name.Namespace == namespace {
			names.Insert(name.Name)
		}
	}
	for name := range s.objects[model.Pods] {
		if kind == model.Namespaces {
			names.Insert(name.Namespace)
		}
	}
	return sets.List(names)
}
