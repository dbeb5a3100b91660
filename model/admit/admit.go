// Package admit turns an object into the one that the API server would store.
//
// Defaults, validation, matchLabelKeys, LimitRanges, quotas and default tolerations
// are the server's own code. Webhooks are not run.
package admit

import (
	"cmp"
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/kubernetes/pkg/api/legacyscheme"
	"k8s.io/kubernetes/pkg/apis/core"
	"k8s.io/kubernetes/pkg/capabilities"

	"github.com/whynode-tui/whynode/model"
)

func init() {
	// Nearly every cluster allows privileged containers, and validation would refuse them by default.
	capabilities.Setup(true, 0)
}

// Part is the part of an object that an update may change.
type Part string

// The parts, named as the subresources are.
const (
	Spec   Part = ""
	Status Part = "status"
)

// Create returns a new object as it would be stored.
func (t *Type) Create(object model.Object, policies Policies) (model.Object, error) {
	created, err := t.toInternal(object)
	if err != nil {
		return nil, err
	}
	rest.WipeObjectMetaSystemFields(created)
	rest.FillObjectMetaSystemFields(created)
	if t.main == nil {
		return t.outward(created)
	}
	if created.GetName() == "" && created.GetGenerateName() != "" {
		created.SetName(t.main.GenerateName(created.GetGenerateName()))
	}
	ctx := t.request(object, Spec)
	if pod, is := created.(*core.Pod); is {
		if err := policies.admit(ctx, pod); err != nil {
			return nil, err
		}
	}
	if err := rest.BeforeCreate(t.main, ctx, created); err != nil {
		return nil, err
	}
	return t.outward(created)
}

// Update returns what would be stored if one part of a stored object were replaced.
func (t *Type) Update(part Part, object, stored model.Object) (model.Object, error) {
	after, err := t.toInternal(object)
	if err != nil {
		return nil, err
	}
	if t.main == nil {
		return t.outward(after)
	}
	before, err := t.toInternal(stored)
	if err != nil {
		return nil, err
	}
	var strategy rest.RESTUpdateStrategy = t.main
	if part == Status && t.status != nil {
		strategy = t.status
	}
	if err := rest.BeforeUpdate(strategy, t.request(stored, part), after, before); err != nil {
		return nil, err
	}
	return t.outward(after)
}

// Delete returns the object as it would be while it terminates, or nil if it would go at once.
func (t *Type) Delete(stored model.Object, options metav1.DeleteOptions) (model.Object, error) {
	object, err := t.toInternal(stored)
	if err != nil || t.main == nil {
		return nil, err
	}
	graceful, pending, err := rest.BeforeDelete(t.main, t.request(stored, Spec), object, &options)
	if err != nil || !pending && (!graceful || *options.GracePeriodSeconds == 0) {
		return nil, err
	}
	return t.outward(object)
}

func (t *Type) request(object model.Object, part Part) context.Context {
	return request.WithRequestInfo(request.WithNamespace(context.Background(), object.GetNamespace()), &request.RequestInfo{
		IsResourceRequest: true, APIGroup: t.Group, APIVersion: t.Version, Resource: t.Resource().Resource, Subresource: string(part),
	})
}

// Default fills in an object's defaults.
func Default(object model.Object) { legacyscheme.Scheme.Default(object) }

// toInternal gives a copy with its defaults, in the server's own type.
func (t *Type) toInternal(object model.Object) (model.Object, error) {
	copied := object.DeepCopyObject()
	if t == NodePool {
		return copied.(model.Object), nil
	}
	legacyscheme.Scheme.Default(copied)
	return convert(copied, runtime.InternalGroupVersioner)
}

func (t *Type) outward(object model.Object) (model.Object, error) {
	if t == NodePool {
		return object, nil
	}
	converted, err := convert(object, t.GroupVersion())
	if err == nil { // The server applies them again whenever it reads an object.
		legacyscheme.Scheme.Default(converted)
	}
	return converted, err
}

func convert(object runtime.Object, target runtime.GroupVersioner) (model.Object, error) {
	converted, err := legacyscheme.Scheme.UnsafeConvertToVersion(object, target)
	if err != nil {
		return nil, err
	}
	return converted.(model.Object), nil
}

// CheckUpdate validates the update of a stored object that has come from anywhere, and may lack what the server insists on in a request.
func (t *Type) CheckUpdate(object, stored model.Object) error {
	object = object.DeepCopyObject().(model.Object)
	stored = stored.DeepCopyObject().(model.Object)
	for _, o := range []model.Object{object, stored} {
		o.SetResourceVersion(cmp.Or(stored.GetResourceVersion(), "1"))
		o.SetUID(stored.GetUID())
	}
	_, err := t.Update(Spec, object, stored)
	return err
}
