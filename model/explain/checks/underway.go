package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// The codes of what is under way for a Pending pod, or has got stuck.
var (
	beingDeleted       = finding.Declare(finding.UnderWay, "being-deleted", "the pod is being deleted")
	WaitsForPreemption = finding.Declare(finding.UnderWay, "waits-for-preemption", "the scheduler makes room for it")
	preemptionDisputed = finding.Declare(finding.UnderWay, "preemption-not-happening", "the replay finds victims, and the cluster's scheduler did not")
	WaitsForPodsToGo   = finding.Declare(finding.UnderWay, "waits-for-terminating-pod", "it fits once a terminating pod is gone")
	podStuck           = finding.Declare(finding.UnderWay, "pod-stuck-terminating", "the pod in its way cannot finish terminating")
	waitsForScaleUp    = finding.Declare(finding.UnderWay, "waits-for-scale-up", "an autoscaler is adding a node")
	waitsForNewNode    = finding.Declare(finding.UnderWay, "waits-for-new-node", "it fits a node that has just joined")
	waitsForRollout    = finding.Declare(finding.UnderWay, "waits-for-rollout", "old pods go once another new pod is ready")
	waitsForOwnJob     = finding.Declare(finding.UnderWay, "waits-for-own-job", "it gets the room of another pod of its Job, whose pods are seen to finish")
	rolloutDeadlock    = finding.Declare(finding.UnderWay, "rollout-deadlock", "it waits for old pods, which the rollout keeps until it is ready")
	waitsForClaim      = finding.Declare(finding.UnderWay, "waits-for-claim", "its claim is being provisioned")
	provisioningFails  = finding.Declare(finding.UnderWay, "provisioning-fails", "the provisioner of its claim reports an error")
	waitsForRetry      = finding.Declare(finding.FitsOrUnknown, "waits-for-retry", "it fits now, and the scheduler has yet to try again")
	schedulerError     = finding.Declare(finding.FitsOrUnknown, "scheduler-error", "it fits, and the scheduler reports an error")
	schedulerSilent    = finding.Declare(finding.FitsOrUnknown, "scheduler-silent", "it fits, and the scheduler has said nothing for over a minute")
)

// How long the advice to wait holds.
const (
	// nodeBoot is how long a node may take from joining to being ready.
	nodeBoot = 5 * time.Minute
	// provisioning is how long a new claim may take to get its volume.
	provisioning = 2 * time.Minute
	// nodeStartup is how long a node may take from being asked for to being ready. cluster-autoscaler gives up then too.
	nodeStartup = 15 * time.Minute
	// podStartup is how long a pod that has a node may take to start. A large image takes several minutes.
	podStartup = 15 * time.Minute
	// retryInterval is the longest that the scheduler leaves a pod that it has turned down.
	retryInterval = 5 * time.Minute
	// maxUnanswered is how long a working scheduler may take to get to a pod. It is also many times a lease's duration.
	maxUnanswered = time.Minute
)

// FindWhatIsUnderWay says whether to wait or to act: how a placed pod is doing, and what is happening for a Pending one.
func (p *Pass) FindWhatIsUnderWay() {
	var found *model.Finding
	switch {
	case p.Outcome == model.Bound:
		if trouble := p.troubleOnNode(); trouble != nil {
			p.WhyBestWins = ""
			p.replaceRule(*trouble)
		}
	case p.cycle.Gang != nil, p.Outcome != model.Schedulable && p.Outcome != model.Unschedulable:
	case p.Pod.DeletionTimestamp != nil:
		found = &model.Finding{Code: beingDeleted, Label: "being deleted", Headline: "It is being deleted", Outlook: model.Outlook{Words: "It is being deleted, so none of that matters."}}
	case p.Outcome == model.Schedulable:
		found = cmp.Or(p.provisioningFailure(), p.notYetBound())
	default:
		found = cmp.Or(p.preemption(), p.podsLeaving(), p.scaleUp(), p.podsInTheWay(), p.provisioningFailure(), p.nodeStarting(), p.claimsComing())
	}
	if found != nil {
		found.Depth, found.Because = model.UnderWay, p.Because
		if found.Code == schedulerError || found.Code == schedulerSilent { // The scores are beside the point.
			found.Because = "It passes every filter on " + prose.Count(p.Feasible, "node") + "."
		}
		found.Remedies = append(found.Remedies, p.Remedies...)
		p.Finding = *found
	}
}

