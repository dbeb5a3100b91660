package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	nodeutil "k8s.io/kubernetes/pkg/controller/util/node"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// The codes for a pod that has a node, and is not well there.
var (
	nodeGone          = finding.Declare(finding.OnItsNode, "node-gone", "its node does not exist")
	nodeNotReady      = finding.Declare(finding.OnItsNode, "node-not-ready", "a what-if has taken its node down; a real outage gives `node-down`")
	kubeletMayReject  = finding.Declare(finding.OnItsNode, "kubelet-may-reject", "its `nodeName` was set by hand, on a node that it does not fit")
	containerWaiting  = finding.Declare(finding.OnItsNode, "container-waiting", "a container cannot start, or keeps crashing")
	volumeNotMounting = finding.Declare(finding.OnItsNode, "volume-not-mounting", "a volume fails to attach or mount")
	volumeHeldByOld   = finding.Declare(finding.OnItsNode, "volume-held-by-old-pod", "a rolling update keeps the pod that has its volume")
	sandboxFails      = finding.Declare(finding.OnItsNode, "sandbox-fails", "the kubelet cannot set up its network or its devices")
	starting          = finding.Declare(finding.OnItsNode, "starting", "the kubelet is starting it")
	slowToStart       = finding.Declare(finding.OnItsNode, "slow-to-start", "it has been starting for over 15 minutes")
	podFailed         = finding.Declare(finding.OnItsNode, "pod-failed", "it has failed, and its node is not the reason")
	podNotReady       = finding.Declare(finding.OnItsNode, "not-ready", "it runs, and is not ready; the advice is to act after 15 minutes")
	stuckTerminating  = finding.Declare(finding.OnItsNode, "stuck-terminating", "it is 2 minutes past its grace period")
	staticPod         = finding.Declare(finding.OnItsNode, "static-pod", "its kubelet runs it from a file")
)

// troubleOnNode is nil for a pod whose place among the nodes is all there is to say.
func (p *Pass) troubleOnNode() *model.Finding {
	pod, node, host := p.Pod, p.node(), p.ownHost()
	switch stage := model.StageOf(pod); {
	case stage == model.Ended && !p.isOverdue(pod):
		return p.notTheNode(podFailed, "Failed", "It has failed, and its node is not the reason", howItFailed(pod))
	case !p.Cluster.Access.Has(model.Nodes):
		return nil
	case node == nil:
		f := p.stuck(nodeGone, "Its node does not exist", "", model.ActSince("no kubelet will start it, and Kubernetes deletes such pods after a while."))
		f.Because, f.BelowTitle.Because = "It is assigned to "+host+", which does not exist.", ""
		f.Remedies = finding.AsFallback(finding.Delete("delete the pod, if its node is not coming back", "loses the pod, unless a controller replaces it", pod))
		return f
	case stage == model.Starting && p.kubeletsObjection() != nil:
		f := p.stuck(kubeletMayReject, "It bypassed the scheduler, and the kubelet may reject it", "the kubelet may reject it, since "+p.kubeletsObjection().Detail(), model.ActSince("it will not be tried on another node."))
		f.Remedies = finding.AsFallback(finding.EditOwner("take nodeName out of its spec, so that the scheduler chooses", "recreates the pod", pod))
		return f
	case node.Readiness() == model.NotReady && !p.failsBeforeNodeIsReady():
		return p.stuck(nodeNotReady, "Its node is not ready", "that node is not ready, so nothing starts it", model.ActSince("bring the node back, or delete the pod."))
	case p.isOverdue(pod):
		return &model.Finding{
			Code: stuckTerminating, Advice: model.Act, Label: "stuck terminating", Headline: "It does not finish terminating", IsPodsOwn: true,
			Because: fmt.Sprintf("It is still terminating on %s, %s%s.", host, p.whyStuck(pod), p.heldSlot()), Outlook: rules.WaitingWillNotHelp,
			Remedies: finding.AsFallback(finding.Describe("find out what it waits for, before you force it out", pod)),
		}
	case pod.DeletionTimestamp != nil && !node.Evictions[pod.UID].State.Leaving():
		return p.asItShouldBe(beingDeleted, "It is terminating", "It is within its grace period.")
	case model.ContainerTrouble(pod) != "":
		return p.notTheNode(containerWaiting, "container waits", "It has a node, but a container cannot start", model.ContainerTrouble(pod))
	case stage == model.Starting:
		return p.whyNotStarted()
	case stage == model.Unready:
		f := p.notTheNode(podNotReady, "not ready", "It runs, but is not ready", "it runs, but does not pass its readiness checks")
		if gate := model.First(pod.Spec.ReadinessGates, p.isUnmet); gate.ConditionType != "" && model.ConditionOf(pod, v1.ContainersReady).Status == v1.ConditionTrue {
			f.Because = prose.Sentence(prose.WithError("its containers are ready, but its readiness gate "+string(gate.ConditionType)+" is not met", model.ConditionOf(pod, gate.ConditionType).Message))
			f.Remedies = finding.AsFallback(finding.Look("read the log of the controller that sets that condition", "get", "deployments", "-A"))
		}
		f.Outlook = model.ActSince("it has not been ready for over " + prose.Span(podStartup) + ".")
		if p.within(podStartup, model.ConditionOf(pod, v1.PodReady).LastTransitionTime.Time) {
			f.Advice, f.Outlook = model.Wait, model.WaitSince("it may be warming up; act if that takes over "+prose.Span(podStartup)+".")
		}
		return f
	case model.IsStatic(pod):
		return p.asItShouldBe(staticPod, "It is a static pod", "Its kubelet runs it from a file, so no scheduler, taint or drain has a say.")
	default:
		return p.pendingResize()
	}
}

