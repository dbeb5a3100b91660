package replay

import (
	"context"
	"sync/atomic"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
)

// Bare counts the nodes that fit a pod, by the upstream calls alone.
func (b *Sandbox) Bare(pod *v1.Pod) (int, error) {
	if err := b.refresh(); err != nil {
		return 0, err
	}
	return bareCycle(b.ctx, b.Scheduler, pod)
}

// Verdicts counts them by a replay with its evidence and ranking, but no cause.
func (b *Sandbox) Verdicts(pod *v1.Pod) (int, error) {
	c, err := b.runCycle(b.Cluster(), pod, nil)
	if err != nil {
		return 0, err
	}
	return c.decision.Feasible, nil
}

// Sabotage has a filter panic for one pod.
func (b *Sandbox) Sabotage(pod string) {
	plugins := b.firstProfile.plugins
	plugins[names.TaintToleration] = saboteur{plugins[names.TaintToleration].(fwk.FilterPlugin), pod}
}

type saboteur struct {
	fwk.FilterPlugin
	pod string
}

func (saboteur) PreFilter(context.Context, fwk.CycleState, *v1.Pod, []fwk.NodeInfo) (*fwk.PreFilterResult, *fwk.Status) {
	return nil, nil
}

func (saboteur) PreFilterExtensions() fwk.PreFilterExtensions { return nil }

func (s saboteur) Filter(ctx context.Context, state fwk.CycleState, pod *v1.Pod, node fwk.NodeInfo) *fwk.Status {
	if pod.Name == s.pod {
		panic("sabotage")
	}
	return s.FilterPlugin.Filter(ctx, state, pod, node)
}

// bareCycle is the framework's filter and score calls on every node, and nothing else.
func bareCycle(ctx context.Context, s *Scheduler, pod *v1.Pod) (feasibleCount int, err error) {
	profile, state := s.profiles[v1.DefaultSchedulerName], framework.NewCycleState()
	nodes, err := s.snapshot.NodeInfos().List()
	if err != nil {
		return 0, err
	}
	if _, status, _ := profile.RunPreFilterPlugins(ctx, state, pod); !status.IsSuccess() {
		return 0, status.AsError()
	}
	feasible := make([]fwk.NodeInfo, len(nodes))
	var count atomic.Int32
	profile.Parallelizer().Until(ctx, len(nodes), func(i int) {
		if profile.RunFilterPluginsWithNominatedPods(ctx, state, pod, nodes[i]).IsSuccess() {
			feasible[count.Add(1)-1] = nodes[i]
		}
	}, "Filter")
	feasible = feasible[:count.Load()]
	if len(feasible) == 0 {
		return 0, nil
	}
	if status := profile.RunPreScorePlugins(ctx, state, pod, feasible); !status.IsSuccess() {
		return 0, status.AsError()
	}
	_, status := profile.RunScorePlugins(ctx, state, pod, feasible)
	return len(feasible), status.AsError()
}
