package checks

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
)

// ownClaimDeleted finds a missing claim that a StatefulSet makes only along with its pod.
var ownClaimDeleted = &Check{When: Blocked, Stage: OwnSpec, YieldsTo: []*Check{noFargateProfile}, Run: func(p *Pass) *model.Finding {
	set, isSet := p.owner.Object.(*appsv1.StatefulSet)
	claim := p.Blocked.Claim.Name
	isOwn := func(template v1.PersistentVolumeClaim) bool { return template.Name+"-"+p.Pod.Name == claim }
	if !isSet || p.Code != rules.ClaimMissing || !slices.ContainsFunc(set.Spec.VolumeClaimTemplates, isOwn) {
		return nil
	}
	return &model.Finding{
		Because: "The StatefulSet makes that claim along with the pod, and it has been deleted since", Continues: true,
		Evidence: []model.Evidence{finding.Seen(set, "its volumeClaimTemplates make %s", claim)},
		Remedies: []model.Remedy{finding.Delete("delete the pod, so that the StatefulSet makes it again with a new claim",
			"starts that replica with an empty volume, so restore the claim first if its data is needed", p.Pod)},
	}
}}

// olderRevision finds a pod that is older than its template. It has no remedy, since the search proves whether the new revision would fit.
var olderRevision = &Check{When: Blocked, Stage: Remarks, Run: func(p *Pass) *model.Finding {
	set, isSet := p.owner.Object.(*appsv1.StatefulSet)
	revision := model.RevisionOf(p.Pod)
	if !isSet || set.Status.UpdateRevision == "" || revision == "" || set.Status.UpdateRevision == revision {
		return nil
	}
	return &model.Finding{
		Because: "The template has changed since this pod was made, and a StatefulSet may keep a Pending pod at its older revision", Continues: true,
		Evidence: []model.Evidence{finding.Seen(p.Pod, "its revision is %s", revision), finding.Seen(set, "its updateRevision is %s", set.Status.UpdateRevision)},
	}
}}
