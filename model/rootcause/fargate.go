package rootcause

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// NoFargateProfile is the code for a pod that no Fargate profile has matched.
const NoFargateProfile model.Code = "no-fargate-profile"

// Fargate is a pod that was not given to Fargate, in a cluster that has no other nodes.
type Fargate struct {
	model.Code
	Pod *v1.Pod
	// Later is a younger pod of the same workload that Profile has matched, or nil.
	Later   *v1.Pod
	Profile string
}

func (s *search) fargate() model.Cause {
	if slices.ContainsFunc(s.Cluster.Nodes, func(node *model.Node) bool { return !hasTaint(node, diagnose.FargateTaint) }) {
		return nil
	}
	found := Fargate{Code: NoFargateProfile, Pod: s.Pod}
	for _, sibling := range s.Cluster.PodsOf(s.owner.Workload) {
		if profile := sibling.Labels["eks.amazonaws.com/fargate-profile"]; profile != "" && s.Pod.CreationTimestamp.Before(&sibling.CreationTimestamp) {
			found.Later, found.Profile = sibling, profile
		}
	}
	return found
}

func (f Fargate) steps() []Step {
	if f.Later == nil {
		return []Step{byHand("have a Fargate profile select the pod, and then recreate it", "adds a Fargate machine to the bill", "get", "pod", f.Pod.Name, "-n", f.Pod.Namespace, "--show-labels")}
	}
	return []Step{{
		Summary: "delete the pod, so that its replacement gets the profile " + f.Profile, Cost: "loses nothing, since the pod has never run",
		Kubectl: []string{"delete", "pod", f.Pod.Name, "-n", f.Pod.Namespace},
	}}
}

func (Fargate) suffices() bool { return true }
