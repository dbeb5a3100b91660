package fix

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/rootcause"
	"github.com/whynode-tui/whynode/model/workload"
)

// SetSteps gives a decision whose advice is to act the steps that need no search. kubectl is flags for their commands.
func SetSteps(sandbox rootcause.Sandbox, d *model.Decision, kubectl []string) {
	if d.Advice != model.Act {
		return
	}
	write := func(step rootcause.Step) model.Fix {
		s := &script{kubectl: kubectl, costs: []string{step.Cost}, managedBy: step.ManagedBy}
		fix := model.Fix{Summary: model.Capitalize(step.Summary)}
		if step.Edit == nil {
			s.addCommand(step.Kubectl...)
		} else {
			after := step.Target.DeepCopyObject().(model.Object)
			step.Edit(after)
			patch := s.patchWords(step.Target, after, false)
			s.change(step.Target, after, workload.ManagerOf(sandbox, step.Target), patch)
			if step.Result != "" {
				fix.Proven = true
				fix.Result = step.Result
				fix.Changes = []string{quote(patch)}
			}
		}
		return s.finish(fix)
	}
	steps := rootcause.StepsFor(sandbox, d)
	d.Steps = model.Steps{First: model.Map(steps.First, write), Fallback: model.Map(steps.Fallback, write), Second: model.Map(steps.Second, write), Suffice: steps.Suffice}
}
