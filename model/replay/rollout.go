package replay

import (
	"context"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/rollout"
)

// Rollout says how far a workload has got with its newest template, or had at a past generation.
func (e *Engine) Rollout(ctx context.Context, workload model.Workload, asOf model.Generation) (*model.Rollout, error) {
	return askAbout(ctx, e, asOf, func(w world) (*model.Rollout, error) {
		return rollout.Assess(workload, w.cluster(), w.factory, rolloutScheduler{ctx, w})
	})
}

// rolloutScheduler implements rollout.Scheduler for one question.
type rolloutScheduler struct {
	ctx context.Context
	world
}

func (r rolloutScheduler) Obstacle(pod *v1.Pod) (obstacle string, err error) {
	if pod.Status.NominatedNodeName != "" { // Room is being made for it.
		return "", nil
	}
	leaving, _ := r.departures(r.clock(r.cluster().Origin))
	err = r.imagine(without(leaving), r.cluster().Generation, func(w world) error {
		d, err := w.explain(r.ctx, model.KeyOf(pod))
		if err == nil && d.Advice != model.Wait && (d.Outcome == model.Unschedulable || d.Outcome == model.Gated ||
			d.Outcome == model.Undecided && model.ConditionOf(pod, v1.PodScheduled).Status == v1.ConditionFalse) {
			obstacle = d.Obstacle
		}
		return err
	})
	return obstacle, err
}

// Spreads has the plugin count for all of a pod's constraints, as it does for those that are required.
func (r rolloutScheduler) Spreads(pod *v1.Pod) []model.Spread {
	constraints := pod.Spec.TopologySpreadConstraints
	plugin, enabled := r.profileOf(pod).plugins[names.PodTopologySpread].(fwk.PreFilterPlugin)
	if len(constraints) == 0 || !enabled || r.refresh() != nil {
		return nil
	}
	var spreads []model.Spread
	// Each group is counted apart, since a node that lacks one key of a group counts for none of it.
	for _, action := range []v1.UnsatisfiableConstraintAction{v1.DoNotSchedule, v1.ScheduleAnyway} {
		strict := *pod
		strict.Spec.TopologySpreadConstraints = slices.DeleteFunc(slices.Clone(constraints), func(c v1.TopologySpreadConstraint) bool { return c.WhenUnsatisfiable != action })
		for i := range strict.Spec.TopologySpreadConstraints {
			strict.Spec.TopologySpreadConstraints[i].WhenUnsatisfiable = v1.DoNotSchedule
		}
		cycle := framework.NewCycleState()
		if len(strict.Spec.TopologySpreadConstraints) > 0 {
			plugin.PreFilter(r.ctx, cycle, &strict, r.byName)
		}
		spreads = append(spreads, diagnose.Spreads(cycle, &strict, action == v1.DoNotSchedule)...)
	}
	for i := range spreads {
		s := &spreads[i]
		for _, info := range r.byName {
			domain, labelled := info.Node().Labels[s.Key]
			if _, counted := slices.BinarySearchFunc(s.Domains, domain, func(d model.Domain, name string) int { return strings.Compare(d.Name, name) }); !labelled || !counted {
				s.LeftOut++
			}
		}
	}
	return spreads
}
