package checks

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	nodeutil "k8s.io/kubernetes/pkg/controller/util/node"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// oddity is something out of the ordinary on one node, which keeps the pod off it.
type oddity struct {
	node *model.Node
	// key is the same on the nodes that are odd in the same way.
	key  string
	undo func(*v1.Node)
	// undone is a format that follows "With", and is given the node's name: "%s uncordoned".
	undone string
	// change is how it came about. Its time is zero if that is not known.
	change model.Trigger
	// isUnknownToChecks means that a check can have found only its effects, such as an agent that a new taint has evicted.
	isUnknownToChecks bool
	// tell words it. subject names the node, and those like it.
	tell func(subject string) *model.Finding
}

// odditiesOn is nil if the node also turns the pod away for an ordinary reason, which no undoing would lift.
func (p *Pass) odditiesOn(v *model.Verdict) (found []oddity) {
	lost := p.lostOn(v)
	for _, failure := range v.Failures {
		var odd *oddity
		switch reason := rules.ReasonOf(failure).(type) {
		case rules.Cordon:
			odd = p.recentCordon(v.Node)
		case rules.UntoleratedTaint:
			odd = p.recentTaint(v.Node, *reason.Taint)
		case rules.SelectorMismatch, rules.AffinityMismatch:
			odd = lost
		default: // Whether it stays once the rest is undone is for the simulator to show.
			continue
		}
		if odd == nil {
			return nil
		}
		found = append(found, *odd)
	}
	if lost != nil {
		found = append(found, *lost)
	}
	return model.Map(model.GroupBy(found, func(o oddity) string { return o.key }), func(same []oddity) oddity { return same[0] })
}

func (p *Pass) recentTaint(node *model.Node, taint v1.Taint) *oddity {
	switch {
	case taint.Key == v1.TaintNodeUnschedulable:
		return p.recentCordon(node)
	case components.IsConditionTaint(taint.Key):
		return p.recentOutage(node)
	default:
		return p.addedTaint(node, taint)
	}
}

// pendingSince is when the scheduler first turned the pod down, or zero.
func (p *Pass) pendingSince() time.Time {
	return model.ConditionOf(p.Pod, v1.PodScheduled).LastTransitionTime.Time
}

// clockSlack allows for controllers that note a change some time after it has had its effect.
const clockSlack = 2 * time.Minute

// cameTooLate is true of a change that found the pod Pending already. A node that has joined since may have been added for it.
func (p *Pass) cameTooLate(node *model.Node, at time.Time) bool {
	since := p.pendingSince()
	return !since.IsZero() && at.After(since.Add(clockSlack)) && node.CreationTimestamp.Time.Before(since)
}

// recentOutage is a node that is down, under pressure, still starting or being removed.
func (p *Pass) recentOutage(node *model.Node) *oddity {
	m := p.mark(node)
	since := p.markedSince(m)
	if !p.within(model.Lately, since) || p.cameTooLate(node, since) && node.Readiness() == model.NotReady && slices.ContainsFunc(node.Pods, isNoDaemon) {
		return nil
	}
	change := model.Trigger{Time: since, What: "tainted", Detail: "it got the taint " + m.taint.ToString()}
	undone := "%s back in service"
	if node.Readiness() == model.NotReady {
		change.What, change.Detail = "node-down", "it stopped being ready"
	} else if components.IsStartupTaint(m.taint.Key) {
		undone = "that taint off %s"
	}
	return &oddity{
		node: node, key: m.taint.Key, undone: undone, change: change,
		undo: func(node *v1.Node) {
			node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t v1.Taint) bool {
				return components.IsConditionTaint(t.Key) && t.Key != v1.TaintNodeUnschedulable
			})
			node.Status.Conditions = []v1.NodeCondition{{Type: v1.NodeReady, Status: v1.ConditionTrue}}
		},
		tell: func(subject string) *model.Finding {
			m.subject = subject
			return cmp.Or(p.whyOutOfService(m), p.takenOutOfService(m, "has the taint "+m.taint.ToString(), "got that taint", model.Writer{At: since}))
		},
	}
}

