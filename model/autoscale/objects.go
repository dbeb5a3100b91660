package autoscale

import (
	"maps"
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	"sigs.k8s.io/karpenter/pkg/utils/resources"

	"github.com/whynode-tui/whynode/model"
)

// PoolLabel is on each node and NodeClaim of a NodePool.
const PoolLabel = karpenter.NodePoolLabelKey

const conditionReady = "Ready"

// Summarize reads a NodePool for the explorer. One that cannot be read is shown as not ready.
func Summarize(object model.Object) model.NodePool {
	summary := model.NodePool{Name: object.GetName()}
	pool, err := model.Decode[karpenter.NodePool](object)
	if err != nil {
		return summary
	}
	summary.Ready = meta.IsStatusConditionTrue(model.ConditionsOf(object), conditionReady)
	summary.Nodes = int(amountOf(resources.Node, pool.Status.Resources[resources.Node]))
	for _, name := range slices.Sorted(maps.Keys(pool.Spec.Limits)) {
		share := model.Share{Requested: amountOf(name, pool.Status.Resources[name]), Allocatable: amountOf(name, pool.Spec.Limits[name])}
		summary.Limits = append(summary.Limits, model.PoolLimit{Resource: name, Share: share})
	}
	return summary
}

func amountOf(name v1.ResourceName, quantity resource.Quantity) int64 {
	return model.AmountsIn(v1.ResourceList{name: quantity})[name]
}

// Claim is a NodeClaim: Karpenter's order for one node.
type Claim struct {
	model.ComingNode
	Object model.Object
	claimStatus
}

type claimStatus struct {
	// Node is empty until one has registered.
	Node        string             `json:"nodeName"`
	Capacity    v1.ResourceList    `json:"capacity"`
	Allocatable v1.ResourceList    `json:"allocatable"`
	Conditions  []metav1.Condition `json:"conditions"`
}

// ReadClaim takes a NodeClaim whose status cannot be read for one that has none yet.
func ReadClaim(object model.Object) Claim {
	read, _ := model.Decode[struct {
		Status claimStatus `json:"status"`
	}](object)
	claim, labels := Claim{Object: object, claimStatus: read.Status}, object.GetLabels()
	claim.ComingNode = model.ComingNode{
		Name: object.GetName(), Pool: labels[PoolLabel], InstanceType: labels[v1.LabelInstanceTypeStable], Created: object.GetCreationTimestamp().Time,
	}
	isOpen := func(stage model.LaunchStage) bool {
		return !meta.IsStatusConditionTrue(claim.Conditions, endOfStage[stage])
	}
	claim.Stage = model.First([]model.LaunchStage{model.Launching, model.Booting, model.Joined}, isOpen)
	return claim
}

var endOfStage = map[model.LaunchStage]string{
	model.Launching: karpenter.ConditionTypeLaunched, model.Booting: karpenter.ConditionTypeRegistered, model.Joined: karpenter.ConditionTypeInitialized,
}

// IsComing is false once the node is ready, or the claim is being deleted.
func (c Claim) IsComing() bool { return c.Stage != "" && c.Object.GetDeletionTimestamp() == nil }

// Awaited is the condition that would end the claim's stage. It is zero if Karpenter has not written it.
func (c Claim) Awaited() metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(c.Conditions, endOfStage[c.Stage]), metav1.Condition{})
}

// LaunchError is the cloud's answer to a launch that Karpenter keeps retrying, or empty.
func (c Claim) LaunchError() string {
	if awaited := c.Awaited(); c.Stage == model.Launching && awaited.Reason != "AwaitingReconciliation" {
		return awaited.Message
	}
	return ""
}

var nominatedClaim = regexp.MustCompile(`nodeclaim/([a-z0-9.-]+)`)

// NominatedClaim is the NodeClaim that an event nominates a pod for, or empty.
func NominatedClaim(event model.Event) string {
	if found := nominatedClaim.FindStringSubmatch(event.Message); found != nil && event.Reason == "Nominated" {
		return found[1]
	}
	return ""
}

// LastNominations names the last few NodeClaims among a pod's events, oldest first.
func LastNominations(events []model.Event) []string {
	const most = 5
	var names []string
	for _, event := range slices.Backward(events) {
		if name := NominatedClaim(event); name != "" && len(names) < most && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	slices.Reverse(names)
	return names
}
