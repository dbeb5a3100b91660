package diagnose

import (
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// The distances that reasons report. Summed for each node, they put first the
// nodes that the pod was meant for and that only lack room.
const (
	// crowded is a matter of the pods around, which come and go.
	crowded = 0.5
	// outOfService is a node that is expected back.
	outOfService = 0.7
	// reserved is a node that is kept for other pods, or is too small.
	reserved = 0.9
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

// Quoted reports whether a reason is only a plugin's own words, for want of evidence.
func Quoted(reason model.Reason) bool {
	if wide, is := reason.(podWide); is {
		reason = wide.Reason
	}
	_, quoted := reason.(Quote)
	return quoted
}

// podWide marks a reason that no choice of node would change.
type podWide struct{ model.Reason }

// fact is a reason from the storage and device rules, whose many kinds of
// evidence have only their wording in common.
type fact struct {
	topic, brief, detail string
	distance             float64
}

func (f fact) Topic() string     { return f.topic }
func (f fact) Brief() string     { return f.brief }
func (f fact) Detail() string    { return f.detail }
func (f fact) Distance() float64 { return f.distance }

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

// namePod names a pod that is in the way, and says so if it is only coming or going.
func namePod(pod *v1.Pod) string {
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

// labelOf words a node's side of a label comparison.
func labelOf(node *v1.Node, key string) string {
	if value, has := node.Labels[key]; has {
		return key + "=" + value
	}
	return "no " + key + " label"
}
