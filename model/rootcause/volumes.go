package rootcause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of what is wrong with a claim's volume.
const (
	ClaimsApart        model.Code = "claims-apart"
	VolumeOutsideRules model.Code = "volume-outside-rules"
	VolumeNodeGone     model.Code = "volume-node-gone"
	VolumeTaken        model.Code = "volume-claimed-elsewhere"
)

// Volumes is bound claims that no node can reach, or a volume that is another claim's.
type Volumes struct {
	model.Code
	// Claims has the oldest first, and Places where the volume of each is.
	Claims []evidence.Claim
	Places []string
	Pod    *v1.Pod
	// Volume is set for VolumeTaken.
	Volume *v1.PersistentVolume
}

// placeOf is empty for a volume that any node can reach.
func placeOf(volume *v1.PersistentVolume) string {
	if volume.Spec.NodeAffinity == nil {
		return cmp.Or(volume.Labels[v1.LabelTopologyZone], volume.Labels[v1.LabelFailureDomainBetaZone])
	}
	expressions := slices.Concat(evidence.ParseTerms(volume.Spec.NodeAffinity.Required)...)
	if len(expressions) == 1 && expressions[0].Operator == v1.NodeSelectorOpIn {
		return model.Either(expressions[0].Values)
	}
	return evidence.ParseTerms(volume.Spec.NodeAffinity.Required).Brief()
}

func (s *search) claimsApart() model.Cause {
	conflict, _ := s.blocked.Cause.(diagnose.Conflict)
	apart := model.Filter(s.claims(), func(c evidence.Claim) bool {
		return slices.ContainsFunc(conflict.Rules, func(r diagnose.Rejection) bool { return evidence.BoundClaimOf(r.Reason) == c.Name })
	})
	code := ClaimsApart
	isOwnRule := func(r diagnose.Rejection) bool {
		_, isSelector := r.Reason.(evidence.SelectorMismatch)
		_, isAffinity := r.Reason.(evidence.AffinityMismatch)
		return isSelector || isAffinity
	}
	switch {
	case len(apart) == 1 && len(conflict.Rules) == 2 && slices.ContainsFunc(conflict.Rules, isOwnRule):
		code = VolumeOutsideRules
	case len(apart) < 2 || len(apart) < len(conflict.Rules):
		return nil
	}
	slices.SortStableFunc(apart, func(a, b evidence.Claim) int {
		return a.Object.CreationTimestamp.Compare(b.Object.CreationTimestamp.Time)
	})
	return Volumes{Code: code, Claims: apart, Places: model.Map(apart, func(c evidence.Claim) string { return placeOf(c.Volume) }), Pod: s.Pod}
}

// namesNode matches the keys by which local volumes are tied to one node.
var namesNode = regexp.MustCompile(`(?i)(hostname|node|nodename|node-?id|metadata\.name)$`)

func (s *search) volumeNodeGone() model.Cause {
	for _, c := range s.claims() {
		if c.Object != nil && c.VolumeName() == "" {
			if selected := c.Object.Annotations[volumehelper.AnnSelectedNode]; selected != "" && s.Cluster.Node(selected) == nil {
				return Volumes{Code: VolumeNodeGone, Claims: []evidence.Claim{c}, Places: []string{selected}, Pod: s.Pod}
			}
		}
		if c.Volume == nil || c.Volume.Spec.NodeAffinity == nil {
			continue
		}
		terms := evidence.ParseTerms(c.Volume.Spec.NodeAffinity.Required)
		expressions := slices.Concat(terms...)
		isThere := func(node *model.Node) bool {
			return terms.Match(node.Node) || slices.Contains(expressions[0].Values, node.Name)
		}
		if len(expressions) == 1 && namesNode.MatchString(expressions[0].Key) && !slices.ContainsFunc(s.Cluster.Nodes, isThere) {
			return Volumes{Code: VolumeNodeGone, Claims: []evidence.Claim{c}, Places: []string{placeOf(c.Volume)}, Pod: s.Pod}
		}
	}
	return nil
}

