package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

const (
	// nodeStartup is how long a node may take from being asked for to being ready. cluster-autoscaler gives up then too.
	nodeStartup = 15 * time.Minute
	// retryInterval is the longest that the scheduler leaves a pod that it has turned down.
	retryInterval = 5 * time.Minute
	// schedulerLag is how long a working scheduler may take to get to a pod that it has not tried.
	schedulerLag = time.Minute
)

// within is true if the time is not known.
func (c Circumstances) within(span time.Duration, since time.Time) bool {
	return c.Now.IsZero() || since.IsZero() || c.Now.Sub(since) < span
}

// advise says whether to wait or to act, in a sentence. A reason to wait also has a gist.
func (in *causeSearch) advise(f *field) (advice model.Advice, sentence, gist string) {
	wait := func(gist, reason string) (model.Advice, string, string) {
		return model.Wait, "Wait, no fix is needed: " + reason + ".", gist
	}
	preemption := in.d.Preemption
	names := func(pods []*v1.Pod) string {
		return model.List(model.PodNames(pods), 3)
	}
	candidates := slices.Concat(f.nodes, f.resting)
	scaler, starting := in.last(isAutoscaler), slices.IndexFunc(candidates, in.isStarting)
	switch {
	case in.Pod.DeletionTimestamp != nil:
		return "", "It is being deleted, so none of that matters.", "being deleted"
	case preemption.Helps() && !preemption.Underway && in.foundNoVictims() && !in.within(retryInterval, in.Pod.CreationTimestamp.Time):
		return model.Act, "Act if this lasts 5 minutes: by the replay " + preemption.Detail() + ", but the cluster's scheduler found no victims when it last tried.", ""
	case preemption.Helps() && (preemption.Underway || in.Awaited == nil):
		return wait("waits for preemption", preemption.Detail())
	case in.Awaited != nil:
		return wait("waits for a pod to go", "it fits once the terminating "+names(in.Awaited)+" is gone")
	case scaler != nil && (scaler.Reason == "TriggeredScaleUp" || scaler.Reason == "Nominated") && in.within(nodeStartup, scaler.At):
		return wait("waits for a new node", scaler.Source+" is adding a node for it")
	case in.Stuck != nil:
		return model.Act, fmt.Sprintf("Act: it fits once %s is gone, but that is stuck terminating, %s.", names(in.Stuck), in.whyStuck(in.Stuck[0])), "a pod is stuck"
	case in.Predecessors != nil && in.comingSibling() != nil:
		return wait("waits for its turn", "its old revision makes room once the new pod "+in.comingSibling().Name+" is ready")
	case in.Predecessors != nil:
		return model.Act, "Act: it waits for pods of its own old revision to go, while the rollout keeps those until a new pod is ready.", "rollout deadlock"
	case in.provisioningFailure() != "":
		return model.Act, "Act: " + in.provisioningFailure() + ".", "provisioning fails"
	case starting >= 0:
		return wait("waits for a new node", candidates[starting].Node.Name+" has only just joined, and fits once it is ready")
	case len(f.blocking) > 0 && isPodWide(f.blocking[0]) && in.isBeingProvided():
		return wait("waits for its claim", "the claim is new, and its controller has yet to act")
	case f.layer == resting:
		return model.Act, "Act: it stays Pending until a node is back in service.", ""
	case f.layer == occupied && f.couldClear():
		return model.Act, "Act: nothing that is under way will make room for it.", ""
	default:
		return model.Act, "Act: waiting will not help.", ""
	}
}

// comingSibling is a placed pod of the same revision that is on its way to being ready, or nil.
func (in *causeSearch) comingSibling() *v1.Pod {
	workload := model.WorkloadOf(in.Pod)
	for _, pod := range in.d.Cluster.PodsOf(workload) {
		if stage := model.StageOf(pod); model.RevisionOf(pod) == model.RevisionOf(in.Pod) && (stage == model.Starting || stage == model.Unready) &&
			model.ContainerTrouble(pod) == "" && in.within(nodeStartup, pod.CreationTimestamp.Time) {
			return pod
		}
	}
	return nil
}

func (in *causeSearch) foundNoVictims() bool {
	return strings.Contains(model.ConditionOf(in.Pod, v1.PodScheduled).Message, "preemption: 0/")
}

func (in *causeSearch) isDown(name string) bool {
	node := in.d.Cluster.Node(name)
	return node == nil || node.Readiness() == model.NotReady
}

func (in *causeSearch) whyStuck(pod *v1.Pod) string {
	switch {
	case in.isDown(pod.Spec.NodeName):
		return "since its node " + pod.Spec.NodeName + " is down"
	case len(pod.Finalizers) > 0:
		return "held by the finalizer " + model.List(pod.Finalizers, 2)
	default:
		return "long past its grace period"
	}
}

// couldClear reports whether other pods' going would be enough on some node.
func (f *field) couldClear() bool {
	return slices.ContainsFunc(f.nodes, func(v *model.Verdict) bool {
		return !slices.ContainsFunc(v.Failures, func(finding model.FilterFailure) bool {
			_, spread := finding.Reason.(skewed)
			return spread || finding.Reason.Distance() > crowded
		})
	})
}

// isStarting reports whether all that is wrong with a node is that it is new.
func (in *causeSearch) isStarting(v *model.Verdict) bool {
	// Files whose nodes are all of one age may tell of no later moment than that.
	isNew := !in.Now.IsZero() && !v.Node.CreationTimestamp.IsZero() && in.within(nodeStartup/3, v.Node.CreationTimestamp.Time) &&
		(!in.isSaved() || slices.ContainsFunc(in.d.Cluster.Nodes, func(node *model.Node) bool { return !in.within(nodeStartup, node.CreationTimestamp.Time) }))
	return isNew && !slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool {
		taint, is := f.Reason.(untolerated)
		return !is || !isStartupTaint(taint.taint.Key)
	})
}

// whyNotYetPlaced is for a pod that fits.
func (in *causeSearch) whyNotYetPlaced() (cause string, advice model.Advice) {
	switch scheduled := model.ConditionOf(in.Pod, v1.PodScheduled); {
	case in.Pod.DeletionTimestamp != nil:
		return sentences(3, in.whyItWins()...), ""
	case in.provisioningFailure() != "":
		return sentences(3, "the pod fits, but cannot be bound", "Act: "+in.provisioningFailure()), model.Act
	case scheduled.Reason == v1.PodReasonSchedulerError:
		return sentences(3, "the pod fits, but the scheduler failed on it: "+scheduled.Message, "Act on that error; the scheduler keeps retrying"), model.Act
	case scheduled.Reason == v1.PodReasonUnschedulable:
		return sentences(3, "the pod fits now, but the scheduler has not retried it yet", in.whyItWins()[0], "Wait: it retries within 5 minutes, and if the pod is still Pending then, the replay is missing something"), model.Wait
	case scheduled.Status == "" && in.Pod.Status.NominatedNodeName == "" && !in.isSaved() && !in.within(schedulerLag, in.Pod.CreationTimestamp.Time):
		return sentences(3, "the pod fits, but the scheduler has said nothing of it for over a minute", in.whyItWins()[0],
			"Act: check that "+in.Pod.Spec.SchedulerName+" is running, and that no volume or device is holding up the binding"), model.Act
	default:
		return sentences(3, in.whyItWins()...), model.Wait
	}
}
