package diagnose

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

type gated []v1.PodSchedulingGate

func explainGates(s *Scene) []model.Reason { return []model.Reason{gated(s.Pod.Spec.SchedulingGates)} }

func (gated) Topic() string     { return "scheduling gate" }
func (gated) Brief() string     { return "held by a gate" }
func (gated) Distance() float64 { return 0 }

func (g gated) Detail() string {
	names := model.List(model.Map(g, func(gate v1.PodSchedulingGate) string { return gate.Name }), len(g))
	if len(g) > 1 {
		return "the scheduler will not try the pod until the scheduling gates " + names + " are removed"
	}
	return "the scheduler will not try the pod until the scheduling gate " + names + " is removed"
}
