package replay

import (
	"cmp"
	"context"
	"fmt"

	"go.yaml.in/yaml/v2"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/whynode-tui/whynode/model"
)

// Describe fetches an object and its events.
func (e *Engine) Describe(ctx context.Context, subject model.Workload) (*model.Description, error) {
	kind, _ := model.KindNamed(subject.Kind)
	d := &model.Description{}
	var object model.Object
	var err error
	if e.options.Fetch != nil {
		object, err = e.options.Fetch(ctx, subject)
	}
	if err != nil {
		d.Problem = "it could not be fetched: " + err.Error()
	}
	if d.Trimmed = object == nil; d.Trimmed {
		object, err = ask(ctx, e, func() (model.Object, error) { return e.Get(kind, subject.Namespace, subject.Name), nil })
	}
	if object == nil {
		return nil, cmp.Or(err, fmt.Errorf("the cluster has no %s", subject.Ref()))
	}
	if e.options.Events != nil {
		if d.Events, err = e.options.Events(ctx, subject); err != nil {
			d.Problem = cmp.Or(d.Problem, err.Error())
		}
	}
	object = object.DeepCopyObject().(model.Object)
	object.SetManagedFields(nil)
	object.GetObjectKind().SetGroupVersionKind(kind.Type())
	// Not by way of JSON, which leaves in controls that the YAML parser then refuses.
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	written, err := yaml.Marshal(fields)
	d.YAML = string(written)
	return d, err
}
