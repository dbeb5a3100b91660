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

// heldByGate is the code for a pod that the scheduler does not try.
var heldByGate = finding.Declare(finding.NoNodeFits, "scheduling-gate", "a scheduling gate holds it back")

// schedulingGates keep the scheduler from trying the pod.
type schedulingGates []v1.PodSchedulingGate

func explainGates(in *CycleInput) []Reason {
	return []Reason{schedulingGates(in.Pod.Spec.SchedulingGates)}
}

func (schedulingGates) Topic() string     { return "scheduling gate" }
func (schedulingGates) Brief() string     { return "held by a gate" }
func (schedulingGates) Distance() float64 { return 0 }

func (g schedulingGates) names() []string {
	return model.Map(g, func(gate v1.PodSchedulingGate) string { return gate.Name })
}

func (g schedulingGates) Detail() string {
	names := prose.List(g.names(), len(g))
	if len(g) > 1 {
		return "the scheduler will not try the pod until the scheduling gates " + names + " are removed"
	}
	return "the scheduler will not try the pod until the scheduling gate " + names + " is removed"
}

func (schedulingGates) Key() model.ReasonKey         { return model.ReasonKey{Rule: "gate"} }
func (schedulingGates) tier() tier                   { return notSelected }
func (g schedulingGates) explain(*blockage) obstacle { return noNodeCanTake(heldByGate, g) }

func (g schedulingGates) Need() string {
	return "the scheduling " + prose.Plural(len(g), "gate ", "gates ") + prose.List(g.names(), len(g)) + " removed"
}

func (in *pass) gated() model.Finding {
	pod, gates := in.Pod, schedulingGates(in.Pod.Spec.SchedulingGates)
	f := model.Finding{
		Code: heldByGate, Advice: model.Act, Label: gates.Topic(),
		Headline: "It waits behind the " + prose.Plural(len(gates), "gate ", "gates ") + prose.List(gates.names(), len(gates)),
		Because:  "It needs " + gates.Need() + " before the scheduler will try it.",
		Outlook:  "Whatever set the gate should remove it; if that is not running, waiting will not help.",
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
func removeGates(gates schedulingGates) []model.Remedy {
	if slices.ContainsFunc(gates.names(), func(name string) bool { return components.OwnerOfGate(name) != nil }) {
		return nil
	}
	return []model.Remedy{{
		Summary: "remove the gate " + prose.List(gates.names(), 3), Cost: "skips whatever the gate was waiting for", Impact: RemovesGate, NeverFirst: true,
		EditSpec: func(spec *v1.PodSpec) bool {
			had := len(spec.SchedulingGates) > 0
			spec.SchedulingGates = nil
			return had
		},
	}}
}
