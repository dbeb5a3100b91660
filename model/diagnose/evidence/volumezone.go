package evidence

import (
	"context"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// zoneLabels pairs each label that ties a volume to a place with the node label that may stand in for it.
var zoneLabels = [][2]string{
	{v1.LabelTopologyZone, v1.LabelTopologyZone},
	{v1.LabelTopologyRegion, v1.LabelTopologyRegion},
	{v1.LabelFailureDomainBetaZone, v1.LabelTopologyZone},
	{v1.LabelFailureDomainBetaRegion, v1.LabelTopologyRegion},
}

// VolumeInOtherZone is a bound volume whose zone or region label is not the node's.
type VolumeInOtherZone struct {
	Claim              *Claim
	VolumeKey, nodeKey string
	node               *v1.Node
}

func explainVolumeZones(_ context.Context, in *CycleInput) Explainer {
	claims := in.ClaimsOf(in.Pod)
	return func(onNode NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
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
					reasons = append(reasons, VolumeInOtherZone{&claims[i], volumeKey, nodeKey, node})
				}
			}
		}
		return reasons
	}
}

func (VolumeInOtherZone) Topic() string     { return VolumeElsewhere{}.Topic() }
func (VolumeInOtherZone) Brief() string     { return VolumeElsewhere{}.Brief() }
func (VolumeInOtherZone) Distance() float64 { return elsewhere }

func (o VolumeInOtherZone) Detail() string {
	return fmt.Sprintf("claim %s is bound to volume %s, which is labelled %s=%s, and the node has %s",
		o.Claim.Name, o.Claim.Volume.Name, o.VolumeKey, o.Claim.Volume.Labels[o.VolumeKey], LabelOf(o.node, o.nodeKey))
}

// BoundClaimOf names the claim whose volume cannot be used on a node. It is empty for any other reason.
func BoundClaimOf(reason model.Reason) string {
	switch r := reason.(type) {
	case VolumeElsewhere:
		return r.Claim.Name
	case VolumeInOtherZone:
		return r.Claim.Name
	default:
		return ""
	}
}