func (s *search) volumeClaimedElsewhere() model.Cause {
	unusable, _ := s.blocked.Cause.(diagnose.UnusableClaim)
	for _, c := range s.claims() {
		if c.Name != unusable.Problem.Claim || c.Object == nil {
			continue
		}
		volume := c.Volume
		for _, other := range unusable.Volumes {
			if other.Volume.Status.Phase == v1.VolumeReleased && wouldSuit(other.Volume, c) && c.Volume == nil && (volume == nil || ptr.Deref(other.Volume.Spec.ClaimRef, v1.ObjectReference{}).Name == c.Name) {
				volume = other.Volume
			}
		}
		if volume != nil && volume.Spec.ClaimRef != nil && (volume.Status.Phase == v1.VolumeReleased || !volumehelper.IsVolumeBoundToClaim(volume, c.Object)) {
			return Volumes{Code: VolumeTaken, Claims: []evidence.Claim{c}, Pod: s.Pod, Volume: volume}
		}
	}
	return nil
}

func wouldSuit(volume *v1.PersistentVolume, c evidence.Claim) bool {
	return new(volume.Spec.Capacity[v1.ResourceStorage]).Cmp(*c.Size()) >= 0 && volumehelper.CheckAccessModes(c.Object, volume)
}

func (v Volumes) steps() []Step {
	first := v.Claims[0]
	last := v.Claims[len(v.Claims)-1]
	namespace := v.Pod.Namespace
	switch {
	case v.Code == ClaimsApart:
		summary := fmt.Sprintf("replace the claim %s with one in %s, of a WaitForFirstConsumer class", last.Name, v.Places[0])
		return []Step{byHand(summary, "needs the data of "+last.Name+" copied, if it has any", "get", "pv", first.VolumeName(), last.VolumeName(), "-o", "yaml")}
	case v.Code == VolumeOutsideRules:
		summary := fmt.Sprintf("let the pod run in %s, or replace the claim %s with one of a WaitForFirstConsumer class", v.Places[0], first.Name)
		return []Step{byHand(summary, "needs a node there that suits the pod, or the data copied", "describe", "pv", first.VolumeName())}
	case v.Code == VolumeTaken && v.Volume.Status.Phase == v1.VolumeReleased:
		return []Step{describe("check whose data is on the volume "+v.Volume.Name, v.Volume), {
			Summary: "if the pod may have that data, reserve the volume for the claim " + first.Name, Cost: "hands the earlier claim's data to this pod",
			Kubectl: []string{"patch", "pv", v.Volume.Name, "--type=merge", "-p", fmt.Sprintf(`{"spec":{"claimRef":{"namespace":%q,"name":%q,"uid":null,"resourceVersion":null}}}`, namespace, first.Name)},
		}}
	case v.Code == VolumeTaken:
		return []Step{describe("give the claim "+first.Name+" a volume of its own, since a volume serves one claim", v.Volume)}
	case first.Volume == nil:
		return []Step{{
			Summary: "let the scheduler choose a node for the claim " + first.Name + " again", Cost: "loses nothing, since the claim has no volume yet",
			Kubectl: []string{"annotate", "pvc", first.Name, "-n", namespace, volumehelper.AnnSelectedNode + "-"},
		}}
	default:
		steps := []Step{byHand("bring "+v.Places[0]+" back under that name, if its disk survives", "keeps the pod Pending meanwhile", "describe", "pv", first.VolumeName())}
		if model.WorkloadOf(v.Pod).Kind != "StatefulSet" || !strings.HasSuffix(first.Name, "-"+v.Pod.Name) { // Nothing would make the claim again.
			return steps
		}
		return append(steps, Step{
			Summary: "if the disk is lost, delete the claim " + first.Name + " and the pod, so that both are made anew", Cost: "loses this replica's data for good",
			Kubectl: []string{"delete", "pvc/" + first.Name, "pod/" + v.Pod.Name, "-n", namespace},
		})
	}
}

func (v Volumes) suffices() bool { return v.Code != VolumeOutsideRules && v.Code != VolumeTaken }
