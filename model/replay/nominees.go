package replay

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// nominees holds, by node, the Pending pods that have been promised room on it.
// The real scheduler keeps this in its queue, which a replay does without.
type nominees map[string][]fwk.PodInfo

var _ fwk.PodNominator = nominees{}

func (n nominees) AddNominatedPod(_ klog.Logger, info fwk.PodInfo, _ *fwk.NominatingInfo) {
	if node := info.GetPod().Status.NominatedNodeName; node != "" {
		n[node] = append(n[node], info)
		slices.SortFunc(n[node], func(a, b fwk.PodInfo) int { return model.ByName(a.GetPod(), b.GetPod()) })
	}
}

func (n nominees) DeleteNominatedPodIfExists(pod *v1.Pod) {
	node := pod.Status.NominatedNodeName
	n[node] = slices.DeleteFunc(n[node], func(info fwk.PodInfo) bool { return info.GetPod().UID == pod.UID })
	if len(n[node]) == 0 {
		delete(n, node)
	}
}

func (n nominees) UpdateNominatedPod(logger klog.Logger, before *v1.Pod, after fwk.PodInfo) {
	n.DeleteNominatedPodIfExists(before)
	n.AddNominatedPod(logger, after, nil)
}

func (n nominees) NominatedPodsForNode(node string) []fwk.PodInfo { return n[node] }
