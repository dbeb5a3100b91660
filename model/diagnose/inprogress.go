package diagnose

import (
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of what is under way for a Pending pod, or keeps it from happening.
const (
	BeingDeleted       model.Code = "being-deleted"
	WaitsForPreemption model.Code = "waits-for-preemption"
	PreemptionDisputed model.Code = "preemption-not-happening"
	WaitsForPodsToGo   model.Code = "waits-for-terminating-pod"
	PodStuck           model.Code = "pod-stuck-terminating"
	WaitsForScaleUp    model.Code = "waits-for-scale-up"
	WaitsForNewNode    model.Code = "waits-for-new-node"
	WaitsForRollout    model.Code = "waits-for-rollout"
	WaitsForOwnJob     model.Code = "waits-for-own-job"
	RolloutDeadlock    model.Code = "rollout-deadlock"
	WaitsForClaim      model.Code = "waits-for-claim"
	ProvisioningFails  model.Code = "provisioning-fails"
	WaitsForRetry      model.Code = "waits-for-retry"
	SchedulerError     model.Code = "scheduler-error"
	SchedulerSilent    model.Code = "scheduler-silent"
)

// How long the advice to wait holds.
const (
	// NodeBoot is how long a node may take from joining to being ready.
	NodeBoot = 5 * time.Minute
	// Provisioning is how long a new claim may take to get its volume.
	Provisioning = 2 * time.Minute
	// Overdue is how long a pod may go on terminating after its grace period.
	Overdue = 2 * time.Minute
	// NodeStartup is how long a node may take from being asked for to being ready. cluster-autoscaler gives up then too.
	NodeStartup = 15 * time.Minute
	// RetryInterval is the longest that the scheduler leaves a pod that it has turned down.
	RetryInterval = 5 * time.Minute
	// schedulerLag is how long a working scheduler may take to get to a pod that it has not tried.
	schedulerLag = time.Minute
)

// Awaited is the pods, or the node, that a pod waits for.
type Awaited struct {
	model.Code
	Pods []*v1.Pod
	// Node is the one that has just joined. For PodStuck it is the stuck pod's, if that is down.
	Node string
}

// Reported is a cause that one of the cluster's components has reported.
type Reported struct {
	model.Code
	model.Event
}

// within is true if the time is not known.
func (c ExtraInput) within(span time.Duration, since time.Time) bool {
	return c.Now.IsZero() || since.IsZero() || c.Now.Sub(since) < span
}

// inProgress says whether to wait or to act for a pod that fits nowhere. The cause is nil if nothing is under way.
func (in *causeSearch) inProgress(set *nodeSet) (model.Advice, model.Cause) {
	preemption := in.d.Preemption
	scaler := model.LastEvent(in.events(), isFromAutoscaler)
	starting := model.Filter(slices.Concat(set.nodes, set.outOfService), in.isStarting)
	switch {
	case in.Pod.DeletionTimestamp != nil:
		return "", BeingDeleted
	case preemption.Helps() && !preemption.Underway && in.schedulerFoundNoVictims() && !in.within(RetryInterval, in.Pod.CreationTimestamp.Time):
		return model.Act, PreemptionDisputed
	case preemption.Helps() && (preemption.Underway || in.Awaited == nil):
		return model.Wait, WaitsForPreemption
	case in.Awaited != nil:
		return model.Wait, Awaited{Code: WaitsForPodsToGo, Pods: in.Awaited}
	case scaler != nil && (scaler.Reason == "TriggeredScaleUp" || scaler.Reason == "Nominated") && in.within(NodeStartup, scaler.At):
		return model.Wait, Reported{WaitsForScaleUp, *scaler}
	case in.Stuck != nil && in.isDown(in.Stuck[0].Spec.NodeName):
		return model.Act, Awaited{PodStuck, in.Stuck, in.Stuck[0].Spec.NodeName}
	case in.Stuck != nil:
		return model.Act, Awaited{Code: PodStuck, Pods: in.Stuck}
	case in.Predecessors != nil && in.startingReplicas() != nil:
		return model.Wait, Awaited{Code: WaitsForRollout, Pods: in.startingReplicas()}
	case in.Predecessors != nil:
		return model.Act, RolloutDeadlock
	case in.JobSiblings != nil:
		return model.Wait, Awaited{Code: WaitsForOwnJob, Pods: in.JobSiblings}
	case in.provisioningFailure() != nil:
		return model.Act, in.provisioningFailure()
	case len(starting) > 0:
		return model.Wait, Awaited{Code: WaitsForNewNode, Node: starting[0].Node.Name}
	case len(set.blocking) > 0 && isPodWide(set.blocking[0]) && in.claimsAreComing():
		return model.Wait, WaitsForClaim
	default:
		return model.Act, nil
	}
}

// whyNotYetBound says why a pod that fits has no node yet.
func (in *causeSearch) whyNotYetBound() (model.Advice, model.Cause) {
	lag := schedulerLag
	if in.isSaved() { // Files can have been saved some minutes apart.
		lag = NodeStartup
	}
	switch scheduled := model.ConditionOf(in.Pod, v1.PodScheduled); {
	case in.Pod.DeletionTimestamp != nil:
		return "", BeingDeleted
	case in.provisioningFailure() != nil:
		return model.Act, in.provisioningFailure()
	case scheduled.Reason == v1.PodReasonSchedulerError:
		return model.Act, Reported{SchedulerError, model.Event{Message: scheduled.Message}}
	case scheduled.Reason == v1.PodReasonUnschedulable:
		return model.Wait, WaitsForRetry
	case scheduled.Status == "" && in.isBeingProvisioned():
		return model.Wait, WaitsForClaim
	case scheduled.Status == "" && in.Pod.Status.NominatedNodeName == "" && !in.within(lag, in.Pod.CreationTimestamp.Time):
		return model.Act, SchedulerSilent
	default:
		return model.Wait, nil
	}
}

// isBeingProvisioned reports whether the scheduler has chosen a node for a young pod, and waits for a volume there.
func (in *causeSearch) isBeingProvisioned() bool {
	return in.within(Provisioning, in.Pod.CreationTimestamp.Time) && slices.ContainsFunc(in.ClaimsOf(in.Pod), func(c evidence.Claim) bool {
		return c.WaitsForNode() && c.Object.Annotations[volumehelper.AnnSelectedNode] != "" && !in.d.Cluster.Generation.Simulated()
	})
}

// startingReplicas are the placed pods of the same revision that are on their way to being ready.
func (in *causeSearch) startingReplicas() []*v1.Pod {
	return model.Filter(in.d.Cluster.PodsOf(model.WorkloadOf(in.Pod)), func(pod *v1.Pod) bool {
		stage := model.StageOf(pod)
		return model.RevisionOf(pod) == model.RevisionOf(in.Pod) && (stage == model.Starting || stage == model.Unready) &&
			model.ContainerTrouble(pod) == "" && in.within(PodStartup, pod.CreationTimestamp.Time)
	})
}

func (in *causeSearch) schedulerFoundNoVictims() bool {
	return strings.Contains(model.ConditionOf(in.Pod, v1.PodScheduled).Message, "preemption: 0/")
}

func (in *causeSearch) isDown(name string) bool {
	node := in.d.Cluster.Node(name)
	return node == nil || node.Readiness() == model.NotReady
}

// isStarting reports whether all that is wrong with a node is that it is new.
func (in *causeSearch) isStarting(v *model.Verdict) bool {
	isOld := func(node *model.Node) bool { return !in.within(NodeStartup, node.CreationTimestamp.Time) }
	hasOtherReason := slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool {
		taint, is := f.Reason.(evidence.UntoleratedTaint)
		return !is || !model.IsStartupTaint(taint.Taint.Key)
	})
	// In files whose nodes are all of one age, that age may be the latest timestamp, so that every node would look new.
	return !hasOtherReason && !in.Now.IsZero() && !v.Node.CreationTimestamp.IsZero() && in.within(NodeBoot, v.Node.CreationTimestamp.Time) &&
		(!in.isSaved() || slices.ContainsFunc(in.d.Cluster.Nodes, isOld))
}

// events are the pod's own, oldest first.
func (in *causeSearch) events() []model.Event { return in.Events.OfPod(in.Pod) }

func isFromAutoscaler(event model.Event) bool {
	return autoscale.IsFromClusterAutoscaler(event) || autoscale.IsFromKarpenter(event)
}

// provisioningFailure is nil unless a provisioner has reported one for an unbound claim of the pod.
func (in *causeSearch) provisioningFailure() model.Cause {
	for _, event := range slices.Backward(in.Events.OfClaims) {
		if event.Reason == "ProvisioningFailed" && len(in.UnboundClaims()) > 0 {
			return Reported{ProvisioningFails, event}
		}
	}
	return nil
}
