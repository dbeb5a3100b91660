package memapi

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strconv"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

var (
	protobuf, _ = runtime.SerializerInfoForMediaType(scheme.Codecs.SupportedMediaTypes(), runtime.ContentTypeProtobuf)
	routes      = request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}
)

// Config connects client-go to the server, with no socket between them.
func (s *Server) Config() *rest.Config {
	return &rest.Config{Host: "http://built-in.invalid", Transport: s, QPS: -1}
}

// encode leaves the object as it is, since others may be reading it.
func encode(object runtime.Object) ([]byte, error) {
	kinds, _, _ := scheme.Scheme.ObjectKinds(object)
	if object.GetObjectKind().GroupVersionKind() != kinds[0] {
		object = object.DeepCopyObject()
		object.GetObjectKind().SetGroupVersionKind(kinds[0])
	}
	return runtime.Encode(protobuf.Serializer, object)
}

// RoundTrip serves the requests that informers, the scheduler and the controllers make.
// Field selectors are not heeded: they only ever leave out finished pods, and no pod finishes here.
func (s *Server) RoundTrip(r *http.Request) (*http.Response, error) {
	var body []byte
	err := r.Context().Err()
	if r.Body != nil {
		body, _ = io.ReadAll(r.Body) // It is in memory.
		err = errors.Join(err, r.Body.Close())
	}
	if err != nil {
		return nil, err
	}
	response := &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {runtime.ContentTypeProtobuf}}, Request: r}
	response.Body, err = s.serve(r, body)
	if err == nil {
		return response, nil
	}
	refusal, is := errors.AsType[*apierrors.StatusError](err)
	if !is {
		refusal = apierrors.NewBadRequest(err.Error())
	}
	response.StatusCode = int(refusal.ErrStatus.Code)
	response.Body, err = reply(&refusal.ErrStatus, nil)
	return response, err
}

func reply(object runtime.Object, err error) (io.ReadCloser, error) {
	if err != nil {
		return nil, err
	}
	wire, err := encode(object)
	return io.NopCloser(bytes.NewReader(wire)), err
}

func (s *Server) serve(r *http.Request, body []byte) (io.ReadCloser, error) {
	route, err := routes.NewRequestInfo(r)
	if err != nil {
		return nil, err
	}
	resource := schema.GroupVersionResource{Group: route.APIGroup, Version: route.APIVersion, Resource: route.Resource}
	collection := s.collections[resource]
	var options metav1.ListOptions
	if err := scheme.ParameterCodec.DecodeParameters(r.URL.Query(), v1.SchemeGroupVersion, &options); err != nil {
		return nil, err
	}
	switch {
	case collection == nil: // Events end here, and their recorders give up on them.
		return nil, apierrors.NewNotFound(resource.GroupResource(), route.Name)
	case route.Verb == "watch":
		return s.watch(r.Context(), collection, options)
	case route.Verb == "list":
		return reply(s.listFor(collection, route.Namespace, options))
	default:
		return reply(s.serveObject(collection.rules, route, types.PatchType(r.Header.Get("Content-Type")), body))
	}
}

func (s *Server) listFor(collection *collection, namespace string, options metav1.ListOptions) (runtime.Object, error) {
	selector, err := labels.Parse(options.LabelSelector)
	if err != nil {
		return nil, err
	}
	found, err := scheme.Scheme.New(collection.rules.GroupVersion().WithKind(collection.rules.Kind + "List"))
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var items []runtime.Object
	for _, r := range collection.sorted() {
		if (namespace == "" || r.object.GetNamespace() == namespace) && selector.Matches(labels.Set(r.object.GetLabels())) {
			items = append(items, r.object)
		}
	}
	found.(metav1.ListInterface).SetResourceVersion(strconv.FormatUint(s.version, 10))
	return found, meta.SetList(found, items)
}

func (s *Server) serveObject(t *admit.Type, route *request.RequestInfo, format types.PatchType, body []byte) (runtime.Object, error) {
	name := cache.ObjectName{Name: route.Name}
	part := admit.Part(route.Subresource)
	if t.Namespaced() {
		name.Namespace = route.Namespace
	}
	switch route.Verb {
	case "get":
		return s.Get(t, name)
	case "patch":
		return s.Update(t, name, part, func(stored model.Object) (model.Object, error) { return admit.Patch(stored, format, body) })
	}
	sent, err := runtime.Decode(scheme.Codecs.UniversalDeserializer(), body)
	if err != nil {
		return nil, err
	}
	switch sent := sent.(type) {
	case *metav1.DeleteOptions:
		return s.Delete(t, name, *sent)
	case *v1.Binding:
		return &metav1.Status{Status: metav1.StatusSuccess}, s.bind(name, sent)
	case model.Object:
		sent.SetNamespace(name.Namespace)
		if admit.TypeOf(sent) == t && route.Verb == "create" {
			return s.Create(t, sent)
		} else if admit.TypeOf(sent) == t && route.Verb == "update" {
			return s.Update(t, name, part, func(model.Object) (model.Object, error) { return sent, nil })
		}
	}
	return nil, apierrors.NewMethodNotSupported(t.Resource().GroupResource(), route.Verb)
}
