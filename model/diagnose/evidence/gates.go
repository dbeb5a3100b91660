package evidence

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Gates are those that keep the scheduler from trying the pod.
type Gates []v1.PodSchedulingGate

func explainGates(in *CycleInput) []model.Reason {
	return []model.Reason{Gates(in.Pod.Spec.SchedulingGates)}
}

func (Gates) Topic() string     { return "scheduling gate" }
func (Gates) Brief() string     { return "held by a gate" }
func (Gates) Distance() float64 { return 0 }

// Names lists the gates.
func (g Gates) Names() []string {
	return model.Map(g, func(gate v1.PodSchedulingGate) string { return gate.Name })
}

func (g Gates) Detail() string {
	names := model.List(g.Names(), len(g))
	if len(g) > 1 {
		return "the scheduler will not try the pod until the scheduling gates " + names + " are removed"
	}
	return "the scheduler will not try the pod until the scheduling gate " + names + " is removed"
}