func wait(code model.Code, label, headline, reason, limit string) *model.Finding {
	return &model.Finding{Code: code, Advice: model.Wait, Label: label, Headline: headline, Outlook: model.NeedsNoFix(reason + "; act if " + limit + ".")}
}

func act(code model.Code, label, headline string, outlook model.Outlook, remedies ...model.Remedy) *model.Finding {
	return &model.Finding{Code: code, Advice: model.Act, Label: label, Headline: headline, Outlook: outlook, Remedies: remedies}
}

var checkScheduler = finding.AsFallback(finding.Look("check that the scheduler is running, and read its log", "get", "pods,leases", "-n", metav1.NamespaceSystem))

func (p *Pass) notYetBound() *model.Finding {
	switch scheduled := model.ConditionOf(p.Pod, v1.PodScheduled); {
	case scheduled.Reason == v1.PodReasonSchedulerError:
		return act(schedulerError, "scheduler error", "It fits, but the scheduler failed on it", model.ActSince("the scheduler failed on it, and keeps retrying ("+prose.Quoted(scheduled.Message)+")."), checkScheduler...)
	case scheduled.Reason == v1.PodReasonUnschedulable:
		return &model.Finding{
			Code: waitsForRetry, Advice: model.Wait, Label: "fits now", Headline: "It fits now, and the scheduler has not retried it yet",
			Outlook: model.WaitSince("the scheduler has not retried it yet, and if it is still Pending in 5 minutes, the replay is missing something."),
		}
	case scheduled.Status == "" && p.isBeingProvisioned():
		return claimOnItsWay()
	case scheduled.Status == "" && p.Pod.Status.NominatedNodeName == "" && p.ageOf(p.Pod) >= p.allowing(maxUnanswered):
		if !p.Cluster.Access.Covers(model.Leases, metav1.NamespaceSystem) {
			p.Notes = append(p.Notes, prose.Sentence("the scheduler's lease would show whether it runs, but "+p.Cluster.Access.Problem(model.Leases)))
		}
		return act(schedulerSilent, "scheduler is silent", "It fits, but the scheduler has said nothing for over a minute",
			model.ActSince(p.Pod.Spec.SchedulerName+" has said nothing of it for over a minute, so check that it is running, and that no volume or device holds up the binding."), checkScheduler...)
	default:
		return nil
	}
}

func (p *Pass) preemption() *model.Finding {
	plan := p.Preemption
	foundNoVictims := strings.Contains(model.ConditionOf(p.Pod, v1.PodScheduled).Message, "preemption: 0/")
	switch {
	case !plan.Helps():
		return nil
	case !plan.Underway && foundNoVictims && p.ageOf(p.Pod) >= retryInterval:
		return act(preemptionDisputed, "no preemption so far", "Preemption should make room, but has not",
			model.Outlook{Words: "Act if this lasts 5 minutes: by the replay " + p.whoMakesWay() + ", but the cluster's scheduler found no victims when it last tried."}, checkScheduler...)
	case !plan.Underway && p.cycle.Blockers.Awaited != nil:
		return nil
	case slices.ContainsFunc(plan.Victims, p.isOverdue):
		return p.stuckInTheWay(model.Filter(plan.Victims, p.isOverdue))
	default:
		return wait(WaitsForPreemption, "waits for preemption", "It gets "+p.Cluster.ShortName(plan.Node)+" once lower-priority pods have gone", p.whoMakesWay(),
			"it is still Pending "+prose.Span(retryInterval)+" after their grace period")
	}
}

func (p *Pass) whoMakesWay() string {
	plan := p.Preemption
	victims, host := prose.List(model.PodNames(plan.Victims), 4), p.Cluster.ShortName(plan.Node)
	if plan.Underway {
		return fmt.Sprintf("the scheduler has preempted %s on %s, and the pod waits for that room", victims, host)
	}
	clause := fmt.Sprintf("the scheduler will preempt %s on %s", victims, host)
	if plan.OtherNodesPossible {
		clause += " (or like pods on another node)"
	}
	if len(plan.Budgets) > 0 {
		clause += ", which breaks the disruption budget " + prose.List(plan.Budgets, 3)
	}
	return clause
}

