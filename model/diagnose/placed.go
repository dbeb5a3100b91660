package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// whereItStands is the cause for a pod that has a node.
func (in *causeSearch) whereItStands() (string, model.Advice) {
	d := in.d
	name := d.Pod.Spec.NodeName
	own := d.Verdict(name)
	switch {
	case !in.Readings.Has(model.Nodes):
		return model.Sentence(fmt.Sprintf("the pod is on %s, and nothing more is known, since %s", name, in.Readings.Problem(model.Nodes))), ""
	case own == nil:
		return fmt.Sprintf("The pod is assigned to %s, which does not exist. Act: no kubelet will start it, and Kubernetes deletes such pods after a while.", name), model.Act
	case model.StageOf(d.Pod) == model.Starting:
		return in.whyNotStarted(own)
	case own.Status == model.Unknown:
		return fmt.Sprintf("The pod is on %s. Whether it would fit there now is not known: %s.", name, own.DecidingFailures()[0].Reason.Topic()), ""
	case own.Status == model.Fail:
		cause := fmt.Sprintf("The pod is on %s, but would not be placed there now: %s.", name, failures(own.DecidingFailures()))
		if evictionStatus := own.Node.Evictions[d.Pod.UID]; !evictionStatus.State.Leaving() && d.Pod.DeletionTimestamp == nil {
			cause += " That evicts nothing: it only counts when a pod is placed."
		}
		return cause, ""
	case own.Rank == 1:
		wins := in.whyItWins()
		return sentences(3, append([]string{fmt.Sprintf("the pod is on %s, and no node would beat it now", name)}, wins[:min(2, len(wins))]...)...), ""
	default:
		best := &d.Verdicts[0]
		return sentences(3, fmt.Sprintf("the pod is on %s, which now ranks %s of %s with %d points", name, model.Number(own.Rank), model.Number(d.Feasible), own.Total),
			fmt.Sprintf("%s has %d, %s", best.Node.Name, best.Total, in.lead(best, own))), ""
	}
}

// CheckedByKubelet are the filters whose rules a kubelet applies again when it admits a pod.
var CheckedByKubelet = []model.Plugin{names.NodeResourcesFit, names.NodeAffinity, names.NodePorts}

func (in *causeSearch) whyNotStarted(own *model.Verdict) (string, model.Advice) {
	pod, name := in.d.Pod, own.Node.Name
	opening := fmt.Sprintf("the scheduler is done with the pod: it is on %s", name)
	// A binding always sets this condition, and a kubelet only once it has the pod.
	if model.ConditionOf(pod, v1.PodScheduled).Status == "" && !model.IsStatic(pod) {
		opening = fmt.Sprintf("its nodeName was set to %s by hand, which bypasses the scheduler", name)
		for _, finding := range own.DecidingFailures() {
			taint, isTaint := finding.Reason.(untolerated)
			if own.Status == model.Fail && slices.Contains(CheckedByKubelet, in.d.Filters[finding.Filter]) || isTaint && taint.taint.Effect == v1.TaintEffectNoExecute {
				return sentences(3, opening, "the kubelet may reject it, since "+finding.Reason.Detail(), "Act: it will not be tried on another node"), model.Act
			}
		}
	}
	latest := in.last(func(r model.Event) bool {
		return r.Reason != "Scheduled" && r.Reason != "FailedScheduling" && !isAutoscaler(r)
	})
	switch trouble := model.ContainerTrouble(pod); {
	case own.Node.Readiness() == model.NotReady:
		return sentences(3, opening, "that node is not ready, so nothing starts it", "Act: bring the node back, or delete the pod"), model.Act
	case trouble != "":
		return sentences(3, opening, trouble, "Act on that; no other node would help"), model.Act
	case latest == nil:
		return sentences(3, opening, "Wait: "+in.startingStage()), model.Wait
	case strings.Contains(latest.Message, "Multi-Attach") && model.WorkloadOf(pod).Kind == "Deployment":
		return sentences(3, opening, "it waits for a volume: "+latest.Message, "Act: a rolling update keeps the old pod, which holds the volume, so use the Recreate strategy"), model.Act
	case slices.Contains([]string{"FailedMount", "FailedAttachVolume", "FailedMapVolume"}, latest.Reason):
		return sentences(3, opening, "it waits for a volume: "+latest.Message, "Act if that does not clear"), model.Act
	case latest.Reason == "FailedCreatePodSandBox" || latest.Reason == "FailedPrepareDynamicResources":
		return sentences(3, opening, "the kubelet cannot set it up: "+latest.Message, "Act if that does not clear"), model.Act
	case latest.Reason == "Pulling":
		return sentences(3, opening, "Wait: the kubelet is pulling an image ("+latest.Message+")"), model.Wait
	default:
		return sentences(3, opening, "Wait: "+in.startingStage()), model.Wait
	}
}

func (in *causeSearch) startingStage() string {
	pod := in.d.Pod
	for _, status := range pod.Status.InitContainerStatuses {
		if status.State.Running != nil && !status.Ready {
			return "its init container " + status.Name + " is still running"
		}
	}
	switch sandbox := model.ConditionOf(pod, v1.PodReadyToStartContainers).Status; {
	case sandbox == v1.ConditionTrue:
		return "the kubelet is pulling its images and creating its containers"
	case sandbox == v1.ConditionFalse && len(in.claimsOf(pod)) > 0:
		return "the kubelet is attaching its volumes and setting up its network"
	default:
		return "the kubelet has yet to start it"
	}
}
