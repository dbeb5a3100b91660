package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// onNode words how a pod stands on the node that it has.
func (w storyWriter) onNode() Story {
	node := w.Pod.Spec.NodeName
	opening := fmt.Sprintf("The scheduler is done with it: it is on %s.", node)
	titledOpening := "The scheduler is done with it."
	if model.BypassedScheduler(w.Pod) {
		opening = fmt.Sprintf("Its nodeName was set to %s by hand, which bypasses the scheduler.", node)
		titledOpening = "Its nodeName was set by hand, which bypasses the scheduler."
	}
	starting := func(headline, sentence, advice string) Story {
		return Story{
			Label:    cmp.Or(map[model.Advice]string{model.Act: "stuck"}[w.Advice], "starting") + " on " + node,
			Headline: headline, Obstacle: strings.TrimSpace(opening + " " + model.Sentence(sentence)), Advice: advice,
			titled: &titledStory{headline, strings.TrimSpace(titledOpening + " " + model.Sentence(sentence))},
		}
	}
	running := func(headline, sentences string, titled titledStory) Story {
		return Story{Label: "on " + node, Headline: headline, Obstacle: sentences, titled: &titled}
	}
	notTheNode := func(label, headline, clause string) Story {
		return Story{Label: label, Headline: headline, Obstacle: model.Sentence("its node, " + node + ", is not the reason: " + clause), Advice: "Act on that message."}
	}
	reported, _ := w.Cause.(diagnose.Reported)
	rejected, _ := w.Cause.(diagnose.Rejected)
	switch w.Cause.CauseCode() {
	case diagnose.Placed:
		sentences, titled := w.rankOnNode(w.Cause.(diagnose.Ranking))
		return running("It is on "+node, sentences, titled)
	case diagnose.NoLongerFits:
		headline := "It is on " + node + ", but would not be placed there now"
		why := w.whyItNoLongerFits()
		return running(headline, headline+": "+why, titledStory{"It would not be placed there now", "That is because " + why})
	case diagnose.NoSureAnswer:
		const unknown = "Whether it would fit there now is not known"
		why := rejected.Reason.Detail()
		return running("It is on "+node, model.Sentence(fmt.Sprintf("It is on %s. %s, since %s", node, unknown, why)), titledStory{unknown, model.Sentence("that is because " + why)})
	case diagnose.NodeGone:
		opening = fmt.Sprintf("It is assigned to %s, which does not exist.", node)
		titledOpening = ""
		return starting("Its node does not exist", "", "Act: no kubelet will start it, and Kubernetes deletes such pods after a while.")
	case diagnose.KubeletMayReject:
		return starting("It bypassed the scheduler, and the kubelet may reject it", "the kubelet may reject it, since "+rejected.Reason.Detail(), "Act: it will not be tried on another node.")
	case diagnose.StaticPod:
		const static = "Its kubelet runs it from a file, so no scheduler, taint or drain has a say."
		return running("It is a static pod on "+node, "It is a static pod on "+node+". "+static, titledStory{"It is a static pod", static})
	case diagnose.BeingDeleted:
		return running("It is terminating on "+node, "It is terminating on "+node+", within its grace period.", titledStory{"It is terminating", "It is within its grace period."})
	case diagnose.StuckTerminating:
		return Story{
			Label: "stuck terminating", Headline: "It does not finish terminating", Advice: "Act: waiting will not help.",
			Obstacle: fmt.Sprintf("It is still terminating on %s, %s.", node, whyStuck(diagnose.Awaited{Pods: []*v1.Pod{w.Pod}})),
		}
	case diagnose.PodNotReady:
		s := notTheNode("not ready", "It runs, but is not ready", "it runs, but does not pass its readiness checks")
		s.Advice = "Act: it has not been ready for over " + span(diagnose.PodStartup) + "."
		if w.Advice == model.Wait {
			s.Advice = "Wait: it may be warming up; act if that takes over " + span(diagnose.PodStartup) + "."
		}
		return s
	case diagnose.NodeNotReady:
		return starting("Its node is not ready", "that node is not ready, so nothing starts it", "Act: bring the node back, or delete the pod.")
	case diagnose.ContainerWaiting:
		return notTheNode("container waits", "It has a node, but a container cannot start", model.ContainerTrouble(w.Pod))
	case diagnose.PodFailed:
		return notTheNode("Failed", "It has failed, and its node is not the reason", howItFailed(w.Pod))
	case diagnose.SlowToStart:
		return starting("It has been starting for over "+span(diagnose.PodStartup), startingStage(w.Pod, reported.Event), "Act: it has been at it for over "+span(diagnose.PodStartup)+".")
	case diagnose.VolumeHeldByOld:
		return starting("An old pod still holds its volume", "it waits for a volume: "+reported.Message, "Act: a rolling update keeps the old pod, which holds the volume, so use the Recreate strategy.")
	case diagnose.VolumeNotMounting:
		if isNotTheNode(w.Decision) {
			return notTheNode("object missing", "It has a node, but an object that it mounts is missing", quoted(reported.Message))
		}
		return starting("It has a node, but a volume does not mount", "it waits for a volume: "+reported.Message, "Act if that does not clear.")
	case diagnose.SandboxFails:
		return starting("It has a node, but the kubelet cannot set it up", "the kubelet cannot set it up: "+reported.Message, "Act if that does not clear.")
	default:
		s := starting("It is starting on "+node, "", "Wait: "+startingStage(w.Pod, reported.Event)+"; act if it has not started "+span(diagnose.PodStartup)+" after it got its node.")
		s.titled.headline = "It is starting"
		return s
	}
}