func (p *Pass) podsLeaving() *model.Finding {
	pods := p.cycle.Blockers.Awaited
	if pods == nil {
		return nil
	}
	return wait(WaitsForPodsToGo, "waits for a pod to go", "It fits once a terminating pod is gone",
		fmt.Sprintf("it fits once the terminating %s %s gone", prose.List(model.PodNames(pods), 3), prose.Plural(len(pods), "is", "are")),
		"that takes "+prose.Span(replay.Overdue)+" more than the grace period")
}

// scaleUp goes by the autoscaler's last event. Karpenter also nominates pods for nodes that are there already, and names no NodeClaim then.
func (p *Pass) scaleUp() *model.Finding {
	said := p.Autoscaler
	if said == nil || said.Reason != "TriggeredScaleUp" && autoscale.NominatedClaim(*said) == "" {
		return nil
	}
	if !p.within(nodeStartup, said.At) || autoscale.IsTiedToANode(p, p.Pod) || p.scaleUpHasEnded() {
		return nil
	}
	adding := said.Source + " is adding a node for it"
	return wait(waitsForScaleUp, "waits for a new node", adding, adding, "none is ready "+prose.Span(nodeStartup)+" after it said so")
}

func (p *Pass) podsInTheWay() *model.Finding {
	switch blockers := p.cycle.Blockers; {
	case blockers.Stuck != nil:
		return p.stuckInTheWay(blockers.Stuck)
	case blockers.Predecessors != nil && p.unreadyReplicas() != nil:
		return p.waitsForItsTurn()
	case blockers.Predecessors != nil:
		return act(rolloutDeadlock, "rollout deadlock", "It waits for its old pods to go, and they wait for it",
			model.ActSince("it waits for pods of its own old revision to go, while the rollout keeps those until a new pod is ready."+p.cordonOverOldPod()),
			finding.AsFallback(finding.Look("let an old pod go first, if you can do without it meanwhile; otherwise add a node", "get", p.owner.Ref(), "-n", p.Pod.Namespace, "-o", "jsonpath={.spec.strategy}"))...)
	case blockers.JobSiblings != nil:
		return wait(waitsForOwnJob, "waits for its turn", "It gets a node when another pod of its Job ends", "it gets the room of its Job's pod "+blockers.JobSiblings[0].Name+" when that ends",
			"the Job has to finish sooner")
	default:
		return nil
	}
}

// cordonOverOldPod is a sentence on a node whose old pod would leave no room by going, with a space before it. It is empty if there is none.
func (p *Pass) cordonOverOldPod() string {
	isOld := func(pod *v1.Pod) bool {
		return p.owner.Owns(pod) && model.RevisionOf(pod) != model.RevisionOf(p.Pod) && pod.DeletionTimestamp == nil
	}
	node := model.First(p.Cluster.Nodes, func(node *model.Node) bool { return node.Spec.Unschedulable && slices.ContainsFunc(node.Pods, isOld) })
	if node == nil {
		return ""
	}
	return " One of them is on " + p.host(node) + ", which is cordoned, so no new pod can take its place there."
}

func (p *Pass) stuckInTheWay(pods []*v1.Pod) *model.Finding {
	first := pods[0]
	remedy := finding.Describe("find out why "+finding.Name(first)+" does not finish terminating", first)
	if p.isDown(first.Spec.NodeName) {
		remedy = p.isMachineOff(first.Spec.NodeName)
	}
	f := act(podStuck, "a pod is stuck", "A pod that is stuck terminating is in its way",
		model.ActSince(fmt.Sprintf("it fits once %s is gone, but that is stuck terminating, %s.", prose.List(model.PodNames(pods), 3), p.whyStuck(first))), remedy)
	f.Root = finding.PathOf(first)
	f.Evidence = []model.Evidence{finding.Proven(first, "without %s, the pod fits", prose.Plural(len(pods), "it", "it and "+prose.Count(len(pods)-1, "other")))}
	if node := p.Cluster.Node(first.Spec.NodeName); node != nil && p.isDown(node.Name) {
		f.Root = finding.PathOf(node.Node)
		f.Evidence = append(f.Evidence, finding.Seen(node.Node, "it is not ready, and only its kubelet can end that pod"))
	}
	return f
}

