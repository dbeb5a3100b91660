package kube

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
)

// maxNames keeps a completion quick on a large cluster.
const maxNames = "2000"

// Names lists some objects of a kind, for a shell to complete. The empty namespace means all.
func (s *Server) Names(ctx context.Context, kind model.Kind, namespace string) []string {
	request := s.clients[kind].Get().NamespaceIfScoped(namespace, kind.Namespaced()).Resource(kind.String()).Param("limit", maxNames)
	body, err := s.fetch(ctx, request.SetHeader("Accept", "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"), 0)
	var list metav1.PartialObjectMetadataList
	if err != nil || json.Unmarshal(body, &list) != nil {
		return nil
	}
	return model.Map(list.Items, func(item metav1.PartialObjectMetadata) string { return item.Name })
}
