package replay

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/defaultpreemption"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/kubernetes/pkg/scheduler/framework/preemption"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// preempt runs the plugin's dry run for a pod that fits nowhere. Its PostFilter would go on to delete the victims.
// chance breaks ties. If it is nil, the first by name wins.
func (c *cycle) preempt(ctx context.Context, placedByPriority map[int32]int, chance *rand.Rand) (*model.Preemption, error) {
	pod := c.input.Pod
	cannot := func(format string, args ...any) (*model.Preemption, error) {
		return &model.Preemption{Obstacle: fmt.Sprintf(format, args...)}, nil
	}
	plugin, _ := c.profile.plugins[names.DefaultPreemption].(*defaultpreemption.DefaultPreemption)
	if plugin == nil || !c.profile.preempts {
		return cannot("the scheduler's profile does not run DefaultPreemption")
	}
	if c.decision.Cluster.Access[model.Pods].State == model.Partial {
		return nil, nil // The victims could be in any namespace.
	}
	var resolvable []fwk.NodeInfo
	var nominated *fwk.Status
	for i, status := range c.first {
		if c.examines(i) && status.Code() == fwk.Unschedulable {
			resolvable = append(resolvable, c.input.Nodes[i])
		}
		if c.nodes[i].Name == pod.Status.NominatedNodeName {
			nominated = status
		}
	}
	priority := corev1helpers.PodPriority(pod)
	switch eligible, _ := plugin.PodEligibleToPreemptOthers(ctx, pod, nominated); {
	case ptr.Deref(pod.Spec.PreemptionPolicy, "") == v1.PreemptNever:
		return cannot("the pod's preemptionPolicy is Never")
	case !eligible:
		node := c.decision.Cluster.Node(pod.Status.NominatedNodeName)
		victims := slices.DeleteFunc(slices.Clone(node.Pods), func(other *v1.Pod) bool { return !preemption.PodTerminatingByPreemption(other) })
		return &model.Preemption{Node: node.Name, Victims: victims, Underway: true}, nil
	case len(resolvable) == 0:
		return cannot("taking pods away would not make any node fit")
	case !outranksAny(pod, placedByPriority):
		return cannot("no placed pod has a priority below its %d", priority)
	case slices.ContainsFunc(c.steps, func(s step) bool { return s.status == model.Unknown }):
		return nil, nil // The dry run would use the filter that could not be run.
	}
	budgets, _ := plugin.Evaluator.PdbLister.List(labels.Everything())
	_, sample := plugin.GetOffsetAndNumCandidates(int32(len(resolvable)))
	plugin.MoreImportantVictim = victimOrder(chance)
	var candidates []preemption.Candidate
	var err error
	if panicked := recoverWorkerPanics(ctx, func(ctx context.Context) {
		// The plugin stops once it has enough, with whichever nodes its workers have finished. Whole batches give the same nodes each time.
		for batch := range slices.Chunk(resolvable, int(sample)) {
			found, _, batchErr := plugin.Evaluator.DryRunPreemption(ctx, c.input.State, pod, batch, budgets, 0, int32(len(batch)))
			candidates, err = append(candidates, found...), cmp.Or(err, batchErr)
			if len(candidates) >= int(sample) && slices.ContainsFunc(candidates, func(c preemption.Candidate) bool { return c.Victims().NumPDBViolations == 0 }) {
				break
			}
		}
	}); panicked != nil {
		return nil, panicked
	}
	if len(candidates) == 0 && err != nil {
		return nil, fmt.Errorf("the dry run of preemption: %w", err)
	} else if len(candidates) == 0 {
		return cannot("no node would fit even without its pods of a priority below %d", priority)
	}
	// The plugin breaks a tie by the order of a map. Taking the first by name keeps the screen still.
	best := plugin.Evaluator.SelectCandidate(ctx, candidates)
	tied := slices.DeleteFunc(candidates, func(other preemption.Candidate) bool { return costOf(other) != costOf(best) })
	slices.SortFunc(tied, func(a, b preemption.Candidate) int { return cmp.Compare(a.Name(), b.Name()) })
	best = tied[0]
	if chance != nil {
		best = tied[chance.IntN(len(tied))]
	}
	return &model.Preemption{
		Node: best.Name(), Victims: slices.SortedFunc(slices.Values(best.Victims().Pods), model.ByName),
		Budgets: brokenBudgets(best.Victims().Pods, budgets), OtherNodesPossible: len(tied) > 1 || int(sample) < len(resolvable),
		OtherVictimsPossible: tiesWithAnother(best.Victims().Pods, c.decision.Cluster.Node(best.Name())),
	}, nil
}

