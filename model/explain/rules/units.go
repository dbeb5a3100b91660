package rules

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/whynode-tui/whynode/model"
)

// mostCores is about what the largest machines have.
const mostCores = 448

// withSmallerUnit is an amount as it would be in millicores in place of cores, or in Mi in place of Gi.
// It is 0 unless the amount is round, and so far beyond the largest node that nobody would have asked for it.
func withSmallerUnit(name v1.ResourceName, amount, largest int64) int64 {
	const core, gibibyte, gigabyte, leastSlip = 1000, 1 << 30, 1_000_000_000, 50
	var unit, factor int64
	switch {
	case name == v1.ResourceCPU:
		unit = core
		factor = 1000
	case model.InBytes(name) && amount%gibibyte == 0:
		unit = gibibyte
		factor = 1024
	case name == v1.ResourceMemory:
		unit = gigabyte
		factor = 1000
	default:
		return 0
	}
	// 64Gi of memory and 100Gi of disk are ordinary requests, on larger nodes than these.
	isOrdinary := name == v1.ResourceMemory && amount/unit < 2*leastSlip || name != v1.ResourceCPU && name != v1.ResourceMemory && amount/unit < 10*leastSlip
	// So are 64 and 96 cores, while millicores come in fifties.
	isOrdinary = isOrdinary || name == v1.ResourceCPU && amount/unit%leastSlip != 0 && amount/unit <= mostCores
	if amount%unit != 0 || amount/unit < leastSlip || isOrdinary || amount <= 4*largest || amount/factor > largest {
		return 0
	}
	return amount / factor
}

// likelyMeant is what the largest of a pod's containers was meant to request, if its unit looks like a slip. Otherwise it is 0.
func likelyMeant(pod *v1.Pod, name v1.ResourceName, largest int64) (meant int64) {
	if isLargeThroughout(pod) {
		return 0
	}
	shares, _ := Peak(&pod.Spec, name)
	for _, share := range shares {
		meant = max(meant, withSmallerUnit(name, share.Amount, largest))
	}
	return meant
}

// isLargeThroughout reports whether a pod's cpu and memory are in the proportion of a large machine, which a slip in one of them would not give.
func isLargeThroughout(pod *v1.Pod) bool {
	const leastCores = 8
	cores := requestOf(pod, v1.ResourceCPU) / 1000
	return cores >= leastCores && cores <= mostCores && requestOf(pod, v1.ResourceMemory) >= cores<<30
}

// correctUnit corrects the unit in each request and limit that has the slip.
func (in *pass) correctUnit(s *Shortage) []model.Remedy {
	largest := int64(0)
	for _, node := range in.d.Cluster.Nodes {
		largest = max(largest, node.Allocatable[s.Resource])
	}
	meant := likelyMeant(in.Pod, s.Resource, largest)
	if meant == 0 {
		return nil
	}
	correct := func(spec *v1.PodSpec) (found bool) {
		for _, c := range slices.Concat(spec.InitContainers, spec.Containers) {
			for _, amounts := range []v1.ResourceList{c.Resources.Requests, c.Resources.Limits} {
				if smaller := withSmallerUnit(s.Resource, amountIn(amounts, s.Resource), largest); smaller > 0 {
					amounts[s.Resource] = ManifestQuantity(s.Resource, smaller)
					found = true
				}
			}
		}
		return found
	}
	summary := fmt.Sprintf("correct the unit, to %s %s", new(ManifestQuantity(s.Resource, meant)), s.Resource)
	return []model.Remedy{{Summary: summary, Cost: harmlessIfMeant, Impact: correctsTypo, About: string(s.Resource), EditSpec: correct}}
}

// ManifestQuantity is an amount as a person would write it in a manifest: 500M stays 500M, which model.QuantityOf writes as 500000000.
func ManifestQuantity(name v1.ResourceName, amount int64) resource.Quantity {
	switch {
	case name == v1.ResourceCPU:
		return *model.QuantityOf(name, amount)
	case amount%1024 == 0:
		return *resource.NewQuantity(amount, resource.BinarySI)
	default:
		return *resource.NewQuantity(amount, resource.DecimalSI)
	}
}
