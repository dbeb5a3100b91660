package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	volumehelper "k8s.io/component-helpers/storage/volume"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/volumebinding"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

var volumeUnreachable = finding.Declare(finding.NoNodeFits, "volume-unreachable", "its volume is in a zone, or on a node, that the cluster does not have")

// VolumeElsewhere is a bound volume that cannot be reached from the node, by its node affinity or by its zone or region label.
type VolumeElsewhere struct {
	Claim *Claim
	// Terms is nil where the label volumeKey rules the node out. nodeKey is the node's label that it is held against.
	Terms              NodeTerms
	volumeKey, nodeKey string
	node               *v1.Node
}

func (VolumeElsewhere) Topic() string     { return "volume elsewhere" }
func (VolumeElsewhere) Brief() string     { return "volume is elsewhere" }
func (VolumeElsewhere) Distance() float64 { return elsewhere }

func (VolumeElsewhere) Key() model.ReasonKey       { return model.ReasonKey{Rule: "volume"} }
func (VolumeElsewhere) tier() tier                 { return notSelected }
func (p VolumeElsewhere) state(*model.Node) string { return "cannot reach claim " + p.Claim.Name }

func (p VolumeElsewhere) Detail() string {
	bound := fmt.Sprintf("claim %s is bound to volume %s", p.Claim.Name, p.Claim.Volume.Name)
	if p.Terms == nil {
		return fmt.Sprintf("%s, which is labelled %s=%s, and the node has %s", bound, p.volumeKey, p.Claim.Volume.Labels[p.volumeKey], labelOf(p.node, p.nodeKey))
	}
	return bound + ", whose node affinity " + p.Terms.describeMiss(p.node)
}

func (p VolumeElsewhere) Need() string {
	need := p.Terms.Brief()
	if p.Terms == nil {
		need = model.ShortKey(p.volumeKey) + "=" + strings.Join(placesIn(p.Claim.Volume, p.volumeKey), "|")
	}
	return fmt.Sprintf("%s (for its claim %s)", need, p.Claim.Name)
}

// explain finds a claim whose volume none of the nodes can use. If each claim suits some node, the claims conflict.
func (VolumeElsewhere) explain(b *blockage) obstacle {
	var all, conflicting []Rejection
	for _, v := range b.verdicts {
		for _, failure := range v.Failures {
			if volume, is := failure.Reason.(VolumeElsewhere); is {
				all = append(all, Rejection{v.Node, volume})
			}
		}
	}
	for _, ofClaim := range model.GroupBy(all, func(r Rejection) string { return r.Reason.(VolumeElsewhere).Claim.Name }) {
		if len(model.GroupBy(ofClaim, func(r Rejection) *model.Node { return r.Node })) < len(b.Nodes) {
			conflicting = append(conflicting, ofClaim[0])
			continue
		}
		reason := ofClaim[0].Reason.(VolumeElsewhere)
		volume := reason.Claim.Volume
		return obstacle{
			code: volumeUnreachable, headline: "Its volume is where the cluster has no node", need: reason.Need(), then: "No node is there, so bring one up, or give the pod a new claim",
			fallback: finding.Look("bring up a node that the pod can use where its volume is ("+PlaceOf(volume)+")", "describe", "pv", volume.Name),
		}
	}
	return b.conflict(conflicting)
}

// reachOf is nil if there is no volume, or it has no node affinity.
func reachOf(volume *v1.PersistentVolume) *v1.NodeSelector {
	if volume == nil || volume.Spec.NodeAffinity == nil {
		return nil
	}
	return volume.Spec.NodeAffinity.Required
}

// PlaceOf names the zone or the node that a volume is tied to. It is empty for a volume that any node can reach.
func PlaceOf(volume *v1.PersistentVolume) string {
	if volume.Spec.NodeAffinity == nil {
		return labelledPlace(volume)
	}
	expressions := slices.Concat(ParseTerms(reachOf(volume))...)
	if len(expressions) == 1 && expressions[0].Operator == v1.NodeSelectorOpIn {
		return prose.Either(expressions[0].Values)
	}
	return ParseTerms(reachOf(volume)).Brief()
}

