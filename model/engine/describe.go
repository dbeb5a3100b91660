package engine

import (
	"cmp"
	"context"
	"fmt"

	"go.yaml.in/yaml/v2"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/whynode-tui/whynode/model"
)

// Describe fetches an object and its events.
func (e *Engine) Describe(ctx context.Context, subject model.ObjectRef) (*model.Description, error) {
	d := &model.Description{}
	var object model.Object
	var err error
	if e.options.Fetch != nil {
		object, err = e.options.Fetch(ctx, subject)
	}
	if err != nil {
		d.Problem = "it could not be fetched: " + err.Error()
	}
	d.Trimmed = object == nil
	if d.Trimmed {
		object, err = read(ctx, e, func() model.Object { return e.objects[subject.Key()] })
	}
	if object == nil {
		return nil, cmp.Or(err, fmt.Errorf("the cluster has no %s", subject.Ref()))
	}
	if e.options.Events != nil {
		d.Events, err = e.options.Events(ctx, subject)
		if err != nil {
			d.Problem = cmp.Or(d.Problem, err.Error())
		}
	}
	object = object.DeepCopyObject().(model.Object)
	object.SetManagedFields(nil)
	object.GetObjectKind().SetGroupVersionKind(subject.Key().Kind.Type())
	// Not by way of JSON, which leaves in controls that the YAML parser then refuses.
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	written, err := yaml.Marshal(fields)
	d.YAML = string(written)
	return d, err
}
