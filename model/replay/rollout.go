package replay

import (
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Obstacle implements rollout.Scheduler.
func (box *Sandbox) Obstacle(pod *v1.Pod) (obstacle *model.Decision, err error) {
	if pod.Status.NominatedNodeName != "" { // Room is being made for it.
		return nil, nil
	}
	leaving, _ := box.terminatingPods(func(*v1.Pod) bool { return true })
	err = box.Try(func(trial *Sandbox) error {
		if err := trial.Apply(model.Deleting(leaving)); err != nil {
			return err
		}
		d, err := trial.Explain(pod)
		if err == nil && d.Advice != model.Wait && (d.Outcome == model.Unschedulable || d.Outcome == model.Gated ||
			d.Outcome == model.Undecided && model.ConditionOf(pod, v1.PodScheduled).Status == v1.ConditionFalse) {
			obstacle = d
		}
		return err
	})
	return obstacle, err
}
