package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

type gated []v1.PodSchedulingGate

func explainGates(s *CycleInput) []model.Reason {
	return []model.Reason{gated(s.Pod.Spec.SchedulingGates)}
}

func (gated) Topic() string     { return "scheduling gate" }
func (gated) Brief() string     { return "held by a gate" }
func (gated) Distance() float64 { return 0 }

func (g gated) names() []string {
	return model.Map(g, func(gate v1.PodSchedulingGate) string { return gate.Name })
}

func (g gated) Detail() string {
	names := model.List(g.names(), len(g))
	if len(g) > 1 {
		return "the scheduler will not try the pod until the scheduling gates " + names + " are removed"
	}
	return "the scheduler will not try the pod until the scheduling gate " + names + " is removed"
}

func whyGated(d *model.Decision) string {
	fitting, unsure := 0, 0
	for i := range d.Verdicts {
		switch slices.Max(d.Verdicts[i].Filters[1:]) { // The gates are the first filter.
		case model.Unknown:
			unsure++
		case model.Pass, model.Skipped:
			fitting++
		case model.Fail:
		}
	}
	cause := model.Sentence(gated(d.Pod.Spec.SchedulingGates).Detail())
	if unsure > 0 || !d.Cluster.Access.Has(model.Nodes) {
		return cause
	}
	return fmt.Sprintf("%s After that it would fit %s of %s.", cause, model.Number(fitting), model.Count(len(d.Verdicts), "node"))
}

func (g gated) remedy() Candidate {
	return Candidate{
		Summary: "remove the gate " + model.List(g.names(), 3), Cost: "skips whatever the gate was waiting for", Impact: RemovesGate,
		Spec: func(spec *v1.PodSpec) bool {
			had := len(spec.SchedulingGates) > 0
			spec.SchedulingGates = nil
			return had
		},
	}
}
