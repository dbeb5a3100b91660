package queue

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// The codes for a pod that is held back with its gang.
const (
	GangDoesNotFit model.Code = "gang-does-not-fit"
	GangIncomplete model.Code = "gang-incomplete"
	GangUnknown    model.Code = "gang-unknown"
)

// Gang is a pod that gets a node only if enough others of its group do.
type Gang struct {
	model.Code
	Group model.ObjectKey
	// Needed is how many must get a node together, or 0 if the group is missing. Members is how many there are, and Fitting how many would get one.
	Needed, Members, Fitting int
	// Obstacle is the decision about the first that would not.
	Obstacle *model.Decision
	// Problem is a clause on why there is no sure answer.
	Problem string
}

// GangOf reads a pod's PodGroup, of Kubernetes' own kind. If the gang has no Code, it is for a replay of its unplaced members to decide.
// It is nil for a pod that is scheduled by itself.
func GangOf(in Input, pod *v1.Pod) (gang *Gang, unplaced []*v1.Pod) {
	nameOf := func(pod *v1.Pod) string {
		return ptr.Deref(ptr.Deref(pod.Spec.SchedulingGroup, v1.PodSchedulingGroup{}).PodGroupName, "")
	}
	if nameOf(pod) == "" {
		return nil, nil
	}
	gang = &Gang{Group: model.ObjectKey{Kind: model.PodGroups, Namespace: pod.Namespace, Name: nameOf(pod)}}
	object := in.Get(model.PodGroups, pod.Namespace, nameOf(pod))
	if in.lacks(gang.Group) {
		gang.Code = GangIncomplete
		return gang, nil
	} else if object == nil {
		gang.Code = GangUnknown
		gang.Problem = in.Cluster.Access.Problem(model.PodGroups)
		return gang, nil
	}
	group, err := model.Decode[struct {
		Spec struct {
			SchedulingPolicy struct {
				Gang struct {
					MinCount int `json:"minCount"`
				} `json:"gang"`
			} `json:"schedulingPolicy"`
			Parent      string         `json:"parentCompositePodGroupName"`
			Constraints map[string]any `json:"schedulingConstraints"`
		} `json:"spec"`
	}](object)
	gang.Needed = group.Spec.SchedulingPolicy.Gang.MinCount
	unplaced = []*v1.Pod{pod}
	for other := range in.Cluster.Pods() {
		switch {
		case other.Namespace != pod.Namespace || nameOf(other) != nameOf(pod) || other.Name == pod.Name || other.DeletionTimestamp != nil:
		case other.Spec.NodeName == "":
			unplaced = append(unplaced, other)
		default:
			gang.Fitting++
		}
	}
	slices.SortFunc(unplaced[1:], model.ByAge)
	gang.Members = gang.Fitting + len(unplaced)
	switch {
	case err != nil:
		gang.Code = GangUnknown
		gang.Problem = "whynode cannot read that PodGroup: " + err.Error()
	case group.Spec.Parent != "" || len(group.Spec.Constraints) > 0:
		gang.Code, gang.Problem = GangUnknown, "its PodGroup has rules that whynode does not replay"
	case gang.Fitting+1 >= gang.Needed:
		return nil, nil
	case gang.Members < gang.Needed:
		gang.Code = GangIncomplete
	}
	return gang, unplaced
}
