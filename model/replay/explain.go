package replay

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

func (w world) explain(ctx context.Context, key model.PodKey) (decision *model.Decision, err error) {
	s, cluster := w.state, w.cluster()
	stored := model.As[*v1.Pod](s.shelves[model.Pods].get(cache.ObjectName(key)))
	if stored == nil {
		return nil, model.ErrPodGone
	}
	pod, edits := stored, overlay(nil)
	if stored.Spec.NodeName != "" {
		pod, edits = s.takeOut(stored)
	}
	err = s.under(edits, func() error {
		c, err := s.decide(ctx, cluster, stored, pod)
		if err != nil {
			return err
		}
		decision = c.decision
		around := diagnose.Circumstances{
			Now: s.clock(cluster.Origin), Configured: s.options.SchedulerConfig != nil,
			Hearsay: s.hearsay[model.Workload{Kind: "Pod", Namespace: key.Namespace, Name: key.Name}],
		}
		if decision.Outcome == model.Unschedulable && stored.DeletionTimestamp == nil {
			if decision.Preemption, err = c.preempt(ctx, s.placedByPriority); err != nil {
				return err
			}
			if around.Awaited, err = s.awaited(ctx, c, around.Now); err != nil {
				return err
			}
		}
		decision.Concerns = c.scene.Concerns()
		c.scene.Conclude(decision, around)
		decision.Notes = slices.Concat(podNotes(stored), c.scene.Notes(decision, around), c.notes())
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	return decision, nil
}

// leaving takes away the pods that are about to go. Those on a node that is down are not, nor are those long past their time.
func (s *state) leaving(now time.Time) (o overlay) {
	const stuck = 2 * time.Minute
	for _, pod := range slices.SortedFunc(maps.Values(s.terminating), model.ByName) {
		node := s.node(pod.Spec.NodeName)
		if node != nil && (&model.Node{Node: node}).Readiness() != model.NotReady && now.Before(pod.DeletionTimestamp.Add(stuck)) {
			o = append(o, edit{model.Pods, cache.MetaObjectToName(pod), nil})
		}
	}
	return o
}

// awaited lists the terminating pods that alone keep a pod from fitting, if there are such.
func (s *state) awaited(ctx context.Context, c *cycle, now time.Time) (pods []*v1.Pod, err error) {
	leaving, d := s.leaving(now), c.decision
	if len(leaving) == 0 {
		return nil, nil
	}
	all := model.Map(leaving, func(e edit) *v1.Pod { return s.terminating[model.PodKey(e.name)] })
	err = s.under(leaving, func() error {
		after, err := s.decide(ctx, d.Cluster, d.Pod, d.Pod)
		if err != nil || after.decision.Feasible == 0 {
			return err
		}
		best := after.decision.Verdicts[0].Node.Name
		if pods = slices.DeleteFunc(slices.Clone(all), func(pod *v1.Pod) bool { return pod.Spec.NodeName != best }); len(pods) == 0 {
			pods = all
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return pods, s.refresh()
}

func podNotes(pod *v1.Pod) []string {
	switch {
	case pod.Spec.NodeName != "":
		return []string{"Replayed on the cluster as it is now, with this pod taken out."}
	case pod.DeletionTimestamp != nil:
		return []string{"The pod is being deleted, so the scheduler no longer tries it."}
	case pod.Status.NominatedNodeName != "":
		return []string{fmt.Sprintf("The pod is nominated for %s, and gets it once there is room.", pod.Status.NominatedNodeName)}
	case pod.Spec.SchedulingGroup != nil:
		return []string{"The pod is in a scheduling group. It is replayed alone, without the group's rules."}
	default:
		return nil
	}
}
