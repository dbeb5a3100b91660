package evidence

import (
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// The distances that reasons report. Summed for each node, they put first the
// nodes that the pod was meant for and that only lack room.
const (
	// Crowded is a matter of the pods around, which come and go.
	Crowded = 0.5
	// outOfService is a node that is expected back.
	outOfService = 0.7
	// Reserved is a node that is kept for other pods, or is too small.
	Reserved = 0.9
	// elsewhere is a node that the pod does not ask for.
	elsewhere = 1.0
)

// Quote is a reason in a plugin's own words.
type Quote string

// Topic implements model.Reason.
func (q Quote) Topic() string { return q.Detail() }

// Brief implements model.Reason.
func (q Quote) Brief() string { return q.Detail() }

// Detail implements model.Reason.
func (q Quote) Detail() string { return strings.TrimPrefix(string(q), "node(s) ") }

// Distance implements model.Reason.
func (Quote) Distance() float64 { return elsewhere }

// PodWide marks a reason that no choice of node would change.
type PodWide struct{ model.Reason }

// firstPod finds the first by name, since the order of a node's pods varies.
func firstPod(pods []fwk.PodInfo, matches func(*v1.Pod) bool) *v1.Pod {
	var first *v1.Pod
	for _, info := range pods {
		if pod := info.GetPod(); (first == nil || model.ByName(pod, first) < 0) && matches(pod) {
			first = pod
		}
	}
	return first
}

// NamePod names a pod that is in the way, and says so if it is only coming or going.
func NamePod(pod *v1.Pod) string {
	name := model.KeyOf(pod).String()
	switch {
	case pod.Spec.NodeName == "":
		return name + " (nominated for this node)"
	case pod.DeletionTimestamp != nil:
		return name + " (terminating)"
	default:
		return name
	}
}

// LabelOf words a node's side of a label comparison.
func LabelOf(node *v1.Node, key string) string {
	if value, has := node.Labels[key]; has {
		return key + "=" + value
	}
	return "no " + key + " label"
}

// LooksLike is true for a typo, or for a key with or without its prefix. Two vendors' keys of one name, such as their GPUs, are not alike.
func LooksLike(written, meant string) bool {
	isVendors := func(key string) bool { return strings.Contains(key, "/") && !strings.Contains(key, "kubernetes.io/") }
	hasOtherPrefix := strings.EqualFold(model.ShortKey(written), model.ShortKey(meant)) && (!isVendors(written) || !isVendors(meant))
	return IsRenamed(written, meant) || hasOtherPrefix || model.IsTypo(written, meant)
}

// IsRenamed reports whether nodes now have one label or taint in place of another. Keys that only changed their prefix are left out.
func IsRenamed(old, current string) bool {
	return current != "" && current == map[string]string{
		"node-role.kubernetes.io/master": "node-role.kubernetes.io/control-plane",
		"karpenter.sh/provisioner-name":  "karpenter.sh/nodepool",
	}[old]
}