func isNoDaemon(pod *v1.Pod) bool { return !isDaemon(pod) }

// markedSince is when a node got into the state that its taint marks, or zero.
func (p *Pass) markedSince(m markedNode) time.Time {
	conditionType := pressures[m.taint.Key].condition
	if m.Readiness() == model.NotReady {
		conditionType = v1.NodeReady
	}
	switch _, condition := nodeutil.GetNodeCondition(&m.Status, conditionType); {
	case condition != nil:
		return condition.LastTransitionTime.Time
	case m.taint.TimeAdded == nil && components.IsStartupTaint(m.taint.Key):
		return m.CreationTimestamp.Time
	default:
		return ptr.Deref(m.taint.TimeAdded, metav1.Time{}).Time
	}
}

func (p *Pass) recentCordon(node *model.Node) *oddity {
	writer := model.CordonOf(node.Node)
	if !p.within(model.Lately, writer.At) {
		return nil
	}
	return &oddity{
		node: node, key: v1.TaintNodeUnschedulable, undone: "%s uncordoned",
		change: model.Trigger{Time: writer.At, What: "cordoned", By: writer.Manager, Detail: "it was cordoned"},
		undo: func(node *v1.Node) {
			node.Spec.Unschedulable = false
			node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t v1.Taint) bool { return t.Key == v1.TaintNodeUnschedulable })
		},
		tell: func(subject string) *model.Finding {
			m := p.mark(node)
			m.subject = subject
			m.taint = v1.Taint{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule}
			return cmp.Or(p.cordonedByTool(m), p.takenOutOfService(m, "is cordoned", "was cordoned", writer))
		},
	}
}

// takenOutOfService is for a cordon or a taint that has no owner to turn to. It keeps the rule's code, and leaves the remedy to the search.
func (p *Pass) takenOutOfService(m markedNode, state, change string, writer model.Writer) *model.Finding {
	f := m.begin("", "", p.age(writer.At))
	f.Label = "node out of service"
	if m.taint.Key == v1.TaintNodeUnschedulable {
		f.Label = "cordoned"
	}
	f.Headline = finding.FirstFitting(m.host+" "+state+prose.Lasting(p.age(writer.At)), m.host+" is out of service")
	f.Because = m.subject + " " + state + by(writer) + prose.Lasting(p.age(writer.At))
	if m.isAll { // The rule's cause has said what state it is in.
		f.Continues, f.Because = true, ""
		if when := p.ago(writer.At); when != "" {
			f.Because = m.subject + " " + change + by(writer) + when
		}
	}
	f.Outlook = model.ActSince("it stays Pending until a node is back in service.")
	return f
}

// by is " by kubectl-taint", or empty.
func by(writer model.Writer) string {
	if writer.Manager == "" {
		return ""
	}
	return " by " + writer.Manager
}

