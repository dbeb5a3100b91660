// Package rootcause follows the evidence beyond the filter that failed, to why the cluster is in that state.
//
// A root cause is data, as every cause is, and ui/report has its words. Each kind has a file, with the
// function that finds it and the steps that mend it. A finder returns nil unless the objects bear it out.
package rootcause

import (
	"context"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	nodeutil "k8s.io/kubernetes/pkg/controller/util/node"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// Sandbox is the cluster that a decision was replayed on.
type Sandbox interface {
	model.Objects
	Context() context.Context
	Now() time.Time
	Events(model.ObjectRef) model.Events
	ReplicaSetsOf(deployment model.Workload) []*appsv1.ReplicaSet
	Explain(*v1.Pod) (*model.Decision, error)
}

// search is the search for one decision's root cause.
type search struct {
	Sandbox
	*model.Decision
	// blocked is set for a pod that fits nowhere.
	blocked diagnose.Blocked
	owner   *workload.Owner
	cache   *Cache
}

func newSearch(sandbox Sandbox, d *model.Decision) *search {
	blocked, _ := d.Cause.(diagnose.Blocked)
	return &search{Sandbox: sandbox, Decision: d, blocked: blocked, owner: workload.OwnerOf(sandbox, d.Pod)}
}

type finder func(*search) model.Cause

// finders are those that apply to the decision. The first that finds something wins.
func (s *search) finders() []finder {
	switch stage := model.StageOf(s.Pod); {
	case s.Cluster.Generation.Simulated() || !s.Cluster.Access.Has(model.Nodes):
		return nil
	case stage == model.Terminating:
		return []finder{(*search).ownNodeDown}
	case stage == model.Ended:
		return []finder{(*search).endedByNode}
	case s.Outcome == model.Bound && s.Cluster.Node(s.Pod.Spec.NodeName) == nil:
		return nil
	case stage == model.Starting:
		return []finder{(*search).ownNodeDown, (*search).wrongPlatform, (*search).attachedElsewhere, (*search).driverNotOnOwnNode,
			(*search).claimNeverProvisioned, (*search).attachFailure, (*search).sandboxFailure}
	case s.Outcome == model.Bound:
		return []finder{(*search).ownNodeDown, (*search).wrongPlatform}
	case s.Outcome == model.Gated:
		return []finder{(*search).gateOwnerDown, (*search).inKueue}
	case s.Outcome == model.Schedulable:
		return []finder{(*search).schedulerDown, (*search).sourceNotReady, (*search).sharingUnsupported, (*search).provisionerSilent}
	case s.Outcome == model.Undecided:
		return []finder{(*search).invalidRule, (*search).otherSchedulerDown, (*search).inVolcano}
	case model.CodeOf(s.InProgress) == diagnose.WaitsForScaleUp:
		return []finder{(*search).schedulerDown, (*search).claimNominated, (*search).groupScalingUp}
	case s.Advice == model.Wait:
		return []finder{(*search).newNodeWillNotStart, (*search).schedulerDown}
	case model.CodeOf(s.InProgress) == diagnose.ProvisioningFails:
		return []finder{(*search).volumeNodeGone, (*search).sourceNotReady, (*search).sharingUnsupported}
	case s.InProgress != nil || s.blocked.Cause == nil:
		return nil
	default:
		return []finder{
			(*search).fargate, (*search).invalidRule, (*search).ownClaimDeleted,
			(*search).sourceNotReady, (*search).provisionerSilent, (*search).claimsApart, (*search).driverNotOnNodes, (*search).volumeNodeGone, (*search).capacityUnpublished, (*search).volumeClaimedElsewhere,
			(*search).claimNominated, (*search).groupScalingUp, (*search).claimComing, (*search).poolBlocked, (*search).groupBlocked,
			(*search).addedRule, (*search).namedNodeGone, (*search).resourceUnpublished, (*search).componentTaint,
			(*search).awaitedPodPending, (*search).addedRequest, (*search).heldRoom, (*search).crowdedDaemon, (*search).heldPort, (*search).olderRevision, (*search).narrowedByAdmission,
			(*search).autoscalerDown, (*search).poolAboutToAdd, (*search).noPoolFits, (*search).groupAtZero,
		}
	}
}

// Find gives a decision its root cause, if the objects show one, and the advice that follows from it.
func Find(sandbox Sandbox, d *model.Decision, cache *Cache) {
	s := newSearch(sandbox, d)
	s.cache = cache
	if model.CodeOf(d.InProgress) == diagnose.WaitsForScaleUp && (autoscale.IsTiedToANode(sandbox, d.Pod) || s.scaleUpHasEnded()) {
		d.Advice, d.InProgress = model.Act, nil
	}
	for _, find := range s.finders() {
		d.Root = find(s)
		if d.Root == nil {
			continue
		}
		d.Advice, d.InProgress = model.Act, nil
		if root, has := d.Root.(interface{ Waits() bool }); has && root.Waits() {
			d.Advice = model.Wait
		}
		return
	}
}

// IsReplaced reports whether a pod was evicted or shut down, and another runs in its place. It is then not stuck, though its node needs a look.
func IsReplaced(d *model.Decision) bool {
	ended, _ := d.Root.(Ended)
	return ended.Replacement != nil && ended.Code != KubeletRejected
}

// age is 0 if either time is not known.
func (s *search) age(since time.Time) time.Duration {
	if since.IsZero() || s.Now().IsZero() {
		return 0
	}
	return max(0, s.Now().Sub(since))
}

// events are the pod's own, oldest first.
func (s *search) events() []model.Event { return s.Events(model.RefOf(s.Pod)).OfPod(s.Pod) }

// onlyFailing lists the nodes that the pod would fit, but for some reasons.
func (s *search) onlyFailing(matches func(model.Reason) bool) []*model.Verdict {
	return model.Filter(model.Pointers(s.Verdicts), func(v *model.Verdict) bool {
		return v.Status == model.Fail && !slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return !matches(f.Reason) })
	})
}

// conditionOf is nil if the node has no such condition.
func conditionOf(node *model.Node, conditionType v1.NodeConditionType) *v1.NodeCondition {
	_, condition := nodeutil.GetNodeCondition(&node.Status, conditionType)
	return condition
}
