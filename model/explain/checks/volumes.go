package checks

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	volumesApart       = finding.Declare(finding.RootCauses, "claims-apart", "its volumes are in different places")
	volumeOutsideRules = finding.Declare(finding.RootCauses, "volume-outside-rules", "its volume is where its own `nodeSelector` or affinity allows no node")
	nodeOfVolumeGone   = finding.Declare(finding.RootCauses, "volume-node-gone", "the node of its local volume, or the one chosen for its claim, is gone")
	volumeIsAnothers   = finding.Declare(finding.RootCauses, "volume-claimed-elsewhere", "the volume is another claim's, or is kept for a deleted one")
)

// claimsApart finds volumes that no one node can reach, or one volume that the pod's own rules keep it away from.
var claimsApart = &Check{When: Blocked, Stage: Storage, Run: func(p *Pass) *model.Finding {
	conflict := model.Map(p.Blocked.Conflict, func(r rules.Rejection) rules.Reason { return r.Reason })
	apart := model.Filter(p.claims(), func(c rules.Claim) bool {
		return slices.ContainsFunc(conflict, func(reason rules.Reason) bool {
			volume, isVolume := reason.(rules.VolumeElsewhere)
			return isVolume && volume.Claim.Name == c.Name
		})
	})
	isOwnRule := slices.ContainsFunc(conflict, is[rules.SelectorMismatch]) || slices.ContainsFunc(conflict, is[rules.AffinityMismatch])
	isAgainstOwnRule := len(apart) == 1 && len(conflict) == 2 && isOwnRule
	isAmongVolumes := len(apart) >= 2 && len(apart) >= len(conflict)
	if !isAgainstOwnRule && !isAmongVolumes {
		return nil
	}
	slices.SortStableFunc(apart, func(a, b rules.Claim) int { return a.Object.CreationTimestamp.Compare(b.Object.CreationTimestamp.Time) })
	places := model.Map(apart, func(c rules.Claim) string { return p.Cluster.ShortName(rules.PlaceOf(c.Volume)) })
	first, last := apart[0], apart[len(apart)-1]
	f := &model.Finding{
		Code: volumesApart, Label: "claims far apart", Headline: finding.FirstFitting("Its volumes are in "+prose.List(places, 3), "Its volumes are in different places"),
		Because: "No node is in both places", NeedsNoSearch: true,
		Remedies: []model.Remedy{finding.Run(fmt.Sprintf("replace the claim %s with one in %s, of a WaitForFirstConsumer class", last.Name, places[0]),
			"needs the data of "+last.Name+" copied, if it has any", "get", "pv", first.VolumeName(), last.VolumeName(), "-o", "yaml")},
	}
	if len(apart) == 1 {
		f = &model.Finding{
			Code: volumeOutsideRules, Label: "volume ruled out", Because: "Its nodeSelector or affinity allows no node there",
			Headline: finding.FirstFitting("Its volume is in "+places[0]+", which its own rules exclude", "Its own rules keep it away from its volume"),
			Remedies: []model.Remedy{finding.Run(fmt.Sprintf("let the pod run in %s, or replace the claim %s with one of a WaitForFirstConsumer class", places[0], first.Name),
				"needs a node there that suits the pod, or the data copied", "describe", "pv", first.VolumeName())},
		}
	}
	for i, c := range apart {
		f.Evidence = append(f.Evidence, finding.Seen(c.Volume, "it is the volume of %s, and is in %s", c.Name, places[i]))
	}
	if class := last.Class; class != nil && ptr.Deref(class.VolumeBindingMode, storagev1.VolumeBindingImmediate) == storagev1.VolumeBindingImmediate {
		f.Because += ": the class " + class.Name + " makes a volume at once, without regard to the pod"
		f.Evidence = append(f.Evidence, finding.Seen(class, "its volumeBindingMode is Immediate"))
	}
	return f
}}

// namesNode matches the keys by which local volumes are tied to one node.
var namesNode = regexp.MustCompile(`(?i)(hostname|node|nodename|node-?id|metadata\.name)$`)

var volumeNodeGone = &Check{When: Blocked | ProvisioningFails, Stage: Storage, YieldsTo: []*Check{claimsApart, driverNotOnNodes}, Run: perClaim(findGoneNode)}

func findGoneNode(p *Pass, c rules.Claim) *model.Finding {
	var f *model.Finding
	switch {
	case c.IsUnbound() && selectedNodeOf(c) != "" && p.Cluster.Node(selectedNodeOf(c)) == nil:
		f = selectedNodeGone(c)
	case c.Volume != nil && c.Volume.Spec.NodeAffinity != nil && p.isOnGoneNode(c.Volume):
		f = p.diskGone(c)
	default:
		return nil
	}
	f.Code = nodeOfVolumeGone
	f.Label = "volume's node is gone"
	f.NeedsNoSearch = true
	f.Evidence = append(f.Evidence, finding.SeenIn("nodes", "none has that name"))
	return f
}

