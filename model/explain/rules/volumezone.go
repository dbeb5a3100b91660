package rules

import (
	"context"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"
)

// zoneLabels pairs each label that ties a volume to a place with the node label that may stand in for it.
var zoneLabels = [][2]string{
	{v1.LabelTopologyZone, v1.LabelTopologyZone},
	{v1.LabelTopologyRegion, v1.LabelTopologyRegion},
	{v1.LabelFailureDomainBetaZone, v1.LabelTopologyZone},
	{v1.LabelFailureDomainBetaRegion, v1.LabelTopologyRegion},
}

func explainVolumeZones(_ context.Context, in *CycleInput) Explainer {
	claims := in.ClaimsOf(in.Pod)
	return func(onNode NodeInput, _ *fwk.Status) []Reason {
		var reasons []Reason
		node := onNode.Info.Node()
		for i, c := range claims {
			if c.Volume == nil {
				continue
			}
			for _, keys := range zoneLabels {
				volumeKey, nodeKey := keys[0], keys[1]
				if _, has := node.Labels[volumeKey]; has {
					nodeKey = volumeKey
				}
				zones, tied := c.Volume.Labels[volumeKey]
				if tied && !slices.Contains(strings.Split(zones, "__"), node.Labels[nodeKey]) {
					reasons = append(reasons, VolumeElsewhere{Claim: &claims[i], volumeKey: volumeKey, nodeKey: nodeKey, node: node})
				}
			}
		}
		return reasons
	}
}
