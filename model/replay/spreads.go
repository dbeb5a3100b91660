package replay

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// Spreads has the plugin count for all of a pod's constraints, as it does for those that are required.
func (box *Sandbox) Spreads(pod *v1.Pod) []model.Spread {
	constraints := pod.Spec.TopologySpreadConstraints
	plugin, enabled := box.profileOf(pod).plugins[names.PodTopologySpread].(fwk.PreFilterPlugin)
	if len(constraints) == 0 || !enabled || box.refresh() != nil {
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
			plugin.PreFilter(box.ctx, cycle, &strict, box.byName)
		}
		spreads = append(spreads, rules.Spreads(cycle, &strict, action == v1.DoNotSchedule)...)
	}
	for i := range spreads {
		s := &spreads[i]
		for _, info := range box.byName {
			domain, labelled := info.Node().Labels[s.Key]
			if _, counted := slices.BinarySearchFunc(s.Domains, domain, func(d model.Domain, name string) int { return strings.Compare(d.Name, name) }); !labelled || !counted {
				s.LeftOut++
			}
		}
	}
	return spreads
}
