package rules

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model/prose"
)

// zoneLabels pairs each label that ties a volume to a place with the node label that may stand in for it. Zones come before regions.
var zoneLabels = [][2]string{
	{v1.LabelTopologyZone, v1.LabelTopologyZone},
	{v1.LabelFailureDomainBetaZone, v1.LabelTopologyZone},
	{v1.LabelTopologyRegion, v1.LabelTopologyRegion},
	{v1.LabelFailureDomainBetaRegion, v1.LabelTopologyRegion},
}

// placesIn reads one of those labels, in which a regional volume lists several zones. It is nil if the volume lacks the label.
func placesIn(volume *v1.PersistentVolume, key string) []string {
	if value, has := volume.Labels[key]; has {
		return strings.Split(value, "__")
	}
	return nil
}

// labelledPlace is the zones that a volume's labels name, or else its region. It may be empty.
func labelledPlace(volume *v1.PersistentVolume) string {
	for _, keys := range zoneLabels {
		if places := placesIn(volume, keys[0]); places != nil {
			return prose.Either(places)
		}
	}
	return ""
}

func explainVolumeZones(in *CycleInput) Explainer {
	claims := ClaimsOf(in.Objects, in.Pod)
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		node := onNode.Node()
		for i, c := range claims {
			if c.Volume == nil {
				continue
			}
			for _, keys := range zoneLabels {
				volumeKey, nodeKey := keys[0], keys[1]
				if _, has := node.Labels[volumeKey]; has {
					nodeKey = volumeKey
				}
				if places := placesIn(c.Volume, volumeKey); places != nil && !slices.Contains(places, node.Labels[nodeKey]) {
					reasons = append(reasons, VolumeElsewhere{Claim: &claims[i], volumeKey: volumeKey, nodeKey: nodeKey, node: node})
				}
			}
		}
		return reasons
	}
}
