package simulate

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// followAutoscalers does what a HorizontalPodAutoscaler does even without metrics: it raises a workload that a change has named to its minimum.
func (sim *simulation) followAutoscalers() {
	namespaces := sets.New[string]()
	for w, ctrl := range sim.controllers {
		if ctrl.named {
			namespaces.Insert(w.Namespace)
		}
	}
	for _, namespace := range sets.List(namespaces) {
		scalers, err := workload.Autoscalers(sim, namespace)
		if err != nil {
			sim.doubt("%s", prose.Sentence(err.Error()))
		}
		for _, scaler := range scalers {
			if ctrl := sim.controllers[scaler.Target]; ctrl != nil && ctrl.named && ctrl.Object != nil {
				sim.follow(ctrl, scaler)
			}
		}
	}
}

func (sim *simulation) follow(ctrl *controller, scaler workload.Autoscaler) {
	switch replicas := ctrl.replicas(); {
	case replicas == 0: // That turns the autoscaler off.
	case replicas < scaler.Min && scaler.Min > change.MostReplicas:
		sim.fail(tooManyReplicas(ctrl.Workload, scaler.Min))
	case replicas < scaler.Min:
		scaled := ctrl.Object.DeepCopyObject().(model.Object)
		workload.SetReplicas(scaled, scaler.Min)
		sim.replace(scaled)
		sim.note("The HorizontalPodAutoscaler %s raises %s to its minimum of %s.", scaler.Name, ctrl.Ref(), prose.Count(scaler.Min, "replica"))
	case replicas > scaler.Max:
		sim.note("The HorizontalPodAutoscaler %s will then take %s down to its maximum of %s.", scaler.Name, ctrl.Ref(), prose.Count(scaler.Max, "replica"))
	}
}

// applyAutoscaler stores one, and counts its workload as named by the change.
func (sim *simulation) applyAutoscaler(object model.Object) {
	sim.fail(sim.Put(object))
	scalers, _ := workload.Autoscalers(sim, object.GetNamespace()) // followAutoscalers tells of one that cannot be read.
	for _, scaler := range scalers {
		if ctrl := sim.controllerOf(scaler.Target); scaler.Name == object.GetName() && ctrl.Object != nil && ctrl.replicas() < scaler.Min {
			ctrl.named = true
		}
	}
}

func tooManyReplicas(w model.Workload, replicas int) error {
	return fmt.Errorf("%s has %s replicas, and whynode's limit is %s", w.Ref(), prose.Number(replicas), prose.Number(change.MostReplicas))
}
