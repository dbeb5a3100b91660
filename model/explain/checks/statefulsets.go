package checks

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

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

// outdatingSet is the pod's StatefulSet if that has a newer template than the pod, and otherwise nil.
func (p *Pass) outdatingSet() (*appsv1.StatefulSet, []model.Evidence) {
	set, revision := model.As[*appsv1.StatefulSet](p.owner.Object), model.RevisionOf(p.Pod)
	if set == nil || revision == "" || cmp.Or(set.Status.UpdateRevision, revision) == revision {
		return nil, nil
	}
	return set, []model.Evidence{finding.Seen(p.Pod, "its revision is %s", revision), finding.Seen(set, "its updateRevision is %s", set.Status.UpdateRevision)}
}

// olderRevision finds a pod that is older than its template. It has no remedy, since the search proves whether the new revision would fit.
var olderRevision = &Check{When: Blocked, Stage: Remarks, Run: func(p *Pass) *model.Finding {
	set, evidence := p.outdatingSet()
	if set == nil {
		return nil
	}
	return &model.Finding{
		Because: "The template has changed since this pod was made, and a StatefulSet may keep a Pending pod at its older revision", Continues: true,
		Evidence: evidence,
	}
}}

var revisionOutdated = finding.Declare(finding.OnItsNode, "outdated-revision", "it fails with an earlier template, and its StatefulSet waits for it to get ready before replacing it")

// outdatedAndFailing finds a placed pod that keeps a StatefulSet from rolling out the template which would mend it.
var outdatedAndFailing = &Check{When: Starting | Started, Stage: OwnSpec, Overrules: []*Check{containerFails, pullFails, wrongPlatform}, Run: func(p *Pass) *model.Finding {
	set, evidence := p.outdatingSet()
	if set == nil || p.Advice != model.Act {
		return nil
	}
	failsToo := func(pod *v1.Pod) bool {
		return model.RevisionOf(pod) == set.Status.UpdateRevision && model.StageOf(pod) != model.Running
	}
	sameImages := slices.EqualFunc(p.Pod.Spec.Containers, set.Spec.Template.Spec.Containers, func(a, b v1.Container) bool { return a.Image == b.Image })
	isHeldBack := set.Spec.UpdateStrategy.RollingUpdate != nil && ptr.Deref(set.Spec.UpdateStrategy.RollingUpdate.Partition, 0) > 0
	// A pod of the current revision has run before, so its trouble may have nothing to do with the template.
	hasRun := model.RevisionOf(p.Pod) == set.Status.CurrentRevision && (sameImages || unpulledStatus(p.Pod).Name == "")
	if isHeldBack || hasRun || slices.ContainsFunc(p.Cluster.PodsOf(p.owner.Workload), failsToo) {
		return nil
	}
	return &model.Finding{
		Code: revisionOutdated, Label: "outdated revision", Headline: "It fails with an old template, and its StatefulSet does not replace it", Continues: true, IsPodsOwn: true,
		Because:  "The template has been changed since this pod was made, but the StatefulSet replaces no pod while this one is not ready",
		Evidence: evidence,
		Remedies: []model.Remedy{finding.Delete("delete the pod, so that it is made again from the newest template", "keeps its volumes, and starts the newest template on them", p.Pod)},
	}
}}
