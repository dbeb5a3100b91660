package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// need is a kind of object that a plugin reads for this pod.
type need struct {
	kind model.Kind
	// named means that something refers to such an object by name. If the files or the
	// server then have none at all, they are incomplete. Otherwise there may just be none.
	named bool
}

func (s *CycleInput) lacks(n need) bool {
	switch s.Readings[n.kind].State {
	case model.Complete:
		return false
	case model.Partial: // Devices are shared by all namespaces.
		return n.kind == model.DeviceClaims || !s.Readings.Covers(n.kind, s.Pod.Namespace)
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

// CannotRead is the doubt that comes of not having a kind.
func (s *CycleInput) CannotRead(kind model.Kind) Unknown {
	if s.Readings[kind].State == model.Partial {
		return Unknown{Short: "can't see all " + kind.String(), Clause: s.Readings.Problem(kind)}
	}
	return Unknown{Short: "can't see " + kind.String(), Clause: s.Readings.Problem(kind)}
}

// MissingInputs lists what the plugin would need for this pod and cannot have. It must not be run then.
func (s *CycleInput) MissingInputs(plugin model.Plugin) []model.Reason {
	var doubts []model.Reason
	for _, n := range s.needsOf(plugin) {
		if s.lacks(n) {
			doubts = append(doubts, s.CannotRead(n.kind))
		}
	}
	return doubts
}

// UnsureOfPods says how far a filter can be trusted while the pods of other namespaces cannot be read. More pods only
// take more room, so a failure mostly stands. A spread counts no pods but those of the pod's own namespace.
func (s *CycleInput) UnsureOfPods(plugin model.Plugin, skipped bool) (passUnsure, failUnsure bool) {
	if s.Readings[model.Pods].State != model.Partial {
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

func (s *CycleInput) needsOf(plugin model.Plugin) []need {
	if reads := rules[plugin].reads; reads != nil {
		return reads(s)
	}
	return nil
}

func readsClaims(s *CycleInput) []need {
	claims := s.claimsOf(s.Pod)
	if len(claims) == 0 {
		return nil
	}
	return []need{{model.VolumeClaims, slices.ContainsFunc(claims, func(c claim) bool { return c.object == nil })}}
}

func readsVolumes(s *CycleInput) []need {
	needs, claims := readsClaims(s), s.claimsOf(s.Pod)
	for _, c := range claims {
		kind, name := model.Volumes, c.volumeName()
		if name == "" {
			kind, name = model.StorageClasses, c.className()
		}
		if n := (need{kind, s.Objects.Get(kind, "", name) == nil}); name != "" && !slices.Contains(needs, n) {
			needs = append(needs, n)
		}
	}
	return needs
}

func readsBindings(s *CycleInput) []need {
	needs := readsVolumes(s)
	if slices.ContainsFunc(s.claimsOf(s.Pod), claim.waitsForNode) {
		needs = append(needs, need{kind: model.Volumes}, need{kind: model.CSIDrivers}, need{kind: model.CSICapacities})
	}
	return needs
}

func readsAttachments(s *CycleInput) []need {
	needs := readsVolumes(s)
	if len(s.attachmentsOf(s.Pod)) > 0 {
		// The other pods' claims count towards the limit too.
		for _, kind := range []model.Kind{model.CSINodes, model.CSIDrivers, model.VolumeAttachments, model.VolumeClaims, model.Volumes} {
			if !slices.Contains(needs, need{kind, true}) {
				needs = append(needs, need{kind: kind})
			}
		}
	}
	return needs
}

func readsDevices(s *CycleInput) []need {
	if len(s.Pod.Spec.ResourceClaims) == 0 && len(s.extendedRequests()) == 0 {
		return nil
	}
	return []need{{model.DeviceClaims, len(s.OwnDeviceClaims()) < len(s.Pod.Spec.ResourceClaims)}, {model.DeviceClasses, true}, {kind: model.DeviceSlices}, {kind: model.DeviceTaintRules}}
}

func readsNamespaces(s *CycleInput) []need {
	if s.Readings[model.Namespaces].State == model.Complete {
		return nil // Spares the search below.
	}
	affinity := s.Pod.Spec.Affinity
	selects := slices.ContainsFunc(slices.Concat(fwk.GetPodAffinityTerms(affinity), fwk.GetPodAntiAffinityTerms(affinity)), selectsNamespaces)
	if !selects && firstPodAmong(s.Nodes, repelsByNamespaceLabels) == nil {
		return nil
	}
	return []need{{model.Namespaces, true}}
}

func repelsByNamespaceLabels(other *v1.Pod) bool {
	return slices.ContainsFunc(fwk.GetPodAntiAffinityTerms(other.Spec.Affinity), selectsNamespaces)
}

func selectsNamespaces(term v1.PodAffinityTerm) bool {
	selector := term.NamespaceSelector
	return selector != nil && len(selector.MatchLabels)+len(selector.MatchExpressions) > 0
}

// scoringNeeds lists what only the score plugins read.
func (s *CycleInput) scoringNeeds() []need {
	var needs []need
	if slices.ContainsFunc(preferredPodTerms(s.Pod), selectsNamespaces) {
		needs = append(needs, need{model.Namespaces, true})
	}
	if len(s.Pod.Spec.TopologySpreadConstraints) > 0 {
		return needs
	}
	// Without constraints of its own, a pod is spread along with the others of its Services and its controller.
	needs = append(needs, need{kind: model.Services})
	if owner := metav1.GetControllerOfNoCopy(s.Pod); owner != nil {
		controllers := map[string]model.Kind{"ReplicaSet": model.ReplicaSets, "StatefulSet": model.StatefulSets, "ReplicationController": model.ReplicationControllers}
		if kind, spreads := controllers[owner.Kind]; spreads {
			needs = append(needs, need{kind, true})
		}
	}
	return needs
}
