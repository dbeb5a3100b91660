package report

import (
	"fmt"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// inProgress words what is under way for a Pending pod. The story that it returns has no Obstacle.
func (w storyWriter) inProgress() Story {
	wait := func(label, headline, reason, limit string) Story {
		return Story{Label: label, Headline: headline, Advice: "Wait, no fix is needed: " + reason + "; act if " + limit + "."}
	}
	advise := func(label, headline, advice string) Story {
		return Story{Label: label, Headline: headline, Advice: advice}
	}
	awaited, _ := w.InProgress.(diagnose.Awaited)
	reported, _ := w.InProgress.(diagnose.Reported)
	pods := model.List(model.PodNames(awaited.Pods), 3)
	message := strings.TrimSuffix(reported.Message, ".")
	switch w.InProgress.CauseCode() {
	case diagnose.WaitsForPreemption:
		return wait("waits for preemption", "It gets "+w.Preemption.Node+" once lower-priority pods have gone", preemption(w.Preemption),
			"it is still Pending "+span(diagnose.RetryInterval)+" after their grace period")
	case diagnose.WaitsForPodsToGo:
		return wait("waits for a pod to go", "It fits once a terminating pod is gone", fmt.Sprintf("it fits once the terminating %s %s gone", pods, plural(len(awaited.Pods), "is", "are")),
			"that takes "+span(diagnose.Overdue)+" more than the grace period")
	case diagnose.WaitsForScaleUp:
		return wait("waits for a new node", reported.Source+" is adding a node for it", reported.Source+" is adding a node for it",
			"none is ready "+span(diagnose.NodeStartup)+" after it said so")
	case diagnose.WaitsForNewNode:
		return wait("waits for a new node", "It fits a new node once that is ready", awaited.Node+" has only just joined, and fits once it is ready",
			"that takes over "+span(diagnose.NodeBoot)+" from its joining")
	case diagnose.WaitsForRollout:
		return wait("waits for its turn", "It waits for its turn in the rollout", "its old revision makes room once the new pod "+awaited.Pods[0].Name+" is ready",
			"that takes over "+span(diagnose.PodStartup)+" from its creation")
	case diagnose.WaitsForOwnJob:
		return wait("waits for its turn", "It gets a node when another pod of its Job ends", "it gets the room of its Job's pod "+awaited.Pods[0].Name+" when that ends",
			"the Job has to finish sooner")
	case diagnose.WaitsForClaim:
		return wait("waits for its claim", "Its claim is still being provisioned", "the claim is new, and its controller has yet to act",
			"that takes over "+span(diagnose.Provisioning))
	case diagnose.WaitsForRetry:
		return advise("fits now", "It fits now, and the scheduler has not retried it yet",
			"Wait: the scheduler has not retried it yet, and if it is still Pending in 5 minutes, the replay is missing something.")
	case diagnose.PreemptionDisputed:
		return advise("no preemption so far", "Preemption should make room, but has not",
			"Act if this lasts 5 minutes: by the replay "+preemption(w.Preemption)+", but the cluster's scheduler found no victims when it last tried.")
	case diagnose.PodStuck:
		return advise("a pod is stuck", "A pod that is stuck terminating is in its way", fmt.Sprintf("Act: it fits once %s is gone, but that is stuck terminating, %s.", pods, whyStuck(awaited)))
	case diagnose.RolloutDeadlock:
		return advise("rollout deadlock", "It waits for its old pods to go, and they wait for it",
			"Act: it waits for pods of its own old revision to go, while the rollout keeps those until a new pod is ready.")
	case diagnose.ProvisioningFails:
		return advise("provisioning fails", "Provisioning a volume for its claim fails", "Act: provisioning a volume for its claim fails ("+message+").")
	case diagnose.SchedulerError:
		return advise("scheduler error", "It fits, but the scheduler failed on it", "Act: the scheduler failed on it, and keeps retrying ("+message+").")
	case diagnose.SchedulerSilent:
		return advise("scheduler is silent", "It fits, but the scheduler has said nothing for over a minute",
			"Act: "+w.Pod.Spec.SchedulerName+" has said nothing of it for over a minute, so check that it is running, and that no volume or device holds up the binding.")
	default:
		return advise("being deleted", "It is being deleted", "It is being deleted, so none of that matters.")
	}
}

func whyStuck(a diagnose.Awaited) string {
	switch {
	case a.Node != "":
		return "since its node " + a.Node + " is down"
	case len(a.Pods[0].Finalizers) > 0:
		return "held by the finalizer " + model.List(a.Pods[0].Finalizers, 2)
	default:
		return "long past its grace period"
	}
}

// preemption is a clause on who makes way, or on why nobody can.
func preemption(p *model.Preemption) string {
	victims := model.List(model.PodNames(p.Victims), 4)
	switch {
	case !p.Helps():
		return "preemption cannot help, since " + p.Obstacle
	case p.Underway:
		return fmt.Sprintf("the scheduler has preempted %s on %s, and the pod waits for that room", victims, p.Node)
	}
	clause := fmt.Sprintf("the scheduler will preempt %s on %s", victims, p.Node)
	if p.OtherNodesPossible {
		clause += " (or like pods on another node)"
	}
	if len(p.Budgets) > 0 {
		clause += ", which breaks the disruption budget " + model.List(p.Budgets, 3)
	}
	return clause
}
