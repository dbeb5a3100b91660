package replay

import (
	"context"
	"math"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/apis/config"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/feature"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/whynode-tui/whynode/model"
)

// balance is the one score that is not upstream's code: BalancedAllocation as it was
// before scoresBalanceChange. It is 100 less the standard deviation, in percent, of how full each resource would be.
type balance struct {
	release   release
	resources []config.ResourceSpec
	features  feature.Features
}

type balanceRequests struct{ model.Amounts }

func (b balanceRequests) Clone() fwk.StateData { return b }

func (*balance) Name() string { return names.NodeResourcesBalancedAllocation }

func (*balance) ScoreExtensions() fwk.ScoreExtensions { return nil }

func (b *balance) requests(pod *v1.Pod) model.Amounts {
	options := resourcehelper.PodResourcesOptions{SkipPodLevelResources: !b.features.EnablePodLevelResources}
	return model.AmountsOf(framework.NewResource(resourcehelper.PodRequests(pod, options)))
}

func (b *balance) PreScore(_ context.Context, state fwk.CycleState, pod *v1.Pod, _ []fwk.NodeInfo) *fwk.Status {
	requests := b.requests(pod)
	if b.release >= skipsBestEffort && !slices.ContainsFunc(b.resources, func(r config.ResourceSpec) bool { return requests[v1.ResourceName(r.Name)] > 0 }) {
		return fwk.NewStatus(fwk.Skip)
	}
	state.Write(names.NodeResourcesBalancedAllocation, balanceRequests{requests})
	return nil
}

func (b *balance) Score(_ context.Context, state fwk.CycleState, pod *v1.Pod, node fwk.NodeInfo) (int64, *fwk.Status) {
	data, _ := state.Read(names.NodeResourcesBalancedAllocation)
	requests, prepared := data.(balanceRequests)
	if !prepared { // A profile can leave PreScore out.
		requests.Amounts = b.requests(pod)
	}
	shares, sum := make([]float64, 0, 4), 0.0
	for _, resource := range b.resources {
		name := v1.ResourceName(resource.Name)
		total := model.AmountOf(node.GetAllocatable(), name)
		wanted := requests.Amounts[name]
		if total > 0 && (wanted > 0 || !schedutil.IsScalarResourceName(name)) {
			share := min(1, float64(model.AmountOf(node.GetRequested(), name)+wanted)/float64(total))
			shares = append(shares, share)
			sum += share
		}
	}
	deviation := 0.0
	if len(shares) == 2 { // The general form would round differently.
		deviation = math.Abs(shares[0]-shares[1]) / 2
	} else if count := float64(len(shares)); count > 2 {
		for _, share := range shares {
			deviation += (share - sum/count) * (share - sum/count)
		}
		deviation = math.Sqrt(deviation / count)
	}
	return int64((1 - deviation) * 100), nil
}
