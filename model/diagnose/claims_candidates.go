package diagnose

import (
	"fmt"

	storagev1 "k8s.io/api/storage/v1"

	"github.com/whynode-tui/whynode/model"
)

// claimCandidates offers a class to a claim that has none. Only one that binds after scheduling can be proven.
func (in *causeSearch) claimCandidates() (candidates []Candidate) {
	for _, c := range in.ClaimsOf(in.Pod) {
		if c.Object == nil || c.VolumeName() != "" || c.Object.Spec.StorageClassName != nil {
			continue
		}
		for _, class := range model.ListOf[*storagev1.StorageClass](in.Objects, "") {
			candidates = append(candidates, Candidate{
				Summary: fmt.Sprintf("give claim %s the class %s", c.Name, class.Name), Cost: "cannot be changed again", Impact: setsClass,
				Kubectl: []string{"patch", "pvc/" + c.Name, "-n", in.Pod.Namespace, "-p", fmt.Sprintf(`{"spec":{"storageClassName":%q}}`, class.Name)},
			})
		}
	}
	return candidates
}
