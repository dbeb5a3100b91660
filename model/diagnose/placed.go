package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes for a pod that has a node.
const (
	Placed            model.Code = "placed"
	NoLongerFits      model.Code = "no-longer-fits"
	NodeGone          model.Code = "node-gone"
	NodeNotReady      model.Code = "node-not-ready"
	KubeletMayReject  model.Code = "kubelet-may-reject"
	ContainerWaiting  model.Code = "container-waiting"
	VolumeNotMounting model.Code = "volume-not-mounting"
	VolumeHeldByOld   model.Code = "volume-held-by-old-pod"
	SandboxFails      model.Code = "sandbox-fails"
	Starting          model.Code = "starting"
	SlowToStart       model.Code = "slow-to-start"
	PodFailed         model.Code = "pod-failed"
	PodNotReady       model.Code = "not-ready"
	StuckTerminating  model.Code = "stuck-terminating"
	StaticPod         model.Code = "static-pod"
)

// PodStartup is how long a pod that has a node may take to start. A large image takes several minutes.
const PodStartup = 15 * time.Minute

// CheckedByKubelet are the filters whose rules a kubelet applies again when it admits a pod.
var CheckedByKubelet = []model.Plugin{names.NodeResourcesFit, names.NodeAffinity, names.NodePorts}

func (in *causeSearch) causeOnNode() (model.Advice, model.Cause) {
	switch own := in.d.Verdict(in.d.Pod.Spec.NodeName); {
	case model.StageOf(in.d.Pod) == model.Ended:
		return model.Act, PodFailed
	case !in.Access.Has(model.Nodes):
		return "", Rejected{NoSureAnswer, in.CannotRead(model.Nodes)}
	case own == nil:
		return model.Act, NodeGone
	case model.StageOf(in.d.Pod) == model.Starting:
		return in.whyNotStarted(own)
	case own.Node.Readiness() == model.NotReady:
		return model.Act, NodeNotReady
	case in.d.Pod.DeletionTimestamp != nil && !in.within(Overdue, in.d.Pod.DeletionTimestamp.Time):
		return model.Act, StuckTerminating
	case in.d.Pod.DeletionTimestamp != nil && !own.Node.Evictions[in.d.Pod.UID].State.Leaving():
		return "", BeingDeleted
	case model.ContainerTrouble(in.d.Pod) != "":
		return model.Act, ContainerWaiting
	case model.StageOf(in.d.Pod) == model.Unready && in.within(PodStartup, model.ConditionOf(in.d.Pod, v1.PodReady).LastTransitionTime.Time):
		return model.Wait, PodNotReady
	case model.StageOf(in.d.Pod) == model.Unready:
		return model.Act, PodNotReady
	case model.IsStatic(in.d.Pod):
		return "", StaticPod
	case own.Status == model.Unknown:
		return "", Rejected{NoSureAnswer, own.DecidingFailures()[0].Reason}
	case own.Status == model.Fail:
		return "", NoLongerFits
	default:
		return "", in.ranking(Placed)
	}
}

func (in *causeSearch) whyNotStarted(own *model.Verdict) (model.Advice, model.Cause) {
	pod := in.d.Pod
	for _, failure := range own.DecidingFailures() {
		taint, isTaint := failure.Reason.(evidence.UntoleratedTaint)
		isChecked := own.Status == model.Fail && slices.Contains(CheckedByKubelet, in.d.Filters[failure.Filter])
		if model.BypassedScheduler(pod) && (isChecked || isTaint && taint.Taint.Effect == v1.TaintEffectNoExecute) {
			return model.Act, Rejected{KubeletMayReject, failure.Reason}
		}
	}
	isOld := func(other *v1.Pod) bool {
		return model.RevisionOf(other) != model.RevisionOf(pod) && model.StageOf(other) == model.Running
	}
	latest := ptr.Deref(model.LastEvent(in.events(), func(event model.Event) bool {
		return event.Reason != "Scheduled" && event.Reason != "FailedScheduling" && event.Reason != "SandboxChanged" && !isFromAutoscaler(event)
	}), model.Event{})
	switch {
	case own.Node.Readiness() == model.NotReady:
		return model.Act, NodeNotReady
	case model.ContainerTrouble(pod) != "":
		return model.Act, ContainerWaiting
	case strings.Contains(latest.Message, "Multi-Attach") && model.WorkloadOf(pod).Kind == "Deployment" && slices.ContainsFunc(in.d.Cluster.PodsOf(model.WorkloadOf(pod)), isOld):
		return model.Act, Reported{VolumeHeldByOld, latest}
	case slices.Contains([]string{"FailedMount", "FailedAttachVolume", "FailedMapVolume"}, latest.Reason):
		return model.Act, Reported{VolumeNotMounting, latest}
	case latest.Reason == "FailedCreatePodSandBox" || latest.Reason == "NetworkNotReady" || latest.Reason == "FailedPrepareDynamicResources":
		return model.Act, Reported{SandboxFails, latest}
	case !in.within(PodStartup, cmp.Or(model.ConditionOf(pod, v1.PodScheduled).LastTransitionTime, pod.CreationTimestamp).Time):
		return model.Act, Reported{SlowToStart, latest}
	default:
		return model.Wait, Reported{Starting, latest}
	}
}
