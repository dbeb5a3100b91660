package workload

import (
	"fmt"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// Autoscaler is a workload's HorizontalPodAutoscaler.
type Autoscaler struct {
	Name     string
	Target   model.Workload
	Min, Max int
}

// Autoscalers lists those of a namespace. The error is about one that cannot be read.
func Autoscalers(objects model.Objects, namespace string) (all []Autoscaler, err error) {
	for _, object := range objects.List(model.PodAutoscalers, namespace) {
		// These are the fields that autoscaling/v1 and v2 share.
		read, decodeErr := model.Decode[struct {
			Spec struct {
				Target      autoscalingv2.CrossVersionObjectReference `json:"scaleTargetRef"`
				MinReplicas *int                                      `json:"minReplicas"`
				MaxReplicas int                                       `json:"maxReplicas"`
			} `json:"spec"`
		}](object)
		if decodeErr != nil {
			err = fmt.Errorf("the HorizontalPodAutoscaler %s cannot be read: %w", object.GetName(), decodeErr)
			continue
		}
		target := model.Workload{Kind: read.Spec.Target.Kind, Namespace: namespace, Name: read.Spec.Target.Name}
		all = append(all, Autoscaler{object.GetName(), target, ptr.Deref(read.Spec.MinReplicas, 1), read.Spec.MaxReplicas})
	}
	return all, err
}
