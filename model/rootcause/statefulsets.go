package rootcause

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// StalePod is a StatefulSet's pod that its controller leaves as it is, though a new one would differ. It keeps the code of its cause.
type StalePod struct {
	model.Code
	Pod *v1.Pod
	Set *appsv1.StatefulSet
	// Claim is one of the pod's own that is missing. Without it, the pod is of an older revision than the template.
	Claim string
}

func (s *search) ownClaimDeleted() model.Cause {
	set, is := s.owner.Object.(*appsv1.StatefulSet)
	unusable, _ := s.blocked.Cause.(diagnose.UnusableClaim)
	isOwn := func(template v1.PersistentVolumeClaim) bool {
		return template.Name+"-"+s.Pod.Name == unusable.Problem.Claim
	}
	if !is || unusable.Code != evidence.ClaimMissing || !slices.ContainsFunc(set.Spec.VolumeClaimTemplates, isOwn) {
		return nil
	}
	return StalePod{Code: unusable.Code, Pod: s.Pod, Set: set, Claim: unusable.Problem.Claim}
}

func (s *search) olderRevision() model.Cause {
	set, is := s.owner.Object.(*appsv1.StatefulSet)
	if !is || set.Status.UpdateRevision == "" || model.RevisionOf(s.Pod) == "" || set.Status.UpdateRevision == model.RevisionOf(s.Pod) {
		return nil
	}
	return StalePod{Code: s.Cause.CauseCode(), Pod: s.Pod, Set: set}
}

// steps has none for an older revision, since the search proves whether the new one would fit.
func (p StalePod) steps() []Step {
	if p.Claim == "" {
		return nil
	}
	return []Step{{
		Summary: "delete the pod, so that the StatefulSet makes it again with a new claim", Cost: "starts that replica with an empty volume, so restore the claim first if its data is needed",
		Kubectl: []string{"delete", "pod", p.Pod.Name, "-n", p.Pod.Namespace},
	}}
}
