package kube

import (
	"context"

	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/whynode-tui/whynode/kube/decode"
	"github.com/whynode-tui/whynode/model"
)

// listWhole gets all objects in one response, so that a slow link costs one round trip, and not one for each page.
// client-go would hold all of the response before it decoded any. This trims each object as it arrives.
func (l *listWatch) listWhole(ctx context.Context) (*metainternalversion.List, error) {
	options := &metav1.ListOptions{FieldSelector: l.kind.FieldSelector()}
	if l.isFirst {
		// This asks for the server's cache, as the scheduler does when it starts. Otherwise a server with an old etcd reads every object from there.
		// A later list must not go back behind what has been seen, so it asks for the latest.
		options.ResourceVersion = "0"
	}
	body, err := l.server.clients[l.kind].Get().Namespace(l.namespace).Resource(l.kind.Resource().Resource).VersionedParams(options, scheme.ParameterCodec).Stream(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	list := &metainternalversion.List{}
	list.ListMeta, err = decode.List(body, l.kind, func(object model.Object) {
		list.Items = append(list.Items, l.transform(object))
	})
	return list, err
}