func (p *Pass) isOnGoneNode(volume *v1.PersistentVolume) bool {
	terms := rules.ParseTerms(volume.Spec.NodeAffinity.Required)
	expressions := slices.Concat(terms...)
	isThere := func(node *model.Node) bool {
		return terms.Match(node.Node) || slices.Contains(expressions[0].Values, node.Name)
	}
	return len(expressions) == 1 && namesNode.MatchString(expressions[0].Key) && !slices.ContainsFunc(p.Cluster.Nodes, isThere)
}

func selectedNodeGone(c rules.Claim) *model.Finding {
	node := selectedNodeOf(c)
	return &model.Finding{
		Headline: "Its claim waits for " + node + ", which is not in the cluster",
		Because:  fmt.Sprintf("The scheduler once chose %s for the claim %s, and that node is no longer in the cluster", node, c.Name),
		Evidence: []model.Evidence{finding.Seen(c.Object, "its selected-node annotation is %s", node)},
		Remedies: []model.Remedy{finding.Run("let the scheduler choose a node for the claim "+c.Name+" again", "loses nothing, since the claim has no volume yet",
			"annotate", "pvc", c.Name, "-n", c.Object.Namespace, volumehelper.AnnSelectedNode+"-")},
	}
}

func (p *Pass) diskGone(c rules.Claim) *model.Finding {
	node := rules.PlaceOf(c.Volume)
	f := &model.Finding{
		Headline: "Its volume is on " + node + ", which is not in the cluster",
		Because:  fmt.Sprintf("That claim is bound to the volume %s on the disk of %s, which is no longer in the cluster, and a bound claim never moves", c.VolumeName(), node),
		Evidence: []model.Evidence{finding.Seen(c.Volume, "its node affinity names %s", node)},
		Remedies: []model.Remedy{finding.Run("bring "+node+" back under that name, if its disk survives", "keeps the pod Pending meanwhile", "describe", "pv", c.VolumeName())},
	}
	if p.owner.Kind == "StatefulSet" && strings.HasSuffix(c.Name, "-"+p.Pod.Name) { // Nothing else would make the claim again.
		f.Remedies = append(f.Remedies, finding.Run("if the disk is lost, delete the claim "+c.Name+" and the pod, so that both are made anew", "loses this replica's data for good",
			"delete", "pvc/"+c.Name, "pod/"+p.Pod.Name, "-n", p.Pod.Namespace))
	}
	return f
}

// volumeTaken finds that the volume which a claim names, or which would suit it, is reserved for another claim.
var volumeTaken = &Check{When: Blocked, Stage: Storage, YieldsTo: []*Check{provisionerSilent, sourceNotReady, volumeNodeGone}, Run: func(p *Pass) *model.Finding {
	c := p.Blocked.Claim
	volume := c.Volume
	for _, other := range c.Volumes {
		wouldSuit := new(other.Spec.Capacity[v1.ResourceStorage]).Cmp(*c.Size()) >= 0 && volumehelper.CheckAccessModes(c.Object, other)
		if other.Status.Phase == v1.VolumeReleased && wouldSuit && (volume == nil || ptr.Deref(other.Spec.ClaimRef, v1.ObjectReference{}).Name == c.Name) {
			volume = other
		}
	}
	if volume == nil || volume.Spec.ClaimRef == nil || volume.Status.Phase != v1.VolumeReleased && volumehelper.IsVolumeBoundToClaim(volume, c.Object) {
		return nil
	}
	other := volume.Spec.ClaimRef.Namespace + "/" + volume.Spec.ClaimRef.Name
	f := &model.Finding{
		Code: volumeIsAnothers, Label: "volume is another's", Headline: "Its volume belongs to another claim",
		Because:  fmt.Sprintf("Its claim %s names the volume %s, which belongs to the claim %s", c.Name, volume.Name, other),
		Evidence: []model.Evidence{finding.Seen(volume, "it is %s, and its claimRef is %s", volume.Status.Phase, other)},
		Remedies: []model.Remedy{finding.Describe("give the claim "+c.Name+" a volume of its own, since a volume serves one claim", volume)},
	}
	if volume.Status.Phase == v1.VolumeReleased {
		f.Headline = "The volume that would suit it is kept for a deleted claim"
		f.Because = fmt.Sprintf("The volume %s is Released: it is kept for an earlier claim %s, with its data, and is given to no other", volume.Name, other)
		f.Remedies = []model.Remedy{
			finding.Describe("check whose data is on the volume "+volume.Name, volume),
			finding.Run("if the pod may have that data, reserve the volume for the claim "+c.Name, "hands the earlier claim's data to this pod", "patch", "pv", volume.Name, "--type=merge",
				"-p", fmt.Sprintf(`{"spec":{"claimRef":{"namespace":%q,"name":%q,"uid":null,"resourceVersion":null}}}`, p.Pod.Namespace, c.Name)),
		}
	}
	return f
}}