// areTied reports whether the plugin has no reason to spare one pod before another.
func areTied(a, b *v1.Pod) bool {
	return corev1helpers.PodPriority(a) == corev1helpers.PodPriority(b) && a.Status.StartTime.Equal(b.Status.StartTime)
}

// victimOrder is the plugin's own, but for ties, which that leaves to the order of a map.
func victimOrder(chance *rand.Rand) func(a, b preemption.Victim) bool {
	rank := func(pod *v1.Pod) string { return model.KeyOf(pod).String() }
	if chance != nil {
		salt := chance.Uint64()
		rank = func(pod *v1.Pod) string {
			return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, salt, model.KeyOf(pod))))
		}
	}
	return func(a, b preemption.Victim) bool {
		if len(a.Pods()) == 1 && len(b.Pods()) == 1 && areTied(a.Pods()[0].GetPod(), b.Pods()[0].GetPod()) {
			return rank(a.Pods()[0].GetPod()) < rank(b.Pods()[0].GetPod())
		}
		return preemption.MoreImportantVictim(a, b)
	}
}

func tiesWithAnother(victims []*v1.Pod, node *model.Node) bool {
	return slices.ContainsFunc(node.Pods, func(spared *v1.Pod) bool {
		isVictim := slices.ContainsFunc(victims, func(victim *v1.Pod) bool { return victim.UID == spared.UID })
		return !isVictim && slices.ContainsFunc(victims, func(victim *v1.Pod) bool {
			return areTied(victim, spared) && model.WorkloadOf(victim) != model.WorkloadOf(spared)
		})
	})
}

func outranksAny(pod *v1.Pod, placedByPriority map[int32]int) bool {
	for other := range placedByPriority {
		if other < corev1helpers.PodPriority(pod) {
			return true
		}
	}
	return false
}

// victimCost is all that the plugin compares candidates by.
type victimCost struct{ violations, highest, sum, count, earliestStart int64 }

func costOf(candidate preemption.Candidate) victimCost {
	victims := candidate.Victims()
	cost := victimCost{violations: victims.NumPDBViolations, highest: int64(corev1helpers.PodPriority(victims.Pods[0])), count: int64(len(victims.Pods))}
	for _, pod := range victims.Pods {
		priority := int64(corev1helpers.PodPriority(pod))
		cost.sum += priority
		if priority == cost.highest && pod.Status.StartTime != nil && (cost.earliestStart == 0 || pod.Status.StartTime.Unix() < cost.earliestStart) {
			cost.earliestStart = pod.Status.StartTime.Unix()
		}
	}
	return cost
}

func brokenBudgets(pods []*v1.Pod, budgets []*policyv1.PodDisruptionBudget) (broken []string) {
	victims := model.Map(pods, func(pod *v1.Pod) preemption.Victim { return preemption.NewPodVictim(podInfo(pod), nil, nil) })
	for i, budget := range budgets {
		if violating, _ := preemption.FilterVictimsWithPDBViolation(victims, budgets[i:i+1]); len(violating) > 0 {
			broken = append(broken, budget.Namespace+"/"+budget.Name)
		}
	}
	slices.Sort(broken)
	return broken
}