// kubeletsObjection is a rule that the kubelet applies too, and that a pod which bypassed the scheduler fails. It may be nil.
func (p *Pass) kubeletsObjection() model.Reason {
	own := p.Verdict(p.Pod.Spec.NodeName)
	for _, failure := range own.DecidingFailures() {
		taint, isTaint := failure.Reason.(rules.UntoleratedTaint)
		isChecked := own.Status == model.Fail && slices.Contains(replay.CheckedByKubelet, p.Filters[failure.Filter])
		if model.BypassedScheduler(p.Pod) && (isChecked || isTaint && taint.Taint.Effect == v1.TaintEffectNoExecute) {
			return failure.Reason
		}
	}
	return nil
}

// asides are the reasons of events that say nothing of how far a pod's start has got.
var asides = []string{"Scheduled", "FailedScheduling", "SandboxChanged", "DNSConfigForming", "MissingClusterDNS", "FailedToRetrieveImagePullSecret", "TaintManagerEviction"}

// kubeletsEvent is the latest event about the pod's start. It is zero if there is none.
func (p *Pass) kubeletsEvent() model.Event {
	events := model.Filter(p.events(), func(event model.Event) bool {
		return !slices.Contains(asides, event.Reason) && !autoscale.IsFromAutoscaler(event)
	})
	latest := ptr.Deref(model.LastEvent(events, func(model.Event) bool { return true }), model.Event{})
	// Between the errors of one volume, the kubelet reports that it has timed out on them all.
	telling := model.LastEvent(events, func(event model.Event) bool { return !components.VolumesTimedOut.In(event.Message) })
	if components.VolumesTimedOut.In(latest.Message) && telling != nil && isAboutVolume(*telling) {
		return *telling
	}
	return latest
}

func isAboutVolume(event model.Event) bool {
	return slices.Contains([]string{"FailedMount", "FailedAttachVolume", "FailedMapVolume"}, event.Reason)
}

var unlessItClears = model.Outlook{Words: "Act if that does not clear."}

func (p *Pass) whyNotStarted() *model.Finding {
	pod, latest := p.Pod, p.kubeletsEvent()
	isOld := func(other *v1.Pod) bool {
		return model.RevisionOf(other) != model.RevisionOf(pod) && model.StageOf(other) == model.Running
	}
	if model.ConditionOf(pod, v1.PodReadyToStartContainers).Status == v1.ConditionTrue && (isAboutVolume(latest) || latest.Reason == "FailedCreatePodSandBox") {
		latest = model.Event{} // It has got past that since.
	}
	switch {
	case components.AttachedElsewhere.In(latest.Message) && p.owner.Kind == "Deployment" && slices.ContainsFunc(p.Cluster.PodsOf(p.owner.Workload), isOld):
		return p.stuck(volumeHeldByOld, "An old pod still holds its volume", "it waits for a volume: "+latest.Message,
			model.ActSince("a rolling update keeps the old pod, which holds the volume, so use the Recreate strategy."))
	case isAboutVolume(latest) && strings.Contains(latest.Message, "hostPath type check failed"):
		f := p.stuck(volumeNotMounting, "Its node lacks a hostPath that it mounts", "it waits for a volume: "+latest.Message, rules.WaitingWillNotHelp)
		f.Remedies = finding.AsFallback(finding.EditOwner("correct the path or the type of that hostPath, or provide it on the nodes", finding.RestartsPods, pod))
		return f
	case isAboutVolume(latest):
		return p.stuck(volumeNotMounting, "It has a node, but a volume does not mount", "it waits for a volume: "+latest.Message, unlessItClears)
	case slices.Contains([]string{"FailedCreatePodSandBox", "NetworkNotReady", "FailedPrepareDynamicResources"}, latest.Reason):
		return p.stuck(sandboxFails, "It has a node, but the kubelet cannot set it up", "the kubelet cannot set it up: "+latest.Message, unlessItClears)
	case !p.within(podStartup, cmp.Or(model.ConditionOf(pod, v1.PodScheduled).LastTransitionTime, pod.CreationTimestamp).Time):
		f := p.stuck(slowToStart, "It has been starting for over "+prose.Span(podStartup), startingStage(pod, latest), model.ActSince("it has been at it for over "+prose.Span(podStartup)+"."))
		f.Remedies = p.stepForContainer()
		return f
	default:
		f := p.stuck(starting, "It is starting", "", model.WaitSince(startingStage(pod, latest)+"; act if it has not started "+prose.Span(podStartup)+" after it got its node."))
		f.Advice, f.Label, f.Headline = model.Wait, "starting on "+p.ownHost(), "It is starting on "+p.ownHost()
		return f
	}
}

