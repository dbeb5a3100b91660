package fix

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// WriteCommands gives each of a decision's remedies its command. kubectl is flags for those. Only the advice to act has remedies.
func WriteCommands(objects model.Objects, d *model.Decision, kubectl []string) {
	if d.Advice != model.Act {
		d.Remedies = nil
	}
	d.Remedies = model.Map(d.Remedies, func(remedy model.Remedy) model.Remedy {
		s := &script{kubectl: kubectl, costs: []string{remedy.Cost}, managedBy: remedy.ManagedBy}
		remedy.Summary = prose.Capitalize(remedy.Summary)
		if remedy.Edit == nil {
			s.addCommand(remedy.Kubectl...)
			return s.finish(remedy)
		}
		after := remedy.Target.DeepCopyObject().(model.Object)
		remedy.Edit(after)
		patch := s.patchWords(remedy.Target, after, false)
		s.change(remedy.Target, after, workload.ManagerOf(objects, remedy.Target), patch)
		if remedy.Result != "" {
			remedy.Proven = true
			remedy.Changes = []string{quote(patch)}
		}
		return s.finish(remedy)
	})
}