var missingObject = regexp.MustCompile(`(configmap|secret) "[^"]*" not found|references non-existent`)

// isNotTheNode reports whether the other nodes have no bearing on how a placed pod stands, so that their verdicts would only mislead.
func isNotTheNode(d *model.Decision) bool {
	reported, _ := d.Cause.(diagnose.Reported)
	ownTrouble := []model.Code{diagnose.ContainerWaiting, diagnose.PodFailed, diagnose.PodNotReady, diagnose.StuckTerminating, diagnose.BeingDeleted, diagnose.StaticPod}
	return d.Root == nil && (slices.Contains(ownTrouble, d.Cause.CauseCode()) || reported.Code == diagnose.VolumeNotMounting && missingObject.MatchString(reported.Message))
}

// isStuckOnFittingNode reports whether a placed pod does not run, though it passes the filters. A tick and a rank would say that all is well.
func isStuckOnFittingNode(d *model.Decision) bool {
	own := d.Verdict(d.Pod.Spec.NodeName)
	return d.Advice == model.Act && own != nil && own.Status == model.Pass
}

func howItFailed(pod *v1.Pod) string {
	if pod.Status.Reason != "" {
		return strings.TrimSuffix("it has failed with "+pod.Status.Reason+": "+quoted(pod.Status.Message), ": ")
	}
	return "a container of its own has failed"
}

// whyItNoLongerFits begins with a clause, and ends with a full stop.
func (w storyWriter) whyItNoLongerFits() string {
	own := w.Verdict(w.Pod.Spec.NodeName)
	sentence := own.DecidingFailures()[0].Reason.Detail()
	if others := own.Topics()[1:]; len(others) > 0 {
		sentence += "; also against it: " + model.List(others, 3)
	}
	// A DaemonSet's controller deletes a pod whose node it no longer selects.
	if own.Node.Evictions[w.Pod.UID].State.Leaving() || w.Pod.DeletionTimestamp != nil || model.WorkloadOf(w.Pod).Kind == "DaemonSet" {
		return sentence + "."
	}
	return sentence + ". That evicts nothing: it only counts when a pod is placed."
}

func startingStage(pod *v1.Pod, latest model.Event) string {
	if latest.Reason == "Pulling" {
		return "the kubelet is pulling an image (" + latest.Message + ")"
	}
	for _, status := range pod.Status.InitContainerStatuses {
		if status.State.Running != nil && !status.Ready {
			return "its init container " + status.Name + " is still running"
		}
	}
	switch model.ConditionOf(pod, v1.PodReadyToStartContainers).Status {
	case v1.ConditionTrue:
		return "the kubelet is pulling its images and creating its containers"
	case v1.ConditionFalse:
		return "the kubelet is mounting its volumes and setting up its network"
	default:
		return "the kubelet has yet to start it"
	}
}