func explainBinding(in *CycleInput) Explainer {
	claims := ClaimsOf(in.Objects, in.Pod)
	reach := model.Map(claims, func(c Claim) NodeTerms { return ParseTerms(reachOf(c.Volume)) })
	explainUnbound := sync.OnceValue(func() func(*v1.Node) []Reason { return in.findUnbindable(claims) })
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		node := onNode.Node()
		for i := range claims {
			if reach[i] != nil && !reach[i].Match(node) {
				reasons = append(reasons, VolumeElsewhere{Claim: &claims[i], Terms: reach[i], node: node})
			}
		}
		said := onNode.Status.Reasons()
		if slices.Contains(said, volumebinding.ErrReasonPVNotExist) {
			reasons = append(reasons, explainClaims(in)...)
		}
		if slices.Contains(said, string(volumebinding.ErrReasonBindConflict)) || slices.Contains(said, volumebinding.ErrReasonNotEnoughSpace) {
			reasons = append(reasons, explainUnbound()(node)...)
		}
		return reasons
	}
}

// findUnbindable explains the claims that wait for a node, and would get no volume on this one.
func (in *CycleInput) findUnbindable(claims []Claim) func(*v1.Node) []Reason {
	waiting := model.Filter(claims, Claim.WaitsForNode)
	// As in the plugin, the smallest claim chooses first.
	slices.SortStableFunc(waiting, func(a, b Claim) int { return a.Size().Cmp(*b.Size()) })
	volumes := in.Informers.Core().V1().PersistentVolumes().Informer().GetIndexer()
	capacities, _ := in.Informers.Storage().V1().CSIStorageCapacities().Lister().List(labels.Everything())
	return func(node *v1.Node) []Reason {
		var reasons []Reason
		chosen := map[string]*v1.PersistentVolume{}
		for _, c := range waiting {
			selected, isSelected := c.Object.Annotations[volumehelper.AnnSelectedNode]
			if !isSelected {
				candidates := model.Filter(VolumesFor(volumes, in.Pod.Namespace, waiting, node), c.sharesClassWith)
				volume, _ := volumehelper.FindMatchingVolume(c.Object, candidates, node, chosen, true, in.Features.EnableVolumeAttributesClass)
				if volume != nil {
					chosen[volume.Name] = volume
					continue
				}
			}
			obstacle, distance := in.provisioningObstacle(c, node, capacities)
			if isSelected && selected != node.Name {
				obstacle = "is already being provisioned for node " + selected
				distance = elsewhere
				if _, err := in.Informers.Core().V1().Nodes().Lister().Get(selected); err != nil {
					obstacle = "has a stale selected-node annotation, for " + selected + ", which no longer exists"
				}
			}
			if obstacle != "" {
				reasons = append(reasons, claimProblem(NoVolume, c.Name, "no volume for "+c.Name, "claim "+c.Name+" "+obstacle, distance))
			}
		}
		return reasons
	}
}

// Size is the storage that the claim requests.
func (c Claim) Size() *resource.Quantity { return c.Object.Spec.Resources.Requests.Storage() }

// provisioningObstacle says why the claim's class can make no volume for the node, in words that follow the claim's name.
func (in *CycleInput) provisioningObstacle(c Claim, node *v1.Node, capacities []*storagev1.CSIStorageCapacity) (obstacle string, distance float64) {
	wants := fmt.Sprintf("needs %s of storage class %s", c.Size(), c.Class.Name)
	if !model.Provisions(c.Class) {
		return wants + ", which provisions nothing, and no free volume that suits it is on this node", reserved
	}
	if !v1helper.MatchTopologySelectorTerms(c.Class.AllowedTopologies, node.Labels) {
		return wants + ", whose allowedTopologies " + ParseTerms(model.AsNodeSelector(c.Class.AllowedTopologies)).describeMiss(node), elsewhere
	}
	driver, err := in.Informers.Storage().V1().CSIDrivers().Lister().Get(c.Class.Provisioner)
	if err != nil || !ptr.Deref(driver.Spec.StorageCapacity, false) {
		return "", 0
	}
	switch room := largestVolume(capacities, c.Class.Name, node); {
	case room == nil:
		return wants + ", and its driver reports no capacity for this node", reserved
	case room.Cmp(*c.Size()) < 0:
		return fmt.Sprintf("%s, and its driver reports room for only %s on this node", wants, room), Crowded
	default:
		return "", 0
	}
}

func largestVolume(capacities []*storagev1.CSIStorageCapacity, class string, node *v1.Node) *resource.Quantity {
	var largest *resource.Quantity
	for _, capacity := range capacities {
		room := cmp.Or(capacity.MaximumVolumeSize, capacity.Capacity)
		if capacity.StorageClassName != class || room == nil {
			continue
		}
		// A copy, because comparing and printing a Quantity write to it.
		size := room.DeepCopy()
		if workload.Selects(capacity.NodeTopology, node.Labels) && (largest == nil || size.Cmp(*largest) > 0) {
			largest = &size
		}
	}
	return largest
}
