package capacity

import (
	"cmp"
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/simulate"
	"github.com/whynode-tui/whynode/model/workload"
)

// Headroom is how many more of a workload's pods fit today's nodes.
type Headroom struct {
	Workload model.Workload
	*simulate.Growth
	Names model.NameShortener
	// Autoscaler is the workload's HorizontalPodAutoscaler, or empty, and Maximum its maxReplicas.
	Autoscaler string
	Maximum    int
	// Group is a node group of cluster-autoscaler that could add a node for the next pod, or nil. Karpenter's pools are in Next.
	Group *autoscale.NodeGroup
}

// Total is the pods that fit in all.
func (h *Headroom) Total() int { return h.Placed + h.More }

// FindWorkload reads KIND/NAME. A workload need not have pods, and one of which only the pods can be read is found too.
func FindWorkload(sandbox *replay.Sandbox, target string, scope lookup.Scope) (model.Workload, error) {
	spelling, name, _ := strings.Cut(target, "/")
	var notStored error
	if t := admit.TypeNamed(spelling); t != nil && model.TemplateOf(t.New()) != nil && name != "" {
		wanted := change.Target{Type: t, Home: scope.Namespace, Names: []string{name}}
		if !scope.Anywhere {
			wanted.Namespace = scope.Namespace
		}
		kind, _ := model.KindOf(t.New())
		stored, err := wanted.Among(sandbox.List(kind, ""))
		if err == nil {
			if owner := metav1.GetControllerOfNoCopy(stored[0]); owner != nil && owner.Kind == "Deployment" { // That would undo any scaling of its ReplicaSet.
				return model.Workload{Kind: owner.Kind, Namespace: stored[0].GetNamespace(), Name: owner.Name}, nil
			}
			return model.AsWorkload(stored[0]), nil
		} else if sandbox.Cluster().Access.Has(kind) {
			notStored = err
		}
	}
	pods, err := lookup.Resolve(sandbox.Cluster(), target, scope)
	if err != nil {
		return model.Workload{}, cmp.Or(notStored, err)
	}
	return model.WorkloadOf(pods[0]), nil
}

// HeadroomOf leaves the sandbox full of the workload's pods.
func HeadroomOf(sandbox *replay.Sandbox, w model.Workload) (h *Headroom, err error) {
	if pod := model.Find[*v1.Pod](sandbox, w.Namespace, w.Name); w.Kind == "DaemonSet" || w.Kind == "Pod" && pod != nil && model.IsStatic(pod) {
		return nil, fmt.Errorf("%s comes with the nodes, and has no replicas to add", w.Ref())
	}
	h = &Headroom{Workload: w, Names: sandbox.Cluster().Names}
	h.Growth, err = simulate.Grow(sandbox, w)
	if err != nil {
		return nil, err
	}
	h.findAutoscaler(sandbox)
	h.Group = groupWithRoom(sandbox, h.Next)
	return h, nil
}

// findAutoscaler sets the workload's HorizontalPodAutoscaler, and adds a note where it may have one that cannot be read.
func (h *Headroom) findAutoscaler(sandbox *replay.Sandbox) {
	w := h.Workload
	scalers, err := workload.Autoscalers(sandbox, w.Namespace)
	if err != nil {
		h.Notes = append(h.Notes, prose.Sentence(err.Error()))
	}
	for _, scaler := range scalers {
		if scaler.Target == w {
			h.Autoscaler = scaler.Name
			h.Maximum = scaler.Max
		}
	}
	access := sandbox.Cluster().Access
	isOtherNamespace := access.Has(model.PodAutoscalers) && !access.Covers(model.PodAutoscalers, w.Namespace)
	if access.Withholds(model.PodAutoscalers) || isOtherNamespace {
		h.Notes = append(h.Notes, prose.Sentence("it may have a HorizontalPodAutoscaler, but "+access.Problem(model.PodAutoscalers)))
	}
}

// groupWithRoom is nil unless cluster-autoscaler is at work, and has a node group that could add a node for the pod.
func groupWithRoom(sandbox *replay.Sandbox, next *model.Decision) *autoscale.NodeGroup {
	status, _ := autoscale.ReadStatus(sandbox) // A status that cannot be read shows no group.
	if status == nil || status.Halted || status.IsStale(sandbox.Now()) || next == nil {
		return nil
	}
	for _, v := range rules.WorthCopying(next) {
		if group := status.GroupOf(v.Node); group != nil && group.Target < group.Max && !group.BackingOff {
			return group
		}
	}
	return nil
}