// isOverdue reports whether a pod is still terminating long after its grace period.
func (p *Pass) isOverdue(pod *v1.Pod) bool {
	return pod.DeletionTimestamp != nil && !p.within(replay.Overdue, pod.DeletionTimestamp.Time)
}

func (p *Pass) whyStuck(pod *v1.Pod) string {
	switch {
	case p.isDown(pod.Spec.NodeName):
		return "since its node " + p.Cluster.ShortName(pod.Spec.NodeName) + " is down"
	case len(pod.Finalizers) > 0:
		return "held by the finalizer " + prose.List(pod.Finalizers, 2)
	default:
		return "long past its grace period"
	}
}

func (p *Pass) isMachineOff(node string) model.Remedy {
	return finding.Look("find out whether the machine of "+p.Cluster.ShortName(node)+" is off, or bring it back", "describe", "node", node)
}

// unreadyReplicas are the placed pods of the same revision that are not ready.
func (p *Pass) unreadyReplicas() []*v1.Pod {
	return model.Filter(p.Cluster.PodsOf(model.WorkloadOf(p.Pod)), func(pod *v1.Pod) bool {
		stage := model.StageOf(pod)
		return model.RevisionOf(pod) == model.RevisionOf(p.Pod) && (stage == model.Starting || stage == model.Unready)
	})
}

// waitsForItsTurn offers no faster rollout, which would take ready pods down for a revision that has never been ready.
func (p *Pass) waitsForItsTurn() *model.Finding {
	unready := p.unreadyReplicas()
	isOnItsWay := func(pod *v1.Pod) bool {
		return model.ContainerTrouble(pod) == "" && p.within(podStartup, pod.CreationTimestamp.Time)
	}
	if starting := model.First(unready, isOnItsWay); starting != nil {
		return wait(waitsForRollout, "waits for its turn", "It waits for its turn in the rollout", "its old revision makes room once the new pod "+starting.Name+" is ready",
			"that takes over "+prose.Span(podStartup)+" from its creation")
	}
	f := act(waitsForRollout, "waits for its turn", "It waits for another new pod, which does not get ready",
		model.ActSince("its old revision makes no room while the new pod "+unready[0].Name+" is not ready."), finding.Describe("find out why "+unready[0].Name+" is not ready", unready[0]))
	f.Next, f.NeedsNoSearch = model.RefOf(unready[0]), true
	return f
}

func (p *Pass) nodeStarting() *model.Finding {
	node := p.startingNode()
	if node == nil {
		return nil
	}
	return wait(waitsForNewNode, "waits for a new node", "It fits a new node once that is ready", p.host(node)+" has only just joined, and fits once it is ready",
		"that takes over "+prose.Span(nodeBoot)+" from its joining")
}

// startingNode finds a new node that the pod would fit, but for its startup taints. It may be nil.
func (p *Pass) startingNode() *model.Node {
	isStartupTaint := func(reason rules.Reason) bool {
		taint, isTaint := reason.(rules.UntoleratedTaint)
		return isTaint && components.IsStartupTaint(taint.Taint.Key)
	}
	return model.First(model.NodesOf(p.onlyFailing(isStartupTaint)), func(node *model.Node) bool { return p.hasJustJoined(node, nodeBoot) })
}

// hasJustJoined allows for files whose nodes are all of one age. That age may be their latest timestamp, so that every node would look new.
func (p *Pass) hasJustJoined(node *model.Node, span time.Duration) bool {
	isOld := func(node *model.Node) bool { return p.ageOf(node) >= nodeStartup }
	return p.isYoung(span, node.CreationTimestamp.Time) && (!p.timeIsGuessed() || slices.ContainsFunc(p.Cluster.Nodes, isOld))
}
