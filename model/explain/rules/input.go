// Package rules has a file for each of the scheduler's filters. Each says what the plugin leaves unsaid about one node,
// such as which taint or how much is missing. It also words that as a pod's cause, and suggests remedies.
//
// It never decides whether a node passes. It is asked only after a plugin has rejected one, and falls back on the plugin's own words.
package rules

import (
	"context"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/informers"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/feature"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// CycleInput is what the plugins see during one replay. Reasons outlive it, so they
// may keep its API objects and pod lists, but not its NodeInfos, which change in place.
type CycleInput struct {
	// Context ends when the question is withdrawn.
	Context context.Context
	Pod     *v1.Pod
	// Now is zero if it is not known.
	Now time.Time
	// Nodes is sorted by name, so that the same state always names the same pod.
	Nodes     []fwk.NodeInfo
	State     fwk.CycleState
	Informers informers.SharedInformerFactory
	// Objects is the same objects, by kind.
	Objects  model.Objects
	Devices  fwk.SharedDRAManager
	Features feature.Features
	Access   model.Access
	// AddedAffinity is what the scheduler's profile adds to every pod's. It may be nil.
	AddedAffinity *v1.NodeAffinity
	// NoPodSelectsNamespaces means that no placed pod's required anti-affinity has a namespaceSelector. That spares a search.
	NoPodSelectsNamespaces bool
}

// NodeInput is one node as a filter saw it.
type NodeInput struct {
	fwk.NodeInfo
	State fwk.CycleState
	// Nominees are the Pending pods that were counted in NodeInfo and State as if they ran here.
	Nominees []fwk.PodInfo
	// Status is the filter's rejection.
	Status *fwk.Status
}

// Explainer gives the reasons behind a filter's rejection of a node. It is called from many goroutines.
type Explainer func(onNode NodeInput) []Reason

// filter is what we know about one filter plugin. Any part may be missing.
type filter struct {
	// onNode prepares to explain the plugin's Filter.
	onNode func(*CycleInput) Explainer
	// onPod explains a rejection of the pod before any node was looked at.
	onPod func(*CycleInput) []Reason
	// reads lists what the plugin needs for this pod besides nodes and pods.
	reads func(*CycleInput) []Dependency
}

var filters = map[model.Plugin]filter{
	names.SchedulingGates:      {onPod: explainGates},
	names.NodeUnschedulable:    {onNode: explainCordon},
	names.TaintToleration:      {onNode: explainTaints},
	names.NodeAffinity:         {onNode: explainNodeAffinity, onPod: explainNameConflict},
	names.NodePorts:            {onNode: explainPorts},
	names.NodeResourcesFit:     {onNode: explainResources},
	names.VolumeRestrictions:   {onNode: explainSharedVolumes, onPod: explainClaims, reads: readsClaims},
	names.NodeVolumeLimits:     {onNode: explainAttachLimits, reads: readsAttachments},
	names.VolumeBinding:        {onNode: explainBinding, onPod: explainClaims, reads: readsBindings},
	names.VolumeZone:           {onNode: explainVolumeZones, onPod: explainClaims, reads: readsVolumes},
	names.PodTopologySpread:    {onNode: explainSpread},
	names.InterPodAffinity:     {onNode: explainPodAffinity, reads: readsNamespaces},
	names.DynamicResources:     {onNode: explainDevices, onPod: ExplainDeviceClaims, reads: readsDevices},
	names.NodeDeclaredFeatures: {onNode: explainFeatures},
}

// Explainer prepares to explain one plugin's rejections of nodes.
func (in *CycleInput) Explainer(plugin model.Plugin) Explainer {
	explain := func(NodeInput) []Reason { return nil }
	if prepare := filters[plugin].onNode; prepare != nil {
		explain = prepare(in)
	}
	return func(onNode NodeInput) []Reason { return orQuote(explain(onNode), onNode.Status) }
}

// ExplainPod gives the reasons behind a plugin's rejection of the pod as a whole.
func (in *CycleInput) ExplainPod(plugin model.Plugin, rejection *fwk.Status) []Reason {
	var reasons []Reason
	if explain := filters[plugin].onPod; explain != nil {
		reasons = explain(in)
	}
	return model.Map(orQuote(reasons, rejection), func(reason Reason) Reason { return PodWide{reason} })
}

func orQuote(reasons []Reason, rejection *fwk.Status) []Reason {
	if len(reasons) > 0 {
		return reasons
	}
	return []Reason{Quote(rejection.Message())}
}
