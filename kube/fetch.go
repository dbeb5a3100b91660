package kube

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// throttledTries is how often a request that an answer depends on is repeated, if the server throttles it.
const throttledTries = 3

// fetch makes one small request, and makes it again a number of times if the server asks for that.
func (s *Server) fetch(ctx context.Context, request *rest.Request, retries int) ([]byte, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, s.timeout, timeoutError(s.timeout))
	defer cancel()
	result := request.MaxRetries(retries).Do(ctx)
	body, err := result.Raw()
	if _, ofLogin := errors.AsType[auth.LoginError](err); ctx.Err() != nil && !ofLogin {
		return nil, context.Cause(ctx)
	}
	return body, result.Error()
}

type timeoutError time.Duration

func (e timeoutError) Error() string { return "no answer within " + time.Duration(e).String() }

// withoutURL drops the request that net/http puts in front of its errors.
func withoutURL(err error) error {
	if failed, is := errors.AsType[*url.Error](err); is {
		return failed.Err
	}
	return err
}

func (s *Server) fetchVersion(ctx context.Context) ([]byte, error) {
	return s.fetch(ctx, s.clients[model.Nodes].Get().AbsPath("/version").SetHeader("Accept", runtime.ContentTypeJSON), 0)
}

// probeList checks that a kind can be listed. The empty namespace means all.
func (s *Server) probeList(ctx context.Context, kind model.Kind, namespace string) error {
	_, err := s.listOne(ctx, kind, namespace)
	return err
}

// listOne lists at most one object of a built-in kind.
func (s *Server) listOne(ctx context.Context, kind model.Kind, namespace string) (runtime.Object, error) {
	body, err := s.fetch(ctx, s.clients[kind].Get().Namespace(namespace).Resource(kind.Resource().Resource).Param("limit", "1"), throttledTries)
	if err != nil {
		return nil, err
	}
	// A proxy's login page, for one, comes with a 200.
	list, _ := runtime.Decode(scheme.Codecs.UniversalDeserializer(), body)
	if list == nil || !meta.IsListType(list) {
		return nil, apierrors.NewBadRequest("the answer is not a Kubernetes list")
	}
	return list, nil
}

// Fetch gets an object whole. It lists by name, which needs no right that watching does not.
func (s *Server) Fetch(ctx context.Context, subject model.ObjectRef) (model.Object, error) {
	kind, _ := model.KindNamed(subject.Kind)
	request := s.clients[kind].Get().Namespace(subject.Namespace).Resource(kind.Resource().Resource)
	body, err := s.fetch(ctx, request.Param("fieldSelector", fields.OneTermEqualSelector(metav1.ObjectNameField, subject.Name).String()), 0)
	if err != nil {
		return nil, withoutURL(err)
	}
	list, err := runtime.Decode(scheme.Codecs.UniversalDeserializer(), body)
	if err != nil {
		return nil, err
	}
	items, err := meta.ExtractList(list)
	if len(items) == 0 {
		return nil, err
	}
	items[0].GetObjectKind().SetGroupVersionKind(kind.Type())
	return items[0].(model.Object), nil
}

// maxNames keeps a completion quick on a large cluster.
const maxNames = "2000"

// Names lists some objects of a kind, for a shell to complete. The empty namespace means all.
func (s *Server) Names(ctx context.Context, kind model.Kind, namespace string) []string {
	request := s.clients[kind].Get().NamespaceIfScoped(namespace, kind.Namespaced()).Resource(kind.Resource().Resource).Param("limit", maxNames)
	body, err := s.fetch(ctx, request.SetHeader("Accept", "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"), 0)
	var list metav1.PartialObjectMetadataList
	if err != nil || json.Unmarshal(body, &list) != nil {
		return nil
	}
	return model.Map(list.Items, func(item metav1.PartialObjectMetadata) string { return item.Name })
}

// Owner implements Source.
func (s *Server) Owner(ctx context.Context, namespace string, owner metav1.OwnerReference) model.Object {
	group, _ := schema.ParseGroupVersion(owner.APIVersion)
	if !strings.Contains(group.Group, ".") || len(validation.IsDNS1123Subdomain(group.Group+"."+group.Version)) > 0 {
		return nil
	}
	var served metav1.APIResourceList
	body, _ := s.fetch(ctx, s.discoveryRequest("/apis", owner.APIVersion), 0)
	_ = json.Unmarshal(body, &served) // After any error the list stays empty.
	resource := model.First(served.APIResources, func(r metav1.APIResource) bool { return r.Kind == owner.Kind && !strings.Contains(r.Name, "/") })
	if resource.Name == "" {
		return nil
	}
	body, err := s.fetch(ctx, s.discoveryRequest("/apis", owner.APIVersion).NamespaceIfScoped(namespace, resource.Namespaced).Resource(resource.Name).Name(owner.Name), 0)
	object := &unstructured.Unstructured{}
	if err != nil || object.UnmarshalJSON(body) != nil {
		return nil
	}
	trim.Owner(object)
	return object
}
