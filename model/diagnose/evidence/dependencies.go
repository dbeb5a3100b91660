package evidence

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// Dependency is a kind of object that a plugin reads for this pod.
type Dependency struct {
	Kind model.Kind
	// named means that something refers to such an object by name. If the files or the
	// server then have none at all, they are incomplete. Otherwise there may just be none.
	named bool
}

func (s *CycleInput) Lacks(n Dependency) bool {
	switch s.Access[n.Kind].State {
	case model.Complete:
		return false
	case model.Partial: // Devices are shared by all namespaces.
		return n.Kind == model.DeviceClaims || !s.Access.Covers(n.Kind, s.Pod.Namespace)
	case model.NotSaved, model.NotServed:
		return n.named
	default:
		return true
	}
}

// Unknown is a reason why a filter's result is not known.
type Unknown struct {
	// Short is a few words, and Clause says what is missing and what would help.
	Short, Clause string
}

// Topic implements model.Reason.
func (d Unknown) Topic() string { return d.Short }

// Brief implements model.Reason.
func (d Unknown) Brief() string { return d.Short }

// Detail implements model.Reason.
func (d Unknown) Detail() string { return d.Clause }

// Distance implements model.Reason.
func (Unknown) Distance() float64 { return 0 }

// CannotRead is the unknown that comes of not having a kind.
func (s *CycleInput) CannotRead(kind model.Kind) Unknown {
	if s.Access[kind].State == model.Partial {
		return Unknown{Short: "can't see all " + kind.String(), Clause: s.Access.Problem(kind)}
	}
	return Unknown{Short: "can't see " + kind.String(), Clause: s.Access.Problem(kind)}
}

// MissingInputs lists what the plugin would need for this pod and cannot have. It must not be run then.
func (s *CycleInput) MissingInputs(plugin model.Plugin) []model.Reason {
	var unknowns []model.Reason
	for _, n := range s.DependenciesOf(plugin) {
		if s.Lacks(n) {
			unknowns = append(unknowns, s.CannotRead(n.Kind))
		}
	}
	return unknowns
}

// UnsureOfPods says how far a filter can be trusted while the pods of other namespaces cannot be read. More pods only
// take more room, so a failure mostly stands. A spread counts no pods but those of the pod's own namespace.
func (s *CycleInput) UnsureOfPods(plugin model.Plugin, skipped bool) (passUnsure, failUnsure bool) {
	if s.Access[model.Pods].State != model.Partial {
		return false, false
	}
	switch plugin {
	case names.InterPodAffinity: // Any of them may repel it.
		return true, slices.ContainsFunc(fwk.GetPodAffinityTerms(s.Pod.Spec.Affinity), func(term v1.PodAffinityTerm) bool {
			return len(term.Namespaces) > 0 || term.NamespaceSelector != nil
		})
	case names.NodeResourcesFit, names.NodePorts, names.NodeVolumeLimits, names.VolumeRestrictions:
		return !skipped, false
	default:
		return false, false
	}
}

func (s *CycleInput) DependenciesOf(plugin model.Plugin) []Dependency {
	if reads := rules[plugin].reads; reads != nil {
		return reads(s)
	}
	return nil
}

func readsClaims(s *CycleInput) []Dependency {
	claims := s.ClaimsOf(s.Pod)
	if len(claims) == 0 {
		return nil
	}
	return []Dependency{{model.VolumeClaims, slices.ContainsFunc(claims, func(c Claim) bool { return c.Object == nil })}}
}

func readsVolumes(s *CycleInput) []Dependency {
	needs, claims := readsClaims(s), s.ClaimsOf(s.Pod)
	for _, c := range claims {
		kind, name := model.Volumes, c.VolumeName()
		if name == "" {
			kind, name = model.StorageClasses, c.ClassName()
		}
		if n := (Dependency{kind, s.Objects.Get(kind, "", name) == nil}); name != "" && !slices.Contains(needs, n) {
			needs = append(needs, n)
		}
	}
	return needs
}

func readsBindings(s *CycleInput) []Dependency {
	needs := readsVolumes(s)
	if slices.ContainsFunc(s.ClaimsOf(s.Pod), Claim.waitsForNode) {
		needs = append(needs, Dependency{Kind: model.Volumes}, Dependency{Kind: model.CSIDrivers}, Dependency{Kind: model.CSICapacities})
	}
	return needs
}

func readsAttachments(s *CycleInput) []Dependency {
	needs := readsVolumes(s)
	if len(s.attachmentsOf(s.Pod)) > 0 {
		// The other pods' claims count towards the limit too.
		for _, kind := range []model.Kind{model.CSINodes, model.CSIDrivers, model.VolumeAttachments, model.VolumeClaims, model.Volumes} {
			if !slices.Contains(needs, Dependency{kind, true}) {
				needs = append(needs, Dependency{Kind: kind})
			}
		}
	}
	return needs
}

func readsDevices(s *CycleInput) []Dependency {
	if len(s.Pod.Spec.ResourceClaims) == 0 && len(s.extendedRequests()) == 0 {
		return nil
	}
	return []Dependency{{model.DeviceClaims, len(s.OwnDeviceClaims()) < len(s.Pod.Spec.ResourceClaims)}, {model.DeviceClasses, true}, {Kind: model.DeviceSlices}, {Kind: model.DeviceTaintRules}}
}

func readsNamespaces(s *CycleInput) []Dependency {
	if s.Access[model.Namespaces].State == model.Complete {
		return nil // Spares the search below.
	}
	affinity := s.Pod.Spec.Affinity
	selects := slices.ContainsFunc(slices.Concat(fwk.GetPodAffinityTerms(affinity), fwk.GetPodAntiAffinityTerms(affinity)), selectsNamespaces)
	if !selects && FirstPodAmong(s.Nodes, repelsByNamespaceLabels) == nil {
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
func (s *CycleInput) ScoringDependencies() []Dependency {
	var needs []Dependency
	if slices.ContainsFunc(preferredPodTerms(s.Pod), selectsNamespaces) {
		needs = append(needs, Dependency{model.Namespaces, true})
	}
	if len(s.Pod.Spec.TopologySpreadConstraints) > 0 {
		return needs
	}
	// Without constraints of its own, a pod is spread along with the others of its Services and its controller.
	needs = append(needs, Dependency{Kind: model.Services})
	if owner := metav1.GetControllerOfNoCopy(s.Pod); owner != nil {
		controllers := map[string]model.Kind{"ReplicaSet": model.ReplicaSets, "StatefulSet": model.StatefulSets, "ReplicationController": model.ReplicationControllers}
		if kind, spreads := controllers[owner.Kind]; spreads {
			needs = append(needs, Dependency{kind, true})
		}
	}
	return needs
}
