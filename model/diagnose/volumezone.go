package diagnose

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

// outOfZone is a bound volume whose zone or region label is not the node's.
type outOfZone struct {
	claim              *claim
	volumeKey, nodeKey string
	node               *v1.Node
}

func explainVolumeZones(_ context.Context, s *CycleInput) Explainer {
	claims := s.claimsOf(s.Pod)
	return func(site NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
		node := site.Info.Node()
		for i, c := range claims {
			if c.volume == nil {
				continue
			}
			for _, keys := range zoneLabels {
				volumeKey, nodeKey := keys[0], keys[1]
				if _, has := node.Labels[volumeKey]; has {
					nodeKey = volumeKey
				}
				zones, tied := c.volume.Labels[volumeKey]
				if tied && !slices.Contains(strings.Split(zones, "__"), node.Labels[nodeKey]) {
					reasons = append(reasons, outOfZone{&claims[i], volumeKey, nodeKey, node})
				}
			}
		}
		return reasons
	}
}

func (outOfZone) Topic() string     { return pinned{}.Topic() }
func (outOfZone) Brief() string     { return pinned{}.Brief() }
func (outOfZone) Distance() float64 { return elsewhere }

func (o outOfZone) Detail() string {
	return fmt.Sprintf("claim %s is bound to volume %s, which is labelled %s=%s, and the node has %s",
		o.claim.name, o.claim.volume.Name, o.volumeKey, o.claim.volume.Labels[o.volumeKey], labelOf(o.node, o.nodeKey))
}
