package replay

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/queue"
)

// holdForGang takes back the decision that a pod fits, unless enough of its gang fits with it.
func (box *Sandbox) holdForGang(d *model.Decision) error {
	if d.Outcome != model.Schedulable || box.placesGang || d.Pod.Spec.SchedulingGroup == nil {
		return nil
	}
	gang, unplaced := queue.GangOf(queue.Input{Objects: box, Cluster: box.Cluster()}, d.Pod)
	if gang == nil {
		return nil
	}
	if gang.Code == "" {
		if err := box.Try(func(trial *Sandbox) error { return trial.placeGang(gang, unplaced) }); err != nil || gang.Fitting >= gang.Needed {
			return err
		}
	}
	d.Outcome, d.Advice = model.Unschedulable, model.Act
	if gang.Code == queue.GangUnknown {
		d.Outcome, d.Advice = model.Undecided, ""
	}
	d.Cause = *gang
	d.InProgress = nil
	d.Agreement = nil
	return nil
}

// placeGang places the members one after another, as the scheduler does, until enough have a node.
func (box *Sandbox) placeGang(gang *queue.Gang, members []*v1.Pod) error {
	box.placesGang = true
	gang.Code = queue.GangDoesNotFit
	for i := 0; i < len(members) && gang.Fitting < gang.Needed; i++ {
		placed, d, err := box.Place(members[i])
		switch {
		case err != nil:
			return err
		case placed != nil:
			gang.Fitting++
		case d.Outcome == model.Undecided || d.Preemption.Helps():
			gang.Code = queue.GangUnknown
			gang.Problem = "whether " + members[i].Name + " fits depends on preemption, or on a rule that cannot be replayed"
		case gang.Obstacle == nil:
			gang.Obstacle, err = box.Explain(members[i])
			if err != nil {
				return err
			}
		}
	}
	return nil
}
