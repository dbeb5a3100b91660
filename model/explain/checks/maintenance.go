package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// The codes for a node that a component has taken out of service.
var (
	removalUnfinished = finding.Declare(finding.RootCauses, "node-removal-unfinished", "a node that it could use was marked for removal over 30 minutes ago")
	underMaintenance  = finding.Declare(finding.RootCauses, "cordoned-for-maintenance", "kured, OpenShift's machine config daemon or the GPU operator has cordoned a node that it could use")
)

// nodeRemoval is more than an autoscaler takes to drain a node and delete it.
const nodeRemoval = 30 * time.Minute

// unfinishedRemoval is nil for a removal that may still be under way.
func (p *Pass) unfinishedRemoval(m markedNode) *model.Finding {
	var age time.Duration
	switch seconds, err := strconv.ParseInt(m.taint.Value, 10, 64); {
	case m.taint.Key == components.ToBeDeleted && err == nil:
		age = p.age(time.Unix(seconds, 0))
	case m.DeletionTimestamp != nil:
		age = p.age(m.DeletionTimestamp.Time)
	case m.taint.TimeAdded != nil:
		age = p.age(m.taint.TimeAdded.Time)
	}
	if age < nodeRemoval {
		return nil
	}
	_, component := components.TaintOf(m.taint.Key)
	owner := p.healthOf(component, m.Node)
	f := m.begin(removalUnfinished, "removal unfinished", age)
	f.Headline = fmt.Sprintf("%s was marked for removal %s ago, and is still there", m.host, prose.Span(age))
	f.Because = fmt.Sprintf("%s was marked for removal by %s %s ago (%s), which never finished", m.subject, owner.role, prose.Span(age), m.taint.Key)
	if owner.isBroken() {
		f.Because += ": " + owner.clause()
		owner.leadTo(f)
	}
	if owner.state > absent {
		f.Evidence = append(f.Evidence, owner.evidence()...)
		f.Remedies = []model.Remedy{owner.remedy()}
	}
	// cluster-autoscaler would have given up a drain that a budget holds.
	p.addBudget(f, m, !owner.isBroken() && component != components.ClusterAutoscaler)
	switch {
	case component == components.ClusterAutoscaler && m.DeletionTimestamp == nil && m.Readiness() != model.NotReady:
		f.Remedies = append(f.Remedies, finding.Run("once you know that its machine is not being deleted, take the taint off "+m.host,
			"lets every pod onto that node, which the autoscaler may pick again", "taint", "node", m.Name, components.ToBeDeleted+"-"))
	case f.Remedies == nil:
		f.Remedies = []model.Remedy{finding.Describe("find out what holds up the removal of "+m.host, m.Node.Node)}
	}
	return f
}

// cordonedByTool is nil for a cordon that a person may have set.
func (p *Pass) cordonedByTool(m markedNode) *model.Finding {
	component := components.ThatCordoned(m.Node.Node)
	if component == nil {
		return nil
	}
	since := model.CordonOf(m.Node.Node).At
	owner, age := p.healthOf(component, m.Node), p.age(since)
	f := m.begin(underMaintenance, "under maintenance", age)
	f.Headline = fmt.Sprintf("%s is cordoned by %s", m.host, owner.role)
	f.Because = fmt.Sprintf("%s is cordoned by %s%s, until its maintenance is done", m.subject, owner.role, prose.Lasting(age))
	if owner.state == absent { // Its mark on the node shows that it is installed.
		owner.state = unseen
	}
	f.Evidence = append(f.Evidence, owner.evidence()...)
	f.Remedies = []model.Remedy{owner.remedy()}
	isBroken := owner.isBroken() && m.Readiness() != model.NotReady // Its pod is down too while the node reboots.
	if isBroken {
		f.Because += ", but " + owner.clause()
		owner.leadTo(f)
	} else {
		f.Outlook = model.Outlook{Words: "Act if that has gone on for longer than a reboot takes."}
	}
	if budget, _ := p.budgetHolding(m.Node); budget == nil && !isBroken && p.isYoung(nodeStartup, since) {
		f.Advice, f.Outlook = model.Wait, model.NeedsNoFix("it uncordons the node when it is done; act if that takes over "+prose.Span(nodeStartup)+".")
	}
	p.addBudget(f, m, !isBroken)
	return f
}

// rebooting is nil unless a node that is down is within a tool's maintenance.
func (p *Pass) rebooting(m markedNode) *model.Finding {
	if f := p.cordonedByTool(m); m.Spec.Unschedulable && f != nil && f.Advice == model.Wait {
		return f
	}
	return nil
}

// addBudget tells of a disruption budget that keeps the node from being drained. leads means that nothing else is known to be in the way.
func (p *Pass) addBudget(f *model.Finding, m markedNode, leads bool) {
	budget, isOwn := p.budgetHolding(m.Node)
	if budget == nil {
		return
	}
	f.Because += ". The disruption budget " + finding.Name(budget) + " blocks its drain"
	f.Outlook = model.Outlook{}
	f.Evidence = append(f.Evidence, finding.Seen(budget, "it allows no disruption, and counts a pod on %s", m.host))
	order := "find out why " + finding.KindAndName(budget) + " allows no disruption"
	if isOwn {
		f.Headline = finding.FirstFitting("The drain of "+m.host+" and this pod wait for each other", "A drain and this pod wait for each other")
		f.Because += " until this very pod runs"
		order = "provide another node for this pod, or relax " + finding.KindAndName(budget)
	}
	if leads {
		f.Remedies = []model.Remedy{finding.Describe(order+", so that the drain can finish", budget)}
	}
}

// budgetHolding finds a disruption budget that keeps a node from being drained, or returns nil.
// isOwn means that it counts the Pending pod too, and so waits for that.
func (p *Pass) budgetHolding(node *model.Node) (holding *policyv1.PodDisruptionBudget, isOwn bool) {
	for _, budget := range model.ListOf[*policyv1.PodDisruptionBudget](p, "") {
		if budget.Status.DisruptionsAllowed > 0 || budget.Status.ExpectedPods == 0 {
			continue
		}
		covers := workload.ParseBudget(budget).Covers
		counts := func(pod *v1.Pod) bool { return !isDaemon(pod) && covers(pod) }
		if !slices.ContainsFunc(node.Pods, counts) {
			continue
		}
		if counts(p.Pod) {
			return budget, true
		}
		holding = cmp.Or(holding, budget)
	}
	return holding, false
}
