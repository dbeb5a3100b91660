package replay

import (
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// Gang is a group of pods, of which none gets a node unless enough of them do.
type Gang struct {
	Group model.ObjectKey
	// Needed is how many must get a node together, or 0 if the group is missing. Members is how many there are, and Fitting how many would get one.
	Needed, Members, Fitting int
	// Obstacle is the decision about the first that would not, with its rule's finding.
	Obstacle *model.Decision
	// Problem is a clause on why there is no sure answer.
	Problem string
}

// podGroup is what is read of Kubernetes' own PodGroup.
type podGroup struct {
	Spec struct {
		SchedulingPolicy struct {
			Gang struct {
				MinCount int `json:"minCount"`
			} `json:"gang"`
		} `json:"schedulingPolicy"`
		Parent      string         `json:"parentCompositePodGroupName"`
		Constraints map[string]any `json:"schedulingConstraints"`
	} `json:"spec"`
}

// holdForGang takes back the decision that a pod fits, unless enough of its gang fits with it. It gives nil if the decision stands.
func (box *Sandbox) holdForGang(d *model.Decision) (*Gang, error) {
	if d.Outcome != model.Schedulable || box.placesGang || groupOf(d.Pod) == "" {
		return nil, nil
	}
	gang, unplaced := box.gangOf(d.Pod)
	if gang == nil {
		return nil, nil
	}
	if unplaced != nil {
		err := box.Try(func(trial *Sandbox) error { return trial.placeGang(gang, unplaced) })
		if err := errors.Join(err, box.refresh()); err != nil || gang.Fitting >= gang.Needed {
			return nil, err
		}
	}
	d.Outcome = model.Unschedulable
	if gang.Problem != "" {
		d.Outcome = model.Undecided
	}
	return gang, nil
}

func groupOf(pod *v1.Pod) string {
	return ptr.Deref(ptr.Deref(pod.Spec.SchedulingGroup, v1.PodSchedulingGroup{}).PodGroupName, "")
}

// gangOf is nil for a pod that is scheduled by itself. unplaced is set only if a replay of those members has to decide.
func (box *Sandbox) gangOf(pod *v1.Pod) (gang *Gang, unplaced []*v1.Pod) {
	cluster := box.Cluster()
	gang = &Gang{Group: model.ObjectKey{Kind: model.PodGroups, Namespace: pod.Namespace, Name: groupOf(pod)}}
	object := box.Get(model.PodGroups, pod.Namespace, groupOf(pod))
	if object == nil {
		if !cluster.Access.Covers(model.PodGroups, pod.Namespace) {
			gang.Problem = cluster.Access.Problem(model.PodGroups)
		}
		return gang, nil
	}
	group, err := model.Decode[podGroup](object)
	gang.Needed = group.Spec.SchedulingPolicy.Gang.MinCount
	unplaced = []*v1.Pod{pod}
	for other := range cluster.Pods() {
		switch {
		case other.Namespace != pod.Namespace || groupOf(other) != groupOf(pod) || other.Name == pod.Name || other.DeletionTimestamp != nil:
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
		gang.Problem = "whynode cannot read that PodGroup: " + err.Error()
	case group.Spec.Parent != "" || len(group.Spec.Constraints) > 0:
		gang.Problem = "its PodGroup has rules that whynode does not replay"
	case gang.Fitting+1 >= gang.Needed:
		return nil, nil
	case gang.Members >= gang.Needed:
		return gang, unplaced
	}
	return gang, nil
}

// placeGang places the members one after another, as the scheduler does, until enough have a node.
func (box *Sandbox) placeGang(gang *Gang, members []*v1.Pod) error {
	box.placesGang = true
	for i := 0; i < len(members) && gang.Fitting < gang.Needed; i++ {
		placed, d, err := box.Place(members[i])
		switch {
		case err != nil:
		case placed != nil:
			gang.Fitting++
		case d.Outcome == model.Undecided || d.Preemption.Helps():
			gang.Problem = "whether " + members[i].Name + " fits depends on preemption, or on a rule that cannot be replayed"
		case gang.Obstacle == nil:
			err = box.Replay(members[i], WithPreemption, func(cycle *Cycle) {
				rules.Find(cycle.Input, cycle.Decision)
				gang.Obstacle = cycle.Decision
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