// addedTaint is a taint that keeps a node for a purpose, and that the node has not always had.
func (p *Pass) addedTaint(node *model.Node, taint v1.Taint) *oddity {
	writer := taintWriter(node, taint)
	// The scheduler would not have put such a pod there, had the taint been there first.
	witness := model.First(node.Pods, func(pod *v1.Pod) bool {
		return isNoDaemon(pod) && wasFiltered(pod) && !workload.Tolerates(pod, taint)
	})
	if !p.within(model.Lately, writer.At) || rules.IsControlPlane(node) && writer.At.IsZero() || witness == nil && !p.isNewerThanWorkload(node, taint, writer) {
		return nil
	}
	written := taint.ToString()
	return &oddity{
		node: node, key: written, undone: "that taint off %s", isUnknownToChecks: true,
		change: model.Trigger{Time: writer.At, What: "tainted", By: writer.Manager, Detail: "it got the taint " + written},
		undo: func(node *v1.Node) {
			node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(t v1.Taint) bool { return t.MatchTaint(&taint) })
		},
		tell: func(subject string) *model.Finding {
			host := p.host(node)
			f := &model.Finding{
				Label: "node newly tainted", Continues: true, Root: finding.PathOf(node.Node),
				Headline: finding.FirstFitting(host+" was tainted "+written+p.ago(writer.At), host+" has a new taint"),
				Because:  fmt.Sprintf("%s was tainted %s%s%s", subject, written, by(writer), p.ago(writer.At)),
				Evidence: []model.Evidence{finding.Seen(node.Node, "it has the taint %s", written)},
			}
			if slices.Contains(p.Blocked.Nodes, node) { // The rule's cause has just named it.
				f.Because = fmt.Sprintf("%s was given that taint%s%s", subject, by(writer), p.ago(writer.At))
			}
			if writer.At.IsZero() {
				f.Because = fmt.Sprintf("%s has got the taint %s since %s was placed there", subject, written, finding.Name(witness))
			}
			if witness != nil {
				f.Evidence = slices.Insert(f.Evidence, 0, finding.Seen(witness, "it does not tolerate that taint, so it was on %s first", host))
			}
			if writer.At.IsZero() || writer.At.After(p.workloadsBirth()) { // A workload that came later may just lack its toleration.
				f.Remedies = []model.Remedy{
					finding.Describe("find out why "+host+" was tainted, and whether this pod is meant to keep off it", node.Node),
					finding.Run("if the taint has served its purpose, take it off "+host, "lets every pod onto that node again", "taint", "node", node.Name, written+"-"),
				}
			}
			return f
		},
	}
}

// wasFiltered is true of a pod that the default scheduler has placed, and so has passed its filters.
func wasFiltered(pod *v1.Pod) bool {
	return pod.Spec.SchedulerName == v1.DefaultSchedulerName && !model.IsStatic(pod) && !model.BypassedScheduler(pod)
}

// taintWriter leaves out the programs that rewrite the whole list whenever a node's condition changes.
func taintWriter(node *model.Node, taint v1.Taint) model.Writer {
	writer := model.LastWriter(node.Node, model.TaintsField)
	if writer.Manager == "kube-controller-manager" || writer.Manager == "kubelet" {
		writer = model.Writer{}
	}
	if taint.TimeAdded != nil {
		if writer.At.Sub(taint.TimeAdded.Time).Abs() > clockSlack { // That write was about another taint.
			writer.Manager = ""
		}
		writer.At = taint.TimeAdded.Time
	}
	return writer
}

// workloadsBirth is when the pod's workload was created.
func (p *Pass) workloadsBirth() time.Time {
	if !p.owner.IsRead() {
		return p.Pod.CreationTimestamp.Time
	}
	return p.owner.Object.GetCreationTimestamp().Time
}

// isChangeTo reports whether a write to a node came after the workload, and was no part of setting a new node up.
func (p *Pass) isChangeTo(node *model.Node, at time.Time) bool {
	const setUp = time.Hour
	joined, born := node.CreationTimestamp.Time, p.workloadsBirth()
	return !born.IsZero() && !at.Before(born) && at.After(joined) && (!joined.After(born) || at.Sub(joined) > setUp)
}

// isNewerThanWorkload looks for the contradiction too: a node's taints are written as one list, so the last write may have been about another.
func (p *Pass) isNewerThanWorkload(node *model.Node, taint v1.Taint, writer model.Writer) bool {
	cameForIt := func(pod *v1.Pod) bool {
		isItsOwn := func(t v1.Toleration) bool { return t.Key == taint.Key }
		return isNoDaemon(pod) && !pod.CreationTimestamp.After(writer.At) && slices.ContainsFunc(pod.Spec.Tolerations, isItsOwn)
	}
	hadItBefore := func(peer *model.Node) bool {
		i := slices.IndexFunc(peer.Spec.Taints, func(t v1.Taint) bool { return t.MatchTaint(&taint) && t.Value == taint.Value })
		return i >= 0 && !p.isChangeTo(peer, taintWriter(peer, peer.Spec.Taints[i]).At)
	}
	if !p.isChangeTo(node, writer.At) {
		return false
	}
	return taint.TimeAdded != nil || !rules.IsControlPlane(node) && !slices.ContainsFunc(node.Pods, cameForIt) && !slices.ContainsFunc(p.peersOf(node), hadItBefore)
}