// stuck is for a pod that does not start on its node. clause may be empty.
func (p *Pass) stuck(code model.Code, headline, clause string, outlook model.Outlook) *model.Finding {
	opening, below := "The scheduler is done with it: it is on "+p.ownHost()+".", "The scheduler is done with it."
	if model.BypassedScheduler(p.Pod) {
		opening, below = "Its nodeName was set to "+p.ownHost()+" by hand, which bypasses the scheduler.", "Its nodeName was set by hand, which bypasses the scheduler."
	}
	f := act(code, "stuck on "+p.ownHost(), headline, outlook)
	f.Because = strings.TrimSpace(opening + " " + prose.Sentence(clause))
	f.BelowTitle = &model.Wording{Headline: headline, Because: strings.TrimSpace(below + " " + prose.Sentence(clause))}
	return f
}

// notTheNode is for a pod that would do no better on any other node.
func (p *Pass) notTheNode(code model.Code, label, headline, clause string) *model.Finding {
	f := act(code, label, headline, rules.WaitingWillNotHelp, p.stepForContainer()...)
	f.Because, f.IsPodsOwn = prose.Sentence("its node, "+p.ownHost()+", is not the reason: "+clause), true
	return f
}

// asItShouldBe is for a pod that needs no advice.
func (p *Pass) asItShouldBe(code model.Code, state, sentence string) *model.Finding {
	headline := state + " on " + p.ownHost()
	f := rules.Running(code, p.ownHost(), headline, headline+". "+sentence, model.Wording{Headline: state, Because: sentence})
	f.IsPodsOwn = true
	return &f
}

func howItFailed(pod *v1.Pod) string {
	if pod.Status.Reason != "" {
		return strings.TrimSuffix("it has failed with "+pod.Status.Reason+": "+prose.Quoted(pod.Status.Message), ": ")
	}
	return "a container of its own has failed"
}

func startingStage(pod *v1.Pod, latest model.Event) string {
	for _, status := range pod.Status.InitContainerStatuses {
		if status.State.Running != nil && !status.Ready {
			return "its init container " + status.Name + " is still running"
		}
	}
	running := model.First(pod.Status.ContainerStatuses, func(status v1.ContainerStatus) bool { return status.State.Running != nil })
	if running.Name != "" && model.ConditionOf(pod, v1.PodInitialized).Status == v1.ConditionFalse {
		return "its container " + running.Name + " is running, so its init containers have run; the kubelet has lost its record of them, as when exited containers are pruned on the node"
	}
	switch latest.Reason {
	case "Pulling":
		return "the kubelet is pulling an image (" + latest.Message + ")"
	case "VolumePermissionChangeInProgress":
		return "the kubelet is changing the owner of every file on a volume, which fsGroupChangePolicy: OnRootMismatch would spare it"
	case "Pulled", "Created":
		return "the image is there, and the runtime has yet to start the container"
	case "Started":
		return "the kubelet has reported nothing since it started a container (" + latest.Message + "), as when a postStart hook does not return"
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

func (p *Pass) isUnmet(gate v1.PodReadinessGate) bool {
	return model.ConditionOf(p.Pod, gate.ConditionType).Status != v1.ConditionTrue
}

// failsBeforeNodeIsReady is true of a failing pod that needs no pod network, on a node whose kubelet reports. It may be why the node is not ready.
func (p *Pass) failsBeforeNodeIsReady() bool {
	_, ready := nodeutil.GetNodeCondition(&p.node().Status, v1.NodeReady)
	return p.Pod.Spec.HostNetwork && failingContainer(p.Pod) != nil && ready != nil && ready.Status == v1.ConditionFalse
}
