package replay

import (
	"slices"

	"k8s.io/kubernetes/pkg/scheduler/apis/config"

	"github.com/whynode-tui/whynode/model"
)

// packingScheduler is kube-scheduler as GKE runs it on Autopilot, and with the optimize-utilization profile.
const packingScheduler = "gke.io/optimize-utilization-scheduler"

const packingAssumption = "The pod's scheduler is GKE's optimize-utilization profile of kube-scheduler. The replay assumes the default filters, " +
	"and scores that pack (MostAllocated). GKE does not publish its weights, so the scores may differ."

// otherScheduler heads the filter that stands for a scheduler which cannot be replayed.
const otherScheduler model.Plugin = "OtherScheduler"

// addPackingProfile adds a copy of the first profile that packs, unless the configuration has its own of that name. It reports whether it added one.
func addPackingProfile(configuration *config.KubeSchedulerConfiguration) bool {
	if slices.ContainsFunc(configuration.Profiles, func(p config.KubeSchedulerProfile) bool { return p.SchedulerName == packingScheduler }) {
		return false
	}
	packing := configuration.Profiles[0].DeepCopy()
	packing.SchedulerName = packingScheduler
	if fit := argsOf[*config.NodeResourcesFitArgs](packing); fit != nil && fit.ScoringStrategy != nil {
		fit.ScoringStrategy.Type, fit.ScoringStrategy.RequestedToCapacityRatio = config.MostAllocated, nil
	}
	configuration.Profiles = append(configuration.Profiles, *packing)
	return true
}
