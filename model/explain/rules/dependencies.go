package rules

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/workload"
)

// Dependency is a kind of object that a plugin reads for this pod.
type Dependency struct {
	Kind model.Kind
	// named means that something refers to such an object by name. If the files or the
	// server then have none at all, they are incomplete. Otherwise there may just be none.
	named bool
}

// Lacks reports whether objects that the plugin needs may exist unseen.
func (in *CycleInput) Lacks(n Dependency) bool {
	switch in.Access[n.Kind].State {
	case model.Complete:
		return false
	case model.Partial: // Devices are shared by all namespaces.
		return n.Kind == model.DeviceClaims || !in.Access.Covers(n.Kind, in.Pod.Namespace)
	case model.NotSaved, model.NotServed:
		return n.named
	default:
		return true
	}
}

// MissingInputs lists what the plugin would need for this pod and cannot have. It must not be run then.
func (in *CycleInput) MissingInputs(plugin model.Plugin) []Reason {
	return model.Map(model.Filter(in.DependenciesOf(plugin), in.Lacks), func(n Dependency) Reason { return in.CannotRead(n.Kind) })
}

// UnsureOfPods says how far a filter can be trusted while the pods of other namespaces cannot be read. More pods only
// take more room, so a failure mostly stands. A spread counts no pods but those of the pod's own namespace.
func (in *CycleInput) UnsureOfPods(plugin model.Plugin, skipped bool) (passUnsure, failUnsure bool) {
	if in.Access[model.Pods].State != model.Partial {
		return false, false
	}
	switch plugin {
	case names.InterPodAffinity: // Any of them may repel it.
		return true, slices.ContainsFunc(fwk.GetPodAffinityTerms(in.Pod.Spec.Affinity), func(term v1.PodAffinityTerm) bool {
			return len(term.Namespaces) > 0 || term.NamespaceSelector != nil
		})
	case names.NodeResourcesFit, names.NodePorts, names.NodeVolumeLimits, names.VolumeRestrictions:
		return !skipped, false
	default:
		return false, false
	}
}

// DependenciesOf lists what a filter reads for this pod besides nodes and pods.
func (in *CycleInput) DependenciesOf(plugin model.Plugin) []Dependency {
	if reads := filters[plugin].reads; reads != nil {
		return reads(in)
	}
	return nil
}

func readsClaims(in *CycleInput) []Dependency {
	claims := ClaimsOf(in.Objects, in.Pod)
	if len(claims) == 0 {
		return nil
	}
	return []Dependency{{model.VolumeClaims, slices.ContainsFunc(claims, func(c Claim) bool { return c.Object == nil })}}
}

func readsVolumes(in *CycleInput) []Dependency {
	needs := readsClaims(in)
	for _, c := range ClaimsOf(in.Objects, in.Pod) {
		if c.VolumeName() != "" {
			needs = append(needs, Dependency{model.Volumes, c.Volume == nil})
		} else if c.ClassName() != "" {
			needs = append(needs, Dependency{model.StorageClasses, c.Class == nil})
		}
	}
	return distinct(needs)
}

func readsBindings(in *CycleInput) []Dependency {
	needs := readsVolumes(in)
	if slices.ContainsFunc(ClaimsOf(in.Objects, in.Pod), Claim.WaitsForNode) {
		needs = append(needs, Dependency{Kind: model.Volumes}, Dependency{Kind: model.CSIDrivers}, Dependency{Kind: model.CSICapacities})
	}
	return needs
}

func readsAttachments(in *CycleInput) []Dependency {
	needs := readsVolumes(in)
	if len(in.attachmentsOf(in.Pod)) > 0 {
		// The other pods' claims count towards the limit too.
		for _, kind := range []model.Kind{model.CSINodes, model.CSIDrivers, model.VolumeAttachments, model.VolumeClaims, model.Volumes} {
			if !slices.Contains(needs, Dependency{kind, true}) {
				needs = append(needs, Dependency{Kind: kind})
			}
		}
	}
	return needs
}

func readsDevices(in *CycleInput) []Dependency {
	if len(in.Pod.Spec.ResourceClaims) == 0 && len(in.extendedRequests()) == 0 {
		return nil
	}
	return []Dependency{{model.DeviceClaims, len(in.OwnDeviceClaims()) < len(in.Pod.Spec.ResourceClaims)}, {model.DeviceClasses, true}, {Kind: model.DeviceSlices}, {Kind: model.DeviceTaintRules}}
}

func readsNamespaces(in *CycleInput) []Dependency {
	if in.Access[model.Namespaces].State == model.Complete {
		return nil // Spares the search below.
	}
	selects := slices.ContainsFunc(workload.RequiredPodTerms(in.Pod), selectsNamespaces)
	isRepelled := !in.NoPodSelectsNamespaces && slices.ContainsFunc(in.Nodes, func(node fwk.NodeInfo) bool {
		return firstPod(node.GetPodsWithRequiredAntiAffinity(), repelsByNamespaceLabels) != nil
	})
	if !selects && !isRepelled {
		return nil
	}
	return []Dependency{{model.Namespaces, true}}
}

func repelsByNamespaceLabels(other *v1.Pod) bool {
	return slices.ContainsFunc(fwk.GetPodAntiAffinityTerms(other.Spec.Affinity), selectsNamespaces)
}

func selectsNamespaces(term v1.PodAffinityTerm) bool {
	selector := term.NamespaceSelector
	return selector != nil && len(selector.MatchLabels)+len(selector.MatchExpressions) > 0
}

// ScoringDependencies lists what only the score plugins read.
func (in *CycleInput) ScoringDependencies() []Dependency {
	var needs []Dependency
	if slices.ContainsFunc(workload.PreferredPodTerms(in.Pod), selectsNamespaces) {
		needs = append(needs, Dependency{model.Namespaces, true})
	}
	if len(in.Pod.Spec.TopologySpreadConstraints) > 0 {
		return needs
	}
	// Without constraints of its own, a pod is spread along with the others of its Services and its controller.
	needs = append(needs, Dependency{Kind: model.Services})
	if owner := metav1.GetControllerOfNoCopy(in.Pod); owner != nil {
		controllers := map[string]model.Kind{"ReplicaSet": model.ReplicaSets, "StatefulSet": model.StatefulSets, "ReplicationController": model.ReplicationControllers}
		if kind, spreads := controllers[owner.Kind]; spreads {
			needs = append(needs, Dependency{kind, true})
		}
	}
	return needs
}
