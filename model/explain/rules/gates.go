package rules

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// HeldByGate is the code for a pod that the scheduler does not try.
var HeldByGate = finding.Declare(finding.NoNodeFits, "scheduling-gate", "a scheduling gate holds it back")

func gatesOf(pod *v1.Pod) []string {
	return model.Map(pod.Spec.SchedulingGates, func(gate v1.PodSchedulingGate) string { return gate.Name })
}

// nameGates follows "the": "gates a and b".
func nameGates(gates []string) string {
	return prose.Plural(len(gates), "gate ", "gates ") + prose.List(gates, len(gates))
}

func explainGates(in *CycleInput) []Reason {
	gates := gatesOf(in.Pod)
	named := "the scheduling " + nameGates(gates)
	return []Reason{&traits{
		code: HeldByGate, id: model.ReasonKey{Rule: "gate"}, level: notSelected, topic: "scheduling gate", brief: "held by a gate", need: named + " removed",
		detail: "the scheduler will not try the pod until " + named + prose.Plural(len(gates), " is", " are") + " removed",
	}}
}

func (in *pass) gated() model.Finding {
	pod, gates := in.Pod, explainGates(in.CycleInput)[0]
	f := model.Finding{
		Code: HeldByGate, Advice: model.Act, Label: gates.Topic(),
		Headline: "It waits behind the " + nameGates(gatesOf(pod)),
		Because:  "It needs " + gates.Need() + " before the scheduler will try it.",
		Outlook:  model.Outlook{Words: "Whatever set the gate should remove it; if that is not running, waiting will not help."},
		Remedies: finding.AsFallback(finding.Look("find the controller that set the gate, and see what it waits for", "get", "pod", pod.Name, "-n", pod.Namespace, "-o", "yaml", "--show-managed-fields")),
	}
	// The gates are the first filter.
	without := model.Map(in.d.Verdicts, func(v model.Verdict) model.Status { return slices.Max(v.Filters[1:]) })
	if in.Access.Has(model.Nodes) && !slices.Contains(without, model.Unknown) {
		fitting := len(model.Filter(without, func(status model.Status) bool { return status != model.Fail }))
		f.Because += fmt.Sprintf(" After that it would fit %s of %s.", prose.Number(fitting), prose.Count(len(without), "node"))
	}
	return f
}

// removeGates leaves a queue's gate alone. To remove it would take quota that the pod was not given.
func removeGates(gates []string) []model.Remedy {
	if slices.ContainsFunc(gates, func(name string) bool { return components.OwnerOfGate(name) != nil }) {
		return nil
	}
	return []model.Remedy{{
		Summary: "remove the gate " + prose.List(gates, 3), Cost: "skips whatever the gate was waiting for", Impact: RemovesGate, NeverFirst: true,
		EditSpec: func(spec *v1.PodSpec) bool {
			had := len(spec.SchedulingGates) > 0
			spec.SchedulingGates = nil
			return had
		},
	}}
}
